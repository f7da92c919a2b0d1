//! Times the submission files against C, and `fastio` against the standard library.

mod folder;
mod measure;

use anstream::{eprintln, println};
use anyhow::{Result, ensure};
use folder::Folder;
use itertools::{Itertools, chain};
use measure::{Stopwatch, peak_memory};
use std::process::ExitCode;
use testkit::PROBLEMS;
use testkit::workloads::{CASES, ORDINARY, Workload};

const TITLES: [&str; 4] = [
    "problem | line ends | time | speed over plain C | over tuned C | time over the floor's",
    "problem | peak memory | with 10× the cases | time with 10× the cases",
    "sample | time | time over a one-line program's | peak memory",
    "workload | time | speed over `std` | with CRLF and a word a line | with ten items",
];

/// Judges' data comes with all three.
const LINE_ENDS: [(&str, &str); 3] = [("LF", "\n"), ("CRLF", "\r\n"), ("space, LF", " \n")];

const ROUNDS: usize = 9;
const SMALL_ROUNDS: usize = 300;

/// Time the submission files against C, and fastio against the standard library
///
/// Prints Markdown tables of medians. docs/performance.md gives the method.
#[derive(clap::Args)]
pub struct Bench {
    /// One problem or workload [default: all]
    name: Option<String>,
}

impl Bench {
    pub fn run(self) -> Result<ExitCode> {
        let problems = PROBLEMS.map(|problem| problem.name);
        let is_chosen = |name: &str| self.name.as_ref().is_none_or(|chosen| chosen == name);
        let names = chain(problems, ORDINARY.map(|workload| workload.name)).collect_vec();
        ensure!(names.iter().any(|name| is_chosen(name)), "choose one of {}", names.join(", "));
        let (rig, mut tables) =
            (Rig { folder: Folder::new()?, watch: Stopwatch::new()? }, TITLES.map(|_| Vec::new()));
        for workload in CASES.iter().filter(|it| is_chosen(it.name)) {
            tables[0].extend(rig.against_c(workload)?);
            tables[1].push(rig.growth(workload)?);
        }
        for name in problems.into_iter().filter(|name| is_chosen(name)) {
            tables[2].push(rig.start_up(name)?);
        }
        for workload in ORDINARY.iter().filter(|it| is_chosen(it.name)) {
            tables[3].push(rig.against_std(workload)?);
        }
        for (titles, rows) in TITLES.iter().zip(tables).filter(|(_, rows)| !rows.is_empty()) {
            let rule = " --: |".repeat(titles.matches('|').count());
            println!("\n| {titles} |\n| --- |{rule}\n| {} |", rows.join(" |\n| "));
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Each of its methods makes rows of one table.
struct Rig {
    folder: Folder,
    watch: Stopwatch,
}

impl Rig {
    fn against_c(&self, workload: &Workload) -> Result<Vec<String>> {
        let (Rig { folder, watch }, name) = (self, workload.name);
        let text = workload.items(workload.count) + "0\n";
        let answer = (folder.workspace.solution(name)?.kit()?.reference)(&text);
        let mut programs = vec![folder.submission(name)?];
        if let Ok(floor) = folder.c("floor", &[]) {
            let floor = [floor, vec![answer.len().to_string().into()]].concat();
            programs.extend([folder.c(name, &["-DFAST_IO"])?, floor, folder.c(name, &[])?]);
        } else {
            eprintln!("No working C compiler (cc or $CC) was found: the baselines are left out.");
        }
        let row = |(form, end): (&str, &str)| {
            eprintln!("{name}: {form}");
            let input = folder.file("input", &text.replace('\n', end))?;
            // Plain C is so slow that it runs on one form only.
            let count = if form == "LF" { 4 } else { 3 };
            let runs = programs.iter().take(count).map(|it| (it, &*input)).collect_vec();
            let mut solutions = runs.iter().take(2).chain(runs.get(3));
            solutions.try_for_each(|(program, input)| watch.check(program, input, &answer))?;
            let times = watch.medians(&runs, ROUNDS)?;
            let over = |at: usize| times.get(at).map(|time| time / times[0]);
            let plain = over(3).map(|ratio| format!("{ratio:.0}×"));
            let [tuned, floor] =
                [over(1), over(2).map(f64::recip)].map(|it| Some(format!("{:.1}×", it?)));
            let ratios = [plain, tuned, floor].map(|cell| cell.unwrap_or("-".into())).join(" | ");
            Ok(format!("`{name}` | {form} | {:.0} ms | {ratios}", times[0] * 1e3))
        };
        LINE_ENDS.into_iter().map(row).collect()
    }

    fn growth(&self, workload: &Workload) -> Result<String> {
        let (Rig { folder, watch }, name) = (self, workload.name);
        eprintln!("{name}: ten times the cases");
        let (ours, cases) = (folder.submission(name)?, workload.items(workload.count));
        let more_cases = cases.repeat(10);
        let (input, longer) = (folder.file("input", &cases)?, folder.file("longer", &more_cases)?);
        let times = watch.medians(&[(&ours, &input), (&ours, &longer)], 3)?;
        let (peak, later_peak) = (peak_memory(&ours, &cases)?, peak_memory(&ours, &more_cases)?);
        Ok(format!("`{name}` | {peak} | {later_peak} | {:.0}×", times[1] / times[0]))
    }

    fn start_up(&self, name: &str) -> Result<String> {
        let Rig { folder, watch } = self;
        let (sample, answer) = folder.workspace.solution(name)?.sample()?;
        let (ours, input) = (folder.submission(name)?, folder.file("input", &sample)?);
        let source = folder.file("one_line.rs", r#"fn main() { println!("1"); }"#)?;
        let one_line = folder.rust(&source, "one_line")?;
        watch.check(&ours, &input, &answer)?;
        let times = watch.medians(&[(&ours, &input), (&one_line, &input)], SMALL_ROUNDS)?;
        let peak = peak_memory(&ours, sample.trim_end())?;
        Ok(format!("`{name}` | {:.1} ms | {:.1}× | {peak}", times[0] * 1e3, times[0] / times[1]))
    }

    fn against_std(&self, workload: &Workload) -> Result<String> {
        let (Rig { folder, watch }, name) = (self, workload.name);
        eprintln!("{name}");
        let (ours, idiom) =
            (folder.example("with_fastio", name)?, folder.example("with_std", name)?);
        let time = |text: &str, rounds: usize| {
            let input = folder.file("input", text)?;
            watch.check(&ours, &input, &watch.output(&idiom, &input)?)?;
            watch.medians(&[(&ours, &input), (&idiom, &input)], rounds)
        };
        let [large, small] =
            [workload.count, 10].map(|count| format!("{count}\n{}", workload.items(count)));
        let crlf =
            large.replace(' ', if name == "lines" { " " } else { "\n" }).replace('\n', "\r\n");
        let times = [time(&large, ROUNDS)?, time(&crlf, ROUNDS)?, time(&small, SMALL_ROUNDS)?];
        let ratios = times.iter().map(|pair| format!("{:.1}×", pair[1] / pair[0])).join(" | ");
        Ok(format!("`{name}` | {:.0} ms | {ratios}", times[0][0] * 1e3))
    }
}
