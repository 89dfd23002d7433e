//! The plain steps: finding the sum, filling a unit's last blank, and the centre of a 3×3.

use super::position::Position;
use super::scaled::Scaled;
use super::step::{Reason, Step, Technique};
use super::unit::UnitKind;

/// The sum, from a unit that has no blank.
pub fn full_unit(position: &Position) -> Option<Step> {
    let unit = position.units().find(|&unit| position.blanks_in(unit) == 0)?;
    let step = Step::new(Technique::LastBlank, Reason::FullUnit, vec![position.cite(unit)]);
    Some(Step { sum: Some(position.sum_by(unit)), ..step })
}

/// The sum, where all the square's numbers are known: each row has an equal share of them.
pub fn share_of_total(position: &Position) -> Option<Step> {
    let (left, order) = (position.numbers_to_place()?.to_vec(), position.setting.order);
    let cells = position.cells.iter().enumerate();
    let numbers = Vec::from_iter(cells.filter_map(|(cell, number)| Some((cell, (*number)?))));
    let total: Scaled = numbers.iter().map(|(_, number)| number).chain(&left).sum();
    let reason = Reason::Total { numbers, is_normal: position.setting.is_normal };
    let rows = (0..order).map(|row| position.cite(row)).collect();
    let sum = Some(as_sum(position, total, order as Scaled)?);
    Some(Step { sum, left, ..Step::new(Technique::NumbersLeft, reason, rows) })
}

/// The quotient, if each unit's share of it is an integer.
pub fn as_sum(position: &Position, dividend: Scaled, divisor: Scaled) -> Option<Scaled> {
    (dividend % (divisor * position.setting.order as Scaled) == 0).then(|| dividend / divisor)
}

/// The units that have one blank, each with that blank and its number. There are none until the sum is known.
pub fn last_blanks(position: &Position) -> impl Iterator<Item = (usize, (usize, Scaled))> {
    let units = position.units().filter(|&unit| position.blanks_in(unit) == 1);
    units.filter_map(|unit| {
        Some((unit, (position.blanks_of(unit).next()?, position.missing(unit)?)))
    })
}

pub fn last_blank(position: &Position, (unit, place): (usize, (usize, Scaled))) -> Step {
    let step = Step::new(Technique::LastBlank, Reason::LastBlank, vec![position.cite(unit)]);
    Step { sum: position.sum, place: Some(place), ..step }
}

/// What follows from the centre of a 3×3 being a third of the sum. The middle column and the diagonals make
/// three sums. They hold the top and the bottom row, which make two, and the centre three times.
pub fn centre(position: &Position) -> Option<Step> {
    const CENTRE: usize = 4;
    const PROOF: [usize; 5] = [0, 2, 4, 6, 7];
    let setting = position.setting;
    if setting.order != 3 || setting.units.get(6)?.kind != UnitKind::Diagonal {
        return None;
    }
    let step = |reason, line: Option<usize>| {
        let units = PROOF.into_iter().chain(line.filter(|line| !PROOF.contains(line)));
        Step::new(Technique::CompareLines, reason, units.map(|it| position.cite(it)).collect())
    };
    match (position.cells[CENTRE], position.sum) {
        (Some(_), Some(_)) => None,
        (Some(centre), None) => {
            Some(Step { sum: Some(3 * centre), ..step(Reason::SumByCentre, None) })
        }
        (None, sum @ Some(whole)) => {
            Some(Step { sum, place: Some((CENTRE, whole / 3)), ..step(Reason::CentreBySum, None) })
        }
        (None, None) => setting.units_at[CENTRE].iter().find_map(|&line| {
            let [one, CENTRE, other] = setting.units[line].cells[..] else { return None };
            let (one, other) = (position.cells[one]?, position.cells[other]?);
            let place = Some((CENTRE, (one + other) / 2));
            ((one + other) % 2 == 0)
                .then(|| Step { place, ..step(Reason::CentreBetween(one, other), Some(line)) })
        }),
    }
}
