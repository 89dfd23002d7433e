//! A busy service: the pool, the queue and the memory, each made small enough to fill.

use std::convert::Infallible;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes};
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::task::JoinHandle;

use crate::client::{Reply, app, request, send_to};
use crate::sudoku_forms::{PUZZLE, SOLVED};

fn call(app: &Router, route: &str, body: impl Into<Body>) -> JoinHandle<Reply> {
    tokio::spawn(send_to(app.clone(), request("POST", route, &[], body)))
}

fn endless(app: &Router, timeout_ms: u32) -> JoinHandle<Reply> {
    call(app, &format!("/sudoku/solutions?count_all=true&timeout_ms={timeout_ms}"), ".".repeat(81))
}

/// Waits until the metrics have shown `line` for a while. It would wait for less than a search takes.
async fn until(app: &Router, line: &str) {
    let mut streak = 0;
    for _ in 0..2000 {
        let metrics = send_to(app.clone(), request("GET", "/metrics", &[], ())).await;
        streak = if metrics.text().lines().any(|found| found == line) { streak + 1 } else { 0 };
        if streak == 30 {
            return;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    panic!("the metrics never settled on {line}");
}

#[tokio::test]
async fn a_full_queue_refuses_long_searches_and_passes_quick_ones() {
    let app = app(|config| (config.workers, config.queue) = (1, 1));
    let searches = [endless(&app, 60_000), endless(&app, 60_000)];
    until(&app, "loshu_searches_queued 1").await;

    let refused = endless(&app, 60_000).await.unwrap();
    refused.assert_problem("overloaded", &["queue"]);
    assert_eq!(refused.header("retry-after"), "1");
    until(&app, "loshu_searches_refused_total 1").await;
    assert_eq!(send_to(app.clone(), request("GET", "/health", &[], ())).await.status, 200);
    assert_eq!(
        call(&app, "/sudoku/solutions", PUZZLE).await.unwrap().verdict()["verdict"],
        "unique"
    );
    assert_eq!(
        call(&app, "/equation-grid/solutions", "? * ? = 49").await.unwrap().verdict()["count"],
        3
    );
    assert_eq!(
        call(&app, "/magic-squares/count", "[[4,9,2],[3,5,7],[8,1,6]]").await.unwrap().verdict()["count"],
        1
    );
    assert!(searches.iter().all(|search| !search.is_finished()));
    searches.iter().for_each(JoinHandle::abort);
}

#[tokio::test]
async fn modest_jobs_pass_long_searches_that_hold_every_worker() {
    let app = app(|config| config.workers = 2);
    let sum = "? + ".repeat(8) + "? = 400";
    let route = "/equation-grid/solutions?count_all=true&timeout_ms=60000";
    let searches = [(); 3].map(|()| call(&app, route, sum.clone()));
    until(&app, "loshu_searches_queued 1").await;
    until(&app, "loshu_searches_running 2").await;
    let batch = call(&app, "/sudoku/validate/batch", format!("{SOLVED}\n").repeat(5000));
    assert_eq!(batch.await.unwrap().verdict()["summary"]["solved"], 5000);
    let grid = call(&app, "/magic-squares/count", ("4 9 2 ".repeat(120) + "\n").repeat(380));
    assert_eq!(grid.await.unwrap().verdict()["complete"], true);
    assert!(searches.iter().all(|search| !search.is_finished()));
    searches.iter().for_each(JoinHandle::abort);
}

#[tokio::test]
async fn searches_hold_only_the_memory_that_they_use() {
    let app = app(|config| config.workers = 4);
    let sum = "? + ".repeat(8) + "? = 400";
    let route = "/equation-grid/solutions?count_all=true&timeout_ms=60000";
    let searches = [(); 3].map(|()| call(&app, route, sum.clone()));
    until(&app, "loshu_searches_running 3").await;
    let batch = call(&app, "/sudoku/validate/batch", format!("{SOLVED}\n").repeat(60_000));
    assert_eq!(batch.await.unwrap().verdict()["summary"]["solved"], 60_000);
    searches.iter().for_each(JoinHandle::abort);
}

#[tokio::test]
async fn waiting_counts_against_the_budget() {
    let app = app(|config| config.workers = 1);
    // With a large body it is a long job from its start, however slowly the machine works.
    let padded = ".".repeat(81) + &" ".repeat(5 << 20);
    let blocker = call(&app, "/sudoku/solutions?count_all=true&timeout_ms=60000", padded);
    until(&app, "loshu_searches_running 1").await;
    let waited = endless(&app, 300).await.unwrap().verdict();
    assert_eq!(
        (&waited["verdict"], &waited["stopped_by"]),
        (&json!("multiple"), &json!("timeout"))
    );
    // A large body goes straight to the queue, so it has nothing to show when its time is up.
    let large =
        call(&app, "/sudoku/solutions/batch?timeout_ms=50", format!("{SOLVED}\n").repeat(60_000));
    large.await.unwrap().assert_problem("overloaded", &["worker"]);
    assert!(!blocker.is_finished());
    blocker.abort();
}

#[tokio::test]
async fn every_search_stops_when_its_caller_leaves_or_its_time_is_up() {
    let sum = "? + ".repeat(8) + "? = 400";
    let ones = json!(vec![vec![1; 2000]; 2000]).to_string();
    let app = app(|_| ());
    for (route, body) in [
        ("/sudoku/solutions?count_all=true", ".".repeat(81)),
        ("/sudoku/solutions?count_all=true", ".".repeat(256)),
        ("/sudoku/solutions/batch?count_all=true", (".".repeat(81) + "\n").repeat(9)),
        ("/equation-grid/solutions?count_all=true", sum.clone()),
        ("/equation-grid/solutions?count_all=true&max=1000", sum),
        ("/magic-squares/count?min_order=1&numbers=any", ones),
    ] {
        let search = call(&app, &format!("{route}&timeout_ms=60000"), body.clone());
        until(&app, "loshu_searches_running 1").await;
        search.abort();
        until(&app, "loshu_searches_running 0").await;
        let reply = call(&app, &format!("{route}&timeout_ms=20"), body).await.unwrap();
        assert!(reply.status == 200 && reply.text().contains(r#""complete":false"#), "{route}");
    }
}

/// A body that sends `chunks` and then waits for ever.
fn stalling(chunks: Vec<String>) -> Body {
    Body::from_stream(
        stream::iter(chunks)
            .map(|chunk| Ok::<_, Infallible>(Bytes::from(chunk)))
            .chain(stream::pending()),
    )
}

#[tokio::test]
async fn uploads_past_the_memory_are_refused_until_it_is_given_back() {
    let app = app(|config| config.memory_mib = 16);
    let large = || SOLVED.to_owned() + &" ".repeat(3 << 20);
    let holder = call(&app, "/sudoku/validate", stalling(vec![large()]));
    tokio::task::yield_now().await;
    call(&app, "/sudoku/validate", large())
        .await
        .unwrap()
        .assert_problem("overloaded", &["memory"]);
    assert_eq!(call(&app, "/sudoku/validate", SOLVED).await.unwrap().verdict()["valid"], true);
    holder.abort();
    assert!(holder.await.is_err());
    assert_eq!(call(&app, "/sudoku/validate", large()).await.unwrap().verdict()["valid"], true);
}

#[tokio::test(start_paused = true)]
async fn a_stalled_or_trickling_body_gets_408_and_a_steady_one_is_served() {
    let app = app(|_| ());
    call(&app, "/sudoku/validate", stalling(vec!["[".to_owned()]))
        .await
        .unwrap()
        .assert_problem("request_timeout", &["30 s"]);
    let each_second = |bytes: usize| {
        let chunks = std::iter::repeat_n(" ".repeat(bytes), 90).chain([SOLVED.to_owned()]);
        Body::from_stream(stream::iter(chunks).then(async |chunk| {
            tokio::time::sleep(Duration::from_secs(1)).await;
            Ok::<_, Infallible>(chunk)
        }))
    };
    call(&app, "/sudoku/validate", each_second(1))
        .await
        .unwrap()
        .assert_problem("request_timeout", &["trickle"]);
    assert_eq!(
        call(&app, "/sudoku/validate", each_second(16 << 10)).await.unwrap().verdict()["valid"],
        true
    );
}

#[test]
fn reading_and_judging_stop_when_they_are_told_to() {
    use loshu::core::base::budget::{Budget, Directive, StopConditions, Supervisor};

    struct Impatient;
    impl Supervisor for Impatient {
        fn report(&self, _: u64) -> Directive {
            Directive::Stop
        }

        fn grant_memory(&self, _: usize) -> bool {
            true
        }
    }
    let supervisor = Some(std::sync::Arc::new(Impatient) as _);
    let conditions = StopConditions { deadline: None, supervisor };
    let after_junk = |grid: &str| "#\n".repeat(100_000) + grid;
    let line = "? + ".repeat(30) + "? = 1";
    for (route, body) in [
        ("/sudoku/solutions", after_junk(PUZZLE)),
        ("/sudoku/validate/batch", json!(vec![SOLVED; 1000]).to_string()),
        ("/equation-grid/solutions", after_junk("? = 1")),
        ("/equation-grid/validate", json!({"grid": line, "values": vec!["7e-40"; 31]}).to_string()),
        ("/magic-squares/count", "1 1 1\n".repeat(100_000)),
    ] {
        let call = loshu::api::route(route).unwrap().parse(body, "").unwrap();
        assert!(call.answer(&Budget::endless(), loshu::api::Lent::NOTHING).is_ok(), "{route}");
        let budget = Budget::new(conditions.clone());
        assert!(
            call.answer(&budget, loshu::api::Lent::NOTHING).is_err() && budget.is_interrupted(),
            "{route}"
        );
    }
}
