//! What setters' programs call a type of constraint in their links.

#[derive(Debug)]
pub struct LinkKeys {
    pub fpuzzles: &'static [LinkKey],
    /// By the number of the type.
    pub sudoku_maker: &'static [LinkKey],
    /// Of Interactive Sudoku Solver.
    pub iss: &'static [LinkKey],
}

#[derive(Debug)]
pub struct LinkKey {
    pub name: &'static str,
    pub form: Form,
    pub only: Only,
}

/// The shape of a key's entries. Each format spells these in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It is there or not.
    Switch,
    /// A set of cells, perhaps with a number.
    Cells,
    /// Paths, perhaps with a number.
    Lines,
    /// One cell in each entry.
    Cell,
    /// Two cells side by side, perhaps with a number.
    Edge,
    /// A number outside a row or a column.
    Outside,
    /// A number outside a diagonal.
    Diagonal,
    Arrow,
    /// An arrow whose circle has several cells.
    Pill,
    /// Values on a corner.
    Corner,
    Clone,
}

/// Which constraints of the type a key stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Only {
    /// Those that no other of its keys does.
    Others,
    Flagged,
    Word(&'static str),
    Number(i64),
    /// The key is shared with other types, and this one has the entries with one of these values. An empty
    /// text is an entry with none.
    Valued(&'static [&'static str]),
}

impl LinkKey {
    pub const fn new(name: &'static str, form: Form) -> Self {
        Self { name, form, only: Only::Others }
    }

    pub const fn only(self, only: Only) -> Self {
        Self { only, ..self }
    }
}
