//! Decoration, known by its shape.
//!
//! "Puzzle 12", a date or "Level: hard" may be skipped. Text that has one of the shapes below may not, since
//! it could change the answer. No reader decides that for itself: all that they leave over comes here.

use std::cell::LazyCell;

use super::fault::{Excerpt, Meaning};
use super::line::clipped;
use super::prose::{agrees_with, unknown_rule};
use super::rule_words::{
    NamedRule, Vocabulary, WORK_PER_BYTE, is_among, named_in, words_and_numbers,
};
use super::title::is_date;
use crate::core::base::number::Exact;

/// What people write before a number that says nothing about the rules.
const HARMLESS_LABELS: &str = "answer author blank blanks board book case class clues created date day \
    difficulty dificultad ed edition effort empty ep er errors example exercise game givens grade grid hints \
    homework id index issue level mistakes moves name niveau nivel no nr number page played points problem \
    published puzzle question rated rating schwierigkeit score se seed sheet solution solutions source square \
    stars state stufe sudoku task time title updated version volume week worksheet year \
    backtracks copyright depth elapsed guesses intersections pairs seconds singles triples";

/// Labels that state a rule, whatever follows them.
const RULE_LABELS: &str =
    "constraints evaluation numbers operators overrides properties regions symbols tiles values";

/// How the text came to be left over, which decides how many numbers in a row make a grid of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Leftover {
    Title,
    /// A comment, or the rest of a puzzle's line. It may hold one row, or a few statistics.
    Remark,
    /// A named field of a record. It may hold any number.
    Data,
}

pub fn meaning_in(text: &str, leftover: Leftover, vocabulary: &Vocabulary) -> Option<Meaning> {
    let is_labelled = leftover != Leftover::Data;
    if has_grid(text, if leftover == Leftover::Title { 4 } else { 16 }) {
        return Some(Meaning::Grid);
    } else if !text.contains(|c: char| c.is_alphabetic() || c == '=') {
        return None;
    }
    let is_lacking = |rule: &&NamedRule| {
        !vocabulary.accounts_for(rule)
            || rule.has_numbers() && !agrees_with(text, vocabulary.bounds)
    };
    let rule = || named_in(text, vocabulary.named).into_iter().find(is_lacking);
    (cell_name(text).or_else(|| cell_in_words(text)).map(|name| Meaning::Cell(Excerpt::new(name))))
        .or_else(|| {
            json_key(text).filter(|_| is_labelled).map(|key| Meaning::Key(Excerpt::new(key)))
        })
        .or_else(|| rule().map(|rule| Meaning::Rule(rule.name)))
        .or_else(|| {
            setting(text).filter(|_| is_labelled).map(|it| Meaning::Setting(Excerpt::new(it)))
        })
        .or_else(|| unknown_rule(text, vocabulary).map(|it| Meaning::Claim(Excerpt::new(it))))
}

/// The work of [`meaning_in`].
pub fn work_of(text: &str) -> usize {
    let around_signs = signs(text).map(|(before, _, after)| before.len() + after.len());
    2 * WORK_PER_BYTE * text.len() + 4 * around_signs.sum::<usize>()
}

/// Each `:` and `=`, with as much of the text on both sides as a label or a value takes.
fn signs(text: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    const REACH: usize = 64;
    text.match_indices([':', '=']).map(|(at, sign)| {
        let before = (at.saturating_sub(REACH)..at).find_map(|start| text.get(start..at));
        (before.unwrap_or(&text[at..at]), sign, clipped(&text[at + 1..], REACH))
    })
}

/// Such as `r3c5`, perhaps with more of its kind right after it.
pub fn cell_name(text: &str) -> Option<&str> {
    fn after_number(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        (1..=2).contains(&(text.len() - rest.len())).then_some(rest)
    }
    text.split(|c: char| !c.is_alphanumeric()).find(|word| {
        let row = word.strip_prefix(['r', 'R']).and_then(after_number);
        let rest = row.and_then(|rest| after_number(rest.strip_prefix(['c', 'C'])?));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['r', 'R']))
    })
}

/// Such as `row 3, column 5`, `R3 C5` or `B2 is 4`.
fn cell_in_words(text: &str) -> Option<&str> {
    let words = Vec::from_iter(words_and_numbers(text));
    let is_small = |word: &str| word.len() <= 2 && word.starts_with(|c: char| c.is_ascii_digit());
    let are_axes = |a, b| is_among(a, "r row") && is_among(b, "c col column");
    let found = words.windows(4).find(|it| {
        let is_lettered = it[0].len() == 1 && !is_small(it[0]) && is_among(it[2], "is");
        is_small(it[1])
            && is_small(it[3])
            && (are_axes(it[0], it[2]) || are_axes(it[2], it[0]) || is_lettered)
    })?;
    let offset = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    Some(&text[offset(found[0])..offset(found[3]) + found[3].len()])
}

/// Such as `"diagonals":`.
fn json_key(text: &str) -> Option<&str> {
    let mut pairs = text.split('"').zip(text.split('"').skip(1)).skip(1);
    let is_name =
        |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphabetic() || c == '_');
    pairs.find(|(name, after)| is_name(name) && after.trim_start().starts_with(':')).map(|it| it.0)
}

/// A label with a value, such as `sum = 36`, `distinct: true` or `tiles: …`. The end of an equation is one too.
fn setting(text: &str) -> Option<&str> {
    signs(text).find_map(|(before, sign, rest)| {
        let (before, after) = (before.trim_end(), rest.trim_start_matches([' ', '"', '\'']));
        let label = before.rsplit(|c: char| !c.is_alphanumeric() && c != '?').next()?;
        // In an address, a `?` starts the query.
        let label = label.rsplit('?').next().filter(|name| !name.is_empty()).unwrap_or(label);
        let value = after.split([' ', '\t', '&', '"', '\'', ',', ';']).next()?;
        let is_number =
            value.trim_start_matches(['-', '−', '[']).starts_with(|c: char| c.is_ascii_digit());
        // A colon also stands in a time of day, and after the number in "Puzzle 3: 9×9".
        let is_numbered_thing = || {
            let thing = words_and_numbers(before).filter(|it| it.contains(char::is_alphabetic));
            rest.starts_with(' ')
                && !after[value.len()..].contains(char::is_alphanumeric)
                && thing.last().is_some_and(|it| !is_among(it, HARMLESS_LABELS))
        };
        let is_label = !label.is_empty()
            && (sign == "=" || label.ends_with(char::is_alphabetic) || is_numbered_thing());
        let is_moment = value.contains(':') || is_date(value.split('T').next()?);
        let has_value = is_number && !is_moment || is_among(value, "true false ?");
        let is_setting = is_among(label, RULE_LABELS)
            || is_label && has_value && !is_among(label, HARMLESS_LABELS);
        let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
        is_setting.then(|| &text[offset(label)..offset(value) + value.len()])
    })
}

/// A sudoku on one line, a list of rows, or `least` cells in a row. A solution that says so is no puzzle.
fn has_grid(text: &str, least: usize) -> bool {
    let is_solution = LazyCell::new(|| text.to_lowercase().contains("solution"));
    let is_sudoku = |run: &str| {
        let (side, digits) =
            (run.len().isqrt(), run.bytes().filter(|byte| (b'1'..=b'9').contains(byte)));
        let (filled, is_square) = (digits.clone().count(), side >= 4 && side * side == run.len());
        match run.len() - filled {
            0 => run.len() >= 64 && !*is_solution,
            _ if filled < 2 => false,
            _ => {
                run.len() >= 64
                    || is_square && digits.max().is_some_and(|it| usize::from(it - b'0') <= side)
            }
        }
    };
    let is_cell =
        |field: &str| matches!(field, "?" | "." | "_") || Exact::parse_decimal(field).is_ok();
    let fields =
        text.split([' ', '\t', ',', ';', '|', '[', ']']).filter(|it| !["", "/"].contains(it));
    let mut runs = fields.scan(0, |run, field| {
        *run = if is_cell(field) { *run + 1 } else { 0 };
        Some(*run)
    });
    text.split(|c: char| !c.is_ascii_digit() && c != '.')
        // A full stop may end the sentence.
        .any(|run| is_sudoku(run) || run.strip_suffix('.').is_some_and(is_sudoku))
        || text
            .split("[[")
            .skip(1)
            .map(|rest| rest.trim_start_matches(['[', ' ']))
            .any(|rest| rest.starts_with(|c: char| c.is_ascii_digit() || c == '"'))
        || runs.any(|run| run >= least)
}
