//! How setters draw a type of constraint.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A dashed outline, with the number and any operator in its corner.
    Cage,
    /// On a whole diagonal, a little killer's arrow and number outside the grid. Elsewhere, a cage.
    DiagonalClue,
    /// Through the centres of its cells. The `badge` tells it from other lines in black and white.
    Line { colour: u32, badge: &'static str, ends: Ends },
    /// A circle or a pill, and a line from it with a head.
    Arrow,
    /// Between two cells.
    Marker(Marker),
    /// Behind each of its cells.
    Shade(Shade),
    /// A circle with the values, on the corner that its cells share.
    Corner,
    /// The number outside its row or column, at the end that it is seen from. The `badge` tells it from others.
    Outside { badge: &'static str },
    /// It is only stated among the rules.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    Plain,
    /// At the first cell only.
    Bulb,
    Circles,
    Diamonds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// With the constraint's number in it, if it has one.
    WhiteDot,
    BlackDot,
    Letter(char),
    /// It opens towards the first cell.
    Chevron,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Square,
    Disc,
    Ring,
    /// The whole cell, in this colour. The `badge` tells it from other shades in black and white.
    Cell {
        colour: u32,
        badge: &'static str,
    },
    /// The constraint's values, as small digits.
    Values,
}
