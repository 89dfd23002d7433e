//! Small numbers for the values that come up, so that a set of them is a few words.

use std::collections::BTreeMap;

use crate::core::base::order::Order;
use crate::core::equation::token::Value;

pub type Id = u16;

/// So many integers from the least have an id without being looked up.
const DIRECT: i64 = 256;

/// Among the candidates of a blank that has too many to list, it stands for all that are in no table.
pub const ANY_OTHER: Id = DIRECT as Id;

const MAX_IDS: usize = 8192;

#[derive(Clone)]
pub struct Ids {
    least: i64,
    others: Vec<Value>,
    of_others: BTreeMap<Value, Id>,
}

impl Ids {
    pub fn new(least: i64) -> Self {
        Self { least, others: Vec::new(), of_others: BTreeMap::new() }
    }

    /// `None` if there are too many.
    #[inline]
    pub fn of(&mut self, value: &Value) -> Option<Id> {
        let offset = value.number().and_then(|it| it.to_integer()?.checked_sub(self.least));
        if let Some(offset @ 0..DIRECT) = offset {
            return Some(offset as Id);
        } else if let Some(&id) = self.of_others.get(value) {
            return Some(id);
        }
        let id =
            (self.others.len() < MAX_IDS).then_some(ANY_OTHER + 1 + self.others.len() as Id)?;
        self.others.push(value.clone());
        self.of_others.insert(value.clone(), id);
        Some(id)
    }

    /// `id` is not [`ANY_OTHER`].
    pub fn value(&self, id: Id) -> Value {
        match i64::from(id) {
            offset @ ..DIRECT => (self.least + offset).into(),
            later => self.others[(later - DIRECT - 1) as usize].clone(),
        }
    }

    pub fn sorted_values(&self, set: &IdSet) -> Vec<Value> {
        let mut values: Vec<Value> = set.iter().map(|id| self.value(id)).collect();
        values.order();
        values
    }
}

#[derive(Clone, Default)]
pub struct IdSet(Vec<u64>);

impl IdSet {
    #[inline]
    pub fn contains(&self, id: Id) -> bool {
        self.0.get(usize::from(id / 64)).is_some_and(|word| word >> (id % 64) & 1 != 0)
    }

    #[inline]
    pub fn insert(&mut self, id: Id) {
        let word = usize::from(id / 64);
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (id % 64);
    }

    pub fn add_all(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }

    pub fn remove_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own &= !other);
    }

    pub fn without(&self, other: &Self) -> Self {
        let mut rest = self.clone();
        rest.remove_all(other);
        rest
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = Id> {
        (0..).zip(&self.0).flat_map(|(index, &word): (Id, _)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| 64 * index + rest.trailing_zeros() as Id)
        })
    }

    /// The members, unless there are more than `most`, or endlessly many.
    pub fn up_to(&self, most: usize) -> Option<&Self> {
        (self.count() <= most && !self.contains(ANY_OTHER)).then_some(self)
    }

    /// Its member, if it has just one.
    pub fn only(&self) -> Option<Id> {
        self.up_to(1)?.iter().next()
    }
}

impl FromIterator<Id> for IdSet {
    fn from_iter<I: IntoIterator<Item = Id>>(ids: I) -> Self {
        let mut set = Self::default();
        ids.into_iter().for_each(|id| set.insert(id));
        set
    }
}
