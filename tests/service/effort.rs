//! The effort of a sudoku, and puzzles that are made to have one.

use serde_json::{Value, json};

use crate::client::{post, rounds};
use crate::sudoku_deducer::flat;
use crate::sudoku_generate::{checked_givens, grade, puzzles};

fn effort(puzzle: &Value) -> u64 {
    puzzle["effort"].as_u64().unwrap()
}

#[test]
fn a_puzzle_is_made_within_its_band() {
    for mut random in rounds(20) {
        let (options, efforts) = random
            .choice([
                ("size=9", 20..1200),
                ("difficulty=easy", 60..300),
                ("difficulty=medium", 250..700),
                ("difficulty=hard", 500..1200),
                ("size=6", 20..200),
                ("jigsaw=true", 150..700),
            ])
            .unwrap();
        let (least, seed) = (random.u64(efforts), random.u32(..));
        let query = format!("seed={seed}&{options}&min_effort={least}&max_effort={}", least + 20);
        let puzzle = &puzzles(&query)[0];
        let grade = grade(puzzle);
        checked_givens(puzzle);
        assert!((least..=least + 20).contains(&effort(&grade)), "{query}");
        assert!(options.strip_prefix("difficulty=").is_none_or(|it| grade["difficulty"] == it));
    }
    let killer = &puzzles("seed=1&killer=true&min_effort=1200&max_effort=1300")[0];
    assert!((1200..=1300).contains(&effort(&grade(killer))));
}

#[test]
fn the_efforts_of_each_difficulty_lie_above_those_of_the_one_before() {
    for (shape, count) in [("size=9", 30), ("size=6", 10), ("jigsaw=true", 10), ("killer=true", 2)]
    {
        let middles = ["easy", "medium", "hard", "diabolical"].map(|difficulty| {
            let made = puzzles(&format!("seed=1&count={count}&{shape}&difficulty={difficulty}"));
            let mut efforts = Vec::from_iter(made.iter().map(effort));
            efforts.sort_unstable();
            (efforts[count / 10], efforts[count - 1 - count / 10])
        });
        assert!(middles.windows(2).all(|pair| pair[0].1 < pair[1].0), "{shape}: {middles:?}");
    }
}

#[test]
fn effort_falls_as_a_puzzle_is_filled_in() {
    for puzzle in puzzles("seed=1&count=10&difficulty=hard") {
        let (mut grid, solution) = (flat(&puzzle["grid"]), flat(&puzzle["solution"]));
        let efforts = [0, 4, 7, 9].map(|rows| {
            grid[..9 * rows].copy_from_slice(&solution[..9 * rows]);
            effort(&post("/sudoku/grade", json!({"grid": grid})).verdict())
        });
        assert!(efforts.is_sorted_by(|a, b| a > b) && efforts[3] == 0, "{efforts:?}");
    }
}

#[test]
fn the_ladder_in_the_manual_has_500_levels_that_never_get_easier() {
    let page = include_str!("../../docs/sudoku-making.md");
    let recipe = page.split("## A ladder of 500 levels").nth(1).unwrap();
    let between = |start, end| recipe.split(start).nth(1).unwrap().split(end).next().unwrap();
    let bounds = Vec::from_iter(
        between("for next in ", ";").split(' ').map(|it| it.parse::<u64>().unwrap()),
    );
    let (mut least, mut ladder) = (between("least=", "\n").parse::<u64>().unwrap(), Vec::new());
    for next in bounds {
        let query = between("generate?", "\"").replace("$least", &least.to_string());
        let mut stage = puzzles(&query.replace("$((next - 1))", &(next - 1).to_string()));
        stage.sort_by_key(effort);
        ladder.append(&mut stage);
        least = next;
    }
    assert!(ladder.len() == 500 && ladder.is_sorted_by_key(effort));
    assert!(ladder[0]["difficulty"] == "easy" && effort(&ladder[499]) > 10 * effort(&ladder[0]));
}
