//! `/sudoku/hint`, as an app calls it.

use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::sudoku_deducer::{assert_sound, flat, hard_puzzle, request_for};

const GIVENS: &str = "1..4.4..2..3..2.";

fn hint(request: Value) -> Value {
    post("/sudoku/hint", request).verdict()
}

/// Marks for a 4×4 in which only r1c2 has some.
fn marks(values: Value) -> Value {
    let mut rows = json!(vec![vec![Value::Null; 4]; 4]);
    rows[0][1] = values;
    rows
}

#[test]
fn an_app_without_pencil_marks_can_play_a_puzzle_out_by_hints() {
    let mut longest = 0;
    for mut random in rounds(20) {
        let puzzle = hard_puzzle(&mut random);
        let mut request = request_for(&puzzle);
        (request["givens"], request["timeout_ms"]) = (puzzle["grid"].clone(), json!(60_000));
        while request["grid"] != puzzle["solution"] {
            let reply = hint(request.clone());
            assert_eq!((&reply["verdict"], &reply["status"]), (&json!("unique"), &json!("step")));
            assert_sound(&reply["steps"], &[flat(&puzzle["solution"])]);
            let (last, earlier) = reply["steps"].as_array().unwrap().split_last().unwrap();
            assert!(earlier.iter().all(|step| step["place"] == json!([])));
            let [row, col] =
                ["row", "col"].map(|it| last["place"][0][it].as_u64().unwrap() as usize);
            assert_eq!(request["grid"][row][col], 0);
            request["grid"][row][col] = last["place"][0]["value"].clone();
            longest = longest.max(earlier.len());
        }
        assert_eq!(hint(request)["status"], "solved");
    }
    assert!(longest >= 3);
}

#[test]
fn mistakes_are_named_without_their_values() {
    let reply = hint(json!({"givens": GIVENS, "grid": "13.4.4..2..34.29"}));
    let cells = json!([{"row": 0, "col": 1}, {"row": 3, "col": 3}]);
    assert_eq!(
        reply,
        json!({"verdict": "unique", "status": "mistake", "mistakes": cells, "steps": []})
    );

    let with_marks = |values| hint(json!({"grid": GIVENS, "candidates": marks(values)}));
    assert_eq!(with_marks(json!([3]))["mistakes"], json!([{"row": 0, "col": 1}]));
    assert_eq!(with_marks(json!([2, 3]))["status"], "step");
    assert_eq!(with_marks(json!([]))["status"], "step");
}

#[test]
fn with_several_solutions_an_entry_is_wrong_only_if_none_has_it() {
    let givens = "12..34..........";
    let open = hint(json!({"givens": givens, "grid": "123434.........."}));
    assert_eq!((&open["verdict"], &open["status"]), (&json!("multiple"), &json!("stuck")));
    let wrong = hint(json!({"givens": givens, "grid": "123334.........."}));
    assert_eq!(wrong["mistakes"], json!([{"row": 0, "col": 3}]));
}

#[test]
fn a_puzzle_without_a_solution_is_stuck() {
    let reply = hint(json!({"grid": "11.............."}));
    assert_eq!((&reply["verdict"], &reply["status"]), (&json!("none"), &json!("stuck")));
}

#[test]
fn the_text_uses_the_chosen_symbols() {
    let steps = &hint(json!({"grid": "abc.............", "symbols": "abcd"}))["steps"];
    assert_eq!(
        column(steps, "text"),
        json!(["Row 1 has one blank left and lacks only d, so r1c4 is d."])
    );
}

#[test]
fn marks_that_do_not_fit_are_refused() {
    for (candidates, words) in [
        (marks(json!([5])), "candidates[0][1] has 5"),
        (marks(json!([0])), "candidates[0][1][0]: 0 is no value"),
        (marks(json!("12")), "is not a list of values"),
        (json!([[], [], [], []]), "candidates[0] has 0 cells"),
        (json!([]), "candidates has 0 rows"),
        (json!(vec![json!([]); 26]), "more than 25 rows"),
    ] {
        let reply = post("/sudoku/hint", json!({"grid": GIVENS, "candidates": candidates}));
        reply.assert_problem("invalid_option", &[words]);
    }
}
