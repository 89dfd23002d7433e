//! The scan of a table, where a hard search spends most of its time.

use super::mask::{Mask, Tuple, USED};

/// The tuples that a scan kept.
pub struct Sifted<M> {
    pub len: usize,
    pub union: Tuple<M>,
    /// What their `USED` lanes have in common.
    pub common: M,
}

/// Moves the tuples that hold nothing `forbidden` to the front.
#[inline]
pub fn sift<M: Mask>(tuples: &mut [Tuple<M>], forbidden: Tuple<M>) -> Sifted<M> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[allow(unsafe_code)]
        // SAFETY: the processor has just been seen to have AVX2.
        return unsafe { with_avx2(tuples, forbidden) };
    }
    scan(tuples, forbidden)
}

/// The same code, compiled so that the narrowest tuple is one register.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2<M: Mask>(tuples: &mut [Tuple<M>], forbidden: Tuple<M>) -> Sifted<M> {
    scan(tuples, forbidden)
}

#[inline(always)]
fn scan<M: Mask>(tuples: &mut [Tuple<M>], forbidden: Tuple<M>) -> Sifted<M> {
    const BLOCK: usize = 64;
    let (mut len, mut union, mut common) = (0, [M::zero(); USED + 1], !M::zero());
    for start in (0..tuples.len()).step_by(BLOCK) {
        // Testing a block before moving any of it keeps an unpredictable branch out of the scan.
        let mut kept = 0_u64;
        for tuple in tuples[start..tuples.len().min(start + BLOCK)].iter().rev() {
            let clash =
                tuple.iter().zip(&forbidden).fold(M::zero(), |clash, (&a, &b)| clash | (a & b));
            kept = 2 * kept + u64::from(clash.is_zero());
        }
        for offset in kept.members() {
            let tuple = tuples[start + offset];
            tuples[start + offset] = std::mem::replace(&mut tuples[len], tuple);
            len += 1;
            union.iter_mut().zip(tuple).for_each(|(lane, value)| *lane |= value);
            common &= tuple[USED];
        }
    }
    Sifted { len, union, common }
}
