//! `wrong PROBLEM/FAULT,… [PATH]`: solutions with faults and habits, for `stress` to judge.

use itertools::Itertools;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs, io, process, thread};
use testkit::transform::Change;
use testkit::{cubes, transform, turret};

type Has<'a> = &'a dyn Fn(&str) -> bool;

fn main() -> io::Result<()> {
    let first = env::args().nth(1).expect("a problem and its faults");
    let (problem, faults) = first.split_once('/').expect("a slash");
    let has = |fault: &str| faults.split(',').contains(&fault);
    let solve: fn(Has, &str) -> String = match (problem, faults) {
        ("turret", _) => turret,
        ("cubes", _) => cubes,
        ("transform", _) => transform,
        (_, "hang") => loop {
            thread::park();
        },
        (_, "flood") => loop {
            print!("{:1000}", "flood");
        },
        (_, "deaf") => return Ok(()),
        (_, "chatty_crash") => {
            eprintln!("{}Ошибка: \"索引\" \x1b[2J", "debug\n".repeat(50_000));
            process::exit(1);
        }
        _ => panic!("no such fault"),
    };
    if has("slow_start") && fs::File::create_new("has started").is_ok() {
        thread::sleep(Duration::MAX);
    }
    // An interpreter needs its own folder, and a script or a class in the right place.
    let itself = env::current_exe()?;
    let path = PathBuf::from(env::args().nth(2).unwrap_or_default());
    assert!(!has("in_bin") || itself.with_file_name("").ends_with("bin"));
    assert!(!has("class") || path.join("Main.class").exists());
    for (habit, file) in [("beside_itself", itself), ("beside_script", path)] {
        if has(habit) {
            env::set_current_dir(file.canonicalize()?.with_file_name(""))?;
        }
    }
    if has("files") {
        println!("debug");
        return fs::write("transform.out", solve(&has, &fs::read_to_string("transform.in")?));
    }
    let mut answer = solve(&has, &io::read_to_string(io::stdin())?);
    for (habit, old, new) in
        [("trailing_space", "\n", " \n"), ("crlf", "\n", "\r\n"), ("run_together", " ", "")]
    {
        if has(habit) {
            answer = answer.replace(old, new);
        }
    }
    if has("first_run_only") && fs::File::create_new("has run").is_ok() {
        answer.clear();
    }
    let answer = if has("no_last_line_end") { answer.trim_end() } else { &answer };
    print!("{answer}{}", if has("extra_line_end") { "\n" } else { "" });
    Ok(())
}

fn turret(has: Has, input: &str) -> String {
    let mut columns = vec![0; if has("short_array") { 19 } else { 20 }];
    let mut longest = 0;
    let case = |board: &turret::Board| {
        columns[..board.len()].copy_from_slice(board);
        longest = board.len().max(longest);
        let mut images = turret::images(board);
        if has("missing_mirror") {
            images[5] = images[7].clone();
        } else if has("leftover") {
            images[0] = columns[..longest].to_vec();
        }
        let field = |n: &usize| if has("padding") { format!("  {n}") } else { format!("{n:3}") };
        let lines = images.iter().map(|image| image.iter().map(field).join("") + "\n").join("");
        lines + if has("no_empty_line") { "" } else { "\n" }
    };
    turret::parse(input).iter().map(case).collect()
}

fn cubes(has: Has, input: &str) -> String {
    let mut corner = 0;
    let case = |stacking: &cubes::Stacking| {
        let [mut left, mut right] = cubes::rotations(stacking);
        let volume: usize = stacking.concat().iter().sum();
        assert!(!has("one_cube_crashes") || volume > 1);
        corner += left[0][0];
        if has("eleven_rows") {
            left.truncate(11);
        } else if has("leftover") {
            left[0][0] = corner;
        } else if has("swapped") {
            (left, right) = (right, left);
        } else if has("rare") && volume % 97 == 96 {
            left.clear();
        }
        [left, right]
            .map(|rows| rows.iter().map(|row| row.iter().join(" ") + "\n").join(""))
            .join("\n")
    };
    cubes::parse(input).iter().map(case).join("\n\n")
}

fn transform(has: Has, input: &str) -> String {
    let pair = transform::parse(input);
    assert!(!has("short_array") || pair[0].len() < 10, "no room for row 9");
    let is_tried = |change: &Change| !has("missing_mirror") || *change != Change::Diagonal;
    let mut answers = transform::fitting(&pair).filter(is_tried).map(Change::answer);
    let answer = if has("unchanged_first") { answers.next() } else { answers.min() };
    format!("{}\n", answer.unwrap_or(7))
}
