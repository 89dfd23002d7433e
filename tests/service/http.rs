//! What every route shares: encodings, CORS, request ids, metrics and the pages.

use std::io::Read;

use serde_json::json;

use crate::client::{RUNTIME, app, get, gzip, post, request, send, send_to};
use crate::sudoku_forms::PUZZLE;

#[test]
fn health_is_ok() {
    assert_eq!(get("/health").verdict()["status"], "ok");
}

#[test]
fn the_frameworks_own_errors_are_problems() {
    let reply = get("/sudoku/validate");
    reply.assert_problem("method_not_allowed", &["POST"]);
    assert_eq!(reply.header("allow"), "POST");
    for route in ["/health", "/", "/docs", "/assets/docs.js"] {
        post(route, "").assert_problem("method_not_allowed", &["GET"]);
    }
    for route in [
        "/assets/none.js",
        "/assets/%ff",
        "/assets/../Cargo.toml",
        &format!("/{}", "a".repeat(5000)),
    ] {
        get(route).assert_problem("not_found", &["/docs"]);
    }
}

#[test]
fn only_whole_gzip_is_decoded() {
    let encoded = |name, body: Vec<u8>| {
        send(request("POST", "/sudoku/validate", &[("content-encoding", name)], body))
    };
    let packed = gzip(PUZZLE.as_bytes());
    assert_eq!(encoded("GZIP", packed.clone()).verdict()["blanks"], 57);
    assert_eq!(encoded("identity", PUZZLE.into()).verdict()["blanks"], 57);
    assert_eq!(encoded("identity, gzip,", packed.clone()).verdict()["blanks"], 57);
    assert_eq!(encoded("gzip, x-gzip", gzip(&packed)).verdict()["blanks"], 57);
    assert_eq!(encoded("gzip, br", packed.clone()).header("accept-encoding"), "gzip");
    encoded("br", packed.clone()).assert_problem("unsupported_encoding", &["br"]);
    encoded("gzip", packed[..packed.len() - 4].to_vec())
        .assert_problem("unsupported_encoding", &["gzip"]);
    encoded("gzip", PUZZLE.into()).assert_problem("unsupported_encoding", &["gzip"]);
}

#[test]
fn large_replies_are_compressed_for_callers_who_ask() {
    let solve = |accept| {
        send(request(
            "POST",
            "/sudoku/solutions?limit=100",
            &[("accept-encoding", accept)],
            ".".repeat(81),
        ))
    };
    let (plain, packed) = (solve("br, gzip;q=0"), solve("br, gzip;q=0.5"));
    assert_eq!((plain.header("content-encoding"), packed.header("content-encoding")), ("", "gzip"));
    let mut unpacked = String::new();
    flate2::read::GzDecoder::new(&packed.bytes[..]).read_to_string(&mut unpacked).unwrap();
    assert!(unpacked == plain.text() && packed.bytes.len() < unpacked.len() / 3);
}

#[test]
fn the_weights_of_accept_encoding_are_followed() {
    for (accepted, small, large) in [
        ("*", "", "gzip"),
        ("*, gzip;q=0", "", ""),
        ("identity", "", ""),
        ("gzip;q=0.5, identity", "", ""),
        ("gzip, identity;q=0", "gzip", "gzip"),
        ("x-gzip, *;q=0", "gzip", "gzip"),
    ] {
        let coding = |limit| {
            let route = format!("/sudoku/solutions?limit={limit}");
            send(request("POST", &route, &[("accept-encoding", accepted)], ".".repeat(81)))
                .header("content-encoding")
                .to_owned()
        };
        assert_eq!([coding(1), coding(100)], [small, large], "{accepted}");
    }
}

#[test]
fn a_declared_charset_is_followed() {
    let utf_16: Vec<u8> = "6 × 2 ÷ 3 = ?".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (media_type, body) in [
        ("text/plain; charset=ISO-8859-1", &b"6 \xd7 2 \xf7 3 = ?"[..]),
        ("text/plain;charset=\"shift_jis\"", b"6 \x81\x7e 2 \x81\x80 3 = ?"),
        ("text/plain; charset=utf-16be", &utf_16),
        ("text/plain; charset=unheard-of", "6 × 2 ÷ 3 = ?".as_bytes()),
    ] {
        let reply = send(request(
            "POST",
            "/equation-grid/solutions",
            &[("content-type", media_type)],
            body.to_vec(),
        ));
        assert_eq!(reply.verdict()["solutions"][0]["values"], json!([4]), "{media_type}");
    }
}

#[test]
fn an_option_is_never_dropped_in_silence() {
    let route = "/sudoku/solutions";
    post(&format!("{route}?limit=1&limit=2"), PUZZLE)
        .assert_problem("invalid_option", &["limit", "twice"]);
    post(&format!("{route}?limit="), PUZZLE).assert_problem("invalid_option", &["limit"]);
    post(route, json!({"grid": PUZZLE, "limt": null})).assert_problem("invalid_option", &["limt"]);
    post(route, json!({"grid": PUZZLE, "givens": PUZZLE}))
        .assert_problem("invalid_option", &["givens"]);
    post(route, json!({"grid": PUZZLE, "x".repeat(9000): 1}))
        .assert_problem("invalid_option", &["xxx…"]);
    post(route, format!(r#"{{"grid": "{PUZZLE}", "grid": []}}"#))
        .assert_problem("invalid_grid", &["twice"]);
    let late = format!(r#"{{"grid": "{PUZZLE}", "\u006cimit": 0.0}}"#);
    assert_eq!(post(route, late).verdict()["solutions"], json!([]));
}

#[test]
fn cors_is_open_on_errors_too_unless_it_is_narrowed() {
    let from = |origin| {
        [
            ("origin", origin),
            ("access-control-request-method", "POST"),
            ("access-control-request-headers", "content-type"),
        ]
    };
    let preflight = send(request("OPTIONS", "/sudoku/validate", &from("https://a.example"), ()));
    assert_eq!(
        (preflight.status, preflight.header("access-control-allow-headers")),
        (200, "content-type")
    );
    assert_eq!(preflight.header("x-request-id").len(), 16);
    for route in ["/sudoku/validate", "/nowhere", "/health"] {
        let error = send(request("POST", route, &from("https://a.example"), ()));
        assert_eq!(error.header("access-control-allow-origin"), "*");
        assert_eq!(error.header("access-control-expose-headers"), "retry-after,x-request-id");
    }
    let narrow = app(|config| config.cors_origins = vec!["https://a.example:443".to_owned()]);
    for (origin, allowed) in [("https://a.example", "https://a.example"), ("https://b.example", "")]
    {
        let reply =
            RUNTIME.block_on(send_to(narrow.clone(), request("GET", "/health", &from(origin), ())));
        assert_eq!(reply.header("access-control-allow-origin"), allowed);
    }
}

#[test]
fn a_request_id_is_kept_if_it_is_plain_and_made_if_not() {
    let id_for = |id| {
        send(request("GET", "/nowhere", &[("x-request-id", id)], ()))
            .header("x-request-id")
            .to_owned()
    };
    assert_eq!(id_for("trace-17"), "trace-17");
    assert_eq!(id_for("a b\" c").len(), 16);
    assert_ne!(id_for(""), id_for(""));
}

#[test]
fn metrics_count_by_route_and_status_with_few_labels() {
    let app = app(|_| ());
    let call = |method, route: &str, body: String| {
        RUNTIME.block_on(send_to(app.clone(), request(method, route, &[], body)))
    };
    call("POST", "/sudoku/validate", PUZZLE.to_owned());
    call("POST", "/sudoku/solutions?count_all=true&timeout_ms=20", ".".repeat(81));
    (0..3).for_each(|number| _ = call("PATCH", &format!("/made-up-{number}"), String::new()));
    let metrics = call("GET", "/metrics", String::new());
    for line in [
        r#"loshu_requests_total{route="/sudoku/validate",status="200"} 1"#,
        r#"loshu_requests_total{route="other",status="404"} 3"#,
        r#"loshu_request_duration_seconds_count{route="/sudoku/solutions",status="200"} 1"#,
        "loshu_searches_timed_out_total 1",
        "loshu_searches_running 0",
    ] {
        assert!(
            metrics.text().lines().any(|found| found == line),
            "{line} is not in {}",
            metrics.text()
        );
    }
    assert!(!metrics.text().contains("made-up"));
    let packed = send(request("GET", "/metrics", &[("accept-encoding", "gzip")], ()));
    assert_eq!(packed.header("content-encoding"), "gzip");
}

#[test]
fn the_reference_page_links_to_the_notices() {
    assert!(get("/docs").text().contains(r#"href="notices.txt""#));
    let notices = get("/notices.txt");
    assert!(
        ["Swagger UI", "GNU C Library", "tokio"].iter().all(|work| notices.text().contains(work))
    );
}

#[test]
fn the_pages_and_all_that_they_load_come_from_the_binary() {
    for page in ["/", "/docs"] {
        let reply = get(page);
        assert!(
            reply
                .header("content-security-policy")
                .starts_with("default-src 'none'; script-src 'self';")
        );
        let links = reply.text().split('"').filter(|link| link.starts_with("assets/"));
        let mut wanted: Vec<String> = links.map(str::to_owned).collect();
        assert!(wanted.len() > 1);
        while let Some(link) = wanted.pop() {
            let asset = get(&format!("/{link}"));
            assert_eq!(asset.status, 200, "{link}");
            let folder = link.rsplit_once('/').unwrap().0;
            for line in asset.text().lines() {
                let import = |start| line.split_once(start)?.1.strip_suffix("\";");
                wanted.extend(import("from \"./").map(|name| format!("{folder}/{name}")));
                wanted.extend(import("from \"../").map(|name| format!("assets/{name}")));
            }
        }
    }
}

#[test]
fn a_body_that_is_meant_as_json_and_is_broken_is_called_so() {
    for body in [
        "[[4,3],[9,5]",
        "[[4,3] [9,5]]",
        "[[4,3 8],[9,5,1]]",
        "[[4,,3]]",
        "[[4,3]]]",
        "[[04,3]]",
        "[x]",
    ] {
        post("/magic-squares/count", body).assert_problem("invalid_json", &[]);
    }
}

#[test]
fn a_list_of_plain_values_may_go_in_the_query_string() {
    let reply = post("/equation-grid/validate?values=7/2,,+1.5", "? + ? + ? = 5").verdict();
    assert_eq!(reply["blanks"], 1);
    post("/equation-grid/solutions?tiles=1,x", "? = 1")
        .assert_problem("invalid_option", &["tiles[1]"]);
    post("/equation-grid/solutions?overrides=1", "? = 1")
        .assert_problem("invalid_option", &["request object"]);
}

#[test]
fn line_breaks_are_blamed_only_where_they_may_have_been_lost() {
    let two = PUZZLE.repeat(2);
    for (route, body, is_blamed) in [
        ("/sudoku/validate", &PUZZLE[1..], false),
        ("/sudoku/validate", &PUZZLE.replace('.', "e"), false),
        ("/sudoku/validate", "hello", false),
        ("/sudoku/validate/batch", &two, true),
        ("/equation-grid/solutions", "? % 3 = 1", false),
        ("/equation-grid/solutions", "? + 3", false),
        ("/equation-grid/solutions", "? + 3 = 5* . - . .? + ? = 5", true),
        ("/magic-squares/count", "hello", false),
        ("/magic-squares/count", "Title4,3,89,5,12,7,6", true),
    ] {
        let reply = post(route, body);
        assert_eq!(
            (reply.status, reply.text().contains("--data-binary")),
            (422, is_blamed),
            "{body}"
        );
    }
}
