//! A record that is a request of its own: a line of JSON Lines, a row of CSV, or an object in a batch.

use std::borrow::Cow;

use super::context::Context;
use super::error::{Error, Quote, Result};
use super::options::{OptionFields, Options};
use super::request::IN_PLACE_OF_GRID;
use crate::read::json::{self, Json};
use crate::read::{GRID_NAMES, Reading, Record, Source, words_of_name};

/// The work of reading options again, for each of their bytes.
const WORK_PER_BYTE: usize = 8;

pub struct Entry<'r> {
    /// `null` if its constraints take its place.
    pub grid: Source<'r>,
    /// The fields that are options.
    own: OptionFields<'r>,
    /// All other fields, by their names.
    data: Vec<(&'r str, &'r str)>,
}

impl<'r> Entry<'r> {
    /// `names` are those of the route's options.
    pub fn new(record: &'r Record, names: &[&str]) -> Result<Self> {
        let (fields, place) =
            (record.fields.iter().map(|(name, value)| (&**name, &**value)), record.place);
        let value_of =
            |wanted: &str| fields.clone().find(|&(name, value)| name == wanted && value != "null");
        let grid = GRID_NAMES.into_iter().find_map(value_of);
        let rules = value_of("rules").map(|it| it.1).filter(|rules| rules.starts_with('{'));
        let is_generated =
            rules.is_some() && value_of("solution").is_some_and(|it| it.1.starts_with('['));
        let (mut own, mut data) = (OptionFields::default(), Vec::new());
        own.0.extend(
            rules
                .into_iter()
                .flat_map(json::members)
                .take(100)
                .map(|(name, value)| (name, Cow::Borrowed(value))),
        );
        if let Some((_, grid)) = grid.filter(|_| {
            is_generated
                && own.has("tiles")
                && value_of("givens").is_none()
                && names.contains(&"givens")
        }) {
            own.0.push(("givens".into(), grid.into()));
        }
        for (name, value) in fields.clone().filter(|&field| Some(field) != grid) {
            let text = value.trim_matches('"');
            match name {
                "rules" if rules.is_some() => {}
                // These answer a puzzle from `generate`, or repeat it.
                "values" | "sum" | "line" if is_generated => {}
                // Statistics count the givens.
                "givens" if text.len() < 4 && text.parse::<u16>().is_ok() => {}
                _ if value != "null" && grid.is_some_and(|grid| grid.0 == name) => {
                    return Err(Error::grid(
                        "several-grids",
                        format_args!("`{name}` is given twice"),
                    )
                    .at(place));
                }
                _ if names.contains(&name) => {
                    let side =
                        text.split_once(['x', '×']).filter(|it| name == "size" && it.0 == it.1);
                    let side = side.map(|it| it.0).filter(|it| it.parse::<u8>().is_ok());
                    own.0.push((name.into(), side.unwrap_or(value).into()));
                }
                _ => data.push((name, value)),
            }
        }
        own.check_names(names).map_err(|refusal| Error::from(refusal).at(place))?;
        if let Some(name) = ["timeout_ms"].into_iter().find(|name| own.has(name)) {
            return Err(Error::conflict(
                name,
                format_args!("{} is for the whole request", Quote(name)),
            )
            .at(place));
        } else if grid.is_none() && !own.has(IN_PLACE_OF_GRID) {
            return Err(Error::grid(
                "no-grid",
                "the record has no `grid`, `puzzle`, `quiz` or `question`",
            )
            .at(place));
        }
        Ok(Self {
            grid: Source { value: Json::new(grid.map_or("null", |it| it.1)), place },
            own,
            data,
        })
    }

    /// Its own options laid over those of the request, if it has any.
    pub fn options<O: Options>(&self, context: Context) -> Result<Option<O>> {
        if self.own.0.is_empty() {
            return Ok(None);
        }
        let inherited = context.fields.0.iter().filter(|(name, _)| !self.own.has(name));
        let all = self.own.0.iter().filter(|(_, value)| value != "null").chain(inherited);
        let all = OptionFields(
            all.map(|(name, value)| (Cow::Borrowed(&**name), Cow::Borrowed(&**value))).collect(),
        );
        let bytes: usize = all.0.iter().map(|(_, value)| 20 + value.len()).sum();
        context
            .budget
            .spend_essential(WORK_PER_BYTE * bytes)
            .continue_value()
            .ok_or_else(Error::interrupted)?;
        O::read(&all).map(Some).map_err(|refusal| Error::from(refusal).at(self.grid.place))
    }

    /// Refuses a field that is no option, but could change the answer. So does one that only resembles one of the
    /// `names`, such as `isDiagonal`.
    pub fn check_data(&self, names: &[&str], reading: &Reading) -> Result<()> {
        let is_option = |name: &str| {
            let words = words_of_name(name);
            let words = ["is ", "has ", "use "]
                .iter()
                .find_map(|it| words.strip_prefix(it))
                .unwrap_or(&words);
            let letters = |name: &str| name.trim_end_matches('s').replace([' ', '_'], "");
            let own = letters(words);
            words != "value" && names.iter().any(|known| letters(known) == own)
        };
        Ok(self
            .data
            .iter()
            .try_for_each(|&field| reading.check_data(field, &is_option, self.grid.place))?)
    }
}
