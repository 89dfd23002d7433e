//! A text as pieces, one for each grid, with every line accounted for.

use std::ops::Range;

use super::layout::{Height, Layout, LineKind, Parts, RowKind};
use super::lines::{Expected, Lines, MAX_GRIDS};
use super::size_line::stated_size;
use super::split::{COMMENT, EMPTY_LINE, HEADING, RowStart, WIDEST_GAP, parts, split};
use crate::read::decoration::Leftover;
use crate::read::fault::{Cause, Fault, Result};
use crate::read::line::TextLine;
use crate::read::place::Place;
use crate::read::reading::Reading;
use crate::read::rule_words::{is_among, words_and_numbers};
use crate::read::source::Source;
use crate::read::title::has_word;

/// A block of fewer rows holds no grid worth the name.
const TALL: usize = 3;

/// The lines of one grid, readable or not.
#[derive(Clone)]
pub struct Piece {
    /// With its titles, its size and its statements.
    lines: Range<usize>,
    /// From its first row to its last. It is empty under a heading that has no grid.
    rows: Range<usize>,
    wrong_height: Option<usize>,
}

impl Piece {
    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Whether it is one of the many that each stand for all rows of a long block which makes no grids.
    pub fn is_taller_than(&self, rows: usize) -> bool {
        self.wrong_height.is_some_and(|height| height > rows)
    }
}

pub struct Outline<'a> {
    lines: Lines<'a>,
    starts: Vec<RowStart>,
    pub pieces: Vec<Piece>,
}

impl<'a> Outline<'a> {
    /// Refuses the whole text if a title or a comment is no decoration, since it may speak of every grid.
    pub fn new<L: Layout>(
        source: &'a Source,
        layout: &mut L,
        expected: Expected,
        reading: &Reading<'a>,
    ) -> Result<Self> {
        let lines = Lines::new(source, layout, expected, reading)?;
        let has = |kind| lines.all.iter().any(|line| line.kind == kind);
        let reading = reading.with_rules(has(LineKind::Statement).then_some(L::STATED_RULE));
        for (index, line) in lines.all.iter().enumerate() {
            let leftover = match line.kind {
                LineKind::Title => Leftover::Title,
                LineKind::Comment => Leftover::Remark,
                _ => continue,
            };
            lines
                .line(index)
                .map_or(Ok(()), |line| reading.check(&line.text, leftover, line.place))?;
        }
        let mut outline = Self { starts: row_starts(&lines, layout), lines, pieces: Vec::new() };
        outline.cut(layout.height(), expected)?;
        if expected == Expected::Batch {
            outline.take_count(layout)?;
        }
        Ok(outline)
    }

    /// Gives each block of rows the lines above it, but for the statements that go with the grid above them.
    fn cut(&mut self, height: Height, expected: Expected) -> Result<()> {
        let (all, starts) = (&self.lines.all, &self.starts);
        let is_statement = |&at: &usize| all[at].kind == LineKind::Statement;
        let first_row = starts.first().map_or(all.len(), |start| start.line as usize);
        let do_statements_follow = !(0..first_row).any(|at| is_statement(&at));
        let (mut pieces, mut from, mut doubtful) = (Vec::<Piece>::new(), 0, None);
        for block in split(starts, height, MAX_GRIDS).into_iter().map(Some).chain([None]) {
            let line_of = |row: usize| starts[row].line as usize;
            let rows =
                block.as_ref().map(|it| line_of(it.rows.start)..line_of(it.rows.end - 1) + 1);
            let until = rows.as_ref().map_or(all.len(), |rows| rows.start);
            let (end, guessed) =
                self.share_statements(from..until, !pieces.is_empty(), do_statements_follow);
            doubtful = doubtful.or(guessed);
            if let Some(last) = pieces.last_mut() {
                from = end;
                last.lines.end = last.lines.end.max(from);
            }
            if expected == Expected::Batch {
                for end in self
                    .ends_of_empty_answers(from..until, pieces.last().filter(|_| rows.is_none()))
                {
                    pieces.push(Piece { lines: from..end, rows: end..end, wrong_height: None });
                    from = end;
                }
            }
            let (Some(block), Some(rows)) = (block, rows) else { break };
            // Only a square can begin with a row of empty cells.
            let is_kept =
                |&at: &usize| all[at].row_kind().is_none() || height == Height::AsItsWidth;
            let start = (from..rows.start).find(is_kept).unwrap_or(rows.start);
            let wrong_height = block.has_wrong_height.then_some(block.rows.len());
            from = rows.end;
            pieces.push(Piece { lines: start..rows.end, rows, wrong_height });
        }
        if let Some(piece) = pieces.get(MAX_GRIDS).filter(|_| expected == Expected::Batch) {
            return Err(self.place(piece).fault(Cause::TooManyGrids));
        }
        // A guess is safe where it gives every grid statements of its own.
        let is_bare = |it: &Piece| it.wrong_height.is_none() && !self.has_statement(it);
        let is_open = |_: &usize| {
            expected == Expected::Batch && pieces.len() > 1 && pieces.iter().any(is_bare)
        };
        if let Some(at) = doubtful.filter(is_open) {
            return Err(self.lines.place_of(at).fault(Cause::StatementApart));
        }
        self.pieces = pieces;
        Ok(())
    }

    /// Where the statements `between` two grids stop belonging to the upper one, and the first whose grid
    /// is a guess. A statement crosses no title, and goes with the grid that it touches. Failing that, it is
    /// taken to stand on the same side of its grid as the text's first.
    fn share_statements(
        &self,
        between: Range<usize>,
        has_upper: bool,
        do_follow: bool,
    ) -> (usize, Option<usize>) {
        let all = &self.lines.all;
        let (mut end, mut guessed, has_lower) = (between.start, None, between.end < all.len());
        let mut statements =
            between.clone().filter(|&at| all[at].kind == LineKind::Statement).peekable();
        if statements.peek().is_none() {
            return (end, None);
        }
        // "Cages:" heads the statements, and not a grid.
        let is_title = |&at: &usize| {
            let heads_grid = |it: TextLine| {
                !words_and_numbers(&it.text).all(|it| is_among(it, "the cage cages sum sums"))
            };
            all[at].kind == LineKind::Title && self.lines.line(at).is_some_and(heads_grid)
        };
        let titles = Vec::from_iter(between.clone().filter(is_title));
        let gaps = Vec::from_iter(
            (between.start..all.len().min(between.end + 1)).filter(|&at| all[at].gap > 0),
        );
        for at in statements {
            let is_titled = titles.first().is_some_and(|&title| title < at);
            let may_go_down = has_lower && titles.last().is_none_or(|&title| title < at);
            let touches = (
                gaps.first().is_none_or(|&gap| gap > at),
                gaps.last().is_none_or(|&gap| gap <= at),
            );
            let (goes_up, is_guess) = match (has_upper && !is_titled, may_go_down) {
                (true, false) => (true, false),
                (true, true) if touches.0 != touches.1 => (touches.0, false),
                (true, true) => (do_follow, true),
                // Set apart at the top, it may be meant for all.
                (false, true) => (false, !is_titled && !touches.1),
                (false, false) => (!has_lower, true),
            };
            end = if goes_up { at + 1 } else { end };
            guessed = guessed.or(is_guess.then_some(at));
        }
        (end, guessed)
    }

    /// Where "Square 3" follows "Square 2" with no grid between, the second square is missing, and keeps its
    /// place. So it does at the end of a text, after the `last` grid.
    fn ends_of_empty_answers(&self, between: Range<usize>, last: Option<&Piece>) -> Vec<usize> {
        let series = |at: usize| {
            let line =
                self.lines.line(at).filter(|_| self.lines.all[at].kind == LineKind::Title)?;
            let text = line.text.trim_matches(|c: char| !c.is_alphanumeric());
            let name = text.trim_end_matches(|c: char| c.is_ascii_digit());
            (name.len() < text.len() && name.contains(char::is_alphabetic))
                .then(|| (at, name.to_owned()))
        };
        let numbered = Vec::from_iter(between.clone().filter_map(series));
        let again = numbered.windows(2).filter(|pair| pair[0].1 == pair[1].1).map(|pair| pair[1].0);
        let goes_on = |last: &Piece| {
            let above = (last.lines.start..last.rows.start).filter_map(series).next_back();
            above.zip(numbered.last()).is_some_and(|(above, own)| above.1 == own.1)
        };
        again.chain(last.is_some_and(goes_on).then_some(between.end)).collect()
    }

    /// A lone number above a batch is the number of its grids, unless it is the size of the first.
    fn take_count(&mut self, layout: &impl Layout) -> Result<()> {
        let (lines, found) = (&self.lines, self.pieces.len());
        let is_size = |&at: &usize| lines.all[at].kind == LineKind::Size;
        let Some(first) = self.pieces.first_mut() else { return Ok(()) };
        let Some(at) = (0..first.rows.start).find(is_size) else { return Ok(()) };
        let Some((stated, None, false)) = lines.line(at).as_ref().and_then(stated_size) else {
            return Ok(());
        };
        let is_first_size = match layout.height() {
            Height::Exactly(height) => {
                stated == height && (0..lines.all.len()).filter(is_size).count() == found
            }
            Height::Any => false,
            _ => !first.rows.is_empty() && stated <= lines.width(first.rows.start, layout),
        };
        if stated == found {
            first.lines.start = at + 1;
        } else if !is_first_size {
            return Err(lines.place_of(at).fault(Cause::StatedCount { stated, found }));
        }
        Ok(())
    }

    /// That of its first row, or else of its heading.
    pub fn place(&self, piece: &Piece) -> Place {
        self.lines.place_of(if piece.rows.is_empty() {
            piece.lines.start
        } else {
            piece.rows.start
        })
    }

    /// Its lines, as a text of their own.
    pub fn source(&self, piece: &Piece) -> Source<'a> {
        Source::of_text(
            self.lines.text_of(piece.lines.clone()),
            self.lines.place_of(piece.lines.start),
        )
    }

    pub fn has_statement(&self, piece: &Piece) -> bool {
        self.lines.all[piece.lines.clone()].iter().any(|line| line.kind == LineKind::Statement)
    }

    /// The lines of one kind among `lines`.
    fn all_of(&self, kind: LineKind, lines: Range<usize>) -> Vec<TextLine<'a>> {
        lines
            .filter(|&at| self.lines.all[at].kind == kind)
            .filter_map(|at| self.lines.line(at))
            .collect()
    }

    /// Reads a piece as it stands. Whatever lies among its rows is one of them, but for comments and statements.
    pub fn read<L: Layout>(&self, piece: &Piece, layout: &L, reading: &Reading) -> Result<L::Grid> {
        let (lines, is_alone) = (&self.lines, piece.lines.len() == self.lines.all.len());
        let place =
            if is_alone && piece.wrong_height.is_none() { lines.place } else { self.place(piece) };
        if let (Some(rows), Height::Exactly(size)) = (piece.wrong_height, layout.height()) {
            // A line too many that states a rule says more than the count of rows does.
            let end = piece.rows.end.min(piece.rows.start + 2 * size);
            let odd = self.all_of(LineKind::Row(RowKind::Damaged), piece.rows.start..end);
            for line in odd.iter().filter(|line| rows > size && has_word(&line.text)) {
                reading.check(&line.text, Leftover::Remark, line.place)?;
            }
            return Err(place.fault(Cause::BlockHeight { rows, size }));
        }
        let is_row =
            |&at: &usize| !matches!(lines.all[at].kind, LineKind::Comment | LineKind::Statement);
        let rows = piece.rows.clone().filter(is_row).enumerate();
        let rows = &mut rows.map(|(row, at)| match lines.all[at].row_kind() {
            Some(RowKind::Whole) => lines.row_at(at, lines.place_of(at)),
            _ => lines.row_at(at, lines.place_of(at).as_row(row)),
        });
        let above = piece.lines.start..piece.rows.start;
        let (titles, statements) = (
            &self.all_of(LineKind::Title, above.clone()),
            &self.all_of(LineKind::Statement, piece.lines.clone()),
        );
        let grid = layout
            .read(Parts { rows, titles, statements, place, is_text: lines.is_text }, reading)?;
        let (rows, cols) = L::dimensions(&grid);
        for line in self
            .all_of(LineKind::Size, above)
            .iter()
            .chain(&self.all_of(LineKind::Size, piece.rows.end..piece.lines.end))
        {
            match stated_size(line) {
                Some((1, None, false)) => {}
                Some((a, b, _)) if [(rows, cols), (cols, rows)].contains(&(a, b.unwrap_or(a))) => {}
                _ => return Err(line.place.fault(Cause::WrongSizeLine { rows, cols })),
            }
        }
        Ok(grid)
    }

    /// Where the second grid starts, if one kind of spacing cuts the rows into squares, or a comment stands
    /// between two tall blocks. Joined, they could show a square across the seam. Other spacing may be stray.
    fn second_of_grids_apart(&self, layout: &impl Layout) -> Option<Place> {
        let (starts, width) =
            (&self.starts, self.lines.width(self.starts[0].line as usize, layout));
        let squares =
            |&least: &u8| width > 1 && parts(starts, least).all(|part| part.len() == width);
        let by_squares = (1..=COMMENT).find(squares).and_then(|least| parts(starts, least).nth(1));
        let mut pairs = parts(starts, COMMENT).zip(parts(starts, COMMENT).skip(1));
        let by_comment =
            || pairs.find(|(above, below)| above.len().min(below.len()) >= TALL).map(|it| it.1);
        by_squares
            .or_else(by_comment)
            .map(|second| self.lines.place_of(starts[second.start].line as usize))
    }

    /// All lines as one grid, whose height is not known. A title may now turn out to be its first row.
    fn read_joined<L: Layout>(
        &self,
        layout: &L,
        reading: &Reading,
    ) -> Result<(L::Grid, Range<usize>)> {
        let (lines, all) = (&self.lines, &self.lines.all);
        let first = all.iter().position(|line| line.has_cells()).unwrap_or(all.len());
        let is_note = |at: &usize| matches!(all[*at].kind, LineKind::Title | LineKind::Size);
        let width = if first < all.len() { lines.width(first, layout) } else { 0 };
        let title = |at: usize| lines.line(at).filter(|_| all[at].kind == LineKind::Title);
        let damaged = (0..first)
            .find(|&at| title(at).is_some_and(|it| width == 0 || !layout.is_title(&it, width)));
        let start = damaged.unwrap_or((0..first).rfind(is_note).map_or(0, |last| last + 1));
        let last = all.iter().rposition(|line| line.has_cells()).map_or(first, |last| last + 1);
        let end = (last..all.len()).find(is_note).unwrap_or(all.len());
        let read = |rows: Range<usize>| {
            let piece = Piece { lines: 0..all.len(), rows: rows.clone(), wrong_height: None };
            self.read(&piece, layout, reading).map(|grid| (grid, rows))
        };
        read(start..end).or_else(|fault| {
            let above = start.checked_sub(1).and_then(title);
            if !above.is_some_and(|title| layout.may_lack(&title, width, &fault)) {
                return Err(fault);
            }
            read(start - 1..end).map_err(|own| {
                if matches!(fault.cause, Cause::NotSquare { .. }) { own } else { fault }
            })
        })
    }

    /// The fault of a text with several pieces, if that is not just one of them being damaged.
    fn several<L: Layout>(&self, layout: &L, reading: &Reading) -> Result<Fault, Fault> {
        let is_exact = matches!(layout.height(), Height::Exactly(_));
        let tried = self.pieces.iter().take(if is_exact { 100 } else { 2 });
        let (grids, faults): (Vec<_>, Vec<_>) =
            tried.map(|it| self.read(it, layout, reading).err()).partition(Option::is_none);
        match faults.into_iter().flatten().next() {
            Some(first) if grids.len() <= 1 => {
                Err(first.place.fault(Cause::BesideOneGrid(Box::new(first.cause))))
            }
            _ => Ok(self.place(&self.pieces[1]).fault(Cause::SecondGrid)),
        }
    }
}

/// Reads a text or a list that is to hold one grid.
pub fn read_one<L: Layout>(source: &Source, mut layout: L, reading: &Reading) -> Result<L::Grid> {
    let outline = Outline::new(source, &mut layout, Expected::Single, reading)?;
    let (layout, lines, has_several) = (&layout, &outline.lines, outline.pieces.len() > 1);
    let (grid, rows) = match (layout.height(), &outline.pieces[..]) {
        (Height::Exactly(_), []) => return Err(source.place.fault(Cause::NoGrid)),
        (Height::Exactly(_), [only]) => {
            let piece = Piece { lines: 0..lines.all.len(), ..only.clone() };
            (outline.read(&piece, layout, reading)?, piece.rows)
        }
        (Height::Exactly(_), _) => {
            return Err(outline.several(layout, reading).unwrap_or_else(|fault| fault));
        }
        (height, _) => {
            let may_stand_apart =
                height != Height::Any && outline.starts.iter().skip(1).any(|it| it.before > 0);
            if let Some(second) =
                may_stand_apart.then(|| outline.second_of_grids_apart(layout)).flatten()
            {
                return Err(second.fault(Cause::SecondGrid));
            }
            let second = |fault| {
                has_several
                    .then(|| outline.several(layout, reading).ok())
                    .flatten()
                    .unwrap_or(fault)
            };
            outline.read_joined(layout, reading).map_err(second)?
        }
    };
    for (at, line) in lines.all.iter().enumerate() {
        if line.kind == LineKind::Comment || line.kind == LineKind::Title && !rows.contains(&at) {
            let skipped = lines.line(at).filter(|line| line.text.trim() != "#");
            skipped.into_iter().for_each(|line| reading.list(&line.text, line.place));
        }
    }
    Ok(grid)
}

/// The rows, each with the spacing above it. A row of empty cells is spacing, unless its grid may need it.
fn row_starts(lines: &Lines, layout: &impl Layout) -> Vec<RowStart> {
    let height = layout.height();
    // Killers without givens have nothing but statements.
    let has_rows = lines.all.iter().any(|line| line.row_kind().is_some());
    let (mut starts, mut before) = (Vec::<RowStart>::with_capacity(lines.all.len()), 0_u8);
    let (mut last, mut run) = (RowKind::Cells, 0);
    for (index, line) in lines.all.iter().enumerate() {
        before = before.max(before.saturating_add(line.gap).min(WIDEST_GAP));
        let lacks_rows = || match height {
            Height::Exactly(_) => true,
            Height::AsItsWidth => {
                run > 0
                    && (before == 0 || run == 1)
                    && is_short_of_rows(lines, &starts[starts.len() - run..])
            }
            _ => false,
        };
        let kind = match line.kind {
            LineKind::Row(RowKind::Empty) if !lacks_rows() => {
                (before, run) = (before.max((before + EMPTY_LINE).min(WIDEST_GAP)), 0);
                continue;
            }
            LineKind::Row(kind) => kind,
            LineKind::Statement if !has_rows => RowKind::Whole,
            LineKind::Comment if matches!(height, Height::Exactly(_)) => continue,
            other => {
                before = before.max(if other == LineKind::Comment { COMMENT } else { HEADING });
                continue;
            }
        };
        before = match (last, kind) {
            (RowKind::Joining, _) | (_, RowKind::Joining) => 0,
            (RowKind::Whole, RowKind::Whole) if !has_rows && before == 0 => 0,
            (RowKind::Whole, _) | (_, RowKind::Whole) | (RowKind::Closed, RowKind::Closed) => {
                HEADING
            }
            _ => before,
        };
        (last, run) = (kind, if before > 0 && run != 1 { 1 } else { run + 1 });
        let (is_empty, is_whole_puzzle) = (kind == RowKind::Empty, kind == RowKind::Whole);
        starts.push(RowStart {
            line: index as u32,
            before: std::mem::take(&mut before),
            is_empty,
            is_whole_puzzle,
        });
    }
    starts
}

/// Whether a square with these `rows` needs more. It does not if they are a full square within margins.
fn is_short_of_rows(lines: &Lines, rows: &[RowStart]) -> bool {
    const LARGEST_WORKSHEET: usize = 32;
    let cells = |row: &RowStart, are_all_counted: bool| {
        let line = lines.line(row.line as usize);
        line.map_or(0, |line| {
            line.cells()
                .filter(|it| are_all_counted || !it.is_empty())
                .take(LARGEST_WORKSHEET)
                .count()
        })
    };
    rows.len() < cells(&rows[0], true)
        && !(rows.len() >= TALL && rows.iter().all(|row| cells(row, false) == rows.len()))
}
