//! An integer as text, faster than `write!` makes it.

/// Puts an integer and a space at the start of `text`, and returns their length.
// Eight digits at once, with no branch on their number, save a misprediction for each integer.
#[inline(always)]
pub(super) fn put_integer(text: &mut [u8], integer: i64) -> usize {
    const EIGHT: u64 = 100_000_000;
    let size = integer.unsigned_abs();
    let mut end = usize::from(integer < 0);
    text[0] = b'-';
    let mut put = |part: u64, is_first: bool| {
        let [high, low] = [part / 10_000, part % 10_000].map(|it| u64::from(QUADS[it as usize]));
        let digits = high | (low << 32);
        let zeros = if is_first { (digits | (1 << 56)).trailing_zeros() / 8 } else { 0 };
        let ascii = (digits | 0x3030_3030_3030_3030) >> (8 * zeros);
        text[end..end + 8].copy_from_slice(&ascii.to_le_bytes());
        end += 8 - zeros as usize;
    };
    if size < EIGHT {
        put(size, true);
    } else if size < EIGHT * EIGHT {
        put(size / EIGHT, true);
        put(size % EIGHT, false);
    } else {
        put(size / EIGHT / EIGHT, true);
        put(size / EIGHT % EIGHT, false);
        put(size % EIGHT, false);
    }
    text[end] = b' ';
    end + 1
}

// The four digits of each number, a byte each, from the first.
static QUADS: [u32; 10_000] = {
    let mut quads = [0; 10_000];
    let mut n = 1;
    while n < 10_000 {
        quads[n] = (quads[n / 10] >> 8) | ((n as u32 % 10) << 24);
        n += 1;
    }
    quads
};
