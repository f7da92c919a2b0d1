//! Random separators, damaged samples and random bytes, read in chunks of every small size.

use crate::in_process::{SOLUTIONS, in_chunks, solve};
use crate::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const SEPARATORS: &[&str] = &[" ", "\t", "\n", "\r\n", "\r", "\u{a0}", "\u{feff}", "\x1a"];

fn byte() -> impl Strategy<Value = u8> {
    prop_oneof![3 => select(&b"0011223459   \n\n\r@-\xc2\xa0"[..]), 1 => any::<u8>()]
}

/// Asserts an answer or a well-formed refusal, and the same however the bytes arrive.
fn outcome(name: &str, input: &[u8]) -> (String, Option<String>) {
    let whole = solve(name, input);
    for size in 1..=9 {
        assert_eq!(solve(name, in_chunks(input, size)), whole, "in chunks of {size}");
    }
    if let Some(refusal) = &whole.1 {
        assert!(refusal.starts_with("line ") && refusal.len() < 200, "{refusal}");
        assert!(!refusal.contains(char::is_control), "{refusal}");
    }
    whole
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn separators_never_change_an_answer(
        seed: u64,
        gaps in vec(vec(select(SEPARATORS), 1..4), 1..20),
    ) {
        for (problem, _) in SOLUTIONS {
            let clean = problem.random_inputs(seed).next().unwrap();
            let words = clean.split_whitespace().zip(gaps.iter().cycle());
            let input: String = words.map(|(word, gap)| gap.concat() + word).collect();
            let answer = (problem.reference)(&clean);
            prop_assert_eq!(outcome(problem.name, input.as_bytes()), (answer, None));
        }
    }

    #[test]
    fn a_damaged_sample_is_refused_or_answered_rightly(
        edits in vec((any::<Index>(), 0..3usize, vec(byte(), 0..3)), 1..4),
    ) {
        for (problem, _) in SOLUTIONS {
            let mut input = problem.sample.as_bytes().to_vec();
            for (place, length, bytes) in &edits {
                let at = place.index(input.len());
                input.splice(at..input.len().min(at + length), bytes.iter().copied());
            }
            // Where only numbers are left, the reference can say what the answer must be.
            let is_clean = input.iter().all(|byte| b"0123456789 \r\n".contains(byte));
            if let (output, None) = outcome(problem.name, &input) && is_clean {
                prop_assert_eq!(output, (problem.reference)(str::from_utf8(&input).unwrap()));
            }
        }
    }

    #[test]
    fn random_bytes_are_refused_or_answered(input in vec(byte(), 0..60)) {
        for (problem, _) in SOLUTIONS {
            outcome(problem.name, &input);
        }
    }
}
