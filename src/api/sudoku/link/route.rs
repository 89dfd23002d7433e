//! The route itself.

use serde::Serialize;
use utoipa::ToSchema;

use super::document::Document;
use super::{drawings, keys};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::GridJob;
use crate::api::options::{LanguageOption, TimeBudget, option_groups, options};
use crate::api::sudoku::options::RuleOptions;
use crate::api::sudoku::variant::Variant;
use crate::core::base::budget::Budget;
use crate::core::base::collector::Verdict;
use crate::draw::sudoku::SudokuFigure;
use crate::draw::{Figure, Rule, Style};
use crate::read::sudoku::{Sudoku, SudokuReader};
use crate::words::Language;

const MAX_CHARACTERS: usize = 200;

option_groups! {
    Options { rules: RuleOptions, credits: CreditOptions, language: LanguageOption, time: TimeBudget }
}

#[derive(Clone, ToSchema)]
pub struct CreditOptions {
    /// The puzzle's name.
    #[schema(max_length = 200)]
    title: Option<String>,
    /// Its setter.
    #[schema(max_length = 200)]
    author: Option<String>,
}

options!(CreditOptions: title, author);

pub const LINK: Endpoint<Options, Links> = Endpoint {
    about: About {
        path: "/sudoku/link",
        summary: "Make links at which a sudoku can be played",
        description: "Packs the puzzle and its rules into an address of SudokuPad and one of f-puzzles. Each has the \
                      rules in words, and the solution if that is unique. Nothing is sent anywhere.",
        example: r#"{"title": "Monday", "grid": "1..4.4..2..3..2.", "constraints": [{"type": "renban", "cells": "r1c2 r1c3"}]}"#,
        effort: Effort::Searching,
        // A cell may take six bytes to name, and its drawing over a thousand to hold.
        memory: |body| (4 << 20) + 256 * body.min(1 << 16),
    },
    run: Run::OnGrid(Linker::run),
};

/// Two addresses of one puzzle.
#[derive(Serialize, ToSchema)]
#[schema(as = SudokuLinks)]
pub struct Links {
    sudokupad: String,
    fpuzzles: String,
    /// The links have the solution only if this is `unique`.
    verdict: Verdict,
}

struct Linker {
    variant: Variant,
    credits: CreditOptions,
    language: Language,
}

impl GridJob for Linker {
    type Options = Options;
    type Reader = SudokuReader;
    type Reply = Links;

    fn new(Options { rules, credits, language, .. }: &Options, budget: &Budget) -> Result<Self> {
        for (name, text) in [("title", &credits.title), ("author", &credits.author)] {
            if text.iter().any(|text| text.chars().nth(MAX_CHARACTERS).is_some()) {
                return Err(Error::option(
                    "out-of-range",
                    name,
                    format_args!("{name} has a limit of {MAX_CHARACTERS} characters"),
                ));
            }
        }
        Ok(Self {
            variant: rules.variant(budget)?,
            credits: credits.clone(),
            language: language.get(),
        })
    }

    fn reader(&self) -> &SudokuReader {
        &self.variant.reader
    }

    fn answer(
        &self,
        Sudoku { grid, carried }: Sudoku,
        Context { budget, .. }: Context,
    ) -> Result<Links> {
        let spend =
            |work| budget.spend_essential(work).continue_value().ok_or_else(Error::interrupted);
        if let Some((_, number)) = grid.out_of_range().first() {
            return Err(Error::grid(
                "bad-cell",
                format_args!("{number} is no value of a {0}×{0} grid", grid.size()),
            ));
        }
        let variant = self.variant.with(carried.map(|it| it.rules))?;
        let puzzle = variant.puzzle(grid.clone(), budget)?;
        let mut document = Document::new(&puzzle);
        let style = Style { language: self.language, can_show: &|_| true, keeps_lines: false };
        let figure = SudokuFigure::new(grid, puzzle.shape(), None, style, budget);
        let (all, legend) = (puzzle.shape().constraints(), figure.legend());
        for (index, constraint) in all.iter().enumerate() {
            // This also ends the work if the legend was left incomplete.
            spend(500 + 200 * constraint.extent(1))?;
            if legend.entries[legend.entry_of[index]].rule.is_empty() {
                continue;
            }
            match keys::add(&mut document, constraint, all) {
                keys::Written::WithPicture => {}
                written => {
                    drawings::add(&mut document, constraint, written == keys::Written::AsKey)
                }
            }
            drawings::add_tags(&mut document, constraint, index, legend);
        }
        let rules = figure.rules(budget);
        document.set("ruleset", Vec::from_iter(rules.iter().map(Rule::with_badge)).join("\n"));
        self.credits.title.iter().for_each(|title| document.set("title", &**title));
        self.credits.author.iter().for_each(|author| document.set("author", &**author));
        let (verdict, solution) = puzzle.verdict(budget);
        // A link without some of another link's rules would be of another puzzle.
        if variant.must_be_unique() && verdict != Verdict::Unique {
            return Err(variant.refuse_unread(verdict));
        } else if let Some(solution) = solution.filter(|_| verdict == Verdict::Unique) {
            document.set("solution", Vec::from_iter(solution.iter().map(|digit| digit.get())));
        }
        let json = document.into_json();
        spend(40 * json.len())?;
        let payload = lz_str::compress_to_base64(json.as_str());
        let encoded = payload.replace('+', "%2B").replace('/', "%2F");
        Ok(Links {
            sudokupad: format!("https://sudokupad.app/fpuzzles{}", encoded.trim_end_matches('=')),
            fpuzzles: format!("https://www.f-puzzles.com/?load={payload}"),
            verdict,
        })
    }
}
