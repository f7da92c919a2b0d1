//! Pictures of inputs and their right answers.
//!
//! Files are read by `fastio` and `geom`, as the solutions read them. The answers are the
//! reference's, so a picture stays right while a solution is wrong.

mod cubes;
mod sheet;
mod squares;
mod transform;
mod turret;

use crate::workspace;
use anyhow::{Result, bail, ensure};
use fastio::{error::Error, reader::Reader};
use sheet::Sheet;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use testkit::Problem;

const MOST_CASES: usize = 3;

/// Draw an input and its right answer as an SVG picture
///
/// A long file's first three cases are drawn. A bad file gets the solution's message and exit
/// code 1.
#[derive(clap::Args)]
pub struct Draw {
    /// The problem
    #[arg(value_parser = workspace::problem())]
    name: &'static Problem,
    /// The input
    file: PathBuf,
    /// The picture to write
    #[arg(long, value_name = "PICTURE.svg")]
    out: PathBuf,
}

impl Draw {
    pub fn run(self) -> Result<ExitCode> {
        let is_svg = self.out.extension().is_some_and(|end| end.eq_ignore_ascii_case("svg"));
        ensure!(is_svg, "the picture's name must end in .svg");
        let draw = match self.name.name {
            "turret" => turret::draw,
            "cubes" => cubes::draw,
            "transform" => transform::draw,
            other => bail!("{other} has no picture"),
        };
        let (input, mut sheet) = (Reader::new(fs_err::File::open(&self.file)?), Sheet::default());
        fastio::error::exit_on_error(fastio::run(input, io::sink(), |input, _| {
            draw(input, &mut sheet)
        }));
        self.out.parent().map(fs_err::create_dir_all).transpose()?;
        fs_err::write(&self.out, sheet.into_svg())?;
        println!("wrote {}", self.out.display());
        Ok(ExitCode::SUCCESS)
    }
}

/// Reads every case, so that a bad one is refused, and draws the first few.
fn draw_cases<Case>(
    input: &mut Reader,
    sheet: &mut Sheet,
    mut read: impl FnMut(&mut Reader, usize) -> Result<Case, Error>,
    draw: fn(&Case, &mut Sheet),
) -> Result<(), Error> {
    let mut count = 0;
    while let Some(size) = input.case_size()? {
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
