//! What a request with no unusual option gets, over whole kinds of puzzle. Single cases are in `cases/`.

use serde_json::{Value, json};

use crate::client::{column, post, rounds};

#[test]
fn a_wrong_entry_in_a_worksheet_never_gets_a_printed_line_blamed() {
    let mut blamed = 0;
    for options in
        ["order=3&difficulty=easy", "order=3&difficulty=medium", "order=4&difficulty=hard"]
    {
        let made =
            post(&format!("/magic-squares/generate?seed=1&count=20&first=10&step=5&{options}"), "");
        for puzzle in made.verdict()["puzzles"].as_array().unwrap() {
            let (givens, order) = (&puzzle["grid"], puzzle["grid"].as_array().unwrap().len());
            let is_blank = |cell: &Value| {
                givens[cell["row"].as_u64().unwrap() as usize]
                    [cell["col"].as_u64().unwrap() as usize]
                    .is_null()
            };
            for (row, col) in (0..order * order).map(|at| (at / order, at % order)) {
                let mut request = puzzle["rules"].clone();
                (request["givens"], request["grid"]) = (givens.clone(), givens.clone());
                if givens[row][col].is_null() {
                    request["grid"][row][col] = request["tiles"][0].clone();
                }
                let reply = post("/magic-squares/validate", &request).verdict();
                assert_eq!(reply["sum"], puzzle["sum"], "{request}");
                for cells in column(&reply["violations"], "cells").as_array().unwrap() {
                    assert!(cells.as_array().unwrap().iter().any(is_blank), "{request}");
                    blamed += 1;
                }
            }
        }
    }
    assert!(blamed > 20);
}

#[test]
fn a_sum_is_forced_by_elimination_or_by_spare_tiles() {
    let sum = |givens: Value, mut request: Value| {
        (request["givens"], request["grid"]) = (givens.clone(), givens);
        post("/magic-squares/validate", request).verdict()["sum"].take()
    };
    // The centre of a 3×3 is a third of the sum.
    assert_eq!(sum(json!(["? ? ?", "? 30 ?", "? ? ?"]), json!({"numbers": "any"})), 90);
    let corner = json!(["8 ? ?", "? ? ?", "? ? ?"]);
    assert_eq!(sum(corner.clone(), json!({"numbers": "any"})), Value::Null);
    assert_eq!(sum(corner.clone(), json!({"tiles": [1, 2, 3, 4, 5, 6, 7, 9, 50]})), 15);
    assert_eq!(sum(corner, json!({"tiles": [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12]})), Value::Null);
}

#[test]
fn an_empty_square_of_any_order_has_the_sum_that_was_asked_for() {
    for order in 5..=12 {
        let normal = order * (order * order + 1) / 2;
        for (sum, verdict) in [(normal, "multiple"), (normal + order, "none")] {
            let request =
                json!({"grid": vec![vec![Value::Null; order]; order], "sum": sum, "limit": 1});
            assert_eq!(post("/magic-squares/solutions", request).verdict()["verdict"], verdict);
        }
    }
}

#[test]
fn magic_solutions_are_sorted_unless_they_are_endless() {
    let grids = |request: Value| -> Vec<Vec<Vec<i64>>> {
        let reply = post("/magic-squares/solutions", request).verdict();
        serde_json::from_value(column(&reply["solutions"], "grid")).unwrap()
    };
    let (empty, centre) = (json!(["? ? ?", "? ? ?", "? ? ?"]), json!(["? ? ?", "? 30 ?", "? ? ?"]));
    assert!(grids(json!({"grid": vec![vec![Value::Null; 4]; 4]})).is_sorted());
    assert!(grids(json!({"grid": empty, "numbers": "any", "min": -9, "max": 9})).is_sorted());
    assert!(grids(json!({"grid": centre, "numbers": "any", "min": 0})).is_sorted());
    for min in [Value::Null, json!(1)] {
        let endless = grids(json!({"grid": empty, "numbers": "any", "min": min}));
        assert!(
            !endless.is_sorted()
                && endless.is_sorted_by_key(|grid| grid.concat().into_iter().max())
        );
    }
}

#[test]
fn zero_or_minus_one_marks_the_blanks_of_a_normal_square() {
    let solutions =
        |grid: &str| post("/magic-squares/solutions", grid).verdict()["solutions"].take();
    let expected = solutions("8 ? ?\n? 5 ?\n4 ? ?");
    assert_eq!(expected.as_array().unwrap().len(), 1);
    assert_eq!(solutions("8 0 0\n0 5 0\n4 0 0"), expected);
    assert_eq!(solutions("8 -1 -1\n-1 5 -1\n4 -1 -1"), expected);
    for values in ["8 1 6\n3 5 7\n4 9 0", "8 0 0\n? 5 0\n4 0 0", "8 0 0\n-1 5 -1\n4 0 0"] {
        assert_eq!(solutions(values), json!([]), "{values}");
    }
}

#[test]
fn an_unstated_max_is_the_least_power_of_ten_that_serves_on_every_route() {
    for mut random in rounds(40) {
        let digits = random.u32(1..=8);
        let (answer, given) = (random.i64(1..10_i64.pow(digits)), random.i64(1..1000));
        let max = (2..).map(|power| 10_i64.pow(power)).find(|&max| max >= answer).unwrap();
        for route in ["solutions", "hint", "grade"] {
            let grid = format!("? + {given} = {}", answer + given);
            let reply = post(&format!("/equation-grid/{route}"), &grid).verdict();
            assert_eq!(
                (&reply["verdict"], &reply["rules"]["max"]),
                (&json!("unique"), &json!(max)),
                "{grid}"
            );
        }
    }
    let solve = |request: Value| post("/equation-grid/solutions", request).verdict();
    assert_eq!(solve(json!({"grid": "? + 1 = 600", "min": 500}))["count"], 1);
    assert_eq!(
        solve(json!({"grid": "2 * ? = 301"}))["suggestions"],
        json!([{"max_denominator": 2}])
    );
    let hint = |values: Value| {
        post("/equation-grid/hint", json!({"grid": "? + ? = 150", "values": values})).verdict()
    };
    assert_eq!(hint(json!([151, null]))["status"], "mistake");
    assert_eq!(hint(json!([20, null]))["status"], "step");
}
