//! A problem's programs and cases, and the verdict on a run.
//!
//! A [`Judge`] runs a [`Program`] on a [`Trial`], which is an input and its answer. `just test`,
//! `just stress` and the tests all get their verdicts from it.

mod builds;
mod cases;
mod judge;
pub mod process;
mod program;
mod report;
pub mod show;
mod trial;
mod verdict;
mod workspace;

pub use builds::{Build, JUDGE_FLAGS, judge_rustc};
pub use judge::{Judge, seconds, test_timeout};
pub use program::Program;
pub use report::Report;
pub use trial::{Trial, clean_input};
pub use verdict::{Failure, Verdict};
pub use workspace::{Solution, Workspace, output_of};
