//! The unknowns of a board, and the cells in which each stands.

use std::collections::BTreeMap;

use super::token::{Symbol, Token};

/// A `?`, or a letter wherever it stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Blank {
    pub cell: usize,
    /// A letter's further cells.
    pub later_cells: Vec<usize>,
    /// A letter, as it was first written.
    pub name: Option<Box<str>>,
    pub is_operator: bool,
    /// Whether it is the first digit of a longer number, and so not 0.
    pub is_leading: bool,
}

impl Blank {
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        [self.cell].into_iter().chain(self.later_cells.iter().copied())
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Blanks {
    /// In the reading order of their first cells.
    pub all: Vec<Blank>,
    /// The cell and the blank of every `?` and letter, in reading order.
    places: Vec<(usize, usize)>,
}

impl Blanks {
    pub fn among(tokens: &[Token]) -> Self {
        let (mut blanks, mut by_name) = (Self::default(), BTreeMap::new());
        for (cell, token) in tokens.iter().enumerate() {
            match token {
                Token::Blank => blanks.add(cell, blanks.all.len(), None),
                Token::Word(symbols) => {
                    for symbol in symbols {
                        let Symbol::Letter(name) = symbol else { continue };
                        let blank = *by_name.entry(folded(name)).or_insert(blanks.all.len());
                        blanks.add(cell, blank, Some(name));
                    }
                }
                _ => {}
            }
        }
        blanks
    }

    fn add(&mut self, cell: usize, blank: usize, name: Option<&str>) {
        self.places.push((cell, blank));
        match self.all.get_mut(blank) {
            None => self.all.push(Blank { cell, name: name.map(Into::into), ..Blank::default() }),
            Some(known) if *known.later_cells.last().unwrap_or(&known.cell) != cell => {
                known.later_cells.push(cell);
            }
            Some(_) => {}
        }
    }

    /// One for each `?` or letter in the cell.
    pub fn in_cell(&self, cell: usize) -> impl Iterator<Item = usize> {
        let from_here = &self.places[self.places.partition_point(|place| place.0 < cell)..];
        from_here.iter().take_while(move |place| place.0 == cell).map(|place| place.1)
    }
}

/// Without its letter case, or the mark that asks for a picture to be drawn in colour.
fn folded(name: &str) -> String {
    name.replace(['\u{fe0e}', '\u{fe0f}'], "").to_uppercase().to_lowercase()
}
