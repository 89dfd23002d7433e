//! LZString's Base64 form, in which f-puzzles links hold their JSON.
//!
//! It is LZW. Each code names an earlier phrase, or announces a new character of 8 or 16 bits. After
//! each phrase, the one before it plus this one's first character becomes a new phrase. The crates
//! for it cannot limit their output, which can be the square of the input, so it is decoded here.

use std::ops::Range;

use crate::core::base::budget::Budget;

#[derive(Debug, PartialEq)]
pub enum Failure {
    /// This showed when so many characters of the input had been read.
    Damaged(usize),
    TooLong,
    /// The budget ended the work.
    Stopped,
}

/// The work of reading one code, beside copying its phrase.
const WORK_PER_CODE: usize = 16;

fn sextet(byte: u8) -> Option<u8> {
    match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' => Some(62),
        b'/' => Some(63),
        _ => None,
    }
}

/// The bits of Base64, each character's highest first.
struct Bits<'a> {
    base64: &'a [u8],
    position: usize,
}

impl Bits<'_> {
    /// A number of `count` bits, its lowest first.
    fn read(&mut self, count: u32) -> Result<usize, Failure> {
        (0..count).try_fold(0, |value, place| {
            let sextet = self.base64.get(self.position / 6).copied().and_then(sextet);
            let bit = sextet.ok_or(self.damage())? >> (5 - self.position % 6) & 1;
            self.position += 1;
            Ok(value | usize::from(bit) << place)
        })
    }

    fn characters_read(&self) -> usize {
        self.position.div_ceil(6)
    }

    fn damage(&self) -> Failure {
        Failure::Damaged(self.characters_read())
    }
}

pub struct Unpacked {
    pub text: String,
    /// How many characters of the input it took.
    pub used: usize,
}

/// `allowance` is how many UTF-16 units may still be unpacked. Those of a failure count too.
pub fn decompress(
    base64: &[u8],
    allowance: &mut usize,
    budget: &Budget,
) -> Result<Unpacked, Failure> {
    let mut bits = Bits { base64, position: 0 };
    // Every phrase is a stretch of the text itself. The first three codes name none.
    let (mut text, mut phrases) = (Vec::<u16>::new(), vec![0..0; 3]);
    let mut previous: Option<Range<usize>> = None;
    loop {
        let (start, highest_code) = (text.len(), phrases.len() - usize::from(previous.is_none()));
        match bits.read(highest_code.ilog2() + 1)? {
            2 => {
                let text = String::from_utf16(&text).map_err(|_| bits.damage())?;
                return Ok(Unpacked { text, used: bits.characters_read() });
            }
            code @ (0 | 1) => {
                text.push(bits.read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code if code < phrases.len() => text.extend_from_within(phrases[code].clone()),
            // The phrase that is about to be made may already be named.
            code => {
                let previous =
                    previous.clone().filter(|_| code == phrases.len()).ok_or(bits.damage())?;
                text.extend_from_within(previous.clone());
                text.push(text[previous.start]);
            }
        }
        *allowance = allowance.checked_sub(text.len() - start).ok_or(Failure::TooLong)?;
        // A unit takes two bytes here, and up to three more as UTF-8.
        let bytes = 5 * text.capacity() + phrases.capacity() * size_of::<Range<usize>>();
        if budget.spend_essential(WORK_PER_CODE + text.len() - start).is_break()
            || budget.hold_scratch(bytes).is_break()
        {
            return Err(Failure::Stopped);
        }
        phrases
            .extend(previous.replace(start..text.len()).map(|previous| previous.start..start + 1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unpack(base64: &str, mut limit: usize) -> Result<String, Failure> {
        decompress(base64.as_bytes(), &mut limit, &Budget::endless()).map(|it| it.text)
    }

    #[test]
    fn it_reads_what_the_crate_writes() {
        for mut random in (0..300).map(fastrand::Rng::with_seed) {
            let letters = &['a', 'b', '"', 'é', '数', '🍎'][..random.usize(1..=6)];
            let text: String =
                (0..random.usize(1..900)).map(|_| letters[random.usize(..letters.len())]).collect();
            let packed = lz_str::compress_to_base64(text.as_str());
            assert_eq!(unpack(&packed, 2000), Ok(text));
        }
    }

    #[test]
    fn it_stops_at_the_limit_and_at_a_cut() {
        let packed = lz_str::compress_to_base64("a".repeat(5000).as_str());
        assert_eq!(unpack(&packed, 4999), Err(Failure::TooLong));
        assert_eq!(unpack(&packed[..20], 5000), Err(Failure::Damaged(20)));
    }
}
