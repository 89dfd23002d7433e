//! For each unknown, the constraints that it stands in.

/// All lists in one vector, since most are short.
pub struct Incidence {
    /// Those of unknown `u` are `constraints[starts[u]..starts[u + 1]]`.
    constraints: Vec<usize>,
    starts: Vec<usize>,
}

impl Incidence {
    /// `members` gives the unknowns of each constraint, all below `unknowns`.
    pub fn new(
        unknowns: usize,
        members: impl Iterator<Item = impl Iterator<Item = usize>> + Clone,
    ) -> Self {
        // Each list is counted, and then filled from a cursor that ends where the next list starts.
        let mut starts = vec![0; unknowns + 2];
        members.clone().flatten().for_each(|unknown| starts[unknown + 2] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut constraints = vec![0; starts[unknowns + 1]];
        for (constraint, own) in members.enumerate() {
            for unknown in own {
                constraints[starts[unknown + 1]] = constraint;
                starts[unknown + 1] += 1;
            }
        }
        Self { constraints, starts }
    }

    /// In order, and each as often as the unknown stands in it.
    #[inline]
    pub fn of(&self, unknown: usize) -> &[usize] {
        &self.constraints[self.starts[unknown]..self.starts[unknown + 1]]
    }
}
