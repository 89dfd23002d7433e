//! Proving a magic square's steps from what the player sees and what each step cites.
//!
//! Where numbers left are cited, every filling of the cited line is tried. A blank may have no end of numbers,
//! so a claim about totals alone is proved by rank: it must add nothing to the equations of the cited lines.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::magic_text::{Held, ONE, check_text, number};

/// What a player knows. Numbers count in parts of [`ONE`].
#[derive(Clone)]
pub struct Player {
    pub order: usize,
    pub cells: Vec<Option<i64>>,
    rules: Value,
    sum: Option<i64>,
    /// Where the blanks draw on a list.
    tiles: Option<Vec<i64>>,
    candidates: BTreeMap<usize, BTreeSet<i64>>,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn optional(value: &Value) -> Option<i64> {
    (!value.is_null()).then(|| number(value))
}

fn numbers(values: &Value) -> BTreeSet<i64> {
    list(values).iter().map(number).collect()
}

impl Player {
    /// `rules` are those in force.
    pub fn new(givens: &Value, rules: &Value) -> Self {
        let cells = Vec::from_iter(list(givens).iter().flat_map(list).map(optional));
        let unused =
            (1..=cells.len() as i64).map(|it| it * ONE).filter(|&it| !cells.contains(&Some(it)));
        let tiles = match rules["numbers"].as_str() {
            None => Some(list(&rules["tiles"]).iter().map(number).collect()),
            Some("normal") => Some(unused.collect()),
            Some(_) => None,
        };
        let (order, sum) = (list(givens).len(), optional(&rules["sum"]));
        Self { order, cells, rules: rules.clone(), sum, tiles, candidates: BTreeMap::new() }
    }

    /// A new hint may rest on nothing that an earlier one found, other than the filled cells.
    pub fn forget(&mut self) {
        self.sum = optional(&self.rules["sum"]);
        self.candidates.clear();
    }

    pub fn at(&self, position: &Value) -> usize {
        let [row, col] = ["row", "col"].map(|name| position[name].as_u64().unwrap() as usize);
        row * self.order + col
    }

    fn write(&mut self, cell: usize, value: i64) {
        assert_eq!(self.cells[cell].replace(value), None);
        if let Some(tiles) = &mut self.tiles
            && let Some(at) = tiles.iter().position(|&tile| tile == value)
        {
            tiles.remove(at);
        }
    }

    /// Every number that could be placed now. A missing bound is taken to be far out.
    fn left(&self) -> BTreeSet<i64> {
        if let Some(tiles) = &self.tiles {
            return tiles.iter().copied().collect();
        }
        let step = number(&self.rules["step"]);
        let is_within = |it: &i64| {
            optional(&self.rules["min"]).is_none_or(|min| min <= *it)
                && optional(&self.rules["max"]).is_none_or(|max| *it <= max)
        };
        let is_free = |it: &i64| self.rules["numbers"] == "any" || !self.cells.contains(&Some(*it));
        (-150..=150).map(|steps| steps * step).filter(is_within).filter(is_free).collect()
    }

    /// The cells of a unit that the rules really have.
    fn cells_of(&self, unit: &Value) -> Vec<usize> {
        let (n, index) = (self.order, unit["index"].as_u64().unwrap() as usize);
        let has = |kind: &str| list(&self.rules["properties"]).iter().any(|it| it == kind);
        let shifted = |down: usize, right: usize| (index / n + down) % n * n + (index + right) % n;
        let diagonals = match self.rules["diagonals"].as_str().unwrap() {
            _ if has("pandiagonal") => 2 * n,
            "all" => 2 * n,
            "none" if list(&self.rules["properties"]).is_empty() => 0,
            _ => 2,
        };
        let cells: Vec<usize> = match unit["kind"].as_str().unwrap() {
            "row" => (0..n).map(|k| index * n + k).collect(),
            "column" => (0..n).map(|k| k * n + index).collect(),
            "diagonal" if index < diagonals => {
                let col = |k| if index % 2 == 0 { index / 2 + k } else { index / 2 + n - 1 - k };
                (0..n).map(|k| k * n + col(k) % n).collect()
            }
            "opposite-pair" if has("associative") => vec![index, n * n - 1 - index],
            "centre" if has("associative") && n % 2 == 1 => vec![n * n / 2],
            "diagonal-pair" if has("most-perfect") => vec![index, shifted(n / 2, n / 2)],
            "block" if has("most-perfect") => {
                vec![index, shifted(0, 1), shifted(1, 0), shifted(1, 1)]
            }
            _ => panic!("the rules have no {unit}"),
        };
        assert_eq!(Vec::from_iter(list(&unit["cells"]).iter().map(|it| self.at(it))), cells);
        cells
    }

    fn filled(&self, cells: &[usize]) -> i64 {
        cells.iter().filter_map(|&cell| self.cells[cell]).sum()
    }

    fn missing(&self, cells: &[usize]) -> Option<i64> {
        Some(self.sum? * cells.len() as i64 / self.order as i64 - self.filled(cells))
    }

    /// Whether the totals of these units force `value` on a cell, or with `None` on the sum.
    fn is_forced(&self, units: &[Vec<usize>], unknown: Option<usize>, value: i64) -> bool {
        let area = self.cells.len();
        let equation = |terms: &[(usize, i64)], total| {
            let mut row = vec![0; area + 2];
            terms.iter().for_each(|&(at, factor)| row[at] = factor);
            row[area + 1] = total;
            row
        };
        let mut rows = Vec::from_iter(self.sum.map(|sum| equation(&[(area, 1)], sum)));
        for cells in units {
            let blanks = cells.iter().filter(|&&cell| self.cells[cell].is_none());
            let terms = blanks
                .map(|&cell| (cell, self.order as i64))
                .chain([(area, -(cells.len() as i64))]);
            rows.push(equation(&Vec::from_iter(terms), -self.filled(cells) * self.order as i64));
        }
        let without = rank(rows.clone());
        rows.push(equation(&[(unknown.unwrap_or(area), 1)], value));
        rank(rows) == without
    }

    /// Whether the numbers left can fill the blanks of a unit.
    fn can_fill(&self, cells: &[usize]) -> bool {
        let blanks =
            Vec::from_iter(cells.iter().copied().filter(|&cell| self.cells[cell].is_none()));
        match blanks[..] {
            [] => self.missing(cells) == Some(0),
            [_] => self.left().contains(&self.missing(cells).unwrap()),
            [cell, ..] => {
                self.left().into_iter().any(|value| self.with(cell, value).can_fill(cells))
            }
        }
    }

    fn with(&self, cell: usize, value: i64) -> Self {
        let mut further = self.clone();
        further.write(cell, value);
        further
    }

    /// Checks that all that a step cites is there to be seen, and gives the cells of its units.
    fn check_citations(&self, step: &Value) -> Vec<Vec<usize>> {
        let because = BTreeMap::from_iter(
            list(&step["because"]).iter().map(|it| (self.at(it), numbers(&it["values"]))),
        );
        for (cell, values) in &because {
            let seen = self.cells[*cell].map(|value| BTreeSet::from([value]));
            assert_eq!(Some(values), seen.as_ref().or(self.candidates.get(cell)));
        }
        let left = numbers(&step["numbers_left"]);
        assert!(left.is_empty() || left == self.left());
        let check = |unit: &Value| {
            let cells = self.cells_of(unit);
            assert!(
                cells.iter().all(|cell| self.cells[*cell].is_none() || because.contains_key(cell))
            );
            assert_eq!(number(&unit["filled"]), self.filled(&cells));
            let mut knowing = self.clone();
            knowing.sum = optional(&step["sum"]);
            assert!(
                unit["missing"].is_null() || optional(&unit["missing"]) == knowing.missing(&cells)
            );
            cells
        };
        list(&step["units"]).iter().map(check).collect()
    }

    /// Proves a step and its text, and takes it. False for the solver's word, which has no proof.
    pub fn take(&mut self, step: &Value) -> bool {
        let (units, technique) = (self.check_citations(step), step["technique"].as_str().unwrap());
        if list(&step["way"]).is_empty() {
            check_text(step, &self.held(step));
        }
        if let Some(sum) = optional(&step["sum"]) {
            let blanks = self.cells.iter().filter(|it| it.is_none()).count();
            let tiles = self
                .tiles
                .as_ref()
                .filter(|tiles| tiles.len() == blanks && technique == "numbers-left");
            let total = tiles.map(|tiles| self.cells.iter().flatten().chain(tiles).sum::<i64>());
            assert!(self.is_forced(&units, None, sum) || total == Some(sum * self.order as i64));
            self.sum = Some(sum);
        }
        let place = list(&step["place"]).first().map(|it| (self.at(it), number(&it["value"])));
        let is_proved = match (technique, list(&step["candidates"]), place) {
            ("numbers-left" | "trial", [narrowed], _) => {
                let (cell, kept) = (self.at(narrowed), numbers(&narrowed["values"]));
                self.check_narrowing(step, &units, cell, &kept);
                assert_eq!(
                    place,
                    kept.first().filter(|_| kept.len() == 1).map(|&only| (cell, only))
                );
                self.candidates.insert(cell, kept);
                true
            }
            ("last-blank" | "compare-lines", [], Some((cell, value))) => {
                let blanks = units.concat().into_iter().filter(|&cell| self.cells[cell].is_none());
                assert!(technique == "compare-lines" || units.len() <= 2 && blanks.count() == 1);
                assert!(self.is_forced(&units, Some(cell), value));
                true
            }
            ("trial", [], Some(_)) => false,
            (_, [], None) if !step["sum"].is_null() => true,
            _ => panic!("the step has no conclusion that its technique could give"),
        };
        place.into_iter().for_each(|(cell, value)| self.write(cell, value));
        is_proved
    }

    fn check_narrowing(
        &self,
        step: &Value,
        units: &[Vec<usize>],
        cell: usize,
        kept: &BTreeSet<i64>,
    ) {
        let is_cited = list(&step["because"]).iter().any(|it| self.at(it) == cell);
        let before = if is_cited { self.candidates[&cell].clone() } else { self.left() };
        assert!(list(&step["remove"]).iter().all(|it| self.at(it) == cell));
        let removed =
            BTreeSet::from_iter(list(&step["remove"]).iter().map(|it| number(&it["value"])));
        let gone = &before - kept;
        let has_end = is_cited || !list(&step["numbers_left"]).is_empty();
        assert!(
            kept.is_subset(&before)
                && if has_end { removed == gone } else { removed.is_subset(&gone) }
        );
        for value in gone {
            let supposing = self.with(cell, value);
            match units {
                [unit] if step["technique"] == "numbers-left" => assert!(!supposing.can_fill(unit)),
                _ => supposing.follow_to_contradiction(step),
            }
        }
    }

    fn follow_to_contradiction(mut self, trial: &Value) {
        let (ending, way) = list(&trial["way"]).split_last().unwrap();
        let texts =
            Vec::from_iter(list(&trial["way"]).iter().map(|it| it["text"].as_str().unwrap()));
        let (opening, closing) =
            trial["text"].as_str().unwrap().split_once(&texts.join(" ")).unwrap();
        let mut frame = trial.clone();
        frame["text"] = format!("{opening}{closing}").into();
        check_text(&frame, &self.held(trial));

        let cited = Vec::from_iter(list(&trial["units"]).iter().map(|it| self.cells_of(it)));
        assert!(
            list(&trial["way"])
                .iter()
                .flat_map(|it| list(&it["units"]))
                .all(|it| cited.contains(&self.cells_of(it)))
        );
        self.candidates.clear();
        let mut lacking = None;
        for step in way {
            assert!(lacking.is_none());
            let left = self.left();
            assert!(self.take(step));
            lacking = list(&step["place"])
                .first()
                .map(|it| number(&it["value"]))
                .filter(|it| !left.contains(it));
        }
        let mut held = self.held(ending);
        held.numbers.extend(lacking);
        check_text(ending, &held);
        match &self.check_citations(ending)[..] {
            [] => assert!(lacking.is_some()),
            [unit] => assert!(self.sum.is_some() && !self.can_fill(unit)),
            _ => panic!("a contradiction has one unit at most"),
        }
    }

    /// What a step's text may speak of.
    fn held(&self, step: &Value) -> Held {
        let mut held = Held { order: self.order, ..Held::default() };
        for entry in
            ["place", "remove", "candidates", "because"].into_iter().flat_map(|it| list(&step[it]))
        {
            held.cells.insert(self.at(entry));
            held.numbers
                .extend(optional(&entry["value"]).into_iter().chain(numbers(&entry["values"])));
        }
        for unit in list(&step["units"]) {
            let (filled, missing) = (number(&unit["filled"]), optional(&unit["missing"]));
            held.cells.extend(self.cells_of(unit));
            held.numbers.extend([filled, missing.unwrap_or(filled), filled + missing.unwrap_or(0)]);
        }
        held.numbers
            .extend(numbers(&step["numbers_left"]).into_iter().chain(optional(&step["sum"])));
        for (sign, part) in [(1, "filled"), (-1, "filled"), (1, "missing"), (-1, "missing")] {
            let weighed = |unit: &Value| {
                Some((sign * unit["weight"].as_i64()?).max(0) * optional(&unit[part])?)
            };
            held.numbers.insert(list(&step["units"]).iter().filter_map(weighed).sum());
        }
        let is_total =
            step["technique"] == "numbers-left" && list(&step["units"]).len() == self.order;
        if let Some(tiles) = self.tiles.as_ref().filter(|_| is_total) {
            let [placed, left]: [i64; 2] = [self.cells.iter().flatten().sum(), tiles.iter().sum()];
            held.numbers.extend([placed, left, placed + left]);
        }
        held
    }
}

/// Over the integers modulo a prime that is far above any number here.
fn rank(rows: Vec<Vec<i64>>) -> usize {
    const PRIME: i128 = (1 << 61) - 1;
    let mut rows =
        Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(|&it| i128::from(it)))));
    let mut rank = 0;
    while let Some(pivot) = rows.pop() {
        let Some(col) = pivot.iter().position(|&it| it != 0) else { continue };
        rank += 1;
        for row in rows.iter_mut().filter(|row| row[col] != 0) {
            let factor = row[col];
            row.iter_mut()
                .zip(&pivot)
                .for_each(|(own, it)| *own = (*own * pivot[col] - it * factor) % PRIME);
        }
    }
    rank
}
