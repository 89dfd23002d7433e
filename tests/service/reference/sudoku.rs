//! Backtracking, with each rule checked as it is written.

pub struct Shape {
    pub size: usize,
    /// Each cell's box.
    pub regions: Vec<usize>,
    pub diagonals: bool,
}

impl Shape {
    pub fn boxed(size: usize, box_rows: usize) -> Self {
        let box_cols = size / box_rows;
        let region = |cell| cell / size / box_rows * box_rows + cell % size / box_cols;
        Self { size, regions: (0..size * size).map(region).collect(), diagonals: false }
    }

    /// Whether two different cells share a unit.
    pub fn are_peers(&self, a: usize, b: usize) -> bool {
        let [(r, c), (s, d)] = [a, b].map(|cell| (cell / self.size, cell % self.size));
        let share_diagonal =
            (r == c && s == d) || (r + c == self.size - 1 && s + d == self.size - 1);
        a != b
            && (r == s
                || c == d
                || self.regions[a] == self.regions[b]
                || self.diagonals && share_diagonal)
    }

    pub fn clashes(&self, grid: &[u8], cell: usize) -> bool {
        grid[cell] != 0
            && (0..grid.len()).any(|other| grid[other] == grid[cell] && self.are_peers(cell, other))
    }

    /// Up to `most` solutions, sorted.
    pub fn solve(&self, givens: &[u8], most: usize) -> Vec<Vec<u8>> {
        let cells = 0..givens.len();
        let peers_of = |a| cells.clone().filter(|&b| self.are_peers(a, b)).collect();
        let peers: Vec<Vec<usize>> = cells.clone().map(peers_of).collect();
        let mut solutions = Vec::new();
        if !cells.clone().any(|cell| self.clashes(givens, cell)) {
            fill(&mut givens.to_vec(), &peers, &self.units(), most, &mut solutions);
        }
        solutions.sort();
        solutions
    }

    /// The rows, the columns and the boxes.
    fn units(&self) -> Vec<Vec<usize>> {
        let names = |cell: usize| [cell / self.size, cell % self.size, self.regions[cell]];
        let unit = |kind: usize, name| {
            (0..self.regions.len()).filter(|&cell| names(cell)[kind] == name).collect()
        };
        let all = (0..3).flat_map(|kind| (0..self.size).map(move |name| (kind, name)));
        all.map(|(kind, name)| unit(kind, name))
            .filter(|unit: &Vec<_>| unit.len() == self.size)
            .collect()
    }
}

/// Tries each value of the blank that has fewest, unless some value has one place in a unit, or none.
fn fill(
    grid: &mut [u8],
    peers: &[Vec<usize>],
    units: &[Vec<usize>],
    most: usize,
    solutions: &mut Vec<Vec<u8>>,
) {
    let values = 1..=grid.len().isqrt() as u8;
    // For each cell, a bit for each value that it cannot hold.
    let barred = Vec::from_iter((0..grid.len()).map(|cell| match grid[cell] {
        0 => peers[cell].iter().fold(1_u32, |all, &peer| all | 1 << grid[peer]),
        own => !(1 << own),
    }));
    let fits = |&(cell, value): &(usize, u8)| barred[cell] >> value & 1 == 0;
    let blanks = (0..grid.len()).filter(|&cell| grid[cell] == 0);
    let Some(cell) = blanks.max_by_key(|&cell| barred[cell].count_ones()) else {
        return solutions.push(grid.to_vec());
    };
    let mut moves = Vec::from_iter(values.clone().map(|value| (cell, value)).filter(fits));
    for (unit, value) in units.iter().flat_map(|unit| values.clone().map(move |it| (unit, it))) {
        let places = unit.iter().map(|&cell| (cell, value)).filter(fits);
        if moves.len() > 1 && places.clone().count() < 2 && places.clone().all(|it| grid[it.0] == 0)
        {
            moves = places.collect();
        }
    }
    for (cell, value) in moves {
        if solutions.len() < most {
            grid[cell] = value;
            fill(grid, peers, units, most, solutions);
            grid[cell] = 0;
        }
    }
}
