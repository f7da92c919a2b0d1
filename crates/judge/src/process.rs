//! Runs a program that may hang, flood its output or never read.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fmt, thread};

/// How much a program may write to any stream.
pub const MOST_OUTPUT: u64 = 1 << 30;

/// The bytes of stack that Codeforces gives.
pub(crate) const STACK: u64 = 256 << 20;

/// How much is kept of standard error, and of an output that was stopped.
const KEPT: u64 = 1 << 16;

static INTERRUPTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// How a run ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// By itself.
    Exited(ExitStatus),
    /// When this much time was up.
    TimedOut(Duration),
    /// When it had written too much.
    Flooded,
}

impl Ending {
    /// The exit code, unless the program was stopped or ended by a signal.
    pub fn code(self) -> Option<i32> {
        if let Ending::Exited(status) = self { status.code() } else { None }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Exited(status) => write!(formatter, "{status}"),
            Ending::TimedOut(limit) => {
                write!(formatter, "stopped after {} s; --timeout changes that", limit.as_secs_f64())
            }
            Ending::Flooded => write!(formatter, "stopped for flooding its output"),
        }
    }
}

/// What a program did.
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its answer.
    pub output: Vec<u8>,
    /// The part of its standard error around a panic, or else the end.
    pub errors: Vec<u8>,
    /// How long it took, by the clock.
    pub time: Duration,
}

/// When a run is stopped.
pub struct Limits<'a> {
    /// How long it may take.
    pub time: Duration,
    /// How many bytes its answer may have.
    pub output: u64,
    /// A file that holds the answer in place of standard output, if the program makes it.
    pub output_file: Option<&'a Path>,
}

/// From now on a program is stopped with all that it started. That needs a process group of its
/// own, which Ctrl-C does not reach, so Ctrl-C is caught and fails the run. It is caught on Windows
/// too, which gets no such groups, so that temporary files are removed.
pub fn stop_whole_groups() -> Result<()> {
    let signals = signal_hook::consts::TERM_SIGNALS.iter();
    #[cfg(unix)]
    let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
    for &signal in signals {
        signal_hook::flag::register(signal, Arc::clone(INTERRUPTED.get_or_init(Arc::default)))?;
    }
    Ok(())
}

pub(crate) fn is_interrupted() -> bool {
    INTERRUPTED.get().is_some_and(|flag| flag.load(Ordering::Relaxed))
}

/// Sets this process's limit to a judge's stack, or to the most that is allowed. Programs that it
/// starts inherit the limit.
pub(crate) fn give_judges_stack() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(maximum.map_or(STACK, |allowed| allowed.min(STACK)));
        // A system that refuses has allowed no more than it already gives.
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// Runs a command on `input`. Its three streams are files, so that no side waits for the other.
pub fn run(command: &mut Command, input: &[u8], limits: &Limits) -> Result<Run> {
    let stdout = tempfile::tempfile()?;
    let stderr = tempfile::tempfile()?;
    command.stdin(file_of(input)?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    #[cfg(unix)]
    if INTERRUPTED.get().is_some() {
        std::os::unix::process::CommandExt::process_group(command, 0);
    }
    let mut child = command.spawn().with_context(|| cannot_start(command))?;
    let made_file = || limits.output_file.filter(|path| path.exists());
    let answer_length = || length(made_file().map_or_else(|| stdout.metadata(), fs::metadata));
    let start = Instant::now();
    let ending = loop {
        let status = child.try_wait()?;
        let logged = length(stdout.metadata()).max(length(stderr.metadata()));
        if answer_length() > limits.output || logged > MOST_OUTPUT {
            break Ending::Flooded;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if start.elapsed() > limits.time || is_interrupted() {
            break Ending::TimedOut(limits.time);
        }
        thread::sleep(Duration::from_micros(200));
    };
    let time = start.elapsed();
    stop(&mut child)?;
    ensure!(!is_interrupted(), "interrupted");
    let answer = made_file().map_or(Ok(stdout), File::open)?;
    let kept = if let Ending::Exited(_) = ending { limits.output } else { KEPT };
    Ok(Run {
        ending,
        output: read_part(answer, 0, kept)?,
        errors: errors_of(stderr, ending)?,
        time,
    })
}

/// Whether a line starts the report of a Rust panic or a Java exception. A long trace may follow.
pub(crate) fn starts_a_crash(line: &str) -> bool {
    line.contains(" panicked at ") || line.starts_with("Exception in thread ")
}

/// The end of standard error, unless a crash starts before that.
fn errors_of(mut stderr: File, ending: Ending) -> io::Result<Vec<u8>> {
    let mut start = length(stderr.metadata()).saturating_sub(KEPT);
    if matches!(ending, Ending::Exited(status) if !status.success()) {
        stderr.rewind()?;
        let mut at: u64 = 0;
        for line in BufReader::new(&stderr).split(b'\n') {
            let line = line?;
            if starts_a_crash(&String::from_utf8_lossy(&line)) {
                start = start.min(at.saturating_sub(KEPT / 2));
                break;
            }
            at += line.len() as u64 + 1;
        }
    }
    read_part(stderr, start, KEPT)
}

/// A nameless file that holds `input`, ready to be read.
pub fn file_of(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind().map(|()| file)
}

/// The message for a command that does not start.
pub fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().to_string_lossy())
}

fn length(metadata: io::Result<fs::Metadata>) -> u64 {
    metadata.map_or(0, |metadata| metadata.len())
}

fn read_part(mut file: File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}

/// Stops a program and its group. Either may have ended already.
fn stop(child: &mut Child) -> io::Result<()> {
    #[cfg(unix)]
    if INTERRUPTED.get().is_some() {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    child.kill()?;
    child.wait().map(drop)
}
