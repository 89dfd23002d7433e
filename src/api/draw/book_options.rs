//! The options of `print`.

use serde::Serialize;
use utoipa::ToSchema;
use utoipa::openapi::schema::Object;

use super::subject::Subject;
use crate::api::error::{Error, Quote, Result, within};
use crate::api::options::{
    FromJson, LanguageOption, OptionFields, Options, Refusal, TimeBudget, choice, option_groups,
    options,
};
use crate::api::schemas::Schemas;
use crate::core::base::difficulty::Difficulty;
use crate::draw::book::{self, Design, Fonts, Level, PER_PAGE};
use crate::read::json::Json;

const MAX_TITLE_CHARACTERS: usize = 200;
const MAX_LEVEL_CHARACTERS: usize = 40;
const MAX_FIRST: i64 = 1_000_000;

option_groups! {
    PrintOptions<S: Subject> { puzzle: PuzzleOptions<S>, book: BookOptions, language: LanguageOption }
}

option_groups! {
    /// Those that an entry of the batch may have of its own.
    PuzzleOptions<S: Subject> {
        rules: S::Rules,
        level: LevelOption,
        time: TimeBudget,
        book: Inherited<BookOptions>,
        language: Inherited<LanguageOption>,
    }
}

/// Options of the whole request, which an entry reads but cannot have. So a record's `title` or `answer`
/// stays mere data about it.
pub struct Inherited<O>(pub O);

impl<O: Options> Options for Inherited<O> {
    fn names() -> Vec<&'static str> {
        Vec::new()
    }

    fn read(fields: &OptionFields) -> Result<Self, Refusal> {
        O::read(fields).map(Self)
    }

    fn describe(_: &mut Object, _: &mut Schemas) {}
}

#[derive(Clone, ToSchema)]
pub struct LevelOption {
    /// What is printed beside a puzzle's number. `easy`, `medium`, `hard` and `diabolical` are translated.
    /// An entry may have its own, as those from `generate` do.
    #[schema(max_length = 40)]
    difficulty: Option<String>,
}

options!(LevelOption: difficulty);

impl LevelOption {
    pub fn level(&self, fonts: &Fonts) -> Result<Option<Level>> {
        let Some(text) = &self.difficulty else { return Ok(None) };
        let text = printable("difficulty", text, MAX_LEVEL_CHARACTERS, fonts)?;
        Ok(text.map(|text| {
            match choice(Json::Text(text.to_lowercase().into()), &Difficulty::ALL) {
                Ok(known) => Level::Known(known),
                Err(_) => Level::Other(text),
            }
        }))
    }
}

/// The size of the pages. The default is `a4`, and `6x9` is in inches.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Paper {
    A4,
    Letter,
    A5,
    #[serde(rename = "6x9")]
    Paperback,
}

impl FromJson for Paper {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let json =
            if let Json::Text(text) = json { Json::Text(text.to_lowercase().into()) } else { json };
        choice(json, &[Self::A4, Self::Letter, Self::A5, Self::Paperback])
    }
}

#[derive(ToSchema)]
pub struct BookOptions {
    paper: Option<Paper>,
    /// The puzzles on a page: 1, 2, 4 or 6. Default: as many as stay legible.
    #[schema(minimum = 1, maximum = 6)]
    per_page: Option<i64>,
    /// The heading of each page. Default: the name of the kind of puzzle.
    #[schema(max_length = 200)]
    title: Option<String>,
    /// Whether an answer key follows the puzzles. Each must then have exactly one solution. Default: true.
    answers: Option<bool>,
    /// The number of the first puzzle. Default: 1.
    #[schema(minimum = 1, maximum = 1000000)]
    first_number: Option<i64>,
    /// The number of the first page. Odd pages have their binding on the left. Default: 1.
    #[schema(minimum = 1, maximum = 1000000)]
    first_page: Option<i64>,
}

options!(BookOptions: paper, per_page, title, answers, first_number, first_page);

impl BookOptions {
    pub fn has_answers(&self) -> bool {
        self.answers != Some(false)
    }

    pub fn design(&self, language: &LanguageOption, fonts: &Fonts) -> Result<Design> {
        if let Some(asked) =
            self.per_page.filter(|&asked| !PER_PAGE.iter().any(|&it| it as i64 == asked))
        {
            let reason = format!("per_page must be 1, 2, 4 or 6, not {asked}");
            return Err(Error::option("out-of-range", "per_page", reason));
        }
        let title = self.title.as_deref().unwrap_or_default();
        Ok(Design {
            paper: match self.paper.unwrap_or(Paper::A4) {
                Paper::A4 => book::Paper::A4,
                Paper::Letter => book::Paper::LETTER,
                Paper::A5 => book::Paper::A5,
                Paper::Paperback => book::Paper::PAPERBACK,
            },
            per_page: self.per_page.map(|asked| asked as usize),
            title: printable("title", title, MAX_TITLE_CHARACTERS, fonts)?,
            first_number: within("first_number", self.first_number, 1..=MAX_FIRST)?.unwrap_or(1),
            first_page: within("first_page", self.first_page, 1..=MAX_FIRST)?.unwrap_or(1),
            language: language.get(),
        })
    }
}

/// The text of an `option`, with single spaces between its words. `None` if it has none.
fn printable(option: &str, text: &str, most: usize, fonts: &Fonts) -> Result<Option<String>> {
    if text.chars().nth(most).is_some() {
        let reason = format!("{option} has a limit of {most} characters");
        return Err(Error::option("text-too-long", option, reason));
    }
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let Some(lacking) = fonts.first_lacking(&text) else {
        return Ok(Some(text).filter(|it| !it.is_empty()));
    };
    let (quote, code) = (Quote(&lacking.to_string()).to_string(), u32::from(lacking));
    let reason = format!("{option} has {quote} (U+{code:04X}), which the fonts lack");
    Err(Error::option("unprintable-character", option, reason)
        .advising("Leave it out, or start the service with a --font that has it"))
}
