//! Random choices that a seed fixes, the same on every machine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A seed of any length, boiled down to a key.
#[derive(Clone, Copy)]
pub struct Seed([u8; 32]);

impl Seed {
    /// Each piece of `text` is mixed into the key, and the generator itself then stirs that.
    pub fn new(text: &str) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&(text.len() as u64).to_le_bytes());
        for piece in text.as_bytes().chunks(16) {
            key[16..].iter_mut().zip(piece).for_each(|(byte, new)| *byte ^= new);
            ChaCha8Rng::from_seed(key).fill_bytes(&mut key);
        }
        Self(key)
    }

    /// One of the seed's independent streams.
    pub fn stream(self, number: u64) -> Random {
        let mut generator = ChaCha8Rng::from_seed(self.0);
        generator.set_stream(number);
        Random(generator)
    }
}

pub struct Random(ChaCha8Rng);

impl Random {
    /// A number from 0 to below `bound`, which is far below 2^32.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number from `lo` to `hi`, which are less than 2^62 apart. `None` if `lo` is the greater.
    pub fn between(&mut self, lo: i64, hi: i64) -> Option<i64> {
        (lo <= hi)
            .then(|| lo + ((i128::from(self.0.next_u64()) * i128::from(hi - lo + 1)) >> 64) as i64)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
