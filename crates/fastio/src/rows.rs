//! Ragged lines of small positive numbers, one space apart.

use super::{error::Error, writer::Writer};

/// Each number's digits with a space, and their length: copying is far faster than formatting.
const WORDS: [([u8; 4], u8); 256] = {
    let mut words = [(*b"\n   ", 1); 256];
    let mut n = 255;
    while n > 0 {
        let (hundreds, tens, ones) = (b'0' + n / 100, b'0' + n / 10 % 10, b'0' + n % 10);
        words[n as usize] = match n {
            0..=9 => ([ones, b' ', b' ', b' '], 2),
            10..=99 => ([tens, ones, b' ', b' '], 3),
            _ => ([hundreds, tens, ones, b' '], 4),
        };
        n -= 1;
    }
    words
};

/// Appends a line for each row of `numbers`. A 0 closes each row, and no row may be empty.
pub fn write_rows(output: &mut Writer, numbers: &[u8]) -> Result<(), Error> {
    let text = output.spaces(4 * numbers.len())?;
    let mut end = 0;
    for &number in numbers {
        let (word, length) = WORDS[usize::from(number)];
        end -= usize::from(number == 0); // The line feed replaces the row's last space.
        text[end..end + 4].copy_from_slice(&word);
        end += usize::from(length);
    }
    let unused = text.len() - end;
    output.buffer.truncate(output.buffer.len() - unused);
    Ok(())
}
