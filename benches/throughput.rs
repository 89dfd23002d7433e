//! Requests to `/sudoku/validate` for each second of the server's CPU, beside a bare axum server
//! that reads the body and answers a constant. `cargo bench --bench throughput`; it needs wrk.

mod common;

use std::process::Command;

use axum::Router;
use axum::body::Bytes;
use axum::routing::post;
use axum::serve::ListenerExt;
use common::Server;

const ROUTE: &str = "/sudoku/validate";
const BODY: &str = "{\"grid\":[[5,1,9,2,8,3,4,6,7],[7,2,8,9,6,4,3,5,1],[3,4,6,5,7,1,9,2,8],\
    [8,9,2,1,4,5,7,3,6],[4,7,3,6,2,8,1,9,5],[6,5,1,7,3,9,2,8,4],[9,3,4,8,1,6,5,7,2],\
    [1,6,7,3,5,2,8,4,9],[2,8,5,4,9,7,6,1,3]]}";

fn main() {
    if common::arguments() == ["bare"] {
        return bare();
    }
    let script = concat!(env!("CARGO_TARGET_TMPDIR"), "/post.lua");
    std::fs::write(script, format!("wrk.method = 'POST'\nwrk.body = '{BODY}'\n")).unwrap();
    let mut peer = Command::new(std::env::current_exe().unwrap());
    peer.arg("bare");
    let servers = [Server::start(Command::new(env!("CARGO_BIN_EXE_loshu"))), Server::start(peer)];
    assert!(servers[0].post(ROUTE, BODY.as_bytes()).contains("solved"));
    let mut ratios: Vec<f64> = (0..15)
        .map(|_| {
            let [loshu, bare] =
                servers.each_ref().map(|server| requests_per_cpu_second(server, script));
            println!("loshu {loshu:7.0}   bare {bare:7.0}   ratio {:.2}", loshu / bare);
            loshu / bare
        })
        .collect();
    ratios.sort_by(f64::total_cmp);
    println!("median ratio {:.2}", ratios[7]);
}

fn requests_per_cpu_second(server: &Server, script: &str) -> f64 {
    let (before, url) = (server.cpu_seconds(), format!("http://127.0.0.1:{}{ROUTE}", server.port));
    let output = Command::new("wrk").args(["-t1", "-c64", "-d2s", "-s", script, &url]).output();
    let report = String::from_utf8(output.expect("wrk should be installed").stdout).unwrap();
    assert!(!report.contains("Non-2xx") && !report.contains("Socket errors"), "{report}");
    let total = report.lines().find_map(|line| line.split_once(" requests in")).unwrap().0;
    total.trim().parse::<f64>().unwrap() / (server.cpu_seconds() - before)
}

#[tokio::main]
async fn bare() {
    let answer = async |_: Bytes| ([("content-type", "application/json")], r#"{"valid":true}"#);
    let address = format!("127.0.0.1:{}", std::env::var("PORT").unwrap());
    let listener = tokio::net::TcpListener::bind(address).await.unwrap();
    let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
    axum::serve(listener, Router::new().route(ROUTE, post(answer))).await.unwrap();
}
