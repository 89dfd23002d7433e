//! Tries every value in every blank, in big fractions, filling the line with the fewest open first.

use std::collections::{BTreeMap, BTreeSet};

use num_rational::BigRational;
use num_traits::{Signed, Zero};
use serde_json::Value;

type Cell = (usize, usize);

pub struct Puzzle<'a> {
    /// A request whose rows are lists of strings, and whose bounds are all given.
    request: &'a Value,
    pub tokens: BTreeMap<Cell, &'a str>,
    pub lines: Vec<Vec<Cell>>,
    pub blanks: Vec<Cell>,
}

pub fn number(value: &Value) -> BigRational {
    parse(&value.as_str().map_or_else(|| value.to_string(), str::to_owned)).unwrap()
}

/// An integer, a fraction or a decimal.
pub fn parse(text: &str) -> Option<BigRational> {
    match text.split_once('.') {
        Some((whole, rest)) => format!("{whole}{rest}/1{}", "0".repeat(rest.len())).parse().ok(),
        None => text.parse().ok(),
    }
}

impl<'a> Puzzle<'a> {
    pub fn new(request: &'a Value) -> Self {
        let mut tokens = BTreeMap::new();
        for (r, row) in request["grid"].as_array().unwrap().iter().enumerate() {
            let row = row.as_array().unwrap().iter().map(|token| token.as_str().unwrap());
            tokens.extend(
                row.enumerate()
                    .filter(|&(_, token)| token != ".")
                    .map(|(c, token)| ((r, c), token)),
            );
        }
        let mut lines = Vec::new();
        for (&(r, c), (dr, dc)) in tokens.keys().flat_map(|cell| [(cell, (0, 1)), (cell, (1, 0))]) {
            let run: Vec<Cell> = (0..)
                .map(|n| (r + n * dr, c + n * dc))
                .take_while(|at| tokens.contains_key(at))
                .collect();
            if run.len() > 1 && !tokens.contains_key(&(r.wrapping_sub(dr), c.wrapping_sub(dc))) {
                lines.push(run);
            }
        }
        let blanks =
            tokens.iter().filter(|(_, token)| **token == "?").map(|(cell, _)| *cell).collect();
        Self { request, tokens, lines, blanks }
    }

    /// Every solution, sorted.
    pub fn solve(&self) -> Vec<Vec<BigRational>> {
        let givens = self.tokens.iter().filter_map(|(cell, token)| Some((*cell, parse(token)?)));
        let choices = self.blanks.iter().map(|&blank| (blank, self.choices(blank))).collect();
        let mut solutions = Vec::new();
        let mut numbers: BTreeMap<_, _> = givens.collect();
        if self.lines.iter().all(|line| self.may_hold(line, &numbers)) {
            self.fill(&mut numbers, &choices, &mut solutions);
        }
        solutions.sort();
        solutions
    }

    fn fill(
        &self,
        numbers: &mut BTreeMap<Cell, BigRational>,
        choices: &BTreeMap<Cell, BTreeSet<BigRational>>,
        solutions: &mut Vec<Vec<BigRational>>,
    ) {
        let open_in = |line: &Vec<Cell>| {
            line.iter().step_by(2).filter(|cell| !numbers.contains_key(cell)).copied().collect()
        };
        let open = self.lines.iter().map(open_in).filter(|open: &Vec<Cell>| !open.is_empty());
        let Some(blank) = open.min_by_key(Vec::len).map(|open| open[0]) else {
            return solutions
                .push(self.blanks.iter().map(|blank| numbers[blank].clone()).collect());
        };
        for value in &choices[&blank] {
            numbers.insert(blank, value.clone());
            let mut lines = self.lines.iter().filter(|line| line.contains(&blank));
            if self.is_in_stock(value, numbers) && lines.all(|line| self.may_hold(line, numbers)) {
                self.fill(numbers, choices, solutions);
            }
        }
        numbers.remove(&blank);
    }

    pub fn choices(&self, (row, col): Cell) -> BTreeSet<BigRational> {
        if let Some(tiles) = self.request["tiles"].as_array() {
            return tiles.iter().map(number).collect();
        }
        let mut overrides = self.request["overrides"].as_array().into_iter().flatten();
        let own =
            overrides.find(|own| own["row"] == row && own["col"] == col).unwrap_or(&Value::Null);
        let bound = |name: &str| own[name].as_i64().or(self.request[name].as_i64()).unwrap();
        let with_denominator = |den: i64| {
            (bound("min") * den..=bound("max") * den)
                .map(move |num| BigRational::new(num.into(), den.into()))
        };
        (1..=bound("max_denominator")).flat_map(with_denominator).collect()
    }

    fn is_in_stock(&self, value: &BigRational, numbers: &BTreeMap<Cell, BigRational>) -> bool {
        let uses = self.blanks.iter().filter(|blank| numbers.get(blank) == Some(value)).count();
        if let Some(tiles) = self.request["tiles"].as_array() {
            return uses <= tiles.iter().filter(|tile| number(tile) == *value).count();
        }
        let sides = self.lines.iter().flat_map(|line| line.split(|cell| self.tokens[cell] == "="));
        let mut operands =
            sides.filter(|side| side.len() > 1).flatten().filter(|cell| self.tokens[cell] != "?");
        self.request["distinct"] != true
            || uses == 1 && operands.all(|cell| numbers.get(cell) != Some(value))
    }

    fn may_hold(&self, line: &[Cell], numbers: &BTreeMap<Cell, BigRational>) -> bool {
        if line.iter().step_by(2).any(|cell| !numbers.contains_key(cell)) {
            return true;
        }
        let sides: Vec<_> = line
            .split(|cell| self.tokens[cell] == "=")
            .map(|side| {
                let values = side.iter().step_by(2).map(|cell| numbers[cell].clone()).collect();
                work_out(
                    values,
                    side.iter().skip(1).step_by(2).map(|cell| self.tokens[cell]).collect(),
                    self.request,
                )
            })
            .collect();
        sides[0].is_some() && sides[0] == sides[1]
    }
}

/// Replaces the operator that binds first, and its operands, by their result, until one is left.
pub fn work_out(
    mut values: Vec<BigRational>,
    mut signs: Vec<&str>,
    request: &Value,
) -> Option<BigRational> {
    while !signs.is_empty() {
        let binds_first =
            |sign: &&str| request["evaluation"] == "precedence" && "*/".contains(sign);
        let at = signs.iter().position(binds_first).unwrap_or(0);
        let right = values.remove(at + 1);
        match signs.remove(at) {
            "+" => values[at] += right,
            "-" => values[at] -= right,
            "*" => values[at] *= right,
            _ if right.is_zero() => return None,
            _ => values[at] /= right,
        }
        if request["fractional_steps"] == false && !values[at].is_integer()
            || request["negative_steps"] == false && values[at].is_negative()
        {
            return None;
        }
    }
    values.pop()
}
