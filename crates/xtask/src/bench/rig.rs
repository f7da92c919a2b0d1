//! The titles and the rows of the benchmark's tables.

use super::measure::{Stopwatch, peak_memory};
use super::workshop::{Baselines, Contender, Workshop};
use anstream::eprintln;
use anyhow::Result;
use std::path::Path;
use testkit::workloads::Workload;

pub const AGAINST_C: &str =
    "problem | line ends | time | speed over plain C | over tuned C | time over the floor's";
pub const GROWTH: &str = "problem | peak memory | with 10× the cases | time with 10× the cases";
pub const START_UP: &str = "sample | time | time over a one-line program's | peak memory";
pub const AGAINST_STD: &str =
    "workload | time | speed over `std` | with CRLF and a word a line | with ten items";

/// Judges' data comes with all three.
const LINE_ENDS: [(&str, &str); 3] = [("LF", "\n"), ("CRLF", "\r\n"), ("space, LF", " \n")];

const HUGE_ROUNDS: usize = 3;
const LARGE_ROUNDS: usize = 9;
const SMALL_ROUNDS: usize = 300;

pub struct Rig {
    workshop: Workshop,
    watch: Stopwatch,
}

impl Rig {
    pub fn new() -> Result<Rig> {
        Ok(Rig { workshop: Workshop::new()?, watch: Stopwatch::new()? })
    }

    pub fn against_c(&self, workload: &Workload) -> Result<Vec<String>> {
        let name = workload.name;
        let text = workload.items(workload.count) + "0\n";
        let answer = (self.workshop.workspace.solution(name)?.kit()?.reference)(&text);
        let ours = self.workshop.submission(name)?;
        let baselines = self.workshop.baselines(name, &answer)?;
        if baselines.is_none() {
            eprintln!("No working C compiler (cc or $CC) was found: the baselines are left out.");
        }
        let mut rows = Vec::new();
        for (form, end) in LINE_ENDS {
            eprintln!("{name}: {form}");
            let input = self.workshop.file("input", &text.replace('\n', end))?;
            self.watch.check(&ours, &input, &answer)?;
            let Some(Baselines { plain, tuned, floor }) = &baselines else {
                let [time] = self.times([&ours], &input, LARGE_ROUNDS)?;
                rows.push(format!("`{name}` | {form} | {:.0} ms | - | - | -", time * 1e3));
                continue;
            };
            // Plain C is so slow that it runs on one form only.
            let over_plain = if form == "LF" {
                self.watch.check(plain, &input, &answer)?;
                let [time, plain_time] = self.times([&ours, plain], &input, LARGE_ROUNDS)?;
                format!("{:.0}×", plain_time / time)
            } else {
                "-".into()
            };
            self.watch.check(tuned, &input, &answer)?;
            let [time, tuned_time, floor_time] =
                self.times([&ours, tuned, floor], &input, LARGE_ROUNDS)?;
            rows.push(format!(
                "`{name}` | {form} | {:.0} ms | {over_plain} | {:.1}× | {:.1}×",
                time * 1e3,
                tuned_time / time,
                time / floor_time
            ));
        }
        Ok(rows)
    }

    pub fn growth(&self, workload: &Workload) -> Result<String> {
        let name = workload.name;
        eprintln!("{name}: ten times the cases");
        let ours = self.workshop.submission(name)?;
        let cases = workload.items(workload.count);
        let more_cases = cases.repeat(10);
        let input = self.workshop.file("input", &cases)?;
        let longer = self.workshop.file("longer", &more_cases)?;
        let [time, longer_time] =
            self.watch.medians([(&ours, &input), (&ours, &longer)], HUGE_ROUNDS)?;
        let peak = peak_memory(&ours, &cases)?;
        let later_peak = peak_memory(&ours, &more_cases)?;
        Ok(format!("`{name}` | {peak} | {later_peak} | {:.0}×", longer_time / time))
    }

    pub fn start_up(&self, name: &str) -> Result<String> {
        let (sample, answer) = self.workshop.workspace.solution(name)?.sample()?;
        let ours = self.workshop.submission(name)?;
        let input = self.workshop.file("input", &sample)?;
        let source = self.workshop.file("one_line.rs", r#"fn main() { println!("1"); }"#)?;
        let one_line = self.workshop.rust(&source, "one_line")?;
        self.watch.check(&ours, &input, &answer)?;
        let [time, least_time] = self.times([&ours, &one_line], &input, SMALL_ROUNDS)?;
        let peak = peak_memory(&ours, sample.trim_end())?;
        Ok(format!("`{name}` | {:.1} ms | {:.1}× | {peak}", time * 1e3, time / least_time))
    }

    pub fn against_std(&self, workload: &Workload) -> Result<String> {
        let name = workload.name;
        eprintln!("{name}");
        let ours = self.workshop.example("with_fastio", name)?;
        let idiom = self.workshop.example("with_std", name)?;
        let time_and_speed = |text: &str, rounds: usize| -> Result<(f64, f64)> {
            let input = self.workshop.file("input", text)?;
            self.watch.check(&ours, &input, &self.watch.output(&idiom, &input)?)?;
            let [time, idiom_time] = self.times([&ours, &idiom], &input, rounds)?;
            Ok((time, idiom_time / time))
        };
        let with_count = |count: usize| format!("{count}\n{}", workload.items(count));
        let large = with_count(workload.count);
        let broken_up = if name == "lines" { large.clone() } else { large.replace(' ', "\n") };
        let (time, speed) = time_and_speed(&large, LARGE_ROUNDS)?;
        let (_, with_crlf) = time_and_speed(&broken_up.replace('\n', "\r\n"), LARGE_ROUNDS)?;
        let (_, with_ten) = time_and_speed(&with_count(10), SMALL_ROUNDS)?;
        let time = time * 1e3;
        Ok(format!("`{name}` | {time:.0} ms | {speed:.1}× | {with_crlf:.1}× | {with_ten:.1}×"))
    }

    /// The median seconds of several programs on one input.
    fn times<const N: usize>(
        &self,
        programs: [&Contender; N],
        input: &Path,
        rounds: usize,
    ) -> Result<[f64; N]> {
        self.watch.medians(programs.map(|program| (program, input)), rounds)
    }
}
