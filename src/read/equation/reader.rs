//! Reading a board, and saying so if it would be one in another notation.

use super::column_sums::without_column_sums;
use super::lines::BoardLayout;
use super::tokens::{self, Gaps, Notation, Style};
use super::worksheet::without_numbering;
use crate::core::equation::Board;
use crate::read::fault::{Cause, CellFault, Fault, Result};
use crate::read::json::Json;
use crate::read::outline::{Expected, Outline, read_one};
use crate::read::reader::{GridReader, SplitText};
use crate::read::reading::Reading;
use crate::read::rows::Rows;
use crate::read::rule_words::{NamedRule, Vocabulary, named};
use crate::read::source::Source;

/// The names of the rules in force are those of the options that were sent.
const NAMED_RULES: &[NamedRule] = &[
    named(
        "distinct",
        &["distinct", "once", "no repeat*", "all different", "without repeat*"],
        &["distinct", "tiles"],
    ),
    named("left to right", &["left to right"], &["evaluation"]),
    named(
        "tiles",
        &["tiles", "use the numbers", "using the numbers", "use the digits"],
        &["tiles", "max"],
    ),
    named(
        "bounds",
        &["numbers #", "digits #", "use #", "using #", "between #"],
        &["min", "max", "tiles"],
    ),
    named("no zeros", &["no zero*"], &["no zeros"]),
    named("max", &["max #", "maximum #", "at most #"], &["max", "tiles"]),
    named("min", &["min #", "minimum #", "at least #"], &["min", "tiles"]),
    named("negative numbers", &["negative*"], &["min", "negative_steps", "tiles"]),
];

/// A longer text holds no single board, so no other reading of it is tried.
const MOST_BYTES_RETRIED: usize = 1 << 18;

pub struct BoardReader {
    notation: Notation,
    vocabulary: Vocabulary,
}

impl BoardReader {
    pub fn new(notation: Notation, in_force: Vec<&'static str>, bounds: [Option<i64>; 2]) -> Self {
        Self { notation, vocabulary: Vocabulary { named: NAMED_RULES, in_force, bounds } }
    }

    /// `fault`, with the notation in which the text would be a board, if there is one.
    fn explained(&self, fault: Fault, source: &Source, reading: &Reading) -> Fault {
        let own = self.notation;
        let others = [(true, false), (false, true), (true, true)].map(|(digits, letters)| {
            Notation { digits: digits || own.digits, letters: letters || own.letters }
        });
        if let Some(other) =
            others.into_iter().find(|&it| it != own && read_in(it, source, reading).is_ok())
        {
            let (lacks_digits, lacks_letters) =
                (other.digits != own.digits, other.letters != own.letters);
            let mut words = whole(source).split(|c: char| !c.is_alphanumeric());
            if let Some(term) = words.find(|it| lacks_digits && other.letters && may_be_product(it))
            {
                return fault.place.fault(Cause::Cell(term.into(), CellFault::ProductOrDigits));
            }
            return fault.place.fault(Cause::OtherNotation {
                cause: Box::new(fault.cause),
                lacks_digits,
                lacks_letters,
            });
        }
        let is_garam = |text: String| {
            read_in(
                Notation { digits: true, ..own },
                &Source::of_text(&text, source.place),
                reading,
            )
            .is_ok()
        };
        match &source.value {
            Json::Text(text)
                if !text.contains('?')
                    && text.contains('.')
                    && is_garam(text.replace('.', "?")) =>
            {
                fault.place.fault(Cause::GapsForBlanks)
            }
            _ => fault,
        }
    }
}

/// Such as `2a`.
fn may_be_product(word: &str) -> bool {
    let letter = word.trim_start_matches(|c: char| c.is_ascii_digit());
    letter.len() < word.len() && matches!(letter.as_bytes(), [b'a'..=b'z'])
}

fn whole<'a>(source: &'a Source) -> &'a str {
    match &source.value {
        Json::Text(text) => text,
        Json::List(list) => list,
        _ => "",
    }
}

impl GridReader for BoardReader {
    type Grid = Board;

    fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    /// One equation on one line needs no outline.
    fn read_plain(&self, value: &Json) -> Option<Board> {
        let Json::Text(text) = value else { return None };
        let tokens = tokens::of_plain_text(text.trim_end())?;
        let cols = tokens.len();
        Board::new(tokens, cols, self.notation.digits).ok()
    }

    fn read_bare(&self, source: &Source, reading: &Reading) -> Result<Board> {
        let is_short = whole(source).len() <= MOST_BYTES_RETRIED;
        read_in(self.notation, source, reading).map_err(|fault| match fault.cause {
            Cause::Board(_)
            | Cause::Cell(..)
            | Cause::NoGrid
            | Cause::UnclearGaps { .. }
            | Cause::NotDecoration(_)
                if is_short =>
            {
                self.explained(fault, source, reading)
            }
            _ => fault,
        })
    }

    fn split<'a>(&self, source: &'a Source, reading: &Reading<'a>) -> Result<SplitText<'a>> {
        let layout = &mut BoardLayout::new(self.notation.into(), whole(source));
        Outline::new(source, layout, Expected::Batch, reading).map(SplitText)
    }

    fn rewritten(&self, rows: Rows) -> Result<Option<String>> {
        without_column_sums(rows.clone())?
            .map_or_else(|| without_numbering(rows), |it| Ok(Some(it)))
    }
}

/// A point between digits is a decimal point, and `·` multiplies. Only where that makes no board may they
/// be gaps, and then only if it leaves no number outside the equations.
fn read_in(notation: Notation, source: &Source, reading: &Reading) -> Result<Board> {
    let text = whole(source);
    let read = |gaps| read_one(source, BoardLayout::new(Style { notation, gaps }, text), reading);
    read(Gaps::Usual).or_else(|fault| {
        let mut others = [('·', Gaps::AlsoMiddleDots), ('.', Gaps::AlsoBetweenDigits)]
            .into_iter()
            .filter(|&(mark, _)| text.len() <= MOST_BYTES_RETRIED && text.contains(mark))
            .flat_map(|(_, gaps)| read(gaps));
        others.find(|board| !board.has_lone_given()).ok_or(fault)
    })
}
