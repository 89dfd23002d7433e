//! Showing by brute force that some sudoku cells cannot be filled, under some rules and no others.

use super::constraint::{Part, Says};
use super::sudoku::Shape;

/// A part is tried in full once it has no more fillings than this.
const FEW_FILLINGS: usize = 800;

/// For each cell, a bit for each value that it may hold. A cell that takes no part has none.
pub type Domains = Vec<u32>;

pub fn values(domain: u32) -> impl Iterator<Item = i64> + Clone {
    (1..32).filter(move |value| domain >> value & 1 == 1)
}

/// Sums that follow from those among `parts`, and speak only of the cells that are `kept`: Gaussian elimination.
pub fn sums_without_others(parts: &[&Part], kept: &[bool]) -> Vec<Part> {
    let row = |part: &&Part| {
        let Says::Sum(weights, total) = &part.says else { return None };
        let mut row = vec![0; kept.len() + 1];
        part.cells.iter().zip(weights).for_each(|(&cell, weight)| row[cell] += weight);
        row[kept.len()] = *total;
        Some(row)
    };
    let mut rows = Vec::from_iter(parts.iter().filter_map(row));
    for cell in (0..kept.len()).filter(|&cell| !kept[cell]) {
        let Some(pivot) = rows.iter().position(|row| row[cell] != 0).map(|at| rows.remove(at))
        else {
            continue;
        };
        for row in rows.iter_mut().filter(|row| row[cell] != 0) {
            *row = row
                .iter()
                .zip(&pivot)
                .map(|(own, other)| own * pivot[cell] - other * row[cell])
                .collect();
        }
    }
    let part = |row: Vec<i64>| {
        let cells = Vec::from_iter((0..kept.len()).filter(|&cell| row[cell] != 0));
        Part {
            says: Says::Sum(cells.iter().map(|&cell| row[cell]).collect(), row[kept.len()]),
            cells,
        }
    };
    rows.into_iter().map(part).collect()
}

/// Cells that share a unit always differ. A part counts only if all its cells take part, but for one that makes them differ.
pub fn can_be_filled(domains: Domains, parts: &[&Part], shape: &Shape) -> bool {
    let cells = Vec::from_iter((0..domains.len()).filter(|&cell| domains[cell] != 0));
    let differing = Vec::from_iter(parts.iter().filter(|part| matches!(part.says, Says::Differ)));
    let differ = |a: usize, b: usize| {
        a != b
            && (shape.are_peers(a, b)
                || differing.iter().any(|it| it.cells.contains(&a) && it.cells.contains(&b)))
    };
    let peers = cells
        .iter()
        .map(|&cell| (cell, cells.iter().copied().filter(|&other| differ(cell, other)).collect()))
        .collect();
    let parts = parts
        .iter()
        .copied()
        .filter(|part| part.cells.iter().all(|&cell| domains[cell] != 0))
        .collect();
    let mut failures = vec![1; domains.len()];
    Search { peers, parts, size: shape.size }.fill(domains, &mut failures)
}

struct Search<'a> {
    peers: Vec<(usize, Vec<usize>)>,
    parts: Vec<&'a Part>,
    size: usize,
}

impl Search<'_> {
    /// It guesses where values are few, and guesses have failed often.
    fn fill(&self, mut domains: Domains, failures: &mut [u32]) -> bool {
        loop {
            let before = domains.clone();
            for (cell, peers) in self.peers.iter().filter(|it| before[it.0].count_ones() == 1) {
                peers.iter().for_each(|&peer| domains[peer] &= !before[*cell]);
            }
            let is_alive = self.parts.iter().all(|part| self.narrow(part, &mut domains));
            if !is_alive || self.peers.iter().any(|it| domains[it.0] == 0) {
                return false;
            } else if domains == before {
                break;
            }
        }
        let open = self.peers.iter().map(|it| it.0).filter(|&cell| domains[cell].count_ones() > 1);
        let Some(cell) =
            open.min_by_key(|&cell| 10_000 * domains[cell].count_ones() / failures[cell])
        else {
            return true;
        };
        values(domains[cell]).any(|value| {
            let mut guessed = domains.clone();
            guessed[cell] = 1 << value;
            failures[cell] += 1;
            self.fill(guessed, failures)
        })
    }

    fn narrow(&self, part: &Part, domains: &mut Domains) -> bool {
        let own = Vec::from_iter(part.cells.iter().map(|&cell| domains[cell]));
        let fillings = own.iter().try_fold(1, |all: usize, domain| {
            Some(all * domain.count_ones() as usize).filter(|&all| all <= FEW_FILLINGS)
        });
        match (&part.says, fillings) {
            (Says::Differ, _) if own.len() < self.size => true,
            // Each value is somewhere in it.
            (Says::Differ, _) => (1..=self.size).all(|value| {
                let places = Vec::from_iter(
                    part.cells.iter().filter(|&&cell| domains[cell] >> value & 1 == 1),
                );
                if let [&only] = places[..] {
                    domains[only] = 1 << value;
                }
                !places.is_empty()
            }),
            (_, Some(count)) => {
                let (choices, mut used) = (
                    Vec::from_iter(own.iter().map(|&it| Vec::from_iter(values(it)))),
                    vec![0; own.len()],
                );
                let (mut filling, mut is_met) = (vec![0; own.len()], false);
                for mut number in 0..count {
                    for (value, choice) in filling.iter_mut().zip(&choices) {
                        (*value, number) = (choice[number % choice.len()], number / choice.len());
                    }
                    if part.holds(&filling) {
                        used.iter_mut().zip(&filling).for_each(|(used, value)| *used |= 1 << value);
                        is_met = true;
                    }
                }
                part.cells.iter().zip(used).for_each(|(&cell, used)| domains[cell] &= used);
                is_met
            }
            (Says::Sum(weights, total), None) => {
                let terms = || {
                    own.iter()
                        .zip(weights)
                        .map(|(&domain, weight)| values(domain).map(move |value| value * weight))
                };
                (terms().filter_map(Iterator::min).sum()..=terms().filter_map(Iterator::max).sum())
                    .contains(total)
            }
            (Says::That(_), None) => true,
        }
    }
}
