//! `cubes` on every small stacking, at its limits, and on untidy and wrong input.

use super::builds::Builds;
use super::refused::{self, case};
use super::{accepted, streams};
use itertools::{Itertools, iproduct};
use std::sync::LazyLock;
use testkit::cubes;

static BUILDS: LazyLock<Builds> = LazyLock::new(|| Builds::of("cubes"));

#[test]
fn the_sample_is_answered_to_the_byte() {
    BUILDS.assert_sample_is_exact();
}

#[test]
fn every_small_stacking_and_sides_of_100() {
    let small = cubes::all_by_volume().take(12).concat();
    let blocks = iproduct!([100, 1], [100, 1], [100, 1]).map(|(i, j, k)| vec![vec![k; j]; i]);
    let slope = (0..100).map(|i| (1..=100 - i).rev().collect()).collect();
    let large = blocks.chain([slope]).collect();
    BUILDS.assert_agrees_with_the_reference([small, large].map(|it| cubes::input(&it)));
}

#[test]
fn untidy_input_is_accepted() {
    accepted::assert_every_form_of_the_sample(&BUILDS);
    accepted::assert_every_ending(&BUILDS, "1\n2 1 0");
}

#[test]
fn wrong_input_is_refused() {
    let refusals = [
        case("a fraction", "1\n1.5 0\n", 2),
        case("a rise to the right", "1\n1 2 0\n", 2),
        case("a rise downwards", "2\n2 1 0\n2 2 0\n", 3),
        case("a longer row", "2\n2 0\n1 1 0\n", 3),
        case("a row as long as one further up", "3\n2 2 0\n2 0\n1 1 0\n", 4),
        case("an empty row", "2\n2 0\n0\n", 3),
        case("too many rows", "101\n1 0\n", 1),
        case("too high", "1\n101 0\n", 2),
        case("a height that wraps to 0", "1\n1 18446744073709551616\n", 2),
        case("too long a row", format!("1\n{}0\n", "1 ".repeat(101)), 2),
        case("the end inside a row", "1\n2 1\n", 2),
        case("a missing row", "2\n2 1 0\n", 2),
    ];
    refused::assert_each_at_its_line(&BUILDS, &refusals);
    refused::assert_after(&BUILDS, &"1\n2 0\n".repeat(2000), "1\n1 2 0\n", "line 4002: height 2");
    refused::assert_after(&BUILDS, "1\n1 0", " 0\n1\n2 0\n", "line 2: this 0 ends");
    refused::assert_after(&BUILDS, "", &format!("1\n{}", "0".repeat(100_000)), "line 2: ");
    refused::assert_after(&BUILDS, "", &format!("1\n{}", "1 ".repeat(100_000)), "line 2: ");
    refused::assert_damage_never_crashes(&BUILDS);
}

#[test]
fn pipes_and_failed_streams_end_well() {
    streams::assert_all_endings(&BUILDS);
    streams::assert_typed_case_is_answered(&BUILDS, "1\r\n2 1 0\r\n");
}
