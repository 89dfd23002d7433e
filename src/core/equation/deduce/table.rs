//! The ways to fill one line.

use super::values::{Id, IdSet};

/// Every way to fill the line's open blanks, from the numbers that are allowed and unused.
#[derive(Clone, Default)]
pub struct Table {
    pub blanks: Vec<usize>,
    /// One way after another.
    ids: Vec<Id>,
    pub count: usize,
}

impl Table {
    pub fn new(blanks: Vec<usize>, ids: Vec<Id>, count: usize) -> Self {
        Self { blanks, ids, count }
    }

    /// The work of going through it once, and about its bytes.
    pub fn size(&self) -> usize {
        self.ids.len() + 8
    }

    pub fn ways(&self) -> impl Iterator<Item = &[Id]> {
        (0..self.count).map(|index| &self.ids[index * self.blanks.len()..][..self.blanks.len()])
    }

    /// Those that keep to the `candidates` of every blank.
    pub fn live(&self, candidates: &[IdSet]) -> Vec<&[Id]> {
        let is_live = |way: &&[Id]| self.entries(way).all(|(it, id)| candidates[it].contains(id));
        self.ways().filter(is_live).collect()
    }

    /// Each blank, with its value in `way`.
    pub fn entries(&self, way: &[Id]) -> impl Iterator<Item = (usize, Id)> {
        self.blanks.iter().copied().zip(way.iter().copied())
    }

    pub fn column_of(&self, blank: usize) -> Option<usize> {
        self.blanks.binary_search(&blank).ok()
    }

    /// The blanks that have the same value in all ways.
    pub fn agreements(&self) -> impl Iterator<Item = (usize, Id)> {
        let first = self.entries(self.ways().next().unwrap_or_default()).enumerate();
        first.filter(|&(column, (_, id))| self.ways().all(|it| it[column] == id)).map(|it| it.1)
    }

    /// Keeps the ways that are possible now that `blank` is `id`, of which so many `copies` are left.
    pub fn place(&mut self, blank: usize, id: Option<Id>, copies: usize) {
        let own = self.column_of(blank);
        let (mut ids, mut count) = (Vec::with_capacity(self.ids.len()), 0);
        for way in self.ways().filter(|way| own.is_none_or(|own| Some(way[own]) == id)) {
            let others = way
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
        (self.ids, self.count) = (ids, count);
    }
}
