//! The words by which prose names the rules of sudoku variants.

use crate::read::rule_words::{NamedRule, named};

pub const KNIGHT: NamedRule = named("knight", &["knight*", "antiknight*"], &["anti-knight"]);
pub const KING: NamedRule = named("king", &["king", "kings", "antiking*"], &["anti-king"]);

/// The names of the rules in force are the types of constraint, `jigsaw` and `diagonal`.
pub const NAMED_RULES: &[NamedRule] = &[
    KNIGHT,
    KING,
    named(
        "non-consecutive",
        &["nonconsecutive*", "non consecutive*", "anticonsecutive"],
        &["no-other"],
    ),
    named("consecutive", &["consecutive*"], &["consecutive", "renban", "whisper", "no-other"]),
    named(
        "diagonal",
        &["diagonal*", "sudoku x", "x sudoku", "sudokux", "xsudoku"],
        &["diagonal", "sum", "anti-king"],
    ),
    named("disjoint", &["disjoint*"], &["disjoint-groups"]),
    named("negative constraint", &["negative constraint*", "all possible"], &["no-other"]),
    named("jigsaw", &["jigsaw*", "irregular*", "squiggl*", "nonomino*"], &["jigsaw"]),
    named("cage", &["cage*", "killer*"], &["cage", "sum"]),
    named("thermometer", &["thermo*"], &["thermometer"]),
    named("arrow", &["arrow*"], &["arrow", "sum", "greater"]),
    named("dot", &["kropki*", "white dot*", "black dot*"], &["consecutive", "double", "no-other"]),
    named("xv", &["xv"], &["x", "v", "no-other"]),
    named("inequality", &["inequalit*", "futoshiki"], &["greater"]),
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
        &["even", "odd"],
    ),
    named("renban", &["renban*"], &["renban"]),
    named("whisper", &["whisper*"], &["whisper"]),
    named("palindrome", &["palindrom*"], &["palindrome"]),
    named("clone", &["clone*"], &["palindrome"]),
    named("between line", &["between line*"], &["between"]),
    named("region sum", &["region sum*"], &["region-sum"]),
    named("quadruple", &["quadruple*"], &["quadruple"]),
    named("sandwich", &["sandwich*"], &["sandwich"]),
    named("extra region", &["windoku", "hyper", "hypersudoku", "extra region*"], &["cage"]),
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
                Vec::from_iter(named_in(text, NAMED_RULES).iter().map(|it| it.name)),
                names,
                "{text}"
            );
        }
    }
}
