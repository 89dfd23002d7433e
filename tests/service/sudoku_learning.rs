//! The SAT solver on puzzles with constraints, alone and in turns with the directed search.

use std::collections::BTreeSet;

use loshu::core::base::budget::{Budget, GO_ON, StopConditions, WORK_PER_MS};
use loshu::core::base::position::Position;
use loshu::core::sudoku::{
    self, Boxes, Constraint, Digit, Field, Grid, Regions, Turns, UnitKind, UnitName, kinds,
    search_in_turns,
};
use serde_json::{Value, json};

use crate::client::rounds;
use crate::reference::sudoku::Shape;
use crate::sudoku_constraints::{holds, loose_puzzle, random_constraint};
use crate::sudoku_deducer::flat;

fn constraint(json: &Value) -> Constraint {
    let cell = |it: &Value| Position {
        row: it["row"].as_u64().unwrap() as u32,
        col: it["col"].as_u64().unwrap() as u32,
    };
    let cells = |name: &str| json[name].as_array().unwrap().iter().map(cell).collect();
    let mut made = kinds::named(json["type"].as_str().unwrap()).unwrap().on(Vec::new());
    for field in made.kind.fields {
        match *field {
            Field::Cells(_) => made.cells = cells("cells"),
            Field::OtherCells(name) => made.other_cells = cells(name),
            Field::Number { name, .. } => made.number = json[name].as_i64(),
            Field::Values => made.values = serde_json::from_value(json["values"].clone()).unwrap(),
            Field::Flag(name) => made.flag = json[name] == true,
            Field::Word(name, words) => {
                made.word = words.iter().find(|word| json[name] == **word).unwrap()
            }
            Field::Markers(words) => {
                made.markers[0].extend(words.iter().filter(|word| json["of"][0] == **word))
            }
            Field::Line => {
                let (kind, name) = if json["row"].is_null() {
                    (UnitKind::Column, "col")
                } else {
                    (UnitKind::Row, "row")
                };
                made.line = Some(UnitName { kind, index: json[name].as_u64().unwrap() as usize });
            }
        }
    }
    made
}

fn constrained(shape: &Shape, constraints: &[Value]) -> sudoku::Shape {
    let regions = Regions::new(shape.regions.iter().map(|&region| region as u8).collect()).unwrap();
    let plain = sudoku::Shape::new(shape.size, &Boxes::Jigsaw(regions), shape.diagonals).unwrap();
    let all = constraints.iter().map(constraint).collect();
    plain.with_constraints(all, &Budget::endless()).continue_value().unwrap().unwrap()
}

#[test]
fn the_learner_agrees_with_a_plain_filter() {
    let (mut met, mut mixed) = (BTreeSet::new(), 0);
    for (round, mut random) in rounds(4 * kinds::ALL.len() as u64).enumerate() {
        let (request, shape, all) = loose_puzzle(&mut random);
        let (full, mut constraints) = (random.choice(&all).unwrap(), Vec::new());
        let obey = |constraints: &[Value]| {
            Vec::from_iter(
                all.iter()
                    .filter(|grid| {
                        constraints.iter().all(|it| holds(it, constraints, &shape, grid))
                    })
                    .cloned(),
            )
        };
        // The learner takes part up to the fourth solution, so constraints are added until few are left.
        for turn in 0..30 {
            let kind = if turn < 3 {
                kinds::ALL[round % kinds::ALL.len()]
            } else {
                random.choice(kinds::ALL).unwrap()
            };
            let drafts =
                Vec::from_iter((0..20).map(|_| random_constraint(kind.name, full, &mut random)));
            let is_spoiler = turn == 0 && round / kinds::ALL.len() == 0;
            constraints.extend(
                drafts.into_iter().find(|it| is_spoiler || holds(it, &constraints, &shape, full)),
            );
            if turn % 3 == 2 && obey(&constraints).len() <= 5 {
                break;
            }
        }
        let (expected, own) = (obey(&constraints), constrained(&shape, &constraints));
        let cells = Grid::new(flat(&json!([request["grid"]]))).unwrap().allowed();
        // The learner alone, both in turns that end within a search, and the directed search alone.
        let (long, short) = (1 << 40, 12 * shape.size.pow(3) as u64);
        let orders = [(0, long), (100, short), (600, short), (long, 0)].map(|(lead, learner)| {
            let mut found = Vec::new();
            let _ = search_in_turns(
                &own,
                &cells,
                Turns { lead, learner },
                &Budget::endless(),
                &mut |digits| {
                    found.push(Vec::from_iter(digits().into_iter().map(Digit::get)));
                    GO_ON
                },
            );
            let mut sorted = found.clone();
            sorted.sort();
            assert_eq!(sorted, expected, "{request} {}", json!(constraints));
            found
        });
        let [by_learner, in_turns @ .., by_search] = &orders;
        mixed += in_turns.iter().filter(|&order| order != by_learner && order != by_search).count();
        met.extend(
            constraints.iter().filter(|_| expected.len() < 4).map(|it| it["type"].to_string()),
        );
    }
    assert_eq!(met.len(), kinds::ALL.len());
    assert!(mixed > 5, "only {mixed} searches had solutions from both");
}

/// The directed search would go through the many ways to make each sum.
#[test]
fn two_totals_for_one_long_sum_are_refuted_with_little_work() {
    let cells = Vec::from_iter((0..9).map(|at| json!({"row": at, "col": (at * 4) % 9})));
    let sums = [44, 45].map(|sum| json!({"type": "sum", "cells": cells, "sum": sum}));
    let (shape, grid) = (constrained(&Shape::boxed(9, 3), &sums), Grid::new(vec![0; 81]).unwrap());
    let budget = Budget::capped(StopConditions::default(), 100 * WORK_PER_MS);
    let (verdict, _) = sudoku::Puzzle::new(grid, &shape).unwrap().verdict(&budget);
    assert_eq!(json!(verdict), "none");
}
