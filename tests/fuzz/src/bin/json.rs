//! The walker over JSON text must see what serde_json sees.
#![no_main]

use loshu::read::json::{Json, JsonFault, check, items, members};
use serde_json::Value;

fn walked(json: Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => flag.into(),
        Json::Number(text) => serde_json::from_str(text).unwrap_or_default(),
        Json::Text(text) => text.into(),
        Json::List(list) => items(list).map(walked).collect(),
        Json::Object(object) => {
            members(object).map(|(name, value)| (name, walked(Json::new(value)))).collect()
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let ours = check(input).map(|()| walked(Json::new(input.trim())));
    match (ours, serde_json::from_str::<Value>(input)) {
        (Ok(ours), Ok(theirs)) => assert_eq!(ours, theirs),
        (Err(error), Ok(_)) => assert!(matches!(error, JsonFault::TooDeep(_)), "{error:?}"),
        // A `Value` cannot hold 1e999 or half a surrogate pair. The readers refuse those later.
        (_, Err(_)) => {}
    }
    // Beside a long row of integers, the quick check of such rows has its say.
    let long = format!("[{input},[{}1]]", "10,".repeat(6000));
    if !matches!(check(&long), Err(JsonFault::TooDeep(_))) {
        assert_eq!(
            check(&long).is_ok(),
            serde_json::from_str::<serde::de::IgnoredAny>(&long).is_ok()
        );
    }
});
