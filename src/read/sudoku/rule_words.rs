//! The words by which prose names a rule of a variant.
//!
//! A link's text and a file's title are not understood, but they are searched for these words. One that
//! no rule in force accounts for means that the puzzle may have a rule which was not read. A false alarm
//! costs the caller one more option, and a miss gives a wrong verdict, so the list errs towards alarms.

use crate::core::sudoku::Rule::{self, *};

/// A rule, as prose names it.
#[derive(Debug, PartialEq)]
pub struct NamedRule {
    /// What a reply calls it.
    pub name: &'static str,
    /// In lower case, with one space for anything between words. A final `*` stands for any ending.
    phrases: &'static [&'static str],
    /// The rules that people describe with these words. `Box` stands for a jigsaw's regions.
    accounted_for_by: &'static [Rule],
}

const fn named(
    name: &'static str,
    phrases: &'static [&'static str],
    accounted_for_by: &'static [Rule],
) -> NamedRule {
    NamedRule { name, phrases, accounted_for_by }
}

pub const KNIGHT: NamedRule = named("knight", &["knight*", "antiknight*"], &[AntiKnight]);
pub const KING: NamedRule = named("king", &["king", "kings", "antiking*"], &[AntiKing]);

const ALL: &[NamedRule] = &[
    KNIGHT,
    KING,
    named(
        "non-consecutive",
        &["nonconsecutive*", "non consecutive*", "anticonsecutive"],
        &[NoOther],
    ),
    named("consecutive", &["consecutive*"], &[Consecutive, Renban, Whisper, NoOther]),
    named(
        "diagonal",
        &["diagonal*", "sudoku x", "x sudoku", "sudokux"],
        &[Diagonal, Sum, AntiKing],
    ),
    named("disjoint", &["disjoint*"], &[DisjointGroups]),
    named("negative constraint", &["negative*", "all possible"], &[NoOther]),
    named("jigsaw", &["jigsaw*", "irregular*", "squiggl*", "nonomino*"], &[Box]),
    named("cage", &["cage*", "killer*"], &[Cage, Sum]),
    named("thermometer", &["thermo*"], &[Thermometer]),
    named("arrow", &["arrow*"], &[Arrow, Sum, Greater]),
    named("dot", &["kropki*", "dot", "dots"], &[Consecutive, Double, NoOther]),
    named("xv", &["xv"], &[X, V, NoOther]),
    named("inequality", &["inequalit*", "futoshiki"], &[Greater]),
    named("parity", &["odd", "parity", "even digit*", "even number*"], &[Even, Odd]),
    named("renban", &["renban*"], &[Renban]),
    named("whisper", &["whisper*"], &[Whisper]),
    named("palindrome", &["palindrom*"], &[Palindrome]),
    named("clone", &["clone*"], &[Palindrome]),
    named("between line", &["between line*"], &[Between]),
    named("region sum", &["region sum*"], &[RegionSum]),
    named("quadruple", &["quadruple*"], &[Quadruple]),
    named("sandwich", &["sandwich*"], &[Sandwich]),
    named("extra region", &["windoku", "hyper", "hypersudoku", "extra region*"], &[Cage]),
    named("magic square", &["magic square*"], &[]),
    named("queen", &["queen*", "antiqueen*"], &[]),
    named("bishop", &["bishop*"], &[]),
    named("taxicab", &["taxicab*"], &[]),
    named("entropy", &["entrop*"], &[]),
    named("modular", &["modul*"], &[]),
    named("zipper", &["zipper*"], &[]),
    named("nabner", &["nabner*"], &[]),
    named("lockout", &["lockout*"], &[]),
    named("skyscraper", &["skyscraper*"], &[]),
    named("x-sum", &["x sum*", "xsum*"], &[]),
    named("indexing", &["indexing", "indexer*"], &[]),
    named("snake", &["snake*"], &[]),
];

/// What stands before a phrase to say that its rule does not apply: "there is no negative constraint".
const DENIALS: [&str; 3] = [" no", " not", " not necessarily"];

impl NamedRule {
    pub fn is_accounted_for(&self, is_in_force: impl Fn(Rule) -> bool) -> bool {
        self.accounted_for_by.iter().copied().any(is_in_force)
    }

    /// `words` has a space at each end.
    fn is_in(&self, words: &str) -> bool {
        // "Adjacent digits are not consecutive" states a rule, and does not deny one.
        let may_be_denied = self.accounted_for_by == [NoOther];
        self.phrases.iter().any(|phrase| {
            let sought = match phrase.strip_suffix('*') {
                Some(start) => format!(" {start}"),
                None => format!(" {phrase} "),
            };
            let is_denied = |at: usize| DENIALS.iter().any(|denial| words[..at].ends_with(denial));
            words.match_indices(&sought).any(|(at, _)| !(may_be_denied && is_denied(at)))
        })
    }
}

/// The work of [`named_in`], for each byte of text.
pub const WORK_PER_BYTE: usize = 16;

pub fn named_in(text: &str) -> impl Iterator<Item = &'static NamedRule> + use<> {
    let mut words = String::from(" ");
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        words.extend(word.chars().map(|c| c.to_ascii_lowercase()).chain([' ']));
    }
    ALL.iter().filter(move |rule| rule.is_in(&words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_are_found_by_whole_words_in_any_spelling() {
        for (text, names) in [
            ("Cells a KNIGHT'S move apart differ.", vec!["knight"]),
            ("Anti-King", vec!["king"]),
            ("Good luck in making and checking this.", vec![]),
            ("Neighbours are not consecutive", vec!["consecutive"]),
            ("Not all possible dots are given: no negative constraint.", vec!["dot"]),
            ("All possible dots are given.", vec!["negative constraint", "dot"]),
        ] {
            assert_eq!(Vec::from_iter(named_in(text).map(|rule| rule.name)), names, "{text}");
        }
    }
}
