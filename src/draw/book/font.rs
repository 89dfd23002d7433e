//! The fonts, and which of them has a character.
//!
//! `tools/fonts/cut.py` makes the three that are built in. Text is not shaped: each character is one glyph,
//! from left to right, which is all that the five languages need.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

const REGULAR: &[u8] = include_bytes!("fonts/regular.ttf");
const BOLD: &[u8] = include_bytes!("fonts/bold.ttf");
const CJK: &[u8] = include_bytes!("fonts/cjk.ttf");

pub const FONT_COUNT: usize = 4;

static BUILT_IN: LazyLock<[Font<'static>; 3]> =
    LazyLock::new(|| [REGULAR, BOLD, CJK].map(|data| Font::new(data).expect("it is a font")));

pub struct Font<'a> {
    pub data: &'a [u8],
    pub face: Face<'a>,
    /// Nearly all text is digits, so these are looked up once.
    ascii: Vec<Option<(u16, f32)>>,
}

impl<'a> Font<'a> {
    /// Of a collection, the first.
    pub fn new(data: &'a [u8]) -> Option<Self> {
        let mut font = Self { data, face: Face::parse(data, 0).ok()?, ascii: Vec::new() };
        font.ascii = ('\0'..='~').map(|character| font.glyph(character)).collect();
        Some(font)
    }

    /// Its index, and its width as a part of the size of the type.
    fn glyph(&self, character: char) -> Option<(u16, f32)> {
        if let Some(&known) = self.ascii.get(character as usize) {
            return known;
        }
        let GlyphId(id) = self.face.glyph_index(character).filter(|_| !character.is_control())?;
        (id != 0).then(|| (id, self.width(id)))
    }

    pub fn width(&self, glyph: u16) -> f32 {
        let advance = self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0);
        f32::from(advance) / f32::from(self.face.units_per_em())
    }
}

#[derive(Clone, Copy)]
pub struct Glyph {
    /// The index of its font.
    pub font: usize,
    pub id: u16,
    pub width: f32,
}

pub struct Fonts<'a> {
    operators: Option<Font<'a>>,
}

impl<'a> Fonts<'a> {
    /// `operators` is a font for what the Latin ones lack. It outranks the built-in Chinese and Japanese one,
    /// so that a title does not mix the two.
    pub fn new(operators: Option<&'a [u8]>) -> Self {
        Self { operators: operators.and_then(Font::new) }
    }

    pub(super) fn get(&self, index: usize) -> Option<&Font<'a>> {
        BUILT_IN.get(index).or(self.operators.as_ref())
    }

    pub(super) fn glyph(&self, character: char, is_bold: bool) -> Option<Glyph> {
        [usize::from(is_bold), 3, 2].into_iter().find_map(|font| {
            let (id, width) = self.get(font)?.glyph(character)?;
            Some(Glyph { font, id, width })
        })
    }

    pub fn first_lacking(&self, text: &str) -> Option<char> {
        text.chars().find(|&character| self.glyph(character, false).is_none())
    }

    /// In type of size 1.
    pub(super) fn width(&self, text: &str, is_bold: bool) -> f32 {
        text.chars().filter_map(|character| self.glyph(character, is_bold)).map(|it| it.width).sum()
    }
}
