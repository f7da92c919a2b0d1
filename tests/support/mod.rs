//! Helpers for the tests. They hold no test themselves.

pub mod accepted;
pub mod builds;
pub mod refused;
pub mod streams;

use judge::Workspace;
use std::sync::LazyLock;
use std::time::Duration;

pub static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| Workspace::find().unwrap());

/// How long a solution may take before it is stopped.
pub fn timeout() -> Duration {
    judge::test_timeout().unwrap()
}
