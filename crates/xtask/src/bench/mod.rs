//! Times the submission files against C, and `fastio` against the standard library.

mod measure;
mod rig;
mod workshop;

use anstream::println;
use anyhow::{Result, ensure};
use itertools::{Itertools, chain};
use rig::Rig;
use std::process::ExitCode;
use testkit::PROBLEMS;
use testkit::workloads::{CASES, ORDINARY};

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
        let rig = Rig::new()?;
        let solutions = || CASES.iter().filter(|workload| is_chosen(workload.name));
        let samples = problems.into_iter().filter(|name| is_chosen(name));
        let workloads = ORDINARY.iter().filter(|workload| is_chosen(workload.name));
        print_table(rig::AGAINST_C, solutions().map(|it| rig.against_c(it)).flatten_ok())?;
        print_table(rig::GROWTH, solutions().map(|it| rig.growth(it)))?;
        print_table(rig::START_UP, samples.map(|name| rig.start_up(name)))?;
        print_table(rig::AGAINST_STD, workloads.map(|it| rig.against_std(it)))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Measures the rows, and prints them unless there are none.
fn print_table(titles: &str, rows: impl Iterator<Item = Result<String>>) -> Result<()> {
    let rows: Vec<String> = rows.try_collect()?;
    if !rows.is_empty() {
        let rule = " --: |".repeat(titles.matches('|').count());
        println!("\n| {titles} |\n| --- |{rule}\n| {} |", rows.join(" |\n| "));
    }
    Ok(())
}
