//! `cargo xtask gen`.

use crate::programs::{assert_answers, binary};
use crate::xtask;
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use testkit::PROBLEMS;

fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    entries.map(read).collect()
}

#[test]
fn writes_pairs_that_the_seed_decides() {
    for name in PROBLEMS.map(|problem| problem.name) {
        let folder = tempfile::tempdir().unwrap();
        let generate = |out: &str, seed: &str| {
            assert_eq!(xtask(&folder, &["gen", name, "--out", out, "--seed", seed]).code, Some(0));
            files(&folder.path().join(out))
        };
        let first = generate("a", "5");
        assert!(first.len() >= 20 && first.contains_key("sample.in"));
        for family in first.keys().filter_map(|file| file.strip_suffix(".in")) {
            let [input, answer] = [".in", ".out"].map(|end| &first[&format!("{family}{end}")]);
            assert_answers(&binary(name), input, answer);
        }
        assert!(generate("a", "5") == first && generate("b/c", "5") == first);
        assert!(generate("d", "6") != first);
    }
}

#[test]
fn writes_nothing_where_a_different_file_is_in_the_way() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("largest.out"), "mine").unwrap();
    let outcome = xtask(&folder, &["gen", "cubes", "--out", "."]);
    assert_eq!(outcome.code, Some(2));
    assert!(outcome.stderr.contains("largest.out exists and differs"), "{}", outcome.stderr);
    assert_eq!(files(folder.path()), BTreeMap::from([("largest.out".into(), "mine".into())]));
}
