//! Runs real programs, and keeps snapshots of what they did.

use judge::Workspace;
use judge::process::{self, Limits, MOST_OUTPUT, Outcome, Run};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

pub static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| Workspace::find().unwrap());

/// How long a solution may take before it counts as hanging.
pub fn patience() -> Duration {
    judge::test_timeout().unwrap()
}

/// Runs a command, in an empty folder unless it has one.
pub fn run(command: &mut Command, input: &[u8], time: Duration) -> Run {
    let empty = tempfile::tempdir().unwrap();
    let folder = command.get_current_dir().unwrap_or(empty.path()).to_path_buf();
    let limits = Limits { time, output: MOST_OUTPUT, output_file: None };
    process::run(command.current_dir(folder), input, &limits).unwrap()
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
