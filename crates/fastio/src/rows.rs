//! Lines of descending numbers, one space apart.

use super::{error::Error, writer::Writer};

/// Each longer number's digits and a space: copying them is far faster than formatting.
const WORDS: [[u8; 4]; 256] = {
    let mut words = [[0; 4]; 256];
    let mut n = 255;
    while n >= 10 {
        let (hundreds, tens, ones) = (b'0' + n / 100, b'0' + n / 10 % 10, b'0' + n % 10);
        words[n as usize] =
            if n < 100 { [tens, ones, b' ', 0] } else { [hundreds, tens, ones, b' '] };
        n -= 1;
    }
    words
};

/// Appends a line for each row: bytes that never increase, and how many of them (1 to 100) to
/// write. At least 16 spare bytes must follow those.
pub fn write_rows<'a>(
    output: &mut Writer,
    rows: impl Iterator<Item = (&'a [u8], usize)>,
) -> Result<(), Error> {
    for (numbers, count) in rows {
        let text = output.room(512)?;
        let (mut done, mut end) = (0, 0);
        while done < count && numbers[done] >= 10 {
            let word = WORDS[usize::from(numbers[done])];
            text[end..end + 4].copy_from_slice(&word);
            end += 3 + usize::from(numbers[done] >= 100);
            done += 1;
        }
        while done < count {
            text[end..end + 32].copy_from_slice(&spaced_digits(&numbers[done..done + 16]));
            end += 2 * (count - done).min(16);
            done += 16;
        }
        text[end - 1] = b'\n';
        output.advance(end);
    }
    Ok(())
}

/// Sixteen one-digit numbers at once: a few vector instructions, and no loop to mispredict.
#[inline]
fn spaced_digits(numbers: &[u8]) -> [u8; 32] {
    let mut text = [0; 32];
    for (word, &number) in text.chunks_exact_mut(2).zip(numbers) {
        word.copy_from_slice(&(u16::from_le_bytes(*b"0 ") + u16::from(number)).to_le_bytes());
    }
    text
}
