//! Each sudoku solver, and the judge, against the plain reference.

use std::collections::BTreeSet;

use fastrand::Rng;
use loshu::core::base::budget::{Budget, GO_ON, STOP, StopConditions, WORK_PER_MS};
use loshu::core::sudoku::{
    self, Boxes, ClassicSolver, Digit, DigitSet, Grid, Purpose, Regions, search_with_patience,
};
use serde_json::{Value, json};

use crate::client::{post, rounds};
use crate::reference::sudoku::Shape;

const MOST: usize = 60;

/// A full grid by the usual pattern, with its digits and the rows of each band shuffled.
fn full_grid(size: usize, box_rows: usize, random: &mut Rng) -> Vec<u8> {
    let (mut digits, mut rows): (Vec<u8>, Vec<usize>) =
        ((1..=size as u8).collect(), (0..size).collect());
    random.shuffle(&mut digits);
    rows.chunks_mut(box_rows).for_each(|band| random.shuffle(band));
    let shift = |row: usize| row % box_rows * (size / box_rows) + row / box_rows;
    (0..size * size).map(|cell| digits[(shift(rows[cell / size]) + cell) % size]).collect()
}

/// Blanks up to `percent` of the cells, and sometimes then spoils one.
fn puzzle(full: &[u8], size: usize, percent: usize, random: &mut Rng) -> Vec<u8> {
    let percent = random.usize(percent / 2..=percent);
    let mut givens: Vec<u8> =
        full.iter().map(|&value| if random.usize(..100) < percent { 0 } else { value }).collect();
    if random.usize(..3) == 0 {
        givens[random.usize(..full.len())] = random.u8(1..=size as u8);
    }
    givens
}

fn digits(givens: &[u8]) -> Vec<DigitSet> {
    Grid::new(givens.to_vec()).unwrap().allowed()
}

fn solutions_by(solver: ClassicSolver, givens: &[u8]) -> Vec<Vec<u8>> {
    solutions_for(Purpose::Listing, solver, givens)
}

fn solutions_for(purpose: Purpose, solver: ClassicSolver, givens: &[u8]) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    let _ = solver.search(&digits(givens), purpose, &Budget::endless(), &mut |values| {
        found.push(values().into_iter().map(Digit::get).collect());
        if found.len() < MOST { GO_ON } else { STOP }
    });
    found
}

/// The SAT solver takes over at the first failure, or a little later with some solutions known.
fn solutions_by_learning(shape: &Shape, givens: &[u8], patience: u64) -> Vec<Vec<u8>> {
    let regions = Regions::new(shape.regions.iter().map(|&region| region as u8).collect()).unwrap();
    let shape = sudoku::Shape::new(shape.size, &Boxes::Jigsaw(regions), shape.diagonals).unwrap();
    let mut found = Vec::new();
    let _ = search_with_patience(
        &shape,
        &digits(givens),
        patience,
        &Budget::endless(),
        &mut |values| {
            found.push(values().into_iter().map(Digit::get).collect());
            if found.len() < MOST { GO_ON } else { STOP }
        },
    );
    found
}

/// With more solutions than were sought, any different right ones will do.
#[track_caller]
fn assert_agree(shape: &Shape, givens: &[u8], mut found: Vec<Vec<u8>>, expected: &[Vec<u8>]) {
    found.sort();
    assert!(found.is_sorted_by(|a, b| a < b), "a solution came twice: {givens:?}");
    assert_eq!(found.len(), expected.len(), "{givens:?}");
    if expected.len() < MOST {
        return assert_eq!(found, expected, "{givens:?}");
    }
    for grid in found {
        let is_right = |cell: usize| {
            grid[cell] != 0
                && [0, grid[cell]].contains(&givens[cell])
                && !shape.clashes(&grid, cell)
        };
        assert!((0..grid.len()).all(is_right), "{givens:?}");
    }
}

#[test]
fn each_9x9_solver_finds_the_reference_solutions() {
    let shape = Shape::boxed(9, 3);
    let (mut counts, mut reordered) = (BTreeSet::new(), 0);
    for mut random in rounds(400) {
        let sparse = puzzle(&full_grid(9, 3, &mut random), 9, 100, &mut random);
        let full = solutions_by(ClassicSolver::Portable, &sparse)
            .pop()
            .unwrap_or_else(|| full_grid(9, 3, &mut random));
        let givens = puzzle(&full, 9, 72, &mut random);
        let expected = shape.solve(&givens, MOST);
        for solver in [ClassicSolver::General, ClassicSolver::Portable, ClassicSolver::fastest()] {
            assert_agree(&shape, &givens, solutions_by(solver, &givens), &expected);
        }
        let in_order = [ClassicSolver::Portable, ClassicSolver::fastest()]
            .map(|solver| solutions_by(solver, &givens));
        assert_eq!(in_order[0], in_order[1], "the order must not depend on the instruction set");
        for solver in [ClassicSolver::Portable, ClassicSolver::fastest()] {
            let counted = solutions_for(Purpose::Counting, solver, &givens);
            reordered += usize::from(counted != in_order[0]);
            assert_agree(&shape, &givens, counted, &expected);
        }
        counts.insert(expected.len());
    }
    assert!([0, 1, 2, MOST].iter().all(|count| counts.contains(count)));
    assert!(reordered > 0, "no count was made in haste");
}

#[test]
fn every_shape_is_solved_and_judged_as_the_reference_does() {
    let shapes =
        [(4, 2), (5, 1), (6, 2), (6, 3), (7, 1), (8, 2), (9, 3), (10, 2), (12, 3), (16, 4)];
    let mut counts = BTreeSet::new();
    for mut random in rounds(300) {
        let (size, box_rows) = random.choice(shapes).unwrap();
        let (mut shape, mut full) =
            (Shape::boxed(size, box_rows), full_grid(size, box_rows, &mut random));
        let mut request = json!({"box_rows": box_rows});
        if random.usize(..3) == 0 {
            // Cells with one value can trade regions, and the grid stays a solution.
            for _ in 0..size * size {
                let (a, b) = (random.usize(..full.len()), random.usize(..full.len()));
                shape.regions.swap(a, if full[a] == full[b] { b } else { a });
            }
            request = json!({"regions": shape.regions.chunks(size).collect::<Vec<_>>()});
        } else if [4, 6, 9].contains(&size) && random.bool() {
            (shape.diagonals, request["diagonals"]) = (true, json!(true));
            full =
                shape.solve(&[&full[..size], &vec![0; size * size - size]].concat(), 1).remove(0);
        }
        let givens = puzzle(&full, size, 100 - 4 * size, &mut random);
        request["grid"] = json!(givens.chunks(size).collect::<Vec<_>>());

        let judgement = post("/sudoku/validate", &request).verdict();
        let cells = judgement["violations"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|v| v["cells"].as_array().unwrap());
        let index = |cell: &Value| {
            cell["row"].as_u64().unwrap() as usize * size + cell["col"].as_u64().unwrap() as usize
        };
        let clashing = (0..givens.len()).filter(|&cell| shape.clashes(&givens, cell));
        assert_eq!(cells.map(index).collect::<BTreeSet<_>>(), clashing.collect(), "{request}");

        request["limit"] = json!(MOST);
        let reply = post("/sudoku/solutions", &request).verdict();
        let flat = |solution: &Value| {
            serde_json::from_value::<Vec<Vec<u8>>>(solution["grid"].clone()).unwrap().concat()
        };
        let expected = shape.solve(&givens, MOST);
        assert_agree(
            &shape,
            &givens,
            reply["solutions"].as_array().unwrap().iter().map(flat).collect(),
            &expected,
        );
        let learnt = solutions_by_learning(&shape, &givens, random.u64(..2) * random.u64(..3));
        assert_eq!(learnt.len(), expected.len(), "no solution may come twice: {request}");
        assert_agree(&shape, &givens, learnt, &expected);
        assert!(
            expected.len() == MOST || reply["count"] == expected.len() && reply["complete"] == true
        );
        counts.insert(expected.len());
    }
    assert!([0, 1, 2, MOST].iter().all(|count| counts.contains(count)));
}

/// These take the general solver through its restarts, and are beyond the plain reference.
#[test]
fn the_solvers_agree_on_hard_puzzles() {
    let hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let givens: Vec<u8> = hard.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    let shape = Shape::boxed(9, 3);
    for cell in 0..81 {
        let mut changed = givens.clone();
        changed[cell] = if givens[cell] == 0 { cell as u8 % 9 + 1 } else { 0 };
        let mut expected = solutions_by(ClassicSolver::fastest(), &changed);
        expected.sort();
        assert_agree(&shape, &changed, solutions_by(ClassicSolver::General, &changed), &expected);
        let counted = solutions_for(Purpose::Counting, ClassicSolver::fastest(), &changed);
        assert_agree(&shape, &changed, counted, &expected);
    }
}

#[test]
fn empty_grids_of_every_size_are_filled() {
    for size in 4..=25 {
        let query = if [5, 7, 11, 13, 17, 19, 23].contains(&size) { "?box_rows=1" } else { "" };
        let reply = post(&format!("/sudoku/solutions{query}"), ".".repeat(size * size)).verdict();
        assert_eq!(reply["verdict"], "multiple", "{size}");
        let line = reply["solutions"][0]["line"].as_str().unwrap();
        assert_eq!(
            post(&format!("/sudoku/validate{query}"), line).verdict()["valid"],
            true,
            "{size}"
        );
    }
}

/// Plain search gives up on such a grid, so this takes the SAT solver to the largest size.
#[test]
fn a_half_filled_25x25_is_solved() {
    let made =
        post("/sudoku/generate?size=25&difficulty=easy&seed=1&timeout_ms=60000", "").verdict();
    let full: Vec<Vec<u8>> =
        serde_json::from_value(made["puzzles"][0]["solution"].clone()).unwrap();
    let keep = |(cell, value): (usize, u8)| if cell.pow(3) % 631 % 100 < 46 { value } else { 0 };
    let givens: Vec<u8> = full.concat().into_iter().enumerate().map(keep).collect();
    let reply = post("/sudoku/solutions", json!({"grid": givens, "timeout_ms": 60_000})).verdict();
    assert_eq!(reply["verdict"], "multiple");
    let played = json!({"givens": givens, "grid": reply["solutions"][0]["grid"]});
    assert_eq!(post("/sudoku/validate", played).verdict()["valid"], true);
}

#[test]
fn latin_squares_of_order_5_are_counted() {
    let reply = post(
        "/sudoku/solutions?box_rows=1&count_all=true&limit=0",
        format!("12345{}", ".".repeat(20)),
    );
    assert_eq!(reply.verdict()["count"], 161_280 / 120);
}

/// Guessing at cells alone would try every filling of the open bands before it saw the clash.
#[test]
fn a_sparse_impossible_puzzle_is_refuted_with_little_work() {
    let line = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let givens: Vec<u8> = line.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as u8).collect();
    for solver in [ClassicSolver::General, ClassicSolver::Portable, ClassicSolver::fastest()] {
        for purpose in [Purpose::Listing, Purpose::Counting] {
            let budget = Budget::capped(StopConditions::default(), 100 * WORK_PER_MS);
            assert_eq!(solver.search(&digits(&givens), purpose, &budget, &mut |_| STOP), GO_ON);
        }
    }
}
