//! Whisper lines.

use crate::core::sudoku::constraint::field::{Absent, Field};
use crate::core::sudoku::constraint::kind::Kind;
use crate::core::sudoku::constraint::link_key::{Form, LinkKey, LinkKeys};
use crate::core::sudoku::constraint::look::{Ends, Look};
use crate::core::sudoku::constraint::scope::{no_further_check, pairs_and_threes};

/// Neighbours differ by at least the difference, which is 5 on a 9×9 unless it is stated.
pub static WHISPER: Kind = Kind {
    name: "whisper",
    fields: &[
        Field::LINE_OF_CELLS,
        Field::Number {
            name: "difference",
            absent: Absent::Default(|size| size.div_ceil(2) as i64),
            range: 0..=u32::MAX as i64,
        },
    ],
    check: no_further_check,
    meaning: |scope| scope.along(1, &|a, b| (a - b).abs() >= scope.number()),
    facts: pairs_and_threes,
    phrases: &["whisper*"],
    keys: LinkKeys {
        fpuzzles: &[LinkKey::new("whispers", Form::Lines)],
        sudoku_maker: &[LinkKey::new("401", Form::Lines)],
        iss: &[LinkKey::new("Whisper", Form::Lines)],
    },
    look: Look::Line { colour: 0x70e070, badge: "W", ends: Ends::Plain },
};
