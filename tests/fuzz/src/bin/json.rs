//! The walker over JSON text must see what serde_json sees.
#![no_main]

use loshu::read::json::{Json, JsonFault, items, parse};
use serde::de::IgnoredAny;
use serde_json::Value;

fn walked(json: Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => flag.into(),
        Json::Number(text) => serde_json::from_str(text).unwrap_or_default(),
        Json::Text(text) => text.into(),
        Json::List(list) => items(list).map(walked).collect(),
        Json::Object(object) => serde_json::from_str(object).unwrap_or_default(),
    }
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let ours = parse(input).map(|IgnoredAny| walked(Json::new(input.trim())));
    match (ours, serde_json::from_str::<Value>(input)) {
        (Ok(ours), Ok(theirs)) => assert_eq!(ours, theirs),
        (Err(error), Ok(_)) => assert!(matches!(error, JsonFault::TooDeep(_)), "{error:?}"),
        // A `Value` cannot hold 1e999 or half a surrogate pair. The readers refuse those later.
        (_, Err(_)) => {}
    }
});
