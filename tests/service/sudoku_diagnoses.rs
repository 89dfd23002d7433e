//! Each diagnosis is right, and as small as it claims, by a plain filter over all 4×4 grids.

use std::collections::BTreeSet;

use loshu::core::sudoku::kinds;
use serde_json::{Value, json};

use crate::client::{post, rounds};
use crate::reference::constraint::{all_hold, cells, parts};
use crate::reference::sudoku::Shape;
use crate::sudoku_constraints::{holds, random_constraint};

/// The cells from 0 to 15, and then the constraints.
type Clues = BTreeSet<usize>;

fn clues_of(listed: &Value) -> Clues {
    let constraints = listed["constraints"]
        .as_array()
        .unwrap()
        .iter()
        .map(|index| 16 + index.as_u64().unwrap() as usize);
    cells(&listed["givens"], 4).into_iter().chain(constraints).collect()
}

#[test]
fn each_diagnosis_is_right_and_minimal() {
    let (shape, mut verdicts) = (Shape::boxed(4, 2), BTreeSet::new());
    let grids = shape.solve(&[0; 16], 1000);
    for mut random in rounds(200) {
        let full = random.choice(&grids).unwrap();
        let mut givens = Vec::from_iter(
            full.iter().map(|&value| if random.usize(..5) == 0 { value } else { 0 }),
        );
        let mut constraints = Vec::new();
        for _ in 0..random.usize(..8) {
            let constraint =
                random_constraint(random.choice(kinds::ALL).unwrap().name, full, &mut random);
            constraints.extend(
                (holds(&constraint, &constraints, &shape, full) || random.usize(..8) == 0)
                    .then_some(constraint),
            );
        }
        let solutions = |givens: &[u8], clues: &Clues| {
            let kept = Vec::from_iter(clues.range(16..).map(|clue| constraints[clue - 16].clone()));
            let rules = Vec::from_iter(kept.iter().flat_map(|it| parts(it, &kept, &shape)));
            Vec::from_iter(grids.iter().filter(|grid| {
                clues.range(..16).all(|&cell| grid[cell] == givens[cell]) && all_hold(&rules, grid)
            }))
        };
        let all = Clues::from_iter(
            (0..16).filter(|&cell| givens[cell] != 0).chain(16..16 + constraints.len()),
        );
        let without = |clues: &Clues, clue: usize| clues - &Clues::from([clue]);
        let request = json!({"grid": givens, "constraints": constraints, "diagnose": true});
        let reply = post("/sudoku/solutions", &request).verdict();
        assert_eq!(
            ["conflict", "redundant", "add"].iter().filter(|it| !reply[it].is_null()).count(),
            1,
            "{reply}"
        );
        match reply["verdict"].as_str().unwrap() {
            "none" => {
                let conflict = clues_of(&reply["conflict"]);
                assert!(
                    conflict.is_subset(&all) && solutions(&givens, &conflict).is_empty(),
                    "{request}"
                );
                assert!(
                    conflict
                        .iter()
                        .all(|&clue| !solutions(&givens, &without(&conflict, clue)).is_empty()),
                    "{request}"
                );
            }
            "unique" => {
                let spare = all.iter().copied().filter(|&clue| {
                    solutions(&givens, &without(&all, clue)) == solutions(&givens, &all)
                });
                assert_eq!(clues_of(&reply["redundant"]), spare.collect(), "{request}");
            }
            _ => {
                let added = cells(&reply["add"], 4);
                added
                    .iter()
                    .zip(reply["add"].as_array().unwrap())
                    .for_each(|(&cell, it)| givens[cell] = it["value"].as_u64().unwrap() as u8);
                let more = &all | &added.iter().copied().collect();
                assert_eq!(solutions(&givens, &more).len(), 1, "{request}");
                assert!(
                    added.iter().all(|&cell| solutions(&givens, &without(&more, cell)).len() > 1),
                    "{request}"
                );
            }
        }
        verdicts.insert(reply["verdict"].to_string());
    }
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn a_diagnosis_is_null_when_time_is_up_and_absent_unless_asked_for() {
    let reply = post("/sudoku/solutions?diagnose=true&timeout_ms=0", ".".repeat(625)).verdict();
    assert_eq!(reply.get("add"), Some(&Value::Null));
    assert_eq!(post("/sudoku/solutions", ".".repeat(16)).verdict().get("add"), None);
}
