//! What goes into a book.

use crate::core::base::difficulty::Difficulty;
use crate::draw::figure::Rule;
use crate::draw::geometry::Rect;
use crate::draw::scene::Scene;
use crate::words::Language;

pub const POINTS_PER_MM: f32 = 72.0 / 25.4;

/// The least size of a cage's sum on a puzzle's page, in points.
pub const LEAST_LABEL: f32 = 6.0;

/// The numbers of puzzles that a page may hold.
pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

pub struct Design {
    pub paper: Paper,
    /// One of [`PER_PAGE`], or else as many as stay legible.
    pub per_page: Option<usize>,
    pub title: Option<String>,
    pub first_number: usize,
    pub first_page: usize,
    pub language: Language,
}

/// In points.
#[derive(Clone, Copy)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
    /// The margin at the binding. That of a sheet clears a hole punch, and that of a book is what printers on
    /// demand ask for at up to 500 pages.
    inner: f32,
    /// The other three. No printer's unprintable edge reaches the page number in the lower one.
    outer: f32,
}

impl Paper {
    pub const A4: Self = Self { width: 595.28, height: 841.89, inner: 57.0, outer: 43.0 };
    pub const LETTER: Self = Self { width: 612.0, height: 792.0, inner: 57.0, outer: 43.0 };
    pub const A5: Self = Self { width: 419.53, height: 595.28, inner: 48.0, outer: 34.0 };
    pub const PAPERBACK: Self = Self { width: 432.0, height: 648.0, inner: 54.0, outer: 36.0 };

    /// What lies within the margins of the page with this `number`. An odd page is bound on its left.
    pub(super) fn area(&self, number: usize) -> Rect {
        let left = if number % 2 == 1 { self.inner } else { self.outer };
        // The page number takes a line of it.
        let height = self.height - 2.0 * self.outer - 10.0;
        Rect::new(left, self.outer, self.width - self.inner - self.outer, height)
    }

    /// Whether it is the page of a book rather than a sheet. Its type is then smaller.
    pub(super) fn is_small(&self) -> bool {
        self.width < 500.0
    }
}

/// One puzzle of a book.
pub struct Item {
    /// What such puzzles are called.
    pub heading: String,
    pub rules: Vec<Rule>,
    pub puzzle: Scene,
    pub answer: Option<Scene>,
    pub least_cell_mm: f32,
    pub level: Option<Level>,
}

impl Item {
    /// About the memory that it holds.
    pub fn bytes(&self) -> usize {
        let samples = self.rules.iter().flat_map(|rule| &rule.sample);
        let scenes = samples.chain([&self.puzzle]).chain(&self.answer);
        scenes.map(Scene::bytes).chain(self.rules.iter().map(|rule| 128 + rule.text.len())).sum()
    }
}

pub enum Level {
    Known(Difficulty),
    /// As the caller wrote it.
    Other(String),
}

#[derive(Debug)]
pub enum BookFault {
    /// The rules fill the page that starts with the puzzle of this number.
    TooManyRules(usize),
    /// A glyph of the operator's font is malformed.
    Font,
    Interrupted,
}
