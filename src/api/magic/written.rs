//! A square together with the way in which its caller wrote it, so that a hint can write alike.

use crate::read::json::Json;
use crate::read::magic::{Square, SquareReader};
use crate::read::{Fault, GridReader, Reading, Source, SplitText, Vocabulary};

pub struct WrittenSquare {
    pub square: Square,
    /// Whether it has a number such as `3/4`, which is then not to be told as `0.75`.
    pub shows_fractions: bool,
}

pub struct WrittenSquareReader(pub SquareReader);

impl GridReader for WrittenSquareReader {
    type Grid = WrittenSquare;

    fn vocabulary(&self) -> &Vocabulary {
        self.0.vocabulary()
    }

    fn read_bare(&self, source: &Source, reading: &Reading) -> Result<WrittenSquare, Fault> {
        let text: &str = match &source.value {
            Json::Text(text) => text,
            Json::List(list) => list,
            _ => "",
        };
        let square = self.0.read_bare(source, reading)?;
        let is_bar = |(at, _)| text[at + 1..].starts_with(char::is_numeric);
        Ok(WrittenSquare { square, shows_fractions: text.match_indices('/').any(is_bar) })
    }

    fn split<'a>(&self, source: &'a Source, reading: &Reading<'a>) -> Result<SplitText<'a>, Fault> {
        self.0.split(source, reading)
    }
}
