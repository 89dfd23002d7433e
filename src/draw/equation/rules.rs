//! The rules of an equation grid, in words. One that cannot bear on the board is left out.

use crate::core::equation::{Board, Bounds, Evaluation, Line, Operator, Rules, Sign, Supply};
use crate::words::{Argument, Message, printed_sign};

pub fn sign(operator: Operator) -> &'static str {
    printed_sign(operator.sign())
}

pub fn integer(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// All but that of its tiles.
pub fn rules(board: &Board, rules: &Rules) -> Vec<Message> {
    let numbers = || board.blanks().iter().filter(|blank| !blank.is_operator);
    let has_letters = numbers().any(|blank| blank.name.is_some());
    let is_down = board.lines().iter().any(|line| !line.run.is_across);
    let goal = match (board.lines().len(), is_down) {
        (1, _) => "one",
        (_, false) => "several",
        (_, true) => "crossed",
    };
    let mut all = vec![Message::new("print-equation-goal").with("lines", goal)];
    let mut state = |holds: bool, id| all.extend(holds.then(|| Message::new(id)));
    state(has_letters && !board.has_digits(), "print-equation-letters");
    state(has_letters && board.has_digits(), "print-equation-letter-digits");
    state(numbers().any(|it| it.name.is_none()) && board.has_digits(), "print-equation-digits");
    state(numbers().any(|blank| blank.is_leading), "print-equation-leading-zero");
    if numbers().next().is_some() {
        all.extend(supply(board, rules, has_letters));
    }
    if board.has_blank_operator() {
        let signs = Argument::or(rules.operators.iter().map(|&operator| sign(operator)));
        all.push(Message::new("print-equation-operators").with("signs", signs));
    }
    all.extend(working(board, rules));
    all
}

/// Which numbers go in the blanks.
fn supply(board: &Board, rules: &Rules, has_letters: bool) -> Vec<Message> {
    let Bounds { mut min, mut max, max_denominator } = rules.bounds;
    if board.has_digits() {
        (min, max) = (min.filter(|&min| min > 0), max.filter(|&max| max < 9));
    }
    let is_whole = max_denominator == Some(1) && !board.has_digits();
    let range = |id, min, max| Message::new(id).with("min", integer(min)).with("max", integer(max));
    let mut all = Vec::from_iter(match (min, max) {
        (Some(min), Some(max)) if is_whole => Some(range("print-whole-range", min, max)),
        (Some(min), Some(max)) => Some(range("print-range", min, max)),
        (Some(min), None) => Some(Message::new("print-min").with("min", integer(min))),
        (None, Some(max)) => Some(Message::new("print-max").with("max", integer(max))),
        (None, None) => None,
    });
    all.extend((is_whole && min.and(max).is_none()).then(|| Message::new("print-whole")));
    if let Some(most) = max_denominator.filter(|&most| most > 1 && !board.has_digits()) {
        all.push(Message::new("print-equation-fractions").with("most", most as usize));
    }
    all.extend((!rules.overrides.is_empty()).then(|| Message::new("print-equation-overrides")));
    all.extend((rules.supply == Supply::Distinct).then(|| {
        Message::new(match board.given_operands().next() {
            Some(_) => "print-equation-distinct-givens",
            None if has_letters => "print-equation-distinct-letters",
            None => "print-equation-distinct",
        })
    }));
    all
}

/// In which order a side is worked out, and what its steps may give.
fn working(board: &Board, rules: &Rules) -> Vec<Message> {
    let may_be = |sign: &Sign, wanted: &dyn Fn(Operator) -> bool| match sign {
        Sign::Operator(operator) => wanted(*operator),
        Sign::Blank(_) => rules.operators.iter().copied().any(wanted),
        Sign::Equals => false,
    };
    let is_mixed = |side: &[Sign]| {
        side.len() > 1
            && side.iter().any(|sign| may_be(sign, &Operator::is_additive))
            && side.iter().any(|sign| may_be(sign, &|operator| !operator.is_additive()))
    };
    let mut sides =
        board.lines().iter().flat_map(|it| it.signs.split(|sign| *sign == Sign::Equals));
    let order = sides.any(is_mixed).then_some(match rules.evaluation {
        Evaluation::Precedence => "print-equation-precedence",
        Evaluation::LeftToRight => "print-equation-left-to-right",
    });
    // The result of a line's only operator is a number on the board, so the rules for numbers cover it.
    let has_step = |operator: Operator| {
        board.lines().iter().any(|Line { signs, .. }| {
            signs.iter().filter(|sign| **sign != Sign::Equals).count() > 1
                && signs.iter().any(|sign| may_be(sign, &|it| it == operator))
        })
    };
    let is_below_zero = rules.bounds.min.is_some_and(|min| min < 0);
    let has_fractions = rules.bounds.max_denominator.is_some_and(|most| most > 1);
    let negative = !rules.steps.negative && (is_below_zero || has_step(Operator::Subtract));
    let fractional = !rules.steps.fractional && (has_fractions || has_step(Operator::Divide));
    let ids = [
        order,
        negative.then_some("print-equation-no-negative-step"),
        fractional.then_some("print-equation-no-fractional-step"),
    ];
    ids.into_iter().flatten().map(Message::new).collect()
}
