//! What the fuzz targets share. An input is a body, perhaps under a line with `??` and a query.

use loshu::api::MediaType;
use loshu::core::base::budget::{Budget, StopConditions, WORK_PER_MS};
use serde_json::Value;

/// The reply, unless the request is refused. Searches get little work, since readers are the aim.
pub fn answer(route: &str, input: &str) -> Option<Value> {
    let queried = input.strip_prefix("??").and_then(|rest| rest.split_once('\n'));
    let (query, body) = queried.unwrap_or(("", input));
    let budget = Budget::capped(StopConditions::default(), WORK_PER_MS / 20);
    let route = loshu::api::route(route).unwrap();
    let request = route.parse(body.to_owned(), query);
    match request.and_then(|request| request.answer(&budget, loshu::api::Lent::NOTHING)) {
        Ok(reply) if route.media_type() != MediaType::Json => {
            Some(String::from_utf8(reply).unwrap().into())
        }
        Ok(reply) => Some(serde_json::from_slice(&reply).unwrap()),
        Err(error) => {
            assert!(error.detail.chars().count() < 800, "{error:?}");
            assert!(error.cause.is_some() || error.status == 503, "{error:?}");
            assert!(!error.detail.contains(char::is_control), "{error:?}");
            None
        }
    }
}

/// A bare grid reads the same with CRLF, and the same again when its echo is sent as JSON.
pub fn check_reading(route: &str, input: &str) {
    // Skipped lines are not in the echo's grid.
    let read = |body: &str| {
        let mut reply = answer(route, &format!("??echo=true\n{body}"))?;
        reply["echo"].as_object_mut().map(|echo| echo.remove("skipped"));
        Some(reply)
    };
    let reply = read(input);
    if !input.contains('\r') {
        assert_eq!(read(&input.replace('\n', "\r\n")), reply);
    }
    // Pencil marks have no JSON form as numbers.
    let Some(reply) = reply.filter(|reply| reply["echo"].get("candidates").is_none()) else {
        return;
    };
    let again = read(&reply["echo"]["grid"].to_string()).expect("an echo can be read");
    // Letters may bring rules, such as cages or a magic sum, which the grid alone lacks.
    if input.contains(char::is_alphabetic) {
        assert_eq!(again["echo"]["grid"], reply["echo"]["grid"]);
    } else {
        assert_eq!(again, reply);
    }
}
