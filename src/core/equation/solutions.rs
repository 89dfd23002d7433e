//! The reply of a search.

use std::cmp::Ordering;
use std::sync::Arc;
use std::time::Duration;

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::board::{Board, Token};
use super::drawn::Drawn;
use super::options::Stated;
use super::rules::Rules;
use super::solve::{self, Strategy};
use super::suggest::suggest;
use crate::core::budget::Budget;
use crate::core::grid::Position;
use crate::core::number::{Exact, WireNumber};
use crate::core::room::Listed;
use crate::core::search::{Collector, Found, Quota, Tally, Verdict};

/// The solutions of an equation grid.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = EquationSolutions)]
pub struct Solutions {
    #[serde(flatten)]
    tally: Tally,
    /// The first found, sorted by their values.
    #[schema(value_type = Vec<WireSolution>)]
    solutions: Vec<Solution>,
    /// Where each of a solution's `values` goes.
    positions: Vec<Position>,
    /// The rules in force, defaults filled in.
    rules: Stated,
    /// Where there is no solution: each single change of option that gives one.
    suggestions: Vec<Stated>,
    /// Whether `solutions` was cut short by the limit on a reply's size.
    truncated: bool,
}

pub fn find(
    board: Board,
    rules: Rules,
    quota: Quota,
    strategy: Strategy,
    timeout: Duration,
    budget: &Budget,
) -> Solutions {
    let board = Arc::new(board);
    let frame_weight = frame_weight(&board);
    let mut collector = Collector::new(quota, &budget.room);
    let wrap = |values| Solution { values, board: Arc::clone(&board), frame_weight };
    // No value takes fewer than two bytes, in each of its two places.
    let most_listed = budget.room.left() / (frame_weight + 4 * board.blanks.len()) + 1;
    let ended = solve::collect(&board, &rules, strategy, budget, most_listed, &mut collector, wrap);
    let Found { tally, solutions, truncated } = collector.finish(ended);
    let is_impossible = tally.verdict == Verdict::None;
    let suggestions =
        if is_impossible { suggest(&board, &rules.stated, timeout, budget) } else { Vec::new() };
    let positions = board.blanks.iter().map(|&cell| board.position(cell)).collect();
    Solutions { tally, solutions, positions, rules: rules.stated, suggestions, truncated }
}

/// The bytes that a solution takes whatever its values are.
fn frame_weight(board: &Board) -> usize {
    let weight = |token: &Token| match token {
        Token::Blank => 0,
        Token::Given(given, _) => given.weight(),
        Token::Gap => "null,".len(),
        Token::Operator(_) | Token::Equals => r#""+","#.len(),
    };
    let brackets = 2 * board.tokens.len() / board.cols;
    r#"{"values":[],"grid":[]},"#.len() + brackets + board.tokens.iter().map(weight).sum::<usize>()
}

/// Holds only the values. The filled grid is drawn as the reply is written.
#[derive(Debug)]
struct Solution {
    values: Vec<Exact>,
    board: Arc<Board>,
    frame_weight: usize,
}

impl Listed for Solution {
    fn weight(&self) -> usize {
        self.frame_weight + 2 * self.values.iter().map(Listed::weight).sum::<usize>()
    }
}

impl Ord for Solution {
    fn cmp(&self, other: &Self) -> Ordering {
        self.values.cmp(&other.values)
    }
}

impl PartialOrd for Solution {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Eq for Solution {}

/// One way to fill the blanks.
#[derive(Serialize, ToSchema)]
#[schema(as = EquationSolution)]
struct WireSolution<'a> {
    /// The blanks, in reading order.
    #[schema(value_type = Vec<WireNumber>)]
    values: &'a [Exact],
    /// The filled grid, which can be posted back as it is: numbers, signs, and `null` for gaps.
    #[schema(value_type = Vec<Vec<Option<WireNumber>>>)]
    grid: Drawn<'a>,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { values, board, .. } = self;
        WireSolution { values, grid: Drawn { board, values } }.serialize(serializer)
    }
}
