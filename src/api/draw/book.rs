//! `print`: a batch of puzzles as a PDF.

use utoipa::openapi::ResponseBuilder;

use super::book_options::{LevelOption, PrintOptions, PuzzleOptions};
use super::subject::{Purpose, Subject};
use crate::api::batch::{self, answer_all};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::{GridJob, GridOf};
use crate::api::payload::{MediaType, Payload, describe_file};
use crate::api::reply_limit::{Listed, ReplyLimit};
use crate::api::schemas::Schemas;
use crate::core::base::budget::Budget;
use crate::draw::Style;
use crate::draw::book::{BookFault, Fonts, Item, pdf};
use crate::read::Source;
use crate::words::Language;

const MAX_PUZZLES: usize = 1000;

/// Few, since one puzzle may take long to solve.
const PUZZLES_PER_TURN: usize = 8;

pub type PrintEndpoint<S> = Endpoint<PrintOptions<S>, Pdf>;

pub const fn print_endpoint<S: Subject>(
    path: &'static str,
    summary: &'static str,
    example: &'static str,
) -> PrintEndpoint<S> {
    let about = About {
        path,
        summary,
        description: "Takes up to 1,000 puzzles as a batch does, or the reply of `generate` as it is. They are \
                      numbered, each page states their rules, and an answer key follows. One puzzle that is \
                      unreadable, or not unique where there is a key, refuses the whole request.",
        example,
        effort: Effort::Searching,
        // The compressor's tables and the cut fonts, and a batch's own.
        memory: |body| (2 << 20) + batch::memory(8 * body),
    };
    Endpoint { about, run: Run::OnGrids(print::<S>) }
}

pub struct Pdf(Vec<u8>);

impl Payload for Pdf {
    const MEDIA_TYPE: MediaType = MediaType::Pdf;

    fn into_bytes(self) -> Vec<u8> {
        self.0
    }

    fn describe(_: &[u8], _: &mut Schemas) -> ResponseBuilder {
        describe_file("The pages, with their fonts embedded.", Self::MEDIA_TYPE)
    }
}

/// A book is held as scenes and then as a file, as the lists of other replies are held as values and as JSON.
impl Listed for Item {
    fn json_bytes(&self) -> usize {
        self.bytes()
    }
}

fn print<S: Subject>(source: &Source, options: &PrintOptions<S>, context: Context) -> Result<Pdf> {
    let fonts = Fonts::new(context.lent.font);
    let design = options.book.design(&options.language, &fonts)?;
    let job = Printing::<S>::new(&options.puzzle, context.budget)?;
    // Threads may together have admitted a little too much. In order, the limit is the same every time.
    let limit = ReplyLimit::new(context.reply_limit.left(), None);
    let mut items = Vec::new();
    for (number, outcome) in
        (design.first_number..).zip(answer_all(&job, PUZZLES_PER_TURN, source, context)?)
    {
        let item = outcome.result?.map_err(|error| error.after(format_args!("puzzle {number}")))?;
        items.push(item.filter(|item| limit.admit(item)).ok_or_else(too_large)?);
    }
    pdf(&items, &design, &fonts, context.budget).map(Pdf).map_err(|fault| match fault {
        BookFault::Interrupted => Error::interrupted(),
        BookFault::TooManyRules(number) => {
            let reason =
                format!("the rules on the page of puzzle {number} leave no room for its grid");
            Error::option("too-many-rules", "paper", reason)
                .advising("Choose a larger paper, or fewer per_page")
        }
        BookFault::Font => {
            Error::option("unprintable-character", "", "the service's --font cannot be embedded")
        }
    })
}

fn too_large() -> Error {
    Error::grid(
        "book-too-large",
        "the drawings of these puzzles are past the limit on a reply's size",
    )
    .advising("Print them in parts, with first_number and first_page")
}

struct Printing<S> {
    subject: S,
    level: LevelOption,
    has_answers: bool,
    language: Language,
}

impl<S: Subject> GridJob for Printing<S> {
    type Options = PuzzleOptions<S>;
    type Reader = S::Reader;
    /// The error is that of a puzzle which could be read. There is no item if the reply has no room.
    type Reply = Result<Option<Item>>;

    const MOST_GRIDS: usize = MAX_PUZZLES;

    fn new(
        PuzzleOptions { rules, level, time, book, language }: &Self::Options,
        budget: &Budget,
    ) -> Result<Self> {
        let has_answers = book.0.has_answers();
        let subject = S::new(rules, Purpose { play: None, solves: has_answers, time }, budget)?;
        Ok(Self { subject, level: level.clone(), has_answers, language: language.0.get() })
    }

    fn reader(&self) -> &S::Reader {
        self.subject.reader()
    }

    fn answer(&self, grid: GridOf<Self>, context: Context) -> Result<Self::Reply> {
        Ok(if context.reply_limit.left() == 0 { Ok(None) } else { self.item(grid, context) })
    }
}

impl<S: Subject> Printing<S> {
    fn item(
        &self,
        grid: GridOf<Self>,
        Context { budget, reply_limit, lent, .. }: Context,
    ) -> Result<Option<Item>> {
        let fonts = Fonts::new(lent.font);
        let can_show = &|text: &str| fonts.first_lacking(text).is_none();
        let style = Style { language: self.language, can_show, keeps_lines: false };
        let depicted = self.subject.depict(grid, style, budget)?;
        let answer =
            || depicted.solution("answers", "Set answers to false to print no key", budget);
        let item = Item {
            answer: self.has_answers.then(answer).transpose()?,
            puzzle: depicted.puzzle(budget)?,
            heading: self.language.say(&depicted.figure.heading()),
            rules: depicted.figure.rules(budget),
            least_cell_mm: depicted.figure.least_cell_mm(),
            level: self.level.level(&fonts)?,
        };
        Ok(Some(item).filter(|item| reply_limit.admit(item)))
    }
}
