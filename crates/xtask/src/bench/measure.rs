//! The time and the memory of a whole process.

use anyhow::{Context, Result, ensure};
use fs_err::File;
use indicatif::ProgressBar;
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::{NamedTempFile, TempPath};

/// A binary and its arguments.
pub type Program = Vec<OsString>;

pub struct Stopwatch<'a> {
    /// For binaries and inputs.
    pub folder: &'a Path,
    /// A file in memory: a disk would add noise, and `/dev/null` makes writing free.
    output: TempPath,
    progress: ProgressBar,
}

impl<'a> Stopwatch<'a> {
    pub fn new(folder: &'a Path, progress: ProgressBar) -> Result<Stopwatch<'a>> {
        let output = NamedTempFile::new_in("/dev/shm").or_else(|_| {
            println!("There is no /dev/shm, so output goes to the temporary folder.\n");
            NamedTempFile::new_in(folder)
        })?;
        Ok(Stopwatch { folder, output: output.into_temp_path(), progress })
    }

    pub fn file(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs_err::write(&path, text)?;
        Ok(path)
    }

    pub fn output(&self, program: &Program, input: &Path) -> Result<Vec<u8>> {
        self.time(program, input)?;
        Ok(fs_err::read(&self.output)?)
    }

    /// The median seconds of each program on its input. They run in turns, so that a busy spell
    /// of the machine slows all alike.
    pub fn medians(&self, runs: &[(&Program, &Path)], rounds: usize) -> Result<Vec<f64>> {
        let mut times = vec![Vec::new(); runs.len()];
        self.progress.reset();
        self.progress.set_length(rounds as u64);
        for _ in 0..rounds {
            for (times, (program, input)) in times.iter_mut().zip(runs) {
                times.push(self.time(program, input)?);
            }
            self.progress.inc(1);
        }
        self.progress.finish_and_clear();
        Ok(times
            .iter_mut()
            .map(|all| all.select_nth_unstable(rounds / 2).1.as_secs_f64())
            .collect())
    }

    fn time(&self, program: &Program, input: &Path) -> Result<Duration> {
        let mut command = Command::new(&program[0]);
        command.args(&program[1..]).stdin(File::open(input)?.into_file());
        command.stdout(File::create(&self.output)?.into_file());
        let start = Instant::now();
        let status = command.status()?;
        let time = start.elapsed();
        ensure!(status.success(), "{} failed with {status}", program[0].display());
        Ok(time)
    }
}

/// The peak resident memory of a program that has read `unfinished` and waits for the rest.
/// The figure that `wait` gives would include this process's own memory from before the `exec`.
pub fn peak_memory(program: &Program, unfinished: &str) -> Result<String> {
    let mut command = Command::new(&program[0]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    child.stdin.as_mut().context("no input pipe")?.write_all(unfinished.as_bytes())?;
    std::thread::sleep(Duration::from_millis(200));
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.kill()?;
    child.wait()?;
    let kib = status.ok().and_then(|status| {
        status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()
    });
    Ok(kib.map_or("-".to_string(), |kib| format!("{:.1} MB", kib * 1024.0 / 1e6)))
}
