//! The rectangle that a crossword stands in.
//!
//! Numbers stand on the nodes of a lattice, which are every other cell of every other row.

use serde::Serialize;

/// In cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Frame {
    pub rows: usize,
    pub cols: usize,
}

/// The nodes that so many equations get by default: 3 for each on small boards, where the edges waste
/// more, and 2.5 on large ones.
fn usual_nodes(equations: usize) -> usize {
    (5 * equations).div_ceil(2).max((3 * equations).min(30))
}

impl Frame {
    fn of_nodes(down: usize, across: usize) -> Self {
        Self { rows: 2 * down - 1, cols: 2 * across - 1 }
    }

    /// Down and across.
    pub(super) fn nodes(self) -> (usize, usize) {
        (self.rows.div_ceil(2), self.cols.div_ceil(2))
    }

    /// The smallest that is comfortable for so many `equations`, and about square. A side that is given
    /// stays, and the other is at most `longest`.
    pub fn fitting(
        equations: usize,
        rows: Option<usize>,
        cols: Option<usize>,
        longest: usize,
    ) -> Self {
        let (nodes, least) = (usual_nodes(equations), if equations == 1 { 1 } else { 3 });
        let beside =
            |side: usize| (2 * nodes.div_ceil(side.div_ceil(2)).max(least) - 1).min(longest);
        match (rows, cols) {
            (Some(rows), Some(cols)) => Self { rows, cols },
            (Some(rows), None) => Self { rows, cols: beside(rows) },
            (None, Some(cols)) => Self { rows: beside(cols), cols },
            (None, None) => {
                let across = ((nodes - 1).isqrt() + 1).max(3);
                Self::of_nodes(nodes.div_ceil(across).max(least), across)
            }
        }
    }

    /// The most equations that are grown in it. Random growth reaches 0.4 for each node in at least one try
    /// of ten on every frame, and hardly ever 0.5.
    pub fn capacity(self) -> usize {
        match self.nodes() {
            (..3, ..3) => 0,
            (..3, _) | (_, ..3) => 1,
            (down, across) => (4 * down * across + 4) / 10,
        }
    }

    /// The part of it that so many `equations` can fill without straggling.
    pub(super) fn used_by(self, equations: usize) -> Self {
        let (mut down, mut across) = self.nodes();
        while down * across > 2 * usual_nodes(equations) && down.max(across) > 3 {
            *(if down > across { &mut down } else { &mut across }) -= 1;
        }
        Self::of_nodes(down, across)
    }
}
