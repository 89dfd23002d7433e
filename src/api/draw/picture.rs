//! `draw`: one puzzle as SVG.

use utoipa::ToSchema;
use utoipa::openapi::ResponseBuilder;

use super::subject::{Purpose, Subject};
use crate::api::context::Context;
use crate::api::endpoint::{About, Effort, Endpoint, Run};
use crate::api::error::{Error, Result};
use crate::api::grid_job::{GridJob, GridOf};
use crate::api::options::{LanguageOption, TimeBudget, option_groups, options};
use crate::api::payload::{MediaType, Payload, describe_file};
use crate::api::schemas::Schemas;
use crate::core::base::budget::Budget;
use crate::draw::{Style, svg};
use crate::words::Language;

/// A picture is held as a scene, and twice as text, which is up to twice as long.
const MEMORY_PER_SCENE_BYTE: usize = 5;

/// A scene up to this size fits in the memory that the route starts with.
const SMALL_SCENE: usize = 128 << 10;

pub type DrawEndpoint<S> = Endpoint<DrawOptions<S>, Svg>;

pub const fn draw_endpoint<S: Subject>(
    path: &'static str,
    summary: &'static str,
    description: &'static str,
    example: &'static str,
    memory: fn(usize) -> usize,
) -> DrawEndpoint<S> {
    let about = About { path, summary, description, example, effort: Effort::Searching, memory };
    Endpoint { about, run: Run::OnGrid(Drawing::<S>::run) }
}

option_groups! {
    DrawOptions<S: Subject> {
        rules: S::Rules,
        play: S::Play,
        picture: PictureOptions,
        language: LanguageOption,
        time: TimeBudget,
    }
}

#[derive(ToSchema)]
pub struct PictureOptions {
    /// Whether to fill in the solution, of which there must be exactly one. Default: false.
    solution: Option<bool>,
    /// Whether to number the rows and columns, from 1. Default: false.
    labels: Option<bool>,
}

options!(PictureOptions: solution, labels);

pub struct Svg(String);

impl Payload for Svg {
    const MEDIA_TYPE: MediaType = MediaType::Svg;

    fn into_bytes(self) -> Vec<u8> {
        self.0.into_bytes()
    }

    fn describe(_: &[u8], _: &mut Schemas) -> ResponseBuilder {
        describe_file(
            "The picture, in UTF-8. It has no script, and loads nothing.",
            Self::MEDIA_TYPE,
        )
    }
}

struct Drawing<S> {
    subject: S,
    shows_solution: bool,
    has_labels: bool,
    language: Language,
}

impl<S: Subject> GridJob for Drawing<S> {
    type Options = DrawOptions<S>;
    type Reader = S::Reader;
    type Reply = Svg;

    fn new(options: &DrawOptions<S>, budget: &Budget) -> Result<Self> {
        let DrawOptions { rules, play, picture, language, time } = options;
        let solves = picture.solution == Some(true);
        Ok(Self {
            subject: S::new(rules, Purpose { play: Some(play), solves, time }, budget)?,
            shows_solution: solves,
            has_labels: picture.labels == Some(true),
            language: language.get(),
        })
    }

    fn reader(&self) -> &S::Reader {
        self.subject.reader()
    }

    fn answer(&self, grid: GridOf<Self>, Context { budget, .. }: Context) -> Result<Svg> {
        let style =
            Style { language: self.language, can_show: &|_| true, keeps_lines: self.has_labels };
        let depicted = self.subject.depict(grid, style, budget)?;
        let mut scene = match self.shows_solution {
            true => {
                depicted.solution("solution", "Leave it out to draw the puzzle as it is", budget)?
            }
            false => depicted.puzzle(budget)?,
        };
        if self.has_labels {
            scene.number_lines();
        }
        let (rules, bytes) = (depicted.figure.rules(budget), scene.bytes());
        if bytes > SMALL_SCENE && budget.claim_memory(MEMORY_PER_SCENE_BYTE * bytes).is_break() {
            return Err(Error::interrupted());
        }
        Ok(Svg(svg(&scene, &depicted.figure.title(), &rules, self.language)))
    }
}
