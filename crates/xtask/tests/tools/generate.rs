//! `cargo xtask gen`.

use crate::checkout::Checkout;
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use testkit::{cubes, transform, turret};

fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    entries.map(read).collect()
}

#[test]
fn writes_pairs_that_the_seed_decides() {
    for problem in [turret::PROBLEM, cubes::PROBLEM, transform::PROBLEM] {
        let checkout = Checkout::with_samples();
        let generate = |out: &str, seed: &str| {
            checkout.xtask(&["gen", problem.name, "--out", out, "--seed", seed]).is(0, &[]);
            files(&checkout.path(out))
        };
        let first = generate("a", "5");
        assert!(first.contains_key("sample.in") && first.contains_key("largest.in"));
        for family in first.keys().filter_map(|file| file.strip_suffix(".in")) {
            let [input, answer] = [".in", ".out"].map(|end| &first[&format!("{family}{end}")]);
            assert!((problem.reference)(input) == *answer, "{family}");
        }
        assert!(generate("a", "5") == first && generate("b/c", "6") != first);
    }
}

#[test]
fn writes_nothing_where_a_different_file_is_in_the_way_unless_forced() {
    let checkout = Checkout::with_samples();
    checkout.write("a/largest.out", "mine");
    checkout.xtask(&["gen", "cubes", "--out", "a"]).is(2, &["largest.out", "--force"]);
    assert_eq!(files(&checkout.path("a")), BTreeMap::from([("largest.out".into(), "mine".into())]));
    checkout.xtask(&["gen", "cubes", "--out", "a", "--force"]).is(0, &[]);
    assert!(checkout.read("a/largest.out").unwrap().starts_with("20 20"));
}
