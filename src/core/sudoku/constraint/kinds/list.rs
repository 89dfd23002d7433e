//! Every type of constraint.

use crate::core::sudoku::constraint::kind::Kind;

/// In the order of the manual.
pub static ALL: &[&Kind] = &[
    &super::cage::CAGE,
    &super::sum::SUM,
    &super::thermometer::THERMOMETER,
    &super::arrow::ARROW,
    &super::markers::CONSECUTIVE,
    &super::markers::DOUBLE,
    &super::markers::X,
    &super::markers::V,
    &super::markers::GREATER,
    &super::allowed::EVEN,
    &super::allowed::ODD,
    &super::renban::RENBAN,
    &super::whisper::WHISPER,
    &super::copies::PALINDROME,
    &super::between::BETWEEN,
    &super::region_sum::REGION_SUM,
    &super::quadruple::QUADRUPLE,
    &super::sandwich::SANDWICH,
    &super::sight::ANTI_KNIGHT,
    &super::sight::ANTI_KING,
    &super::sight::DISJOINT_GROUPS,
    &super::markers::NO_OTHER,
    &super::classes::ENTROPIC,
    &super::classes::MODULAR,
    &super::zipper::ZIPPER,
    &super::nabner::NABNER,
    &super::same_difference::SAME_DIFFERENCE,
    &super::double_arrow::DOUBLE_ARROW,
    &super::between::LOCKOUT,
    &super::sum_line::SUM_LINE,
    &super::markers::DIFFERENCE,
    &super::markers::RATIO,
    &super::x_sum::X_SUM,
    &super::skyscraper::SKYSCRAPER,
    &super::pointers::NUMBERED_ROOM,
    &super::pointers::INDEXER,
    &super::counting_circles::COUNTING_CIRCLES,
    &super::classes::GLOBAL_ENTROPY,
    &super::copies::CLONE,
    &super::sight::REGION,
    &super::allowed::ALLOWED,
    &super::arithmetic::ARITHMETIC,
];

pub fn named(name: &str) -> Option<&'static Kind> {
    ALL.iter().copied().find(|kind| kind.name == name)
}
