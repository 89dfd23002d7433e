//! Which of some moves the last one rests on.
//!
//! On its way to a filled blank the ladder narrows many others that play no part. So the moves are
//! gone through backwards. A move that is needed to rule out a value needs every filling with that
//! value to be dead. Each of those died when one of its values was removed, and the move that removed
//! it is needed in turn, for that value alone. Where there is a choice, a move that is needed anyway
//! is taken.

use super::deducer::Deducer;
use super::moves::Move;
use super::table::Table;
use super::values::{Id, IdSet};

/// A move, with the candidates that it left to each blank that it narrowed.
pub type Made = (Move, Vec<(usize, IdSet)>);

#[derive(Clone)]
enum Need {
    None,
    /// That it removes these.
    Values(IdSet),
    All,
}

struct Needs<'a> {
    /// For each blank, the moves that narrowed it, in order.
    history: Vec<Vec<(usize, &'a IdSet)>>,
    of_moves: Vec<Need>,
}

/// Whether each of `made` is needed. The deducer has made all but the last, which alone fills a blank.
pub fn needed(deducer: &Deducer, made: &[Made]) -> Vec<bool> {
    let mut needs = Needs {
        history: vec![Vec::new(); deducer.known.len()],
        of_moves: vec![Need::None; made.len()],
    };
    for (index, (_, narrowed)) in made.iter().enumerate() {
        narrowed.iter().for_each(|(blank, left)| needs.history[*blank].push((index, left)));
    }
    needs.of_moves[made.len() - 1] = Need::All;
    for (index, (step, _)) in made.iter().enumerate().rev() {
        let need = needs.of_moves[index].clone();
        match *step {
            _ if matches!(need, Need::None) => {}
            Move::Narrow { line, blank, ref left } => {
                let Some((table, Some(own))) =
                    deducer.table(line).map(|it| (it, it.column_of(blank)))
                else {
                    continue;
                };
                let matters = |id| {
                    !left.contains(id)
                        && !matches!(&need, Need::Values(values) if !values.contains(id))
                };
                needs.kill(table, index, |filling| matters(filling[own]));
            }
            Move::Reserve { line, id } => {
                deducer
                    .table(line)
                    .into_iter()
                    .for_each(|table| needs.kill(table, index, |it| !it.contains(&id)));
            }
            Move::LastPlace { id, .. } => {
                for blank in deducer.open_blanks() {
                    needs
                        .remover(blank, id, index)
                        .into_iter()
                        .for_each(|remover| needs.add(remover, id));
                }
            }
            Move::Trial { blank, ref refutations, .. } if !refutations.is_empty() => {
                needs.history[blank]
                    .iter()
                    .for_each(|&(earlier, _)| needs.of_moves[earlier] = Need::All);
            }
            Move::Agree { .. } | Move::Combine { .. } | Move::Trial { .. } => {}
        }
    }
    needs.of_moves.iter().map(|need| !matches!(need, Need::None)).collect()
}

impl Needs<'_> {
    /// The move before `now` that took `id` from `blank`.
    fn remover(&self, blank: usize, id: Id, now: usize) -> Option<usize> {
        self.history[blank]
            .iter()
            .find(|(_, left)| !left.contains(id))
            .map(|it| it.0)
            .filter(|&index| index < now)
    }

    fn add(&mut self, index: usize, id: Id) {
        match &mut self.of_moves[index] {
            need @ Need::None => *need = Need::Values([id].into_iter().collect()),
            Need::Values(values) => values.insert(id),
            Need::All => {}
        }
    }

    fn kill(&mut self, table: &Table, now: usize, must_be_dead: impl Fn(&[Id]) -> bool) {
        for filling in table.all().filter(|filling| must_be_dead(filling)) {
            let killers = table
                .blanks
                .iter()
                .zip(filling)
                .filter_map(|(&blank, &id)| Some((self.remover(blank, id, now)?, id)));
            let cost = |&(index, id): &(usize, Id)| match &self.of_moves[index] {
                Need::None => (2, index),
                Need::Values(values) if !values.contains(id) => (1, index),
                _ => (0, index),
            };
            if let Some((index, id)) = killers.min_by_key(cost) {
                self.add(index, id);
            }
        }
    }
}
