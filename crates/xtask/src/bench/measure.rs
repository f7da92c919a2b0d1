//! The time and the memory of a whole process.

use super::workshop::Contender;
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Stopwatch {
    /// A file in memory: a disk would add noise, and `/dev/null` makes writing free.
    output: File,
}

impl Stopwatch {
    pub fn new() -> Result<Stopwatch> {
        // This is tmpfs too, without the small quota that containers give to /dev/shm.
        #[cfg(target_os = "linux")]
        let output = rustix::fs::memfd_create("output", rustix::fs::MemfdFlags::CLOEXEC)?.into();
        #[cfg(not(target_os = "linux"))]
        let output = tempfile::tempfile()?;
        Ok(Stopwatch { output })
    }

    pub fn output(&self, program: &Contender, input: &Path) -> Result<String> {
        self.time(program, input)?;
        (&self.output).rewind()?;
        Ok(io::read_to_string(&self.output)?)
    }

    /// Fails unless the program prints `answer`.
    pub fn check(&self, program: &Contender, input: &Path, answer: &str) -> Result<()> {
        let agrees = self.output(program, input)? == answer;
        ensure!(agrees, "{} gives a wrong answer", program.binary.display());
        Ok(())
    }

    /// The median seconds of each program on its input. They run in turns, so that a busy spell
    /// of the machine slows all alike.
    pub fn medians<const N: usize>(
        &self,
        runs: [(&Contender, &Path); N],
        rounds: usize,
    ) -> Result<[f64; N]> {
        let mut times = runs.map(|_| Vec::new());
        for _ in 0..rounds {
            for (times, (program, input)) in times.iter_mut().zip(runs) {
                times.push(self.time(program, input)?);
            }
        }
        Ok(times.map(|mut all| {
            all.sort();
            all[rounds / 2].as_secs_f64()
        }))
    }

    fn time(&self, program: &Contender, input: &Path) -> Result<Duration> {
        self.output.set_len(0)?;
        (&self.output).rewind()?;
        let mut command = Command::new(&program.binary);
        command.args(&program.argument).stdin(File::open(input)?).stdout(self.output.try_clone()?);
        let start = Instant::now();
        let status = command.status()?;
        let time = start.elapsed();
        ensure!(status.success(), "{} failed with {status}", program.binary.display());
        Ok(time)
    }
}

/// The peak resident memory of a program that has read `unfinished` and waits for the rest.
/// The figure that `wait` gives would include this process's own memory from before the `exec`.
pub fn peak_memory(program: &Contender, unfinished: &str) -> Result<String> {
    let mut command = Command::new(&program.binary);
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
