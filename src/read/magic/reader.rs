//! The two things that a table of numbers is read for.

use super::layout::{NumberLayout, Numbers};
use super::table::Takes;
use crate::core::base::number::Exact;
use crate::core::magic::{Grid, Sheet};
use crate::read::fault::Result;
use crate::read::outline::{Expected, Outline, read_one};
use crate::read::reader::{GridReader, SplitText};
use crate::read::reading::Reading;
use crate::read::rule_words::{NamedRule, Vocabulary, named};
use crate::read::source::Source;

/// The names of the rules in force are the values of the properties, `semi-magic`, `tiles`, `range` and `sum`.
const NAMED_RULES: &[NamedRule] = &[
    named(
        "pandiagonal",
        &["pandiagonal", "panmagic", "pan diagonal", "broken diagonals"],
        &["pandiagonal"],
    ),
    named(
        "semi-magic",
        &["semimagic", "semi magic", "no diagonals", "without diagonals"],
        &["semi-magic"],
    ),
    named("associative", &["associative"], &["associative"]),
    named("most-perfect", &["most perfect"], &["most-perfect"]),
    named("bimagic", &["bimagic"], &["bimagic"]),
    named(
        "different numbers",
        &["once", "distinct", "no repeat*"],
        &["normal", "distinct", "tiles"],
    ),
    named("anti-magic", &["antimagic", "anti magic", "heterosquare*"], &[]),
    named("product", &["product*", "multiplicative"], &[]),
    named(
        "tiles",
        &["use the numbers", "using the numbers", "tiles", "numbers #", "use #", "using #"],
        &["tiles", "normal", "range"],
    ),
    // A normal square accounts only for numbers that start at 1.
    named("range", &["numbers >", "use >", "using >"], &["tiles", "range"]),
    named(
        "sum",
        &[
            "sum #",
            "sums #",
            "total #",
            "constant #",
            "target #",
            "add #",
            "adds #",
            "equal #",
            "equals #",
            "totals #",
            "make #",
            "makes #",
            "come to #",
            "comes to #",
            "magic number #",
        ],
        &["sum"],
    ),
];

/// Reads a full rectangle of integers.
pub struct IntegerGridReader(Vocabulary);

impl IntegerGridReader {
    pub fn new(in_force: Vec<&'static str>) -> Self {
        Self(Vocabulary::new(NAMED_RULES, in_force))
    }
}

impl GridReader for IntegerGridReader {
    type Grid = Grid;

    fn vocabulary(&self) -> &Vocabulary {
        &self.0
    }

    fn read_bare(&self, source: &Source, reading: &Reading) -> Result<Grid> {
        read_one(source, NumberLayout::new(Takes::Integers), reading)?.table.into_grid(source.place)
    }

    fn split<'a>(&self, source: &'a Source, reading: &Reading<'a>) -> Result<SplitText<'a>> {
        Outline::new(source, &mut NumberLayout::new(Takes::Integers), Expected::Batch, reading)
            .map(SplitText)
    }
}

/// One square, which may have blanks, decimals and fractions.
pub struct Square {
    pub sheet: Sheet,
    /// What its text says that the lines add up to.
    pub sum: Option<Exact>,
    /// The letters that name some of its blanks, each with its cell's index.
    pub letters: Vec<(usize, char)>,
}

pub struct SquareReader(Vocabulary, Takes);

impl SquareReader {
    pub fn for_judging(in_force: Vec<&'static str>) -> Self {
        Self(Vocabulary::new(NAMED_RULES, in_force), Takes::SquareToJudge)
    }

    pub fn for_completing(in_force: Vec<&'static str>) -> Self {
        Self(Vocabulary::new(NAMED_RULES, in_force), Takes::SquareToComplete)
    }

    /// For squares whose blanks take these numbers, if there are any.
    pub fn with_tiles(mut self, tiles: Option<&[Exact]>) -> Self {
        if let Some(tiles) = tiles {
            let integers = || tiles.iter().filter_map(Exact::to_integer);
            self.0.in_force.push("tiles");
            self.0.bounds = [integers().min(), integers().max()];
        }
        self
    }
}

impl GridReader for SquareReader {
    type Grid = Square;

    fn vocabulary(&self) -> &Vocabulary {
        &self.0
    }

    fn read_bare(&self, source: &Source, reading: &Reading) -> Result<Square> {
        let Numbers { table, sum } = read_one(source, NumberLayout::new(self.1), reading)?;
        Ok(Square {
            letters: table.letters(),
            sheet: table.into_sheet(source.place, reading)?,
            sum,
        })
    }

    fn split<'a>(&self, source: &'a Source, reading: &Reading<'a>) -> Result<SplitText<'a>> {
        Outline::new(source, &mut NumberLayout::new(self.1), Expected::Batch, reading)
            .map(SplitText)
    }
}
