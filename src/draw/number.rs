//! Exact numbers as a worksheet writes them.

use super::geometry::{Rect, point};
use super::scene::{Outline, Shape, Text};
use crate::core::base::number::Exact;

/// A longer decimal is harder to read than its fraction.
const MAX_PLACES: u32 = 9;

/// How the numbers of a puzzle are written where they are not whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Decimals,
    Fractions,
}

impl Notation {
    /// Decimals, unless one of these numbers has none.
    pub fn fitting<'a>(numbers: impl IntoIterator<Item = &'a Exact>) -> Self {
        let has_decimal = |number: &Exact| number.is_integer() || decimal(number).is_some();
        if numbers.into_iter().all(has_decimal) { Self::Decimals } else { Self::Fractions }
    }

    /// With a true minus sign.
    pub fn write(self, number: &Exact) -> String {
        let decimal = (self == Self::Decimals).then(|| decimal(number)).flatten();
        let text = decimal.unwrap_or_else(|| number.to_string());
        if number.is_negative() { text.replace('-', "−") } else { text }
    }
}

/// `None` for an integer too.
fn decimal(number: &Exact) -> Option<String> {
    let (numerator, denominator) = number.to_fraction().filter(|_| !number.is_integer())?;
    let places = (1..=MAX_PLACES).find(|&places| 10_i64.pow(places) % denominator == 0)?;
    let unit = 10_u128.pow(places);
    let scaled = u128::from(numerator.unsigned_abs()) * unit / denominator as u128;
    let (sign, places) = (if numerator < 0 { "-" } else { "" }, places as usize);
    Some(format!("{sign}{}.{:0places$}", scaled / unit, scaled % unit))
}

/// The part of a cell's width that a number may fill.
const FILLED: f32 = 0.84;

/// The greatest size of type, up to `most`, at which each of these numbers fits a cell.
pub fn common_size<'a>(numbers: impl IntoIterator<Item = &'a str>, most: f32) -> f32 {
    let parts = numbers.into_iter().flat_map(|number| number.split('/'));
    let longest = parts.map(|part| part.chars().count()).max().unwrap_or(1);
    // One long number is set smaller alone, and does not shrink all the others.
    most.min(FILLED / (0.572 * longest.min(4) as f32))
}

/// `number` in the middle of `room`. A fraction has its numerator over its denominator.
pub fn set_in(room: Rect, number: Text) -> Vec<Shape> {
    let (centre, width) = (room.centre(), FILLED * room.width);
    let Some((above, below)) = number.text.split_once('/') else {
        return vec![number.within(width).at(centre)];
    };
    let size = number.size.min(0.36 * room.height);
    let part = |text: &str| Text { text: text.to_owned(), size, ..number }.within(width);
    let (above, below) = (part(above), part(below));
    let reach = point(above.width().max(below.width()) / 2.0 + 0.03, 0.0);
    let bar =
        Outline::line([centre - reach, centre + reach]).stroked(number.ink.ruler(size / 14.0));
    let rise = point(0.0, 0.58 * size);
    vec![above.at(centre - rise), bar, below.at(centre + rise)]
}
