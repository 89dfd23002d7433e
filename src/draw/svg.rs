//! A scene as SVG.
//!
//! Each colour is written twice: as an attribute, which every renderer knows, and as a class, whose rule
//! takes it from a CSS variable. A renderer without variables drops the rule, and keeps the attribute.

use super::figure::Rule;
use super::geometry::{Point, Rect};
use super::ink::{Ink, Pen, Stroke};
use super::scene::{Cell, DIGIT_HEIGHT, Outline, Scene, Shape, Text, patch};
use crate::words::{Argument, Language, Message};

/// The side of a cell, in the units of the `viewBox`.
const UNITS: f32 = 100.0;
/// The side of a cell in CSS pixels, unless the page gives the picture a size.
const PIXELS: f32 = 48.0;
const MARGIN: f32 = 0.1;

/// The `title` and the `rules` are for screen readers.
pub fn svg(scene: &Scene, title: &Message, rules: &[Rule], language: Language) -> String {
    let bounds = scene.bounds.grown(MARGIN);
    let mut body = Writer::default();
    body.shape(&Outline::Rect(bounds).filled(Ink::PAPER));
    scene.shapes.iter().for_each(|shape| body.shape(shape));
    scene.cells.iter().for_each(|cell| body.cell(cell));

    let mut head = Writer::default();
    head.raw(r#"<svg xmlns="http://www.w3.org/2000/svg" class="loshu" role="img" viewBox=""#);
    head.lengths(&[bounds.left, bounds.top, bounds.width, bounds.height]).raw("\"");
    head.length("width", bounds.width * PIXELS / UNITS);
    head.length("height", bounds.height * PIXELS / UNITS);
    head.attribute("xml:lang", language.code()).attribute("text-anchor", "middle");
    head.attribute("font-family", "'Open Sans', 'Segoe UI', Helvetica, Arial, sans-serif");
    head.raw(">\n<title>").escaped(&language.say(title)).raw("</title>\n<desc>");
    rules.iter().for_each(|rule| _ = head.escaped(&rule.with_badge()).raw("\n"));
    head.escaped(&rows_in_words(scene, language)).raw("</desc>\n<style>");
    for (property, Ink { name, colour }) in &body.inks {
        let value = format!("var(--loshu-{name},#{colour:06x})");
        head.raw(&format!(".loshu .{name}-{property}{{{property}:{value}}}"));
    }
    head.raw("</style>\n").raw(&body.text).raw("</svg>\n");
    head.text
}

/// For those who cannot see the picture.
fn rows_in_words(scene: &Scene, language: Language) -> String {
    let [blank, separator] =
        ["print-blank", "list-separator"].map(|id| language.say(&Message::new(id)));
    let row = |cells: &[Cell]| {
        let values = cells.iter().map(|it| if it.value.is_empty() { &*blank } else { &*it.value });
        Message::new("print-row")
            .with("row", cells[0].position.row as usize + 1)
            .with("cells", Argument::Text(Vec::from_iter(values).join(&separator)))
    };
    let rows = scene.cells.chunk_by(|a, b| a.position.row == b.position.row);
    language.paragraph(&Vec::from_iter(rows.map(row)))
}

#[derive(Default)]
struct Writer {
    text: String,
    /// Those used so far, each for `fill` or for `stroke`.
    inks: Vec<(&'static str, Ink)>,
}

impl Writer {
    fn cell(&mut self, cell: &Cell) {
        self.raw("<g data-row=\"").integer(cell.position.row);
        self.raw("\" data-col=\"").integer(cell.position.col);
        self.raw(if cell.is_violated { r#"" class="violation">"# } else { "\">" });
        // It shows nothing, but gives the group the cell's size, and takes its clicks.
        self.rect(cell.bounds).raw(r#" fill="none" pointer-events="all"/>"#);
        cell.shapes.iter().for_each(|shape| self.shape(shape));
        self.raw("</g>\n");
    }

    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Drawn { outline, fill, pen } => {
                self.outline(outline).colours(*fill, pen.map(|pen| pen.ink));
                pen.iter().for_each(|pen| self.pen(pen));
                self.raw("/>");
            }
            Shape::Text(centre, text) => self.words(*centre, text),
            Shape::Label(corner, text) => {
                let patch = patch(*corner, text.width(), text.size);
                self.shape(&Outline::Rect(patch).filled(Ink::PAPER));
                self.words(patch.centre(), text);
            }
        }
    }

    fn words(&mut self, centre: Point, text: &Text) {
        self.raw("<text").length("x", centre.x);
        self.length("y", centre.y + DIGIT_HEIGHT * text.size / 2.0).length("font-size", text.size);
        if text.is_bold {
            self.attribute("font-weight", "600");
        }
        self.colours(Some(text.ink), None).raw(">").escaped(&text.text).raw("</text>");
    }

    /// Opens its element.
    fn outline(&mut self, outline: &Outline) -> &mut Self {
        match outline {
            Outline::Lines(lines) => self.path(lines, ""),
            Outline::Loops(loops) => self.path(loops, "Z"),
            Outline::Rect(rect) => self.rect(*rect),
            Outline::Rounded(rect, radius) => self.rect(*rect).length("rx", *radius),
            Outline::Circle(Point { x, y }, radius) => {
                self.raw("<circle").length("cx", *x).length("cy", *y).length("r", *radius)
            }
        }
    }

    fn path(&mut self, lines: &[Vec<Point>], ending: &str) -> &mut Self {
        self.raw("<path d=\"");
        for line in lines {
            for (index, point) in line.iter().enumerate() {
                self.raw(if index == 0 { "M" } else { "L" }).lengths(&[point.x, point.y]);
            }
            self.raw(ending);
        }
        self.raw("\"")
    }

    fn rect(&mut self, Rect { left, top, width, height }: Rect) -> &mut Self {
        self.raw("<rect").length("x", left).length("y", top);
        self.length("width", width).length("height", height)
    }

    fn colours(&mut self, fill: Option<Ink>, stroke: Option<Ink>) -> &mut Self {
        let used = [("fill", fill), ("stroke", stroke)];
        let used = used.into_iter().filter_map(|(property, ink)| Some((property, ink?)));
        for (index, (property, ink)) in used.clone().enumerate() {
            self.raw(if index == 0 { " class=\"" } else { " " })
                .raw(ink.name)
                .raw("-")
                .raw(property);
            if !self.inks.contains(&(property, ink)) {
                self.inks.push((property, ink));
            }
        }
        self.raw(if fill.is_some() { "\"" } else { "\" fill=\"none\"" });
        for (property, ink) in used {
            self.raw(" ").raw(property).raw("=\"#");
            let digits = (0..6).rev().map(|place| (ink.colour >> (4 * place)) & 15);
            self.text.extend(digits.flat_map(|digit| char::from_digit(digit, 16)));
            self.raw("\"");
        }
        self
    }

    fn pen(&mut self, pen: &Pen) {
        self.length("stroke-width", pen.width);
        match pen.stroke {
            Stroke::Sharp => self,
            Stroke::Round => self.raw(r#" stroke-linecap="round" stroke-linejoin="round""#),
            Stroke::Dashed(dash, gap) => {
                self.raw(" stroke-dasharray=\"").lengths(&[dash, gap]).raw("\"")
            }
        };
    }

    fn attribute(&mut self, name: &str, value: &str) -> &mut Self {
        self.raw(" ").raw(name).raw("=\"").raw(value).raw("\"")
    }

    fn length(&mut self, name: &str, length: f32) -> &mut Self {
        self.raw(" ").raw(name).raw("=\"").lengths(&[length]).raw("\"")
    }

    /// To one decimal place. Formatting floats would take most of the time of a picture.
    fn lengths(&mut self, lengths: &[f32]) -> &mut Self {
        for (index, length) in lengths.iter().enumerate() {
            let tenths = (length.abs() * UNITS * 10.0 + 0.5) as u32;
            self.raw(if index > 0 { " " } else { "" });
            self.raw(if *length < 0.0 && tenths > 0 { "-" } else { "" }).integer(tenths / 10);
            if !tenths.is_multiple_of(10) {
                self.raw(".").integer(tenths % 10);
            }
        }
        self
    }

    fn integer(&mut self, number: u32) -> &mut Self {
        if number >= 10 {
            self.integer(number / 10);
        }
        self.text.push(char::from(b'0' + (number % 10) as u8));
        self
    }

    /// As the text of an element.
    fn escaped(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            match character {
                '&' => self.text.push_str("&amp;"),
                '<' => self.text.push_str("&lt;"),
                '>' => self.text.push_str("&gt;"),
                // XML has no way to write these.
                ..' ' | '\u{fffe}' | '\u{ffff}' => self.text.push(char::REPLACEMENT_CHARACTER),
                other => self.text.push(other),
            }
        }
        self
    }

    fn raw(&mut self, markup: &str) -> &mut Self {
        self.text.push_str(markup);
        self
    }
}
