//! Finding an f-puzzles link's payload, and unpacking it. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::fpuzzles;
use super::lz_string::{self, Failure};
use super::with_rules::Sudoku;
use crate::read::fault::{Cause, LinkFault, Result};
use crate::read::place::Place;

/// The most characters in a link's JSON.
pub const MAX_LINK_CHARACTERS: usize = 1 << 20;

const HOSTS: [&str; 3] = ["f-puzzles.com", "sudokupad.app", "app.crackingthecryptic.com"];
const BEFORE_PAYLOAD: [&str; 5] =
    ["load=", "puzzleid=fpuzzles", "puzzleid=fpuz", "/fpuzzles", "/fpuz"];

/// What every payload starts with, since its JSON starts with the size.
const PAYLOAD_START: &str = "N4IgzglgXgpi";

/// What follows the host, if `line` is an address at one of the puzzle sites.
fn path(line: &str) -> Option<&str> {
    if line.starts_with(|c: char| c == '.' || c.is_ascii_digit()) {
        return None;
    }
    let address = line.trim().trim_matches(['"', '\'', '<', '>']);
    let scheme = ["https://", "http://"].iter().find_map(|scheme| address.strip_prefix(scheme));
    let address = scheme.unwrap_or(address);
    let (host, path) =
        address.split_at(address.bytes().take(40).position(|byte| b"/?".contains(&byte))?);
    let host = host.to_ascii_lowercase();
    HOSTS
        .iter()
        .any(|known| {
            host.strip_suffix(known).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
        })
        .then_some(path)
}

pub fn is_link(line: &str) -> bool {
    line.trim_start().starts_with(PAYLOAD_START) || path(line).is_some()
}

fn payload(line: &str) -> Option<&str> {
    match path(line) {
        Some(path) => BEFORE_PAYLOAD.iter().find_map(|before| Some(path.split_once(before)?.1)),
        None => Some(line.trim()).filter(|line| line.starts_with(PAYLOAD_START)),
    }
}

pub fn has_payload(line: &str) -> bool {
    payload(line).is_some()
}

/// `None` if `line` is no link with a payload.
pub fn read(line: &str, place: Place) -> Option<Result<Sudoku>> {
    let payload = payload(line)?.split(['&', '?', '#']).next().unwrap_or_default();
    // Whatever took the link for a query has turned each `+` into a space.
    let base64: Vec<u8> =
        percent_decode_str(payload).map(|byte| if byte == b' ' { b'+' } else { byte }).collect();
    let puzzle = match lz_string::decompress(&base64, MAX_LINK_CHARACTERS) {
        Ok(json) => fpuzzles::read(&json),
        Err(Failure::Damaged) => Err(LinkFault::Damaged),
        Err(Failure::TooLong) => Err(LinkFault::TooLong),
    };
    Some(puzzle.map_err(|fault| place.fault(Cause::Link(fault))))
}
