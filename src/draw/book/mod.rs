//! Pages of puzzles, as a PDF.
//!
//! `plan` decides what goes on which page, and how large. `page` draws one page on a `sheet`, which turns
//! shapes and text into a PDF's operators. `document` binds the sheets, and `embed` adds the fonts. Lengths
//! are in points, from the top left of the page.

mod design;
mod document;
mod embed;
mod font;
mod header;
mod page;
mod plan;
mod sheet;
mod wrap;

pub use design::{BookFault, Design, Item, Level, PER_PAGE, Paper};
pub use document::pdf;
pub use embed::check_font;
pub use font::Fonts;
