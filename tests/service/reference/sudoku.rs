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
            self.fill(&mut givens.to_vec(), &peers, most, &mut solutions);
        }
        solutions.sort();
        solutions
    }

    fn fill(
        &self,
        grid: &mut [u8],
        peers: &[Vec<usize>],
        most: usize,
        solutions: &mut Vec<Vec<u8>>,
    ) {
        let choices = |cell: usize| {
            let is_free = |value: &u8| peers[cell].iter().all(|&peer| grid[peer] != *value);
            (cell, (1..=self.size as u8).filter(is_free).collect::<Vec<_>>())
        };
        let blanks = (0..grid.len()).filter(|&cell| grid[cell] == 0);
        let Some((cell, values)) = blanks.map(choices).min_by_key(|(_, values)| values.len())
        else {
            return solutions.push(grid.to_vec());
        };
        for value in values {
            if solutions.len() < most {
                grid[cell] = value;
                self.fill(grid, peers, most, solutions);
            }
        }
        grid[cell] = 0;
    }
}
