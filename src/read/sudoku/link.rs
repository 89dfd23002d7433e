//! Telling a link's format, finding its payload, and unpacking it. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::lz_string::{self, Failure, Unpacked};
use super::with_rules::Sudoku;
use super::{fpuzzles, iss, puzz_link, sudoku_maker};
use crate::core::base::budget::Budget;
use crate::read::fault::{Cause, LinkFault, Result};
use crate::read::json::{self, Node};
use crate::read::place::Place;

/// The most characters in a link's JSON.
pub const MAX_LINK_CHARACTERS: usize = 1 << 20;

#[derive(Clone, Copy)]
enum Format {
    Fpuzzles,
    SudokuMaker,
    Iss,
    PuzzLink,
    /// It is mostly a picture.
    Unread(&'static str),
}

const SUDOKUPAD: Format = Format::Unread("SudokuPad's own");

/// What a payload follows, at some host.
type Markers = &'static [(&'static str, Format)];

const AT_SUDOKUPAD: Markers = &[
    ("load=", Format::Fpuzzles),
    ("puzzleid=fpuzzles", Format::Fpuzzles),
    ("puzzleid=fpuz", Format::Fpuzzles),
    ("/fpuzzles", Format::Fpuzzles),
    ("/fpuz", Format::Fpuzzles),
    ("sclN4", SUDOKUPAD),
    ("ctcN4", SUDOKUPAD),
    ("/scf", SUDOKUPAD),
    ("=scf", SUDOKUPAD),
];

const HOSTS: [(&str, Markers); 8] = [
    ("f-puzzles.com", AT_SUDOKUPAD),
    ("sudokupad.app", AT_SUDOKUPAD),
    ("app.crackingthecryptic.com", AT_SUDOKUPAD),
    ("sudokumaker.app", &[("puzzle=", Format::SudokuMaker)]),
    ("sigh.github.io", &[("q=", Format::Iss)]),
    ("puzz.link", &[("?", Format::PuzzLink)]),
    ("pzv.jp", &[("?", Format::PuzzLink)]),
    ("github.io", &[("/penpa-edit", Format::Unread("Penpa+'s"))]),
];

/// What every payload of f-puzzles starts with, since its JSON starts with the size. SudokuMaker's starts with
/// its version.
const PAYLOAD_START: &str = "N4IgzglgXgpi";
const SUDOKU_MAKER_START: &str = "N4IgZg9gTgtghgFwGoFMoGcCWEB2";

/// So many digits after a payload may be a puzzle of their own.
const SHORTEST_GRID: usize = 16;

/// What follows the host, if `line` is an address at one of the puzzle sites.
fn path(line: &str) -> Option<(&str, Markers)> {
    if line.starts_with(|c: char| c == '.' || c.is_ascii_digit()) {
        return None;
    }
    let address = line.trim().trim_matches(['"', '\'', '<', '>']);
    let scheme = ["https:/", "http:/"].iter().find_map(|scheme| address.strip_prefix(scheme));
    let address = scheme.unwrap_or(address).trim_start_matches('/');
    let (host, path) =
        address.split_at(address.bytes().take(40).position(|byte| b"/?".contains(&byte))?);
    let host = host.to_ascii_lowercase();
    let is_at = |known: &str| {
        host.strip_suffix(known).is_some_and(|sub| sub.is_empty() || sub.ends_with('.'))
    };
    // Other people's pages there may have a plain puzzle in their address.
    let is_site = |known: &str| known != "github.io" || path.starts_with("/penpa-edit");
    HOSTS
        .iter()
        .find(|(known, _)| is_at(known) && is_site(known))
        .map(|(_, markers)| (path, *markers))
}

pub fn is_link(line: &str) -> bool {
    bare_payload(line).is_some() || path(line).is_some()
}

/// A payload with no address, or SudokuPad's id of one.
fn bare_payload(line: &str) -> Option<(&str, Format)> {
    let line = line.trim();
    // ISS's comes with its key if the address was cut at the question mark.
    let line = line.strip_prefix("?q=").unwrap_or(line);
    // Any JSON object is packed to a text that starts with `N4`.
    let after = |ids: [&str; 2]| {
        ids.iter().find_map(|id| line.strip_prefix(id)).filter(|it| it.starts_with("N4"))
    };
    match line.as_bytes() {
        [b'.', b'~' | b'A'..=b'Z', ..] => {
            line.bytes().take(60).any(|byte| byte == b'~').then_some((line, Format::Iss))
        }
        _ if line.starts_with(PAYLOAD_START) => Some((line, Format::Fpuzzles)),
        _ if line.starts_with(SUDOKU_MAKER_START) => Some((line, Format::SudokuMaker)),
        _ => after(["fpuzzles", "fpuz"])
            .map(|it| (it, Format::Fpuzzles))
            .or(after(["scl", "ctc"]).map(|it| (it, SUDOKUPAD))),
    }
}

/// The payload with all that follows it, and its format.
fn payload(line: &str) -> Option<(&str, Format)> {
    match path(line) {
        Some((path, markers)) => {
            markers.iter().find_map(|(before, format)| Some((path.split_once(before)?.1, *format)))
        }
        None => bare_payload(line),
    }
}

pub fn has_payload(line: &str) -> bool {
    payload(line).is_some()
}

/// `None` if `line` is no link with a payload.
pub fn read(line: &str, place: Place, budget: &Budget) -> Option<Result<Sudoku>> {
    let (rest, format) = payload(line)?;
    let payload = rest.split(['&', '?', '#']).next().unwrap_or_default();
    let puzzle = match format {
        Format::Unread(name) => Err(Cause::Link(LinkFault::OtherFormat(name))),
        _ if has_further_link(line, rest) => Err(Cause::SecondGrid),
        Format::Fpuzzles => read_payload(payload, fpuzzles::read, budget),
        // Its alphabet has a dash for the slash.
        Format::SudokuMaker => read_payload(&payload.replace('-', "/"), sudoku_maker::read, budget),
        _ if payload.len() > MAX_LINK_CHARACTERS => Err(Cause::Link(LinkFault::TooLong)),
        Format::Iss => iss::read(&percent_decode_str(payload).decode_utf8_lossy(), budget),
        Format::PuzzLink => puzz_link::read(payload),
    };
    Some(puzzle.map_err(|cause| place.fault(cause)))
}

/// `rest` is the part of `line` from its first payload on.
fn has_further_link(line: &str, rest: &str) -> bool {
    [PAYLOAD_START, SUDOKU_MAKER_START]
        .iter()
        .flat_map(|start| line.matches(start))
        .nth(1)
        .is_some()
        || rest.contains(":/")
        || HOSTS.iter().any(|(host, _)| rest.contains(host))
}

fn read_payload(
    payload: &str,
    read: fn(Node, &Budget) -> Result<Sudoku, Cause>,
    budget: &Budget,
) -> Result<Sudoku, Cause> {
    // Whatever took the link for a query has turned each `+` into a space.
    let base64: Vec<u8> =
        percent_decode_str(payload).map(|byte| if byte == b' ' { b'+' } else { byte }).collect();
    let unpacked = match unpack(&base64, &mut { MAX_LINK_CHARACTERS }, budget) {
        Err(Failure::Damaged(at)) => unpack_with_lost_slashes(base64, at, budget),
        unpacked => unpacked,
    };
    match unpacked {
        Ok((_, after)) if after >= SHORTEST_GRID => Err(Cause::SecondGrid),
        Ok((json, _)) => read(Node::new(&json), budget),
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
