//! Writing a fraction as a decimal.

use crate::core::base::number::{Exact, MAX_CHARACTERS};

/// `3/4` as `0.75`. `None` for an integer, and where the digits do not end soon enough to be read back.
pub fn decimal(number: &Exact) -> Option<String> {
    let shifts = std::iter::successors(Some(number.clone()), |it| Some(it.times(&10.into())));
    let (places, whole) = shifts
        .take(MAX_CHARACTERS)
        .enumerate()
        .find(|it| it.1.is_integer())
        .filter(|it| it.0 > 0)?;
    let digits = format!("{:0>1$}", whole.to_string().trim_start_matches('-'), places + 1);
    let (before, after) = digits.split_at(digits.len() - places);
    Some(format!("{}{before}.{after}", if number.is_negative() { "-" } else { "" }))
}
