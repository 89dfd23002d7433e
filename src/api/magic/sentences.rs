//! The sentences that tell a step.

use super::notation::{Detail, Notation};
use crate::core::base::order::distinct;
use crate::core::magic::{Cited, Narrowing, Reason, Scaled, Step, Technique, UnitKind};
use crate::words::{Argument, Language, Message};

/// A step that would take more, in English and with each sign as a word, is told in less detail.
const MOST_WORDS: usize = 50;

pub fn title(technique: Technique) -> Message {
    Message::new(match technique {
        Technique::LastBlank => "magic-title-last-blank",
        Technique::CompareLines => "magic-title-compare-lines",
        Technique::NumbersLeft => "magic-title-numbers-left",
        Technique::Trial => "magic-title-trial",
    })
}

/// `is_supposed`: whether the step is inside a trial.
pub fn sentences(step: &Step, write: Notation, is_supposed: bool) -> Vec<Message> {
    if let (Reason::Trial(way), Some(narrowing)) = (&step.reason, &step.narrowing) {
        return trial(way, narrowing, write);
    }
    let told = |detail| Teller { step, write: write.in_detail(detail), is_supposed }.sentences();
    let is_short =
        |it: &Vec<Message>| Language::English.paragraph(it).split(' ').count() <= MOST_WORDS;
    [Detail::Full, Detail::Totals]
        .into_iter()
        .map(told)
        .find(is_short)
        .unwrap_or_else(|| told(Detail::Least))
}

fn trial(way: &[Step], narrowing: &Narrowing, write: Notation) -> Vec<Message> {
    let about = |id| {
        Message::new(id)
            .with("cell", write.cell(narrowing.cell))
            .with("number", write.number(narrowing.removed[0]))
    };
    let ending = match narrowing.kept[..] {
        [only] => about("magic-refuted-leaves").with("kept", write.number(only)),
        _ => about("magic-refuted"),
    };
    let way = way.iter().flat_map(|step| sentences(step, write, true));
    [about("magic-suppose")].into_iter().chain(way).chain([ending]).collect()
}

/// The units on one side of a comparison.
struct Side {
    names: Argument,
    count: usize,
    working: String,
    total: Scaled,
}

impl Side {
    fn said(self, id: &'static str) -> Message {
        Message::new(id)
            .with("units", self.names)
            .with("count", self.count)
            .with("working", self.working)
    }
}

#[derive(Clone, Copy)]
struct Teller<'a> {
    step: &'a Step,
    write: Notation<'a>,
    is_supposed: bool,
}

impl Teller<'_> {
    fn sentences(&self) -> Vec<Message> {
        let Self { step, write, .. } = *self;
        let (sum, order) = (step.sum.unwrap_or(0), write.order() as i64);
        let centre = |ending: Message, working: String| {
            vec![Message::new("magic-centre-is-a-third"), ending.with("working", working)]
        };
        let mut sentences = self.shares();
        sentences.extend(match &step.reason {
            Reason::FullUnit => vec![self.full(&step.units[0])],
            Reason::Total { numbers, is_normal } => {
                let placed: Scaled = numbers.iter().map(|(_, number)| number).sum();
                let (both, total) = write.weighed(&[(1, placed), (1, step.left.iter().sum())]);
                let message = if *is_normal {
                    Message::new("magic-total-normal")
                        .with("last", write.order().pow(2).to_string())
                        .with("total", write.number(total))
                } else {
                    Message::new("magic-total-tiles").with("total", both)
                };
                let shared = Message::new("magic-total-shared").with("rows", write.order());
                vec![message, shared.with("working", write.share(total, (1, order)))]
            }
            Reason::LastBlank => {
                let (last, full) = step.units.split_last().expect("it has a unit");
                full.iter().map(|it| self.full(it)).chain([self.last_blank(last)]).collect()
            }
            Reason::SumByCentre => {
                centre(Message::new("magic-sum-by-centre"), write.share(sum / 3, (3, 1)))
            }
            Reason::CentreBySum => {
                centre(Message::new("magic-centre-by-sum"), write.share(sum, (1, 3)))
            }
            &Reason::CentreBetween(one, other) => {
                let working = format!(
                    "({}) ÷ 2 = {}",
                    write.terms(&[one, other]),
                    write.number((one + other) / 2)
                );
                centre(
                    Message::new("magic-centre-between")
                        .with("one", write.number(one))
                        .with("other", write.number(other)),
                    working,
                )
            }
            &Reason::Comparison { times } => self.comparison(times),
            &Reason::SumByComparison { surplus } => self.sum_by_comparison(surplus),
            Reason::Ways(ways) => self.with_numbers_left(self.ways(ways)),
            Reason::Rest => self.with_numbers_left(self.rest()),
            Reason::NoWay => self.with_numbers_left(vec![Message::new("magic-no-way")]),
            Reason::Trial(_) | Reason::Search => vec![self.about_placement("magic-search")],
            &Reason::NotLeft { number, holder } => {
                let message = holder.map_or(Message::new("magic-not-left"), |cell| {
                    Message::new("magic-used").with("cell", write.cell(cell))
                });
                vec![message.with("number", write.number(number))]
            }
            Reason::WrongTotal => {
                let message = self.about_unit("magic-wrong-total", &step.units[0]);
                vec![message.with("target", write.number(target(&step.units[0])))]
            }
        });
        sentences
    }

    /// Why the units that are no lines add up to what they do.
    fn shares(&self) -> Vec<Message> {
        let units = self.step.units.iter().map(|it| (it.unit.kind, it.unit.cells.len()));
        let kinds = distinct(units.filter(|(kind, _)| !kind.is_line()));
        let share = |(kind, size): (UnitKind, usize)| {
            let id = match kind {
                UnitKind::OppositePair => "magic-share-opposite-pair",
                UnitKind::DiagonalPair => "magic-share-diagonal-pair",
                UnitKind::Block => "magic-share-block",
                _ => "magic-share-centre",
            };
            let share = (size as i64, self.write.order() as i64);
            Some(Message::new(id).with("working", self.write.share(self.step.sum?, share)))
        };
        match self.step.sum.filter(|_| !self.step.finds_sum()) {
            _ if kinds.is_empty() || self.write.detail == Detail::Least => Vec::new(),
            Some(_) if kinds.len() == 1 => kinds.into_iter().filter_map(share).collect(),
            _ => vec![Message::new("magic-same-average")],
        }
    }

    fn about_unit(&self, id: &'static str, cited: &Cited) -> Message {
        Message::new(id)
            .with("unit", self.write.unit(&cited.unit))
            .with("filled", self.write.filled(cited))
    }

    fn about_placement(&self, id: &'static str) -> Message {
        let (cell, number) = self.step.place.expect("this kind of step fills a cell");
        Message::new(id)
            .with("cell", self.write.cell(cell))
            .with("number", self.write.number(number))
    }

    fn full(&self, cited: &Cited) -> Message {
        let share = (self.write.order() as i64, cited.numbers.len() as i64);
        if cited.unit.kind.is_line() {
            self.about_unit("magic-full-line", cited)
        } else {
            self.about_unit("magic-full-group", cited)
                .with("working", self.write.share(cited.filled, share))
        }
    }

    fn last_blank(&self, cited: &Cited) -> Message {
        let id = match (cited.numbers.len(), self.is_supposed) {
            (1, _) => return self.about_placement("magic-so-cell-is"),
            (_, true) => "magic-then-last-blank",
            (_, false) => "magic-last-blank",
        };
        let message = self.about_placement(id).with("unit", self.write.unit(&cited.unit));
        message
            .with("filled", self.write.filled(cited))
            .with("working", self.write.difference(target(cited), cited.filled))
    }

    /// The two sides of a comparison, each with the total of this `part` of its units.
    fn sides(&self, part: fn(&Cited) -> Scaled) -> [Side; 2] {
        [1, -1].map(|sign| {
            let units =
                Vec::from_iter(self.step.units.iter().filter(|it| it.weight.signum() == sign));
            let parts = Vec::from_iter(units.iter().map(|it| (it.weight.unsigned_abs(), part(it))));
            let (working, total) = self.write.weighed(&parts);
            Side { names: self.write.side(&units), count: units.len(), working, total }
        })
    }

    fn comparison(&self, times: i64) -> Vec<Message> {
        let Self { step, write, .. } = *self;
        let extra = self.about_placement("magic-extra-blank").with("times", times as usize);
        let result = |from, taken| {
            self.about_placement("magic-so-cell-works-out")
                .with("working", write.share_of_difference(from, taken, (1, times)))
        };
        match &step.units[..] {
            _ if step.sum.is_some() => {
                let [first, second] = self.sides(|it| it.missing.unwrap_or(0));
                let result = result(first.total, second.total);
                vec![first.said("magic-side-needs"), second.said("magic-side-needs"), extra, result]
            }
            [own, other] if own.unit.kind.is_line() && other.unit.kind.is_line() && times == 1 => {
                let shared = Argument::and(other.blanks().map(|cell| write.cell(cell)));
                let both = |id| {
                    Message::new(id)
                        .with("own", write.unit(&own.unit))
                        .with("other", write.unit(&other.unit))
                };
                vec![
                    both("magic-lines-share").with("shared", shared),
                    both("magic-beside-shared")
                        .with("own-filled", write.filled(own))
                        .with("other-filled", write.filled(other)),
                    result(other.filled, own.filled),
                ]
            }
            _ => {
                let [first, second] = self.sides(|it| it.filled);
                vec![
                    Message::new("magic-sides-equal")
                        .with("first", first.names)
                        .with("second", second.names),
                    extra,
                    Message::new("magic-sides-have")
                        .with("first", first.working)
                        .with("second", second.working),
                    result(second.total, first.total),
                ]
            }
        }
    }

    fn sum_by_comparison(&self, surplus: i64) -> Vec<Message> {
        let [first, second] = self.sides(|it| it.filled);
        let order = self.write.order() as i64;
        let (id, count, share) = match surplus % order {
            0 => ("magic-more-lines", surplus / order, (1, surplus / order)),
            _ => ("magic-more-cells", surplus, (order, surplus)),
        };
        let working = self.write.share_of_difference(first.total, second.total, share);
        vec![
            first.said("magic-side-has"),
            second.said("magic-side-has"),
            Message::new(id).with("count", count as usize).with("working", working),
        ]
    }

    /// Before the `argument`: the numbers left, and what the step's unit needs of them.
    fn with_numbers_left(&self, argument: Vec<Message>) -> Vec<Message> {
        let (Self { step, write, .. }, cited) = (*self, &self.step.units[0]);
        let left = Message::new("magic-numbers-left")
            .with("numbers", Argument::and(write.numbers(&step.left)))
            .with("count", step.left.len());
        let needs = Message::new(if write.detail == Detail::Least {
            "magic-unit-still-needs"
        } else {
            "magic-unit-needs"
        })
        .with("filled", write.number(cited.filled))
        .with("unit", write.unit(&cited.unit))
        .with("blanks", cited.blanks().count());
        let needs = needs.with("working", write.difference(target(cited), cited.filled));
        let is_listed = write.detail == Detail::Full
            && !step.left.is_empty()
            && !step.narrowing.as_ref().is_some_and(|it| it.was_narrowed);
        is_listed.then_some(left).into_iter().chain([needs]).chain(argument).collect()
    }

    fn narrowed(&self, id: &'static str) -> (Message, &Narrowing) {
        let narrowing = self.step.narrowing.as_ref().expect("this kind of step rules numbers out");
        let message = Message::new(id).with("cell", self.write.cell(narrowing.cell));
        let [removed, kept] =
            [&narrowing.removed, &narrowing.kept].map(|it| Argument::or(self.write.numbers(it)));
        (message.with("removed", removed).with("kept", kept), narrowing)
    }

    fn ways(&self, ways: &[Vec<Scaled>]) -> Vec<Message> {
        let sums = Argument::or(ways.iter().map(|way| self.write.terms(way)));
        let was_narrowed = self.step.narrowing.as_ref().is_some_and(|it| it.was_narrowed);
        let (ending, _) =
            self.narrowed(if was_narrowed { "magic-in-no-way" } else { "magic-so-cell-is-one-of" });
        vec![Message::new("magic-ways").with("ways", sums), ending]
    }

    fn rest(&self) -> Vec<Message> {
        let (cited, (cases, narrowing)) = (&self.step.units[0], self.narrowed("magic-rest"));
        let rests = narrowing
            .removed
            .iter()
            .map(|&it| self.write.difference(cited.missing.unwrap_or(0), it));
        let cases =
            cases.with("rests", Argument::or(rests)).with("others", cited.blanks().count() - 1);
        vec![
            cases.with("count", narrowing.removed.len()),
            self.narrowed("magic-so-cell-is-one-of").0,
        ]
    }
}

/// What the whole unit adds up to.
fn target(cited: &Cited) -> Scaled {
    cited.filled + cited.missing.unwrap_or(0)
}
