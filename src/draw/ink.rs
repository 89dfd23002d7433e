//! Colours and pens.

/// A colour, and the name under which a web page can change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    pub name: &'static str,
    /// As `0xRRGGBB`.
    pub colour: u32,
}

impl Ink {
    pub const PAPER: Self = Self { name: "paper", colour: 0xffffff };
    /// Frames, boxes and the clues of constraints.
    pub const LINE: Self = Self { name: "line", colour: 0x000000 };
    /// The thin lines between cells.
    pub const GRID: Self = Self { name: "grid", colour: 0x808080 };
    pub const GIVEN: Self = Self { name: "given", colour: 0x000000 };
    pub const ENTRY: Self = Self { name: "entry", colour: 0x1d4fb0 };
    /// Pencil marks, and the numbers of rows and columns.
    pub const NOTE: Self = Self { name: "note", colour: 0x585858 };
    /// Arrows, diagonals and rings, which must stay behind the digits.
    pub const GUIDE: Self = Self { name: "guide", colour: 0x969696 };
    pub const SHADE: Self = Self { name: "shade", colour: 0xd2d2d2 };
    /// Behind what a board gives.
    pub const TINT: Self = Self { name: "tint", colour: 0xececec };
    pub const VIOLATION: Self = Self { name: "violation", colour: 0xb81414 };
    pub const VIOLATION_TINT: Self = Self { name: "violation-tint", colour: 0xffdcdc };

    /// A pen with round ends and corners.
    pub const fn pen(self, width: f32) -> Pen {
        Pen { ink: self, width, stroke: Stroke::Round }
    }

    /// A pen for straight lines that meet squarely.
    pub const fn ruler(self, width: f32) -> Pen {
        Pen { ink: self, width, stroke: Stroke::Sharp }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    pub stroke: Stroke,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Round,
    Sharp,
    /// The length of a dash, and of the gap after it.
    Dashed(f32, f32),
}
