//! Lines of descending numbers, one space apart.

use super::{error::Error, writer::Writer};

/// Copying digits is faster than dividing.
const WORDS: [[u8; 4]; 256] = {
    let (mut words, mut n) = ([*b"100 "; 256], 10);
    while n < 100 {
        words[n as usize] = [b'0' + n / 10, b'0' + n % 10, b' ', 0];
        n += 1;
    }
    words
};

/// Appends a line for each row: numbers up to 100 that never increase, and their count, 1 to 100.
/// At least 16 spare bytes must follow them.
pub fn write_rows<'a>(
    output: &mut Writer,
    rows: impl Iterator<Item = (&'a [u8], usize)>,
) -> Result<(), Error> {
    for (numbers, count) in rows {
        let text = output.room(512)?;
        let (mut done, mut end) = (0, 0);
        while done < count && numbers[done] >= 10 {
            let n = usize::from(numbers[done]);
            text[end..end + 4].copy_from_slice(&WORDS[n]);
            end += 3 + usize::from(n == 100);
            done += 1;
        }
        // The rest have one digit. Sixteen at once take a few vector instructions.
        while done < count {
            let mut words = [0; 32];
            for (word, &n) in words.chunks_exact_mut(2).zip(&numbers[done..done + 16]) {
                word.copy_from_slice(&(u16::from_le_bytes(*b"0 ") + u16::from(n)).to_le_bytes());
            }
            text[end..end + 32].copy_from_slice(&words);
            end += 2 * (count - done).min(16);
            done += 16;
        }
        text[end - 1] = b'\n';
        output.end += end;
    }
    Ok(())
}
