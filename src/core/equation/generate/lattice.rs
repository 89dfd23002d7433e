//! A full board: a square of numbers, with operators between them and a result after each line.
//!
//! The numbers are drawn first. Each line then gets the best of some random choices of operators:
//! its steps must be allowed and its result a fit number, and it should be modest, have no dull step, and
//! use the operators that have been used least. A line that has no choice at all has one of its
//! numbers drawn again.

use super::target::Target;
use crate::core::base::budget::Budget;
use crate::core::base::number::Exact;
use crate::core::base::random::Random;
use crate::core::equation::board::{Board, MAX_MAGNITUDE};
use crate::core::equation::formula::Evaluation;
use crate::core::equation::operator::Operator;
use crate::core::equation::token::Token;

const CHOICES_PER_LINE: usize = 40;
const MAX_REDRAWS: usize = 200;

/// What counts against a choice, beside one for each earlier use of each of its operators.
const COST_OF_DULL_STEP: usize = 8;
const COST_OF_LARGE_RESULT: usize = 12;

/// `None` if the numbers would not come right.
pub fn fill(
    target: &Target,
    size: usize,
    max_result: i64,
    random: &mut Random,
    budget: &Budget,
) -> Option<Board> {
    let mut numbers = Vec::new();
    while numbers.len() < size * size {
        let number = random.between(target.min, target.max)?;
        if !target.is_distinct || !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    let cols = 2 * size + 1;
    'boards: for _ in 0..MAX_REDRAWS {
        let (mut tokens, mut uses) = (vec![Token::Gap; cols * cols], [0; Operator::ALL.len()]);
        for (line, is_across) in (0..size).flat_map(|line| [(line, true), (line, false)]) {
            budget.spend(10 * CHOICES_PER_LINE * size).continue_value()?;
            let index =
                |step: usize| if is_across { line * size + step } else { step * size + line };
            let own =
                Vec::from_iter((0..size).map(|step| target.spacing.number(numbers[index(step)])));
            let Some((operators, result)) = best_choice(target, &own, max_result, uses, random)
            else {
                let (at, new) =
                    (index(random.below(size)), random.between(target.min, target.max)?);
                match numbers.iter().position(|&other| target.is_distinct && other == new) {
                    Some(other) => numbers.swap(at, other),
                    None => numbers[at] = new,
                }
                continue 'boards;
            };
            operators.iter().for_each(|&operator| uses[operator as usize] += 1);
            let signs = operators.into_iter().map(Token::Operator).chain([Token::Equals]);
            let run = own
                .into_iter()
                .zip(signs)
                .flat_map(|(number, sign)| [target.spacing.token(number), sign]);
            for (step, token) in run.chain([target.spacing.token(result)]).enumerate() {
                tokens[if is_across { 2 * line * cols + step } else { step * cols + 2 * line }] =
                    token;
            }
        }
        return Board::new(tokens, cols, false).ok();
    }
    None
}

fn best_choice(
    target: &Target,
    numbers: &[Exact],
    max_result: i64,
    uses: [usize; 4],
    random: &mut Random,
) -> Option<(Vec<Operator>, Exact)> {
    let modest = target.max.max(-target.min).saturating_mul(5).max(60);
    let choice = |_| {
        let operators: Vec<Operator> = numbers[1..]
            .iter()
            .map(|_| target.operators[random.below(target.operators.len())])
            .collect();
        let (result, dull_steps) = work_out(target, numbers, &operators)?;
        let steps = result
            .over(&target.spacing.number(1))?
            .to_integer()
            .filter(|_| result <= max_result.into())?;
        let mut uses = uses;
        let mut cost = COST_OF_DULL_STEP * dull_steps
            + COST_OF_LARGE_RESULT
                * (steps.abs() / modest).checked_ilog10().map_or(0, |log| log as usize + 1);
        for &operator in &operators {
            cost += uses[operator as usize];
            uses[operator as usize] += 1;
        }
        Some((cost, operators, result))
    };
    let best = (0..CHOICES_PER_LINE).filter_map(choice).min_by_key(|choice| choice.0);
    best.map(|(_, operators, result)| (operators, result))
}

/// The result, and how many steps are dull. `None` if it breaks a rule, or is no fit given.
fn work_out(target: &Target, numbers: &[Exact], operators: &[Operator]) -> Option<(Exact, usize)> {
    let mut dull_steps = 0;
    let mut step = |left: &Exact, operator: Operator, right: &Exact| {
        let is_dull =
            |number: &Exact| number.is_zero() || !operator.is_additive() && *number == 1.into();
        dull_steps += usize::from(is_dull(left) || is_dull(right));
        // Where the numbers themselves are fractions, the steps keep to their spacing.
        let is_even = |result: &Exact| target.spacing.below == 1 || target.spacing.divides(result);
        operator.apply(left, right).filter(|result| target.steps.allow(result) && is_even(result))
    };
    // A sum, and the sign with which `current` joins it once that term is whole.
    let (mut waiting, mut current): (Option<(Exact, Operator)>, _) = (None, numbers[0].clone());
    for (&operator, next) in operators.iter().zip(&numbers[1..]) {
        if !operator.is_additive() || target.evaluation == Evaluation::LeftToRight {
            current = step(&current, operator, next)?;
            continue;
        } else if let Some((sum, sign)) = &waiting {
            current = step(sum, *sign, &current)?;
        }
        (waiting, current) = (Some((current, operator)), next.clone());
    }
    if let Some((sum, sign)) = &waiting {
        current = step(sum, *sign, &current)?;
    }
    current.is_within(MAX_MAGNITUDE).then_some((current, dull_steps))
}
