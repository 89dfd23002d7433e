//! The name of each rule that a grid can break.

use serde::Serialize;
use utoipa::ToSchema;

use super::units::UnitKind;

/// A rule of sudoku, or a type of constraint. A jigsaw's region is a `box`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = SudokuRule)]
pub enum Rule {
    Row,
    Column,
    Box,
    Diagonal,
    Range,
    Given,
    Cage,
    Sum,
    Thermometer,
    Arrow,
    Consecutive,
    Double,
    X,
    V,
    Greater,
    Even,
    Odd,
    Renban,
    Whisper,
    Palindrome,
    Between,
    RegionSum,
    Quadruple,
    Sandwich,
    AntiKnight,
    AntiKing,
    DisjointGroups,
    NoOther,
}

impl Rule {
    pub const OF_CONSTRAINTS: [Self; 22] = [
        Self::Cage,
        Self::Sum,
        Self::Thermometer,
        Self::Arrow,
        Self::Consecutive,
        Self::Double,
        Self::X,
        Self::V,
        Self::Greater,
        Self::Even,
        Self::Odd,
        Self::Renban,
        Self::Whisper,
        Self::Palindrome,
        Self::Between,
        Self::RegionSum,
        Self::Quadruple,
        Self::Sandwich,
        Self::AntiKnight,
        Self::AntiKing,
        Self::DisjointGroups,
        Self::NoOther,
    ];
}

impl From<UnitKind> for Rule {
    fn from(kind: UnitKind) -> Self {
        match kind {
            UnitKind::Row => Self::Row,
            UnitKind::Column => Self::Column,
            UnitKind::Box => Self::Box,
            UnitKind::Diagonal => Self::Diagonal,
        }
    }
}
