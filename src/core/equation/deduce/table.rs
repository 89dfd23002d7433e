//! The ways to fill one line.

use super::values::{Id, IdSet};

/// What each blank may still be. `None` is anything that the rules allow.
pub type Candidates = [Option<IdSet>];

/// Every filling of the line's open blanks, from the numbers that are allowed and unused. Those
/// that also keep to the candidates are called live.
#[derive(Clone, Default)]
pub struct Table {
    pub blanks: Vec<usize>,
    /// One filling after another.
    ids: Vec<Id>,
    pub count: usize,
    /// `None` while all may be.
    live: Option<Vec<u32>>,
    /// `None` when candidates have changed since it was made.
    pub summary: Option<Summary>,
}

/// What the live fillings come to.
#[derive(Clone)]
pub struct Summary {
    pub count: usize,
    /// The values that they give each blank.
    pub columns: Vec<IdSet>,
    /// The values that each of them has somewhere.
    pub common: Vec<Id>,
}

impl Table {
    pub fn new(blanks: Vec<usize>, ids: Vec<Id>, count: usize) -> Self {
        Self { blanks, ids, count, live: None, summary: None }
    }

    /// The work of going through it once, and about its bytes.
    pub fn size(&self) -> usize {
        self.ids.len() + 8
    }

    fn filling(&self, index: usize) -> &[Id] {
        &self.ids[index * self.blanks.len()..][..self.blanks.len()]
    }

    pub fn all(&self) -> impl Iterator<Item = &[Id]> {
        (0..self.count).map(|index| self.filling(index))
    }

    /// As of the last [`Self::summarise`].
    pub fn live(&self) -> impl Iterator<Item = &[Id]> {
        self.live.iter().flatten().map(|&index| self.filling(index as usize))
    }

    pub fn column_of(&self, blank: usize) -> Option<usize> {
        self.blanks.binary_search(&blank).ok()
    }

    /// A blank that has the same value in all fillings.
    pub fn agreement(&self) -> Option<(usize, Id)> {
        let first = self.all().next()?;
        let column =
            (0..first.len()).find(|&column| self.all().all(|it| it[column] == first[column]))?;
        Some((self.blanks[column], first[column]))
    }

    /// Keeps the fillings that are possible now that `blank` is `id`, of which so many `copies` are left.
    pub fn place(&mut self, blank: usize, id: Option<Id>, copies: usize) {
        let own = self.column_of(blank);
        let (mut ids, mut count) = (Vec::with_capacity(self.ids.len()), 0);
        for filling in self.all().filter(|filling| own.is_none_or(|own| Some(filling[own]) == id)) {
            let others = filling
                .iter()
                .enumerate()
                .filter(|&(column, _)| Some(column) != own)
                .map(|(_, &other)| other);
            if others.clone().filter(|&other| Some(other) == id).count() <= copies {
                ids.extend(others);
                count += 1;
            }
        }
        self.blanks.retain(|&other| other != blank);
        *self = Self::new(std::mem::take(&mut self.blanks), ids, count);
    }

    /// For when candidates have come back.
    pub fn revive(&mut self) {
        (self.live, self.summary) = (None, None);
    }

    /// Brings `summary` up to date, and gives the work that this took.
    pub fn summarise(&mut self, candidates: &Candidates) -> usize {
        if self.summary.is_some() {
            return 1;
        }
        let mut live = self.live.take().unwrap_or_else(|| (0..self.count as u32).collect());
        let work = 10 + live.len() * self.blanks.len() / 2;
        for (column, &blank) in self.blanks.iter().enumerate() {
            if let Some(allowed) = &candidates[blank] {
                live.retain(|&index| allowed.contains(self.filling(index as usize)[column]));
            }
        }
        let count = self.live.insert(live).len();
        let columns = (0..self.blanks.len())
            .map(|column| self.live().map(|it| it[column]).collect())
            .collect();
        let first = self.live().next().unwrap_or_default().iter().copied();
        let common = first.filter(|id| self.live().all(|filling| filling.contains(id))).collect();
        self.summary = Some(Summary { count, columns, common });
        work
    }
}
