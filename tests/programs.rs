//! Builds the real programs, runs them, and keeps snapshots of what they did.

use anyhow::{Context, Result, anyhow};
use judge::process::{self, Ending, Limits, Run};
use judge::workspace::{Workspace, output_of};
use sha1_smol::Sha1;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fs};

pub static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| Workspace::find().unwrap());

/// The problems that promise all that `docs/problems.md` says. A new one need not.
pub const OURS: [&str; 3] = ["turret", "cubes", "transform"];

/// The two builds of a solution, which must behave alike.
pub const BUILDS: [Build; 2] = [Build::Binary, Build::Submission];

#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Build {
    Binary,
    Submission,
}

impl Build {
    /// The freshly built program.
    pub fn of(self, name: &str) -> Result<PathBuf> {
        type Built = BTreeMap<(Build, String), Result<PathBuf, String>>;
        static BUILT: Mutex<Built> = Mutex::new(BTreeMap::new());
        let build = || match self {
            Build::Binary => WORKSPACE.program(&["--package", name]),
            Build::Submission => compile_submission(name),
        };
        let mut built = BUILT.lock().unwrap();
        let program = built.entry((self, name.to_string()));
        let program = program.or_insert_with(|| build().map_err(|error| format!("{error:#}")));
        program.clone().map_err(|message| anyhow!(message))
    }
}

/// The compiler that plays the judge's: `JUDGE_RUSTC` if that is set, or else `rustc`.
pub fn judge_rustc() -> Command {
    Command::new(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()))
}

/// Compiles a submission file as a judge does. An unchanged one is compiled only once.
fn compile_submission(name: &str) -> Result<PathBuf> {
    let file = WORKSPACE.solution(name)?.submission();
    let source =
        fs::read(&file).with_context(|| format!("{name} has no submission: run `just bundle`"))?;
    let stamp = Sha1::from([output_of(judge_rustc().arg("-V"))?, source].concat()).hexdigest();
    let folder = WORKSPACE.target.join("tmp/submissions").join(name);
    let program = folder.join(stamp + env::consts::EXE_SUFFIX);
    if !program.exists() {
        let _ = fs::remove_dir_all(&folder); // its earlier versions
        fs::create_dir_all(&folder)?;
        output_of(judge_rustc().arg("-O").arg(file).arg("-o").arg(&program))?;
    }
    Ok(program)
}

/// How long a solution may take before it counts as hanging: `JUDGE_SECONDS`, or else 10.
pub fn patience() -> Duration {
    let seconds = env::var("JUDGE_SECONDS").map_or(10.0, |text| text.parse().expect("seconds"));
    Duration::from_secs_f64(seconds)
}

/// Runs a command, in an empty folder unless it has one.
pub fn run(command: &mut Command, input: &[u8], time: Duration) -> Result<Run> {
    let empty = tempfile::tempdir()?;
    let folder = command.get_current_dir().unwrap_or(empty.path()).to_path_buf();
    let limits = Limits { time, output: 1 << 28, output_file: None };
    process::run(command.current_dir(folder), input, &limits)
}

/// What a judge and a user see of a run. Debugging output is no part of it.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    /// The last line of standard error after a failure, from its `line N` if it has one.
    pub message: String,
}

impl From<&Run> for Outcome {
    fn from(run: &Run) -> Outcome {
        let code = if let Ending::Exited(status) = run.ending { status.code() } else { None };
        let errors = String::from_utf8_lossy(&run.errors);
        let last =
            errors.split_inclusive('\n').next_back().filter(|_| code != Some(0)).unwrap_or("");
        let message = last[last.find("line ").unwrap_or(0)..].to_string();
        Outcome { code, stdout: String::from_utf8_lossy(&run.output).into_owned(), message }
    }
}

/// What a snapshot holds. Lines end with `$`, since insta overlooks white space at the ends.
pub fn transcript(input: &[u8], outcome: &Outcome) -> String {
    let visible = |text: &[u8]| -> String {
        let show = |line: &[u8]| match line.strip_suffix(b"\n") {
            Some(line) => format!("{}$\n", line.escape_ascii()),
            None => format!("{}(no line feed)\n", line.escape_ascii()),
        };
        let lines = text.split_inclusive(|&byte| byte == b'\n');
        lines.map(show).collect::<String>().replace("\\\"", "\"")
    };
    let [input, stdout, stderr] =
        [input, outcome.stdout.as_bytes(), outcome.message.as_bytes()].map(visible);
    let code = outcome.code.map_or("none".to_string(), |code| code.to_string());
    format!("-- input\n{input}-- stdout\n{stdout}-- stderr\n{stderr}-- exit code {code}\n")
}

/// Compares with `snapshots/NAME.snap`.
pub fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => WORKSPACE.root.join("snapshots"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, text) });
}
