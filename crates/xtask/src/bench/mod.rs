//! Times the submission files against C and against the cost of I/O alone.

mod measure;
mod workload;

use crate::workspace::{compile, root, submission};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use measure::{Program, Stopwatch};
use std::path::Path;
use std::process::{Command, ExitCode};
use testkit::PROBLEMS;
use workload::{WORKLOADS, Workload};

const ROUNDS: usize = 15;
const LONG_ROUNDS: usize = 9;
const START_UP_ROUNDS: usize = 2000;

/// Time the submission files against C and the I/O floor
///
/// Prints Markdown tables of medians. docs/performance.md gives the method.
#[derive(clap::Args)]
pub struct Bench;

impl Bench {
    pub fn run(self) -> Result<ExitCode> {
        let folder = tempfile::tempdir()?;
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}")?;
        let watch = Stopwatch::new(folder.path(), ProgressBar::no_length().with_style(style))?;
        let has_c = Command::new("cc").arg("--version").output().is_ok();
        if !has_c {
            println!("There is no C compiler (cc), so the baselines are left out.\n");
        }
        let mut speeds = vec![header(&[
            "workload",
            "ours",
            "plain C",
            "tuned C",
            "floor",
            "speed over plain C",
            "over tuned C",
            "time over the floor's",
        ])];
        let mut growth =
            vec![header(&["workload", "peak memory", "10× the cases: time", "peak memory"])];
        for workload in &WORKLOADS {
            let (name, body) =
                (format!("`{}`, {} cases", workload.problem.name, workload.cases), workload.body());
            let ours = rust(
                &submission(workload.problem.name),
                &folder.path().join(workload.problem.name),
            )?;
            speeds.push(format!("| {name} | {} |", speed(&watch, workload, &body, &ours, has_c)?));
            growth.push(format!("| {name} | {} |", scaling(&watch, workload, &body, &ours)?));
        }
        let tables = [speeds, growth, start_up(&watch)?];
        println!("{}", tables.map(|rows| rows.join("\n")).join("\n\n"));
        Ok(ExitCode::SUCCESS)
    }
}

fn speed(
    watch: &Stopwatch,
    workload: &Workload,
    body: &str,
    ours: &Program,
    has_c: bool,
) -> Result<String> {
    let name = workload.problem.name;
    eprintln!("{name}: checking the outputs");
    let text = format!("{body}0\n");
    let (input, answer) = (watch.file("input", &text)?, (workload.problem.reference)(&text));
    let mut programs = vec![ours.clone()];
    if has_c {
        programs.push(c(name, &[], &watch.folder.join("plain"))?);
        programs.push(c(name, &["-DFAST_IO"], &watch.folder.join("tuned"))?);
    }
    for program in &programs {
        let agrees = watch.output(program, &input)? == answer.as_bytes();
        ensure!(agrees, "{} disagrees with {name}'s reference solution", program[0].display());
    }
    if has_c {
        let floor = c("floor", &[], &watch.folder.join("floor"))?;
        programs.push([floor, vec![answer.len().to_string().into()]].concat());
    }
    eprintln!("{name}: timing");
    let runs = programs.iter().map(|program| (program, &*input)).collect_vec();
    let times = watch.medians(&runs, ROUNDS)?;
    let mut cells = times.iter().map(|time| format!("{:.0} ms", time * 1e3)).collect_vec();
    if let [ours, plain, tuned, floor] = times[..] {
        cells
            .extend([plain / ours, tuned / ours, ours / floor].map(|ratio| format!("{ratio:.2}×")));
    }
    cells.resize(7, "-".to_string());
    Ok(cells.join(" | "))
}

fn scaling(watch: &Stopwatch, workload: &Workload, body: &str, ours: &Program) -> Result<String> {
    eprintln!("{}: ten times the cases", workload.problem.name);
    let long_body = body.repeat(10);
    let input = watch.file("input", &format!("{body}0\n"))?;
    let long_input = watch.file("long input", &format!("{long_body}0\n"))?;
    let times = watch.medians(&[(ours, &input), (ours, &long_input)], LONG_ROUNDS)?;
    let (peak, long_peak) =
        (measure::peak_memory(ours, body)?, measure::peak_memory(ours, &long_body)?);
    Ok(format!("{peak} | {:.1}× | {long_peak}", times[1] / times[0]))
}

fn start_up(watch: &Stopwatch) -> Result<Vec<String>> {
    let source = watch.file("one_line.rs", "fn main() { println!(\"1\"); }\n")?;
    let one_line = rust(&source, &watch.folder.join("one_line"))?;
    let mut rows =
        vec![header(&["sample", "ours", "one-line program", "time over that", "peak memory"])];
    for problem in PROBLEMS {
        let name = problem.name;
        eprintln!("{name}: start-up");
        let ours = rust(&submission(name), &watch.folder.join(name))?;
        let input = watch.file("input", problem.sample)?;
        let agrees = watch.output(&ours, &input)? == problem.sample_answer.as_bytes();
        ensure!(agrees, "{name} fails its sample");
        let times = watch.medians(&[(&ours, &input), (&one_line, &input)], START_UP_ROUNDS)?;
        let peak = measure::peak_memory(&ours, &problem.sample[..problem.sample.len() - 2])?;
        let (ours, least) = (times[0] * 1e6, times[1] * 1e6);
        rows.push(format!(
            "| `{name}` | {ours:.0} µs | {least:.0} µs | {:.2}× | {peak} |",
            ours / least
        ));
    }
    Ok(rows)
}

fn header(titles: &[&str]) -> String {
    format!("| {} |\n|---|{}", titles.join(" | "), "--:|".repeat(titles.len() - 1))
}

/// Builds as a judge does.
fn rust(source: &Path, binary: &Path) -> Result<Program> {
    compile(Command::new("rustc").arg("-O").arg(source).arg("-o").arg(binary))?;
    Ok(vec![binary.into()])
}

fn c(name: &str, flags: &[&str], binary: &Path) -> Result<Program> {
    let source = root().join(format!("crates/xtask/baselines/{name}.c"));
    compile(Command::new("cc").arg("-O2").args(flags).arg(source).arg("-o").arg(binary))?;
    Ok(vec![binary.into()])
}
