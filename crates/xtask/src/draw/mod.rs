//! Pictures of inputs and their right answers.
//!
//! Files are read into `geom`'s shapes, as the solutions read them. The answers are the reference's,
//! so a picture stays right while a solution or `geom` is wrong.

mod cubes;
mod sheet;
mod squares;
mod transform;
mod turret;

use crate::files::Writing;
use anstream::{eprintln, println};
use anyhow::{Context, Result, ensure};
use fastio::{Error, Reader};
use geom::MAX_SIZE;
use sha1_smol::Sha1;
use sheet::Sheet;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

const MOST_CASES: usize = 3;

/// Draw an input and its right answer as an SVG picture
///
/// A long file's first three cases are drawn. A bad file gets the solution's message and exit
/// code 1.
#[derive(clap::Args)]
pub struct Draw {
    /// The problem
    name: String,
    /// The input
    file: PathBuf,
    /// The picture to write
    #[arg(long, value_name = "PICTURE.svg")]
    out: PathBuf,
    #[command(flatten)]
    writing: Writing,
}

impl Draw {
    pub fn run(self) -> Result<ExitCode> {
        let is_svg = self.out.extension().is_some_and(|end| end.eq_ignore_ascii_case("svg"));
        ensure!(is_svg, "the picture's name must end in .svg");
        let draw = painter(&self.name).with_context(|| {
            format!(
                "{:?} has no picture: crates/xtask/src/draw has a module for each one that does",
                self.name
            )
        })?;
        self.writing.check(&self.out, is_signed)?;
        let (file, mut sheet) = (fs_err::File::open(&self.file)?, Sheet::default());
        if let Err(refusal) = fastio::run(file, io::sink(), |input, _| draw(input, &mut sheet)) {
            eprintln!("{refusal}");
            return Ok(ExitCode::FAILURE);
        }
        self.writing.write(&self.out, signed(&sheet.into_svg()).as_bytes(), is_signed)?;
        println!("wrote {}", self.out.display());
        Ok(ExitCode::SUCCESS)
    }
}

type Painter = fn(&mut Reader, &mut Sheet) -> Result<(), Error>;

pub fn painter(name: &str) -> Option<Painter> {
    match name {
        "turret" => Some(turret::draw),
        "cubes" => Some(cubes::draw),
        "transform" => Some(transform::draw),
        _ => None,
    }
}

/// A picture with a last line by which it is known again, for as long as nobody edits it.
fn signed(picture: &str) -> String {
    format!("{picture}<!-- cargo xtask draw {} -->\n", Sha1::from(picture).hexdigest())
}

fn is_signed(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file).replace("\r\n", "\n");
    text.rsplit_once("<!--").is_some_and(|(picture, _)| signed(picture) == text)
}

/// Reads every case, so that a bad one is refused, and draws the first few.
fn draw_cases<Case>(
    input: &mut Reader,
    sheet: &mut Sheet,
    read: fn(&mut Reader, usize) -> Result<Case, Error>,
    draw: fn(&Case, &mut Sheet),
) -> Result<(), Error> {
    let mut count = 0;
    while let Some(size) = input.case_size(MAX_SIZE)? {
        let case = read(input, size)?;
        count += 1;
        if count <= MOST_CASES {
            sheet.heading(&format!("Case {count}"));
            draw(&case, sheet);
        }
    }
    let note = match count {
        0 => "The input has no cases.".to_string(),
        1..=MOST_CASES => return Ok(()),
        _ => format!("Only the first {MOST_CASES} of {count} cases are drawn."),
    };
    println!("{note}");
    sheet.heading(&note);
    Ok(())
}
