use crate::{Error, Number, Reader, run};
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use std::cell::RefCell;
use std::fmt::Debug;
use std::io::{self, ErrorKind, Read, Write};

const LIMIT: usize = 16 << 20;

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
        (0..size).try_for_each(|_| input.small_number("a column").map(drop))?;
        sizes.push(size);
    }
    Ok(sizes)
}

/// Reads each word alone, and before enough text for the shortcuts to be taken.
fn assert_agrees_with_parse<T: Number + Debug>(words: &[String]) {
    for (word, rest) in iproduct!(words, ["", &" 1".repeat(20)]) {
        let text = format!("x {}{}", word, rest);
        let list = read_from(text.as_bytes(), |input| {
            input.word("x")?;
            input.integers::<T>(1, "it")
        });
        // Their text tells -0.0 from 0.0.
        let shown = |list: Vec<T>| format!("{:?}", list);
        let parsed = word.parse().ok().map(|number| shown(vec![number]));
        let finite = parsed.filter(|it| !it.contains("inf") && !it.contains("NaN"));
        assert_eq!(list.ok().map(shown), finite, "{}", word);
    }
}

#[test]
fn numbers_of_every_type_agree_with_parse() {
    let bounds =
        (1..=128).map(|bits| u128::MAX >> (128 - bits)).chain((0..39).map(|n| 10u128.pow(n)));
    let near = iproduct!(bounds, 0..3).map(|(bound, step)| (bound - 1).saturating_add(step));
    let odd = "340282366920938463463374607431768211456 2x x 1: / 12/ - . 1. .5 0.0 1.5 1.5.1 1.-5 \
               1,5 1e3 1e39 1e999 1e-999 inf nan 1-1 12345678x 1\u{e9} 9007199254740993.0";
    let words = near.chain(0..=260).map(|it| it.to_string()).chain(odd.split(' ').map_into());
    let words =
        iproduct!(words, ["", "-", "+", "00"]).map(|(word, sign)| format!("{}{}", sign, word));
    let words = words.collect_vec();
    macro_rules! check {
        ($($number:ty)*) => { $(assert_agrees_with_parse::<$number>(&words);)* };
    }
    check!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);
}

#[test]
fn small_numbers_agree_with_parse_before_anything() {
    let words = (0..=300).map(|it| it.to_string());
    let words =
        words.chain("00 07 007 +7 -0 x 7x x7 7/ 7: 77x 7\0 77\0 7\u{e9}".split(' ').map_into());
    for (word, after) in iproduct!(words, ["", " ", " 1 1", "\r\n1", "\u{a0}1 "]) {
        let text = format!("1 {}{}", word, after);
        let three = |next: fn(&mut Reader) -> Result<u8, Error>| {
            read_from(text.as_bytes(), |input| Ok((next(input)?, next(input)?, next(input).ok())))
        };
        let small = three(|input| input.small_number("it"));
        assert_eq!(small, three(|input| input.parse("it")), "{:?}", text);
        assert_eq!(small.ok().map(|(_, second, _)| second), word.parse().ok(), "{:?}", text);
    }
}

#[test]
fn parse_reads_any_type_and_gives_its_cause() {
    let values = read("\u{feff}-7\r\n\u{44f}\u{a0}a:b true inf", |input| {
        let (term, letter, name) = (input.parse("it")?, input.parse("it")?, input.parse("it")?);
        Ok((term, letter, name, input.parse("it")?, input.parse("it")?))
    });
    assert_eq!(values, Ok((-7_i128, '\u{44f}', "a:b".to_string(), true, f64::INFINITY)));
    let cause = "ab".parse::<char>().unwrap_err();
    assert_eq!(
        read("\n\nab", |input| input.parse::<char>("a letter")),
        Err(format!("line 3: expected a letter, found \"ab\": {}", cause))
    );
}

#[test]
fn number_tells_a_word_from_a_number_that_does_not_fit() {
    for (word, cause) in [("2x", "not a number"), ("256", "cannot hold"), ("-3", "cannot hold")] {
        let message = read(word, |input| input.number::<u8>("a column")).unwrap_err();
        assert!(message.contains(word) && message.contains(cause), "{}", message);
    }
}

/// This would hardly end if each look scanned or moved the blank lines again.
#[test]
fn a_long_run_of_blank_lines_is_read_line_by_line() {
    let blank = "\n".repeat(2_000_000);
    let lines = read_from(format!("{0}a\n{0}b{0}", blank).as_bytes(), |input| {
        let mut lines = 0;
        while !input.at_end()? {
            input.line("a line")?;
            lines += 1;
        }
        while input.line("a line").is_ok() {
            assert!(input.at_end()?);
        }
        Ok(lines)
    });
    assert_eq!(lines, Ok(4_000_002));
}

#[test]
fn decimals_are_rounded_as_parse_rounds_them() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut digits = |most| (0..rng.usize(1..=most)).map(|_| rng.digit(10)).join("");
    let words = [3, 5, 9, 12].repeat(500).into_iter().enumerate();
    let words =
        words.map(|(at, most)| format!("{}{}.{}", &"-"[at / 4 % 2..], digits(most), digits(most)));
    let words = words.collect_vec();
    assert_agrees_with_parse::<f32>(&words);
    assert_agrees_with_parse::<f64>(&words);
}

#[test]
fn a_wrong_count_is_refused_and_takes_no_memory() {
    let list = read("1 2\n3\n", |input| input.integers::<u128>(usize::MAX, "a term"));
    assert_eq!(list.unwrap_err(), "line 2: expected a term, found the end of the input");
}

#[test]
fn lines_and_words_agree_with_the_standard_library() {
    let mut rng = fastrand::Rng::with_seed(1);
    let pieces = ["a", "bcdefghijklm", "\u{44f}", "!", " ", "\t", "\n", "\n"];
    for end in ["\n", "\r\n", "\r"].repeat(100) {
        let clean = (0..rng.usize(..30)).map(|_| pieces[rng.usize(..pieces.len())]).join("");
        let saved = format!("\u{feff}{}\x1a", clean.replace('\n', end));
        let lines = read(&saved, |input| {
            input.at_end()?;
            Ok(std::iter::from_fn(|| input.line("it").ok().map(String::from)).collect_vec())
        });
        assert_eq!(lines.unwrap(), clean.lines().collect_vec(), "{:?}", saved);
        let words = read(&saved, |input| {
            Ok(std::iter::from_fn(|| input.word("it").ok().map(String::from)).collect_vec())
        });
        assert_eq!(words.unwrap(), clean.split_whitespace().collect_vec(), "{:?}", saved);
    }
}

#[test]
fn the_line_after_a_number_is_its_rest_or_else_the_next_one() {
    let line = |input: &mut Reader| {
        input.number::<u8>("a count")?;
        input.line("a name").map(String::from)
    };
    for (text, outcome) in [
        (&b"1 \t\r\n a b \n"[..], Ok(" a b ")),
        (b"1\n\nb", Ok("")),
        (b"1  a\xc2\xa0b\nc", Ok("a b")),
        (b"\n1\n", Err("line 2: expected a name, found the end of the input")),
        (b"1\r\ncaf\xe9 \n", Err("line 2: not UTF-8 text")),
    ] {
        assert_eq!(read(text, line), outcome.map(String::from).map_err(String::from));
    }
    assert_eq!(read_from(left_open("1\ntyped\r"), line).unwrap(), "typed");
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
fn memory_does_not_grow_with_the_input() {
    let most_memory = |count| {
        let text = format!("{:0100}\n", 7).repeat(count);
        let read_all = |input: &mut Reader| (0..count).try_for_each(|_| input.word("it").map(drop));
        allocation_counter::measure(|| read_from(text.as_bytes(), read_all).unwrap()).bytes_max
    };
    let (short, long) = (most_memory(20_000), most_memory(200_000));
    assert!(long < 2 * short, "{} bytes, and {} for ten times the input", short, long);
}

#[test]
fn words_may_start_as_separators_do() {
    let words = ["\u{b0}", "a\u{fefe}", "\u{ff21}\u{fffd}"];
    let all = read(words.join("\u{a0}"), |input| {
        (0..3).map(|_| input.at_end().and_then(|_| input.word("it").map(String::from))).collect()
    });
    assert_eq!(all, Ok(words.map(String::from).to_vec()));
}

#[test]
fn a_refusal_names_the_line_the_value_and_the_cause() {
    for (text, message) in [
        (&b"1\n2x"[..], r#"line 2: expected a column, found "2x": invalid digit"#),
        (b"1 256 ", r#"line 1: expected a column, found "256": number too large"#),
        (b"1 \x7f[2J", r#"line 1: expected a column, found "\u{7f}[2J": "#),
        (b"\n2 0\n\n", "line 2: expected a column, found the end of the input"),
        (b"\n101 ", "line 2: the size must be at most 100, found 101"),
        (b"1\r\xc2", "line 2: not UTF-8 text"),
        (b"1 7\xff 7\n", "line 1: not UTF-8 text"),
        (b"1\0 \0", "line 1: not UTF-8 text"),
    ] {
        let refusal = read(text, cases).unwrap_err();
        assert!(refusal.starts_with(message), "{}", refusal);
    }
    let nothing = read("\n", |input| input.word("a row").map(drop)).unwrap_err();
    assert_eq!(nothing, "line 1: expected a row, found the end of the input");
}

#[test]
fn a_long_value_is_cut_short_and_marked_as_cut() {
    for (letter, length) in iproduct!(["x", "\u{10ffff}"], 1..200) {
        let word = letter.repeat(length);
        let message = read_from(word.as_bytes(), cases).unwrap_err();
        let is_whole = message.contains(&format!("{:?}", word));
        assert!(message.len() < 200 && is_whole != message.contains("...: "), "{}", message);
    }
}

#[test]
fn an_error_before_any_word_names_no_line() {
    let outcome = read(" \n", |input| input.at_end().and(Err::<(), _>("no file".into())));
    assert_eq!(outcome.unwrap_err(), "no file");
}

#[test]
fn a_word_or_a_line_may_have_16_mib_and_no_read_starts_inside_a_longer_one() {
    let text = |length| io::repeat(b'7').take(length as u64).chain(&b"\n5"[..]);
    assert_eq!(read_from(text(LIMIT), |input| input.word("it").map(str::len)), Ok(LIMIT));
    assert_eq!(read_from(text(LIMIT), |input| input.line("it").map(str::len)), Ok(LIMIT));
    let outcome = read_from(text(LIMIT + 1), |input| {
        assert!(input.line("a line").is_err() && input.word("a word").is_err());
        input.number::<u8>("a term")
    });
    assert!(outcome.unwrap_err().ends_with("...: it is longer than 16 MiB"));
}

#[test]
fn a_word_or_a_line_without_end_is_refused() {
    let endless = |byte| b"1\n".chain(io::repeat(byte));
    let line = |input: &mut Reader| input.line("it").map(drop).and(input.line("it").map(drop));
    for (message, cause) in [
        (read_from(endless(b'0'), cases).unwrap_err(), "16 MiB"),
        (read_from(endless(0xc2), cases).unwrap_err(), "not UTF-8 text"),
        (read_from(endless(b' '), line).unwrap_err(), "16 MiB"),
    ] {
        assert!(message.starts_with("line 2: ") && message.ends_with(cause), "{}", message);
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
    let endless = [b"1 7 0\n", &[b'x'; 200_000][..]].concat();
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
    assert_eq!(waiting.unwrap_err(), "a read or write failed: it waits");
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
    let screen = RefCell::default();
    let mut seen = Vec::new();
    let mut lines = ["1\n", "23\n"].iter();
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
