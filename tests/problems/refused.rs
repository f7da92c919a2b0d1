//! Bad input: exit code 1, one line with the place and the cause, and the earlier answers whole.

use super::builds::Builds;
use crate::programs::{assert_snapshot, transcript};
use itertools::Itertools;
use judge::process::Outcome;
use pretty_assertions::assert_eq;
use testkit::Rng;

/// What is wrong, the input, and the line where it is.
type Refusal = (&'static str, Vec<u8>, usize);

pub fn case(fault: &'static str, input: impl Into<Vec<u8>>, line: usize) -> Refusal {
    (fault, input.into(), line)
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

pub fn assert_each_at_its_line(builds: &Builds, refusals: &[Refusal]) {
    let outcomes = refusals.iter().map(|it| (builds.outcome(&it.1), it)).collect_vec();
    let mut shown = outcomes.iter().map(|(outcome, (fault, input, _))| {
        format!("== {fault}\n{}\n", transcript(input, outcome))
    });
    assert_snapshot(&format!("{}__refusals", builds.solution.name), &shown.join(""));
    for (Outcome { code, stdout, message }, (fault, _, line)) in outcomes {
        assert_eq!((code, &*stdout), (Some(1), ""), "{fault}");
        assert!(message.starts_with(&format!("line {line}: ")), "{fault}: {message}");
    }
}

/// The cases in `good` are answered whole, and nothing of `bad` is.
#[track_caller]
pub fn assert_after(builds: &Builds, good: &str, bad: &str, start_of_message: &str) {
    let Outcome { code, stdout, message } = builds.outcome(format!("{good}{bad}"));
    assert!(code == Some(1) && stdout == builds.answer(good), "before {bad:.40}");
    assert!(message.starts_with(start_of_message) && message.len() < 200, "{message:.300}");
}

/// A damaged sample is answered or refused.
pub fn assert_damage_never_crashes(builds: &Builds) {
    let mut rng = Rng::with_seed(testkit::SEED);
    for _ in 0..50 {
        let mut input = builds.sample.clone().into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(1..input.len());
            let (gone, byte) = (rng.usize(..2), rng.choice(*b"00112459  \n\r@-+x\0\xc2\xa0"));
            input.splice(at..at + gone, byte.filter(|_| rng.bool()));
        }
        let Outcome { code, message, .. } = builds.outcome(&input);
        let is_refusal = code == Some(1) && message.starts_with("line ") && message.len() < 200;
        assert!(code == Some(0) || is_refusal, "on {}: {message}", input.escape_ascii());
    }
}
