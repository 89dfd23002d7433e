//! The four operators.

use crate::core::base::number::Exact;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
        }
    }

    pub fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    /// `None` for a division by zero.
    #[inline]
    pub fn apply(self, left: &Exact, right: &Exact) -> Option<Exact> {
        match self {
            Self::Add => Some(left.plus(right)),
            Self::Subtract => Some(left.minus(right)),
            Self::Multiply => Some(left.times(right)),
            Self::Divide => left.over(right),
        }
    }
}
