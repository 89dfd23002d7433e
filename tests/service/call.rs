//! `loshu::call` answers as the router does.

use std::sync::Arc;
use std::time::{Duration, Instant};

use loshu::{Deadline, Host, call};

use crate::client::post;

struct Fixed(u64);

impl Host for Fixed {
    fn deadline(&self, after: Duration) -> Arc<dyn Deadline> {
        Arc::new(Instant::now() + after)
    }

    fn random(&self) -> u64 {
        self.0
    }
}

#[test]
fn each_route_gives_the_status_and_the_bytes_that_the_router_does() {
    let examples = loshu::api::routes().map(|route| (route.about().path, route.about().example));
    let refused = [("/sudoku/validate", "{"), ("/sudoku/hint", "1 2 3"), ("/sudoku/nothing", "")];
    for (path, body) in examples.chain(refused) {
        let (own, served) = (call(path, "", body.as_bytes(), &Fixed(1)), post(path, body));
        assert_eq!((own.status, own.media_type), (served.status, served.header("content-type")));
        assert!(own.bytes == served.bytes, "{path}");
    }
}

#[test]
fn its_clock_and_its_randomness_are_the_hosts() {
    let made = |bits| call("/sudoku/generate", "size=4", b"", &Fixed(bits)).bytes;
    assert!(made(0) == made(0) && made(0) != made(u64::MAX));
    let endless = call("/sudoku/solutions", "count_all=true&timeout_ms=1", &[b'.'; 81], &Fixed(1));
    assert!(String::from_utf8(endless.bytes).unwrap().contains(r#""stopped_by":"timeout""#));
}
