//! Which sums of its clues a rule of 45 has used.
//!
//! The fact records each clue and the amount that was taken away for it, but a line may have several sums, and one that
//! comes to 0 may be added or taken away. The right choice is the one that turns the units into the fact.

use crate::core::sudoku::{Cell, Entry, Implied, Origin, Shape};

/// Nearly every clue has one sum, and two ways to use it.
const MOST_TRIES: usize = 2000;

/// A fact with a sum for each of `implied.known`. `entry` is the rule of 45's own.
pub fn clue_sums<'a>(shape: &'a Shape, entry: &Entry, implied: &Implied) -> Option<Vec<&'a Entry>> {
    let mut weights = vec![0; shape.size().pow(2)];
    let is_used = |kind, index| implied.units.iter().any(|it| (it.kind, it.index) == (kind, index));
    for unit in shape.units().filter(|unit| is_used(unit.kind, unit.index)) {
        unit.cells.iter().for_each(|cell| weights[cell.index()] += 1);
    }
    take_away(&mut weights, &entry.sum()?.terms, implied.sign);
    // The facts of constraints come before all those of units.
    let facts = (0..).map(|index| shape.fact(index));
    let facts = Vec::from_iter(facts.take_while(|it| matches!(it.origin, Origin::Constraint(_))));
    let (mut chosen, mut tries) = (Vec::new(), MOST_TRIES);
    choose(&implied.known, &facts, &mut weights, &mut chosen, &mut tries).then_some(chosen)
}

fn take_away(weights: &mut [i32], terms: &[(Cell, i32)], times: i32) {
    terms.iter().for_each(|&(cell, weight)| weights[cell.index()] -= times * weight);
}

/// Whether a sum of each of the `clues` brings all `weights` to 0.
fn choose<'a>(
    clues: &[(usize, i32)],
    facts: &[&'a Entry],
    weights: &mut [i32],
    chosen: &mut Vec<&'a Entry>,
    tries: &mut usize,
) -> bool {
    let Some((&(clue, amount), rest)) = clues.split_first() else {
        return weights.iter().all(|&weight| weight == 0);
    };
    for &fact in facts.iter().filter(|it| matches!(it.origin, Origin::Constraint(of) if of == clue))
    {
        let Some(sum) = fact.sum() else { continue };
        for sign in [1, -1].into_iter().filter(|sign| sign * sum.total == amount) {
            let Some(left) = tries.checked_sub(1) else { return false };
            *tries = left;
            take_away(weights, &sum.terms, sign);
            chosen.push(fact);
            if choose(rest, facts, weights, chosen, tries) {
                return true;
            }
            chosen.pop();
            take_away(weights, &sum.terms, -sign);
        }
    }
    false
}
