//! What goes on which page, and how large.
//!
//! A page is divided into equal slots, each with a caption and a scene. All pages get the same number of slots:
//! the greatest at which every puzzle of the book stays legible.

use std::ops::Range;

use super::design::{BookFault, Design, Item, POINTS_PER_MM};
use super::font::Fonts;
use super::header::Header;
use crate::core::base::budget::Budget;
use crate::draw::geometry::Rect;
use crate::draw::scene::Scene;
use crate::words::Message;

/// The columns and rows of a page.
type Grid = (usize, usize);

/// For each number of answers on a page, from the least, its grids. Narrow ones suit single equations.
const KEY_GRIDS: [&[Grid]; 8] = [
    &[(1, 1)],
    &[(1, 2)],
    &[(2, 2), (1, 4)],
    &[(2, 3), (1, 6)],
    &[(3, 3), (1, 9)],
    &[(3, 4), (2, 6), (1, 12)],
    &[(4, 5), (2, 10)],
    &[(3, 8), (2, 12)],
];

/// The same for each of `PER_PAGE`.
const PUZZLE_GRIDS: [&[Grid]; 4] =
    [&[(1, 1)], &[(2, 1), (1, 2)], &[(2, 2), (1, 4)], &[(2, 3), (1, 6)]];

fn capacity(grids: &[Grid]) -> usize {
    grids[0].0 * grids[0].1
}

/// An answer is only read, so its cells may be this much smaller than a puzzle's. A classic sudoku's are
/// then 4 mm, with digits of 7 pt.
const KEY_SCALE: f32 = 0.57;

/// The part of a slot's spare room that a scene grows into. The rest keeps it apart from its neighbours.
const GROWTH: f32 = 0.78;

/// A slot with less room for its scene, in points, holds nothing that could be read.
const LEAST_ROOM: f32 = 12.0;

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

    /// No cell is larger than this many times its least size: a small puzzle gains nothing by filling a page.
    fn most_enlarged(self) -> f32 {
        if self == Self::Key { 1.9 } else { 2.6 }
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
        let is_allowed =
            |grids: &&[Grid]| self.design.per_page.is_none_or(|it| it == capacity(grids));
        let choices = Vec::from_iter(PUZZLE_GRIDS.into_iter().filter(is_allowed));
        let mut pages = self.fullest_legible(Part::Puzzles, &choices)?;
        if self.items.iter().any(|item| item.answer.is_some()) {
            pages.extend(self.fullest_legible(Part::Key, &KEY_GRIDS)?);
        }
        Ok(pages)
    }

    /// `choices` go from the emptiest page, which is taken if none is legible. Each has the grids of one count.
    fn fullest_legible(&self, part: Part, choices: &[&[Grid]]) -> Result<Vec<Page<'a>>, BookFault> {
        // Fewer puzzles than a page could hold are printed larger.
        let holds_all = choices.iter().position(|grids| capacity(grids) >= self.items.len());
        let is_legible = |page: &Page| self.legibility(part, &page.items, &page.slots) >= 1.0;
        for grids in choices[1..holds_all.map_or(choices.len(), |at| at + 1)].iter().rev() {
            match self.divided(part, grids) {
                Ok(pages) if pages.iter().all(is_legible) => return Ok(pages),
                Ok(_) | Err(BookFault::TooManyRules(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        self.divided(part, choices[0])
    }

    /// Each page gets the one of `grids` that suits its puzzles best.
    fn divided(&self, part: Part, grids: &[Grid]) -> Result<Vec<Page<'a>>, BookFault> {
        let count = capacity(grids);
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
        (cols, rows): Grid,
    ) -> Option<Vec<(Rect, f32)>> {
        let (area, caption) = (self.design.paper.area(1), part.caption_size(self.design));
        let (across, down) = (2.0 * caption, 1.1 * caption);
        let width = (area.width + across) / cols as f32 - across;
        let height = (area.height - header) / rows as f32 - down;
        let room = height - CAPTION_HEIGHT * caption;
        if room < LEAST_ROOM {
            return None;
        }
        let items = &self.items[items.clone()];
        let enlargement = |item: &Item| {
            let bounds = part.scene(item).bounds;
            (width / bounds.width).min(room / bounds.height) / part.least_scale(item)
        };
        // Like puzzles get like cells, so all are enlarged as much as the most cramped one can be.
        let least = items.iter().map(enlargement).fold(f32::INFINITY, f32::min).max(1.0);
        let common = (1.0 + GROWTH * (least - 1.0)).min(part.most_enlarged());
        let slot = |(index, item): (usize, &Item)| {
            let left = (index % cols) as f32 * (width + across);
            let top = header + down + (index / cols) as f32 * (height + down);
            (
                Rect::new(left, top, width, height),
                enlargement(item).min(common) * part.least_scale(item),
            )
        };
        Some(items.iter().enumerate().map(slot).collect())
    }

    /// The size of the most cramped scene, as a part of its least size.
    fn legibility(&self, part: Part, items: &Range<usize>, slots: &[(Rect, f32)]) -> f32 {
        let each = self.items[items.clone()].iter().zip(slots);
        each.map(|(item, (_, scale))| scale / part.least_scale(item)).fold(f32::INFINITY, f32::min)
    }
}
