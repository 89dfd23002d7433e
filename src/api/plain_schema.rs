//! Putting the spec's schemas in the plain forms that generators of clients understand.

use std::collections::BTreeMap;

use utoipa::openapi::schema::{Object, SchemaType};
use utoipa::openapi::{RefOr, Schema, Type};

/// The enums that may gain values. A client that knew only today's would fail on a new one.
const MAY_GROW: [&str; 4] = ["Rule", "ProblemCode", "Property", "Technique"];

type Named = BTreeMap<String, RefOr<Schema>>;

/// Each object that was made of parts becomes one object, and the parts go.
pub fn simplified(schemas: impl IntoIterator<Item = (String, RefOr<Schema>)>) -> Named {
    let all: Named = schemas.into_iter().collect();
    let plain = |(name, schema): (&String, &RefOr<Schema>)| {
        let schema = match schema {
            RefOr::T(Schema::AllOf(_)) => merged(schema, &all).into(),
            RefOr::T(Schema::Object(object)) if MAY_GROW.iter().any(|end| name.ends_with(end)) => {
                opened(object.clone()).into()
            }
            _ => schema.clone(),
        };
        (name.clone(), schema)
    };
    let mut plain: Named = all.iter().map(plain).collect();
    let text = serde_json::to_string(&plain).expect("schemas are plain data");
    let was_part = |name: &str| {
        let reference = format!("\"#/components/schemas/{name}\"");
        let is_in = |schema| serde_json::json!(schema).to_string().contains(&reference);
        !text.contains(&reference) && all.values().any(is_in)
    };
    plain.retain(|name, _| !was_part(name));
    plain
}

/// The fields of an object, with those of all its parts.
pub fn merged(schema: &RefOr<Schema>, all: &Named) -> Object {
    match schema {
        RefOr::Ref(reference) => {
            merged(&all[reference.ref_location.rsplit('/').next().unwrap_or_default()], all)
        }
        RefOr::T(Schema::Object(object)) => object.clone(),
        RefOr::T(Schema::AllOf(parts)) => {
            let mut whole = Object::with_type(Type::Object);
            whole.description.clone_from(&parts.description);
            for part in parts.items.iter().map(|part| merged(part, all)) {
                whole.properties.extend(part.properties);
                whole.required.extend(part.required);
            }
            whole
        }
        RefOr::T(_) => unreachable!("only objects are made of parts"),
    }
}

/// Any string, with today's values in its description.
fn opened(mut object: Object) -> Object {
    let values = object.enum_values.take().unwrap_or_default();
    let names: Vec<String> =
        values.iter().flat_map(|value| value.as_str()).map(|name| format!("`{name}`")).collect();
    let meaning = object.description.take().unwrap_or_default();
    object.description =
        Some(format!("{meaning}\n\nOne of {}. Later releases may add more.", names.join(", ")));
    object.schema_type = SchemaType::Type(Type::String);
    object.examples = values;
    object
}
