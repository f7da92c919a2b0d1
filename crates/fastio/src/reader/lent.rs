//! Words and lines that are lent, not copied.

use super::{Error, LONGEST, NOT_TEXT, Reader};

const CTRL_Z: char = '\x1a'; // a separator, but no part of a line

impl Reader<'_> {
    /// The next word. It is lent until the next read, and `to_string` keeps it.
    ///
    /// ```
    /// fastio::run(&b"x.x\r\n"[..], Vec::new(), |input, _| {
    ///     assert_eq!(input.word("a row")?, "x.x");
    ///     assert!(input.word("a row").is_err());
    ///     Ok(())
    /// })?;
    /// # Ok::<(), fastio::Error>(())
    /// ```
    #[inline(always)]
    pub fn word(&mut self, what: &str) -> Result<&str, Error> {
        self.skip(true)?;
        self.take(what, length_above(&self.text.as_bytes()[self.at..], b' '))
    }

    /// The next line, with its indent and without its end. It may be empty.
    ///
    /// After a word or a number, it is the rest of that line, from its next word. If that rest is
    /// blank, it is the line below. A no-break space is given as a plain space. The line is lent
    /// until the next read.
    ///
    /// ```
    /// fastio::run(&b"2 \r\n  a b\r\n\r\nsay hello there"[..], Vec::new(), |input, _| {
    ///     assert_eq!(input.number::<u32>("a count")?, 2);
    ///     assert_eq!(input.line("a row")?, "  a b");
    ///     assert_eq!(input.line("a row")?, "");
    ///     assert_eq!(input.word("a command")?, "say");
    ///     assert_eq!(input.line("a text")?, "hello there");
    ///     Ok(())
    /// })?;
    /// # Ok::<(), fastio::Error>(())
    /// ```
    #[inline]
    pub fn line(&mut self, what: &str) -> Result<&str, Error> {
        if !self.skip(false)? {
            self.pass(b'\r')?;
            self.pass(b'\n')?;
            while self.pass(CTRL_Z as u8)? {}
            self.line_number += usize::from(self.at < self.text.len());
        }
        let mut length = 0;
        while length <= LONGEST && (self.at + length < self.text.len() || self.fill()?) {
            let rest = &self.text.as_bytes()[self.at..];
            length += length_above(&rest[length..], b'\r');
            match rest.get(length) {
                Some(&(b'\n' | b'\r' | NOT_TEXT)) => break,
                other => length += usize::from(other.is_some()), // a tab, for instance
            }
        }
        Ok(self.take(what, length)?.trim_end_matches(CTRL_Z))
    }

    /// Moves past the next byte if it is `byte`.
    #[inline(always)]
    fn pass(&mut self, byte: u8) -> Result<bool, Error> {
        let has_more = self.at < self.text.len() || self.fill()?;
        let is_there = has_more && self.text.as_bytes()[self.at] == byte;
        self.at += usize::from(is_there);
        Ok(is_there)
    }
}

/// How many bytes at the start of `text` are above `last`, which is ASCII.
// Testing sixteen at once saves a branch for each, and a misprediction at the end of a short word.
#[inline(always)]
fn length_above(text: &[u8], last: u8) -> usize {
    const ONES: u128 = u128::MAX / 255;
    let mut at = 0;
    while let Some(chunk) = text.get(at..at + 16) {
        let bytes = u128::from_le_bytes(std::convert::TryInto::try_into(chunk).unwrap());
        let low = bytes.wrapping_sub(ONES * u128::from(last + 1)) & !bytes & (ONES << 7);
        if low != 0 {
            return at + low.trailing_zeros() as usize / 8;
        }
        at += 16;
    }
    at + text[at..].iter().take_while(|&&byte| byte > last).count()
}
