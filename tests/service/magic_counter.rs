//! The magic-square counter and judge, against the plain definition.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::reference::magic::magic_sum;

const TILES: [&[i64]; 7] = [
    &[4, 9, 2, 3, 5, 7, 8, 1, 6],
    &[1, 5, 9, 6, 7, 2, 8, 3, 4],
    &[7, 12, 1, 14, 2, 13, 8, 11, 16, 3, 10, 5, 9, 6, 15, 4],
    &[1, 14, 14, 4, 11, 7, 6, 9, 8, 10, 10, 5, 13, 2, 3, 15],
    &[1, 15, 24, 8, 17, 23, 7, 16, 5, 14, 20, 4, 13, 22, 6, 12, 21, 10, 19, 3, 9, 18, 2, 11, 25],
    &[1, 0, 0, 1],
    &[5],
];

/// Patches of tiled squares, with a few cells just off.
fn near_misses(rows: usize, cols: usize, random: &mut Rng) -> Vec<Vec<i64>> {
    let mut grid = vec![vec![0; cols]; rows];
    for patch in 0..random.usize(1..4) {
        let tile = random.choice(TILES).unwrap();
        let (order, shift) = (
            tile.len().isqrt(),
            random.choice([0, 0, 0, 0, -5, 256, 40_000, 999_000_000_000_000]).unwrap(),
        );
        let (top, left) =
            if patch == 0 { (0, 0) } else { (random.usize(..rows), random.usize(..cols)) };
        let is_turned = random.bool();
        for (row, col) in (top..rows).flat_map(|row| (left..cols).map(move |col| (row, col))) {
            let (r, c) =
                if is_turned { (col % order, row % order) } else { (row % order, col % order) };
            grid[row][col] = tile[r * order + c] + shift;
        }
    }
    for _ in 0..random.usize(..3) {
        grid[random.usize(..rows)][random.usize(..cols)] +=
            random.choice([1, -1, 256, 1 << 32]).unwrap();
    }
    grid
}

fn expected_squares(grid: &[Vec<i64>], numbers: &str, diagonals: &str) -> Vec<Value> {
    let (rows, cols) = (grid.len(), grid[0].len());
    let mut squares = Vec::new();
    for order in 1..=rows.min(cols) {
        for (row, col) in
            (0..=rows - order).flat_map(|row| (0..=cols - order).map(move |col| (row, col)))
        {
            squares.extend(magic_sum(grid, (row, col), order, numbers, diagonals).map(|sum| {
                let sum =
                    if sum.abs() > 1 << 53 { json!(sum.to_string()) } else { json!(sum as i64) };
                json!({"row": row, "col": col, "order": order, "sum": sum})
            }));
        }
    }
    squares
}

#[test]
fn the_counter_agrees_with_the_definition_on_near_misses() {
    let mut larger_squares = 0;
    for (round, mut random) in rounds(500).enumerate() {
        // A few grids are wider than one strip of the sweep.
        let (rows, cols) =
            if round % 100 == 0 { (5, 4200) } else { (random.usize(1..13), random.usize(1..40)) };
        let grid = near_misses(rows, cols, &mut random);
        let numbers = random.choice(["normal", "normal", "distinct", "any"]).unwrap();
        let diagonals = random.choice(["main", "main", "none", "all"]).unwrap();
        let (limit, least) = (random.choice([0, 7, 10_000]).unwrap(), random.u64(1..4));
        let request = json!({"grid": grid, "numbers": numbers, "diagonals": diagonals, "min_order": least, "limit": limit});
        let reply = post("/magic-squares/count", &request).verdict();

        let mut expected = expected_squares(&grid, numbers, diagonals);
        expected.retain(|square| square["order"].as_u64().unwrap() >= least);
        let by_order = expected.chunk_by(|a, b| a["order"] == b["order"]);
        let by_order: Value =
            by_order.map(|run| json!({"order": run[0]["order"], "count": run.len()})).collect();
        assert_eq!(
            (&reply["count"], &reply["by_order"]),
            (&json!(expected.len()), &by_order),
            "{request}"
        );
        assert_eq!(reply["squares"], json!(expected[..limit.min(expected.len())]), "{request}");
        assert_eq!(reply["truncated"], expected.len() > limit);
        larger_squares += usize::from(reply["largest"].as_u64() > Some(2));
    }
    assert!(larger_squares > 150, "{larger_squares}");
}

#[test]
fn the_judge_agrees_with_the_definition() {
    for mut random in rounds(1000) {
        let order = random.choice([1, 2, 3, 3, 4, 4, 5, 8]).unwrap();
        let grid = near_misses(order, order, &mut random);
        let numbers = random.choice(["normal", "distinct", "any"]).unwrap();
        let diagonals = random.choice(["main", "none", "all"]).unwrap();
        let request = json!({"grid": grid, "numbers": numbers, "diagonals": diagonals});
        let reply = post("/magic-squares/validate", &request).verdict();
        assert_eq!(
            reply["valid"],
            magic_sum(&grid, (0, 0), order, numbers, diagonals).is_some(),
            "{request}"
        );
        for (property, diagonals) in
            [("semi-magic", "none"), ("magic", "main"), ("pandiagonal", "all")]
        {
            let is_listed = reply["properties"].as_array().unwrap().contains(&json!(property));
            assert_eq!(
                is_listed,
                magic_sum(&grid, (0, 0), order, "any", diagonals).is_some(),
                "{request}"
            );
        }
        for line in reply["violations"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|violation| violation["sum"].is_i64())
        {
            let value = |cell: &Value| {
                grid[cell["row"].as_u64().unwrap() as usize][cell["col"].as_u64().unwrap() as usize]
            };
            assert_eq!(
                line["sum"],
                line["cells"].as_array().unwrap().iter().map(value).sum::<i64>(),
                "{request}"
            );
        }
    }
}

#[test]
fn exactly_8_of_all_arrangements_of_1_to_9_are_magic() {
    // Side by side, with a column of zeros after each, which no normal square can hold.
    let mut rows: [Vec<u8>; 3] = Default::default();
    for mut number in 0..362_880 {
        let mut left: Vec<u8> = (1..=9).collect();
        for cell in 0..9 {
            rows[cell / 3].push(left.remove(number % (9 - cell)));
            number /= 9 - cell;
        }
        rows.iter_mut().for_each(|row| row.push(0));
    }
    let body = serde_json::to_string(&rows).unwrap();
    assert_eq!(post("/magic-squares/count?timeout_ms=60000", &body).verdict()["count"], 8);
    // The general sweep must find them too.
    let reply = post("/magic-squares/count?numbers=distinct&timeout_ms=60000", &body).verdict();
    assert_eq!(column(&reply["squares"], "sum"), json!(vec![15; 8]));
}

#[test]
fn a_flat_grid_is_magic_at_every_place_and_order() {
    let reply = post(
        "/magic-squares/count?min_order=1&numbers=any&diagonals=all",
        json!(vec![vec![1; 100]; 100]),
    );
    assert_eq!(reply.verdict()["count"], 100 * 101 * 201 / 6);
}

#[test]
fn wrapped_diagonals_are_numbered_from_their_columns() {
    let reply =
        post("/magic-squares/validate?diagonals=all&limit=3", "4 9 2\n3 5 7\n8 1 6").verdict();
    assert_eq!(column(&reply["violations"], "index"), json!([2, 3, 4]));
    assert_eq!(column(&reply["violations"][0]["cells"], "col"), json!([1, 2, 0]));
    assert_eq!(column(&reply["violations"][1]["cells"], "col"), json!([0, 2, 1]));
    assert_eq!(reply["truncated"], true);
}
