//! LZString's Base64 form, in which f-puzzles links hold their JSON.
//!
//! It is LZW. Each code names an earlier phrase, or announces a new character of 8 or 16 bits. After
//! each phrase, the one before it plus this one's first character becomes a new phrase. The crates
//! for it cannot limit their output, which can be the square of the input, so it is decoded here.

use std::ops::Range;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

#[derive(Debug, PartialEq)]
pub enum Failure {
    Damaged,
    TooLong,
}

/// Gives up past `limit` UTF-16 units.
pub fn decompress(base64: &[u8], limit: usize) -> Result<String, Failure> {
    let sextets = base64.iter().map_while(|byte| ALPHABET.iter().position(|known| known == byte));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |at| sextet >> at & 1));
    let mut read = |count: u32| {
        (0..count).try_fold(0, |value, at| Ok(value | bits.next().ok_or(Failure::Damaged)? << at))
    };
    // Every phrase is a stretch of the text itself. The first three codes name none.
    let (mut text, mut phrases) = (Vec::<u16>::new(), vec![0..0; 3]);
    let mut previous: Option<Range<usize>> = None;
    loop {
        let (start, highest_code) = (text.len(), phrases.len() - usize::from(previous.is_none()));
        match read(highest_code.ilog2() + 1)? {
            2 => return String::from_utf16(&text).map_err(|_| Failure::Damaged),
            code @ (0 | 1) => {
                text.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code if code < phrases.len() => text.extend_from_within(phrases[code].clone()),
            // The phrase that is about to be made may already be named.
            code => {
                let previous =
                    previous.clone().filter(|_| code == phrases.len()).ok_or(Failure::Damaged)?;
                text.extend_from_within(previous.clone());
                text.push(text[previous.start]);
            }
        }
        if text.len() > limit {
            return Err(Failure::TooLong);
        }
        phrases
            .extend(previous.replace(start..text.len()).map(|previous| previous.start..start + 1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_what_the_crate_writes() {
        for mut random in (0..300).map(fastrand::Rng::with_seed) {
            let letters = &['a', 'b', '"', 'é', '数', '🍎'][..random.usize(1..=6)];
            let text: String =
                (0..random.usize(1..900)).map(|_| letters[random.usize(..letters.len())]).collect();
            let packed = lz_str::compress_to_base64(text.as_str());
            assert_eq!(decompress(packed.as_bytes(), 2000), Ok(text));
        }
    }

    #[test]
    fn it_stops_at_the_limit_and_at_a_cut() {
        let packed = lz_str::compress_to_base64("a".repeat(5000).as_str());
        assert_eq!(decompress(packed.as_bytes(), 4999), Err(Failure::TooLong));
        assert_eq!(decompress(&packed.as_bytes()[..20], 5000), Err(Failure::Damaged));
    }
}
