//! The part of a sieve's work that one ending needs, as steps.
//!
//! It takes four walks:
//!
//! 1. Backwards, to choose passes. An ending needs some ways to be dead, and a way dies with any one of
//!    its values. That is a covering problem, in which the pass that kills the most ways for the fewest
//!    words is taken first. Each chosen pass then has ways of its own to kill.
//! 2. Forwards through just those passes, to learn what each of them can rely on.
//! 3. Backwards, to choose each step's [argument](super::argument). That settles what the steps before it
//!    must remove, and a step of which nothing is asked is dropped.
//! 4. Forwards, to say what each step leaves.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Continue};

use super::argument::{Aim, Argument, LineInView, Removals};
use super::length::MAX_NAMED;
use super::sieve::{Ending, Pass, Sieve};
use super::step::{Finding, MAX_REMOVED, Note, Reason, Step};
use super::table::Table;
use super::technique::Technique;
use super::values::{ANY_OTHER, Id, IdSet};
use crate::core::base::budget::Budget;

/// A premise asks much of the steps before it, so a proof that has one is tried again with this many words
/// against each.
const COST_OF_PREMISE: usize = 40;

/// Values of blanks, of which at least one must be removed.
type Clause = Vec<(usize, Id)>;

/// The passes that are chosen, by their places in the sieve, each with what it is to remove.
type Chosen = BTreeMap<usize, Removals>;

/// A pass, made again with only the chosen ones before it.
struct Replayed<'a> {
    view: LineInView<'a>,
    removed: Vec<(usize, IdSet)>,
}

/// About the words of a pass and of those that it rests on.
fn estimate(pass: &Pass) -> usize {
    25 * pass.round + 3 * pass.ways.min(30)
}

impl<'a> Sieve<'a> {
    /// The steps that lead to `ending`, which was found in `round`.
    pub fn prove(
        &self,
        ending: &Ending,
        round: usize,
        budget: &Budget,
    ) -> ControlFlow<(), Vec<Step>> {
        let earlier = self.passes.partition_point(|pass| pass.round < round);
        let (mut open, mut chosen) = (Chosen::new(), Chosen::new());
        self.cover(self.clauses_of(ending, earlier), earlier, &mut open, budget)?;
        while let Some((index, removals)) = open.pop_last() {
            let Pass { line, round, .. } = self.passes[index];
            let clauses = self.against(line, &Aim::all(self.table(line), removals.clone()));
            self.cover(
                clauses,
                self.passes.partition_point(|it| it.round < round),
                &mut open,
                budget,
            )?;
            chosen.insert(index, removals);
        }

        let (mut candidates, mut replayed) = (self.start.candidates.clone(), Vec::new());
        for (index, wanted) in chosen {
            let view = self.view(self.passes[index].line, &candidates);
            budget.spend(100 + 2 * view.table.size() + candidates.len())?;
            let live = view.table.live(&candidates);
            let mut removed = self.removed_by(view.table, &live, &candidates);
            // With no live way, the line reserves nothing by itself.
            removed.extend(wanted.into_iter().filter(|_| live.is_empty()));
            removed.iter().for_each(|(blank, values)| candidates[*blank].remove_all(values));
            replayed.push(Replayed { view, removed });
        }

        let (first, has_premise) = self.tell(ending, &replayed, &candidates, 0, budget)?;
        if !has_premise {
            return Continue(first);
        }
        let (second, _) = self.tell(ending, &replayed, &candidates, COST_OF_PREMISE, budget)?;
        Continue(std::cmp::min_by_key(first, second, |steps| self.deducer.ruler().cost(steps)))
    }

    fn table(&self, line: usize) -> &'a Table {
        self.deducer.table(line).expect("a sieve reads only lines that are listed")
    }

    fn view(&self, line: usize, candidates: &[IdSet]) -> LineInView<'a> {
        let table = self.table(line);
        let candidates = table.blanks.iter().map(|&blank| candidates[blank].clone()).collect();
        LineInView { deducer: self.deducer, start: self.start, line, table, candidates }
    }

    fn against(&self, line: usize, aims: &[Aim]) -> Vec<Clause> {
        let table = self.table(line);
        let ways = table.ways().filter(|way| aims.iter().any(|aim| aim.is_against(table, way)));
        ways.map(|way| table.entries(way).collect()).collect()
    }

    /// The first so many passes came before the ending.
    fn clauses_of(&self, ending: &Ending, earlier: usize) -> Vec<Clause> {
        let removed = self.passes[..earlier].iter().flat_map(|pass| &pass.removed);
        match *ending {
            Ending::Place { line, blank, id } => self.against(line, &[Aim::Place(blank, id)]),
            Ending::DeadLine(line) => self.against(line, &[Aim::Refute]),
            Ending::LastPlace { id, .. } | Ending::Homeless(id) => {
                removed.filter(|it| it.1.contains(id)).map(|it| vec![(it.0, id)]).collect()
            }
            Ending::Narrowed(blank) => {
                let lost = self.start.candidates[blank].without(&self.candidates[blank]);
                lost.iter().map(|id| vec![(blank, id)]).collect()
            }
        }
    }

    /// Adds to `chosen` some of the first `earlier` passes, which meet all `clauses`.
    fn cover(
        &self,
        clauses: Vec<Clause>,
        earlier: usize,
        chosen: &mut Chosen,
        budget: &Budget,
    ) -> ControlFlow<()> {
        let mut removers = BTreeMap::<usize, Vec<(usize, &IdSet)>>::new();
        clauses.iter().flatten().for_each(|(blank, _)| _ = removers.entry(*blank).or_default());
        for (index, pass) in self.passes[..earlier].iter().enumerate() {
            budget.spend(2 * pass.removed.len())?;
            for (blank, values) in &pass.removed {
                removers.entry(*blank).and_modify(|own| own.push((index, values)));
            }
        }
        // For each clause, the passes that meet it, each with the value by which it does.
        let mut unmet: Vec<Vec<(usize, usize, Id)>> = Vec::new();
        for clause in clauses {
            budget.spend(30 + clause.iter().map(|it| removers[&it.0].len()).sum::<usize>())?;
            let meeting = clause.into_iter().flat_map(|(blank, id)| {
                let own = removers[&blank].iter().filter(move |it| it.1.contains(id));
                own.map(move |it| (it.0, blank, id))
            });
            unmet.push(meeting.collect());
        }
        loop {
            budget.spend(earlier + 6 * unmet.len())?;
            let mut met = vec![0; earlier];
            unmet.iter().flatten().for_each(|it| met[it.0] += 1);
            let price =
                |it: usize| if chosen.contains_key(&it) { 5 } else { estimate(&self.passes[it]) };
            let useful = (0..earlier).filter(|&it| met[it] > 0);
            let Some(best) = useful.min_by(|&a, &b| (price(a) * met[b]).cmp(&(price(b) * met[a])))
            else {
                return Continue(());
            };
            let removals = chosen.entry(best).or_default();
            unmet.retain(|passes| {
                let found = passes.iter().find(|it| it.0 == best);
                found
                    .inspect(|&&(_, blank, id)| removals.entry(blank).or_default().insert(id))
                    .is_none()
            });
        }
    }

    /// The steps, and whether a premise was a choice. `candidates` are what the `replayed` passes leave.
    fn tell(
        &self,
        ending: &Ending,
        replayed: &[Replayed],
        candidates: &[IdSet],
        cost_of_premise: usize,
        budget: &Budget,
    ) -> ControlFlow<(), (Vec<Step>, bool)> {
        let argue = |view: &LineInView, aims: &[Aim]| {
            budget.spend(600 + 8 * view.table.size() + 4 * candidates.len())?;
            Continue(view.argue(aims, cost_of_premise))
        };
        let mut told: Vec<(Argument, Vec<Aim>)> = Vec::new();
        let mut needs = Removals::new();
        match *ending {
            Ending::Place { line, blank, id } => {
                let aims = vec![Aim::Place(blank, id)];
                told.push((argue(&self.view(line, candidates), &aims)?, aims));
            }
            Ending::DeadLine(line) => {
                told.push((
                    argue(&self.view(line, candidates), &[Aim::Refute])?,
                    vec![Aim::Refute],
                ));
            }
            Ending::LastPlace { blank, id } => {
                let copies = self.deducer.copies(&self.deducer.ids.value(id));
                let reason = Reason::LastPlace { line: self.deducer.lines_of.of(blank)[0], copies };
                told.push((
                    self.without_places(id, Some(blank), candidates, reason),
                    vec![Aim::Place(blank, id)],
                ));
            }
            Ending::Homeless(id) => {
                let reason = Reason::Homeless(self.deducer.ids.value(id));
                told.push((self.without_places(id, None, candidates, reason), Vec::new()));
            }
            Ending::Narrowed(blank) => {
                needs.insert(blank, self.start.candidates[blank].without(&self.candidates[blank]));
            }
        }
        told.iter().for_each(|(argument, _)| needs.clone_from(&argument.needs));
        for Replayed { view, removed } in replayed.iter().rev() {
            let mut own = Removals::new();
            for (blank, values) in removed {
                let Some(needed) = needs.get_mut(blank) else { continue };
                let rest = needed.without(values);
                let taken = std::mem::replace(needed, rest).without(needed);
                if !taken.is_empty() {
                    own.entry(*blank).or_default().add_all(&taken);
                }
            }
            let (aims, first) = (Aim::all(view.table, own), told.len());
            if aims.is_empty() {
                continue;
            }
            let together = argue(view, &aims)?;
            if aims.len() > 1 && matches!(together.reason, Reason::Count { .. }) {
                for aim in aims.chunks(1) {
                    told.push((argue(view, aim)?, aim.to_vec()));
                }
            } else {
                told.push((together, aims));
            }
            for (blank, values) in told[first..].iter().flat_map(|it| &it.0.needs) {
                needs.entry(*blank).or_default().add_all(values);
            }
        }
        let has_premise = told.iter().any(|it| !it.0.premises.is_empty());
        Continue((self.steps(told), has_premise))
    }

    /// An argument that relies on `id` being gone from every blank that has lost it, but for `spared`.
    fn without_places(
        &self,
        id: Id,
        spared: Option<usize>,
        candidates: &[IdSet],
        reason: Reason,
    ) -> Argument {
        let has_lost = |&blank: &usize| {
            Some(blank) != spared
                && self.start.candidates[blank].contains(id)
                && !candidates[blank].contains(id)
        };
        let needs =
            self.deducer.open_blanks().filter(has_lost).map(|it| (it, IdSet::from_iter([id])));
        Argument { reason, needs: needs.collect(), premises: Vec::new() }
    }

    /// `told` has the last step first.
    fn steps(&self, mut told: Vec<(Argument, Vec<Aim>)>) -> Vec<Step> {
        let (deducer, ids) = (self.deducer, &self.deducer.ids);
        let (mut left, mut steps) = (self.start.candidates.clone(), Vec::new());
        while let Some((Argument { reason, needs, .. }, aims)) = told.pop() {
            let is_last_place = matches!(reason, Reason::LastPlace { .. });
            let technique = if is_last_place { Technique::LastPlace } else { Technique::Crossing };
            // To say what a blank has left is to rely on all that it has lost before.
            let narrowed = aims.iter().filter_map(|aim| match *aim {
                Aim::Remove(blank, _) => Some(blank),
                _ => None,
            });
            let has_lost = |&it: &usize| !self.start.candidates[it].without(&left[it]).is_empty();
            let cited = needs.keys().copied().chain(narrowed.filter(has_lost));
            let notes = Vec::from_iter(cited.map(|blank| (blank, &left[blank])));
            let (mut step, mut removed) = (deducer.step(technique, reason, &notes), Vec::new());
            let mut reserved = IdSet::default();
            for aim in aims {
                match aim {
                    Aim::Place(blank, id) => step = step.placing(blank, ids.value(id)),
                    Aim::Refute => step.findings.push(Finding::Impossible),
                    Aim::Reserve(id, blanks) => {
                        reserved.insert(id);
                        removed.extend(blanks.into_iter().map(|it| (it, IdSet::from_iter([id]))));
                    }
                    Aim::Remove(blank, values) => {
                        let rest = left[blank].without(&values);
                        let is_shorter = rest.count() <= values.count();
                        let is_positive = values.contains(ANY_OTHER)
                            || !rest.contains(ANY_OTHER)
                                && (is_shorter || values.count() > MAX_NAMED);
                        let named = ids.sorted_values(if is_positive { &rest } else { &values });
                        // A reader expects the values that were just listed, though less is needed.
                        let listed = step.reason.listed_values(blank);
                        step.findings.push(match is_positive {
                            _ if rest.is_empty() => Finding::Impossible,
                            _ if (2..=named.len()).contains(&listed.len()) => {
                                Finding::Note(Note::Is(blank, listed))
                            }
                            true => Finding::Note(Note::Is(blank, named)),
                            false => Finding::Note(Note::IsNot(blank, named)),
                        });
                        removed.push((blank, values));
                    }
                }
            }
            step.findings.extend(
                (!reserved.is_empty()).then(|| Finding::Reserved(ids.sorted_values(&reserved))),
            );
            let is_listed = removed.iter().all(|it| !it.1.contains(ANY_OTHER))
                && removed.iter().map(|it| it.1.count()).sum::<usize>() <= MAX_REMOVED;
            for (blank, values) in removed {
                left[blank].remove_all(&values);
                if is_listed {
                    step.remove
                        .extend(ids.sorted_values(&values).into_iter().map(|it| (blank, it)));
                }
            }
            steps.push(step);
        }
        steps
    }
}
