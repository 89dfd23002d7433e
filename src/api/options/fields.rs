//! Named JSON values, and the structs of options that are read from them.

use std::borrow::Cow;
use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};

use utoipa::openapi::schema::Object;

use crate::api::error::{Error, Quote};
use crate::api::schemas::Schemas;
use crate::read::json::{self, Json, JsonFault};

/// More fields than any route has. Past this, the first unknown one is already in hand.
const MAX_FIELDS: usize = 40;

/// The fields of an object or a query string, each value still as its JSON text.
#[derive(Clone, Default)]
pub struct OptionFields<'a>(pub Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> OptionFields<'a> {
    /// Every value becomes a JSON string, which each type of option reads as it would its own form.
    pub fn of_query(query: &'a str) -> Self {
        let string = |text: &str| Cow::Owned(serde_json::Value::from(text).to_string());
        let pairs = form_urlencoded::parse(query.as_bytes()).take(MAX_FIELDS);
        Self(pairs.map(|(name, value)| (name, string(&value))).collect())
    }

    pub fn of_object(object: &'a str) -> Result<Self, JsonFault> {
        json::check(object)?;
        let fields = json::members(object).take(MAX_FIELDS);
        Ok(Self(fields.map(|(name, value)| (name, value.into())).collect()))
    }

    pub fn into_owned(self) -> OptionFields<'static> {
        let owned = |text: Cow<str>| Cow::Owned(text.into_owned());
        OptionFields(self.0.into_iter().map(|(name, value)| (owned(name), owned(value))).collect())
    }

    /// Takes every field with this name out of an object, and gives their values.
    pub fn take(&mut self, wanted: &str) -> Vec<&'a str> {
        let taken = self.0.extract_if(.., |(name, _)| name == wanted);
        taken
            .filter_map(|(_, value)| if let Cow::Borrowed(raw) = value { Some(raw) } else { None })
            .collect()
    }

    pub fn has(&self, wanted: &str) -> bool {
        self.0.iter().any(|(name, value)| name == wanted && value != "null")
    }

    /// The value of one option. One that is left out is read as `null`.
    pub fn get<T: FromJson>(&self, wanted: &str) -> Result<T, Refusal> {
        match self.0.iter().find(|(name, _)| name == wanted) {
            Some((_, value)) => T::from_json(Json::new(value)).map_err(|it| it.in_field(wanted)),
            None => T::from_json(Json::Null).map_err(|_| Refusal::missing(wanted)),
        }
    }

    /// Refuses a field that is not among the `known` ones, or that stands twice.
    pub fn check_names(&self, known: &[&str]) -> Result<(), Refusal> {
        for (index, (name, _)) in self.0.iter().enumerate() {
            if !known.contains(&&**name) {
                let why =
                    format!("{} is no option here; there are {}", Quote(name), known.join(", "));
                return Err(Refusal::about("unknown-option", name, why));
            } else if self.0[..index].iter().any(|(earlier, _)| earlier == name) {
                return Err(Refusal::about(
                    "repeated-option",
                    name,
                    format_args!("`{name}` is given twice"),
                ));
            }
        }
        Ok(())
    }

    /// Reads options that must account for every field.
    pub fn read_all<O: Options>(&self) -> Result<O, Refusal> {
        if !self.0.is_empty() {
            self.check_names(&O::names())?;
        }
        O::read(self)
    }

    pub fn hash_with(&self, other: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        other.hash(&mut hasher);
        self.0.iter().for_each(|(name, value)| (name, value).hash(&mut hasher));
        hasher.finish()
    }
}

/// A type that an option may have.
pub trait FromJson: Sized {
    fn from_json(json: Json) -> Result<Self, Refusal>;
}

/// Why a value is refused, and the path to it.
#[derive(Debug)]
pub struct Refusal {
    cause: &'static str,
    /// Such as `.overrides[0].min`.
    path: String,
    /// The field of the value there that `why` names, such as `.row`.
    field: String,
    why: String,
}

impl Refusal {
    pub fn new(why: impl Display) -> Self {
        Self::because("bad-value", why)
    }

    pub fn because(cause: &'static str, why: impl Display) -> Self {
        Self { cause, path: String::new(), field: String::new(), why: why.to_string() }
    }

    pub fn about(cause: &'static str, field: &str, why: impl Display) -> Self {
        Self {
            field: ".".chars().chain(field.chars().take(40)).collect(),
            ..Self::because(cause, why)
        }
    }

    pub fn missing(field: &str) -> Self {
        Self::about("missing-field", field, format_args!("`{field}` is missing"))
    }

    /// The same, seen from the list that holds the value.
    pub fn in_entry(self, index: usize) -> Self {
        Self { path: format!("[{index}]{}", self.path), ..self }
    }

    /// The same, seen from the object that holds the value.
    pub fn in_field(self, name: &str) -> Self {
        Self { path: format!(".{name}{}", self.path), ..self }
    }
}

impl From<Refusal> for Error {
    fn from(Refusal { cause, path, field, why }: Refusal) -> Self {
        let option = format!("{path}{field}");
        let error = Self::option(cause, option.trim_start_matches('.'), why);
        if path.is_empty() { error } else { error.after(path.trim_start_matches('.')) }
    }
}

/// A struct of options, or of such structs. The macros [`options`] and [`option_groups`] implement this.
pub trait Options: Sized {
    fn names() -> Vec<&'static str>;

    /// Reads its own fields, and ignores the others.
    fn read(fields: &OptionFields) -> Result<Self, Refusal>;

    /// Adds its fields to `object`, and the schemas that they refer to to `schemas`.
    fn describe(object: &mut Object, schemas: &mut Schemas);
}

/// For a struct that derives `ToSchema`, and each of whose fields is one option. A field that is not listed
/// here does not compile.
macro_rules! options {
    ($name:ty: $($field:ident),*) => {
        impl $crate::api::options::Options for $name {
            fn names() -> Vec<&'static str> {
                vec![$(stringify!($field)),*]
            }

            fn read(fields: &$crate::api::options::OptionFields) -> Result<Self, $crate::api::options::Refusal> {
                Ok(Self { $($field: fields.get(stringify!($field))?),* })
            }

            fn describe(object: &mut utoipa::openapi::schema::Object, schemas: &mut $crate::api::schemas::Schemas) {
                $crate::api::schemas::add_fields::<Self>(object, schemas);
            }
        }
    };
}

/// Defines a struct whose fields are structs of options. In a request, all their options stand side by side.
macro_rules! option_groups {
    ($(#[$doc:meta])* $name:ident $(<$parameter:ident: $bound:path>)? { $($field:ident: $group:ty),* $(,)? }) => {
        $(#[$doc])*
        pub struct $name $(<$parameter: $bound>)? {
            $(#[allow(dead_code, reason = "the time budget is read by whoever runs the job")] pub $field: $group),*
        }

        impl $(<$parameter: $bound>)? $crate::api::options::Options for $name $(<$parameter>)? {
            fn names() -> Vec<&'static str> {
                [$(<$group as $crate::api::options::Options>::names()),*].concat()
            }

            fn read(fields: &$crate::api::options::OptionFields) -> Result<Self, $crate::api::options::Refusal> {
                Ok(Self { $($field: $crate::api::options::Options::read(fields)?),* })
            }

            fn describe(object: &mut utoipa::openapi::schema::Object, schemas: &mut $crate::api::schemas::Schemas) {
                $(<$group as $crate::api::options::Options>::describe(object, schemas);)*
            }
        }
    };
}

pub(crate) use {option_groups, options};
