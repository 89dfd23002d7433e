//! Finding an f-puzzles link's payload, and unpacking it. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::fpuzzles;
use super::lz_string::{self, Failure, Unpacked};
use super::with_rules::Sudoku;
use crate::core::base::budget::Budget;
use crate::read::fault::{Cause, LinkFault, Result};
use crate::read::json::{self, Node};
use crate::read::place::Place;

/// The most characters in a link's JSON.
pub const MAX_LINK_CHARACTERS: usize = 1 << 20;

const HOSTS: [&str; 3] = ["f-puzzles.com", "sudokupad.app", "app.crackingthecryptic.com"];
const BEFORE_PAYLOAD: [&str; 5] =
    ["load=", "puzzleid=fpuzzles", "puzzleid=fpuz", "/fpuzzles", "/fpuz"];

/// What every payload starts with, since its JSON starts with the size.
const PAYLOAD_START: &str = "N4IgzglgXgpi";

/// So many digits after a payload may be a puzzle of their own.
const SHORTEST_GRID: usize = 16;

/// What follows the host, if `line` is an address at one of the puzzle sites.
fn path(line: &str) -> Option<&str> {
    if line.starts_with(|c: char| c == '.' || c.is_ascii_digit()) {
        return None;
    }
    let address = line.trim().trim_matches(['"', '\'', '<', '>']);
    let scheme = ["https:/", "http:/"].iter().find_map(|scheme| address.strip_prefix(scheme));
    let address = scheme.unwrap_or(address).trim_start_matches('/');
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
    bare_payload(line).is_some() || path(line).is_some()
}

/// A payload with no address, or SudokuPad's id of one.
fn bare_payload(line: &str) -> Option<&str> {
    let line = line.trim();
    let after_id = ["fpuzzles", "fpuz"].iter().find_map(|id| line.strip_prefix(id));
    // Any JSON object is packed to a text that starts with `N4`.
    after_id.filter(|it| it.starts_with("N4")).or(line.starts_with(PAYLOAD_START).then_some(line))
}

/// The payload, and all that follows it.
fn payload(line: &str) -> Option<&str> {
    match path(line) {
        Some(path) => BEFORE_PAYLOAD.iter().find_map(|before| Some(path.split_once(before)?.1)),
        None => bare_payload(line),
    }
}

pub fn has_payload(line: &str) -> bool {
    payload(line).is_some()
}

/// `None` if `line` is no link with a payload.
pub fn read(line: &str, place: Place, budget: &Budget) -> Option<Result<Sudoku>> {
    let rest = payload(line)?;
    let puzzle = if has_further_link(line, rest) {
        Err(Cause::SecondGrid)
    } else {
        read_payload(rest.split(['&', '?', '#']).next().unwrap_or_default(), budget)
    };
    Some(puzzle.map_err(|cause| place.fault(cause)))
}

/// `rest` is the part of `line` from its first payload on.
fn has_further_link(line: &str, rest: &str) -> bool {
    line.matches(PAYLOAD_START).nth(1).is_some()
        || rest.contains(":/")
        || HOSTS.iter().any(|host| rest.contains(host))
}

fn read_payload(payload: &str, budget: &Budget) -> Result<Sudoku, Cause> {
    // Whatever took the link for a query has turned each `+` into a space.
    let base64: Vec<u8> =
        percent_decode_str(payload).map(|byte| if byte == b' ' { b'+' } else { byte }).collect();
    let unpacked = match unpack(&base64, &mut { MAX_LINK_CHARACTERS }, budget) {
        Err(Failure::Damaged(at)) => unpack_with_lost_slashes(base64, at, budget),
        unpacked => unpacked,
    };
    match unpacked {
        Ok((_, after)) if after >= SHORTEST_GRID => Err(Cause::SecondGrid),
        Ok((json, _)) => fpuzzles::read(Node::new(&json), budget),
        Err(Failure::Damaged(_)) => Err(Cause::Link(LinkFault::Damaged)),
        Err(Failure::TooLong) => Err(Cause::Link(LinkFault::TooLong)),
        Err(Failure::Stopped) => Err(Cause::Interrupted),
    }
}

/// Checked JSON, and how many digits follow the payload.
fn unpack(
    base64: &[u8],
    allowance: &mut usize,
    budget: &Budget,
) -> Result<(String, usize), Failure> {
    let Unpacked { text, used } = lz_string::decompress(base64, allowance, budget)?;
    // This pays for the few walks through the JSON that follow, too.
    budget.spend_essential(4 * text.len()).continue_value().ok_or(Failure::Stopped)?;
    json::check(&text).map_err(|_| Failure::Damaged(used))?;
    Ok((text, base64[used..].iter().filter(|byte| byte.is_ascii_digit()).count()))
}

/// Servers and chat programs turn `//` in a path into `/`. The decoder then goes astray, and fails soon
/// after. So each of the last few slashes before the failure is doubled in turn, and the one that takes
/// the decoder furthest is kept, until the whole is JSON.
fn unpack_with_lost_slashes(
    mut base64: Vec<u8>,
    mut failed_at: usize,
    budget: &Budget,
) -> Result<(String, usize), Failure> {
    const SLASHES_TRIED: usize = 12;
    let mut allowance = MAX_LINK_CHARACTERS;
    loop {
        let slashes = (0..failed_at.min(base64.len())).rev().filter(|&at| base64[at] == b'/');
        let mut best = None;
        for slash in slashes.take(SLASHES_TRIED) {
            let repaired = [&base64[..=slash], &base64[slash..]].concat();
            allowance = allowance.saturating_sub(repaired.len());
            match unpack(&repaired, &mut allowance, budget) {
                // The new slash itself is no progress.
                Err(Failure::Damaged(at)) if at > failed_at + 1 => {
                    best = best.max(Some((at, repaired)))
                }
                Err(Failure::Damaged(_)) => {}
                Err(Failure::TooLong) => return Err(Failure::Damaged(failed_at)),
                done => return done,
            }
        }
        (failed_at, base64) = best.ok_or(Failure::Damaged(failed_at))?;
    }
}
