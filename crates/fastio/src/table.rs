//! Lines of numbers below 100, right-aligned in fields of three characters.

use super::{error::Error, writer::Writer};

/// Each number's two last characters: copying them is far faster than formatting.
const DIGITS: [[u8; 2]; 128] = {
    let mut digits = [[0; 2]; 128];
    let mut n = 0;
    while n < 100 {
        digits[n] = [b" 123456789"[n / 10], b"0123456789"[n % 10]];
        n += 1;
    }
    digits
};

/// Lines whose fields can be set in any order. There is room for 128 fields and numbers,
/// so that `% 128` can stand in for the bounds checks.
pub struct Table<const LINES: usize>([[u8; 3 * 128]; LINES]);

impl<const LINES: usize> Table<LINES> {
    /// Lines of spaces.
    pub fn blank() -> Self {
        Table([[b' '; 3 * 128]; LINES])
    }

    /// Sets a field, one of the first 100, to a number below 100.
    #[inline]
    pub fn set(&mut self, line: usize, field: usize, number: usize) {
        self.0[line][3 * (field % 128) + 1..][..2].copy_from_slice(&DIGITS[number % 128]);
    }

    /// Appends the first `fields` fields of each line to `output`.
    #[inline]
    pub fn write(&self, output: &mut Writer, fields: usize) -> Result<(), Error> {
        let width = 3 * fields;
        for line in &self.0 {
            let text = output.room(width + 64)?;
            // A copy of fixed length needs no call and no loop.
            text[..64].copy_from_slice(&line[..64]);
            if width > 64 {
                text[..width].copy_from_slice(&line[..width]);
            }
            text[width] = b'\n';
            output.end += width + 1;
        }
        Ok(())
    }
}
