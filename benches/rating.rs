//! Grading beside `qqwing --solve --stats`, and generating beside qqwing and Tatham's Solo.
//!
//! `cargo bench --bench rating -- [FILE]`, with `qqwing` and `sgt-solo` on the path. Each line of the
//! file is a puzzle and its rating by Sudoku Explainer. Without one, it grades seeded puzzles.
//!
//! With a file whose name ends in `.csv`, it compares efforts with people's times instead. After a header, each
//! line of that has a puzzle, the number of its players and their mean seconds.

mod common;

use std::io::Write;
use std::process::{Command, Stdio};

use common::{arguments, least, median, timed};
use loshu::core::base::budget::Budget;
use serde_json::Value;

/// That of the service.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const BANDS: [(f64, f64); 4] = [(1.0, 3.8), (4.0, 6.4), (6.5, 8.4), (8.5, 9.3)];

/// From a request's text to its reply's, on one thread.
fn answer(route: &str, query: &str, body: &str) -> Vec<u8> {
    let call = loshu::api::route(route).unwrap().parse(body.to_owned(), query).unwrap();
    call.answer(&Budget::endless(), loshu::api::Lent::NOTHING).unwrap()
}

fn entries(reply: &[u8], list: &str) -> Vec<Value> {
    serde_json::from_value(serde_json::from_slice::<Value>(reply).unwrap()[list].take()).unwrap()
}

fn seconds_of(command: &str, input: &str) -> f64 {
    let words: Vec<_> = command.split(' ').collect();
    let mut peer = Command::new(words[0]);
    peer.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null());
    let (seconds, status) = timed(|| {
        let mut peer = peer.spawn().expect("the peer should be installed");
        peer.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        peer.wait().unwrap()
    });
    assert!(status.success());
    seconds
}

fn rated_puzzles() -> Vec<(String, f64)> {
    let Some(file) = arguments().pop() else {
        let of_band = |(least, most)| {
            let query = format!("seed=1&count=40&min_rating={least}&max_rating={most}");
            entries(&answer("/sudoku/generate", &query, ""), "puzzles")
        };
        let rated =
            |it: Value| (it["line"].as_str().unwrap().to_owned(), it["rating"].as_f64().unwrap());
        return BANDS.into_iter().flat_map(of_band).map(rated).collect();
    };
    let rated = |line: &str| {
        let (puzzle, rating) = line.split_once(' ').unwrap();
        (puzzle.replace('0', "."), rating.trim().parse().unwrap())
    };
    std::fs::read_to_string(file).unwrap().lines().map(rated).collect()
}

fn grading() {
    let all = rated_puzzles();
    for (lowest, highest) in BANDS {
        let band: Vec<_> = all.iter().filter(|(_, it)| (lowest..=highest).contains(it)).collect();
        let text: String = band.iter().map(|(puzzle, _)| format!("{puzzle}\n")).collect();
        let grade = || timed(|| answer("/sudoku/grade/batch", "", &text));
        let rounds = [0; 3].map(|_| (grade(), seconds_of("qqwing --solve --stats", &text)));
        let ours = least(rounds.iter().map(|((seconds, _), _)| *seconds));
        let peer = least(rounds.iter().map(|(_, seconds)| *seconds));
        let grades = entries(&rounds[0].0.1, "results");
        let agreeing =
            band.iter().zip(grades).filter(|((_, it), grade)| grade["rating"] == *it).count();
        let (count, each) = (band.len(), ours * 1e3 / band.len() as f64);
        println!(
            "{lowest} to {highest}: {agreeing} of {count} agree, {each:.3} ms each, {:.2} of qqwing's time",
            ours / peer
        );
    }
}

fn generating() {
    const COUNT: usize = 100;
    for (options, level, solo) in [
        ("difficulty=medium", Some("easy"), "3x3db"),
        ("difficulty=hard", Some("intermediate"), "3x3di"),
        ("difficulty=diabolical", Some("expert"), "3x3de"),
        ("size=16", None, "4x4db"),
        ("jigsaw=true", None, "9jdb"),
    ] {
        let query = format!("seed=1&count={COUNT}&{options}");
        let ours = least((0..3).map(|_| timed(|| answer("/sudoku/generate", &query, "")).0));
        print!("{options}: {:.2} ms each", ours * 1e3 / COUNT as f64);
        let qqwing = level.map(|level| format!("qqwing --generate {COUNT} --difficulty {level}"));
        for peer in qqwing.into_iter().chain([format!("sgt-solo --generate {COUNT} {solo}")]) {
            print!(", {:.1}× {peer}", seconds_of(&peer, "") / ours);
        }
        println!();
    }
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let count =
        |is_counted: &dyn Fn(&f64) -> bool| values.iter().filter(|it| is_counted(it)).count();
    values.iter().map(|own| (count(&|it| it < own) + count(&|it| it <= own)) as f64 / 2.0).collect()
}

/// Spearman's.
fn rank_correlation(first: &[f64], second: &[f64]) -> f64 {
    let ([first, second], mean) = ([first, second].map(ranks), first.len() as f64 / 2.0);
    let product =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>();
    product(&first, &second) / (product(&first, &first) * product(&second, &second)).sqrt()
}

fn against_people(file: &str) {
    let text = std::fs::read_to_string(file).unwrap();
    let rows = Vec::from_iter(text.lines().skip(1).map(|line| Vec::from_iter(line.split(','))));
    let seconds = Vec::from_iter(rows.iter().map(|row| row[2].parse::<f64>().unwrap()));
    let puzzles: String = rows.iter().map(|row| format!("{}\n", row[0])).collect();
    let grades = entries(&answer("/sudoku/grade/batch", "", &puzzles), "results");
    let column = |field: &str| Vec::from_iter(grades.iter().map(|it| it[field].as_f64().unwrap()));
    for field in ["rating", "effort"] {
        println!("{field}: rank correlation {:.3}", rank_correlation(&column(field), &seconds));
    }
    let ratios =
        Vec::from_iter(column("effort").iter().zip(&seconds).map(|(effort, it)| effort / it));
    let near = ratios.iter().filter(|&&ratio| (1.0 / 1.5..=1.5).contains(&ratio)).count();
    println!("{near} of {} efforts are within a factor of 1.5 of the time", ratios.len());
    println!("the median effort is {:.2} of the time", median(ratios));
}

fn main() {
    if let Some(file) = arguments().pop().filter(|file| file.ends_with(".csv")) {
        return against_people(&file);
    }
    grading();
    generating();
}
