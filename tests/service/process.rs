//! What only the real binary on a real socket shows: flags, the log, stalls and signals.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::client::post;

fn loshu(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_loshu"));
    command.args(arguments).env_clear().current_dir(std::env::temp_dir());
    command
}

struct Server {
    process: Child,
    log: Box<dyn BufRead>,
    port: String,
}

impl Server {
    fn start(arguments: &[&str]) -> Self {
        Self::of(loshu(arguments))
    }

    fn of(mut command: Command) -> Self {
        // Kubernetes sets the last of these, and it must not be mistaken for the port.
        let variables =
            [("PORT", "0"), ("LOSHU_LOG_FORMAT", "json"), ("LOSHU_PORT", "tcp://loshu:80")];
        let mut process = command.envs(variables).stdout(Stdio::piped()).spawn().unwrap();
        let mut server = Self {
            log: Box::new(BufReader::new(process.stdout.take().unwrap())),
            process,
            port: String::new(),
        };
        server.port =
            server.log_line()["message"].as_str().unwrap().rsplit(':').next().unwrap().to_owned();
        server
    }

    fn log_line(&mut self) -> Value {
        serde_json::from_str(&(&mut self.log).lines().next().unwrap().unwrap()).unwrap()
    }

    fn send(&self, text: &str) -> TcpStream {
        let mut socket = TcpStream::connect(format!("127.0.0.1:{}", self.port)).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(25))).unwrap();
        socket.write_all(text.as_bytes()).unwrap();
        socket
    }

    fn post(&self, route: &str, body: &str) -> TcpStream {
        self.send(&format!(
            "POST {route} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    fn wait_for_metric(&self, line: &str) {
        let is_shown = |_| {
            sleep(Duration::from_millis(100));
            rest(self.send("GET /metrics HTTP/1.0\r\n\r\n")).lines().any(|found| found == line)
        };
        assert!((0..200).any(is_shown), "the metrics never showed {line}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// All that the server sends until it closes the connection.
fn rest(mut socket: TcpStream) -> String {
    let mut text = String::new();
    socket.read_to_string(&mut text).expect("the server should close the connection in good order");
    text
}

const ENDLESS: &str = "/sudoku/solutions?count_all=true&timeout_ms=60000";

#[test]
fn a_bad_value_or_a_port_in_use_gets_one_clear_line() {
    let server = Server::start(&[]);
    for (arguments, word) in [
        (["--port", &server.port], "in use"),
        (["--port", "http"], "--port"),
        (["--workers", "0"], "--workers"),
        (["--log-format", "xml"], "json"),
        (["--cors-origins", "example.com"], "scheme"),
    ] {
        let output = loshu(&arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && message.lines().count() == 1 && message.contains(word),
            "{message}"
        );
    }
}

#[test]
fn every_flag_is_also_a_variable() {
    let help = String::from_utf8(loshu(&["--help"]).output().unwrap().stdout).unwrap();
    let flags: Vec<_> =
        help.split_whitespace().filter_map(|word| word.strip_prefix("--")).collect();
    assert!(flags.len() > 10);
    for flag in flags.into_iter().filter(|flag| !["help", "version"].contains(flag)) {
        let variable = if flag == "port" {
            " PORT".to_owned()
        } else {
            format!("LOSHU_{}", flag.to_uppercase().replace('-', "_"))
        };
        assert!(help.contains(&format!("{variable}=")), "{flag}");
        assert!(
            include_str!("../../docs/operation.md").contains(&format!("`--{flag}`")),
            "{flag} is not in the manual"
        );
    }
}

#[test]
fn healthcheck_tells_a_live_service_from_a_dead_one() {
    let server = Server::start(&[]);
    let port = server.port.clone();
    let is_healthy = || {
        loshu(&["healthcheck"])
            .env("PORT", &port)
            .env("LOSHU_HOST", "0.0.0.0")
            .output()
            .unwrap()
            .status
            .success()
    };
    assert!(is_healthy());
    drop(server);
    assert!(!is_healthy());
}

#[test]
fn the_log_has_each_request_under_the_id_of_its_reply() {
    let mut server = Server::start(&[]);
    let reply = rest(server.send("GET /a\"b HTTP/1.0\r\n\r\n"));
    let line = server.log_line();
    assert_eq!((&line["path"], &line["status"]), (&"/a\"b".into(), &404.into()));
    assert!(reply.contains(&format!("x-request-id: {}", line["id"].as_str().unwrap())));
}

#[test]
fn stalled_callers_are_closed() {
    let server = Server::start(&["--stall-timeout-ms", "300"]);
    assert_eq!(rest(server.send("")), "");
    assert_eq!(rest(server.send("POST /sudoku/validate HTTP/1.1\r\nHos")), "");
    assert!(
        rest(server.send("GET /health HTTP/1.1\r\nHost: x\r\n\r\n")).starts_with("HTTP/1.1 200")
    );
    let stalled = rest(
        server.send("POST /sudoku/validate HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n[1,"),
    );
    assert!(
        stalled.starts_with("HTTP/1.1 408") && stalled.contains("request_timeout"),
        "{stalled}"
    );
}

#[test]
fn a_caller_who_stops_reading_is_cut_off() {
    let server = Server::start(&["--stall-timeout-ms", "300"]);
    let socket = server.post("/sudoku/validate/batch", &("1".repeat(81) + "\n").repeat(4000));
    let error = (0..200).find_map(|_| {
        sleep(Duration::from_millis(100));
        socket.take_error().unwrap()
    });
    assert!(matches!(
        error.map(|error| error.kind()),
        Some(ErrorKind::ConnectionReset | ErrorKind::BrokenPipe)
    ));
}

#[test]
fn a_refused_upload_can_finish_and_read_why() {
    let server = Server::start(&["--max-body-mib", "1"]);
    assert!(rest(server.post("/sudoku/validate", &" ".repeat(20 << 20))).contains("too_large"));
}

#[test]
fn a_search_stops_when_its_connection_closes() {
    let server = Server::start(&[]);
    let socket = server.post(ENDLESS, &".".repeat(81));
    server.wait_for_metric("loshu_searches_running 1");
    drop(socket);
    server.wait_for_metric("loshu_searches_running 0");
}

#[test]
fn a_signal_ends_searches_with_what_they_found() {
    for signal in ["-TERM", "-INT"] {
        let mut server = Server::start(&["--workers", "1", "--shutdown-timeout-ms", "1500"]);
        let searches = [0, 1].map(|_| server.post(ENDLESS, &".".repeat(81)));
        let _stalled =
            server.send("POST /sudoku/validate HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n[");
        server.wait_for_metric("loshu_searches_queued 1");
        let kill = format!("kill {signal} {}", server.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        for reply in searches.map(rest) {
            assert!(
                reply.contains(r#""verdict":"multiple""#)
                    && reply.contains(r#""stopped_by":"timeout""#),
                "{reply}"
            );
        }
        assert!(TcpStream::connect(format!("127.0.0.1:{}", server.port)).is_err());
        assert_eq!(server.process.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_log_that_is_closed_or_unread_loses_lines_and_stops_nothing() {
    for is_closed in [true, false] {
        let mut server = Server::start(&[]);
        if is_closed {
            server.log = Box::new(std::io::empty());
        }
        // Far more lines than the pipe and the buffer before it hold.
        let requests =
            "GET /health HTTP/1.1\r\nHost: x\r\n\r\n".repeat(99) + "GET /health HTTP/1.0\r\n\r\n";
        for _ in 0..100 {
            assert_eq!(rest(server.send(&requests)).matches(" 200 OK").count(), 100);
        }
        let metrics = rest(server.send("GET /metrics HTTP/1.0\r\n\r\n"));
        let dropped =
            metrics.lines().find_map(|line| line.strip_prefix("loshu_log_lines_dropped_total "));
        assert!(dropped.unwrap().parse::<u32>().unwrap() > 500, "{metrics}");
        let kill = format!("kill -TERM {}", server.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(server.process.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn the_limit_on_open_files_is_raised_to_fit_the_connections() {
    let mut command = Command::new("/bin/sh");
    command
        .args([
            "-c",
            r#"ulimit -Sn 32 && exec "$0" --max-connections 100"#,
            env!("CARGO_BIN_EXE_loshu"),
        ])
        .env_clear();
    let server = Server::of(command);
    let _idle: Vec<TcpStream> = (0..90).map(|_| server.send("")).collect();
    assert!(rest(server.send("GET /health HTTP/1.0\r\n\r\n")).contains("200 OK"));
}

#[test]
fn a_request_needs_exactly_one_host() {
    let server = Server::start(&[]);
    for (hosts, status) in
        [("Host: a\r\n", 200), ("", 400), ("Host: a\r\nHost: a\r\n", 400), ("Host: a b\r\n", 400)]
    {
        let reply =
            rest(server.send(&format!("GET /health HTTP/1.1\r\n{hosts}Connection: close\r\n\r\n")));
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{reply}");
        assert!(
            reply.contains("x-request-id") && reply.contains("bad_request") == (status == 400),
            "{reply}"
        );
    }
}

/// A POST to a puzzle's route passes by the router and its layers, and must not differ by that.
#[test]
fn the_server_answers_with_the_headers_of_the_router() {
    let server = Server::start(&[]);
    for body in ["1..4.4..2..3..2.", "no grid"] {
        let (own, routed) =
            (rest(server.post("/sudoku/validate", body)), post("/sudoku/validate", body));
        let (head, text) = own.split_once("\r\n\r\n").unwrap();
        let is_constant = |line: &String| {
            !["date", "connection", "content-length", "x-request-id"]
                .iter()
                .any(|it| line.starts_with(it))
        };
        let headers = routed
            .headers
            .iter()
            .map(|(name, value)| format!("{name}: {}", value.to_str().unwrap()));
        assert_eq!(
            BTreeSet::from_iter(head.lines().skip(1).map(str::to_owned).filter(is_constant)),
            BTreeSet::from_iter(headers.filter(is_constant))
        );
        assert!(text == routed.text() && head.contains("x-request-id"), "{own}");
    }
    let strict = Server::start(&["--cors-origins", "https://example.com"]);
    assert!(!rest(strict.post("/sudoku/validate", "1..4.4..2..3..2.")).contains("allow-origin"));
    let hostless = rest(server.send("POST /sudoku/validate HTTP/1.1\r\nConnection: close\r\n\r\n"));
    assert!(hostless.contains("bad-host"), "{hostless}");
}
