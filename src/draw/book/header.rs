//! The top of a page: its title, and the rules of its puzzles.

use std::collections::BTreeMap;

use super::design::{Design, Item, LEAST_LABEL};
use super::font::Fonts;
use super::sheet::{Placing, Sheet};
use super::wrap::wrap;
use crate::core::base::order::Order;
use crate::draw::figure::Rule;
use crate::draw::geometry::{Rect, point};
use crate::draw::ink::Ink;
use crate::draw::scene::{Outline, Scene, Text};
use crate::words::{Argument, Message};

/// The distance of two lines, as a part of the size of their type.
const LEADING: f32 = 1.38;
/// The room for a rule's sample, as parts of the same.
const SAMPLE: Rect = Rect::new(0.0, 0.0, 4.2, 1.9);
/// The most of a page that rules may fill before their type is made smaller.
const MOST_FILLED: f32 = 0.36;
const LEAST_RULE_SIZE: f32 = 6.5;
/// More than fill any page, so a page that has them is refused without the rest being set.
const MOST_PARAGRAPHS: usize = 200;

/// A header as it is set, with its top left corner at the origin.
#[derive(Default)]
pub struct Header<'a> {
    /// Each text with the middle of its left edge.
    lines: Vec<(f32, f32, Text)>,
    /// Each with its room.
    samples: Vec<(Rect, &'a Scene)>,
    /// Where the line under the title runs.
    line_at: f32,
    pub height: f32,
}

/// Rules that run on as one text, or one that has a sample.
struct Paragraph<'a> {
    text: String,
    sample: Option<&'a Scene>,
}

impl<'a> Header<'a> {
    /// An `aside` stands at the right of the title's last line.
    pub fn new(title: &str, aside: Option<String>, design: &Design, fonts: &Fonts) -> Self {
        let (width, usual) =
            (design.paper.area(1).width, if design.paper.is_small() { 14.0 } else { 18.0 });
        let aside = aside.map(|text| Text::plain(text, 0.7 * usual, Ink::LINE));
        let aside_width = aside.as_ref().map_or(0.0, |it| it.size * fonts.width(&it.text, false));
        let room = width - 1.3 * aside_width - 0.01;
        let size = (room / fonts.width(title, true) - 0.01).clamp(0.66 * usual, usual);
        let mut header = Self::default();
        for line in wrap(title, |text| size * fonts.width(text, true) / room) {
            header.lines.push((0.0, header.height + size / 2.0, Text::bold(line, size, Ink::LINE)));
            header.height += 1.25 * size;
        }
        if let Some(aside) = aside {
            let y = header.height - 0.75 * size + 0.36 * (size - aside.size);
            header.lines.push((width - aside_width, y, aside));
        }
        header.line_at = header.height + 1.0;
        header.height += 7.0;
        header
    }

    /// Adds those of `items`, of which the first has this `number`.
    pub fn with_rules(
        mut self,
        items: &'a [Item],
        number: usize,
        design: &Design,
        fonts: &Fonts,
    ) -> Self {
        let (area, paragraphs) = (design.paper.area(1), paragraphs(items, number, design));
        let (top, title_lines) = (self.height, self.lines.len());
        let mut size = if design.paper.is_small() { 8.5 } else { 9.5 };
        loop {
            for paragraph in paragraphs.iter().take(MOST_PARAGRAPHS) {
                self.add(paragraph, size, area.width, fonts);
            }
            if self.height <= MOST_FILLED * area.height || size <= LEAST_RULE_SIZE {
                return self;
            }
            self.lines.truncate(title_lines);
            self.samples.clear();
            (self.height, size) = (top, size - 1.0);
        }
    }

    fn add(&mut self, paragraph: &Paragraph<'a>, size: f32, width: f32, fonts: &Fonts) {
        let (mut indent, mut space) = (0.0, 0.2 * size);
        if let Some(sample) = paragraph.sample {
            (indent, space) =
                ((SAMPLE.width + 0.6) * size, (SAMPLE.height + 0.2 - LEADING) / 2.0 * size);
            self.height += space;
            let centre = point(SAMPLE.width / 2.0, LEADING / 2.0) * size + point(0.0, self.height);
            self.samples
                .push((Rect::around(centre, SAMPLE.width * size, SAMPLE.height * size), sample));
        }
        for line in wrap(&paragraph.text, |text| size * fonts.width(text, false) / (width - indent))
        {
            self.lines.push((
                indent,
                self.height + LEADING * size / 2.0,
                Text::plain(line, size, Ink::LINE),
            ));
            self.height += LEADING * size;
        }
        self.height += space;
    }

    pub fn draw(&self, sheet: &mut Sheet, area: Rect) {
        let text = |(x, y, text): &(f32, f32, Text)| sheet.starting_at(point(*x, *y), text.clone());
        let mut shapes = Vec::from_iter(self.lines.iter().map(text));
        let line = Outline::line([point(0.0, self.line_at), point(area.width, self.line_at)]);
        shapes.push(line.stroked(Ink::LINE.ruler(0.8)));
        sheet.draw(&shapes, Placing { origin: area.corner(), ..Placing::PAGE });
        for (room, sample) in &self.samples {
            let scale = (room.width / sample.bounds.width).min(room.height / sample.bounds.height);
            let origin = area.corner() + room.centre() - sample.bounds.centre() * scale;
            sheet.scene(sample, Placing { origin, scale, least_label: LEAST_LABEL });
        }
    }
}

/// Each rule once. One that some of the puzzles lack names those that have it.
fn paragraphs<'a>(items: &'a [Item], first_number: usize, design: &Design) -> Vec<Paragraph<'a>> {
    let (mut rules, mut places) = (Vec::<(&Rule, Vec<usize>)>::new(), BTreeMap::new());
    for (number, item) in (first_number..).zip(items) {
        // One sentence may go with two samples, as a sum's does with a cage and with an arrow.
        let mut repeats = BTreeMap::new();
        for rule in &item.rules {
            let key = (&rule.text, &rule.badge);
            let repeat = *repeats.entry(key).and_modify(|count| *count += 1).or_insert(0);
            let place = *places.entry((key, repeat)).or_insert(rules.len());
            if place == rules.len() {
                rules.push((rule, Vec::new()));
            }
            rules[place].1.push(number);
        }
    }
    // Plain sentences come first, and among them those for all. Sentences for the same puzzles stay together.
    rules.order_by_key(|(rule, numbers)| {
        (
            rule.sample.is_some(),
            (rule.sample.is_none() && numbers.len() < items.len()).then(|| numbers.clone()),
        )
    });
    let separator = design.language.say(&Message::new("sentence-separator"));
    let run_on = |a: &(&Rule, Vec<usize>), b: &(&Rule, Vec<usize>)| {
        a.1 == b.1 && a.0.sample.is_none() && b.0.sample.is_none()
    };
    let paragraph = |run: &[(&'a Rule, Vec<usize>)]| {
        let (first, numbers) = &run[0];
        let mut text = Vec::from_iter(run.iter().map(|it| it.0.with_badge())).join(&separator);
        if numbers.len() < items.len() {
            let for_some = Message::new("print-rule-for")
                .with("count", numbers.len())
                .with("numbers", Argument::and(numbers.iter().copied()))
                .with("rule", text);
            text = design.language.say(&for_some);
        }
        Paragraph { text, sample: first.sample.as_ref() }
    };
    rules.chunk_by(run_on).map(paragraph).collect()
}
