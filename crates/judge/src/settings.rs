//! All that is particular to a problem's judging.

use anyhow::{Context, Result, ensure};
use cargo_metadata::Package;
use serde::Deserialize;

/// The table `[package.metadata.judge]` of a problem's manifest.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// How far a number may be from the answer's, absolutely or relatively.
    pub tolerance: Option<f64>,
    /// Whether a solution may read `NAME.in` and write `NAME.out`.
    pub files: bool,
    /// The command that judges an output, where several are right.
    pub checker: Option<String>,
    /// Whether the checker needs only the input and the output, and so can judge any input.
    pub checker_ignores_answer: bool,
}

impl Settings {
    pub fn of(package: &Package) -> Result<Settings> {
        let Some(table) = package.metadata.get("judge") else { return Ok(Settings::default()) };
        let settings = serde_path_to_error::deserialize(table).map_err(anyhow::Error::from);
        let settings = settings.and_then(Settings::checked);
        settings.with_context(|| format!("[package.metadata.judge] of {} is wrong", package.name))
    }

    fn checked(self) -> Result<Settings> {
        if let Some(tolerance) = self.tolerance {
            ensure!(
                (0.0..1.0).contains(&tolerance),
                "the tolerance must be at least 0 and less than 1, as 1e-6 is"
            );
            ensure!(self.checker.is_none(), "a checker decides alone, so remove the tolerance");
        }
        ensure!(
            self.checker.is_some() || !self.checker_ignores_answer,
            "it has `checker_ignores_answer = true`, but no `checker`"
        );
        Ok(self)
    }
}
