//! The words for what is wrong with a grid.

use crate::api::error::{Plural, Quote};
use crate::core::base::number::MAX_CHARACTERS;
use crate::core::equation::{BoardFault, Flaw, MAX_BLANKS, MAX_LINE_TOKENS, MAX_SIDE, Token};
use crate::core::magic::{GridFault, MAX_CELLS, MAX_ORDER};
use crate::core::sudoku::{MAX_CELLS_IN_ALL, MAX_SIZE, MIN_SIZE, ShapeFault};
use crate::read::sudoku::MAX_LINK_CHARACTERS;
use crate::read::{
    Cause, CellFault, KillerFault, LinkFault, MAX_COMMENTS, MAX_EMPTY_ROWS, MAX_GRIDS,
    MAX_LINE_BYTES, MAX_TITLES, MAX_UNREADABLE_ROWS, Meaning,
};

const SEND_LONG_LINK: &str =
    "send a long link of f-puzzles, SudokuMaker, Interactive Sudoku Solver or puzz.link";

const SIZE_LIMITS: &str = "; the size is limited to 4×4 up to 25×25";

pub fn explain(cause: &Cause) -> String {
    match *cause {
        Cause::Interrupted => "reading was interrupted".into(),
        Cause::NoGrid => "there is no grid".into(),
        Cause::MarkOutOfPlace(index) => format!(
            "729 characters are pencil marks, nine to a cell, so character {} must be {} or a blank",
            index + 1,
            index % 9 + 1
        ),
        Cause::CellWithoutMarks(index) => format!(
            "729 characters are pencil marks, nine to a cell, but r{}c{} has no candidate",
            index / 9 + 1,
            index % 9 + 1
        ),
        Cause::NotAGrid(ref found) => {
            format!("{found} is not a grid: give a list of rows, or a string")
        }
        Cause::NotARow(ref found) => {
            format!("{found} is not a row: give a list of cells, or a string")
        }
        Cause::SeveralLinesInRow => "a row holds one line, and this string has several".into(),
        Cause::ListAmongLines => "a list stands among lines of text".into(),
        Cause::TooManyTitles => {
            format!("there is no grid within the limit of {MAX_TITLES} title lines, or of {MAX_COMMENTS} comments")
        }
        Cause::TooManyUnreadableRows => format!("no row can be read within the limit of {MAX_UNREADABLE_ROWS} lines"),
        Cause::TooManyEmptyRows => format!("there are more than the limit of {MAX_EMPTY_ROWS} rows that are borders or empty, with no filled row between them"),
        Cause::RemarkTooLong => "the line is no part of a grid, and is too long to be a title or a comment".into(),
        Cause::NotDecoration(ref meaning) => explain_meaning(meaning),
        Cause::NotARecord(ref found) => format!("{found} is not a JSON object, as the other lines are"),
        Cause::TooManyFields => "the record has more than the limit of 256 fields".into(),
        Cause::Killer(ref fault) => explain_killer(fault),
        Cause::ZeroBesideBlanks(ref blank) => format!(
            "both `0` and {blank} stand for blanks here, and the highest value is nowhere, so the values may count from 0. \
             Write every blank alike, or give symbols such as 012345678 and write the cells as text"
        ),
        Cause::GapsForBlanks => "a `.` is a gap, but here it seems to stand for a blank: write each blank as `?`".into(),
        Cause::Carries => "this line may be a number to add, or the carries: take carries out, or put a `+` before each later number".into(),
        Cause::LabelOrDivision => "`1:` may number the question, or divide: write `1)` or `1 ÷`".into(),
        Cause::StatementApart => "it is unclear which grid this line belongs to: put it right above or below its grid, under that grid's title, or give it as an option for all".into(),
        Cause::TwoSums => "the text has stated another sum already".into(),
        Cause::LineTooLong => format!("the line is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20),
        Cause::Cell(ref found, ref fault) => format!("{found} {}", explain_cell(fault)),
        Cause::UploadedForm => "this is a form upload, such as curl -F makes: send the file itself, with curl --data-binary @file".into(),
        Cause::OtherFormField(ref field) => format!("the form also has {field}: put options in the query string, or send a request object"),
        Cause::LabelOutOfOrder => "the rows are labelled, and this one's label is missing or out of order".into(),
        Cause::LabelsOrRow => "this header may be a row, or the numbers of the columns: leave the header empty".into(),
        Cause::SeveralGrids => "there is more than one grid".into(),
        Cause::BesideOneGrid(ref cause) => explain(cause),
        Cause::TooManyGrids => format!("the batch holds more than the limit of {MAX_GRIDS} grids"),
        Cause::StatedCount { stated, found } => {
            format!(
                "the first line announces {}, but the text holds {found}",
                Plural(stated, "grid")
            )
        }

        Cause::TooFewRows(rows) => format!("the grid has {}{SIZE_LIMITS}", Plural(rows, "row")),
        Cause::TooManyRows => {
            format!("the grid has more than {MAX_SIZE} rows{SIZE_LIMITS}")
        }
        Cause::RowCount { found, size } => {
            let more = if found > MAX_SIZE { " or more" } else { "" };
            format!("there are {}{more}, not {size}", Plural(found, "row"))
        }
        Cause::BlockHeight { rows, size } => format!(
            "the block that starts here has {}, and a {size}×{size} grid needs {size}",
            Plural(rows, "row")
        ),
        Cause::RowWidth { cells, size } => {
            let limits = if cells > MAX_SIZE { SIZE_LIMITS } else { "" };
            format!("the row has {}, but the grid has {size} rows{limits}", Plural(cells, "cell"))
        }
        Cause::RegionRowWidth { cells, size } => {
            format!("the row has {}, not {size}", Plural(cells, "cell"))
        }
        Cause::CellCount { cells, size } if size > 9 && cells.abs_diff(size * size) > size && cells < MAX_SIZE.pow(2) => {
            format!("the puzzle has {cells} cells, which no sudoku has. If it is a killer, {KILLER_FORMS}")
        }
        Cause::CellCount { cells, size } => {
            let is_plausible = (MIN_SIZE.pow(2)..=MAX_SIZE.pow(2)).contains(&cells);
            let (cells, limits) =
                (Plural(cells, "cell"), if is_plausible { "" } else { SIZE_LIMITS });
            format!("the puzzle has {cells}, and a {size}×{size} needs {}{limits}", size * size)
        }
        Cause::LinesTooShort(most) => {
            format!("no line has more than {}{SIZE_LIMITS}", Plural(most, "cell"))
        }
        Cause::SeveralLongFields(fields) => format!(
            "there are {fields} long fields, and a line holds at most a puzzle and its solution"
        ),
        Cause::NoPuzzle(ref text) => format!("{text} is no puzzle"),
        Cause::AmbiguousZero => {
            "above 9×9, `0` may be a blank or a value. Give the option symbols: \
             0123456789ABCDEF if it is a value, or 123456789ABCDEFG and so on if it is a blank"
                .into()
        }
        Cause::TooFewSymbols { symbols, size } => {
            format!("symbols has {symbols} characters, and the size is {size}")
        }
        Cause::RepeatedSymbol(symbol) => {
            format!(
                "symbols: {} stands twice (letter case does not count)",
                Quote(&symbol.to_string())
            )
        }
        Cause::ReservedSymbol(symbol) => format!(
            "symbols: {} has another job in text, and cannot be a symbol",
            Quote(&symbol.to_string())
        ),
        Cause::RegionSize { ref name, cells, size } => format!("region {name} has {}, and each region needs {size}", Plural(cells, "cell")),
        Cause::Shape(fault) => explain_shape(fault),
        Cause::Link(ref fault) => explain_link(fault),

        Cause::TooManyTokens => format!("the row has more than the limit of {MAX_SIDE} tokens, or {MAX_LINE_TOKENS} in a board of one row"),
        Cause::TooManyBoardRows => format!("the grid has more than the limit of {MAX_SIDE} rows"),
        Cause::UnclearGaps { tokens, number_columns } => format!(
            "the row has {} for {}, so their places are unclear: mark each gap with `.`",
            Plural(tokens, "token"),
            Plural(number_columns, "number column")
        ),
        Cause::ShortTableRow { cells, cols } => format!("the row has {}, but the table has {cols} columns", Plural(cells, "cell")),
        Cause::TwoLayouts => "the short rows give one board if they are read in order, and another if each token is taken where it stands: mark each gap with `.`".into(),
        Cause::NotLinedUp => "the row is spaced out, but does not line up with the others: mark each gap with `.`".into(),
        Cause::Board(ref fault) => explain_board(fault),
        Cause::OtherNotation { ref cause, .. } => explain(cause),

        Cause::SecondGrid => "there is more than one grid, and a second grid starts here. If this is one grid, take out what separates its rows".into(),
        Cause::LabelsOrColumn => "the first column below counts up, so it may label the rows: leave the corner above it empty if it does, and take out this line if not".into(),
        Cause::EmptyRowInside => "a row of empty cells stands inside the grid".into(),
        Cause::EmptyCell => "the cell is empty".into(),
        Cause::CellInMargin => "the first row has no cell in this column".into(),
        Cause::Ragged { cells, first } => {
            format!("the row has {}, but the first has {first}", Plural(cells, "cell"))
        }
        Cause::WrongSizeLine { rows, cols } => format!(
            "as a row this is too short, and as a size it does not fit the {rows}×{cols} grid below"
        ),
        Cause::SeparatorsLost { rows, cols } => format!(
            "the text is {rows}×{cols}, so its line breaks or separators were probably lost: \
             separate cells with spaces, commas, semicolons or tabs, or send such a grid as JSON"
        ),
        Cause::Integers(GridFault::Empty) => explain(&Cause::NoGrid),
        Cause::Integers(GridFault::NotRectangular) => "the rows differ in length".into(),
        Cause::Integers(GridFault::TooManyCells) => {
            format!("the grid has more than the limit of {MAX_CELLS} cells")
        }
        Cause::Integers(GridFault::TooLarge(_)) => {
            format!("a number {}", explain_cell(&CellFault::IntegerTooLarge))
        }

        Cause::NotSquare { rows, cols } => format!("the grid is {rows}×{cols}, not a square"),
        Cause::SquareTooLarge(MAX_ORDER) => format!("the square is past the limit of order {MAX_ORDER} for a search"),
        Cause::SquareTooLarge(most) => format!("the square is past the limit of order {most}; only a full one of integers may be larger"),
        Cause::BlanksOrMargins => "the empty cells round the numbers may be blanks or a margin: mark each blank with `?`".into(),
        Cause::DenominatorTooLarge => "there is a limit of ±10^15 for the common denominator of the numbers, and for each when it is written over that".into(),
    }
}

/// Reads after the cell's text.
fn explain_cell(fault: &CellFault) -> String {
    match fault {
        CellFault::Number(error) => return error.to_string(),
        CellFault::NotASymbol(symbols) => {
            return format!("is neither a blank nor one of the symbols {symbols}");
        }
        CellFault::Blank => "is a blank",
        CellFault::NotACell => "is not a cell",
        CellFault::NotARegion => "is neither a region number nor a letter",
        CellFault::NotAToken => "is not a token",
        CellFault::UnknownToken => "is not a number, a blank, an operator or a gap",
        CellFault::GivenTooLarge => "is past the limit of ±10^9 for a given",
        CellFault::PointsOrGaps => {
            "has points that may be decimals or gaps: put spaces around each gap"
        }
        CellFault::IntegerTooLarge => "is past the limit of ±10^15",
        CellFault::CommaInNumber => "is no cell. A comma may separate cells, so write a decimal with a point, and thousands with no mark",
        CellFault::CompoundFraction => "has a fraction or a group that is not one number: write each fraction as two integers, such as 5/2",
        CellFault::Bracket => "is a bracket, and brackets are not supported: multiply them out, or set evaluation to left-to-right if that gives the same order",
        CellFault::TouchingBlanks => "may be the digits of one number, or numbers and operators: write one `?` for a number, or put spaces between blanks",
        CellFault::ProductOrDigits => "may be a product, or a number with an unknown digit. For a product write a sign, as in `2 * a`, and set the option letters to true. For a digit, set both letters and digits",
        CellFault::RepeatedUnknown => "stands twice, and cells that must be equal cannot be read: write each blank as `?`",
        CellFault::PointOrThousands => "may have a decimal point or a thousands separator: drop it",
    }
    .to_owned()
}

fn explain_meaning(meaning: &Meaning) -> String {
    let what = match meaning {
        Meaning::Cell(name) => format!("names the cell {name}"),
        Meaning::Rule(name) => format!("names a rule ({name}) that the request lacks"),
        Meaning::Setting(text) => format!("states {text}"),
        Meaning::Claim(text) => format!("may state a rule in {text}"),
        Meaning::Key(name) => format!("has the JSON key {name}"),
        Meaning::Grid => "holds a further grid, or a row of one".to_owned(),
    };
    format!(
        "this is no part of the grid, but it {what}, so it is not skipped. Give a rule as an option, or take the text out"
    )
}

const KILLER_FORMS: &str = "write each cage on a line such as `12: r1c1 r1c2`, or give a map of letters with sums such as `a=12`";

fn explain_killer(fault: &KillerFault) -> String {
    let what = match fault {
        KillerFault::UnknownForm => "its form is not one that loshu reads".to_owned(),
        KillerFault::NotACage(text) => format!(
            "{text} is not one sum with its cells, which must touch unless the line says `cage`"
        ),
        KillerFault::UnclearPairs => "its pairs of numbers may count from 0 or from 1".to_owned(),
        KillerFault::TooManyCells => "it has more cages than any grid has cells".to_owned(),
        KillerFault::MapHeight(rows) => {
            format!("its sums have no square map: their letters make up {}", Plural(*rows, "line"))
        }
        KillerFault::Letter(letter) => format!("{letter} needs one sum and some cells"),
    };
    format!("this seems to be a killer, but {what}; {KILLER_FORMS}")
}

fn explain_link(fault: &LinkFault) -> String {
    match fault {
        LinkFault::NoPayload => {
            format!("this link holds no puzzle, and loshu fetches nothing: {SEND_LONG_LINK}")
        }
        LinkFault::OtherFormat(name) => format!(
            "this link is in {name} format, which is a picture of a puzzle and has no rules to read: {SEND_LONG_LINK}"
        ),
        LinkFault::UnknownVersion(version) => format!(
            "this link is in version {version} of SudokuMaker's format, which loshu does not read: send the puzzle as `grid` and `constraints`"
        ),
        LinkFault::Damaged => "the link is cut short or damaged".into(),
        LinkFault::TooLong => {
            format!("the link unpacks to more than the limit of {MAX_LINK_CHARACTERS} characters")
        }
        LinkFault::TooManyCells => {
            format!("the link's constraints pass the limit of {MAX_CELLS_IN_ALL} cells in all")
        }
        LinkFault::Unsupported(key) => format!("the link has a rule that loshu lacks: {key}"),
        LinkFault::Malformed(key) => format!("the link's {key} cannot be read"),
    }
}

fn explain_shape(fault: ShapeFault) -> String {
    match fault {
        ShapeFault::Size(size) => format!("a {size}×{size} grid does not fit the other options"),
        ShapeFault::NoBoxes(size) => format!(
            "a {size}×{size} grid has no rectangular boxes: \
             give regions, or a box_rows of 1 for a Latin square"
        ),
        ShapeFault::BoxHeight { size, height } => {
            format!("box_rows must divide the size {size}, and {height} does not")
        }
        ShapeFault::RegionSize { region, cells, size } => format!(
            "region {region} has {}; each of the regions 0 to {} needs {size}",
            Plural(cells, "cell"),
            size - 1
        ),
    }
}

fn explain_board(fault: &BoardFault) -> String {
    match fault {
        BoardFault::Dimensions => {
            format!("the grid is past the limit of {MAX_SIDE}×{MAX_SIDE} tokens")
        }
        BoardFault::TooManyBlanks => {
            format!("the grid has more than the limit of {MAX_BLANKS} blanks")
        }
        BoardFault::TooLarge(_) => {
            format!("the number {}", explain_cell(&CellFault::GivenTooLarge))
        }
        BoardFault::Unused(_, token) => format!("{} stands in no equation", name(token)),
        BoardFault::NoEquation => "the grid holds no equation".into(),
        BoardFault::Run { is_across, flaw, .. } => {
            let flaw = match flaw {
                Flaw::InPlaceOfNumber(token) => {
                    format!("has {} where a number or a blank belongs", name(token))
                }
                Flaw::InPlaceOfOperator(token) => {
                    format!("has {} where an operator belongs", name(token))
                }
                Flaw::EndsWith(token) => format!("ends with {}", name(token)),
                Flaw::TwoRoles => {
                    "takes this blank for a number, but the one that crosses it for an operator"
                        .into()
                }
                Flaw::Word => "has a word, which is a number only with the option digits".into(),
                Flaw::TooManyDigits => {
                    format!("has a number past the limit of {MAX_CHARACTERS} digits")
                }
                Flaw::LetterOrTimes => {
                    "has an `x` that may be a letter or multiply: write `X` or `*`".into()
                }
                Flaw::NoEquals => "from here has no `=`".into(),
            };
            format!("the equation that runs {} {flaw}", if *is_across { "across" } else { "down" })
        }
    }
}

fn name(token: &Token) -> String {
    match token {
        Token::Gap => "a gap".into(),
        Token::Blank => "a blank".into(),
        Token::Given(..) => "a number".into(),
        Token::Operator(operator) => format!("`{}`", operator.sign()),
        Token::Equals => "`=`".into(),
        Token::Word(_) => "a letter or a word".into(),
    }
}
