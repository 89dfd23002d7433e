//! The groups of cells whose total the rules fix.
//!
//! Every unit has the same average. So one of k cells, in a square of order n, holds k/n of the sum.

use serde::Serialize;
use utoipa::ToSchema;

use crate::core::magic::complete::Rules;
use crate::core::magic::kind::Kind;
use crate::core::magic::square::Line;

/// A line, or a group that `properties` adds. An associative square has `opposite-pair`s, and at an odd
/// order a `centre`. A most-perfect one has 2×2 `block`s, and `diagonal-pair`s half a diagonal apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = MagicUnitKind)]
pub enum UnitKind {
    Row,
    Column,
    Diagonal,
    OppositePair,
    Centre,
    DiagonalPair,
    Block,
}

impl UnitKind {
    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Diagonal)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    pub kind: UnitKind,
    /// A line's number, as [`Line`] has it. Any other unit goes by its first cell.
    pub index: usize,
    pub cells: Vec<usize>,
}

impl Unit {
    /// The rows come first, then the columns, and then the diagonals.
    pub(super) fn all(order: usize, rules: &Rules) -> Vec<Self> {
        let at = |row: usize, col: usize| row % order * order + col % order;
        let mut units = Vec::from_iter(Line::all(order, rules.lines()).map(|line| {
            let (kind, index) = match line {
                Line::Row(index) => (UnitKind::Row, index),
                Line::Column(index) => (UnitKind::Column, index),
                Line::Diagonal(index) => (UnitKind::Diagonal, index),
            };
            Self { kind, index, cells: line.cells(order).map(|(row, col)| at(row, col)).collect() }
        }));
        let mut add = |kind, cells: Vec<usize>| units.push(Self { kind, index: cells[0], cells });
        let area = order * order;
        if rules.kinds.contains(&Kind::Associative) {
            (0..area / 2).for_each(|cell| add(UnitKind::OppositePair, vec![cell, area - 1 - cell]));
            if area % 2 == 1 {
                add(UnitKind::Centre, vec![area / 2]);
            }
        }
        if rules.kinds.contains(&Kind::MostPerfect) && order.is_multiple_of(4) {
            for cell in 0..area {
                let (row, col, half) = (cell / order, cell % order, order / 2);
                if row < half {
                    add(UnitKind::DiagonalPair, vec![cell, at(row + half, col + half)]);
                }
                let block = vec![cell, at(row, col + 1), at(row + 1, col), at(row + 1, col + 1)];
                add(UnitKind::Block, block);
            }
        }
        units
    }
}
