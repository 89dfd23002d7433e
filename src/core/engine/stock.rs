//! The numbers that are still there to be placed.

/// Where the answers take their values from.
#[derive(Clone, Debug)]
pub enum Stock {
    Endless,
    /// Any integer once, but for these, which are sorted.
    AllBut(Vec<i64>),
    /// These, which are sorted, each as often as it stands in the list.
    Listed(Vec<i64>),
}

impl Stock {
    pub fn is_limited(&self) -> bool {
        !matches!(self, Self::Endless)
    }

    /// Whether no two answers can be equal.
    pub fn has_no_repeats(&self) -> bool {
        match self {
            Self::Endless => false,
            Self::AllBut(_) => true,
            Self::Listed(left) => left.is_sorted_by(|a, b| a < b),
        }
    }

    /// The least value from `value` up that has a copy left.
    #[inline]
    pub fn at_or_above(&self, value: i64) -> Option<i64> {
        match self {
            Self::Endless => Some(value),
            Self::AllBut(taken) => {
                let later = &taken[taken.partition_point(|&it| it < value)..];
                Some(value + later.iter().zip(value..).take_while(|&(&a, b)| a == b).count() as i64)
            }
            Self::Listed(left) => left.get(left.partition_point(|&it| it < value)).copied(),
        }
    }

    #[inline]
    pub fn at_or_below(&self, value: i64) -> Option<i64> {
        match self {
            Self::Endless => Some(value),
            Self::AllBut(taken) => {
                let earlier = taken[..taken.partition_point(|&it| it <= value)].iter().rev();
                Some(value - earlier.zip(0..).take_while(|&(&a, n)| a == value - n).count() as i64)
            }
            Self::Listed(left) => left[..left.partition_point(|&it| it <= value)].last().copied(),
        }
    }

    /// The copies left from `from`, going up or down.
    pub fn copies_from(&self, from: i64, is_upward: bool) -> impl Iterator<Item = i64> {
        let mut next = from;
        let mut index = match self {
            Self::Listed(left) if is_upward => left.partition_point(|&it| it < from),
            Self::Listed(left) => left.partition_point(|&it| it <= from).wrapping_sub(1),
            _ => 0,
        };
        let direction = if is_upward { 1 } else { -1 };
        std::iter::from_fn(move || {
            if let Self::Listed(left) = self {
                let copy = *left.get(index)?;
                index = index.wrapping_add_signed(direction as isize);
                return Some(copy);
            }
            let copy = if is_upward { self.at_or_above(next) } else { self.at_or_below(next) }?;
            next = copy + direction;
            Some(copy)
        })
    }

    /// `value` has a copy left.
    pub fn take(&mut self, value: i64) {
        match self {
            Self::Endless => {}
            Self::AllBut(taken) => insert(taken, value),
            Self::Listed(left) => remove(left, value),
        }
    }

    pub fn give_back(&mut self, value: i64) {
        match self {
            Self::Endless => {}
            Self::AllBut(taken) => remove(taken, value),
            Self::Listed(left) => insert(left, value),
        }
    }
}

fn insert(sorted: &mut Vec<i64>, value: i64) {
    sorted.insert(sorted.partition_point(|&it| it < value), value);
}

fn remove(sorted: &mut Vec<i64>, value: i64) {
    sorted.remove(sorted.partition_point(|&it| it < value));
}
