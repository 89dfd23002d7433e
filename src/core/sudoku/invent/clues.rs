//! The types of clue that can be invented, and how each is fitted to a solution.

use std::ops::RangeInclusive;

use serde::Serialize;
use utoipa::ToSchema;

use super::sheet::{Fits, Sheet};
use crate::core::base::random::Random;
use crate::core::sudoku::constraint::kinds::{
    arithmetic, arrow, cage, markers, renban, sandwich, skyscraper, thermometer, whisper,
};
use crate::core::sudoku::constraint::{Constraint, Kind};
use crate::core::sudoku::units::{UnitKind, UnitName};

/// A type of constraint that a generator can invent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = SudokuClueType)]
pub enum ClueType {
    Cage,
    Thermometer,
    Arrow,
    Whisper,
    Renban,
    Consecutive,
    Double,
    X,
    V,
    Greater,
    Sandwich,
    Skyscraper,
    Arithmetic,
}

impl ClueType {
    pub const ALL: [Self; 13] = [
        Self::Cage,
        Self::Thermometer,
        Self::Arrow,
        Self::Whisper,
        Self::Renban,
        Self::Consecutive,
        Self::Double,
        Self::X,
        Self::V,
        Self::Greater,
        Self::Sandwich,
        Self::Skyscraper,
        Self::Arithmetic,
    ];

    pub fn kind(self) -> &'static Kind {
        match self {
            Self::Cage => &cage::CAGE,
            Self::Thermometer => &thermometer::THERMOMETER,
            Self::Arrow => &arrow::ARROW,
            Self::Whisper => &whisper::WHISPER,
            Self::Renban => &renban::RENBAN,
            Self::Consecutive => &markers::CONSECUTIVE,
            Self::Double => &markers::DOUBLE,
            Self::X => &markers::X,
            Self::V => &markers::V,
            Self::Greater => &markers::GREATER,
            Self::Sandwich => &sandwich::SANDWICH,
            Self::Skyscraper => &skyscraper::SKYSCRAPER,
            Self::Arithmetic => &arithmetic::ARITHMETIC,
        }
    }

    /// Whether `rule` says that every marker of this type is shown.
    pub fn is_all_shown_by(self, rule: &Constraint) -> bool {
        *rule.kind == markers::NO_OTHER && rule.markers[0].contains(&self.kind().name)
    }

    /// Whether it makes no cells differ, and a medium deducer argues only from its facts with one blank or two.
    pub(super) fn is_simple(self) -> bool {
        matches!(
            self,
            Self::Whisper | Self::Consecutive | Self::Double | Self::Greater | Self::Skyscraper
        )
    }

    /// The clues of this type that start at `cell`, or that belong to its edges, its row or its column.
    fn at(self, cell: usize, sheet: &mut Sheet, random: &mut Random) -> Vec<Constraint> {
        let (size, last_two) =
            (sheet.size as i64, |it: &[i64]| (it[it.len() - 2], it[it.len() - 1]));
        let kind = self.kind();
        let differ: Fits = &|it| !it[..it.len() - 1].contains(&it[it.len() - 1]);
        let span = |it: &[i64]| {
            it.iter().max().zip(it.iter().min()).map_or(0, |(most, least)| most - least + 1)
        };
        let mut line = |lengths: RangeInclusive<usize>, may_go_on: Fits, may_end: Fits| {
            let most = lengths.start() + 1 + random.below(lengths.end() - lengths.start());
            let path = sheet
                .is_free(cell)
                .then(|| sheet.walk(cell, most, may_go_on, may_end, random))
                .filter(|path| lengths.contains(&path.len()));
            Vec::from_iter(path.map(|path| {
                sheet.take_line(&path);
                kind.on(sheet.positions(&path))
            }))
        };
        match self {
            Self::Thermometer => line(3..=6, &|it| it.is_sorted_by(|a, b| a < b), &|_| true),
            Self::Whisper => line(
                3..=7,
                &|it| (last_two(it).0 - last_two(it).1).abs() >= (size + 1) / 2,
                &|_| true,
            ),
            Self::Renban => {
                line(3..=5, &|it| differ(it) && span(it) <= 5, &|it| span(it) == it.len() as i64)
            }
            Self::Arrow => {
                let shaft = |it: &[i64]| it[1..].iter().sum::<i64>();
                let mut arrows = line(3..=5, &|it| shaft(it) <= it[0], &|it| shaft(it) == it[0]);
                arrows.iter_mut().for_each(|arrow| arrow.other_cells = vec![arrow.cells.remove(0)]);
                arrows
            }
            Self::Cage => {
                let cells = Some(cell)
                    .filter(|&cell| sheet.is_free(cell))
                    .map(|cell| sheet.patch(cell, 2 + random.below(3), differ, random));
                Vec::from_iter(cells.filter(|cells| cells.len() > 1).map(|cells| {
                    sheet.take_cells(&cells);
                    kind.on(sheet.positions(&cells))
                        .with_number(Some(sheet.values(&cells).iter().sum()))
                }))
            }
            Self::Consecutive => edges(kind, cell, sheet, |a, b| a == b + 1),
            Self::Double => edges(kind, cell, sheet, |a, b| a == 2 * b),
            Self::X => edges(kind, cell, sheet, |a, b| a + b == 10),
            Self::V => edges(kind, cell, sheet, |a, b| a + b == 5),
            Self::Greater => edges(kind, cell, sheet, |a, b| a > b),
            Self::Sandwich => outside(kind, &[false], cell, sheet, |line| {
                line.split(|&value| value == 1 || value == line.len() as i64)
                    .nth(1)
                    .map_or(0, |between| between.iter().sum())
            }),
            Self::Skyscraper => outside(kind, &[false, true], cell, sheet, |line| {
                (0..line.len())
                    .filter(|&at| line[..at].iter().all(|&before| before < line[at]))
                    .count() as i64
            }),
            // Its cages are laid all at once, by `tile`.
            Self::Arithmetic => Vec::new(),
        }
    }
}

/// On its right and its lower edge. The cells are in the order in which they stand in the relation.
fn edges(
    kind: &'static Kind,
    cell: usize,
    sheet: &mut Sheet,
    holds: fn(i64, i64) -> bool,
) -> Vec<Constraint> {
    let (size, mut found) = (sheet.size, Vec::new());
    for next in
        [(!(cell + 1).is_multiple_of(size), cell + 1), (cell / size + 1 < size, cell + size)]
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1)
    {
        let pair = [[cell, next], [next, cell]]
            .into_iter()
            .find(|pair| holds(sheet.values(pair)[0], sheet.values(pair)[1]));
        found.extend(
            pair.filter(|_| sheet.take_edge(cell, next))
                .map(|pair| kind.on(sheet.positions(&pair))),
        );
    }
    found
}

/// For the row and the column that start in `cell`, from each of these `ends`.
fn outside(
    kind: &'static Kind,
    ends: &[bool],
    cell: usize,
    sheet: &mut Sheet,
    clue: fn(&[i64]) -> i64,
) -> Vec<Constraint> {
    let (size, mut found) = (sheet.size, Vec::new());
    let lines = [
        (cell.is_multiple_of(size), UnitKind::Row, cell / size, 1),
        (cell < size, UnitKind::Column, cell, size),
    ];
    for (_, unit, index, stride) in lines.into_iter().filter(|line| line.0) {
        for &is_reversed in ends {
            let mut values = sheet.values(&Vec::from_iter((0..size).map(|at| cell + at * stride)));
            if is_reversed {
                values.reverse();
            }
            let line = UnitName { kind: unit, index };
            if sheet.take_outside(line, is_reversed) {
                found.push(Constraint {
                    line: Some(line),
                    flag: is_reversed,
                    ..kind.on(Vec::new()).with_number(Some(clue(&values)))
                });
            }
        }
    }
    found
}

/// As many clues of these types as fit. The types take turns, so that none crowds the others out.
pub fn draw(types: &[ClueType], sheet: &mut Sheet, random: &mut Random) -> Vec<Constraint> {
    let mut starts = Vec::from_iter(
        types.iter().flat_map(|&kind| (0..sheet.size.pow(2)).map(move |cell| (kind, cell))),
    );
    random.shuffle(&mut starts);
    // Killer cages would leave no room for those of a KenKen.
    if types.contains(&ClueType::Arithmetic) {
        starts.retain(|&(kind, _)| kind != ClueType::Cage || random.below(5) == 0);
    }
    starts.into_iter().flat_map(|(kind, cell)| kind.at(cell, sheet, random)).collect()
}

/// The cages of a KenKen-style puzzle, over all free cells. Each starts in the tightest corner that is left, so
/// that few cells end up alone. Those are given apart.
pub fn tile(sheet: &mut Sheet, most: usize, random: &mut Random) -> (Vec<Constraint>, Vec<usize>) {
    let (mut order, mut cages, mut alone) =
        (Vec::from_iter(0..sheet.size.pow(2)), Vec::new(), Vec::new());
    random.shuffle(&mut order);
    while let Some(start) = order
        .iter()
        .copied()
        .filter(|&cell| sheet.is_free(cell))
        .min_by_key(|&cell| sheet.room(cell))
    {
        // Half of the cages are pairs, which alone can subtract and divide.
        let length = if random.below(2) == 0 { 2 } else { 2 + random.below(most - 1) };
        let cells = sheet.patch(start, length, &|_| true, random);
        sheet.take_cells(&cells);
        let values = sheet.values(&cells);
        let mut choices = vec![("+", values.iter().sum()), ("*", values.iter().product())];
        if let [a, b] = values[..] {
            choices.push(("-", (a - b).abs()));
            choices.extend(
                [("/", a.max(b) / a.min(b)); 3].into_iter().filter(|_| a.max(b) % a.min(b) == 0),
            );
        }
        let (word, result) = choices[random.below(choices.len())];
        match cells[..] {
            [only] => alone.push(only),
            _ => cages.push(Constraint {
                word,
                ..arithmetic::ARITHMETIC.on(sheet.positions(&cells)).with_number(Some(result))
            }),
        }
    }
    (cages, alone)
}
