//! What one reading of a text carries along: its budget, and its account of what was skipped.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;

use super::decoration::{Leftover, meaning_in};
use super::fault::{Cause, Result};
use super::place::Place;
use super::rule_words::{Vocabulary, WORK_PER_BYTE};
use crate::core::base::budget::Budget;

/// No more skipped lines are listed, and no more characters of one.
const MAX_LISTED: usize = 1000;
const MAX_CHARACTERS_LISTED: usize = 200;

/// No title or comment is longer.
const MAX_REMARK_BYTES: usize = 64 << 10;

/// The text of each title and comment that was skipped, by its line.
pub type Skipped = BTreeMap<u32, String>;

#[derive(Clone)]
pub struct Reading<'a> {
    pub budget: &'a Budget,
    vocabulary: Cow<'a, Vocabulary>,
    skipped: Option<&'a RefCell<Skipped>>,
}

impl<'a> Reading<'a> {
    pub fn new(vocabulary: &'a Vocabulary, budget: &'a Budget) -> Self {
        Self { budget, vocabulary: Cow::Borrowed(vocabulary), skipped: None }
    }

    pub fn listing_into(self, skipped: Option<&'a RefCell<Skipped>>) -> Self {
        Self { skipped, ..self }
    }

    /// For a text that brings these rules itself, so that its title may name them.
    pub fn with_rules(&self, rules: impl IntoIterator<Item = &'static str>) -> Self {
        let mut wider = self.clone();
        rules.into_iter().for_each(|rule| wider.vocabulary.to_mut().in_force.push(rule));
        wider
    }

    /// Accounts for `work`, and for `bytes` of memory that are now held.
    pub fn spend(&self, work: usize, bytes: usize, place: Place) -> Result<()> {
        if self.budget.spend_essential(work).is_break()
            || self.budget.hold_scratch(bytes).is_break()
        {
            return Err(place.fault(Cause::Interrupted));
        }
        Ok(())
    }

    /// Refuses `text`, which no reader has a use for, unless it is decoration.
    pub(super) fn check(&self, text: &str, leftover: Leftover, place: Place) -> Result<()> {
        if text.len() > MAX_REMARK_BYTES
            && text.trim_end_matches([' ', '\t', ',', ';']).len() > MAX_REMARK_BYTES
        {
            return Err(place.fault(Cause::RemarkTooLong));
        }
        self.spend(WORK_PER_BYTE * text.len(), 0, place)?;
        match meaning_in(text, leftover, &self.vocabulary) {
            Some(meaning) => Err(place.fault(Cause::NotDecoration(meaning))),
            None => Ok(()),
        }
    }

    /// Refuses a field of a record that is no option, unless it is only data about the puzzle.
    pub fn check_data(&self, name: &str, value: &str, place: Place) -> Result<()> {
        let is_answer = ["solution", "answer"].iter().any(|it| name.to_lowercase().starts_with(it));
        if is_answer || ["", "\"\"", "null", "false", "[]"].contains(&value) {
            return Ok(());
        }
        self.check(value, Leftover::Data, place)?;
        // A name may state a rule only together with its number, as `total` does.
        let number = if value.trim_matches('"').starts_with(char::is_numeric) { " 0" } else { "" };
        self.check(&format!("{name}{number}"), Leftover::Data, place)
    }

    /// Lists a line that has been checked, if the caller wants that.
    pub(super) fn list(&self, text: &str, place: Place) {
        if let Some(mut skipped) =
            self.skipped.map(RefCell::borrow_mut).filter(|it| it.len() < MAX_LISTED)
        {
            skipped
                .insert(place.ordinal(), text.trim().chars().take(MAX_CHARACTERS_LISTED).collect());
        }
    }
}
