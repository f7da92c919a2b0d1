//! Runs a program that may hang, flood its output or never read.

use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// How much of standard error is kept.
const ERROR_BYTES: usize = 2000;

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

pub struct Program<'a> {
    command: &'a [OsString],
    timeout: Duration,
    /// The program has a process group of its own, so Ctrl-C must be passed on.
    interrupted: Arc<AtomicBool>,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Result<Program<'a>> {
        let interrupted = Arc::<AtomicBool>::default();
        #[cfg(unix)]
        for &signal in
            signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP])
        {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        Ok(Program { command, timeout, interrupted })
    }

    /// Runs it until it ends, its time is up, or it has written `flood` bytes.
    pub fn run(&self, input: &str, flood: usize) -> Result<Run> {
        let mut child = self.start(input)?;
        let stdout = read_aside(child.stdout.take().context("no output pipe")?, flood);
        let stderr = read_aside(child.stderr.take().context("no error pipe")?, ERROR_BYTES);
        let (start, mut output) = (Instant::now(), None);
        let ending = loop {
            let status = child.try_wait()?;
            output = output.or_else(|| stdout.try_recv().ok());
            match status {
                _ if output.as_ref().is_some_and(|bytes| bytes.len() == flood) => {
                    break Ending::Flooded;
                }
                Some(status) if output.is_some() => break Ending::Exited(status),
                _ if start.elapsed() > self.timeout || self.is_interrupted() => {
                    break Ending::TimedOut;
                }
                Some(_) => stop(&mut child)?, // what it left running may hold the pipe open
                None => {}
            }
            thread::sleep(Duration::from_micros(200));
        };
        stop(&mut child)?;
        ensure!(!self.is_interrupted(), "interrupted");
        let rest = |pipe: Receiver<Vec<u8>>| pipe.recv_timeout(self.timeout).unwrap_or_default();
        Ok(Run { ending, output: output.unwrap_or_else(|| rest(stdout)), errors: rest(stderr) })
    }

    /// The input comes from a file, as on most judges, so that nothing waits for it to be read.
    fn start(&self, input: &str) -> Result<Child> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().with_context(|| format!("cannot start {}", self.command[0].display()))
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}

/// Reads a pipe's first `limit` bytes on another thread, and discards the rest.
fn read_aside(mut pipe: impl Read + Send + 'static, limit: usize) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe.by_ref().take(limit as u64).read_to_end(&mut bytes);
        let _ = sender.send(bytes);
        let _ = io::copy(&mut pipe, &mut io::sink());
    });
    receiver
}

/// Stops a program and whatever it started. Either may have ended already.
fn stop(child: &mut Child) -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    child.kill()?;
    child.wait().map(drop)
}
