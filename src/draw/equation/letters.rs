//! What stands for each letter or picture of a board.

use crate::core::base::order::distinct;
use crate::core::equation::Board;
use crate::draw::figure::Style;

/// For each blank its name, which is empty for a `?`. One that cannot be shown becomes a letter that the
/// board does not have.
pub fn names(board: &Board, style: Style) -> Vec<String> {
    let names = board.blanks().iter().map(|blank| blank.name.as_deref().unwrap_or_default());
    let used = distinct(names.clone().map(str::to_uppercase));
    // I and O look like digits, and X like a sign.
    let round = |round: usize| {
        let suffix = if round == 0 { String::new() } else { round.to_string() };
        "ABCDEFGHJKLMNPQRSTUVWYZ".chars().map(move |letter| format!("{letter}{suffix}"))
    };
    let mut spare = (0..).flat_map(round).filter(|name| used.binary_search(name).is_err());
    let shown = |name: &str| match (style.can_show)(name) {
        true => name.to_owned(),
        false => spare.next().expect("there is no end to them"),
    };
    names.map(shown).collect()
}
