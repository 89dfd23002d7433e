//! What one reading of a text carries along: its budget, and its account of what was skipped.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;

use super::decoration::{Leftover, meaning_in, work_of};
use super::fault::{Cause, Excerpt, Meaning, Result};
use super::json;
use super::place::Place;
use super::rule_words::{Vocabulary, is_among};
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

    /// For the titles of a square of this order, whose numbers are known now if it is a normal one.
    pub(super) fn with_order(&self, order: usize) -> Self {
        let mut known = self.clone();
        known.vocabulary.to_mut().bounds[1].get_or_insert(order.pow(2) as i64);
        known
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
        self.spend(work_of(text), 0, place)?;
        match meaning_in(text, leftover, &self.vocabulary) {
            Some(meaning) => Err(place.fault(Cause::NotDecoration(meaning))),
            None => Ok(()),
        }
    }

    /// Refuses a field of a record, unless it is only data about the puzzle. So must the fields of an object be.
    pub fn check_data(
        &self,
        (name, value): (&str, &str),
        is_option: &dyn Fn(&str) -> bool,
        place: Place,
    ) -> Result<()> {
        self.spend(20 + name.len() + value.len(), 0, place)?;
        let (words, text) = (words_of_name(name), value.trim_matches('"'));
        let is_answer = ["solution", "answer"].iter().any(|it| words.starts_with(it));
        if is_answer || text.is_empty() || is_among(text, "null false no []") {
            return Ok(());
        } else if is_option(name) {
            return Err(place.fault(Cause::NotDecoration(Meaning::Key(Excerpt::new(name)))));
        } else if value.starts_with('{') {
            json::members(value)
                .try_for_each(|(name, value)| self.check_data((&name, value), is_option, place))?;
        } else {
            let told = match &*words {
                "variant" => format!("{text} sudoku").into(),
                "author" | "source" => format!("by {text}").into(),
                _ => Cow::Borrowed(value),
            };
            self.check(&told, Leftover::Data, place)?;
        }
        // A name may state a rule only together with its number, as `total` does.
        let number = if text.starts_with(char::is_numeric) { " 0" } else { "" };
        self.check(&format!("{words}{number}"), Leftover::Data, place)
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

/// `boxRows`, `BOX_ROWS` and `box-rows` are all "box rows".
pub fn words_of_name(name: &str) -> String {
    let (mut words, mut last) = (String::new(), ' ');
    for c in name.chars() {
        words.extend((last.is_lowercase() && c.is_uppercase()).then_some(' '));
        words.push(if "_-".contains(c) { ' ' } else { c.to_ascii_lowercase() });
        last = c;
    }
    words
}
