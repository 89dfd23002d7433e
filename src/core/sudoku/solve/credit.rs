//! How often to run a propagator that only follows from others. Most of those are seldom of use.

/// One earns so many runs each time that it is of use, and may save up to [`MOST`]. With none left, it skips
/// [`SKIPS`] turns between two runs. On published killers, more runs than this save fewer guesses than they cost.
const PER_USE: i16 = 2;
const MOST: i16 = 200;
const SKIPS: i16 = 30;

#[derive(Clone, Copy)]
pub struct Credit(i16);

impl Credit {
    pub const AT_FIRST: Self = Self(10);

    #[inline]
    pub fn skips_turn(&mut self) -> bool {
        let skips = self.0 < 0;
        self.0 += i16::from(skips);
        skips
    }

    /// After a run.
    #[inline]
    pub fn note(&mut self, was_of_use: bool) {
        self.0 = match (was_of_use, self.0) {
            (true, credit) => (credit + PER_USE).min(MOST),
            (false, ..=0) => -SKIPS,
            (false, credit) => credit - 1,
        };
    }
}
