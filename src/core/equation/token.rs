//! What stands in the cells of a board.

use serde::{Serialize, Serializer};

use super::operator::Operator;
use crate::core::base::number::Exact;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Gap,
    Blank,
    /// With its text, if it is a fraction that is written as a decimal.
    Given(Exact, Option<Box<str>>),
    /// A letter, or a number that is spelt out place by place: `SEND`, `4B`, `05`.
    Word(Box<[Symbol]>),
    Operator(Operator),
    Equals,
}

impl Token {
    pub fn given(number: i64) -> Self {
        Self::Given(number.into(), None)
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Blank | Self::Given(..) | Self::Word(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Symbol {
    Digit(u8),
    /// A letter or a picture, as it was written.
    Letter(Box<str>),
}

/// What a blank is filled with.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Number(Exact),
    Operator(Operator),
}

impl Value {
    pub fn number(&self) -> Option<&Exact> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn operator(&self) -> Option<Operator> {
        if let Self::Operator(operator) = self { Some(*operator) } else { None }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number.into())
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Operator(operator) => operator.serialize(serializer),
        }
    }
}
