//! The shortest way to tell what one line shows.
//!
//! To show that A is not 3 in `A + B = 12`, an argument may
//!
//! - list all ways, and say which of them earlier steps object to: "It can only be 3 + 9 or 5 + 7. But B
//!   is not 9";
//! - start from the few values that a blank has left: "B is 2 or 7, so it can only be 5 + 7", or from those
//!   that it has lost;
//! - try the values in question: "3 + 9 = 12 needs 9, and no such tile is left";
//! - or, if all of those are too long, count the ways and say what they share.
//!
//! Each relies on other removals, which earlier steps must then make.

use std::collections::BTreeMap;

use super::deducer::{Deducer, Start};
use super::length::{IMPOSSIBLE_WORDS, MAX_NAMED, MAX_STEP_WORDS, note_words, reserved_words};
use super::step::{Case, Filling, Misfit, Note, Reason, Ways};
use super::table::Table;
use super::values::{ANY_OTHER, Id, IdSet};
use crate::core::base::order::{Order, map_of};

/// More ways or cases than these never fit in a step, even with three blanks in any order.
const MAX_WAYS: usize = 24;
const MAX_CASES: usize = 3;

/// Some values of each of some blanks.
pub type Removals = BTreeMap<usize, IdSet>;

/// What a line is to show.
#[derive(Clone)]
pub enum Aim {
    Remove(usize, IdSet),
    /// It uses the last copy of this value, which these other blanks lose.
    Reserve(Id, Vec<usize>),
    Place(usize, Id),
    Refute,
}

impl Aim {
    /// The aims that make these `removals`, within the line or outside it.
    pub fn all(table: &Table, removals: Removals) -> Vec<Self> {
        let (mut aims, mut reserved) = (Vec::new(), BTreeMap::<Id, Vec<usize>>::new());
        for (blank, values) in removals {
            match table.column_of(blank) {
                Some(_) => aims.push(Self::Remove(blank, values)),
                None => values.iter().for_each(|id| reserved.entry(id).or_default().push(blank)),
            }
        }
        aims.extend(reserved.into_iter().map(|(id, blanks)| Self::Reserve(id, blanks)));
        aims
    }

    /// Whether `way` must be ruled out first.
    pub fn is_against(&self, table: &Table, way: &[Id]) -> bool {
        match self {
            Self::Remove(blank, values) => {
                table.entries(way).any(|it| it.0 == *blank && values.contains(it.1))
            }
            Self::Reserve(id, _) => !way.contains(id),
            Self::Place(blank, id) => table.entries(way).any(|it| it.0 == *blank && it.1 != *id),
            Self::Refute => true,
        }
    }
}

pub struct Argument {
    pub reason: Reason,
    /// What earlier steps must have removed.
    pub needs: Removals,
    /// The blanks of which it relies on all that is left.
    pub premises: Vec<usize>,
}

/// A line at one point of a hint.
pub struct LineInView<'a> {
    pub deducer: &'a Deducer<'a>,
    pub start: &'a Start,
    pub line: usize,
    pub table: &'a Table,
    /// For each blank of the table, the candidates that earlier steps can have left it.
    pub candidates: Vec<IdSet>,
}

impl LineInView<'_> {
    /// Each premise counts as `cost_of_premise` more words. The candidates leave no way against the `aims`.
    pub fn argue(&self, aims: &[Aim], cost_of_premise: usize) -> Argument {
        let (ruler, table) = (self.deducer.ruler(), self.table);
        let against = Vec::from_iter(
            table.ways().filter(|way| aims.iter().any(|it| it.is_against(table, way))),
        );
        let narrowed =
            Vec::from_iter((0..table.blanks.len()).filter(|&it| !self.lost(it).is_empty()));
        let mut premises = Vec::from_iter(narrowed.chunks(1));
        premises.extend((narrowed.len() > 1).then_some(&narrowed[..]));

        let mut all = Vec::from_iter(self.all_ways(&against).into_iter().chain(self.cases(aims)));
        all.extend(premises.into_iter().filter_map(|columns| self.ways_within(columns, &against)));
        all.extend(self.ways_without(&against));
        all.extend(Vec::from_iter(all.iter().filter_map(folded)));
        let reserved = aims.iter().filter(|aim| matches!(aim, Aim::Reserve(..))).count();
        let findings =
            reserved_words(reserved) + aims.iter().map(|it| self.words_of(it)).sum::<usize>();
        all.into_iter()
            .filter(|it| ruler.reason(&it.reason) + findings <= MAX_STEP_WORDS)
            .filter(|it| !self.gives_all_away(&it.reason))
            .min_by_key(|it| {
                ruler.reason(&it.reason) + it.reason.strain() + cost_of_premise * it.premises.len()
            })
            .unwrap_or_else(|| self.count(&against))
    }

    /// Whether it would print the answer to a puzzle of one line, which has several hints still to come.
    fn gives_all_away(&self, reason: &Reason) -> bool {
        let is_whole_puzzle =
            self.deducer.board.lines().len() == 1 && self.deducer.board.has_digits();
        is_whole_puzzle
            && matches!(reason, Reason::Ways(Ways { ways, .. }) if matches!(&ways[..], [only] if only.len() > 3))
    }

    /// The most that its note can take.
    fn words_of(&self, aim: &Aim) -> usize {
        match aim {
            Aim::Remove(blank, values) => {
                let rest = self.start.candidates[*blank].without(values);
                note_words(if values.contains(ANY_OTHER) {
                    rest.count()
                } else {
                    values.count().min(rest.count())
                })
            }
            Aim::Reserve(..) => 0,
            Aim::Place(..) => note_words(1),
            Aim::Refute => IMPOSSIBLE_WORDS,
        }
    }

    fn lost(&self, column: usize) -> IdSet {
        self.start.candidates[self.table.blanks[column]].without(&self.candidates[column])
    }

    /// An argument that relies on all that is left in these `columns`.
    fn relying_on(&self, columns: &[usize], reason: Reason) -> Argument {
        let lost = columns.iter().map(|&column| (self.table.blanks[column], self.lost(column)));
        let needs = map_of(lost.filter(|(_, lost)| !lost.is_empty()));
        Argument { reason, premises: needs.keys().copied().collect(), needs }
    }

    /// Removals that rule out all of `ways`, in as few blanks as a greedy choice finds.
    fn objections_to(&self, ways: &[&[Id]]) -> Removals {
        let (mut ways, mut objections) = (ways.to_vec(), Removals::new());
        let is_out = |way: &[Id], column: usize| !self.candidates[column].contains(way[column]);
        loop {
            let columns = 0..self.table.blanks.len();
            let counts = columns.map(|it| (ways.iter().filter(|way| is_out(way, it)).count(), it));
            let Some((1.., column)) = counts.max() else { return objections };
            let values = ways.extract_if(.., |way| is_out(way, column)).map(|way| way[column]);
            objections.insert(self.table.blanks[column], values.collect());
        }
    }

    /// `None` if one has too many values to name.
    fn notes(&self, objections: &Removals) -> Option<Vec<Note>> {
        let values = |set: &IdSet| Some(self.deducer.ids.sorted_values(set.up_to(MAX_NAMED)?));
        objections.iter().map(|(&blank, set)| Some(Note::IsNot(blank, values(set)?))).collect()
    }

    fn fillings(&self, ways: &[&[Id]]) -> Vec<Filling> {
        let value = |(blank, id)| (blank, self.deducer.ids.value(id));
        let mut all: Vec<Filling> =
            ways.iter().map(|way| self.table.entries(way).map(value).collect()).collect();
        all.order();
        all
    }

    fn all_ways(&self, against: &[&[Id]]) -> Option<Argument> {
        (self.table.count <= MAX_WAYS).then_some(())?;
        let needs = self.objections_to(against);
        let ways = self.listed(&Vec::from_iter(self.table.ways()), Vec::new(), self.notes(&needs)?);
        Some(Argument { reason: ways, needs, premises: Vec::new() })
    }

    /// Lists the ways that keep to the candidates in these `columns`.
    fn ways_within(&self, columns: &[usize], against: &[&[Id]]) -> Option<Argument> {
        let premise = |&column: &usize| {
            let left = self.candidates[column].up_to(MAX_NAMED).filter(|it| !it.is_empty())?;
            Some(Note::Is(self.table.blanks[column], self.deducer.ids.sorted_values(left)))
        };
        let premises = columns.iter().map(premise).collect::<Option<_>>()?;
        let is_left = |way: &&[Id]| columns.iter().all(|&it| self.candidates[it].contains(way[it]));
        let ways = Vec::from_iter(self.table.ways().filter(is_left));
        (ways.len() <= MAX_WAYS && !against.iter().any(is_left))
            .then(|| self.relying_on(columns, self.listed(&ways, premises, Vec::new())))
    }

    /// Lists the ways that are left once those `against` the aims are ruled out.
    fn ways_without(&self, against: &[&[Id]]) -> Option<Argument> {
        let needs = self.objections_to(against);
        let premises = self.notes(&needs).filter(|notes| !notes.is_empty())?;
        let is_out = |(blank, id)| needs.get(&blank).is_some_and(|lost| lost.contains(id));
        let ways =
            Vec::from_iter(self.table.ways().filter(|way| !self.table.entries(way).any(is_out)));
        let reason = (ways.len() <= MAX_WAYS).then(|| self.listed(&ways, premises, Vec::new()))?;
        Some(Argument { reason, needs, premises: Vec::new() })
    }

    fn listed(&self, ways: &[&[Id]], premises: Vec<Note>, objections: Vec<Note>) -> Reason {
        let ways = self.fillings(ways);
        Reason::Ways(Ways { line: self.line, premises, ways, any_order: Vec::new(), objections })
    }

    fn cases(&self, aims: &[Aim]) -> Option<Argument> {
        let (mut tried, mut premises) = (Vec::new(), Vec::new());
        for aim in aims {
            let (column, values) = match aim {
                Aim::Remove(blank, values) => (self.table.column_of(*blank)?, values.clone()),
                Aim::Place(blank, id) => {
                    let column = self.table.column_of(*blank)?;
                    premises.push(column);
                    (column, self.candidates[column].without(&IdSet::from_iter([*id])))
                }
                Aim::Reserve(..) | Aim::Refute => return None,
            };
            tried.extend(values.up_to(MAX_CASES)?.iter().map(|id| (column, id)));
        }
        (1..=MAX_CASES).contains(&tried.len()).then_some(())?;
        let (mut cases, mut needs) = (Vec::new(), Removals::new());
        for (column, id) in tried {
            let ways = Vec::from_iter(self.table.ways().filter(|way| way[column] == id));
            let tried = (self.table.blanks[column], self.deducer.ids.value(id));
            let misfit = match ways.len() {
                0 => self.deducer.misfit(self.line, Some(&tried)),
                1..=MAX_WAYS => {
                    let objections = self.objections_to(&ways);
                    let notes = self.notes(&objections)?;
                    objections
                        .iter()
                        .for_each(|(&at, it)| needs.entry(at).or_default().add_all(it));
                    Misfit::RuledOut(self.fillings(&ways), notes)
                }
                _ => return None,
            };
            cases.push(Case { tried, misfit });
        }
        cases.order_by(|a, b| a.tried.cmp(&b.tried));
        let mut argument = self.relying_on(&premises, Reason::Cases { line: self.line, cases });
        needs.iter().for_each(|(&at, it)| argument.needs.entry(at).or_default().add_all(it));
        Some(argument)
    }

    fn count(&self, against: &[&[Id]]) -> Argument {
        let blanks = self.objections_to(against).into_keys();
        let columns = Vec::from_iter(blanks.filter_map(|blank| self.table.column_of(blank)));
        let is_left = |way: &&[Id]| columns.iter().all(|&it| self.candidates[it].contains(way[it]));
        let count = self.table.ways().filter(is_left).count();
        let reason = Reason::Count { line: self.line, count, is_narrowed: !columns.is_empty() };
        self.relying_on(&columns, reason)
    }
}

/// The same argument with only one order of the blanks that can swap, if it lists ways and has such blanks.
fn folded(Argument { reason, needs, premises }: &Argument) -> Option<Argument> {
    let Reason::Ways(all @ Ways { ways, .. }) = reason else { return None };
    let width = ways.get(1)?.len();
    let may_swap = |a: usize, b: usize| {
        ways.iter().all(|way| {
            let mut swapped = way.clone();
            (swapped[a].1, swapped[b].1) = (way[b].1.clone(), way[a].1.clone());
            ways.binary_search(&swapped).is_ok()
        })
    };
    let like =
        |first| Vec::from_iter((first..width).filter(|&it| it == first || may_swap(first, it)));
    let columns = (0..width).map(like).find(|it| it.len() > 1)?;
    let mut folded = all.clone();
    folded.ways.retain(|way| columns.is_sorted_by_key(|&column| &way[column].1));
    folded.any_order = columns.iter().map(|&column| ways[0][column].0).collect();
    Some(Argument {
        reason: Reason::Ways(folded),
        needs: needs.clone(),
        premises: premises.clone(),
    })
}
