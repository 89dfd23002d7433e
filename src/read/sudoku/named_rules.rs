//! The words by which prose names the rules of sudoku variants.

use std::sync::LazyLock;

use crate::core::sudoku::kinds;
use crate::read::rule_words::{NamedRule, named};

pub const KNIGHT: NamedRule = named("knight", &["knight*", "antiknight*"], &["anti-knight"]);
pub const KING: NamedRule = named("king", &["king", "kings", "antiking*"], &["anti-king"]);

/// The names of the rules in force are the types of constraint, `jigsaw`, `latin` and `diagonal`.
pub static NAMED_RULES: LazyLock<Vec<NamedRule>> = LazyLock::new(|| {
    let with_phrases = kinds::ALL.iter().filter(|kind| !kind.phrases.is_empty());
    let own =
        with_phrases.map(|kind| named(kind.name, kind.phrases, std::slice::from_ref(&kind.name)));
    SHARED_WORDS.iter().copied().chain(own).collect()
});

/// Words that several types of constraint account for, or none.
const SHARED_WORDS: &[NamedRule] = &[
    KNIGHT,
    KING,
    named(
        "non-consecutive",
        &["nonconsecutive*", "non consecutive*", "anticonsecutive"],
        &["no-other"],
    ),
    named(
        "consecutive",
        &["consecutive*"],
        &["consecutive", "renban", "whisper", "nabner", "no-other"],
    ),
    named(
        "sudoku x",
        &["sudoku x", "x sudoku", "sudokux", "xsudoku", "diagonal sudoku"],
        &["diagonal"],
    ),
    named("diagonal", &["diagonal*"], &["diagonal", "sum", "anti-king"]),
    named("latin square", &["latin square*", "no boxes", "without boxes"], &["latin", "jigsaw"]),
    named("sum line", &["sum line*"], &["sum", "region-sum", "sum-line", "zipper"]),
    named("disjoint", &["disjoint*"], &["disjoint-groups"]),
    named("negative constraint", &["negative constraint*", "all possible"], &["no-other"]),
    named("jigsaw", &["jigsaw*", "irregular*", "squiggl*", "nonomino*"], &["jigsaw"]),
    named("cage", &["cage*", "killer*"], &["cage", "sum", "arithmetic"]),
    named("arrow", &["arrow*"], &["arrow", "double-arrow", "sum", "greater"]),
    named(
        "dot",
        &["kropki*", "white dot*", "black dot*"],
        &["consecutive", "double", "difference", "ratio", "no-other"],
    ),
    named("xv", &["xv"], &["x", "v", "no-other"]),
    named(
        "parity",
        &[
            "odd digit*",
            "odd number*",
            "odd even",
            "even odd",
            "parity",
            "even digit*",
            "even number*",
        ],
        &["even", "odd", "modular"],
    ),
    named(
        "extra region",
        &["windoku", "hyper", "hypersudoku", "girandola", "extra region*"],
        &["region", "cage"],
    ),
    named("magic square", &["magic square*"], &[]),
    named("queen", &["queen*", "antiqueen*"], &[]),
    named("bishop", &["bishop*"], &[]),
    named("taxicab", &["taxicab*"], &[]),
    named("entropy", &["entrop*"], &["entropic", "global-entropy"]),
    named("snake", &["snake*"], &[]),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::rule_words::named_in;

    #[test]
    fn rules_are_found_by_whole_words_in_any_spelling() {
        for (text, names) in [
            ("Cells a KNIGHT'S move apart differ.", vec!["knight"]),
            ("Anti-King", vec!["king"]),
            ("Good luck in making this. It has diagonal symmetry, and dots for blanks.", vec![]),
            ("Neighbours are not consecutive", vec!["consecutive"]),
            ("Not all possible white dots are given: no negative constraint.", vec!["dot"]),
            ("All possible black dots are given.", vec!["negative constraint", "dot"]),
        ] {
            assert_eq!(
                Vec::from_iter(named_in(text, &NAMED_RULES).iter().map(|it| it.name)),
                names,
                "{text}"
            );
        }
    }
}
