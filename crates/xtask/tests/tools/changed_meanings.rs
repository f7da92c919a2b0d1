//! A library is refused if it would do something else in its problem's edition.

use crate::checkout::Checkout;
use crate::command::Said;

/// Bundles a problem of the edition `ours`, which calls `f` in a library of the edition `theirs`.
fn bundle(library: &str, theirs: u32, ours: u32) -> Said {
    let checkout = Checkout::new();
    let dependencies = "[dependencies]\nalgo.path = '../algo'";
    checkout.package("algo", "lib.rs", library, "");
    checkout.package("zz_demo", "main.rs", "fn main() { algo::f() }", dependencies);
    for (name, edition) in [("algo", theirs), ("zz_demo", ours)] {
        let file = format!("crates/{name}/Cargo.toml");
        let manifest = checkout.read(&file).unwrap().replace("2021", &edition.to_string());
        checkout.write(&file, manifest);
    }
    checkout.xtask(&["bundle"])
}

/// Each body compiles in both editions, and prints something else in the later one.
#[track_caller]
fn assert_each_is_refused(theirs: u32, ours: u32, bodies: &[&str]) {
    let shows_its_drop = r#"struct Loud(u8);
        impl Loud { fn get(&self) -> Option<u8> { None } }
        impl Drop for Loud { fn drop(&mut self) { print!("{}", self.0) } }"#;
    for body in bodies {
        println!("{body}");
        let library = format!("{shows_its_drop}\npub fn f() {{ {body} }}");
        bundle(&library, theirs, ours).is(2, &[&format!("must also be right in {ours}")]);
    }
}

#[test]
fn each_change_of_2021_is_refused() {
    let array_by_value = r#"for it in [1].into_iter() { print!("{}", size_of_val(&it)) }"#;
    let capture_of_one_field =
        r#"let pair = (String::new(), Loud(1)); (|| drop(pair.0))(); print!("2")"#;
    let method_in_the_prelude = r#"
        trait Own { fn try_into(&self) -> Result<u8, ()> { Ok(0) } }
        impl Own for i32 {}
        let byte: u8 = 1_i32.try_into().unwrap();
        print!("{}", byte)"#;
    assert_each_is_refused(
        2018,
        2021,
        &[array_by_value, capture_of_one_field, method_in_the_prelude],
    );
}

#[test]
fn each_change_of_2024_is_refused() {
    let box_by_value = r#"
        let list: Box<[u8]> = Box::new([1]);
        for it in list.into_iter() { print!("{}", size_of_val(&it)) }"#;
    let drop_before_else = r#"if let Some(_) = Loud(1).get() {} else { print!("2") };"#;
    let method_in_the_prelude = r#"
        trait Own { fn into_future(&self) { print!("own") } }
        impl<T> Own for T {}
        let _ = std::future::ready(1).into_future();"#;
    let drop_before_locals = "let _local = Loud(1); drop(Loud(2).get())";
    let bodies = [box_by_value, drop_before_else, method_in_the_prelude, drop_before_locals];
    assert_each_is_refused(2021, 2024, &bodies);
}

#[test]
fn only_the_editions_between_a_library_and_its_problem_count() {
    let changed_in_2021 = "pub fn f() { for _ in [1].into_iter() {} }";
    let changed_in_2024 = "pub fn f() { largest(vec![1, 3], 0); }
        fn largest<T: Clone + Ord>(mut items: Vec<T>, mut best: T) -> T {
            while let Some(item) = items.pop() {
                let old = best.clone();
                best = old.max(item);
            }
            best
        }";
    for (library, theirs, ours, code) in [
        (changed_in_2021, 2015, 2018, 0),
        (changed_in_2021, 2021, 2018, 2),
        (changed_in_2021, 2018, 2024, 2),
        (changed_in_2024, 2018, 2021, 0),
        (changed_in_2024, 2021, 2018, 0),
        (changed_in_2024, 2021, 2024, 2),
    ] {
        bundle(library, theirs, ours).is(code, &[if code == 0 { "wrote" } else { "must also be" }]);
    }
}
