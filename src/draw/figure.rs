//! What each kind of puzzle tells the writers.

use super::ink::Ink;
use super::scene::{Scene, Text};
use crate::core::base::budget::Budget;
use crate::words::{Language, Message};

/// The work of laying out one cell, or one cell of a constraint. It was measured on classic sudokus.
pub const WORK_PER_CELL: usize = 20;

/// The work of saying a constraint's rule, or of drawing its sample.
pub const WORK_PER_RULE: usize = 300;

/// A puzzle as it stands, and perhaps its solution. Once the budget has said stop, what it makes is
/// incomplete, and must be thrown away.
pub trait Figure {
    /// What such puzzles are called, as a heading.
    fn heading(&self) -> Message;

    /// What this one is called, with its size.
    fn title(&self) -> Message;

    fn rules(&self, budget: &Budget) -> Vec<Rule>;

    /// With what the player has entered.
    fn puzzle(&self, budget: &Budget) -> Scene;

    /// `None` if it was not solved.
    fn solution(&self, budget: &Budget) -> Option<Scene>;

    /// The least side of a cell, in millimetres, at which it can be solved with a pencil.
    fn least_cell_mm(&self) -> f32;
}

/// How a figure is to be drawn.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub language: Language,
    /// Whether there is a font for this text. A figure puts something else in the place of one without.
    pub can_show: &'a dyn Fn(&str) -> bool,
    /// Whether every cell must stay in its row and its column, since those are to be numbered.
    pub keeps_lines: bool,
}

/// One sentence or a few, in the language of the figure.
#[derive(Clone, Debug)]
pub struct Rule {
    pub text: String,
    /// The mark that its constraints bear, where they could be taken for others. Otherwise it is empty.
    pub badge: String,
    /// What its constraints look like.
    pub sample: Option<Scene>,
}

impl Rule {
    pub fn new(message: &Message, language: Language) -> Self {
        Self { text: language.say(message), badge: String::new(), sample: None }
    }

    /// Its text after any badge, which a small sample may not show clearly, and an SVG or a link has no sample for.
    pub fn with_badge(&self) -> String {
        let colon = if self.badge.is_empty() { "" } else { ": " };
        format!("{}{colon}{}", self.badge, self.text)
    }
}

/// Who has written what stands in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Setter,
    Player,
}

impl Hand {
    /// They differ in weight as well as in colour, for black and white.
    pub fn write(self, text: impl Into<String>, size: f32, is_violated: bool) -> Text {
        let text = match self {
            Self::Setter => Text::bold(text, size, Ink::GIVEN),
            Self::Player => Text::plain(text, size, Ink::ENTRY),
        };
        if is_violated { Text { ink: Ink::VIOLATION, ..text } } else { text }
    }
}
