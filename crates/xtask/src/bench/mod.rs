//! Times the submission files against C and against the cost of I/O alone.

mod folder;
mod measure;
mod workload;

use anstream::{eprintln, print, println};
use anyhow::Result;
use folder::Folder;
use itertools::Itertools;
use measure::{Stopwatch, peak_memory};
use std::path::Path;
use std::process::ExitCode;
use testkit::PROBLEMS;
use workload::WORKLOADS;

const SPEED: &str = "workload | line ends | ours | plain C | tuned C | floor | \
    speed over plain C | over tuned C | time over the floor's";
const GROWTH: &str = "workload | peak memory | with 10× the cases | time with 10× the cases";
const START_UP: &str = "sample | ours | one-line program | time over that | peak memory";

/// Judges' data comes with all three.
const LINE_ENDS: [(&str, &str); 3] = [("LF", "\n"), ("CRLF", "\r\n"), ("space, LF", " \n")];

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
        let (folder, watch) = (Folder::new()?, Stopwatch::new()?);
        let has_c = folder.c("floor", &[]).is_ok();
        if !has_c {
            println!("No working C compiler (cc or $CC) was found: the baselines are left out.\n");
        }
        let mut tables = [SPEED, GROWTH, START_UP].map(|titles| {
            vec![titles.to_string(), format!("---{}", " | --:".repeat(titles.matches('|').count()))]
        });
        for workload in &WORKLOADS {
            let (name, body) = (workload.problem.name, workload.body());
            let label = format!("`{name}`, {},000 cases", workload.thousands);
            let text = format!("{body}0\n");
            let answer = (workload.problem.reference)(&text);
            for (form, end) in LINE_ENDS {
                eprintln!("{name}: {form}");
                let input = folder.file("input", &text.replace('\n', end))?;
                let cells = speed(&folder, &watch, name, (&input, &answer), has_c)?;
                tables[0].push(format!("{label} | {form} | {cells}"));
            }
            tables[1].push(format!("{label} | {}", growth(&folder, &watch, name, &body)?));
        }
        for name in PROBLEMS.map(|problem| problem.name) {
            tables[2].push(format!("`{name}` | {}", start_up(&folder, &watch, name)?));
        }
        let markdown = |rows: Vec<String>| rows.iter().map(|row| format!("| {row} |\n")).join("");
        print!("{}", tables.map(markdown).join("\n"));
        Ok(ExitCode::SUCCESS)
    }
}

fn speed(
    folder: &Folder,
    watch: &Stopwatch,
    name: &str,
    (input, answer): (&Path, &str),
    has_c: bool,
) -> Result<String> {
    let mut programs = vec![folder.submission(name)?];
    if has_c {
        programs.extend([folder.c(name, &[])?, folder.c(name, &["-DFAST_IO"])?]);
    }
    for program in &programs {
        watch.check(program, input, answer)?;
    }
    if has_c {
        let floor = folder.c("floor", &[])?;
        programs.push([floor, vec![answer.len().to_string().into()]].concat());
    }
    let runs = programs.iter().map(|program| (program, input)).collect_vec();
    let times = watch.medians(&runs, ROUNDS)?;
    let mut cells = times.iter().map(|time| format!("{:.0} ms", time * 1e3)).collect_vec();
    if let [ours, plain, tuned, floor] = times[..] {
        let ratios = [plain / ours, tuned / ours, ours / floor];
        cells.extend(ratios.map(|ratio| format!("{ratio:.2}×")));
    }
    cells.resize(SPEED.matches('|').count() - 1, "-".to_string());
    Ok(cells.join(" | "))
}

fn growth(folder: &Folder, watch: &Stopwatch, name: &str, body: &str) -> Result<String> {
    eprintln!("{name}: ten times the cases");
    let (ours, long_body) = (folder.submission(name)?, body.repeat(10));
    let input = folder.file("input", &format!("{body}0\n"))?;
    let long_input = folder.file("long input", &format!("{long_body}0\n"))?;
    let times = watch.medians(&[(&ours, &input), (&ours, &long_input)], LONG_ROUNDS)?;
    let (peak, long_peak) = (peak_memory(&ours, body)?, peak_memory(&ours, &long_body)?);
    Ok(format!("{peak} | {long_peak} | {:.1}×", times[1] / times[0]))
}

fn start_up(folder: &Folder, watch: &Stopwatch, name: &str) -> Result<String> {
    let (sample, answer) = folder.workspace.solution(name)?.sample()?;
    eprintln!("{name}: start-up");
    let (ours, input) = (folder.submission(name)?, folder.file("input", &sample)?);
    let one_line = folder.file("one_line.rs", r#"fn main() { println!("1"); }"#)?;
    let one_line = folder.rust(&one_line, "one_line")?;
    watch.check(&ours, &input, &answer)?;
    let times = watch.medians(&[(&ours, &input), (&one_line, &input)], START_UP_ROUNDS)?;
    let peak = peak_memory(&ours, sample.trim_end())?;
    let (ours, least) = (times[0] * 1e6, times[1] * 1e6);
    Ok(format!("{ours:.0} µs | {least:.0} µs | {:.2}× | {peak}", ours / least))
}
