//! A small checkout in a temporary folder, so that the tools touch nothing that a user keeps.
//!
//! The tools still know the user's `testkit` modules. So a made-up problem's name starts with `zz`.

use crate::command::{Said, said};
use judge::{Workspace, artifacts_of};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, UNIX_EPOCH};
use std::{env, fs};
use tempfile::TempDir;

/// The real checkout.
pub static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| Workspace::find().unwrap());

/// The problems that come with the workspace.
pub const OURS: [&str; 3] = ["turret", "cubes", "transform"];

/// A solution that prints 1.
pub const ONE: &str = "fn main() { println!(\"1\") }";

/// A solution that prints its input.
pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// A newer cargo also gives the path as the tests run, which is right even in a copied checkout.
pub static TOOLS: LazyLock<PathBuf> = LazyLock::new(|| {
    env::var_os("CARGO_BIN_EXE_xtask").unwrap_or(env!("CARGO_BIN_EXE_xtask").into()).into()
});

/// The program in `wrong_solutions.rs`.
pub static WRONG: LazyLock<String> =
    LazyLock::new(|| built("--example", "wrong").display().to_string());

static SNAPSHOTS: LazyLock<PathBuf> = LazyLock::new(|| built("--test", "snapshots"));

fn built(kind: &str, name: &str) -> PathBuf {
    let mut built = artifacts_of(WORKSPACE.cargo(), "build", &[kind, name]).unwrap().into_iter();
    built.find(|it| it.target.name == name).unwrap().executable.unwrap().into()
}

pub struct Checkout(TempDir);

impl Checkout {
    /// A workspace with no problem yet. It has the real libraries, lints, profiles and snapshot test.
    pub fn new() -> Checkout {
        // A user's path may hold braces, which have a meaning in some of cargo's settings.
        let checkout = Checkout(TempDir::with_prefix("{zz}").unwrap());
        let [fastio, geom] =
            ["fastio", "geom"].map(|name| WORKSPACE.root.join("crates").join(name));
        let real = fs::read_to_string(WORKSPACE.root.join("Cargo.toml")).unwrap();
        let manifest = format!(
            "package = {{ name = 'judge-tests', edition = '2021' }}
            test = [{{ name = 'snapshots', harness = false }}]
            [workspace]
            members = ['crates/*']
            package = {{ version = '0.1.0', publish = false }}
            dependencies = {{ fastio.path = {fastio:?}, geom.path = {geom:?} }}
            {}",
            &real[real.find("[workspace.lints.rust]").unwrap()..]
        );
        let snapshots = format!(
            "fn main() {{
                let real = std::process::Command::new({:?}).args(std::env::args().skip(1)).status();
                std::process::exit(real.unwrap().code().unwrap())
            }}",
            *SNAPSHOTS
        );
        checkout.write("Cargo.toml", manifest).write("Cargo.lock", "version = 4\n");
        checkout.write("tests/snapshots.rs", snapshots).write("tests/problems/main.rs", "");
        checkout.write("snapshots/.keep", "").package("library", "lib.rs", "", "");
        checkout
    }

    /// A workspace with the samples of the three problems, and none of the user's other cases.
    pub fn with_samples() -> Checkout {
        let checkout = Checkout::new();
        for name in OURS {
            let (input, answer) = WORKSPACE.solution(name).unwrap().sample().unwrap();
            let cases = [("sample.in", &*input), ("sample.out", &answer)];
            checkout.problem(name, "fn main() {}", &cases);
        }
        checkout.set("transform", "files = true");
        checkout
    }

    /// Gives a problem these settings for the judge, in place of any others.
    pub fn set(&self, name: &str, settings: &str) -> &Self {
        let main = self.read(&format!("crates/{name}/src/main.rs")).unwrap();
        self.package(name, "main.rs", &main, &format!("[package.metadata.judge]\n{settings}"));
        self
    }

    /// Adds a problem with this `main.rs` and these files in `cases/`.
    pub fn problem(&self, name: &str, main: &str, cases: &[(&str, &str)]) -> &Self {
        self.package(name, "main.rs", main, "");
        cases
            .iter()
            .fold(self, |_, (file, text)| self.write(&format!("crates/{name}/cases/{file}"), text))
    }

    /// Adds a crate of one source file. `more` ends its manifest.
    pub fn package(&self, name: &str, file: &str, source: &str, more: &str) {
        let manifest = format!("[package]\nname = '{name}'\nedition = '2021'\n{more}");
        self.write(&format!("crates/{name}/Cargo.toml"), manifest);
        self.write(&format!("crates/{name}/src/{file}"), source);
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
        self
    }

    /// Writes a file with a time long ago, as one has that is moved into place.
    pub fn write_old(&self, file: &str, text: &str) -> &Self {
        let moved = File::options().write(true).open(self.write(file, text).path(file)).unwrap();
        moved.set_modified(UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
        self
    }

    pub fn read(&self, file: &str) -> Option<String> {
        fs::read_to_string(self.path(file)).ok()
    }

    /// A command that starts in `folder`, as if cargo had run it from this checkout.
    pub fn command(&self, program: impl AsRef<Path>, folder: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.path(folder)).env("CARGO_MANIFEST_DIR", self.path(""));
        command.env("CARGO_TARGET_DIR", self.path("target"));
        command
    }

    /// Runs `cargo xtask` at the top.
    pub fn xtask(&self, arguments: &[&str]) -> Said {
        said(self.command(&*TOOLS, "").args(arguments))
    }
}
