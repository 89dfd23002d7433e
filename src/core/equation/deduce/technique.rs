//! The techniques.

use serde::Serialize;
use utoipa::ToSchema;

use crate::core::base::difficulty::Difficulty;
use crate::core::play;

/// A way of reasoning about an equation grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = EquationTechnique)]
pub enum Technique {
    LastBlank,
    OneLine,
    Crossing,
    LastPlace,
    Combine,
    Trial,
}

impl Technique {
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::LastBlank => Difficulty::Easy,
            Self::OneLine => Difficulty::Medium,
            Self::Crossing | Self::LastPlace => Difficulty::Hard,
            Self::Combine | Self::Trial => Difficulty::Diabolical,
        }
    }
}

impl play::Technique for Technique {
    type Level = Difficulty;

    fn least_level(self) -> Difficulty {
        self.difficulty()
    }

    fn index(self) -> usize {
        self as usize
    }
}
