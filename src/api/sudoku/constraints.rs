//! A constraint as JSON has it, in a request and in a reply.

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::error::{Error, Quote};
use crate::api::options::{
    FromJson, OptionFields, Options, Refusal, choice, name_of, object, options,
};
use crate::core::base::position::Position;
use crate::core::sudoku::{
    Constraint, ConstraintFault, MAX_CELLS_IN_ALL, MAX_CIRCLE, MAX_SIZE, Relation, Rule, UnitKind,
    UnitName,
};
use crate::read::Found;
use crate::read::json::{self, Json, Node};
use crate::read::sudoku::notation;

const MAX_CONSTRAINTS: usize = 2000;

/// The most entries in any list of one constraint.
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;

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
            let constraint = object::<Fields>(entry)
                .and_then(Fields::checked)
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

/// One rule of a variant. Its `type` says which of the other fields it has.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = SudokuConstraint)]
pub struct Fields {
    #[serde(rename = "type")]
    #[schema(value_type = Rule, required)]
    rule: Option<Rule>,
    /// A request may also have one string, counted from 1: `"r1c1 r1c2"`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<CellsSchema>, nullable = false)]
    cells: Option<Cells>,
    /// Of an arrow: the cells that hold its sum, as the digits of one number.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<CellsSchema>, nullable = false)]
    circle: Option<Cells>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<i64>,
    /// Of a whisper line. Default: half the size, rounded up.
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<u32>,
    /// Of a quadruple.
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Vec<u32>>,
    /// Of a sandwich, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<u32>,
    /// Of a sandwich, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<u32>,
    /// Of `no-other`: the relations that hold only where they are marked.
    #[serde(skip_serializing_if = "Option::is_none")]
    of: Option<Vec<Rule>>,
    /// Of `no-other`: further types of marker that lift it for their two cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    except: Option<Vec<Rule>>,
}

impl Options for Fields {
    fn names() -> Vec<&'static str> {
        vec!["type", "cells", "circle", "sum", "difference", "values", "row", "col", "of", "except"]
    }

    fn read(fields: &OptionFields) -> Result<Self, Refusal> {
        Ok(Self {
            rule: fields.get("type")?,
            cells: fields.get("cells")?,
            circle: fields.get("circle")?,
            sum: fields.get("sum")?,
            difference: fields.get("difference")?,
            values: fields.get("values")?,
            row: fields.get("row")?,
            col: fields.get("col")?,
            of: fields.get("of")?,
            except: fields.get("except")?,
        })
    }

    fn describe(_: &mut utoipa::openapi::schema::Object, _: &mut crate::api::schemas::Schemas) {}
}

impl FromJson for Rule {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        choice(json, &Self::OF_CONSTRAINTS)
    }
}

/// Cells, as a list or in setters' notation.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = SudokuCells)]
#[allow(dead_code, reason = "only its schema is used")]
enum CellsSchema {
    List(Vec<Position>),
    Text(String),
}

#[derive(Serialize)]
struct Cells(Vec<Position>);

#[derive(ToSchema)]
struct CellFields {
    row: u32,
    col: u32,
}

options!(CellFields: row, col);

impl FromJson for Cells {
    fn from_json(json: Json) -> Result<Self, Refusal> {
        let named = |name: &str| {
            let why = || {
                Refusal::new(format_args!(
                    "{} is not a cell such as r1c1, counted from 1",
                    Quote(name)
                ))
            };
            notation::cell(name).ok_or_else(why)
        };
        let listed = |(index, json): (usize, Json)| {
            let cell = match json {
                Json::Text(name) => named(name.trim()),
                Json::List(pair) => notation::listed_cell(Node::new(pair))
                    .ok_or(Refusal::new("a cell is a pair [row, col], counted from 0")),
                _ => object(json).map(|CellFields { row, col }| Position { row, col }),
            };
            cell.map_err(|refusal| refusal.in_entry(index))
        };
        let cells: Vec<_> = match &json {
            Json::Text(text) => {
                notation::names(text).take(MAX_CELLS + 1).map(named).collect::<Result<_, _>>()?
            }
            Json::List(list) => json::items(list)
                .take(MAX_CELLS + 1)
                .enumerate()
                .map(listed)
                .collect::<Result<_, _>>()?,
            _ => {
                return Err(Refusal::new(format_args!(
                    "{} is not a list of cells",
                    Found::from(&json)
                )));
            }
        };
        if cells.len() > MAX_CELLS {
            return Err(Refusal::new(format_args!(
                "there are more than the limit of {MAX_CELLS} cells"
            )));
        }
        Ok(Self(cells))
    }
}

fn needed<T>(field: &mut Option<T>, name: &str) -> Result<T, Refusal> {
    field.take().ok_or_else(|| Refusal::missing(name))
}

fn markers(rules: Vec<Rule>) -> Result<Vec<Relation>, Refusal> {
    let symmetric = [Relation::Consecutive, Relation::Double, Relation::X, Relation::V];
    if let Some(other) = rules.iter().find(|&&rule| symmetric.iter().all(|it| it.rule() != rule)) {
        return Err(Refusal::new(format_args!(
            "{} is not one of consecutive, double, x, v",
            name_of(other)
        )));
    }
    Ok(symmetric.into_iter().filter(|relation| rules.contains(&relation.rule())).collect())
}

impl Fields {
    /// Takes the fields that the type has. Any that is left over would be a rule dropped in silence.
    fn checked(mut self) -> Result<Constraint, Refusal> {
        let rule = needed(&mut self.rule, "type")?;
        let mut cells = || needed(&mut self.cells, "cells").map(|cells| cells.0);
        let constraint = match rule {
            Rule::Cage => Constraint::Cage { cells: cells()?, sum: self.sum.take() },
            Rule::Sum => Constraint::Sum { cells: cells()?, sum: needed(&mut self.sum, "sum")? },
            Rule::Thermometer => Constraint::Thermometer(cells()?),
            Rule::Arrow => {
                Constraint::Arrow { cells: cells()?, circle: needed(&mut self.circle, "circle")?.0 }
            }
            Rule::Even => Constraint::Even(cells()?),
            Rule::Odd => Constraint::Odd(cells()?),
            Rule::Renban => Constraint::Renban(cells()?),
            Rule::Whisper => {
                Constraint::Whisper { cells: cells()?, difference: self.difference.take() }
            }
            Rule::Palindrome => Constraint::Palindrome(cells()?),
            Rule::Between => Constraint::Between(cells()?),
            Rule::RegionSum => Constraint::RegionSum(cells()?),
            Rule::Quadruple => Constraint::Quadruple {
                cells: cells()?,
                values: needed(&mut self.values, "values")?,
            },
            Rule::Sandwich => {
                Constraint::Sandwich { line: self.line()?, sum: needed(&mut self.sum, "sum")? }
            }
            Rule::AntiKnight => Constraint::AntiKnight,
            Rule::AntiKing => Constraint::AntiKing,
            Rule::DisjointGroups => Constraint::DisjointGroups,
            Rule::NoOther => Constraint::NoOther {
                of: markers(needed(&mut self.of, "of")?)?,
                except: markers(self.except.take().unwrap_or_default())?,
            },
            _ => {
                let relation = Relation::ALL.into_iter().find(|relation| relation.rule() == rule);
                Constraint::Pair(relation.expect("every other type is a marker"), cells()?)
            }
        };
        let left_over = serde_json::json!(self);
        match left_over.as_object().and_then(|fields| fields.keys().find(|name| *name != "type")) {
            Some(name) => {
                Err(Refusal::new(format_args!("the type {} has no `{name}`", name_of(&rule))))
            }
            None => Ok(constraint),
        }
    }

    fn line(&mut self) -> Result<UnitName, Refusal> {
        match (self.row.take(), self.col.take()) {
            (Some(row), None) => Ok(UnitName { kind: UnitKind::Row, index: row as usize }),
            (None, Some(col)) => Ok(UnitName { kind: UnitKind::Column, index: col as usize }),
            _ => Err(Refusal::new("a sandwich has either `row` or `col`")),
        }
    }
}

impl From<&Constraint> for Fields {
    fn from(constraint: &Constraint) -> Self {
        let cells = constraint.cells().map(|cells| Cells(cells.to_vec()));
        let fields = Self { rule: Some(constraint.rule()), cells, ..Self::default() };
        let rules =
            |relations: &[Relation]| relations.iter().map(|it| it.rule()).collect::<Vec<_>>();
        match *constraint {
            Constraint::Cage { sum, .. } => Self { sum, ..fields },
            Constraint::Sum { sum, .. } => Self { sum: Some(sum), ..fields },
            Constraint::Arrow { ref circle, .. } => {
                Self { circle: Some(Cells(circle.clone())), ..fields }
            }
            Constraint::Whisper { difference, .. } => Self { difference, ..fields },
            Constraint::Quadruple { ref values, .. } => {
                Self { values: Some(values.clone()), ..fields }
            }
            Constraint::Sandwich { line, sum } => {
                let index = |kind| (line.kind == kind).then_some(line.index as u32);
                Self {
                    row: index(UnitKind::Row),
                    col: index(UnitKind::Column),
                    sum: Some(sum),
                    ..fields
                }
            }
            Constraint::NoOther { ref of, ref except } => Self {
                of: Some(rules(of)),
                except: (!except.is_empty()).then(|| rules(except)),
                ..fields
            },
            _ => fields,
        }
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
        ConstraintFault::Circle => {
            format!("a circle has 1 to {MAX_CIRCLE} cells, and just one above 9×9")
        }
        ConstraintFault::NoSuchValue(value) => format!("{value} is no value of this grid"),
        ConstraintFault::TooManyValues => "it has more values than cells".to_owned(),
        ConstraintFault::NeedsBoxes => "it needs boxes, and this shape has none".to_owned(),
        ConstraintFault::TooManyCells => {
            format!("with it, the constraints pass the limit of {MAX_CELLS_IN_ALL} cells in all")
        }
    }
}
