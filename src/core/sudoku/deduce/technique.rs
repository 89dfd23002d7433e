//! The techniques, and the scale that they are rated on.

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::core::base::difficulty::Difficulty;
use crate::core::play;

/// A rating on Sudoku Explainer's scale, in tenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u8);

impl Rating {
    pub const HIGHEST: Self = Self(120);

    pub fn difficulty(self) -> Difficulty {
        let is_within = |difficulty: &Difficulty| Self::of(*difficulty).contains(&self);
        Difficulty::ALL.into_iter().find(is_within).unwrap_or(Difficulty::Diabolical)
    }

    /// The ratings of one difficulty.
    pub fn of(difficulty: Difficulty) -> RangeInclusive<Self> {
        match difficulty {
            Difficulty::Easy => Self(0)..=Self(14),
            Difficulty::Medium => Self(15)..=Self(24),
            Difficulty::Hard => Self(25)..=Self(49),
            Difficulty::Diabolical => Self(50)..=Self::HIGHEST,
        }
    }

    /// With a tenth more each time that a chain's `nodes` grow by a third to a half.
    pub fn for_length(self, nodes: usize) -> Self {
        const LENGTHS: [usize; 15] =
            [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514];
        Self(self.0 + LENGTHS.iter().take_while(|&&length| length < nodes).count() as u8)
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 10.0)
    }
}

/// Each line has a technique's name, its least rating and about its greatest, in tenths. A chain may be longer than
/// any that is known. Its title is `sudoku-title-{name}` in each catalogue.
macro_rules! techniques {
    ($($needs_constraints:literal => { $($variant:ident $name:literal $least:literal $most:literal,)* })*) => {
        /// A way to make a step.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
        #[schema(as = SudokuTechnique)]
        pub enum Technique {
            $($(#[serde(rename = $name)] $variant,)*)*
        }

        impl Technique {
            pub const ALL: [Self; [$($($name,)*)*].len()] = [$($(Self::$variant,)*)*];

            pub fn name(self) -> &'static str {
                match self { $($(Self::$variant => $name,)*)* }
            }

            pub fn ratings(self) -> RangeInclusive<Rating> {
                match self { $($(Self::$variant => Rating($least)..=Rating($most),)*)* }
            }

            pub fn needs_constraints(self) -> bool {
                match self { $($(Self::$variant => $needs_constraints,)*)* }
            }
        }
    };
}

techniques! {
    false => {
        FullHouse "full-house" 10 10,
        HiddenSingle "hidden-single" 12 15,
        DirectPointing "direct-pointing" 17 17,
        DirectClaiming "direct-claiming" 19 19,
        DirectHiddenPair "direct-hidden-pair" 20 20,
        NakedSingle "naked-single" 23 23,
        DirectHiddenTriple "direct-hidden-triple" 25 25,
        Pointing "pointing" 26 26,
        Claiming "claiming" 28 28,
        NakedPair "naked-pair" 30 30,
        XWing "x-wing" 32 32,
        HiddenPair "hidden-pair" 34 34,
        NakedTriple "naked-triple" 36 36,
        Swordfish "swordfish" 38 38,
        HiddenTriple "hidden-triple" 40 40,
        Skyscraper "skyscraper" 40 40,
        TwoStringKite "two-string-kite" 41 41,
        TurbotFish "turbot-fish" 42 42,
        EmptyRectangle "empty-rectangle" 43 43,
        GroupedTurbotFish "grouped-turbot-fish" 43 43,
        XyWing "xy-wing" 42 42,
        XyzWing "xyz-wing" 44 44,
        UniqueRectangle "unique-rectangle" 45 48,
        UniqueLoop "unique-loop" 46 53,
        NakedQuad "naked-quad" 50 50,
        Jellyfish "jellyfish" 52 52,
        HiddenQuad "hidden-quad" 54 54,
        ThreeStrongLinks "three-strong-links" 54 57,
        WxyzWing "wxyz-wing" 55 56,
        Bug "bug" 56 62,
        VwxyzWing "vwxyz-wing" 62 64,
        AlignedPairExclusion "aligned-pair-exclusion" 62 62,
        XCycle "x-cycle" 65 70,
        YCycle "y-cycle" 65 70,
        XChain "x-chain" 66 71,
        MixedCycle "mixed-cycle" 70 76,
        MixedChain "mixed-chain" 70 77,
        AlignedTripletExclusion "aligned-triplet-exclusion" 75 75,
        Nishio "nishio" 75 82,
        CellForcingChains "cell-forcing-chains" 80 88,
        UnitForcingChains "unit-forcing-chains" 80 88,
        DynamicChains "dynamic-chains" 85 96,
        DynamicChainsPlus "dynamic-chains-plus" 90 105,
        Trial "trial" 95 95,
    }
    true => {
        CageLastCell "cage-last-cell" 11 11,
        Constraint "constraint" 12 46,
        RuleOf45 "rule-of-45" 13 62,
        CageCombination "cage-combination" 14 14,
        CageCombinations "cage-combinations" 22 46,
        ConstraintPair "constraint-pair" 63 63,
        ConstraintChain "constraint-chain" 71 71,
        Contradiction "contradiction" 72 72,
    }
}

impl Technique {
    pub fn least_rating(self) -> Rating {
        *self.ratings().start()
    }
}

impl From<Rating> for Difficulty {
    fn from(rating: Rating) -> Self {
        rating.difficulty()
    }
}

impl play::Technique for Technique {
    type Level = Rating;

    fn least_level(self) -> Rating {
        self.least_rating()
    }

    fn index(self) -> usize {
        self as usize
    }
}
