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

/// A way to make a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = SudokuTechnique)]
pub enum Technique {
    FullHouse,
    HiddenSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    NakedSingle,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    HiddenTriple,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    GroupedTurbotFish,
    XyWing,
    XyzWing,
    UniqueRectangle,
    UniqueLoop,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
    ThreeStrongLinks,
    WxyzWing,
    Bug,
    VwxyzWing,
    AlignedPairExclusion,
    XCycle,
    YCycle,
    XChain,
    MixedCycle,
    MixedChain,
    AlignedTripletExclusion,
    Nishio,
    CellForcingChains,
    UnitForcingChains,
    DynamicChains,
    DynamicChainsPlus,
    Trial,
    // Those of variants, which have ratings of our own.
    CageLastCell,
    CageCombination,
    Constraint,
    #[serde(rename = "rule-of-45")]
    RuleOf45,
    CageCombinations,
    Contradiction,
}

impl Technique {
    pub const ALL: [Self; 50] = [
        Self::FullHouse,
        Self::HiddenSingle,
        Self::DirectPointing,
        Self::DirectClaiming,
        Self::DirectHiddenPair,
        Self::NakedSingle,
        Self::DirectHiddenTriple,
        Self::Pointing,
        Self::Claiming,
        Self::NakedPair,
        Self::XWing,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::Swordfish,
        Self::HiddenTriple,
        Self::Skyscraper,
        Self::TwoStringKite,
        Self::TurbotFish,
        Self::EmptyRectangle,
        Self::GroupedTurbotFish,
        Self::XyWing,
        Self::XyzWing,
        Self::UniqueRectangle,
        Self::UniqueLoop,
        Self::NakedQuad,
        Self::Jellyfish,
        Self::HiddenQuad,
        Self::ThreeStrongLinks,
        Self::WxyzWing,
        Self::Bug,
        Self::VwxyzWing,
        Self::AlignedPairExclusion,
        Self::XCycle,
        Self::YCycle,
        Self::XChain,
        Self::MixedCycle,
        Self::MixedChain,
        Self::AlignedTripletExclusion,
        Self::Nishio,
        Self::CellForcingChains,
        Self::UnitForcingChains,
        Self::DynamicChains,
        Self::DynamicChainsPlus,
        Self::Trial,
        Self::CageLastCell,
        Self::CageCombination,
        Self::Constraint,
        Self::RuleOf45,
        Self::CageCombinations,
        Self::Contradiction,
    ];

    /// Its least rating, and about its greatest. A chain may be longer than any that is known.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let (least, most) = match self {
            Self::FullHouse => (10, 10),
            Self::HiddenSingle => (12, 15),
            Self::DirectPointing => (17, 17),
            Self::DirectClaiming => (19, 19),
            Self::DirectHiddenPair => (20, 20),
            Self::NakedSingle => (23, 23),
            Self::DirectHiddenTriple => (25, 25),
            Self::Pointing => (26, 26),
            Self::Claiming => (28, 28),
            Self::NakedPair => (30, 30),
            Self::XWing => (32, 32),
            Self::HiddenPair => (34, 34),
            Self::NakedTriple => (36, 36),
            Self::Swordfish => (38, 38),
            Self::HiddenTriple => (40, 40),
            Self::Skyscraper => (40, 40),
            Self::TwoStringKite => (41, 41),
            Self::TurbotFish => (42, 42),
            Self::EmptyRectangle => (43, 43),
            Self::GroupedTurbotFish => (43, 43),
            Self::XyWing => (42, 42),
            Self::XyzWing => (44, 44),
            Self::UniqueRectangle => (45, 48),
            Self::UniqueLoop => (46, 53),
            Self::NakedQuad => (50, 50),
            Self::Jellyfish => (52, 52),
            Self::HiddenQuad => (54, 54),
            Self::ThreeStrongLinks => (54, 57),
            Self::WxyzWing => (55, 56),
            Self::Bug => (56, 62),
            Self::VwxyzWing => (62, 64),
            Self::AlignedPairExclusion => (62, 62),
            Self::XCycle => (65, 70),
            Self::YCycle => (65, 70),
            Self::XChain => (66, 71),
            Self::MixedCycle => (70, 76),
            Self::MixedChain => (70, 77),
            Self::AlignedTripletExclusion => (75, 75),
            Self::Nishio => (75, 82),
            Self::CellForcingChains => (80, 88),
            Self::UnitForcingChains => (80, 88),
            Self::DynamicChains => (85, 96),
            Self::DynamicChainsPlus => (90, 105),
            Self::Trial => (95, 95),
            Self::CageLastCell => (11, 11),
            Self::CageCombination => (14, 14),
            Self::Constraint => (18, 18),
            Self::RuleOf45 => (20, 40),
            Self::CageCombinations => (22, 22),
            Self::Contradiction => (72, 72),
        };
        Rating(least)..=Rating(most)
    }

    pub fn needs_constraints(self) -> bool {
        self > Self::Trial
    }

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
