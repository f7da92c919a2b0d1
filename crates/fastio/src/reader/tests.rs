use crate::{Error, Reader, run};
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use std::cell::RefCell;
use std::fmt::Debug;
use std::io::{self, ErrorKind, Read, Write};
use std::str::FromStr;

const SEPARATORS: [&str; 10] =
    [" ", "\t", "\n", "\r\n", "\r", "\x0b", "\x0c", "\u{a0}", "\u{feff}", "\x1a"];

struct Source<F>(F);

impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for Source<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0(buffer)
    }
}

/// Gives `bytes` in reads of `size`, with an interrupted read before each.
fn in_chunks(mut bytes: &[u8], size: u64) -> impl Read + '_ {
    let mut interrupted = false;
    Source(move |buffer: &mut [u8]| {
        interrupted ^= true;
        if interrupted {
            return Err(ErrorKind::Interrupted.into());
        }
        Read::take(&mut bytes, size).read(buffer)
    })
}

/// Gives `text`, and then fails where a terminal would wait.
fn left_open(text: &str) -> impl Read + '_ {
    text.as_bytes().chain(Source(|_: &mut [u8]| Err(io::Error::new(ErrorKind::Other, "it waits"))))
}

fn read_from<T>(
    source: impl Read,
    read: impl FnOnce(&mut Reader) -> Result<T, Error>,
) -> Result<T, String> {
    let mut value = None;
    let outcome = run(source, io::sink(), |input, _| read(input).map(|read| value = Some(read)));
    outcome.map(|()| value.unwrap()).map_err(|error| error.to_string())
}

/// What `read` makes of `text`, which must be the same however the bytes arrive.
#[track_caller]
fn read<T: Debug + PartialEq>(
    text: impl AsRef<[u8]>,
    read: impl Fn(&mut Reader) -> Result<T, Error>,
) -> Result<T, String> {
    let whole = read_from(text.as_ref(), &read);
    for size in 1..=9 {
        assert_eq!(read_from(in_chunks(text.as_ref(), size), &read), whole, "by {}", size);
    }
    whole
}

/// Reads cases of a size and that many numbers, and returns the sizes.
fn cases(input: &mut Reader) -> Result<Vec<usize>, Error> {
    let mut sizes = Vec::new();
    while let Some(size) = input.case_size(100)? {
        (0..size).try_for_each(|_| input.number::<u8>("a column").map(drop))?;
        sizes.push(size);
    }
    Ok(sizes)
}

fn assert_agrees_with_parse<T: FromStr + TryFrom<u64> + Debug + PartialEq>() {
    let bounds = [7, 8, 15, 16, 31, 32, 63, 64, 127, 128].map(|bits| u128::MAX >> (128 - bits));
    let near = iproduct!(bounds, 0..5).map(|(bound, step)| (bound - 2).saturating_add(step));
    let digits = near.chain(0..=101).map(|number| number.to_string());
    let odd = ["340282366920938463463374607431768211456", "99999999999999999999", "2x", "x", "1.5"];
    let words =
        digits.chain(odd.map(String::from)).chain(["1:", "/", "12/", "-"].map(String::from));
    for (word, prefix) in iproduct!(words, ["", "-", "+", "00"]) {
        let word = format!("{}{}", prefix, word);
        let second =
            |input: &mut Reader| input.word("x", 1).map(drop).and_then(|_| input.number::<T>("it"));
        assert_eq!(read(format!("x {}\n", word), second).ok(), word.parse().ok(), "{}", word);
    }
}

#[test]
fn signed_numbers_agree_with_parse() {
    assert_agrees_with_parse::<i8>();
    assert_agrees_with_parse::<i16>();
    assert_agrees_with_parse::<i32>();
    assert_agrees_with_parse::<i64>();
    assert_agrees_with_parse::<i128>();
    assert_agrees_with_parse::<isize>();
}

#[test]
fn unsigned_numbers_agree_with_parse() {
    assert_agrees_with_parse::<u8>();
    assert_agrees_with_parse::<u16>();
    assert_agrees_with_parse::<u32>();
    assert_agrees_with_parse::<u64>();
    assert_agrees_with_parse::<u128>();
    assert_agrees_with_parse::<usize>();
}

#[test]
fn any_separators_give_the_same_numbers_and_the_right_line() {
    let mut rng = fastrand::Rng::with_seed(1);
    for kinds in [3, 4, SEPARATORS.len()].repeat(200) {
        let numbers = (0..rng.usize(1..20)).map(|_| rng.u64(..) >> rng.u32(..64)).collect_vec();
        let mut gap = || (0..rng.usize(1..4)).map(|_| SEPARATORS[rng.usize(..kinds)]).join("");
        let text = numbers.iter().map(|number| gap() + &number.to_string()).join("");
        let line = 1 + text.replace("\r\n", "\n").matches(['\r', '\n']).count();
        let outcome = read(text + &gap(), |input| -> Result<(), Error> {
            for &number in &numbers {
                assert_eq!(input.number::<u64>("a number")?, number);
            }
            assert!(input.at_end()?);
            Err("the last".into())
        });
        assert_eq!(outcome.unwrap_err(), format!("line {}: the last", line));
    }
}

#[test]
fn a_large_input_is_read_whole() {
    let text = (0..200_000).join("\u{a0}\r\n");
    let numbers = read_from(text.as_bytes(), |input| {
        (0..200_000).map(|_| input.number("a number")).collect::<Result<Vec<u32>, _>>()
    });
    assert!(numbers.unwrap().into_iter().eq(0..200_000));
}

#[test]
fn words_may_start_as_separators_do() {
    let words = ["\u{b0}", "a\u{fefe}", "\u{ff21}\u{a1}"];
    let all = read(words.join("\u{a0}"), |input| {
        (0..3).map(|_| input.at_end().and_then(|_| input.word("it", 9).map(String::from))).collect()
    });
    assert_eq!(all, Ok(words.map(String::from).to_vec()));
}

#[test]
fn a_refusal_names_the_line_the_value_and_the_cause() {
    for (text, message) in [
        (&b"1\n2x"[..], r#"line 2: expected a column, found "2x""#),
        (b"1\n-", r#"line 2: expected a column, found "-""#),
        (b"1 256 ", r#"line 1: expected a column, found "256", which is out of range"#),
        (b"1 -3", r#"line 1: expected a column, found "-3", which is out of range"#),
        (b"1 \x1b[2J", r#"line 1: expected a column, found "\u{1b}[2J""#),
        (b"\n2 0\n\n", "line 2: expected a column, found the end of the input"),
        (b"\n101 ", "line 2: the size must be at most 100, found 101"),
        (b"1\r\xc2", "line 2: not UTF-8 text"),
        (b"1\0 \0", "line 1: not UTF-8 text"),
    ] {
        assert_eq!(read(text, cases).unwrap_err(), message);
    }
    let nothing = read("\n", |input| input.word("a row", 9).map(drop)).unwrap_err();
    assert_eq!(nothing, "line 1: expected a row, found the end of the input");
}

#[test]
fn a_long_value_is_cut_short_and_marked_as_cut() {
    for (letter, length) in iproduct!(["x", "\u{10ffff}"], 1..200) {
        let word = letter.repeat(length);
        let message = read_from(word.as_bytes(), cases).unwrap_err();
        let is_whole = message.contains(&format!("{:?}", word));
        assert!(message.len() < 200 && is_whole != message.ends_with("..."), "{}", message);
    }
}

#[test]
fn an_error_before_any_word_names_no_line() {
    let outcome = read(" \n", |input| input.at_end().and(Err::<(), _>("no file".into())));
    assert_eq!(outcome.unwrap_err(), "no file");
}

#[test]
fn a_word_may_be_as_long_as_the_caller_allows() {
    let word = "x".repeat(200_000);
    let up_to = |longest| {
        read_from(word.as_bytes(), |input| input.word("a word", longest).map(String::from))
    };
    assert!(up_to(200_000) == Ok(word.clone()) && up_to(usize::MAX) == Ok(word.clone()));
    assert!(up_to(199_999).unwrap_err().ends_with("..., which is too long"));
}

#[test]
fn a_word_without_end_is_refused() {
    for byte in [b'0', b'9', b'x', 0xc2] {
        let message = read_from(b"1\n".chain(io::repeat(byte)), cases).unwrap_err();
        assert!(message.starts_with("line 2: ") && message.ends_with("too long"), "{}", message);
    }
}

#[test]
fn a_stray_0_is_refused_where_it_would_drop_cases() {
    for (text, line) in [
        ("0 2 4 1 3", 1),
        ("1 7 0\n1 7\n", 1),
        ("1 7\r\n1 7 0 \r\n\r\n10", 2),
        ("1 7\n0\u{a0}+1", 2),
        ("1\n7 0 007", 2),
        ("0 99999999999999999999999999999999999999999", 1),
    ] {
        let message = format!("line {}: this 0 ends the input, but more numbers follow", line);
        assert_eq!(read(text, cases), Err(message), "{:?}", text);
    }
}

#[test]
fn any_other_0_ends_the_input() {
    let endless = [b"1 7 0\n", &[b'x'; 5000][..]].concat();
    for text in [
        &b"1 7"[..],
        b"1 7 0",
        b"1 7 0\n0\n1 7",
        b"1 7 0 -1",
        b"1 7 0\n2nd try",
        b"1 7 0\ncaf\xe9\0",
        b"1 7\n0 end 1 7",
        b"1 7\n0 0",
        b"1 7\n0\n1 7",
        b"1 7\r 0 \r1 7",
        &endless,
    ] {
        assert_eq!(read(text, cases), Ok(vec![1]), "{:?}", String::from_utf8_lossy(text));
    }
    assert_eq!(read(format!("100{}", " 7".repeat(100)), cases), Ok(vec![100]));
}

#[test]
fn a_0_on_its_own_line_does_not_wait_for_more() {
    for end in ["\n", "\r", "\r\n", " \n", "\u{a0}\n"] {
        assert_eq!(read_from(left_open(&format!("1 7\n0{}", end)), cases), Ok(vec![1]));
    }
    let waiting = read_from(left_open("1 7 0\n"), cases);
    assert_eq!(waiting.unwrap_err(), "cannot read the input: it waits");
}

#[test]
fn the_end_of_the_input_is_asked_for_once() {
    let mut reads = 0;
    let typed = Source(|_: &mut [u8]| {
        reads += 1;
        Ok(0)
    });
    assert_eq!(read_from(b"1 7".chain(typed), cases), Ok(vec![1]));
    assert_eq!(reads, 1);
}

#[test]
fn every_answer_is_written_before_the_next_read() {
    struct Screen<'a>(&'a RefCell<Vec<u8>>);
    impl Write for Screen<'_> {
        fn write(&mut self, text: &[u8]) -> io::Result<usize> {
            self.0.borrow_mut().write(text)
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let (screen, mut seen, mut lines) = (RefCell::default(), Vec::new(), ["1\n", "23\n"].iter());
    let keyboard = Source(|buffer: &mut [u8]| {
        seen.push(String::from_utf8(screen.take()).unwrap());
        lines.next().unwrap_or(&"").as_bytes().read(buffer)
    });
    let outcome = run(keyboard, io::LineWriter::new(Screen(&screen)), |input, output| {
        while let Some(size) = input.case_size(100)? {
            write!(output, "{}?", size)?;
        }
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(seen, ["", "1?", "23?"]);
}
