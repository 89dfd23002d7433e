//! What the fuzz targets share. An input is a body, perhaps under a line with `??` and a query.

use loshu::core::budget::{Budget, Terms, WORK_PER_MS};
use loshu::core::error::Result;
use loshu::core::request::{Options, Request, Source};
use loshu::core::room::Room;
use serde::Serialize;
use serde_json::{Value, json};

type Route<O, R> = fn(&Source, &O, &Budget) -> Result<R>;

/// The reply, unless the request is refused. Searches get little work, since readers are the aim.
pub fn answer<O: Options, R: Serialize>(route: Route<O, R>, input: &str) -> Option<Value> {
    let queried = input.strip_prefix("??").and_then(|rest| rest.split_once('\n'));
    let (query, body) = queried.unwrap_or(("", input));
    let budget = Budget::new(Terms::default(), WORK_PER_MS / 20, Room::new(1 << 16));
    let request = Request::<O>::parse(body.to_owned(), query);
    match request.and_then(|request| route(&request.source(), &request.options, &budget)) {
        Ok(reply) => Some(json!(reply)),
        Err(error) => {
            assert!(error.detail.chars().count() < 800, "{error}");
            assert!(!error.detail.contains(char::is_control), "{error:?}");
            None
        }
    }
}

/// A bare grid reads the same with CRLF, and the same again when its echo is sent as JSON.
pub fn check_reading<O: Options, R: Serialize>(route: Route<O, R>, input: &str) {
    let read = |body: &str| answer(route, &format!("??echo=true\n{body}"));
    let reply = read(input);
    if !input.contains('\r') {
        assert_eq!(read(&input.replace('\n', "\r\n")), reply);
    }
    if let Some(reply) = reply {
        assert_eq!(read(&reply["echo"]["grid"].to_string()), Some(reply));
    }
}
