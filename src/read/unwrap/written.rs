//! An answer as a language model or a forum writes it.
//!
//! ```text
//! <answer>2 4 1 3          Row 1: 2 **4** 1 3          \begin{array}{cc|cc}
//! 3 1 2 4</answer>         Row 2: **3** 1 2 4          2 & 4 & 1 & 3 \\
//! ```

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::read::decoration::Leftover;
use crate::read::fault::{Cause, CellFault, Result};
use crate::read::line::{TextLine, clipped};
use crate::read::outline::MAX_TITLES;
use crate::read::place::Place;
use crate::read::reading::Reading;
use crate::read::rows::{Rows, rewrite_lines};
use crate::read::rule_words::is_among;

/// An answer shows what it is within so many bytes.
const SAMPLE: usize = 16 << 10;

/// The tags that are taken off though both stand on one line. Other such lines are XML.
const ANSWER_TAGS: [&str; 4] = ["answer", "final_answer", "output", "result"];

/// Commands of LaTeX that stand for a sign, or only for a look.
const COMMANDS: [(&str, &str); 16] = [
    ("\\times", "×"),
    ("\\cdot", "·"),
    ("\\div", " ÷ "),
    ("\\dfrac", "\\frac"),
    ("\\tfrac", "\\frac"),
    ("\\square", "?"),
    ("\\Box", "?"),
    ("\\_", "_"),
    ("\\hline", ""),
    ("\\mathbf", ""),
    ("\\textbf", ""),
    ("\\boxed", ""),
    ("\\text", ""),
    ("\\[", ""),
    ("\\]", ""),
    ("$", ""),
];

pub fn without_markup(rows: Rows, reading: &Reading) -> Result<Option<String>> {
    let text = rows.text();
    let sample = clipped(text, SAMPLE);
    let is_latex = ["\\begin{", "\\boxed{", "\\times", "\\div", "\\square", "frac{"]
        .iter()
        .any(|command| sample.contains(command));
    if sample.contains("</td>") {
        return table_as_rows(text, reading);
    } else if !is_latex
        && sample.len() == text.len()
        && text.contains("\\n")
        && !text.trim().contains('\n')
    {
        // A shell has passed the line breaks on as they were typed.
        return Ok(Some(text.replace("\\n", "\n")));
    } else if !is_latex
        && !["<", "**", "ow ", "OW ", "> ", "`"].iter().any(|it| sample.contains(it))
    {
        return Ok(None);
    }
    let (mut last_row, mut is_changed, mut checked) = (None, false, BTreeSet::new());
    let rewritten = rewrite_lines(rows, |line, out| {
        let (text, tags) = without_tags(without_quoting(&line.text));
        for tag in tags.into_iter().flatten() {
            // To check a name takes far longer than to read its line.
            if !checked.contains(tag) {
                reading.check(tag, Leftover::Remark, line.place)?;
                checked.insert(tag.to_owned());
            }
            if checked.len() > MAX_TITLES {
                return Err(line.place.fault(Cause::TooManyTitles));
            }
        }
        let text = if is_latex { without_latex(text, line)?.into() } else { without_bold(text) };
        let (number, cells) =
            row_label(&text).map_or((None, &*text), |(number, cells)| (Some(number), cells));
        if number.is_some_and(|number| number > 1 && last_row != Some(number - 1)) {
            return Err(line.place.fault(Cause::LabelOutOfOrder));
        }
        (last_row, is_changed) = (number.or(last_row), is_changed || cells != line.text);
        out.push_str(cells);
        Ok(true)
    });
    Ok(rewritten?.filter(|_| is_changed))
}

/// Without the `>` of a quotation, or the marks around a line of code or a whole puzzle in bold.
fn without_quoting(line: &str) -> &str {
    let line = line.strip_prefix("> ").unwrap_or(if line == ">" { "" } else { line });
    let inside = |mark| line.trim().strip_prefix(mark)?.strip_suffix(mark);
    let is_puzzle = |text: &&str| text.len() >= 16 && text.len().isqrt().pow(2) == text.len();
    let bare = inside("`").or(inside("**").filter(is_puzzle).filter(|it| !it.contains('*')));
    bare.filter(|text| !text.contains('`') && !text.is_empty()).unwrap_or(line)
}

/// Without a tag at its start or its end, and the names of those.
fn without_tags(line: &str) -> (&str, [Option<&str>; 2]) {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|it| it.is_ascii_alphabetic() || it == b'_')
    };
    let opening = line
        .trim_start()
        .strip_prefix('<')
        .and_then(|it| it.split_once('>'))
        .filter(|it| is_name(it.0));
    let rest = opening.map_or(line, |it| it.1);
    let closing = rest
        .trim_end()
        .strip_suffix('>')
        .and_then(|it| it.rsplit_once("</"))
        .filter(|it| is_name(it.1));
    let (inside, tags) =
        (closing.map_or(rest, |it| it.0), [opening.map(|it| it.0), closing.map(|it| it.1)]);
    let is_xml = matches!(tags, [Some(name), Some(_)] if !ANSWER_TAGS.contains(&name))
        || inside.contains('<');
    if is_xml { (line, [None; 2]) } else { (inside, tags) }
}

/// Stars are also blanks and signs, so only those right around a whole cell or a row's label are bold.
fn without_bold(line: &str) -> Cow<'_, str> {
    let is_edge = |c: Option<char>| c.is_none_or(|c| " \t|,".contains(c));
    let (mut plain, mut rest) = (String::new(), line);
    while let Some((before, (inner, after))) =
        rest.split_once("**").and_then(|(before, it)| Some((before, it.split_once("**")?)))
    {
        let is_cell = inner.contains(char::is_alphanumeric)
            && !inner.contains(['*', '|'])
            && inner == inner.trim();
        let is_whole_line =
            plain.is_empty() && before.is_empty() && after.is_empty() && !inner.contains(' ');
        if !is_cell
            || is_whole_line
            || !is_edge(before.chars().next_back())
            || !is_edge(after.chars().next().filter(|&it| it != ':'))
        {
            break;
        }
        plain.extend([before, inner]);
        rest = after;
    }
    if plain.is_empty() { line.into() } else { (plain + rest).into() }
}

/// The number in `Row 3:` or `- row 3 =`, and the cells after it.
fn row_label(line: &str) -> Option<(u32, &str)> {
    let (label, cells) = line.trim_start_matches([' ', '-', '*', '•']).split_once([':', '='])?;
    let (word, number) = label.trim().split_once(' ')?;
    let cells = cells.strip_prefix(' ').unwrap_or(cells);
    (word.eq_ignore_ascii_case("row") && !cells.trim().is_empty())
        .then_some((number.parse().ok()?, cells))
}

/// The rows on one line of an array, with tabs between their cells. Other commands stay, and are refused.
fn without_latex(text: &str, line: &TextLine) -> Result<String> {
    let mut text =
        COMMANDS.iter().fold(text.to_owned(), |text, (command, sign)| text.replace(command, sign));
    for command in ["\\begin", "\\end"] {
        if let Some((before, mut after)) = text.split_once(command) {
            // The name of the environment, and the layout of its columns.
            while let Some((_, rest)) =
                after.strip_prefix('{').and_then(|group| group.split_once('}'))
            {
                after = rest;
            }
            text = format!("{before} {after}");
        }
    }
    let cell = |cell: &str| {
        let refusal =
            || line.place.fault(Cause::Cell(cell.trim().into(), CellFault::CompoundFraction));
        without_groups(cell.trim()).ok_or_else(refusal)
    };
    let row = |row: &str| {
        // The package `sudoku` ends each row with a point.
        let row = row.trim_end().strip_suffix('.').filter(|it| it.ends_with('|')).unwrap_or(row);
        Ok(row.split('&').map(cell).collect::<Result<Vec<_>>>()?.join("\t"))
    };
    let mut rows = text.split("\\\\").map(row).collect::<Result<Vec<_>>>()?;
    rows.retain(|row| !row.is_empty());
    Ok(rows.join("\n"))
}

/// Without its braces, or `None` if they hold together more than a fraction of two integers. Among other
/// tokens, a fraction gets the slash that never divides.
fn without_groups(cell: &str) -> Option<String> {
    let mut parts = cell.split("\\frac");
    let mut plain = parts.next()?.to_owned();
    for part in parts {
        let (above, rest) = part.strip_prefix('{')?.split_once("}{")?;
        let (below, rest) = rest.split_once('}')?;
        let (above, below) = (above.trim().parse::<i64>().ok()?, below.trim().parse::<u64>().ok()?);
        let is_mixed = plain.trim_end_matches([' ', '{', '}']).ends_with(char::is_numeric);
        (!is_mixed).then_some(())?;
        plain += &match cell.contains('=') {
            true => format!(" {above}⁄{below} {rest}"),
            false => format!("{above}/{below}{rest}"),
        };
    }
    let has_operator = |group: &str| {
        let inside = group
            .split('}')
            .next()
            .unwrap_or_default()
            .trim_matches(|c: char| !c.is_alphanumeric() && c != '?');
        inside.contains(['+', '-', '*', '/', '×', '·', '÷']) && !inside.contains('=')
    };
    let is_grouped = cell.contains('=') && plain.split('{').skip(1).any(has_operator);
    (!is_grouped).then(|| plain.replace("}{", " ").replace(['{', '}'], "").trim().to_owned())
}

/// The rows of a table in HTML, with tabs between their cells. `None` if it has a tag that may hold a cell's value.
fn table_as_rows(html: &str, reading: &Reading) -> Result<Option<String>> {
    const TAGS: &str = "html body table caption thead tbody tr th td b strong i em span p div";
    let mut parts = html.split('<');
    let (mut rows, mut cells) = (parts.next().unwrap_or_default().to_owned(), 0);
    for part in parts {
        let (tag, text) = part.split_once('>').unwrap_or((part, ""));
        let (name, attributes) = tag.split_once(' ').unwrap_or((tag, ""));
        if !is_among(name.trim_start_matches('/'), TAGS) {
            return Ok(None);
        }
        reading.spend(20, rows.len(), Place::body())?;
        reading.check(attributes, Leftover::Data, Place::body().line(1))?;
        match name {
            "td" | "th" => {
                rows.extend((cells > 0).then_some('\t'));
                cells += 1;
            }
            "tr" | "/table" => {
                rows.push('\n');
                cells = 0;
            }
            _ => {}
        }
        rows.push_str(text.replace("&nbsp;", " ").trim());
    }
    Ok(Some(rows))
}
