//! What the English text of a sudoku step asserts, held against the solution and against what the step does.
//!
//! A sentence that supposes something is passed over. In any other, each "is", "must be", "cannot be", "at least" or
//! "leaves" must be true of the solution, a list of values that are left must lack those that go, and the conclusion must
//! name just the step's own cells and values.

use std::collections::BTreeSet;

pub struct Claims<'a> {
    pub size: usize,
    pub solution: &'a [u8],
    /// The cells that the step shows.
    pub shown: &'a [usize],
    pub place: &'a [(usize, u8)],
    pub remove: &'a [(usize, u8)],
}

const SUPPOSING: [&str; 7] = ["If ", "Suppose ", "Either ", "With ", "Without ", "But ", "Now "];

fn bare(word: &str) -> &str {
    word.trim_start_matches('(').trim_end_matches([',', '.', ':', ')'])
}

/// The values of a list that `words` start with, such as "1, 3 to 6 or 9", "1/3–6" or "15−4=11".
fn listed(words: &[&str]) -> BTreeSet<i64> {
    let (mut all, mut before, mut is_run) = (BTreeSet::new(), 0, false);
    for word in words.iter().map(|word| bare(word)).filter(|word| !["or", "and"].contains(word)) {
        if word == "to" {
            is_run = true;
            continue;
        }
        for item in word.rsplit('=').next().unwrap().split('/') {
            let (first, last) = item.split_once('–').unwrap_or((item, item));
            let (Ok(first), Ok(last)) = (first.parse(), last.parse()) else { return all };
            all.extend(if is_run { before } else { first }..=last);
            (before, is_run) = (last, false);
        }
    }
    all
}

impl Claims<'_> {
    pub fn cell(&self, word: &str) -> Option<usize> {
        let (row, col) = word.strip_prefix('r')?.split_once('c')?;
        Some((row.parse::<usize>().ok()? - 1) * self.size + col.parse::<usize>().ok()? - 1)
    }

    /// Of such as `r1c2+10×4−3`, in the solution.
    pub fn worth(&self, expression: &str) -> Option<i64> {
        let factor = |word: &str| match self.cell(word) {
            Some(cell) => Some(i64::from(self.solution[cell])),
            None => word.parse().ok(),
        };
        let term = |term: &str| term.split('×').map(factor).product::<Option<i64>>();
        expression.replace('−', "+-1×").split('+').filter(|it| !it.is_empty()).map(term).sum()
    }

    /// The cells, or sums of cells, of a list that `words` end with.
    fn subjects<'w>(&self, words: &[&'w str]) -> Vec<&'w str> {
        let is_term = |word: &&str| word.contains('r') && self.worth(word).is_some();
        let named = words.iter().rev().filter(|word| !word.starts_with('(')).map(|word| bare(word));
        let mut all =
            Vec::from_iter(named.filter(|word| !["and", "or"].contains(word)).take_while(is_term));
        all.reverse();
        all
    }

    fn cells_in(&self, words: &[&str]) -> Vec<usize> {
        words.iter().flat_map(|word| bare(word).split('/')).filter_map(|it| self.cell(it)).collect()
    }

    /// The first sentence that is untrue.
    pub fn fault<'t>(&self, text: &'t str) -> Option<&'t str> {
        let sentences = Vec::from_iter(text.split_inclusive(". ").map(str::trim_end));
        let is_asserted = |it: &&str| {
            it.starts_with("With no repeat") || !SUPPOSING.iter().any(|start| it.starts_with(start))
        };
        let is_untrue = |sentence: &&str| {
            let words = Vec::from_iter(sentence.split(' '));
            (0..words.len()).any(|at| !self.holds(&words[..at], &words[at..]))
        };
        let last = sentences.last().copied();
        (sentences.into_iter().filter(is_asserted).find(is_untrue))
            .or(last.filter(|last| !self.is_concluded_by(last)))
    }

    fn admits(&self, term: &str, values: &BTreeSet<i64>) -> bool {
        values.contains(&self.worth(term).unwrap())
    }

    /// A list of what is left is also the reason for all that the cell loses.
    fn leaves(&self, term: &str, values: &BTreeSet<i64>) -> bool {
        let is_kept = |&(cell, value): &(usize, u8)| {
            self.cell(term) == Some(cell) && values.contains(&i64::from(value))
        };
        self.admits(term, values) && !self.remove.iter().any(is_kept)
    }

    /// Whether any claim whose verb starts `rest` is true.
    fn holds(&self, before: &[&str], rest: &[&str]) -> bool {
        let subjects = match before {
            [.., "it"] => before
                .iter()
                .map(|it| bare(it))
                .find(|it| self.cell(it).is_some())
                .into_iter()
                .collect(),
            _ => self.subjects(before),
        };
        let total = || subjects.iter().map(|term| self.worth(term).unwrap()).sum::<i64>();
        let is_conclusion = matches!(before, [.., "so" | "So" | "Then", _]);
        let bounded = |values: BTreeSet<i64>| match is_conclusion {
            true => self.leaves(subjects[0], &values),
            false => values.contains(&total()),
        };
        let shown = BTreeSet::from_iter(self.shown.iter().map(|&it| i64::from(self.solution[it])));
        match rest {
            ["leaves" | "leaving", list @ ..]
                if list.contains(&"for") && !listed(list).is_empty() =>
            {
                self.leaves(bare(list[list.len() - 1]), &listed(list))
            }
            ["that", "is", sets @ ..] if sets[0].contains('+') => {
                let fits = |set: &&str| {
                    bare(set).split('+').all(|it| it.parse().is_ok_and(|it| shown.contains(&it)))
                };
                sets.iter().any(fits)
            }
            ["run", "is", runs @ ..] | ["run", "can", "only", "be", runs @ ..] => {
                runs.iter().any(|run| run.contains('–') && listed(&[run]).is_subset(&shown))
            }
            [value, "is", "in", places @ ..] if value.parse::<u8>().is_ok() => {
                let places = places.split(|word| *word == "not").next().unwrap();
                self.cells_in(places).iter().any(|&cell| self.solution[cell].to_string() == *value)
            }
            ["Here", facts @ ..] => facts
                .iter()
                .filter_map(|it| bare(it).split_once('='))
                .all(|(cell, value)| self.worth(cell) == self.worth(value)),
            _ if subjects.is_empty() => true,
            [_, "at", _, _, "more", ..] | ["is", _, "times", ..] => true,
            ["is" | "make", "at", "least", limit]
            | ["is" | "make", "at", "least", limit, "so", ..] => {
                listed(&[limit]).first().is_none_or(|&least| bounded((least..=1 << 14).collect()))
            }
            ["is" | "make", "at", "most", limit]
            | ["is" | "make", "at", "most", limit, "so", ..] => {
                listed(&[limit]).first().is_none_or(|&most| bounded((0..=most).collect()))
            }
            ["make", amount] => listed(&[amount]).iter().all(|&amount| amount == total()),
            ["can", "only", "be", ways @ ..] => {
                let own =
                    Vec::from_iter(subjects.iter().map(|it| self.worth(it).unwrap().to_string()));
                ways.iter().any(|way| bare(way) == own.join(","))
            }
            ["cannot", "be", list @ ..] => {
                subjects.iter().all(|it| !self.admits(it, &listed(list)))
            }
            ["must", "be", list @ ..] if !listed(list).is_empty() => {
                self.leaves(subjects[subjects.len() - 1], &listed(list))
            }
            ["is", "low" | "high", list @ ..] | ["is", list @ ..] if !listed(list).is_empty() => {
                subjects.iter().any(|it| self.admits(it, &listed(list)))
            }
            _ => true,
        }
    }

    /// Whether the last sentence names the placement, or else removes just what the step does.
    fn is_concluded_by(&self, sentence: &str) -> bool {
        let words = Vec::from_iter(sentence.split(' '));
        if let [(cell, value)] = *self.place {
            let pieces = Vec::from_iter(sentence.split(|c: char| !c.is_ascii_alphanumeric()));
            return pieces.iter().any(|it| self.cell(it) == Some(cell))
                && pieces.contains(&&*value.to_string());
        }
        let pairs = |cells: Vec<usize>, values: BTreeSet<i64>| {
            Vec::from_iter(
                cells.iter().flat_map(|&cell| values.iter().map(move |&it| (cell, it as u8))),
            )
        };
        let told = match words.iter().position(|word| *word == "cannot") {
            Some(at) => pairs(self.cells_in(&words[..at]), listed(&words[at + 2..])),
            None if sentence.contains('≠') => Vec::from_iter(
                (words.iter().filter_map(|word| word.split_once('≠')))
                    .flat_map(|(cells, values)| pairs(self.cells_in(&[cells]), listed(&[values]))),
            ),
            // A big wing ends on one sentence for each value: "So 6 is in …, and not r8c2."
            None => {
                let told = pairs(self.cells_in(&words[words.len() - 1..]), listed(&words[1..]));
                return !told.is_empty() && told.iter().all(|it| self.remove.contains(it));
            }
        };
        // A cell may already lack a value that the others lose.
        let is_lost = |&(cell, value): &(usize, u8)| {
            self.remove.iter().any(|it| it.0 == cell) && self.remove.iter().any(|it| it.1 == value)
        };
        told.iter().all(is_lost) && self.remove.iter().all(|it| told.contains(it))
    }
}
