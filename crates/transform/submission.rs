//! Transformations (USACO training; Luogu P1205). Submit this crate's `submission.rs`.
//!
//! Given a square pattern before and after, print the number of the change between them.
//!
//! Try the square's eight symmetries in the order of their answers and print the first that fits.
//! "No change" comes last, so two equal patterns are a 6 only if they have no symmetry.

use fastio::error::{Error, exit_on_error};
use fastio::{reader::Reader, writer::Writer};
use geom::{grid::Grid, symmetry::Symmetry};
use std::fs::{self, File};
use std::io::{self, Write};

const ANSWERS: [(Symmetry, u8); 8] = [
    (Symmetry::Clockwise90, 1),
    (Symmetry::Clockwise180, 2),
    (Symmetry::Clockwise270, 3),
    (Symmetry::SwapLeftRight, 4), // the statement's horizontal reflection
    (Symmetry::Antitranspose, 5), // that reflection and then a turn
    (Symmetry::SwapTopBottom, 5),
    (Symmetry::Transpose, 5),
    (Symmetry::Identity, 6),
];
const NO_MATCH: u8 = 7;

fn classify(before: &Grid, after: &Grid) -> u8 {
    ANSWERS
        .iter()
        .find(|(symmetry, _)| before.maps_to(after, *symmetry))
        .map_or(NO_MATCH, |&(_, answer)| answer)
}

pub fn solve(input: &mut Reader, output: &mut Writer) -> Result<(), Error> {
    let size = input.number("the size")?;
    let mut pattern = || Grid::build(size, || input.word("a row of tiles"));
    let (before, after) = (pattern()?, pattern()?);
    output.write(&[b'0' + classify(&before, &after), b'\n'])
}

/// USACO's way. `transform.out` is touched only once there is an answer.
fn solve_files() -> Result<(), Error> {
    let file = File::open("transform.in")
        .map_err(|why| Error::Io("standard input is empty and transform.in will not open", why))?;
    let mut answer = Vec::new();
    fastio::run(Reader::new(file), &mut answer, solve).map_err(|error| error.at("transform.in"))?;
    fs::write("transform.out", answer)
        .map_err(|why| Error::Io("cannot write transform.out", why))?;
    let _ =
        writeln!(io::stderr(), "standard input is empty: read transform.in, wrote transform.out");
    Ok(())
}

fn main() {
    let mut input = Reader::new(io::stdin());
    exit_on_error(input.peek().and_then(|first| match first {
        Some(_) => fastio::run(input, io::stdout(), solve),
        None => solve_files(),
    }));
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

pub mod grid {
//! Square patterns of tiles in two colours.

use super::check_size;
use super::symmetry::{Cell, Symmetry};

/// A square of tiles, each `@` or `-`.
pub struct Grid {
    size: usize,
    tiles: String,
}

impl Grid {
    /// Takes `size` (1 to 100) rows from `next`, and stops at the first wrong one. O(size^2).
    pub fn build<E: From<String>>(
        size: usize,
        mut next: impl FnMut() -> Result<String, E>,
    ) -> Result<Grid, E> {
        check_size(size)?;
        let mut tiles = String::new();
        for _ in 0..size {
            let row = next()?;
            if let Some(tile) = row.chars().find(|&tile| tile != '@' && tile != '-') {
                return Err(format!("expected @ or -, found \"{}\"", tile.escape_default()).into());
            }
            if row.len() != size {
                let noun = if size == 1 { "tile" } else { "tiles" };
                return Err(format!("expected {} {}, found {}", size, noun, row.len()).into());
            }
            tiles += &row;
        }
        Ok(Grid { size, tiles })
    }

    /// The tile in a cell, which must lie in the grid. O(1).
    pub fn tile(&self, (row, column): Cell) -> u8 {
        self.tiles.as_bytes()[row * self.size + column]
    }

    /// Whether `symmetry` takes this grid to `other`. O(size^2).
    pub fn maps_to(&self, other: &Grid, symmetry: Symmetry) -> bool {
        let size = self.size;
        let mut cells = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        size == other.size
            && cells.all(|cell| self.tile(cell) == other.tile(symmetry.apply(cell, size)))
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
