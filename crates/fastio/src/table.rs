//! Lines of numbers below 100, right-aligned in fields of three characters.

use super::{error::Error, writer::Writer};

/// Each number's two last characters: copying them is far faster than formatting.
const DIGITS: [[u8; 2]; 100] = {
    let mut digits = [[0; 2]; 100];
    let mut n = 0;
    while n < 100 {
        digits[n] = [b" 123456789"[n / 10], b"0123456789"[n % 10]];
        n += 1;
    }
    digits
};

/// Lines in the output buffer, whose fields can be set in any order.
pub struct Table<'a> {
    text: &'a mut [u8],
    width: usize,
}

impl<'a> Table<'a> {
    /// Appends `lines` lines of `fields` blank fields to `output`.
    #[inline]
    pub fn new(output: &'a mut Writer, lines: usize, fields: usize) -> Result<Table<'a>, Error> {
        let width = 3 * fields + 1;
        let text = output.spaces(lines * width)?;
        for line in 1..=lines {
            text[line * width - 1] = b'\n';
        }
        Ok(Table { text, width })
    }

    /// Sets a field, which must lie in the table, to a number below 100.
    #[inline]
    pub fn set(&mut self, line: usize, field: usize, number: usize) {
        let at = line * self.width + 3 * field + 1;
        self.text[at..at + 2].copy_from_slice(&DIGITS[number]);
    }
}
