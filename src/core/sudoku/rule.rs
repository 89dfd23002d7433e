//! The name of each rule that a grid can break.

use std::borrow::Cow;

use serde::{Serialize, Serializer};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::constraint::{Kind, kinds};
use super::units::UnitKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Unit(UnitKind),
    Range,
    Given,
    Constraint(&'static Kind),
}

impl Rule {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unit(UnitKind::Row) => "row",
            Self::Unit(UnitKind::Column) => "column",
            Self::Unit(UnitKind::Box) => "box",
            Self::Unit(UnitKind::Diagonal) => "diagonal",
            Self::Range => "range",
            Self::Given => "given",
            Self::Constraint(kind) => kind.name,
        }
    }
}

impl From<UnitKind> for Rule {
    fn from(kind: UnitKind) -> Self {
        Self::Unit(kind)
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl PartialSchema for Rule {
    fn schema() -> RefOr<Schema> {
        let units =
            [UnitKind::Row, UnitKind::Column, UnitKind::Box, UnitKind::Diagonal].map(Self::Unit);
        let all = units
            .into_iter()
            .chain([Self::Range, Self::Given])
            .chain(kinds::ALL.iter().map(|kind| Self::Constraint(kind)));
        ObjectBuilder::new()
            .schema_type(Type::String)
            .description(Some(
                "A rule of sudoku, or a type of constraint. A jigsaw's region is a `box`.",
            ))
            .enum_values(Some(all.map(Self::name)))
            .into()
    }
}

impl ToSchema for Rule {
    fn name() -> Cow<'static, str> {
        "SudokuRule".into()
    }
}
