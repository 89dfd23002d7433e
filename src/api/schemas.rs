//! Pieces from which the schemas of options and generic replies are put together.

use utoipa::ToSchema;
use utoipa::openapi::schema::{ArrayBuilder, Object};
use utoipa::openapi::{Ref, RefOr, Schema};

use super::plain_schema::merged;

pub type Schemas = Vec<(String, RefOr<Schema>)>;

/// Adds the schemas of `T`, and refers to it.
pub fn register<T: ToSchema>(schemas: &mut Schemas) -> RefOr<Schema> {
    T::schemas(schemas);
    schemas.push((T::name().into_owned(), T::schema()));
    Ref::from_schema_name(T::name()).into()
}

/// Adds the fields of the struct `T` to `object`, and the schemas that they refer to to `schemas`.
pub fn add_fields<T: ToSchema>(object: &mut Object, schemas: &mut Schemas) {
    T::schemas(schemas);
    let own = merged(&T::schema(), &schemas.iter().cloned().collect());
    object.properties.extend(own.properties);
    object.required.extend(own.required);
}

/// Adds a field that is a list of `entries`.
pub fn add_list(object: &mut Object, name: &str, description: &str, entries: RefOr<Schema>) {
    let list = ArrayBuilder::new().items(entries).description(Some(description));
    object.properties.insert(name.to_owned(), list.into());
    object.required.push(name.to_owned());
}

/// For a generic reply, whose name in the spec depends on its puzzle. `$build` gives its schema, and adds
/// those that it refers to.
macro_rules! schema_by_hand {
    ($type:ident<$parameter:ident: $bound:path>, $name:expr, $build:expr) => {
        impl<$parameter: $bound> utoipa::PartialSchema for $type<$parameter> {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $build(&mut Vec::new()).into()
            }
        }

        impl<$parameter: $bound> utoipa::ToSchema for $type<$parameter> {
            fn name() -> std::borrow::Cow<'static, str> {
                $name.into()
            }

            fn schemas(schemas: &mut $crate::api::schemas::Schemas) {
                $build(schemas);
            }
        }
    };
}

pub(crate) use schema_by_hand;
