//! Numbers in their usual form, read faster than `str::parse` reads them.

use super::reader::is_separator;
use std::convert::TryInto;
use std::ops::{Div, RangeInclusive};
use std::str::FromStr;

/// A type that [`Reader::number`](super::Reader::number) reads: any integer type, `f32` or `f64`.
pub trait Number: FromStr + PartialOrd + Div<Output = Self> {
    #[doc(hidden)]
    const RANGE: RangeInclusive<Self>;
    #[doc(hidden)]
    const IS_FLOAT: bool;
    #[doc(hidden)]
    fn exactly(integer: i64) -> Option<Self>;
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Number for $number {
            const RANGE: RangeInclusive<Self> = Self::MIN..=Self::MAX;
            const IS_FLOAT: bool = 0.5 as Self > 0 as Self;
            #[inline(always)]
            fn exactly(integer: i64) -> Option<Self> {
                let has_sign = integer >= 0 || Self::MIN < 0 as Self;
                Some(integer as Self).filter(|&number| has_sign && number as i64 == integer)
            }
        }
    )*};
}
numbers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

/// The byte after a space at the start of `text`, if it has one or two digits, and where it ends.
// Taking the second digit without a branch saves mispredictions. As the tens, a space counts as 0.
#[inline(always)]
pub(super) fn short<T: Number>(text: &[u8]) -> Option<(T, usize)> {
    let text = text.get(..4).filter(|_| std::mem::size_of::<T>() == 1)?;
    let end = 2 + usize::from(text[2] > b' ');
    let (tens, ones) = (text[end - 2] % 16, text[end - 1].wrapping_sub(b'0'));
    let fits = (text[0] == b' ') & text[1].is_ascii_digit() & (ones < 10) & is_separator(text[end]);
    if fits { Some((T::exactly((10 * tens + ones).into())?, end)) } else { None }
}

/// The number that starts `text` and where it ends, if it is plain: perhaps a minus, up to 19
/// digits, perhaps with a point, and then a separator. This gives up wherever it is unsure.
#[inline(always)]
pub(super) fn plain<T: Number>(text: &[u8]) -> Option<(T, usize)> {
    let text = text.get(..32)?;
    let sign = usize::from(text[0] == b'-');
    let (whole, point) = digits(0, text, 0, sign)?;
    let has_point = T::IS_FLOAT && text[point] == b'.';
    let (all, end) = if has_point { digits(whole, text, point + 1, 0)? } else { (whole, point) };
    // No digit, too many, "-0" and a value past `i64` are left to `parse`.
    if point == sign || end > sign + 19 || all < sign as i64 || !is_separator(text[end]) {
        return None;
    }
    // If a float holds both exactly, their quotient is rounded just as `parse` rounds.
    let scale = 10_i64.pow((end - point).saturating_sub(1) as u32);
    Some((T::exactly(if sign == 1 { -all } else { all })? / T::exactly(scale)?, end))
}

/// `value` with the digits from `at` appended, and where they end. `sign` is 1 if a minus is first.
// Taking eight bytes at once saves a branch for each digit, and a misprediction at the last.
#[inline(always)]
fn digits(mut value: i64, text: &[u8], mut at: usize, sign: usize) -> Option<(i64, usize)> {
    const ONES: u64 = u64::MAX / 255;
    const TENS: [i64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let append = |value: i64, scale: i64, digits: u64| {
        let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        value.wrapping_mul(scale).wrapping_add((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64)
    };
    let mut zeros = 0x30 * ONES - 3 * sign as u64; // a minus counts as a 0
    loop {
        let bytes = u64::from_le_bytes(text.get(at..at + 8)?.try_into().ok()?) ^ zeros;
        let above_9 = (bytes.wrapping_add(0x76 * ONES) | bytes) & (0x80 * ONES);
        if above_9 != 0 {
            let count = above_9.trailing_zeros() as usize / 8;
            return Some((append(value, TENS[count], bytes << 8 << (56 - 8 * count)), at + count));
        }
        value = append(value, 100_000_000, bytes);
        zeros = 0x30 * ONES;
        at += 8;
    }
}
