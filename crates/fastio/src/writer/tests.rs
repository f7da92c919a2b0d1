use crate::{Reader, Writer, run};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::cell::{Cell, RefCell};
use std::fmt;
use std::io::{self, ErrorKind, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

fn written(write: impl FnOnce(&mut Writer) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    run(io::empty(), &mut text, |_, output| Ok(write(output)?)).unwrap();
    String::from_utf8(text).unwrap()
}

#[track_caller]
fn assert_agrees_with_format(rows: &[Vec<u8>]) {
    let slices = || rows.iter().map(Vec::as_slice);
    let spaced = slices().map(|row| row.iter().join(" ") + "\n").join("");
    let aligned =
        slices().map(|row| row.iter().map(|n| format!("{:3}", n)).join("") + "\n").join("");
    for (text, expected) in [
        (written(|output| output.spaced_lines(slices())), spaced),
        (written(|output| output.aligned_lines(slices())), aligned),
    ] {
        // A long text is shown only where it starts to differ.
        let same = text.bytes().zip(expected.bytes()).take_while(|(a, b)| a == b).count();
        let [text, expected] =
            [text, expected].map(|it| format!("{:.20}", &it[same.saturating_sub(10)..]));
        assert_eq!(text, expected);
    }
}

#[test]
fn fast_lines_agree_with_format_on_any_slices() {
    assert_agrees_with_format(&[]);
    assert_agrees_with_format(&vec![vec![]; 10_000]);
    assert_agrees_with_format(&[(0..=255).cycle().take(300_001).collect()]);
    let pairs = (0..=255).cartesian_product(0..=255).map(|(first, second)| vec![first, second]);
    assert_agrees_with_format(&pairs.collect_vec());
    let mut rng = fastrand::Rng::with_seed(1);
    for most in [9, 99, 255].repeat(100) {
        let count = rng.usize(..100);
        let row = |_| (0..rng.usize(..40)).map(|_| rng.u8(..=most)).collect();
        assert_agrees_with_format(&(0..count).map(row).collect_vec());
    }
}

#[test]
fn a_line_of_integers_agrees_with_format_for_every_type() {
    let sizes = (0..127).map(|bits| 1 << bits).chain((0..39).map(|n| 10i128.pow(n)));
    let near = sizes.flat_map(|size| [size - 1, size, size / 7, -size, 1 - size]).collect_vec();
    macro_rules! check {
        ($($integer:ty)*) => {$(
            let list = near.iter().filter_map(|&it| <$integer>::try_from(it).ok());
            let list = list.chain([<$integer>::MIN, <$integer>::MAX]).collect_vec().repeat(40);
            assert!(written(|output| output.integer_line(&list)) == list.iter().join(" ") + "\n");
        )*};
    }
    check!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn what_was_written_before_a_panic_comes_out() {
    let mut text = Vec::new();
    let solve = |_: &mut Reader, output: &mut Writer| {
        write!(output, "so far")?;
        panic!()
    };
    let outcome = catch_unwind(AssertUnwindSafe(|| run(io::empty(), &mut text, solve)));
    assert!(outcome.is_err() && text == b"so far");
}

#[test]
fn text_and_fast_lines_keep_their_order() {
    let text = written(|output| {
        write!(output, "{} ", -7)?;
        output.spaced_lines([&[3][..], &[12]].into_iter())?;
        output.integer_line::<u8>(&[])?;
        writeln!(output, "end")
    });
    assert_eq!(text, "-7 3\n12\n\nend\n");
}

#[test]
fn a_value_may_read_input_while_it_is_written() {
    struct NextWord<'a, 'b>(RefCell<&'a mut Reader<'b>>);
    impl fmt::Display for NextWord<'_, '_> {
        fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str(self.0.borrow_mut().word("a word").unwrap())
        }
    }
    let mut text = Vec::new();
    let outcome = run(&b"late"[..], &mut text, |input, output| {
        Ok(write!(output, "<{}>", NextWord(RefCell::new(input)))?)
    });
    outcome.unwrap();
    assert_eq!(text, b"<late>");
}

struct Sink<F>(F);

impl<F: FnMut(&[u8]) -> io::Result<usize>> Write for Sink<F> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.0(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn write_takes_its_whole_text_even_if_the_sink_takes_a_part() {
    let mut taken = 0;
    let sink = Sink(|text: &[u8]| {
        let part = text.len().min(1000);
        taken += part;
        Ok(part)
    });
    let outcome = run(io::empty(), sink, |_, output| {
        assert_eq!(output.write(&vec![b'x'; 10_000_000])?, 10_000_000);
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(taken, 10_000_000);
}

#[test]
fn long_output_is_passed_on_in_blocks_as_it_is_written() {
    let writes = Cell::new(0);
    let sink = Sink(|text: &[u8]| {
        writes.set(writes.get() + 1);
        Ok(text.len())
    });
    let outcome = run(io::empty(), sink, |_, output| {
        (0..1_000_000).try_for_each(|_| output.write_all(b"1234\n"))?;
        assert!((1..10_000).contains(&writes.get()), "{} writes", writes.get());
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_failed_write_keeps_its_kind_and_names_no_line() {
    for length in [1, 10_000_000] {
        let sink = Sink(|_: &[u8]| Err(io::Error::new(ErrorKind::BrokenPipe, "gone")));
        let error = run(&b"1 "[..], sink, |input, output| {
            input.number::<u8>("a number")?;
            Ok(output.write_all(&vec![0; length])?)
        });
        let error = error.unwrap_err().downcast::<io::Error>().unwrap();
        assert_eq!(error.kind(), ErrorKind::BrokenPipe);
        assert_eq!(error.to_string(), "a read or write failed: gone");
    }
}
