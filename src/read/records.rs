//! Records with named fields: JSON Lines, and CSV whose header names the puzzle's column.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::decoration::Leftover;
use super::fault::{Cause, Result};
use super::fields::Separator;
use super::json::{self, Json};
use super::outline::{MAX_GRIDS, MAX_TITLES};
use super::place::Place;
use super::reading::Reading;
use super::rows::{Row, Rows};
use super::source::Source;
use super::title::has_word;
use super::unwrap::answer_in_object;

/// What the field with the grid may be called, the likeliest first.
pub const GRID_NAMES: [&str; 8] =
    ["grid", "grids", "puzzle", "puzzles", "quiz", "quizzes", "question", "questions"];

const MAX_FIELDS: usize = 256;

/// Records are looked for under so many titles. Every text with a title pays for that.
const MOST_TITLES: usize = 4;

/// Names, each with the JSON text of its value.
pub struct Record<'a> {
    pub fields: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub place: Place,
}

impl<'a> Record<'a> {
    /// `object` is checked JSON.
    pub fn of_object(object: &'a str, place: Place) -> Result<Self> {
        let fields =
            json::members(object).take(MAX_FIELDS + 1).map(|(name, value)| (name, value.into()));
        let record = Self { fields: fields.collect(), place };
        if record.fields.len() > MAX_FIELDS {
            Err(place.fault(Cause::TooManyFields))
        } else {
            Ok(record)
        }
    }
}

pub enum Records<'a> {
    Lines(Vec<(Cow<'a, str>, Place)>),
    Table { names: Vec<String>, rows: Vec<(StringRecord, Place)> },
}

impl<'a> Records<'a> {
    /// `None` if the source is not a text of records.
    pub fn of(source: &'a Source, reading: &Reading<'a>) -> Result<Option<Self>> {
        // Most grids start with a cell, and no file of records does.
        if !matches!(&source.value, Json::Text(text) if !text.starts_with(|c: char| c == '.' || c.is_ascii_digit()) && answer_in_object(text).is_none())
        {
            return Ok(None);
        }
        let (mut rows, mut separator) = (Rows::new(source, reading.budget)?, None);
        let (mut above, mut titles) = (Vec::new(), 0);
        let records = loop {
            let (from_here, Some(Row::Line(line))) = (rows.clone(), rows.next().transpose()?)
            else {
                return Ok(None);
            };
            let text = line.text.trim();
            let is_object =
                text.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"'));
            if is_object && text.ends_with('}') {
                break Self::lines(from_here, reading)?;
            } else if text.len() > 1 << 16 || above.len() == MAX_TITLES || titles > MOST_TITLES {
                return Ok(None);
            } else if line.is_comment() || line.is_padding() {
                separator = separator.or(line.named_separator());
            } else if !has_word(text) {
                return Ok(None);
            } else {
                if let (Some(mark), _) | (_, Separator::Mark(mark)) =
                    (separator, line.fields().separator())
                    && let Some(table) = Self::table(from_here.text(), mark, line.place, reading)?
                {
                    break table;
                }
                titles += 1;
            }
            above.push(line);
        };
        for line in above {
            reading.check(&line.text, Leftover::Remark, line.place)?;
        }
        Ok(Some(records))
    }

    fn lines(rows: Rows<'a>, reading: &Reading<'a>) -> Result<Self> {
        let mut lines = Vec::new();
        for row in rows {
            match row? {
                Row::Line(line) if line.is_comment() => {
                    reading.check(&line.text, Leftover::Remark, line.place)?
                }
                Row::Line(line) if line.text.trim().is_empty() => {}
                Row::Line(line) if lines.len() < MAX_GRIDS => lines.push((line.text, line.place)),
                other => return Err(other.place().fault(Cause::TooManyGrids)),
            }
        }
        Ok(Self::Lines(lines))
    }

    /// A title such as `Puzzle,,,` above a grid is no header: one has several names, and whole grids under one.
    fn table(text: &str, mark: u8, place: Place, reading: &Reading) -> Result<Option<Self>> {
        let mut reader = ReaderBuilder::new();
        let mut reader =
            reader.delimiter(mark).flexible(true).trim(Trim::All).from_reader(text.as_bytes());
        let names = Vec::from_iter(reader.headers().into_iter().flatten().map(str::to_lowercase));
        let named = names.iter().filter(|name| !name.is_empty());
        let column =
            GRID_NAMES.iter().find_map(|wanted| names.iter().position(|name| name == wanted));
        let are_names =
            named.clone().count() > 1 && named.clone().all(|it| it.contains(char::is_alphabetic));
        let Some(column) = column.filter(|_| are_names && names.len() <= MAX_FIELDS) else {
            return Ok(None);
        };
        let is_grid =
            |cell: &str| cell.len() >= 16 || cell.contains(['=', '\n', '[']) && cell.len() > 2;
        let (mut rows, mut has_grid, mut bytes) = (Vec::new(), false, 0);
        let (mut line, mut counted) = (place.line_number().unwrap_or(1) as usize, 0);
        for record in reader.into_records().flatten() {
            let start = record.position().map_or(counted, |at| at.byte() as usize);
            let start = text.len() - text[start..].trim_start_matches(['\r', '\n']).len();
            line += text[counted..start].replace("\r\n", "\n").matches(['\r', '\n']).count();
            let place = place.line(line);
            (counted, bytes) = (start, bytes + 200 + 8 * record.len() + record.as_slice().len());
            reading.spend(100 + 2 * record.as_slice().len(), bytes, place)?;
            has_grid |= record.get(column).is_some_and(is_grid);
            match record.get(0) {
                _ if ["", "```"].contains(&record.as_slice()) => {}
                Some(first) if first.starts_with("# ") => {
                    reading.check(record.as_slice(), Leftover::Remark, place)?
                }
                _ if !has_grid && rows.len() == 100 => return Ok(None),
                _ if rows.len() == MAX_GRIDS => return Err(place.fault(Cause::TooManyGrids)),
                _ => rows.push((record, place)),
            }
        }
        Ok(has_grid.then_some(Self::Table { names, rows }))
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Lines(lines) => lines.len(),
            Self::Table { rows, .. } => rows.len(),
        }
    }

    pub fn place(&self, index: usize) -> Place {
        match self {
            Self::Lines(lines) => lines[index].1,
            Self::Table { rows, .. } => rows[index].1,
        }
    }

    pub fn get(&self, index: usize) -> Result<Record<'_>> {
        let place = self.place(index);
        match self {
            Self::Lines(lines) => match lines[index].0.trim() {
                object if object.starts_with('{') && json::check(object).is_ok() => {
                    Record::of_object(object, place)
                }
                other => Err(place.fault(Cause::NotARecord(other.into()))),
            },
            Self::Table { names, rows }
                if rows[index].0.iter().skip(names.len()).any(|it| !it.is_empty()) =>
            {
                Err(place.fault(Cause::Ragged { cells: rows[index].0.len(), first: names.len() }))
            }
            Self::Table { names, rows } => {
                let cells = names.iter().zip(&rows[index].0).filter(|(_, cell)| !cell.is_empty());
                Ok(Record {
                    fields: cells.map(|(name, cell)| (name.into(), as_json(cell))).collect(),
                    place,
                })
            }
        }
    }
}

/// A cell may hold a JSON list, such as that of a killer's cages, or a spreadsheet's `TRUE`. Anything else
/// is a string.
fn as_json(cell: &str) -> Cow<'_, str> {
    match cell {
        "TRUE" | "True" | "FALSE" | "False" => cell.to_lowercase().into(),
        _ if cell.starts_with('[') && json::check(cell).is_ok() => cell.into(),
        _ => serde_json::Value::from(cell).to_string().into(),
    }
}
