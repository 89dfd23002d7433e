//! What goes on which page, and how large.
//!
//! A page is divided into equal slots, each with a caption and a scene. The fullest division is taken at which
//! every puzzle of the book stays legible, so all pages have one layout.

use std::ops::Range;

use super::design::{BookFault, Design, Item, PER_PAGE, POINTS_PER_MM};
use super::font::Fonts;
use super::header::Header;
use crate::core::base::budget::Budget;
use crate::draw::geometry::Rect;
use crate::draw::scene::Scene;
use crate::words::Message;

/// The columns and rows of a key, from the emptiest. Those in one column suit single equations.
const KEY_GRIDS: [(usize, usize); 10] =
    [(1, 1), (1, 2), (2, 2), (2, 3), (1, 6), (3, 3), (3, 4), (1, 12), (4, 5), (2, 12)];

/// An answer is only read, so its cells may be this much smaller than a puzzle's. A classic sudoku's are
/// then 4 mm, with digits of 7 pt.
const KEY_SCALE: f32 = 0.57;

/// No cell is larger than this many times its least size. A small puzzle does not gain from filling a page.
const MOST_ENLARGED: f32 = 2.7;

/// A slot with less room for its scene, in points, holds nothing that could be read.
const LEAST_ROOM: f32 = 40.0;

/// The work of setting a rule, for each of its bytes.
const WORK_PER_RULE_BYTE: usize = 20;

/// The puzzles, or their answers.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Puzzles,
    Key,
}

impl Part {
    pub fn scene(self, item: &Item) -> &Scene {
        item.answer.as_ref().filter(|_| self == Self::Key).unwrap_or(&item.puzzle)
    }

    /// The size of the type of a puzzle's number.
    pub fn caption_size(self, design: &Design) -> f32 {
        match self {
            Self::Puzzles if design.paper.is_small() => 10.5,
            Self::Puzzles => 12.0,
            Self::Key => 8.5,
        }
    }

    /// In points.
    fn least_scale(self, item: &Item) -> f32 {
        POINTS_PER_MM * item.least_cell_mm * if self == Self::Key { KEY_SCALE } else { 1.0 }
    }
}

/// A caption takes this many times the size of its type.
pub const CAPTION_HEIGHT: f32 = 1.45;

pub struct Page<'a> {
    pub part: Part,
    pub header: Header<'a>,
    /// The indices of its items.
    pub items: Range<usize>,
    /// For each item its slot, from the top left corner of the page's area, and the points to a cell.
    pub slots: Vec<(Rect, f32)>,
}

pub struct Planner<'a> {
    pub items: &'a [Item],
    pub title: &'a str,
    pub design: &'a Design,
    pub fonts: &'a Fonts<'a>,
    pub budget: &'a Budget,
}

impl<'a> Planner<'a> {
    pub fn pages(&self) -> Result<Vec<Page<'a>>, BookFault> {
        // Fewer puzzles than a page could hold are printed larger.
        let fullest =
            PER_PAGE.into_iter().find(|&count| count >= self.items.len()).unwrap_or(usize::MAX);
        let counts = PER_PAGE
            .into_iter()
            .filter(|&count| self.design.per_page.map_or(count <= fullest, |it| it == count));
        let grids = counts.map(|count| match count {
            1 => vec![(1, 1)],
            _ => vec![(2, count / 2), (1, count)],
        });
        let mut pages = self.fullest_legible(Part::Puzzles, grids.collect())?;
        if self.items.iter().any(|item| item.answer.is_some()) {
            pages.extend(self.fullest_legible(Part::Key, KEY_GRIDS.map(|grid| vec![grid]).into())?);
        }
        Ok(pages)
    }

    /// `choices` go from the emptiest page, which is taken if none is legible. Each has the grids of one count.
    fn fullest_legible(
        &self,
        part: Part,
        choices: Vec<Vec<(usize, usize)>>,
    ) -> Result<Vec<Page<'a>>, BookFault> {
        let mut last = Ok(Vec::new());
        for grids in choices.iter().rev() {
            last = self.divided(part, grids);
            match &last {
                Ok(pages)
                    if pages
                        .iter()
                        .all(|page| self.legibility(part, &page.items, &page.slots) >= 1.0) =>
                {
                    break;
                }
                Err(BookFault::Interrupted) => break,
                _ => {}
            }
        }
        last
    }

    /// Each page gets the one of `grids` that suits its puzzles best.
    fn divided(&self, part: Part, grids: &[(usize, usize)]) -> Result<Vec<Page<'a>>, BookFault> {
        let count = grids[0].0 * grids[0].1;
        let page = |start: usize| {
            let items = start..self.items.len().min(start + count);
            let header = self.header(part, &items)?;
            let choices =
                grids.iter().filter_map(|&grid| self.slots(part, &items, header.height, grid));
            let merit = |slots: &Vec<(Rect, f32)>| self.legibility(part, &items, slots);
            let slots = choices.max_by(|a, b| merit(a).total_cmp(&merit(b)));
            let slots = slots.ok_or(BookFault::TooManyRules(self.design.first_number + start))?;
            Ok(Page { part, header, items, slots })
        };
        (0..self.items.len()).step_by(count).map(page).collect()
    }

    fn header(&self, part: Part, range: &Range<usize>) -> Result<Header<'a>, BookFault> {
        let Self { title, design, fonts, .. } = *self;
        let items = &self.items[range.clone()];
        let rules = items.iter().flat_map(|item| &item.rules).filter(|_| part == Part::Puzzles);
        let bytes = 100 + title.len() + rules.map(|rule| rule.text.len()).sum::<usize>();
        self.budget
            .spend_essential(WORK_PER_RULE_BYTE * bytes)
            .continue_value()
            .ok_or(BookFault::Interrupted)?;
        let aside =
            (part == Part::Key).then(|| design.language.say(&Message::new("print-answers")));
        let header = Header::new(title, aside, design, fonts);
        Ok(match part {
            Part::Puzzles => {
                header.with_rules(items, design.first_number + range.start, design, fonts)
            }
            Part::Key => header,
        })
    }

    /// `None` if a header of this height leaves no room.
    fn slots(
        &self,
        part: Part,
        items: &Range<usize>,
        header: f32,
        (cols, rows): (usize, usize),
    ) -> Option<Vec<(Rect, f32)>> {
        let (area, caption) = (self.design.paper.area(1), part.caption_size(self.design));
        let (across, down) = (1.8 * caption, 0.9 * caption);
        let width = (area.width + across) / cols as f32 - across;
        let height = (area.height - header) / rows as f32 - down;
        let room = height - CAPTION_HEIGHT * caption;
        let slot = |(index, item): (usize, &Item)| {
            let (row, col) = ((index / cols) as f32, (index % cols) as f32);
            let slot = Rect::new(
                col * (width + across),
                header + down + row * (height + down),
                width,
                height,
            );
            let bounds = part.scene(item).bounds;
            let fitting = (width / bounds.width).min(room / bounds.height);
            (slot, fitting.min(MOST_ENLARGED * part.least_scale(item)))
        };
        let least_room = if part == Part::Key { 0.0 } else { LEAST_ROOM / rows as f32 };
        (room > least_room)
            .then(|| self.items[items.clone()].iter().enumerate().map(slot).collect())
    }

    /// The size of the most cramped scene, as a part of its least size.
    fn legibility(&self, part: Part, items: &Range<usize>, slots: &[(Rect, f32)]) -> f32 {
        let each = self.items[items.clone()].iter().zip(slots);
        each.map(|(item, (_, scale))| scale / part.least_scale(item)).fold(f32::INFINITY, f32::min)
    }
}
