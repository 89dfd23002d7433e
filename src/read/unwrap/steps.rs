//! The wrappings that are taken off, outermost first.

use std::borrow::Cow;

use super::{code, labels, markdown, written};
use crate::read::decoration::Leftover;
use crate::read::fault::{Cause, Excerpt, Result};
use crate::read::json::{self, Json};
use crate::read::place::Place;
use crate::read::reading::Reading;
use crate::read::rows::{Row, Rows, rewrite_lines};
use crate::read::rule_words::is_among;
use crate::read::source::Source;
use crate::read::title::has_word;

/// What a form or a program calls the field that holds a grid.
const FIELD_NAMES: [&str; 5] = ["grid", "grids", "board", "puzzle", "sudoku"];

/// A source, or what was found inside it.
pub struct Unwrapped<'a> {
    source: Source<'a>,
    /// A list that was not written as JSON, now as JSON.
    list: Option<String>,
}

impl Unwrapped<'_> {
    pub fn source(&self) -> Source<'_> {
        let place = self.source.place;
        match (&self.list, &self.source.value) {
            (Some(list), _) if place.is_in_body_text() => {
                Source { value: Json::List(list), place: Place::field("grid") }
            }
            (Some(list), _) => Source { value: Json::List(list), place },
            (None, Json::Text(text)) => Source::of_text(text, place),
            (None, _) => self.source.clone(),
        }
    }
}

/// Rewrites a text, or leaves it alone.
pub type Rewrite<'s> = &'s dyn Fn(Rows) -> Result<Option<String>>;

/// `own_step` is for the forms that only one puzzle has.
pub fn unwrap<'a>(
    source: &'a Source,
    reading: &Reading,
    own_step: Rewrite,
) -> Result<Unwrapped<'a>> {
    let (Json::Text(text), place) = (&source.value, source.place) else {
        return Ok(Unwrapped { source: source.clone(), list: None });
    };
    if is_uploaded_form(text) {
        return Err(place.fault(Cause::UploadedForm));
    }
    let mut text = match answer_in_object(text) {
        Some(answer) => answer,
        None => field_value(text, place)?.unwrap_or(Cow::Borrowed(text)),
    };
    if let Some(plain) = written::without_markup(
        Rows::new(&Source::of_text(&text, place), reading.budget)?,
        reading,
    )? {
        text = plain.into();
    }
    let list = list_among_titles(&Source::of_text(&text, place), reading)?;
    if list.is_none() {
        for step in [&puzzle_section, own_step, &labels::without_labels, &markdown::without_header]
        {
            if let Some(rewritten) =
                step(Rows::new(&Source::of_text(&text, place), reading.budget)?)?
            {
                text = rewritten.into();
            }
        }
    }
    Ok(Unwrapped { source: Source { value: Json::Text(text), place }, list })
}

/// The one list in a text, as JSON. Its name, its comments and the sentences around it must be decoration.
fn list_among_titles(source: &Source, reading: &Reading) -> Result<Option<String>> {
    const MOST_LINES_AROUND: usize = 20;
    let mut rows = Rows::new(source, reading.budget)?;
    let whole = rows.text();
    let is_prose = |line: &str| {
        line.trim().is_empty() || !line.contains(['[', ']', '{', '}']) && has_word(line)
    };
    let above = whole
        .split_inclusive('\n')
        .take(MOST_LINES_AROUND)
        .take_while(|line| is_prose(line) && !line.trim_end().ends_with(['=', '(']));
    let rest = &whole[above.map(str::len).sum()..];
    let below = rest
        .split_inclusive('\n')
        .rev()
        .take(MOST_LINES_AROUND)
        .take_while(|line| is_prose(line) && !line.contains("dtype"));
    let inside = whole.len() - rest.len()..whole.len() - below.map(str::len).sum::<usize>();
    let Some(list) = code::list_as_json(&whole[inside.clone()]) else { return Ok(None) };
    reading.spend(8 * whole.len(), 0, source.place)?;
    while let Some(Row::Line(line)) = rows.next().transpose()? {
        let is_inside = inside.contains(&rows.last_span().start);
        let comment = ["#", "//"]
            .iter()
            .filter_map(|mark| line.text.find(mark))
            .min()
            .map(|at| &line.text[at..]);
        let name = line
            .text
            .split(['=', '['])
            .next()
            .filter(|it| is_inside && has_word(it) && it.len() < line.text.len());
        name.map_or(Ok(()), |name| reading.check(name, Leftover::Remark, line.place))?;
        if let Some(text) =
            if is_inside { comment } else { Some(&*line.text).filter(|_| !line.is_empty()) }
        {
            reading.check(
                text,
                if comment.is_some() { Leftover::Remark } else { Leftover::Title },
                line.place,
            )?;
            reading.list(text, line.place);
        }
    }
    Ok(Some(list))
}

/// What is inside, if `body` is nothing but one fenced block of Markdown that holds JSON objects.
pub fn without_fence(body: &str) -> Option<&str> {
    let fenced = body.trim().strip_prefix("```")?.strip_suffix("```")?;
    let inside = fenced.trim_start_matches(|c: char| c.is_ascii_alphabetic()).trim();
    Some(inside)
        .filter(|it| it.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"')))
}

/// The grid in `{"solution": …}`, as a model answers when it is asked for JSON.
pub fn answer_in_object(text: &str) -> Option<Cow<'_, str>> {
    let object = without_fence(text).unwrap_or(text.trim());
    (object.starts_with('{') && object.len() < 1 << 16 && json::check(object).is_ok())
        .then_some(())?;
    match Vec::from_iter(json::members(object))[..] {
        [(ref name, value)] if is_among(name, "solution answer") => match Json::new(value) {
            Json::Text(text) => Some(text),
            _ => Some(value.into()),
        },
        _ => None,
    }
}

/// Whether a body that starts with `[` and is no JSON was never meant to be.
pub fn is_text_in_brackets(body: &str) -> bool {
    let first_line = body.trim().split_once(['\n', '\r']).map(|(first, _)| first);
    let is_blank_box = ["[ ]", "[]"].iter().any(|blank| body.trim_start().starts_with(blank));
    first_line.and_then(section_name).is_some()
        || is_blank_box && body.contains('=')
        || code::is_list_of_another_language(body)
}

/// What `curl -F` and a browser's file upload send.
fn is_uploaded_form(text: &str) -> bool {
    let second_line =
        || text.get(..text.len().min(200))?.split_once('\n').map(|(_, rest)| rest.to_lowercase());
    text.starts_with("--") && second_line().is_some_and(|rest| rest.starts_with("content-"))
}

/// The value in `grid=…`, as a form sends it, or in `grid = "…"`.
fn field_value(text: &str, place: Place) -> Result<Option<Cow<'_, str>>> {
    let text = text.trim_start_matches(' ');
    let name = &text[..text.bytes().take(8).take_while(u8::is_ascii_alphabetic).count()];
    let rest = &text[name.len()..];
    let is_name = FIELD_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name));
    let Some(value) = rest.trim_start_matches(' ').strip_prefix('=').filter(|_| is_name) else {
        return Ok(None);
    };
    let is_encoded = value.contains('%') && !value.trim().contains(char::is_whitespace);
    let is_one_line = !value.trim().contains(['\n', '\r']);
    let other_field = value.split_once('&').filter(|_| is_one_line && rest.starts_with('='));
    Ok(match other_field {
        Some((_, other)) => return Err(place.fault(Cause::OtherFormField(Excerpt::new(other)))),
        // Above a grid, this is a title. A list after it is found as any other list is.
        None if !is_one_line && (rest.starts_with(' ') || value.starts_with(['\n', '\r', ' '])) => {
            None
        }
        None if is_encoded => {
            form_urlencoded::parse(text.trim().as_bytes()).next().map(|(_, value)| value)
        }
        None if is_one_line => {
            Some(value.trim().trim_end_matches(';').trim_matches(['"', '\'']).into())
        }
        None => Some(value.into()),
    })
}

fn section_name(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || c == ' ');
    is_name.then_some(name)
}

/// A saved game has the puzzle under `[Puzzle]`, and the player's progress under headings of its own.
fn puzzle_section(rows: Rows) -> Result<Option<String>> {
    const HEADINGS: [&str; 3] = ["[Puzzle]", "[puzzle]", "[PUZZLE]"];
    const OF_PROGRESS: [&str; 6] = ["state", "pencil", "solution", "colo", "moves", "undo"];
    let text = rows.text();
    if !text.contains('[') || !HEADINGS.iter().any(|heading| text.contains(heading)) {
        return Ok(None);
    }
    let mut is_in_progress = false;
    rewrite_lines(rows, |line, out| {
        if let Some(name) = section_name(&line.text).map(str::to_lowercase) {
            is_in_progress = OF_PROGRESS.iter().any(|start| name.starts_with(start));
        }
        // Words there become comments, so they must still pass as decoration.
        if !is_in_progress || has_word(&line.text) {
            out.extend([if is_in_progress { "# " } else { "" }, &line.text]);
        }
        Ok(true)
    })
}
