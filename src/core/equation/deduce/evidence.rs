//! The cells that a step rests on, with what they show.

use super::deducer::Deducer;
use super::step::{MAX_REMOVED, Reason, Step};
use super::technique::Technique;
use super::values::IdSet;
use crate::core::base::order::Order;
use crate::core::equation::token::{Token, Value};

impl Deducer<'_> {
    /// A step with no finding yet. `notes` are the candidates that it relies on.
    pub(super) fn step(
        &self,
        technique: Technique,
        reason: Reason,
        notes: &[(usize, &IdSet)],
    ) -> Step {
        let (lines, blanks) = (self.board.lines(), self.board.blanks());
        let quoted = reason.lines().into_iter().flat_map(|line| lines[line].run.cells());
        let mut cells: Vec<usize> = match reason {
            Reason::LastPlace { .. } => {
                quoted.chain(self.open_numbers().map(|blank| blanks[blank].cell)).collect()
            }
            _ if reason.is_of_whole_board() => lines.iter().flat_map(|it| it.run.cells()).collect(),
            _ => quoted.collect(),
        };
        cells.retain(|&cell| self.board.tokens()[cell].is_number());
        cells.order();
        cells.dedup();
        let because = cells.into_iter().map(|cell| (cell, self.shown_in(cell, notes))).collect();
        Step { technique, reason, findings: Vec::new(), place: None, remove: Vec::new(), because }
    }

    fn shown_in(&self, cell: usize, notes: &[(usize, &IdSet)]) -> Vec<Value> {
        let mut blanks = self.board.blanks_in(cell);
        match (&self.board.tokens()[cell], blanks.next(), blanks.next()) {
            (Token::Given(given, _), ..) => vec![Value::Number(given.clone())],
            (_, Some(blank), None) if self.known[blank].is_some() => {
                Vec::from_iter(self.known[blank].clone())
            }
            (_, Some(blank), None) => {
                let own =
                    notes.iter().find(|it| it.0 == blank).and_then(|it| it.1.up_to(MAX_REMOVED));
                own.map(|own| self.ids.sorted_values(own)).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }
}
