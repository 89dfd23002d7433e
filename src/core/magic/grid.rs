//! A rectangle of integers, in one flat vector of the narrowest type that holds them.

pub const MAX_MAGNITUDE: i64 = 1_000_000_000_000_000;

/// No square in so many cells has a side above 8,192, so no line's sum overflows an `i64`.
pub const MAX_CELLS: usize = 1 << 26;

pub trait Cell: Copy + Ord + Into<i64> {}

impl<T: Copy + Ord + Into<i64>> Cell for T {}

pub struct Grid {
    pub cells: Cells,
    /// Not zero.
    pub cols: usize,
}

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

impl Cells {
    pub fn len(&self) -> usize {
        with_cells!(self, cells => cells.len())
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

fn widened<T: Copy, U: From<T>>(cells: &[T]) -> Vec<U> {
    cells.iter().map(|&cell| cell.into()).collect()
}
