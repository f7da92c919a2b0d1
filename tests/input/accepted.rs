//! Untidy files give the clean file's output.

use super::runs::{answer, sample};
use crate::programs::OURS;
use itertools::iproduct;
use pretty_assertions::assert_eq;

type Form = (&'static str, fn(&str) -> Vec<u8>);

const FORMS: [Form; 16] = [
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("no final line feed", |text| text.trim_end().into()),
    ("leading and trailing spaces", |text| format!(" {}", text.replace('\n', " \n ")).into()),
    ("doubled spaces", |text| text.replace(' ', "  ").into()),
    ("tabs", |text| text.replace(' ', "\t").replace('\n', "\t\n").into()),
    ("empty lines", |text| format!("\n\n{}", text.replace('\n', "\n\n")).into()),
    ("no-break spaces", |text| text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n").into()),
    ("byte-order mark", |text| format!("\u{feff}{text}").into()),
    ("Ctrl-Z", |text| format!("{}\x1a", text.trim_end()).into()),
    ("a word a line", |text| text.replace(' ', "\n").into()),
    ("all on one line", |text| text.replace('\n', " ").into()),
    ("no closing 0", |text| text.strip_suffix("0\n").unwrap_or(text).into()),
    ("an older case below", |text| text.repeat(2).into()),
    ("notes below, in any bytes", |text| [text.as_bytes(), b"caf\xe9 \0 -1"].concat()),
    ("leading zeros", |text| format!("000{text}").into()),
];

#[test]
fn every_form_of_every_sample() {
    for name in OURS {
        let clean = answer(name, sample(name));
        for (form, save) in FORMS {
            assert_eq!(answer(name, save(&sample(name))), clean, "{name} with {form}");
        }
    }
}

#[test]
fn an_empty_input_has_no_cases() {
    for (name, input) in iproduct!(["turret", "cubes"], ["", " \n", "0"]) {
        assert_eq!(answer(name, input), "");
    }
}

#[test]
fn a_closing_0_may_share_its_line_if_no_case_follows() {
    for (name, case) in [("turret", "4 1 3 0 2"), ("cubes", "1\n2 1 0")] {
        for end in [" 0", " 0\nnotes", "\n0 end", "\n0 0\n"] {
            assert_eq!(answer(name, format!("{case}{end}")), answer(name, format!("{case}\n0\n")));
        }
    }
}
