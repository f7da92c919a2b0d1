//! `cubes` on every small stacking, at its limits, and on untidy and wrong input.

use crate::support::builds::{Builds, assert_agrees_with_the_reference};
use crate::support::{accepted, refused, streams};
use itertools::{Itertools, iproduct};
use testkit::cubes;

#[test]
fn every_small_stacking_and_sides_of_100() {
    let small = cubes::all_by_volume().take(12).concat();
    let blocks = iproduct!([100, 1], [100, 1], [100, 1]).map(|(i, j, k)| vec![vec![k; j]; i]);
    let slope = (0..100).map(|i| (1..=100 - i).rev().collect()).collect();
    let large = blocks.chain([slope]).collect();
    assert_agrees_with_the_reference("cubes", [small, large].map(|it| cubes::input(&it)));
}

#[test]
fn untidy_input_is_accepted() {
    let builds = &mut Builds::of("cubes");
    accepted::assert_every_form_of_the_sample(builds);
    accepted::assert_every_ending(builds, "1\n2 1 0");
}

#[test]
fn long_late_and_damaged_input_is_refused() {
    let builds = &mut Builds::of("cubes");
    refused::assert_after(builds, &"1\n2 0\n".repeat(2000), "1\n1 2 0\n", "line 4002: height 2");
    refused::assert_after(builds, "1\n1 0", " 0\n1\n2 0\n", "line 2: this 0 ends");
    refused::assert_after(builds, "", &format!("1\n{}", "0".repeat(100_000)), "line 2: ");
    refused::assert_after(builds, "", &format!("1\n{}", "1 ".repeat(100_000)), "line 2: ");
    refused::assert_damage_never_crashes(builds);
}

#[test]
fn pipes_and_failed_streams_end_well() {
    let builds = &mut Builds::of("cubes");
    streams::assert_all_endings(builds);
    streams::assert_typed_case_is_answered(builds, "1\r\n2 1 0\r\n");
}
