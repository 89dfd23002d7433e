//! The stable name of each fault in a grid. Programs test these, so none may change.

use crate::core::equation::BoardFault;
use crate::core::magic::GridFault;
use crate::core::sudoku::ShapeFault;
use crate::read::{Cause, CellFault, LinkFault, Meaning};

pub fn name_of_cause(cause: &Cause) -> &'static str {
    match cause {
        Cause::BesideOneGrid(cause) | Cause::OtherNotation { cause, .. } => name_of_cause(cause),
        Cause::Interrupted => "interrupted",
        Cause::NoGrid | Cause::NoPuzzle(_) | Cause::Integers(GridFault::Empty) => "no-grid",
        Cause::NotAGrid(_)
        | Cause::NotARow(_)
        | Cause::SeveralLinesInRow
        | Cause::ListAmongLines => "not-a-grid",
        Cause::NotARecord(_) => "not-a-record",
        Cause::UploadedForm | Cause::OtherFormField(_) => "form-upload",
        Cause::SeveralGrids
        | Cause::SecondGrid
        | Cause::SeveralLongFields(_)
        | Cause::NotDecoration(Meaning::Grid) => "several-grids",
        Cause::NotDecoration(Meaning::Rule(_) | Meaning::Claim(_)) => "rule-in-text",
        Cause::NotDecoration(_) | Cause::TwoSums | Cause::StatementApart => "unread-text",
        Cause::TooManyGrids => "too-many-grids",
        Cause::StatedCount { .. } => "wrong-count",
        Cause::WrongSizeLine { .. } => "wrong-size-line",
        Cause::LabelOutOfOrder
        | Cause::LabelsOrRow
        | Cause::LabelsOrColumn
        | Cause::LabelOrDivision => "unclear-labels",
        Cause::TooManyTitles
        | Cause::TooManyUnreadableRows
        | Cause::TooManyEmptyRows
        | Cause::TooManyFields
        | Cause::LineTooLong
        | Cause::RemarkTooLong => "too-much-text",
        Cause::TooManyRows
        | Cause::TooManyTokens
        | Cause::TooManyBoardRows
        | Cause::SquareTooLarge(_)
        | Cause::Integers(GridFault::TooManyCells)
        | Cause::Board(BoardFault::Dimensions | BoardFault::TooManyBlanks) => "grid-too-large",
        Cause::TooFewRows(_) | Cause::LinesTooShort(_) => "grid-too-small",
        Cause::Cell(_, CellFault::GivenTooLarge | CellFault::IntegerTooLarge)
        | Cause::Integers(GridFault::TooLarge(_))
        | Cause::Board(BoardFault::TooLarge(_))
        | Cause::DenominatorTooLarge => "number-too-large",
        Cause::Cell(_, CellFault::Blank) | Cause::EmptyCell | Cause::EmptyRowInside => "blank-cell",
        Cause::Cell(
            _,
            CellFault::PointOrThousands
            | CellFault::PointsOrGaps
            | CellFault::CommaInNumber
            | CellFault::CompoundFraction
            | CellFault::TouchingBlanks
            | CellFault::ProductOrDigits,
        )
        | Cause::Carries => "unclear-number",
        Cause::Cell(..) => "bad-cell",
        Cause::Ragged { .. }
        | Cause::RowWidth { .. }
        | Cause::RegionRowWidth { .. }
        | Cause::ShortTableRow { .. }
        | Cause::CellInMargin
        | Cause::Integers(GridFault::NotRectangular) => "ragged-row",
        Cause::RowCount { .. } | Cause::BlockHeight { .. } => "wrong-row-count",
        Cause::CellCount { .. } => "wrong-cell-count",
        Cause::SeparatorsLost { .. } => "lost-separators",
        Cause::NotSquare { .. } => "not-square",
        Cause::BlanksOrMargins
        | Cause::AmbiguousZero
        | Cause::ZeroBesideBlanks(_)
        | Cause::GapsForBlanks => "unclear-blanks",
        Cause::MarkOutOfPlace(_) | Cause::CellWithoutMarks(_) => "bad-marks",
        Cause::TooFewSymbols { .. } | Cause::RepeatedSymbol(_) | Cause::ReservedSymbol(_) => {
            "bad-symbols"
        }
        Cause::RegionSize { .. } | Cause::Shape(ShapeFault::RegionSize { .. }) => "bad-regions",
        Cause::Shape(_) => "bad-shape",
        Cause::Killer(_) => "unread-killer",
        Cause::Link(LinkFault::Unsupported(_)) => "unsupported-rule",
        Cause::Link(LinkFault::TooLong | LinkFault::TooManyCells) => "link-too-large",
        Cause::Link(_) => "unread-link",
        Cause::UnclearGaps { .. } | Cause::TwoLayouts | Cause::NotLinedUp => "unclear-gaps",
        Cause::Board(_) => "not-an-equation",
    }
}
