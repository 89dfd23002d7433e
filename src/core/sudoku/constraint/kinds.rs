//! The types of constraint, and what makes one well formed.

use crate::core::base::position::Position;
use crate::core::sudoku::rule::Rule;
use crate::core::sudoku::units::{UnitKind, UnitName, Units};

/// The most cells in all of a puzzle's constraints. A rule for the whole grid counts every cell.
pub const MAX_CELLS_IN_ALL: usize = 10_000;

/// The most cells in an arrow's circle.
pub const MAX_CIRCLE: usize = 4;

/// Cells are positions, since a constraint may be known before the size of its grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Constraint {
    Cage {
        cells: Vec<Position>,
        sum: Option<i64>,
    },
    Sum {
        cells: Vec<Position>,
        sum: i64,
    },
    Thermometer(Vec<Position>),
    Arrow {
        circle: Vec<Position>,
        cells: Vec<Position>,
    },
    Pair(Relation, Vec<Position>),
    Even(Vec<Position>),
    Odd(Vec<Position>),
    Renban(Vec<Position>),
    Whisper {
        cells: Vec<Position>,
        difference: Option<u32>,
    },
    Palindrome(Vec<Position>),
    Between(Vec<Position>),
    RegionSum(Vec<Position>),
    Quadruple {
        cells: Vec<Position>,
        values: Vec<u32>,
    },
    Sandwich {
        line: UnitName,
        sum: i64,
    },
    AntiKnight,
    AntiKing,
    DisjointGroups,
    /// Cells that share a side stand in none `of` these relations, unless they carry such a marker
    /// or one of `except`.
    NoOther {
        of: Vec<Relation>,
        except: Vec<Relation>,
    },
}

/// What a marker between two cells says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Consecutive,
    Double,
    X,
    V,
    Greater,
}

impl Relation {
    pub const ALL: [Self; 5] = [Self::Consecutive, Self::Double, Self::X, Self::V, Self::Greater];

    pub fn holds(self, first: u32, second: u32) -> bool {
        match self {
            Self::Consecutive => first.abs_diff(second) == 1,
            Self::Double => first == 2 * second || second == 2 * first,
            Self::X => first + second == 10,
            Self::V => first + second == 5,
            Self::Greater => first > second,
        }
    }

    pub fn rule(self) -> Rule {
        match self {
            Self::Consecutive => Rule::Consecutive,
            Self::Double => Rule::Double,
            Self::X => Rule::X,
            Self::V => Rule::V,
            Self::Greater => Rule::Greater,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConstraintFault {
    OffGrid(Position),
    LineOffGrid(UnitName),
    Repeated(Position),
    TooFewCells(usize),
    NotTwoCells,
    /// A circle is empty or too long, or is several cells where values have two figures.
    Circle,
    NoSuchValue(u32),
    TooManyValues,
    NeedsBoxes,
    /// With this one, the constraints have more than [`MAX_CELLS_IN_ALL`].
    TooManyCells,
}

impl Constraint {
    pub fn name(&self) -> &'static str {
        const NAMES: [&str; 22] = [
            "cage",
            "sum",
            "thermometer",
            "arrow",
            "consecutive",
            "double",
            "x",
            "v",
            "greater",
            "even",
            "odd",
            "renban",
            "whisper",
            "palindrome",
            "between",
            "region-sum",
            "quadruple",
            "sandwich",
            "anti-knight",
            "anti-king",
            "disjoint-groups",
            "no-other",
        ];
        NAMES[self.rule() as usize - Rule::Cage as usize]
    }

    pub fn rule(&self) -> Rule {
        match self {
            Self::Cage { .. } => Rule::Cage,
            Self::Sum { .. } => Rule::Sum,
            Self::Thermometer(_) => Rule::Thermometer,
            Self::Arrow { .. } => Rule::Arrow,
            Self::Pair(relation, _) => relation.rule(),
            Self::Even(_) => Rule::Even,
            Self::Odd(_) => Rule::Odd,
            Self::Renban(_) => Rule::Renban,
            Self::Whisper { .. } => Rule::Whisper,
            Self::Palindrome(_) => Rule::Palindrome,
            Self::Between(_) => Rule::Between,
            Self::RegionSum(_) => Rule::RegionSum,
            Self::Quadruple { .. } => Rule::Quadruple,
            Self::Sandwich { .. } => Rule::Sandwich,
            Self::AntiKnight => Rule::AntiKnight,
            Self::AntiKing => Rule::AntiKing,
            Self::DisjointGroups => Rule::DisjointGroups,
            Self::NoOther { .. } => Rule::NoOther,
        }
    }

    /// The cells that it is drawn on, but for an arrow's circle. `None` for a type that has none.
    pub fn cells(&self) -> Option<&[Position]> {
        match self {
            Self::Cage { cells, .. }
            | Self::Sum { cells, .. }
            | Self::Thermometer(cells)
            | Self::Arrow { cells, .. }
            | Self::Pair(_, cells)
            | Self::Even(cells)
            | Self::Odd(cells)
            | Self::Renban(cells)
            | Self::Whisper { cells, .. }
            | Self::Palindrome(cells)
            | Self::Between(cells)
            | Self::RegionSum(cells)
            | Self::Quadruple { cells, .. } => Some(cells),
            Self::Sandwich { .. }
            | Self::AntiKnight
            | Self::AntiKing
            | Self::DisjointGroups
            | Self::NoOther { .. } => None,
        }
    }

    /// What it counts towards [`MAX_CELLS_IN_ALL`].
    pub fn extent(&self, size: usize) -> usize {
        match self {
            Self::Sandwich { .. } => size,
            _ => self.cells().map_or(size * size, <[_]>::len),
        }
    }

    /// The least difference on a whisper line that states none: 5 on a 9×9.
    pub fn usual_difference(size: usize) -> u32 {
        size.div_ceil(2) as u32
    }

    pub(super) fn check(&self, units: &Units) -> Result<(), ConstraintFault> {
        let (size, cells) = (units.size(), self.cells().unwrap_or_default());
        let circle = if let Self::Arrow { circle, .. } = self { &circle[..] } else { &[] };
        let is_outside = |cell: &&Position| cell.row.max(cell.col) as usize >= size;
        if let Some(&cell) = cells.iter().chain(circle).find(is_outside) {
            return Err(ConstraintFault::OffGrid(cell));
        }
        let may_return =
            !matches!(self, Self::Cage { .. } | Self::Pair(..) | Self::Quadruple { .. });
        let mut repeats = cells.iter().enumerate().filter(|(at, cell)| cells[..*at].contains(cell));
        if !may_return && let Some((_, &cell)) = repeats.next() {
            return Err(ConstraintFault::Repeated(cell));
        }
        let has_boxes = || units.iter().any(|unit| unit.kind == UnitKind::Box);
        let longest_circle = if size > 9 { 1 } else { MAX_CIRCLE };
        Err(match self {
            Self::Pair(..) if cells.len() != 2 => ConstraintFault::NotTwoCells,
            Self::Between(_) if cells.len() < 2 => ConstraintFault::TooFewCells(2),
            _ if self.cells().is_some_and(<[_]>::is_empty) => ConstraintFault::TooFewCells(1),
            Self::Arrow { .. } if !(1..=longest_circle).contains(&circle.len()) => {
                ConstraintFault::Circle
            }
            Self::Sandwich { line, .. } if line.index >= size => {
                ConstraintFault::LineOffGrid(*line)
            }
            Self::RegionSum(_) | Self::DisjointGroups if !has_boxes() => {
                ConstraintFault::NeedsBoxes
            }
            Self::Quadruple { values, .. } if values.len() > cells.len() => {
                ConstraintFault::TooManyValues
            }
            Self::Quadruple { values, .. } => {
                let stranger = values.iter().find(|&&value| value == 0 || value as usize > size);
                return stranger.map_or(Ok(()), |&value| Err(ConstraintFault::NoSuchValue(value)));
            }
            _ => return Ok(()),
        })
    }
}
