//! The walker over JSON text must see what serde_json sees.
#![no_main]

use loshu::core::request::json::{Json, check, fields, items};
use serde_json::Value;

fn walked(json: Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => flag.into(),
        Json::Number(text) => serde_json::from_str(text).unwrap_or_default(),
        Json::Text(text) => text.into(),
        Json::List(list) => items(list).map(walked).collect(),
        Json::Object(object) => {
            fields(object).map(|(name, value)| (name, walked(Json::new(value)))).collect()
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let ours = check(input).map(|text| walked(Json::new(text)));
    match (ours, serde_json::from_str::<Value>(input)) {
        (Ok(ours), Ok(theirs)) => assert_eq!(ours, theirs),
        (Err(error), Ok(_)) => assert!(error.detail.contains("nested"), "{error}"),
        // A `Value` cannot hold 1e999 or half a surrogate pair. The readers refuse those later.
        (_, Err(_)) => {}
    }
});
