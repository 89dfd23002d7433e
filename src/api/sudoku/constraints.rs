//! A constraint as JSON has it, in a request and in a reply.

use std::borrow::Cow;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use utoipa::openapi::schema::{ArrayBuilder, Object, ObjectBuilder, OneOfBuilder};
use utoipa::openapi::{RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::cells::{Cells, CellsSchema};
use crate::api::error::{Error, Quote};
use crate::api::options::{FromJson, OptionFields, Refusal, fields_of, options};
use crate::api::schemas::{Schemas, register};
use crate::core::base::order::distinct;
use crate::core::base::position::Position;
use crate::core::sudoku::{
    Absent, Constraint, ConstraintFault, Field, Kind, MAX_CELLS_IN_ALL, Rule, UnitKind, UnitName,
    kinds,
};
use crate::read::Found;
use crate::read::json::{self, Json};

const MAX_CONSTRAINTS: usize = 2000;

#[derive(ToSchema)]
pub struct ConstraintsOption {
    /// The rules of a variant, such as cages and thermometers. With them, one grid may be left out.
    #[schema(value_type = Option<Vec<Fields>>, max_items = 2000)]
    constraints: Option<Constraints>,
}

options!(ConstraintsOption: constraints);

impl ConstraintsOption {
    pub fn list(&self) -> &[Constraint] {
        self.constraints.as_ref().map_or(&[], |list| &list.0)
    }
}

struct Constraints(Vec<Constraint>);

impl FromJson for Constraints {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let Json::List(list) = json else {
            return Err(Refusal::new(format_args!(
                "{} is not a list. Constraints need a request object, and cannot go in the query string",
                Found::from(&json)
            )));
        };
        let (mut all, mut cells) = (Vec::new(), 0);
        for (index, entry) in json::items(list).enumerate() {
            let constraint = fields_of(entry)
                .and_then(|fields| read(&fields))
                .map_err(|it| it.in_entry(index))?;
            cells += constraint.extent(0);
            if index == MAX_CONSTRAINTS {
                return Err(Refusal::new(format_args!(
                    "there are more than the limit of {MAX_CONSTRAINTS}"
                )));
            } else if cells > MAX_CELLS_IN_ALL {
                return Err(Refusal::new(explain(ConstraintFault::TooManyCells)).in_entry(index));
            }
            all.push(constraint);
        }
        Ok(Self(all))
    }
}

/// What a field is called on the wire. Some have two names.
fn names_of(field: &Field) -> Vec<&'static str> {
    match *field {
        Field::Cells(_) => vec!["cells"],
        Field::Values => vec!["values"],
        Field::Line => vec!["row", "col"],
        Field::Markers(_) => vec!["of", "except"],
        Field::OtherCells(name)
        | Field::Number { name, .. }
        | Field::Flag(name)
        | Field::Word(name, _) => vec![name],
    }
}

fn one_of(all: &[&'static str], word: &str, field: &str) -> Result<&'static str, Refusal> {
    let refusal = || {
        Refusal::new(format_args!("{} is not one of {}", Quote(word), all.join(", ")))
            .in_field(field)
    };
    all.iter().copied().find(|known| *known == word).ok_or_else(refusal)
}

/// Takes the fields that the type has. Any other would be a rule dropped in silence.
fn read(fields: &OptionFields) -> Result<Constraint, Refusal> {
    let name: String = fields.get("type")?;
    let kind = kinds::named(&name).ok_or_else(|| {
        let why = format!("{} is no type of constraint. /docs lists them", Quote(&name));
        Refusal::new(why).in_field("type")
    })?;
    let own = Vec::from_iter(["type"].into_iter().chain(kind.fields.iter().flat_map(names_of)));
    let set = OptionFields(fields.0.iter().filter(|(_, value)| value != "null").cloned().collect());
    if let Some((other, _)) = set.0.iter().find(|(name, _)| !own.contains(&&**name)) {
        let why = format!("the type {name} has no {}; it has {}", Quote(other), own.join(", "));
        return Err(Refusal::about("unknown-option", other, why));
    }
    set.check_names(&own)?;
    let mut constraint = kind.on(Vec::new());
    kind.fields.iter().try_for_each(|field| read_field(field, &set, &mut constraint))?;
    Ok(constraint)
}

fn read_field(
    field: &Field,
    fields: &OptionFields,
    constraint: &mut Constraint,
) -> Result<(), Refusal> {
    match *field {
        Field::Cells(_) => constraint.cells = fields.get::<Cells>("cells")?.0,
        Field::OtherCells(name) => constraint.other_cells = fields.get::<Cells>(name)?.0,
        Field::Number { name, absent: Absent::Refused, .. } => {
            constraint.number = Some(fields.get(name)?)
        }
        Field::Number { name, .. } => constraint.number = fields.get(name)?,
        Field::Values => {
            constraint.values = fields.get("values")?;
            // Values that a cell may have are a set, where a quadruple's count as often as they are listed.
            if *constraint.kind == kinds::allowed::ALLOWED {
                constraint.values = distinct(constraint.values.drain(..));
            }
        }
        Field::Flag(name) => constraint.flag = fields.get::<Option<bool>>(name)? == Some(true),
        Field::Word(name, words) => {
            constraint.word = one_of(words, &fields.get::<String>(name)?, name)?
        }
        Field::Line => {
            let (kind, index) = match (fields.get::<Option<u32>>("row")?, fields.get("col")?) {
                (Some(row), None) => (UnitKind::Row, row),
                (None, Some(col)) => (UnitKind::Column, col),
                _ => {
                    return Err(Refusal::new(format_args!(
                        "a {} has either `row` or `col`",
                        constraint.name()
                    )));
                }
            };
            constraint.line = Some(UnitName { kind, index: index as usize });
        }
        Field::Markers(all) => {
            let lists: [Vec<String>; 2] =
                [fields.get("of")?, fields.get::<Option<_>>("except")?.unwrap_or_default()];
            for ((listed, name), markers) in
                lists.iter().zip(["of", "except"]).zip(&mut constraint.markers)
            {
                listed.iter().try_for_each(|word| one_of(all, word, name).map(drop))?;
                markers
                    .extend(all.iter().filter(|marker| listed.iter().any(|word| word == *marker)));
            }
        }
    }
    Ok(())
}

/// A constraint as a reply has it.
pub struct Fields(Constraint);

impl From<&Constraint> for Fields {
    fn from(constraint: &Constraint) -> Self {
        Self(constraint.clone())
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(own), mut map) = (self, serializer.serialize_map(None)?);
        map.serialize_entry("type", own.name())?;
        for field in own.kind.fields {
            match (field, own.line) {
                (Field::Cells(_), _) => map.serialize_entry("cells", &own.cells)?,
                (Field::OtherCells(name), _) => map.serialize_entry(name, &own.other_cells)?,
                (Field::Number { name, .. }, _) => {
                    own.number.iter().try_for_each(|it| map.serialize_entry(name, it))?
                }
                (Field::Values, _) => map.serialize_entry("values", &own.values)?,
                (Field::Flag(name), _) if own.flag => map.serialize_entry(name, &true)?,
                (Field::Flag(_), _) => {}
                (Field::Word(name, _), _) => map.serialize_entry(name, own.word)?,
                (Field::Line, Some(UnitName { kind: UnitKind::Row, index })) => {
                    map.serialize_entry("row", &index)?
                }
                (Field::Line, line) => map.serialize_entry("col", &line.map(|line| line.index))?,
                (Field::Markers(_), _) => {
                    let [of, except] = &own.markers;
                    map.serialize_entry("of", of)?;
                    if !except.is_empty() {
                        map.serialize_entry("except", except)?;
                    }
                }
            }
        }
        map.end()
    }
}

fn schema(schemas: &mut Schemas) -> Object {
    let mut object = Object::new();
    object.description = Some("One rule of a variant. Its `type` says which of the other fields it has. `row` and `col` count from 0.".into());
    object.properties.insert("type".into(), register::<Rule>(schemas));
    object.required.push("type".into());
    let (cells, of_type) =
        (register::<CellsSchema>(schemas), |kind: Type| ObjectBuilder::new().schema_type(kind));
    for field in kinds::ALL.iter().flat_map(|kind| kind.fields) {
        for name in names_of(field) {
            let has_it =
                |kind: &&&Kind| kind.fields.iter().flat_map(names_of).any(|own| own == name);
            let owners = Vec::from_iter(
                kinds::ALL.iter().filter(has_it).map(|kind| format!("`{}`", kind.name)),
            );
            let about = Some(format!("Of {}.", owners.join(", ")));
            let schema = match field {
                Field::Cells(_) | Field::OtherCells(_) => cells.clone(),
                Field::Number { .. } | Field::Line => {
                    of_type(Type::Integer).description(about).into()
                }
                Field::Flag(_) => of_type(Type::Boolean).description(about).into(),
                Field::Values => {
                    ArrayBuilder::new().items(of_type(Type::Integer)).description(about).into()
                }
                // `of` is a list for one type and a word for another.
                Field::Markers(_) | Field::Word(..) if name == "of" => {
                    let list = ArrayBuilder::new().items(of_type(Type::String));
                    Schema::from(
                        OneOfBuilder::new()
                            .item(list)
                            .item(of_type(Type::String))
                            .description(about)
                            .build(),
                    )
                    .into()
                }
                Field::Markers(all) => ArrayBuilder::new()
                    .items(of_type(Type::String).enum_values(Some(all.iter().copied())))
                    .description(about)
                    .into(),
                Field::Word(_, all) => of_type(Type::String)
                    .enum_values(Some(all.iter().copied()))
                    .description(about)
                    .into(),
            };
            object.properties.entry(name.to_owned()).or_insert(schema);
        }
    }
    object
}

impl PartialSchema for Fields {
    fn schema() -> RefOr<Schema> {
        schema(&mut Vec::new()).into()
    }
}

impl ToSchema for Fields {
    fn name() -> Cow<'static, str> {
        "SudokuConstraint".into()
    }

    fn schemas(schemas: &mut Schemas) {
        schema(schemas);
    }
}

/// The first `own` constraints are the request's, and the others a link's.
pub fn malformed(
    (index, fault): (usize, ConstraintFault),
    all: &[Constraint],
    own: usize,
    is_link: bool,
) -> Error {
    if index < own {
        let path = format!("constraints[{index}]");
        Error::option("bad-constraint", &path, explain(fault)).after(path)
    } else {
        let owner = if is_link { "link" } else { "killer" };
        Error::grid(
            "bad-constraint",
            format_args!("the {owner}'s {}: {}", all[index].name(), explain(fault)),
        )
    }
}

fn explain(fault: ConstraintFault) -> String {
    let name = |Position { row, col }| {
        format!("r{}c{} (row {row}, col {col})", u64::from(row) + 1, u64::from(col) + 1)
    };
    match fault {
        ConstraintFault::OffGrid(cell) => format!("{} is off the grid", name(cell)),
        ConstraintFault::LineOffGrid(line) => {
            format!("line {} is off the grid, which counts from 0", line.index)
        }
        ConstraintFault::Repeated(cell) => format!("{} is in it twice", name(cell)),
        ConstraintFault::TooFewCells(least) => format!("it needs {least} or more cells"),
        ConstraintFault::NotTwoCells => "it needs exactly two cells".to_owned(),
        ConstraintFault::Circle(most) => {
            format!("a circle has 1 to {most} cells, and just one above 9×9")
        }
        ConstraintFault::UnlikeCopy => "its copy needs as many cells as it has".to_owned(),
        ConstraintFault::OutOfRange { name, least, most } => {
            format!("its {name} must be from {least} to {most}")
        }
        ConstraintFault::LoopTooLong(most) => {
            format!("a loop has a limit of {most} for its cells times its sum")
        }
        ConstraintFault::NoSuchValue(value) => format!("{value} is no value of this grid"),
        ConstraintFault::TooManyValues => "it has more values than cells".to_owned(),
        ConstraintFault::NeedsBoxes => "it needs boxes, and this shape has none".to_owned(),
        ConstraintFault::TooManyCells => {
            format!("with it, the constraints pass the limit of {MAX_CELLS_IN_ALL} cells in all")
        }
    }
}
