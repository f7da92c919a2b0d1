//! `turret` on every small board, at its limit, and on untidy and wrong input.

use crate::support::builds::{Builds, assert_agrees_with_the_reference};
use crate::support::{accepted, refused, streams};
use itertools::Itertools;
use testkit::{Rng, SEED, turret};

#[test]
fn every_small_board_and_every_size_up_to_100() {
    let permutations = (1..=6).flat_map(|size| (0..size).permutations(size));
    let small = permutations.chain((7..=10).flat_map(turret::all_boards)).collect_vec();
    let mut rng = Rng::with_seed(SEED);
    let sizes = (1..=100).chain([1]);
    let large = sizes.map(|size| (0..size).collect_vec()).update(|board| rng.shuffle(board));
    assert_agrees_with_the_reference(
        "turret",
        [small, large.collect()].map(|it| turret::input(&it)),
    );
}

#[test]
fn untidy_input_is_accepted() {
    let builds = &mut Builds::of("turret");
    accepted::assert_every_form_of_the_sample(builds);
    accepted::assert_every_ending(builds, "4 1 3 0 2");
}

#[test]
fn long_late_and_damaged_input_is_refused() {
    let builds = &mut Builds::of("turret");
    refused::assert_after(builds, &"4 1 3 0 2\n".repeat(2000), "2 0\n0\n", "line 2002: column 0");
    refused::assert_after(builds, "4 1 3 0 2", " 0\n5 0 2 4 1 3\n", "line 1: this 0 ends");
    refused::assert_after(builds, "\n", &"9".repeat(20_000_000), "line 2: ");
    refused::assert_damage_never_crashes(builds);
}

#[test]
fn pipes_and_failed_streams_end_well() {
    let builds = &mut Builds::of("turret");
    streams::assert_all_endings(builds);
    streams::assert_typed_case_is_answered(builds, "4 1 3 0 2\n");
}
