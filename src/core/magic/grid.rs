//! A rectangle of integers, in one flat vector of the narrowest type that holds them.

pub const MAX_MAGNITUDE: i64 = 1_000_000_000_000_000;

/// No square in so many cells has a side above 8,192, so no line's sum overflows an `i64`.
pub const MAX_CELLS: usize = 1 << 26;

pub trait Cell: Copy + Ord + Into<i64> {}

impl<T: Copy + Ord + Into<i64>> Cell for T {}

/// Why some cells make no [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridFault {
    Empty,
    NotRectangular,
    TooManyCells,
    /// The cell with this index is past [`MAX_MAGNITUDE`].
    TooLarge(usize),
}

#[derive(Clone)]
pub struct Grid {
    cells: Cells,
    cols: usize,
}

#[derive(Clone)]
pub enum Cells {
    Byte(Vec<i8>),
    Short(Vec<i16>),
    Int(Vec<i32>),
    Long(Vec<i64>),
}

/// Evaluates `$body` with `$vector` bound to the vector inside `$cells`, whatever its type.
macro_rules! with_cells {
    ($cells:expr, $vector:ident => $body:expr) => {
        match $cells {
            $crate::core::magic::grid::Cells::Byte($vector) => $body,
            $crate::core::magic::grid::Cells::Short($vector) => $body,
            $crate::core::magic::grid::Cells::Int($vector) => $body,
            $crate::core::magic::grid::Cells::Long($vector) => $body,
        }
    };
}
pub(super) use with_cells;

impl Grid {
    /// `cells` are in reading order, with `cols` to a row.
    pub fn new(cells: Cells, cols: usize) -> Result<Self, GridFault> {
        let is_too_large = |cell: &i64| !(-MAX_MAGNITUDE..=MAX_MAGNITUDE).contains(cell);
        if let Cells::Long(cells) = &cells
            && let Some(index) = cells.iter().position(is_too_large)
        {
            return Err(GridFault::TooLarge(index));
        }
        match cells.len() {
            0 => Err(GridFault::Empty),
            len if !len.is_multiple_of(cols) => Err(GridFault::NotRectangular),
            len if len > MAX_CELLS => Err(GridFault::TooManyCells),
            _ => Ok(Self { cells, cols }),
        }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub(super) fn cells(&self) -> &Cells {
        &self.cells
    }

    /// In reading order.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        (0..).map_while(|index| self.cells.get(index))
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::Byte(Vec::new())
    }
}

impl From<&[i64]> for Cells {
    fn from(values: &[i64]) -> Self {
        let mut cells = Self::default();
        cells.extend(values);
        cells
    }
}

impl Cells {
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn len(&self) -> usize {
        with_cells!(self, cells => cells.len())
    }

    pub fn get(&self, index: usize) -> Option<i64> {
        with_cells!(self, cells => cells.get(index).copied().map(widen))
    }

    /// Appends `values`, first moving to a wider type if they need one.
    pub fn extend(&mut self, values: &[i64]) {
        // Folding the sign away leaves the bits that any of them needs.
        let bits = values.iter().fold(0, |bits, value| bits | (value ^ (value >> 63)));
        loop {
            *self = match self {
                Self::Byte(cells) if bits <= i8::MAX.into() => {
                    return cells.extend(values.iter().map(|&v| v as i8));
                }
                Self::Short(cells) if bits <= i16::MAX.into() => {
                    return cells.extend(values.iter().map(|&v| v as i16));
                }
                Self::Int(cells) if bits <= i32::MAX.into() => {
                    return cells.extend(values.iter().map(|&v| v as i32));
                }
                Self::Long(cells) => return cells.extend_from_slice(values),
                Self::Byte(cells) => Self::Short(widened(cells)),
                Self::Short(cells) => Self::Int(widened(cells)),
                Self::Int(cells) => Self::Long(widened(cells)),
            };
        }
    }
}

fn widen(cell: impl Cell) -> i64 {
    cell.into()
}

fn widened<T: Copy, U: From<T>>(cells: &[T]) -> Vec<U> {
    cells.iter().map(|&cell| cell.into()).collect()
}
