//! What the benchmarks share: timing, and a server in a process of its own. Needs Linux's `/proc`.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::io::{BufRead, BufReader, IoSlice, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

/// The arguments, without the flag that `cargo bench` adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

/// The seconds that `work` takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// The CPU time of this thread so far. Unlike the clock, it does not count what else the machine does.
pub fn thread_seconds() -> f64 {
    // The kernel brings the count up to date when the thread gives way.
    std::thread::yield_now();
    let counts = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    counts.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
}

pub fn least(seconds: impl IntoIterator<Item = f64>) -> f64 {
    seconds.into_iter().fold(f64::INFINITY, f64::min)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// A server on loopback. It is ended when this is dropped.
pub struct Server {
    process: Child,
    pub port: u16,
}

impl Server {
    /// `command` must listen on `$PORT`.
    pub fn start(mut command: Command) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let process = command.env("PORT", port.to_string()).env("RUST_LOG", "warn").spawn();
        let server = Self { process: process.expect("the server should start"), port };
        let is_up = |_| {
            std::thread::sleep(Duration::from_millis(20));
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        };
        assert!((0..250).any(is_up), "the server should listen");
        server
    }

    pub fn connect(&self) -> Connection {
        Connection(BufReader::new(TcpStream::connect(("127.0.0.1", self.port)).unwrap()))
    }

    /// On a new connection.
    pub fn post(&self, route: &str, body: &[u8]) -> String {
        self.connect().post(route, body)
    }

    /// User and system time so far, in steps of 10 ms.
    pub fn cpu_seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        let after_name = stat.rsplit(')').next().unwrap().split_whitespace();
        after_name.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    /// The most resident memory that the process has had.
    pub fn peak_bytes(&self) -> f64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    /// The body of the reply, which must have status 200.
    pub fn post(&mut self, route: &str, body: &[u8]) -> String {
        let head =
            format!("POST {route} HTTP/1.1\r\nHost: x\r\nContent-Length: {}\r\n\r\n", body.len());
        let (socket, mut parts) = (self.0.get_mut(), [head.as_bytes(), body].map(IoSlice::new));
        let mut unsent = &mut parts[..];
        while !unsent.is_empty() {
            let sent = socket.write_vectored(unsent).unwrap();
            IoSlice::advance_slices(&mut unsent, sent);
        }
        let head = Vec::from_iter(
            (&mut self.0).lines().map(Result::unwrap).take_while(|line| !line.is_empty()),
        );
        let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
        let mut reply = vec![0; length.parse().unwrap()];
        self.0.read_exact(&mut reply).unwrap();
        let reply = String::from_utf8(reply).unwrap();
        assert!(head[0].starts_with("HTTP/1.1 200"), "{reply:.400}");
        reply
    }
}
