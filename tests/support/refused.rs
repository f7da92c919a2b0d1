//! Bad input: exit code 1, one line with the place and the cause, and the earlier answers whole.

use super::builds::Builds;
use judge::Outcome;
use testkit::Rng;

/// The cases in `good` are answered whole, and nothing of `bad` is.
#[track_caller]
pub fn assert_after(builds: &mut Builds, good: &str, bad: &str, start_of_message: &str) {
    let Outcome { code, stdout, message } = builds.outcome(format!("{good}{bad}"));
    assert!(code == Some(1) && stdout == builds.answer(good), "before {bad:.40}");
    assert!(message.starts_with(start_of_message) && message.len() < 200, "{message:.300}");
}

/// A damaged sample is answered or refused.
pub fn assert_damage_never_crashes(builds: &mut Builds) {
    let mut rng = Rng::with_seed(testkit::SEED);
    for _ in 0..50 {
        let mut input = builds.sample().into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(1..input.len());
            let gone = rng.usize(..2);
            let byte = rng.choice(*b"00112459  \n\r@-+x\0\xc2\xa0");
            input.splice(at..at + gone, byte.filter(|_| rng.bool()));
        }
        let Outcome { code, message, .. } = builds.outcome(&input);
        let is_refusal = code == Some(1) && message.starts_with("line ") && message.len() < 200;
        assert!(code == Some(0) || is_refusal, "on {}: {message}", input.escape_ascii());
    }
}
