//! A problem's programs and cases, and the verdict on a run.
//!
//! A [`Judge`] runs a [`Program`] on a [`TestCase`], which is an input and its answer. `just test`,
//! `just stress` and the tests all get their verdicts from it.

mod builds;
pub mod cases;
mod checker;
mod comparison;
mod compiler;
mod copies;
mod difference;
mod executable;
mod failure;
mod judge;
mod notes;
mod outcome;
pub mod process;
mod program;
mod referee;
mod report;
mod settings;
pub mod show;
mod solution;
mod target_folder;
mod test_case;
mod text;
mod workspace;

pub use builds::{Build, build_crates, cargo_for_unit_tests};
pub use compiler::{JUDGE_FLAGS, artifacts_of, judge_rustc, output_of};
pub use difference::changed_lines;
pub use failure::{Failure, Room, Verdict};
pub use judge::{Judge, seconds, test_timeout, with_extra_time};
pub use notes::Notes;
pub use outcome::Outcome;
pub use program::{Program, split_command};
pub use report::Report;
pub use settings::Settings;
pub use solution::Solution;
pub use test_case::{Answer, TestCase, ensure_reference_speaks};
pub use text::clean_input;
pub use workspace::Workspace;
