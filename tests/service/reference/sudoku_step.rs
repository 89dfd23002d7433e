//! A player who believes no step of a sudoku hint without checking it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::constraint::{Part, Says, cells, parts, sum, that};
use super::proof::{Domains, can_be_filled, sums_without_others, values};
use super::sudoku::Shape;
use super::sudoku_claims::Claims;

pub struct Player<'a> {
    shape: &'a Shape,
    constraints: &'a [Value],
    parts: Vec<Vec<Part>>,
    solution: &'a [u8],
    pub grid: Vec<u8>,
    /// What can be seen.
    pub domains: Domains,
}

fn list<'v>(step: &'v Value, field: &str) -> &'v [Value] {
    step[field].as_array().unwrap()
}

impl<'a> Player<'a> {
    /// The `solution` is only for checking what a text asserts.
    pub fn new(
        shape: &'a Shape,
        constraints: &'a [Value],
        givens: &[u8],
        solution: &'a [u8],
    ) -> Self {
        let parts = constraints.iter().map(|it| parts(it, constraints, shape)).collect();
        let mut player = Self {
            shape,
            constraints,
            parts,
            solution,
            grid: givens.to_vec(),
            domains: Vec::new(),
        };
        player.forget();
        player
    }

    /// Goes back to what the filled cells show.
    pub fn forget(&mut self) {
        self.domains = vec![(2 << self.shape.size) - 2; self.grid.len()];
        for (cell, value) in self.grid.clone().into_iter().enumerate().filter(|it| it.1 != 0) {
            self.write(cell, value);
        }
    }

    fn write(&mut self, cell: usize, value: u8) {
        let differing = self
            .parts
            .iter()
            .flatten()
            .filter(|it| matches!(it.says, Says::Differ) && it.cells.contains(&cell));
        let peers = (0..self.grid.len()).filter(|&other| self.shape.are_peers(cell, other));
        peers
            .chain(differing.flat_map(|it| it.cells.clone()))
            .for_each(|other| self.domains[other] &= !(1 << value));
        (self.grid[cell], self.domains[cell]) = (value, 1 << value);
    }

    fn entries(&self, step: &Value, field: &str) -> Vec<(usize, u8)> {
        cells(&step[field], self.shape.size)
            .into_iter()
            .zip(list(step, field).iter().map(|it| it["value"].as_u64().unwrap() as u8))
            .collect()
    }

    pub fn unit(&self, unit: &Value) -> Vec<usize> {
        let (size, index) = (self.shape.size, unit["index"].as_u64().unwrap() as usize);
        let is_in = |&cell: &usize| match unit["kind"].as_str().unwrap() {
            "row" => cell / size == index,
            "column" => cell % size == index,
            "box" => self.shape.regions[cell] == index,
            _ => cell % size == if index == 0 { cell / size } else { size - 1 - cell / size },
        };
        (0..size * size).filter(is_in).collect()
    }

    /// Panics unless the step follows from what it cites, and then makes it.
    pub fn follow(&mut self, step: &Value) {
        let size = self.shape.size;
        let (place, remove) = (self.entries(step, "place"), self.entries(step, "remove"));
        assert!(place.len() + usize::from(!remove.is_empty()) == 1, "{step}");
        let mut is_named = vec![false; self.grid.len()];
        cells(&step["because"], size)
            .into_iter()
            .chain(place.iter().chain(&remove).map(|it| it.0))
            .for_each(|cell| is_named[cell] = true);
        let mut own = self.uniqueness(step);
        for unit in list(step, "units").iter().map(|unit| self.unit(unit)) {
            own.extend([
                sum(&unit, &[], (size * (size + 1) / 2) as i64),
                Part { cells: unit, says: Says::Differ },
            ]);
        }
        let cited = list(step, "constraints").iter().map(|index| index.as_u64().unwrap() as usize);
        let mut rules =
            Vec::from_iter(own.iter().chain(cited.clone().flat_map(|index| &self.parts[index])));
        let sums = sums_without_others(&rules, &is_named);
        rules.extend(&sums);

        // A rule for the whole grid brings in no further cells.
        let is_local = |&index: &usize| {
            ["cells", "row", "col"].iter().any(|it| !self.constraints[index][it].is_null())
        };
        let is_whole_way = ["constraint-chain", "contradiction", "trial"]
            .iter()
            .any(|it| step["technique"] == *it);
        let mut is_cited = is_named.clone();
        let parts = own.iter().chain(
            cited
                .filter(|index| is_whole_way || is_local(index))
                .flat_map(|index| &self.parts[index]),
        );
        parts.flat_map(|part| &part.cells).for_each(|&cell| is_cited[cell] = true);
        let shown = &cells(&step["because"], size);
        let claims =
            Claims { size, solution: self.solution, shown, place: &place, remove: &remove };
        self.check_text(step, &is_cited, &claims);

        let denials = place
            .iter()
            .map(|&(cell, value)| (cell, value, !(1 << value)))
            .chain(remove.iter().map(|&(cell, value)| (cell, value, 1 << value)));
        for (cell, value, denial) in denials {
            assert!(self.grid[cell] == 0 && self.domains[cell] >> value & 1 == 1, "{step}");
            let is_refuted = |takes_part: &Vec<bool>| {
                let mut domains = Domains::from_iter(
                    self.domains
                        .iter()
                        .zip(takes_part)
                        .map(|(&own, &takes_part)| if takes_part { own } else { 0 }),
                );
                domains[cell] &= denial;
                domains[cell] == 0 || !can_be_filled(domains, &rules, self.shape)
            };
            assert!(
                [&is_named, &is_cited].into_iter().any(is_refuted),
                "it does not follow: {step}\n{:?} {}",
                self.grid,
                Value::from(self.constraints)
            );
        }
        remove.iter().for_each(|&(cell, value)| self.domains[cell] &= !(1 << value));
        place.iter().for_each(|&(cell, value)| self.write(cell, value));
    }

    /// What a puzzle with one solution cannot have.
    fn uniqueness(&self, step: &Value) -> Vec<Part> {
        let (size, shown) = (self.shape.size, cells(&step["because"], self.shape.size));
        let names = ["row", "column", "box", "diagonal"]
            .into_iter()
            .flat_map(|kind| (0..size).map(move |index| (kind, index)));
        let units =
            names.filter(|&(kind, index)| kind != "diagonal" || self.shape.diagonals && index < 2);
        let units =
            Vec::from_iter(units.map(|(kind, index)| {
                self.unit(&serde_json::json!({"kind": kind, "index": index}))
            }));
        match step["technique"].as_str().unwrap() {
            // No cells may hold two values in such a way that each of their units has both.
            "unique-rectangle" | "unique-loop" => vec![that(&shown.clone(), move |filling| {
                let can_swap = |a: i64, b: i64| {
                    let mut left = Vec::from_iter(
                        shown
                            .iter()
                            .zip(filling)
                            .filter(|it| [a, b].contains(it.1))
                            .map(|it| *it.0),
                    );
                    while let Some(unit) = units
                        .iter()
                        .find(|unit| left.iter().filter(|cell| unit.contains(cell)).count() == 1)
                    {
                        left.retain(|cell| !unit.contains(cell));
                    }
                    !left.is_empty()
                };
                !filling.iter().any(|&a| filling.iter().any(|&b| a < b && can_swap(a, b)))
            })],
            // Without the extra candidates, every blank has two, and every value has two places or none in a unit.
            "bug" => {
                let mut left = Domains::from_iter(
                    self.domains
                        .iter()
                        .zip(&self.grid)
                        .map(|(&own, &value)| if value == 0 { own } else { 0 }),
                );
                let extras = Vec::from_iter(
                    shown
                        .iter()
                        .zip(list(step, "because"))
                        .filter(|it| left[*it.0].count_ones() > 2)
                        .map(|(&cell, entry)| {
                            (
                                cell,
                                list(entry, "values")
                                    .iter()
                                    .map(|value| 1 << value.as_u64().unwrap())
                                    .sum::<u32>(),
                            )
                        }),
                );
                extras.iter().for_each(|&(cell, extra)| left[cell] &= !extra);
                let places = |unit: &Vec<usize>, value| {
                    unit.iter().filter(|&&cell| left[cell] >> value & 1 == 1).count()
                };
                assert!(left.iter().all(|own| [0, 2].contains(&own.count_ones())), "{step}");
                assert!(
                    units
                        .iter()
                        .all(|unit| (1..=size).all(|value| [0, 2].contains(&places(unit, value)))),
                    "{step}"
                );
                vec![that(&Vec::from_iter(extras.iter().map(|it| it.0)), move |it| {
                    extras.iter().zip(it).any(|(extra, value)| extra.1 >> value & 1 == 1)
                })]
            }
            _ => Vec::new(),
        }
    }

    /// Every cell in the text is cited, every list of candidates is what can be seen, all arithmetic is true, and
    /// every other number is one that the step holds.
    fn check_text(&self, step: &Value, is_cited: &[bool], claims: &Claims) {
        let (text, size) = (step["text"].as_str().unwrap(), self.shape.size as i64);
        let is_long_by_nature = !list(step, "chains").is_empty() || step["technique"] == "trial";
        assert!(is_long_by_nature || text.split_whitespace().count() <= 50, "too long: {text}");
        assert_eq!(claims.fault(text), None, "it is untrue: {step}");
        let mut held = BTreeSet::new();
        for entry in ["because", "place", "remove"].iter().flat_map(|field| list(step, field)) {
            held.extend(
                entry["values"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .chain([&entry["value"]])
                    .filter_map(Value::as_i64),
            );
        }
        let units = list(step, "units");
        held.extend(units.iter().map(|unit| unit["index"].as_i64().unwrap() + 1));
        // A rule of 45 may cite one more unit, in which a case fails.
        let added = [units.len(), units.len().saturating_sub(1)];
        held.extend(added.map(|count| count as i64 * size * (size + 1) / 2));
        for constraint in list(step, "constraints")
            .iter()
            .map(|index| &self.constraints[index.as_u64().unwrap() as usize])
        {
            // An argument from a constraint also names the values that do not fit. `Claims` has checked those.
            held.extend(
                (0..=size)
                    .chain([10])
                    .chain(constraint.as_object().unwrap().values().filter_map(Value::as_i64)),
            );
        }
        let joined = text.replace(" = ", "=");
        let words = Vec::from_iter(
            joined
                .split(' ')
                .map(|word| word.trim_end_matches([',', '.', ':']).trim_end_matches("'s")),
        );
        for (at, &word) in words.iter().enumerate() {
            let pieces = word.split(|c: char| !c.is_ascii_alphanumeric());
            assert!(
                pieces.clone().filter_map(|it| claims.cell(it)).all(|cell| is_cited[cell]),
                "{word} is not cited: {step}"
            );
            let marks = word
                .strip_prefix('(')
                .and_then(|it| it.strip_suffix(')'))
                .filter(|it| it.starts_with(char::is_numeric));
            if let Some((marks, cell)) = marks.zip(claims.cell(words[at.saturating_sub(1)])) {
                let run = |run: &str| {
                    run.split('–').next().unwrap().parse::<i64>().unwrap()
                        ..=run.rsplit('–').next().unwrap().parse().unwrap()
                };
                assert!(
                    marks.split('/').flat_map(run).eq(values(self.domains[cell])),
                    "{word} is not what can be seen: {step}"
                );
            }
            let is_supposed =
                is_long_by_nature || word.starts_with('r') && !word.contains(['+', '−']);
            match word.split_once('=').filter(|_| !is_supposed) {
                Some((left, right)) => {
                    let worth = claims.worth(left).unwrap();
                    assert_eq!(Some(worth), claims.worth(right), "{word} is untrue: {step}");
                    held.insert(worth);
                }
                None => assert!(
                    pieces
                        .filter_map(|it| it.trim_end_matches('s').parse().ok())
                        .all(|it| held.contains(&it)),
                    "{word} is not held: {step}"
                ),
            }
        }
    }
}
