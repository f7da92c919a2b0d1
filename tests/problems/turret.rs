//! `turret` on every small board, at its limit, and on untidy and wrong input.

use super::builds::Builds;
use super::refused::{self, case, utf16};
use super::{accepted, streams};
use itertools::Itertools;
use std::sync::LazyLock;
use testkit::{Rng, SEED, turret};

static BUILDS: LazyLock<Builds> = LazyLock::new(|| Builds::of("turret"));

#[test]
fn the_sample_is_answered_to_the_byte() {
    BUILDS.assert_sample_is_exact();
}

#[test]
fn every_small_board_and_every_size_up_to_100() {
    let permutations = (1..=6).flat_map(|size| (0..size).permutations(size));
    let small = permutations.chain((7..=10).flat_map(turret::all_boards)).collect_vec();
    let (sizes, mut rng) = ((1..=100).chain([1]), Rng::with_seed(SEED));
    let large = sizes.map(|size| (0..size).collect_vec()).update(|board| rng.shuffle(board));
    BUILDS.assert_agrees_with_the_reference([small, large.collect()].map(|it| turret::input(&it)));
}

#[test]
fn untidy_input_is_accepted() {
    accepted::assert_every_form_of_the_sample(&BUILDS);
    accepted::assert_every_ending(&BUILDS, "4 1 3 0 2");
}

#[test]
fn wrong_input_is_refused() {
    let refusals = [
        case("a letter", "4 1 3 0 2x\n", 1),
        case("commas", "4 1,3,0,2\n", 1),
        case("a sign", "4 1 -3 0 2\n", 1),
        case("a word for a size", "four\n", 1),
        case("a long word", "4 1 3 0 abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz\n", 1),
        case("invisible characters", "4 1 \x1b[2J\u{200b}\"\n", 1),
        case("a size past the limit", "101 0 1 2\n", 1),
        case("a size that wraps to 4", "18446744073709551620 1 3 0 2\n", 1),
        case("a column that wraps to 1", "4 257 3 0 2\n", 1),
        case("the end inside a case", "4 1 3\n\n\n", 1),
        case("a column twice", "4 1 3 3 2\n", 1),
        case("a column off the board", "4 1 4 0 2\n", 1),
        case("a forgotten size", "0 2 4 1 3\n", 1),
        case("CRLF lines", "2\r\n\r\n0\r\nx\r\n", 4),
        case("CR lines", "2\r\r0\rx\r", 4),
        case("UTF-16", utf16("\u{feff}1 0\r\n", u16::to_le_bytes), 1),
        case("UTF-16 with no mark", utf16("1 0\n", u16::to_be_bytes), 1),
        case("Latin-1", b"2\n0\xa01\n", 2),
    ];
    refused::assert_each_at_its_line(&BUILDS, &refusals);
    refused::assert_after(&BUILDS, &"4 1 3 0 2\n".repeat(2000), "2 0\n0\n", "line 2002: column 0");
    refused::assert_after(&BUILDS, "4 1 3 0 2", " 0\n5 0 2 4 1 3\n", "line 1: this 0 ends");
    refused::assert_after(&BUILDS, "\n", &"9".repeat(20_000_000), "line 2: ");
    refused::assert_damage_never_crashes(&BUILDS);
}

#[test]
fn pipes_and_failed_streams_end_well() {
    streams::assert_all_endings(&BUILDS);
    streams::assert_typed_case_is_answered(&BUILDS, "4 1 3 0 2\n");
}
