//! `just test` runs the unit tests of today's text, whatever the times of the files.

use crate::checkout::{Checkout, ONE};
use crate::command::said;

const CASE: [(&str, &str); 2] = [("a.in", ""), ("a.out", "1\n")];

fn with_test(condition: &str) -> String {
    format!("{ONE} #[test] fn it_holds() {{ assert!({condition}) }}")
}

#[test]
fn those_of_a_file_that_is_moved_into_place_are_run() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", ONE, &CASE).write("crates/zz_demo/tests/more.rs", "");
    checkout.xtask(&["test"]).is(0, &[]);
    for file in ["zz_demo/src/main.rs", "zz_demo/tests/more.rs", "library/src/lib.rs"] {
        let file = format!("crates/{file}");
        checkout.write_old(&file, &with_test("false")).xtask(&["test"]).is(1, &["it_holds"]);
        checkout.write_old(&file, &with_test("true")).xtask(&["test"]).is(0, &[]);
    }
}

#[test]
fn so_is_a_library_that_only_the_tests_use_and_what_it_uses() {
    let checkout = Checkout::new();
    let for_tests = "[dev-dependencies]\nmiddle.path = '../middle'";
    checkout.problem("zz_demo", ONE, &CASE);
    checkout.package("zz_demo", "main.rs", &with_test("middle::HOLDS"), for_tests);
    let middle = "pub use library::HOLDS;";
    checkout.package("middle", "lib.rs", middle, "[dependencies]\nlibrary.path = '../library'");
    for (library, holds, code) in [("library", true, 0), ("library", false, 1), ("middle", true, 0)]
    {
        let text = format!("pub const HOLDS: bool = {holds};");
        checkout.write_old(&format!("crates/{library}/src/lib.rs"), &text);
        checkout.xtask(&["test", "zz_demo"]).is(code, &["1 passed"]);
    }
}

#[test]
fn a_library_counts_only_if_the_tests_switch_it_on() {
    let (checkout, outside) = (Checkout::new(), Checkout::new());
    let optional = "[dependencies]\ninner = { path = '../inner (1)', optional = true }
        [features]\ndefault = ['dep:inner']\non = ['dep:inner']";
    outside.package("middle", "lib.rs", "", optional);
    outside.write("crates/inner (1)/Cargo.toml", "package.name = 'inner'\nlib.proc-macro = true");
    let middle = outside.path("crates/middle");
    for (features, code) in [("[]", 0), ("['on']", 1)] {
        let middle = format!("path = {middle:?}\ndefault-features = false\nfeatures = {features}");
        checkout.package("library", "lib.rs", "", &format!("[dev-dependencies.middle]\n{middle}"));
        outside.write_old("crates/inner (1)/src/lib.rs", "");
        checkout.xtask(&["test"]).is(0, &[]);
        outside.write_old("crates/inner (1)/src/lib.rs", "?");
        checkout.xtask(&["test"]).is(code, &[]);
    }
}

#[test]
fn they_share_no_build_with_cargo_test_even_if_cargo_has_a_build_folder() {
    for config in ["", "build.build-dir = 'elsewhere'"] {
        let checkout = Checkout::new();
        checkout.write(".cargo/config.toml", config);
        checkout
            .problem("zz_demo", &with_test("false"), &CASE)
            .xtask(&["test"])
            .is(1, &["it_holds"]);
        checkout.write("crates/zz_demo/src/main.rs", with_test("true"));
        said(checkout.command(env!("CARGO"), "").args(["test", "--package", "zz_demo"])).is(0, &[]);
        checkout.write_old("crates/zz_demo/src/main.rs", &with_test("false"));
        checkout.xtask(&["test"]).is(1, &["it_holds"]);
    }
}

#[test]
fn they_keep_the_profile_of_cargo_test() {
    let checkout = Checkout::new();
    let manifest = checkout.read("Cargo.toml").unwrap();
    checkout.write("Cargo.toml", manifest + "[profile.test]\ndebug-assertions = false");
    checkout.problem("zz_demo", &with_test("!cfg!(debug_assertions)"), &CASE);
    checkout.xtask(&["test", "zz_demo"]).is(0, &[]);
}
