//! What a completed square must be like.

use crate::core::base::number::Exact;
use crate::core::magic::definition::Diagonals;
use crate::core::magic::kind::Kind;

pub const MAX_ORDER: usize = 32;

/// Over their common denominator, no number of a puzzle is further from 0 than this. A blank with no
/// bound is sought at least 200,000 times as far out, which is beyond what 1,024 cells can force it to.
pub const MAX_SCALED: i64 = 10_000_000_000;

#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub supply: Supply,
    pub diagonals: Diagonals,
    pub sum: Option<Exact>,
    pub kinds: Vec<Kind>,
}

/// Where the blanks' numbers come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Supply {
    /// The square holds 1 to n².
    #[default]
    Normal,
    /// The multiples of `step`, which by default is 1 over the common denominator of the givens and the sum.
    Range { is_distinct: bool, min: Option<Exact>, max: Option<Exact>, step: Option<Exact> },
    /// Each at most as often as it is listed.
    Tiles(Vec<Exact>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesFault {
    /// Past [`MAX_ORDER`].
    Order(usize),
    /// Past [`MAX_SCALED`].
    TooLarge,
    StepNotPositive,
    CrossedBounds,
}

impl Rules {
    /// The diagonals that must reach the sum. A square of any special kind is magic.
    pub(in crate::core::magic) fn lines(&self) -> Diagonals {
        match self.diagonals {
            _ if self.kinds.contains(&Kind::Pandiagonal) => Diagonals::All,
            Diagonals::None if !self.kinds.is_empty() => Diagonals::Main,
            diagonals => diagonals,
        }
    }
}
