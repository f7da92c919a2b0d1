//! Untidy files give the clean file's output.

use super::builds::Builds;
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

pub fn assert_every_form_of_the_sample(builds: &mut Builds) {
    let sample = builds.sample();
    let clean = builds.answer(&sample);
    for (form, save) in FORMS {
        assert_eq!(builds.answer(save(&sample)), clean, "with {form}");
    }
}

/// An input may have no cases, and a closing 0 may share its line if no case follows.
pub fn assert_every_ending(builds: &mut Builds, case: &str) {
    for empty in ["", " \n", "0"] {
        assert_eq!(builds.answer(empty), "");
    }
    for end in [" 0", " 0\nnotes", "\n0 end", "\n0 0\n"] {
        assert_eq!(builds.answer(format!("{case}{end}")), builds.answer(format!("{case}\n0\n")));
    }
}
