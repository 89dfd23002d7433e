//! Shapes and text as the operators of one PDF page.

use std::collections::BTreeMap;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use subsetter::GlyphRemapper;

use super::font::{FONT_COUNT, Fonts};
use crate::draw::geometry::{Point, Rect, point};
use crate::draw::ink::{Ink, Pen, Stroke};
use crate::draw::scene::{DIGIT_HEIGHT, Outline, Scene, Shape, Text, patch};

/// What the pages call each font.
pub const FONT_NAMES: [Name; FONT_COUNT] = [Name(b"R"), Name(b"B"), Name(b"C"), Name(b"O")];

/// A press loses thinner lines.
const THINNEST: f32 = 0.25;

/// How far along its tangents a cubic curve has its control points, to be a quarter of a circle.
const KAPPA: f32 = 0.552_284_8;

/// The glyphs of one font that a book has used.
#[derive(Default)]
pub struct Used {
    /// From the font's own indices to the codes in the book, which are those of the cut font.
    pub glyphs: GlyphRemapper,
    /// What each code stands for.
    pub characters: BTreeMap<u16, char>,
}

/// Where a scene goes on a page.
#[derive(Clone, Copy)]
pub struct Placing {
    pub origin: Point,
    /// The points to a cell.
    pub scale: f32,
    /// The least size of a label's type.
    pub least_label: f32,
}

impl Placing {
    /// For shapes that are given in the points of the page.
    pub const PAGE: Self = Self { origin: point(0.0, 0.0), scale: 1.0, least_label: 0.0 };
}

/// What has been set, and so need not be set again.
#[derive(Default)]
struct State {
    fill: Option<u32>,
    stroke: Option<u32>,
    pen: Option<(f32, Stroke)>,
    font: Option<(usize, f32)>,
    /// Where the last text started, while a text object is open.
    text_at: Option<Point>,
}

pub struct Sheet<'a> {
    pub fonts: &'a Fonts<'a>,
    used: &'a mut [Used; FONT_COUNT],
    content: Content,
    height: f32,
    state: State,
    placing: Placing,
    /// Those of the text that is yet to be shown.
    codes: Vec<u8>,
}

/// Two decimals are finer than any printer, and keep the file short.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

impl<'a> Sheet<'a> {
    pub fn new(height: f32, fonts: &'a Fonts<'a>, used: &'a mut [Used; FONT_COUNT]) -> Self {
        Self {
            fonts,
            used,
            content: Content::new(),
            height,
            state: State::default(),
            placing: Placing::PAGE,
            codes: Vec::new(),
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.end_text();
        self.content.finish().into_vec()
    }

    pub fn scene(&mut self, scene: &Scene, placing: Placing) {
        self.draw(scene.all_shapes(), placing);
    }

    /// The shapes are written about their own origin, so that like puzzles are like bytes, which compress well.
    pub fn draw<'s>(&mut self, shapes: impl IntoIterator<Item = &'s Shape>, placing: Placing) {
        let origin = [placing.origin.x, self.height - placing.origin.y].map(rounded);
        self.content.save_state().transform([1.0, 0.0, 0.0, 1.0, origin[0], origin[1]]);
        self.placing = placing;
        shapes.into_iter().for_each(|shape| self.shape(shape));
        self.end_text();
        self.content.restore_state();
        self.state = State::default();
    }

    /// `text`, with the middle of its left edge at `start`, on the page.
    pub fn starting_at(&self, start: Point, text: Text) -> Shape {
        let width = self.width(&text);
        text.at(start + point(width / 2.0, 0.0))
    }

    pub fn width(&self, text: &Text) -> f32 {
        text.size * self.fonts.width(&text.text, text.is_bold)
    }

    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Drawn { outline, fill, pen } => {
                self.end_text();
                fill.iter().for_each(|&ink| self.set_fill(ink));
                pen.iter().for_each(|&pen| self.set_pen(pen));
                self.trace(outline);
                match (fill, pen) {
                    (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
                    (Some(_), None) => self.content.fill_nonzero(),
                    (None, _) => self.content.stroke(),
                };
            }
            Shape::Text(centre, text) => self.text(*centre, text),
            Shape::Label(corner, text) => {
                let size = text.size.max(self.placing.least_label / self.placing.scale);
                let text = Text { size, ..text.clone() };
                let patch = patch(*corner, self.width(&text), size);
                self.shape(&Outline::Rect(patch).filled(Ink::PAPER));
                self.text(patch.centre(), &text);
            }
        }
    }

    /// A PDF's `y` grows upwards.
    fn on_page(&self, Point { x, y }: Point) -> Point {
        point(rounded(x * self.placing.scale), rounded(-y * self.placing.scale))
    }

    fn trace(&mut self, outline: &Outline) {
        match *outline {
            Outline::Lines(ref all) | Outline::Loops(ref all) => {
                for points in all {
                    for (index, &point) in points.iter().enumerate() {
                        let Point { x, y } = self.on_page(point);
                        if index == 0 {
                            self.content.move_to(x, y)
                        } else {
                            self.content.line_to(x, y)
                        };
                    }
                    if matches!(outline, Outline::Loops(_)) {
                        self.content.close_path();
                    }
                }
            }
            Outline::Rect(rect) => {
                let (corner, size) =
                    (self.on_page(rect.corner()), self.on_page(point(rect.width, rect.height)));
                self.content.rect(corner.x, corner.y, size.x, size.y);
            }
            Outline::Rounded(rect, radius) => self.trace_rounded(rect, radius),
            Outline::Circle(centre, radius) => {
                self.trace_rounded(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius);
            }
        }
    }

    fn trace_rounded(&mut self, rect: Rect, radius: f32) {
        let (left, top, right, bottom) = (rect.left, rect.top, rect.right(), rect.bottom());
        let mut along = point(radius, 0.0);
        let corners =
            [point(right, top), point(right, bottom), point(left, bottom), point(left, top)];
        for (index, corner) in corners.into_iter().enumerate() {
            let onwards = along.turned();
            let curve = [along * -1.0, along * (KAPPA - 1.0), onwards * (1.0 - KAPPA), onwards];
            let [start, a, b, end] = curve.map(|offset| self.on_page(corner + offset));
            if index == 0 {
                self.content.move_to(start.x, start.y)
            } else {
                self.content.line_to(start.x, start.y)
            };
            self.content.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
            along = onwards;
        }
        self.content.close_path();
    }

    fn text(&mut self, centre: Point, text: &Text) {
        let start = self.on_page(centre + point(-self.width(text), DIGIT_HEIGHT * text.size) * 0.5);
        let size = rounded(text.size * self.placing.scale);
        if self.state.text_at.is_none() {
            self.content.begin_text();
        }
        self.set_fill(text.ink);
        let step = start - self.state.text_at.replace(start).unwrap_or_default();
        self.content.next_line(rounded(step.x), rounded(step.y));
        for character in text.text.chars() {
            let Some(glyph) = self.fonts.glyph(character, text.is_bold) else { continue };
            if self.state.font.replace((glyph.font, size)) != Some((glyph.font, size)) {
                self.show();
                self.content.set_font(FONT_NAMES[glyph.font], size);
            }
            let used = &mut self.used[glyph.font];
            let code = used.glyphs.remap(glyph.id);
            used.characters.entry(code).or_insert(character);
            self.codes.extend(code.to_be_bytes());
        }
        self.show();
    }

    fn show(&mut self) {
        if !self.codes.is_empty() {
            self.content.show(Str(&self.codes));
            self.codes.clear();
        }
    }

    fn end_text(&mut self) {
        if self.state.text_at.take().is_some() {
            self.content.end_text();
        }
    }

    fn set_fill(&mut self, ink: Ink) {
        if self.state.fill.replace(ink.colour) != Some(ink.colour) {
            match components(ink) {
                ([grey, ..], true) => self.content.set_fill_gray(grey),
                ([red, green, blue], false) => self.content.set_fill_rgb(red, green, blue),
            };
        }
    }

    fn set_pen(&mut self, Pen { ink, width, stroke }: Pen) {
        if self.state.stroke.replace(ink.colour) != Some(ink.colour) {
            match components(ink) {
                ([grey, ..], true) => self.content.set_stroke_gray(grey),
                ([red, green, blue], false) => self.content.set_stroke_rgb(red, green, blue),
            };
        }
        if self.state.pen.replace((width, stroke)) == Some((width, stroke)) {
            return;
        }
        let scale = self.placing.scale;
        let (cap, join, dashes) = match stroke {
            Stroke::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin, Vec::new()),
            Stroke::Sharp => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin, Vec::new()),
            Stroke::Dashed(dash, gap) => {
                (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin, vec![dash, gap])
            }
        };
        self.content.set_line_width(rounded(width * scale).max(THINNEST));
        self.content.set_line_cap(cap).set_line_join(join);
        self.content
            .set_dash_pattern(dashes.into_iter().map(|it| rounded(it * scale).max(THINNEST)), 0.0);
    }
}

/// Red, green and blue, and whether they are equal. A grey is written as one, so that it prints in black ink alone.
fn components(ink: Ink) -> ([f32; 3], bool) {
    // A key is printed in black and white, where blue would come out as a pale screen.
    let ink = if ink == Ink::ENTRY { Ink::GIVEN } else { ink };
    let [_, red, green, blue] = ink.colour.to_be_bytes();
    ([red, green, blue].map(|part| rounded(f32::from(part) / 255.0)), red == green && green == blue)
}
