//! A sum that is set in a column, as on paper.
//!
//! ```text
//!   SEND
//! + MORE        SEND + MORE = MONEY
//! ------
//!  MONEY
//! ```

use std::borrow::Cow;

use super::tokens::operator;
use crate::read::fault::{Cause, Result};
use crate::read::rows::{Row, Rows, rewrite_lines};

/// Writes each sum that is set in a column on its first line.
pub fn without_column_sums(rows: Rows) -> Result<Option<String>> {
    if !["---", "===", "___", "───"].iter().any(|rule| rows.text().contains(rule)) {
        return Ok(None);
    }
    let (mut ahead, mut to_drop, mut is_changed) = (rows.clone(), 0, false);
    // A failed start is tried again on the next line, which may be under a title, but no further down.
    let mut operands_above = 0;
    let rewritten = rewrite_lines(rows, |line, out| {
        let lines = ahead
            .clone()
            .map_while(|row| if let Ok(Row::Line(line)) = row { Some(line.text) } else { None });
        let sum = (to_drop == 0 && operands_above < 2).then(|| column_sum(lines)).flatten();
        ahead.next();
        operands_above = if to_drop == 0 && operand(&line.text).is_some() && !is_rule(&line.text) {
            operands_above + 1
        } else {
            0
        };
        match sum {
            Some((equation, lines)) => {
                out.push_str(&equation.map_err(|cause| line.place.fault(cause))?);
                (to_drop, is_changed) = (lines - 1, true);
            }
            None if to_drop > 0 => to_drop -= 1,
            None => out.push_str(&line.text),
        }
        Ok(true)
    });
    Ok(rewritten?.filter(|_| is_changed))
}

/// The sign before the one number or word on a line, and that. Its digits may be spaced out.
fn operand(line: &str) -> Option<(Option<&'static str>, String)> {
    let line = Some(line.trim()).filter(|line| line.len() < 100)?;
    let first = line.chars().next()?;
    let (mark, rest) = line.split_at(first.len_utf8());
    let sign = operator(mark)
        .filter(|_| !first.is_alphabetic() || rest.starts_with("  "))
        .map(|it| it.sign());
    let text = if sign.is_some() { rest.trim_start() } else { line };
    let is_spaced = text.split(' ').all(|digit| digit.chars().count() == 1);
    let is_operand =
        text.chars().all(|c| c.is_alphanumeric() || "?_□,.".contains(c) || c == ' ' && is_spaced);
    (is_operand && !text.is_empty()).then(|| (sign, text.replace(' ', "")))
}

fn is_rule(line: &str) -> bool {
    let mut strokes = line.trim().chars();
    strokes.next().is_some_and(|first| {
        "-=_─".contains(first) && strokes.clone().count() >= 2 && strokes.all(|it| it == first)
    })
}

/// The equation that `lines` start with, and how many of them it takes. One sign may stand for all.
fn column_sum<'a>(
    mut lines: impl Iterator<Item = Cow<'a, str>> + Clone,
) -> Option<(Result<String, Cause>, usize)> {
    const MOST_OPERANDS: usize = 500;
    // Under the first line, bare underscores are the rule, and not a blank.
    let above_rule = lines.clone().enumerate().take_while(|(at, line)| *at == 0 || !is_rule(line));
    let (operands, ends): (Vec<_>, Vec<_>) = above_rule
        .take(MOST_OPERANDS)
        .map_while(|(_, line)| Some((operand(&line)?, line.trim_end().chars().count())))
        .unzip();
    let is_spaced = lines.clone().next()?.trim().contains(' ');
    let ((None, first), others) = operands.split_first()? else { return None };
    let (second_sign, second) = others.first()?;
    (second_sign.is_some() || !is_rule(first)).then_some(())?;
    let last_sign = others.last()?.0?;
    lines.nth(operands.len()).filter(|line| is_rule(line))?;
    let (None, result) = operand(lines.next()?.trim().trim_start_matches('='))? else {
        return None;
    };
    // With no sign of its own, a word above the others may as well be a title.
    let is_word = |text: &str| text.contains(char::is_lowercase);
    (!is_word(first) || is_word(&result)).then_some(())?;
    // Carries are small digits above a longer number. Only where they leave out the units is that certain.
    let is_carry =
        |c: char| c.to_digit(10).is_some_and(|it| (1..others.len()).contains(&(it as usize)));
    let may_carry =
        second_sign.is_none() && first.len() < second.len() && first.chars().all(is_carry);
    let has_carries = may_carry && ends[1..].iter().all(|&end| end == ends[1] && end > ends[0]);
    let (first, others) = if has_carries { (second, &others[1..]) } else { (first, others) };
    let terms: String = others
        .iter()
        .map(|(sign, term)| format!(" {} {term}", sign.unwrap_or(last_sign)))
        .collect();
    let is_unclear = may_carry && !has_carries && (first.len() == 1 || is_spaced);
    let equation =
        if is_unclear { Err(Cause::Carries) } else { Ok(format!("{first}{terms} = {result}")) };
    Some((equation, operands.len() + 2))
}
