//! Pictures of inputs and their right answers.
//!
//! The answers are the reference's, so a picture stays right while a solution or `geom` is wrong.

mod cubes;
mod sheet;
mod squares;
mod transform;
mod turret;

use crate::files::Writing;
use anstream::{eprint, println};
use anyhow::{Context, Result, bail, ensure};
use judge::process::{Ending, MOST_OUTPUT};
use judge::{Build, Program, Solution, Workspace, clean_input, show};
use sha1_smol::Sha1;
use sheet::Sheet;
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
        let input = fs_err::read(&self.file)?;
        if let Some(message) = refusal(Workspace::find()?.solution(&self.name)?, &input)? {
            eprint!("{message}");
            return Ok(ExitCode::FAILURE);
        }
        let is_separator = |letter: char| letter.is_ascii_control() || letter == '\u{feff}';
        let mut sheet = Sheet::default();
        draw(&String::from_utf8_lossy(&input).replace(is_separator, " "), &mut sheet);
        self.writing.write(&self.out, signed(&sheet.into_svg()).as_bytes(), is_signed)?;
        println!("wrote {}", self.out.display());
        Ok(ExitCode::SUCCESS)
    }
}

/// What the solution says if it refuses an input. It is asked only about inputs that are untidy or
/// outside the statement.
fn refusal(solution: Solution, input: &[u8]) -> Result<Option<String>> {
    if clean_input(solution.kit()?, input).is_some() {
        return Ok(None);
    }
    let program = Program::built(solution, Build::Checked)?;
    let run = program.run(input, judge::test_timeout()?, MOST_OUTPUT)?;
    let Ending::Exited(status) = run.ending else { bail!("the solution hangs on this input") };
    Ok((!status.success()).then(|| show::readable(&run.errors)))
}

/// Draws an input that the solution accepts, with only white space between its words.
type Painter = fn(&str, &mut Sheet);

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

/// Draws the first few cases.
fn draw_cases<Case>(cases: &[Case], sheet: &mut Sheet, draw: fn(&Case, &mut Sheet)) {
    for (number, case) in (1..=MOST_CASES).zip(cases) {
        sheet.heading(&format!("Case {number}"));
        draw(case, sheet);
    }
    let note = match cases.len() {
        0 => "The input has no cases.".to_string(),
        1..=MOST_CASES => return,
        count => format!("Only the first {MOST_CASES} of {count} cases are drawn."),
    };
    println!("{note}");
    sheet.heading(&note);
}
