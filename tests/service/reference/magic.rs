//! The definition of a magic square, tried at every place.

use std::collections::BTreeSet;

/// The sum of the square with this top left cell, if it is magic.
pub fn magic_sum(
    grid: &[Vec<i64>],
    (top, left): (usize, usize),
    order: usize,
    numbers: &str,
    diagonals: &str,
) -> Option<i128> {
    let at = |row: usize, col: usize| i128::from(grid[top + row][left + col % order]);
    let line = |cell: &dyn Fn(usize) -> i128| (0..order).map(cell).sum::<i128>();
    let mut sums = BTreeSet::new();
    for k in 0..order {
        sums.extend([line(&|i| at(k, i)), line(&|i| at(i, k))]);
        if diagonals == "all" || diagonals == "main" && k == 0 {
            sums.extend([line(&|i| at(i, k + i)), line(&|i| at(i, k + order - 1 - i))]);
        }
    }
    let values: BTreeSet<_> =
        (0..order * order).map(|cell| at(cell / order, cell % order)).collect();
    let has_right_numbers = match numbers {
        "normal" => values.iter().copied().eq(1..=(order * order) as i128),
        "distinct" => values.len() == order * order,
        _ => true,
    };
    sums.first().copied().filter(|_| sums.len() == 1 && has_right_numbers)
}

/// Whether a magic `square` is also of this kind.
pub fn has_kind(square: &[Vec<i64>], kind: &str) -> bool {
    let order = square.len();
    let at = |row: usize, col: usize| square[row % order][col % order];
    let sums = |sum: &dyn Fn(usize, usize) -> i64| -> BTreeSet<i64> {
        (0..order * order).map(|cell| sum(cell / order, cell % order)).collect()
    };
    let is_magic = |diagonals| magic_sum(square, (0, 0), order, "any", diagonals).is_some();
    match kind {
        "pandiagonal" => is_magic("all"),
        "associative" => {
            is_magic("main") && sums(&|r, c| at(r, c) + at(order - 1 - r, order - 1 - c)).len() == 1
        }
        _ => {
            let pairs = sums(&|r, c| 2 * (at(r, c) + at(r + order / 2, c + order / 2)));
            let blocks = sums(&|r, c| at(r, c) + at(r + 1, c) + at(r, c + 1) + at(r + 1, c + 1));
            is_magic("main") && order.is_multiple_of(4) && pairs.len() == 1 && pairs == blocks
        }
    }
}

pub struct Wanted {
    /// As the option, or `tiles`.
    pub numbers: &'static str,
    pub diagonals: &'static str,
    /// What a blank may be.
    pub pool: Vec<i64>,
    pub sum: Option<i64>,
    pub kinds: Vec<&'static str>,
}

/// Every completion, sorted. The fullest row or column is filled first, and only rows and columns are checked
/// on the way.
pub fn completions(grid: &[Vec<Option<i64>>], wanted: &Wanted) -> Vec<Vec<Vec<i64>>> {
    fn fill(
        cells: &mut [Option<i64>],
        lines: &[Vec<usize>],
        pool: &mut Vec<i64>,
        wanted: &Wanted,
        found: &mut BTreeSet<Vec<Vec<i64>>>,
    ) {
        let order = lines[0].len();
        let total = |line: &[usize]| line.iter().filter_map(|&cell| cells[cell]).sum::<i64>();
        let blanks = |line: &[usize]| line.iter().filter(|&&cell| cells[cell].is_none()).count();
        let mut totals = lines.iter().filter(|line| blanks(line) == 0).map(|line| total(line));
        let sum = wanted.sum.or_else(|| totals.next());
        if totals.any(|own| Some(own) != sum) {
            return;
        }
        let open = lines.iter().filter(|line| blanks(line) > 0);
        let Some(line) = open.min_by_key(|line| blanks(line)) else {
            let square = Vec::from_iter(
                cells.chunks(order).map(|row| row.iter().flatten().copied().collect()),
            );
            let is_magic =
                magic_sum(&square, (0, 0), order, wanted.numbers, wanted.diagonals).is_some();
            if is_magic && wanted.kinds.iter().all(|kind| has_kind(&square, kind)) {
                found.insert(square);
            }
            return;
        };
        let cell = *line.iter().find(|&&cell| cells[cell].is_none()).unwrap();
        let needed = sum.filter(|_| blanks(line) == 1).map(|sum| sum - total(line));
        let choices = pool.iter().copied().filter(|&number| needed.is_none_or(|it| it == number));
        for number in BTreeSet::from_iter(choices) {
            let taken =
                pool.iter().position(|&it| it == number).filter(|_| wanted.numbers != "any");
            let taken = taken.map(|at| pool.swap_remove(at));
            cells[cell] = Some(number);
            fill(cells, lines, pool, wanted, found);
            cells[cell] = None;
            pool.extend(taken);
        }
    }
    let (mut cells, mut pool, mut found) = (grid.concat(), wanted.pool.clone(), BTreeSet::new());
    if ["normal", "distinct"].contains(&wanted.numbers) {
        pool.retain(|&number| !cells.contains(&Some(number)));
    }
    fill(&mut cells, &lines(grid.len())[2..], &mut pool, wanted, &mut found);
    found.into_iter().collect()
}

/// The cells of the two diagonals, and then of the rows and columns.
pub fn lines(order: usize) -> Vec<Vec<usize>> {
    let line = |first: usize, stride: usize| Vec::from_iter((0..order).map(|k| first + k * stride));
    let mut lines = vec![line(0, order + 1), line(order - 1, order - 1)];
    lines.extend((0..order).flat_map(|k| [line(k * order, 1), line(k, order)]));
    lines
}

/// That of a worksheet with one solution, from where its blanks are. They cannot tell `diabolical` from
/// `hard`.
pub fn difficulty(is_blank: &[bool]) -> &'static str {
    let lines = lines(is_blank.len().isqrt());
    let mut open = is_blank.to_vec();
    if lines.iter().any(|line| line.iter().all(|&cell| !open[cell])) {
        for line in lines.iter().cycle().take(lines.len() * is_blank.len()) {
            if let [last] = line.iter().copied().filter(|&cell| open[cell]).collect::<Vec<_>>()[..]
            {
                open[last] = false;
            }
        }
    }
    // The blanks are fixed if the differences between the lines have as high a rank as there are blanks.
    let blanks = Vec::from_iter((0..is_blank.len()).filter(|&cell| is_blank[cell]));
    let has = |line: &[usize], cell| i128::from(line.contains(cell));
    let mut rows: Vec<Vec<i128>> = lines
        .iter()
        .map(|line| blanks.iter().map(|it| has(line, it) - has(&lines[0], it)).collect())
        .collect();
    let are_fixed = (0..blanks.len()).all(|col| {
        let Some(pivot) = rows.iter().position(|row| row[col] != 0) else { return false };
        let pivot = rows.swap_remove(pivot);
        for row in rows.iter_mut().filter(|row| row[col] != 0) {
            *row = row
                .iter()
                .zip(&pivot)
                .map(|(own, other)| own * pivot[col] - other * row[col])
                .collect();
        }
        true
    });
    match (open.contains(&true), are_fixed) {
        (false, _) => "easy",
        (true, true) => "medium",
        (true, false) => "hard",
    }
}
