//! `just test` fails on a changed snapshot until the user has accepted it.

use crate::checkout::{Checkout, ONE, TOOLS};
use crate::command::said;

const UNANSWERED: [(&str, &str); 1] = [("a.in", "")];

#[test]
#[cfg(target_os = "linux")]
fn a_snapshot_waits_for_review_until_it_is_rejected_or_accepted() {
    let checkout = Checkout::new();
    let waiting = "to review in a terminal";
    checkout
        .problem("zz_demo", ONE, &UNANSWERED)
        .xtask(&["test", "zz_demo"])
        .is(1, &["+1$", waiting]);
    let insta = "target/tools/bin/cargo-insta";
    std::fs::copy("/bin/sh", checkout.write(insta, "").path(insta)).unwrap();
    let path = format!("{}:{}", checkout.path("target/tools/bin").display(), env!("PATH"));
    // The stand-in for cargo-insta runs the file `review`, and `script` gives it a terminal.
    for (review, code, part) in [(r#"rm "$2.new""#, 1, "Rejected"), (r#"mv "$2.new" "$2""#, 0, "")]
    {
        let mut script = checkout.write("review", review).command("script", "");
        script.env("PATH", &path).env("TOOLS", &*TOOLS);
        let report = said(script.args(["-qec", r#""$TOOLS" test zz_demo"#, "/dev/null"]));
        assert!(!report.is(code, &[part]).contains(waiting));
    }
}

#[test]
fn no_setting_of_insta_hides_a_change() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", ONE, &UNANSWERED);
    for (variable, value) in [
        ("INSTA_PENDING_DIR", checkout.path("pending")),
        ("INSTA_FORCE_UPDATE", "1".into()),
        ("INSTA_FORCE_UPDATE_SNAPSHOTS", "1".into()),
        ("INSTA_UPDATE", "always".into()),
    ] {
        let mut tools = checkout.command(&*TOOLS, "");
        tools.env("INSTA_WORKSPACE_ROOT", checkout.path("")).env(variable, value);
        said(tools.args(["test", "zz_demo"])).is(1, &["+1$", "to review"]);
    }
}

#[test]
fn a_run_starts_with_nothing_to_review() {
    let checkout = Checkout::new();
    checkout.problem("zz_demo", ONE, &UNANSWERED).write("snapshots/zz_other__a.snap.new", "");
    checkout.xtask(&["test", "zz_demo"]).is(1, &["zz_demo__cases__a.snap"]);
    assert!(!checkout.path("snapshots/zz_other__a.snap.new").exists());
}

#[test]
fn a_snapshot_holds_a_refusal_from_its_line_number_or_else_whole() {
    let main = r#"fn main() {
        eprint!("{}", std::io::read_to_string(std::io::stdin()).unwrap());
        std::process::exit(1);
    }"#;
    let checkout = Checkout::new();
    for (errors, message) in [
        ("the deadline has passed\n", "the deadline has passed"),
        ("a line of 2: too short\n", "a line of 2: too short"),
        ("debug line 1 line 12: no line 3: x\n", "line 12: no line 3: x"),
    ] {
        checkout.problem("zz_demo", main, &[("a.in", errors)]);
        checkout.xtask(&["test", "zz_demo"]).is(1, &[&format!("+-- stderr\n    +{message}$")]);
    }
}
