//! A problem's programs and cases, and the verdict on a run. The tools and the tests both use it.

pub mod cases;
pub mod process;
pub mod show;
pub mod verdict;
pub mod workspace;
