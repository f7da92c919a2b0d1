//! Laser Turret Maintenance (ICPC Pacific Northwest 2009 F; Eolymp 6046; Baekjoon 4476, which may
//! have closed). Submit this crate's `submission.rs`.
//!
//! Given the column of each row's turret, print the board's eight turned and mirrored images.
//!
//! A turret that lands in row r, column c of an image makes c the r-th number of that image's
//! line. So one pass over the turrets fills all eight lines.

use fastio::error::{Error, exit_on_error};
use fastio::{reader::Reader, table::Table, writer::Writer};
use geom::{board::Board, symmetry::Symmetry};
use std::io;

const LINES: [Symmetry; 8] = [
    Symmetry::Identity,
    Symmetry::Clockwise90,
    Symmetry::Clockwise180,
    Symmetry::Clockwise270,
    Symmetry::SwapLeftRight, // the statement's vertical mirror
    Symmetry::Antitranspose,
    Symmetry::SwapTopBottom,
    Symmetry::Transpose,
];

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result<(), Error> {
    let mut table = Table::<8>::blank();
    while let Some(size) = input.case_size()? {
        let mut board = Board::new(size)?;
        for _ in 0..size {
            let turret = board.place(input.number("a column")?)?;
            for (line, symmetry) in LINES.iter().enumerate() {
                let (row, column) = symmetry.apply(turret, size);
                table.set(line, row, column);
            }
        }
        table.write(output, size)?;
        output.write(b"\n")?;
    }
    Ok(())
}

fn main() {
    exit_on_error(fastio::run(Reader::new(io::stdin()), io::stdout(), solve));
}

// Library code, copied in by `just bundle`.

#[allow(dead_code)]
mod geom {
//! Symmetries, and the lattice shapes that they move. A shape is checked as it is built.

/// The most that a shape may measure in any direction.
const MAX_SIZE: usize = 100;

fn check_size(size: usize) -> Result<(), String> {
    match size {
        0 => Err("the size must be at least 1".to_string()),
        1..=MAX_SIZE => Ok(()),
        _ => Err(format!("the size must be at most {}", MAX_SIZE)),
    }
}

pub mod board {
//! Square boards with one piece in each row and each column.

use super::{check_size, symmetry::Cell};

/// A board that is filled from the top row down.
pub struct Board {
    size: usize,
    rows: usize,
    /// By column. Indexing with `% 128` saves a bounds check.
    used: [bool; 128],
}

impl Board {
    /// An empty board of side `size`, 1 to 100.
    #[inline]
    pub fn new(size: usize) -> Result<Board, String> {
        check_size(size)?;
        Ok(Board { size, rows: 0, used: [false; 128] })
    }

    /// Puts the next row's piece in a free column, and returns its cell. O(1).
    #[inline]
    pub fn place(&mut self, column: usize) -> Result<Cell, String> {
        if column >= self.size || self.used[column % 128] {
            return Err(fault(column, self.size));
        }
        self.used[column % 128] = true;
        self.rows += 1;
        Ok((self.rows - 1, column))
    }
}

#[cold]
fn fault(column: usize, size: usize) -> String {
    if column < size {
        format!("column {} is used twice", column)
    } else {
        format!("a column must be less than the size, {}", size)
    }
}
}

pub mod symmetry {
//! The eight symmetries of a square.

/// A row and a column, counted from 0 at the top left.
pub type Cell = (usize, usize);

/// A turn or a mirror that takes a square onto itself.
#[derive(Clone, Copy)]
pub enum Symmetry {
    Identity,
    Clockwise90,
    Clockwise180,
    Clockwise270,
    SwapLeftRight,
    SwapTopBottom,
    /// The mirror in the diagonal from the top left.
    Transpose,
    /// The mirror in the diagonal from the top right.
    Antitranspose,
}

impl Symmetry {
    /// Where a cell goes, which must lie in a square of side `size`. O(1).
    #[inline]
    pub fn apply(self, (row, column): Cell, size: usize) -> Cell {
        let last = size - 1;
        match self {
            Self::Identity => (row, column),
            Self::Clockwise90 => (column, last - row),
            Self::Clockwise180 => (last - row, last - column),
            Self::Clockwise270 => (last - column, row),
            Self::SwapLeftRight => (row, last - column),
            Self::SwapTopBottom => (last - row, column),
            Self::Transpose => (column, row),
            Self::Antitranspose => (last - column, last - row),
        }
    }
}
}
}

#[allow(dead_code)]
mod fastio {
//! Words in, bytes out, and errors with line numbers.

use self::{error::Error, reader::Reader, writer::Writer};
use std::io::Write;

/// Runs `solve`, and writes what it answered even if it then refuses a line.
pub fn run(
    mut input: Reader,
    sink: impl Write,
    solve: impl FnOnce(&mut Reader, &mut Writer) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut output = Writer::new(sink);
    let solved = solve(&mut input, &mut output);
    output.flush()?;
    solved.map_err(|error| error.at(&format!("line {}", input.line)))
}

pub mod error {
//! What can go wrong, and how the program then ends.

use std::io::{self, ErrorKind, Write};
use std::process;

/// Why a run stopped early.
#[derive(Debug)]
pub enum Error {
    /// The input is wrong, for this reason.
    Refused(String),
    /// What could not be done, and why.
    Io(&'static str, io::Error),
}

impl Error {
    /// Puts `place` before a refusal's reason.
    pub fn at(self, place: &str) -> Self {
        match self {
            Error::Refused(why) => Error::Refused(format!("{}: {}", place, why)),
            other => other,
        }
    }
}

impl From<String> for Error {
    fn from(why: String) -> Error {
        Error::Refused(why)
    }
}

/// Ends a failed run with one line on standard error and exit code 1. A closed pipe is no failure.
pub fn exit_on_error(outcome: Result<(), Error>) {
    let _ = match outcome {
        Err(Error::Refused(why)) => writeln!(io::stderr(), "{}", why),
        Err(Error::Io(what, why)) if why.kind() != ErrorKind::BrokenPipe => {
            writeln!(io::stderr(), "{}: {}", what, why)
        }
        _ => return,
    };
    process::exit(1);
}
}

pub mod reader {
//! Input as a stream of words.

use super::error::Error;
use std::io::{ErrorKind, Read};

const BLOCK: usize = 1 << 14;
const LONGEST_WORD: usize = 1000;

/// The length of the separator that `text` ends in, or 0.
fn separator_length(text: &[u8]) -> usize {
    match text {
        [.., b' ' | b'\t'..=b'\r' | 0x1a] => 1, // white space, Ctrl-Z
        [.., 0xc2, 0xa0] => 2,                  // no-break space
        [.., 0xef, 0xbb, 0xbf] => 3,            // byte-order mark
        _ => 0,
    }
}

/// Reads words in constant memory, and never waits for more than the separator after one.
/// `what` names the expected word in a refusal.
pub struct Reader<'a> {
    source: Box<dyn Read + 'a>,
    /// Unread from `at` to `end`. A 0 follows, which saves a bounds check per number.
    buffer: [u8; BLOCK + 3],
    at: usize,
    end: usize,
    /// The line of the latest word.
    pub(super) line: u64,
}

impl<'a> Reader<'a> {
    /// Starts at line 1.
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), buffer: [0; BLOCK + 3], at: 0, end: 0, line: 1 }
    }

    /// The next byte, left unread.
    pub fn peek(&mut self) -> Result<Option<u8>, Error> {
        while self.at == self.end {
            match self.source.read(&mut self.buffer[..BLOCK - 1]) {
                Ok(0) => return Ok(None),
                Ok(length) => {
                    self.buffer[length] = 0;
                    self.at = 0;
                    self.end = length;
                }
                Err(why) if why.kind() == ErrorKind::Interrupted => {}
                Err(why) => return Err(Error::Io("cannot read the input", why)),
            }
        }
        Ok(Some(self.buffer[self.at]))
    }

    /// The next word.
    pub fn word(&mut self, what: &str) -> Result<String, Error> {
        self.word_or_end(what)?.ok_or_else(|| expected(what, "the end of the input"))
    }

    /// The next number. One too large for a `usize` reads as `usize::MAX`.
    #[inline]
    pub fn number(&mut self, what: &str) -> Result<usize, Error> {
        self.short_number().map_or_else(|| parse(&self.word(what)?, what), Ok)
    }

    /// The size that opens the next case, or `None` at a closing 0 or the end of the input.
    #[inline]
    pub fn case_size(&mut self) -> Result<Option<usize>, Error> {
        let size = match self.short_number() {
            Some(size) => size,
            None => parse(&self.word_or_end("the size")?.unwrap_or_default(), "the size")?,
        };
        Ok(Some(size).filter(|&size| size > 0))
    }

    /// Takes one or two digits between spaces or line feeds, which is nearly every word.
    #[inline]
    fn short_number(&mut self) -> Option<usize> {
        let text = &self.buffer[self.at % BLOCK..];
        let digit = |at: usize| usize::from(text[at]).wrapping_sub(b'0'.into());
        let plain = |at: usize| text[at] == b' ' || text[at] == b'\n';
        let (number, length) = match digit(1) {
            ones @ 0..=9 if plain(0) && plain(2) => (ones, 2),
            tens @ 0..=9 if plain(0) && digit(2) <= 9 && plain(3) => (10 * tens + digit(2), 3),
            _ => return None,
        };
        if text[0] == b'\n' {
            self.line += 1;
        }
        self.at += length;
        Some(number)
    }

    #[cold]
    fn word_or_end(&mut self, what: &str) -> Result<Option<String>, Error> {
        let (mut word, mut line, mut previous) = (Vec::new(), self.line, 0);
        while let Some(byte) = self.peek()? {
            word.push(byte);
            let separator = separator_length(&word);
            word.truncate(word.len() - separator);
            // A line end stays unread, to be counted on the way to the next word.
            self.at += usize::from(separator != 1 || word.is_empty());
            if separator > 0 && !word.is_empty() || word.len() > LONGEST_WORD {
                break;
            }
            line += u64::from(byte == b'\r' || byte == b'\n' && previous != b'\r');
            previous = byte;
        }
        if word.is_empty() {
            return Ok(None);
        }
        self.line = line;
        if word.len() > LONGEST_WORD {
            return Err(expected(what, &format!("a word of over {} bytes", LONGEST_WORD)));
        }
        match String::from_utf8(word) {
            Ok(word) if !word.contains('\0') => Ok(Some(word)),
            _ => Err("not UTF-8 text".to_string().into()),
        }
    }
}

fn parse(word: &str, what: &str) -> Result<usize, Error> {
    let append = |number: usize, digit: char| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)? as usize))
    };
    word.chars().try_fold(0, append).ok_or_else(|| {
        let more = if word.chars().count() > 12 { "..." } else { "" };
        expected(what, &format!("{:?}", format!("{:.12}{}", word, more)))
    })
}

fn expected(what: &str, found: &str) -> Error {
    format!("expected {}, found {}", what, found).into()
}
}

pub mod table {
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
}

pub mod writer {
//! Output as bytes, written in large blocks.

use super::error::Error;
use std::io::Write;

const BLOCK: usize = 1 << 18;

/// What `run` hands to a solution.
pub struct Writer<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Vec<u8>,
    pub(super) end: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), buffer: Vec::new(), end: 0 }
    }

    /// Appends `text`.
    #[inline]
    pub fn write(&mut self, text: &[u8]) -> Result<(), Error> {
        self.room(text.len())?.copy_from_slice(text);
        self.end += text.len();
        Ok(())
    }

    /// The next `count` bytes to write in. Moving `end` then keeps some of them.
    #[inline]
    pub(super) fn room(&mut self, count: usize) -> Result<&mut [u8], Error> {
        if self.end + count > self.buffer.len() {
            self.make_room(count)?;
        }
        Ok(&mut self.buffer[self.end..self.end + count])
    }

    #[cold]
    fn make_room(&mut self, count: usize) -> Result<(), Error> {
        if self.end >= BLOCK {
            self.flush()?;
        }
        self.buffer.resize(self.buffer.len().max(self.end + count), 0);
        Ok(())
    }

    pub(super) fn flush(&mut self) -> Result<(), Error> {
        let written = self.sink.write_all(&self.buffer[..self.end]).and(self.sink.flush());
        self.end = 0;
        written.map_err(|why| Error::Io("cannot write the output", why))
    }
}
}
}
