//! `wrong FAULT`: solutions with one fault each, for `stress` to catch.

use itertools::Itertools;
use std::{env, io, iter, thread};
use testkit::{cubes, transform, turret};

fn main() {
    let fault = env::args().nth(1).expect("a fault");
    let input = || io::read_to_string(io::stdin()).unwrap();
    match fault.split_once('/') {
        Some(("turret", fault)) => turret(fault, &input()),
        Some(("cubes", fault)) => cubes(fault, &input()),
        Some(("transform", fault)) => transform(fault, &input()),
        Some((_, "hang")) => loop {
            thread::park();
        },
        Some((_, "flood")) => loop {
            print!("{:1000}", "flood");
        },
        Some((_, "deaf")) => {}
        _ => panic!("no such fault"),
    }
}

fn turret(fault: &str, input: &str) {
    let mut columns = vec![0; if fault == "short_array" { 19 } else { 20 }];
    let mut longest = 0;
    for board in turret::parse(input) {
        columns[..board.len()].copy_from_slice(&board);
        longest = board.len().max(longest);
        let mut images = turret::images(&board);
        match fault {
            "missing_mirror" => images[5] = images[7].clone(),
            "leftover" => images[0] = columns[..longest].to_vec(),
            _ => {}
        }
        let field =
            |n: &usize| if fault == "padding" { format!("  {n}") } else { format!("{n:3}") };
        images.iter().for_each(|image| println!("{}", image.iter().map(field).join("")));
        if fault != "no_empty_line" {
            println!();
        }
    }
}

fn cubes(fault: &str, input: &str) {
    let mut corner = 0;
    let case = |stacking: &cubes::Stacking| {
        let [mut left, mut right] = cubes::rotations(stacking);
        corner += left[0][0];
        match fault {
            "eleven_rows" => left.truncate(11),
            "leftover" => left[0][0] = corner,
            "swapped" => (left, right) = (right, left),
            "rare" if stacking.concat().iter().sum::<usize>() % 97 == 96 => left.clear(),
            _ => {}
        }
        [left, right]
            .map(|rows| rows.iter().map(|row| row.iter().join(" ") + "\n").join(""))
            .join("\n")
    };
    print!("{}", cubes::parse(input).iter().map(case).join("\n\n"));
}

fn transform(fault: &str, input: &str) {
    let [before, after] = transform::parse(input);
    assert!(fault != "short_array" || before.len() < 10, "no room for row 9");
    let tried = if fault == "missing_mirror" { 7 } else { 8 };
    let images = iter::zip(transform::images(&before), transform::ANSWERS).take(tried);
    let mut answers = images.filter(|(image, _)| *image == after).map(|(_, answer)| answer);
    let answer = if fault == "unchanged_first" { answers.next() } else { answers.min() };
    println!("{}", answer.unwrap_or(7));
}
