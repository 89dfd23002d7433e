//! Why some input is no grid, and where.

use super::json::Json;
use super::place::Place;
use crate::core::base::number::NumberError;
use crate::core::equation::BoardFault;
use crate::core::magic::GridFault;
use crate::core::sudoku::ShapeFault;

pub type Result<T, E = Fault> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub place: Place,
    pub cause: Cause,
}

impl Place {
    /// A fault in what stands here.
    pub fn fault(self, cause: Cause) -> Fault {
        Fault { place: self, cause }
    }

    /// A fault in cell `index` of the row that stands here.
    pub fn cell_fault(self, index: usize, found: impl Into<Found>, fault: CellFault) -> Fault {
        self.cell(index).fault(Cause::Cell(found.into(), fault))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The job was stopped while it read. Nothing is known to be wrong with the input.
    Interrupted,
    NoGrid,
    NotAGrid(Found),
    NotARow(Found),
    SeveralLinesInRow,
    ListAmongLines,
    TooManyTitles,
    TooManyUnreadableRows,
    TooManyEmptyRows,
    RemarkTooLong,
    /// No reader has a use for this text, but it could change the answer.
    NotDecoration(Meaning),
    NotARecord(Found),
    TooManyFields,
    LineTooLong,
    Cell(Found, CellFault),
    UploadedForm,
    /// A form has this after the field with its grid.
    OtherFormField(Excerpt),
    LabelOutOfOrder,
    /// A table's header counts up, so it may label the columns as well as be a row.
    LabelsOrRow,
    SeveralGrids,
    SecondGrid,
    /// The text has one grid at most, beside something that is no grid for this reason.
    BesideOneGrid(Box<Cause>),
    TooManyGrids,
    /// A sum or a cage in a batch may belong to more than one grid.
    StatementApart,
    StatedCount {
        stated: usize,
        found: usize,
    },

    // Sudokus.
    TooFewRows(usize),
    TooManyRows,
    /// `found` may be a lower bound, if it is past the largest size.
    RowCount {
        found: usize,
        size: usize,
    },
    BlockHeight {
        rows: usize,
        size: usize,
    },
    RowWidth {
        cells: usize,
        size: usize,
    },
    RegionRowWidth {
        cells: usize,
        size: usize,
    },
    CellCount {
        cells: usize,
        size: usize,
    },
    /// No line has more than this many cells.
    LinesTooShort(usize),
    /// So many fields of one line are long enough to be the puzzle.
    SeveralLongFields(usize),
    NoPuzzle(Excerpt),
    /// In a line of pencil marks, the character at this index is not its place's digit or a blank.
    MarkOutOfPlace(usize),
    /// In a line of pencil marks, the cell at this index has none.
    CellWithoutMarks(usize),
    Link(LinkFault),
    Killer(KillerFault),
    /// `0` stands beside this other mark for a blank, and the highest value is nowhere.
    ZeroBesideBlanks(Excerpt),
    /// `0` may be a blank or a value.
    AmbiguousZero,
    TooFewSymbols {
        symbols: usize,
        size: usize,
    },
    RepeatedSymbol(char),
    ReservedSymbol(char),
    RegionSize {
        name: Excerpt,
        cells: usize,
        size: usize,
    },
    Shape(ShapeFault),

    // Equation grids.
    TooManyTokens,
    TooManyBoardRows,
    UnclearGaps {
        tokens: usize,
        number_columns: usize,
    },
    ShortTableRow {
        cells: usize,
        cols: usize,
    },
    /// Reading the short rows in order gives one board, and by where they stand another.
    TwoLayouts,
    /// The row is spaced as if it were lined up, but is not.
    NotLinedUp,
    /// It would be a board, if these marks for gaps were blanks.
    GapsForBlanks,
    /// The top line of a column sum may be a number to add, or the carries.
    Carries,
    /// `1:` may number a question, or divide.
    LabelOrDivision,
    Board(BoardFault),
    /// This is wrong with the text as it was read, but it is a board in another notation.
    OtherNotation {
        cause: Box<Cause>,
        lacks_digits: bool,
        lacks_letters: bool,
    },

    // Grids of integers.
    /// The first column counts up, under a line that is almost a header.
    LabelsOrColumn,
    EmptyRowInside,
    EmptyCell,
    CellInMargin,
    Ragged {
        cells: usize,
        first: usize,
    },
    /// The first line is neither a row, nor the size of the grid below it.
    WrongSizeLine {
        rows: usize,
        cols: usize,
    },
    /// A text of one row or one column.
    SeparatorsLost {
        rows: usize,
        cols: usize,
    },
    Integers(GridFault),

    // Single squares.
    NotSquare {
        rows: usize,
        cols: usize,
    },
    /// Its order is past this limit.
    SquareTooLarge(usize),
    /// The empty cells round the numbers may or may not belong to the square.
    BlanksOrMargins,
    DenominatorTooLarge,
    /// The text states two sums.
    TwoSums,
}

/// What keeps a text from being decoration.
#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    Cell(Excerpt),
    Rule(&'static str),
    Setting(Excerpt),
    Key(Excerpt),
    /// A sentence or a title that has the shape of a rule.
    Claim(Excerpt),
    Grid,
}

/// Why what seems to be a killer is not read.
#[derive(Clone, Debug, PartialEq)]
pub enum KillerFault {
    UnknownForm,
    /// It does not have one sum and some cells.
    NotACage(Excerpt),
    TooManyCells,
    /// Its pairs of row and column may count from 0 or from 1.
    UnclearPairs,
    /// The sums go with a map of letters that has so many rows.
    MapHeight(usize),
    /// This letter has two sums, or a sum and no cell.
    Letter(Excerpt),
}

/// Why what stands in a cell cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub enum CellFault {
    Number(NumberError),
    NotACell,
    /// With the symbols that there are.
    NotASymbol(Excerpt),
    NotARegion,
    NotAToken,
    UnknownToken,
    GivenTooLarge,
    /// As in `1.2.3`.
    PointsOrGaps,
    IntegerTooLarge,
    /// Where only full grids are taken.
    Blank,
    /// As in `1.000`.
    PointOrThousands,
    /// As in `1,200`, or in `0,75 0,5`, which the commas have cut in the wrong places.
    CommaInNumber,
    /// A letter for an unknown stands a second time.
    RepeatedUnknown,
    /// As in `2\frac{1}{2}` or `\frac{8}{2+2}`.
    CompoundFraction,
    Bracket,
    /// As in `???`, which may be three digits, or two numbers and an operator.
    TouchingBlanks,
    /// As in `2a`.
    ProductOrDigits,
}

impl From<NumberError> for CellFault {
    fn from(error: NumberError) -> Self {
        Self::Number(error)
    }
}

/// The start of some of the caller's text, with an ellipsis if there was more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(pub Box<str>);

impl Excerpt {
    pub fn new(text: &str) -> Self {
        const LONGEST: usize = 40;
        Self(match text.char_indices().nth(LONGEST) {
            Some((end, _)) => format!("{}…", &text[..end]).into(),
            None => text.into(),
        })
    }
}

/// What stood where something else belongs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    Text(Excerpt),
    List,
    Object,
}

impl From<&str> for Found {
    fn from(text: &str) -> Self {
        Self::Text(Excerpt::new(text))
    }
}

impl From<&Json<'_>> for Found {
    fn from(json: &Json) -> Self {
        match json {
            Json::Null => "null".into(),
            Json::Bool(flag) => if *flag { "true" } else { "false" }.into(),
            Json::Number(text) => (*text).into(),
            Json::Text(text) => (&**text).into(),
            Json::List(_) => Self::List,
            Json::Object(_) => Self::Object,
        }
    }
}

/// Why a link to a puzzle site gives no puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkFault {
    /// It only names a puzzle that a server has.
    NoPayload,
    /// It is in this format, which is mostly a picture.
    OtherFormat(&'static str),
    /// It is in this version of SudokuMaker's format, whose keys may mean anything.
    UnknownVersion(Excerpt),
    Damaged,
    TooLong,
    TooManyCells,
    /// It has a rule with this key, which loshu lacks.
    Unsupported(Excerpt),
    Malformed(Excerpt),
}
