//! Builds the real programs, runs them, and shows every byte of what they did.

use itertools::Itertools;
use sha1_smol::Sha1;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fs};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// One of the workspace's binaries or examples, freshly built.
pub fn binary(name: &str) -> PathBuf {
    static BUILT: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| {
        let build = escargot::CargoBuild::new().args(["--workspace", "--bins", "--examples"]);
        let executable = |message: escargot::error::CargoResult<escargot::Message>| match message
            .unwrap()
            .decode()
            .unwrap()
        {
            escargot::format::Message::CompilerArtifact(built) => {
                Some((built.target.name.into_owned(), built.executable?.into_owned()))
            }
            _ => None,
        };
        build.exec().unwrap().filter_map(executable).collect()
    });
    BUILT[name].clone()
}

/// The compiler that plays the judge's: `JUDGE_RUSTC` if that is set, or else `rustc`.
pub fn judge_rustc() -> PathBuf {
    env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()).into()
}

pub fn submission_source(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/crates/{name}/submission.rs")).unwrap()
}

/// A submission file compiled alone in an empty folder. An unchanged one is compiled only once.
pub fn submission(name: &str) -> PathBuf {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    static VERSION: LazyLock<String> =
        LazyLock::new(|| run(Command::new(judge_rustc()).arg("-V"), "").stdout);
    let source = submission_source(name);
    let hash = Sha1::from(format!("{}{source}", *VERSION)).hexdigest();
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{hash}"));
    let _turn = ONE_AT_A_TIME.lock();
    if !path.exists() {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut rustc = Command::new(judge_rustc());
        let compiled = run(rustc.args(["-", "-O", "-o", "main"]).current_dir(&folder), source);
        assert_eq!(compiled.code, Some(0), "{}", compiled.stderr);
        fs::rename(folder.path().join("main"), &path).unwrap();
    }
    path
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Outcome {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Outcome {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

/// Runs a command, in an empty folder unless it has one.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let empty = tempfile::tempdir().unwrap();
    let output = assert_cmd::Command::new(command.get_program())
        .args(command.get_args())
        .current_dir(command.get_current_dir().unwrap_or(empty.path()))
        .write_stdin(input.as_ref())
        .timeout(PATIENCE)
        .output()
        .unwrap();
    output.into()
}

/// Asserts that a program prints exactly `answer`, and nothing else happens.
#[track_caller]
pub fn assert_answers(program: &Path, input: impl AsRef<[u8]>, answer: &str) {
    let Outcome { code, stdout, stderr } = run(&mut Command::new(program), &input);
    let context = format!("{} on\n{}", program.display(), visible(input.as_ref()));
    pretty_assertions::assert_eq!((code, stderr.as_str()), (Some(0), ""), "{context}");
    // A diff of thousands of lines helps nobody, so show the first part that differs.
    let parts = |text: &str| -> Vec<String> {
        text.split_inclusive('\n').chunks(40).into_iter().map(String::from_iter).collect()
    };
    for pair in parts(&stdout).into_iter().zip_longest(parts(answer)) {
        let (printed, expected) = pair.or_default();
        let [printed, expected] = [printed, expected].map(|part| visible(part.as_bytes()));
        pretty_assertions::assert_str_eq!(printed, expected, "{context}");
    }
}

/// What a snapshot holds.
pub fn transcript(input: &[u8], outcome: &Outcome) -> String {
    let [input, stdout, stderr] =
        [input, outcome.stdout.as_bytes(), outcome.stderr.as_bytes()].map(visible);
    let code = outcome.code.map_or("none".to_string(), |code| code.to_string());
    format!("-- input\n{input}-- stdout\n{stdout}-- stderr\n{stderr}-- exit code {code}\n")
}

/// Escapes bytes and ends lines with `$`, since insta overlooks white space at the ends.
/// A long text is a hash.
fn visible(text: &[u8]) -> String {
    let lines = text.split_inclusive(|&byte| byte == b'\n').collect_vec();
    if lines.len() > 200 {
        let hash = Sha1::from(text).hexdigest();
        return format!("({} lines, {} bytes, SHA-1 {hash})\n", lines.len(), text.len());
    }
    let show = |line: &&[u8]| match line.strip_suffix(b"\n") {
        Some(line) => format!("{}$\n", escape(line)),
        None => format!("{}(no line feed)\n", escape(line)),
    };
    lines.iter().map(show).collect()
}

fn escape(line: &[u8]) -> String {
    line.escape_ascii().to_string().replace("\\\"", "\"")
}

/// Compares with `snapshots/NAME.snap`.
pub fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => "../snapshots",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, text) });
}
