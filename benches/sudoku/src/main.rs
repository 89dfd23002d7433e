//! Times the sudoku solvers beside the `sudoku` crate, searching to the second solution.
//!
//! `cargo run --release --manifest-path benches/sudoku/Cargo.toml -- LOSHU_BINARY [FOLDER]`.
//! Each `.txt` in the folder is a set, with a puzzle at the start of each line. Without one, it makes a seeded set.

#[path = "../../common/mod.rs"]
mod common;

use std::process::Command;
use std::time::Instant;

use common::{Server, least, median, timed};
use loshu::core::base::budget::{Budget, GO_ON, STOP};
use loshu::core::base::difficulty::Difficulty;
use loshu::core::base::random::Seed;
use loshu::core::sudoku::{
    ClassicSolver, Digit, DigitSet, Generator, Level, Purpose, Shape, Style,
};

const ROUNDS: usize = 11;
const TURN_SECONDS: f64 = 0.2;

fn main() {
    let arguments = common::arguments();
    let server = Server::start(Command::new(arguments.first().expect("give the loshu binary")));
    println!(
        "µs a puzzle, and the speed against the crate; the fastest build here is {:?}",
        ClassicSolver::fastest()
    );
    println!("{:14}{:>8}{:>16}{:>16}{:>16}", "set", "crate", "fastest", "128 bits", "batch route");
    for (name, text) in arguments.get(1).map_or_else(|| vec![seeded()], |folder| sets(folder)) {
        let lines: Vec<&str> =
            text.lines().flat_map(|line| line.split_whitespace().next()).collect();
        if lines[0].len() == 81 {
            classic(&name, &lines, &server)
        } else {
            other_size(&name, &lines)
        }
    }
}

fn sets(folder: &str) -> Vec<(String, String)> {
    let paths = std::fs::read_dir(folder)
        .expect("the folder should be readable")
        .map(|entry| entry.unwrap().path());
    let mut sets: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        .map(|path| {
            (
                path.file_stem().unwrap().to_string_lossy().into_owned(),
                std::fs::read_to_string(path).unwrap(),
            )
        })
        .collect();
    sets.sort();
    sets
}

fn count_to_two(solver: ClassicSolver, givens: &[DigitSet]) -> usize {
    let mut count = 0;
    let _ = solver.search(givens, Purpose::Counting, &Budget::endless(), &mut |_| {
        count += 1;
        if count < 2 { GO_ON } else { STOP }
    });
    count
}

fn classic(name: &str, lines: &[&str], server: &Server) {
    let cell =
        |byte: u8| Digit::new(byte.saturating_sub(b'0')).map_or(DigitSet::up_to(9), DigitSet::of);
    let digits = |line: &&str| line.bytes().map(cell).collect();
    let ours: Vec<Vec<_>> = lines.iter().map(digits).collect();
    let theirs: Vec<_> =
        lines.iter().map(|line| sudoku::Sudoku::from_str_line(line).unwrap()).collect();
    let by = |solver| ours.iter().map(|givens| count_to_two(solver, givens)).collect::<Vec<_>>();
    let by_peer =
        || theirs.iter().map(|puzzle| puzzle.solutions_count_up_to(2)).collect::<Vec<_>>();
    assert!(
        by(ClassicSolver::fastest()) == by_peer() && by(ClassicSolver::Portable) == by_peer(),
        "the counts should agree"
    );

    let (body, start) = (lines.join("\n"), Instant::now());
    let post = || {
        let reply = server.post("/sudoku/solutions/batch?limit=0", body.as_bytes());
        assert!(reply.contains(r#""unknown":0,"error":0"#));
    };
    // They take turns, because the speed of a shared machine changes from one second to the next.
    let own_clock = || start.elapsed().as_secs_f64();
    let round = |_| {
        [
            mean_seconds(own_clock, || by(ClassicSolver::fastest())),
            mean_seconds(own_clock, || by(ClassicSolver::Portable)),
            mean_seconds(|| server.cpu_seconds(), post),
            mean_seconds(own_clock, by_peer),
        ]
    };
    let rounds = Vec::from_iter((0..ROUNDS).map(round));
    let over_rounds = |of: &dyn Fn(&[f64; 4]) -> f64| median(rounds.iter().map(of).collect());
    let each = |at: usize| over_rounds(&|round| round[at] * 1e6 / lines.len() as f64);
    let columns = [0, 1, 2]
        .map(|at| format!("{:9.2} {:5.2}×", each(at), over_rounds(&|round| round[3] / round[at])));
    println!("{name:14}{:8.2}{}", each(3), columns.concat());
}

/// What `work` takes by `clock`, when it is repeated for one turn.
fn mean_seconds<T>(clock: impl Fn() -> f64, work: impl Fn() -> T) -> f64 {
    let (start, mut repeats) = (clock(), 0.0);
    while clock() - start < TURN_SECONDS {
        std::hint::black_box(work());
        repeats += 1.0;
    }
    (clock() - start) / repeats
}

/// From the puzzle's text to its reply, tables included. The crate has only 9×9.
fn other_size(name: &str, lines: &[&str]) {
    let solve = |line: &str| {
        let call = loshu::api::route("/sudoku/solutions").unwrap().parse(line.to_owned(), "");
        call.unwrap().answer(&Budget::endless(), loshu::api::Lent::NOTHING).unwrap()
    };
    let mut times: Vec<f64> =
        lines.iter().map(|line| least((0..3).map(|_| timed(|| solve(line)).0 * 1e3))).collect();
    times.sort_by(f64::total_cmp);
    println!(
        "{name:14}median {:.2} ms, slowest {:.2} ms",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

/// Diabolical puzzles from loshu's own generator.
fn seeded() -> (String, String) {
    let target = Level::Difficulty(Difficulty::Diabolical).into();
    let generator = Generator::new(Shape::classic(), target, Style::default()).unwrap();
    let puzzle = |number| {
        let made = generator.generate(&mut Seed::new("1").stream(number), &Budget::endless());
        let grid = made.continue_value().unwrap().unwrap().grid;
        let symbol =
            |given: &Option<Digit>| given.map_or('.', |digit| char::from(b'0' + digit.get()));
        grid.digits().iter().map(symbol).chain(['\n']).collect::<String>()
    };
    ("seeded".to_owned(), (0..2500).map(puzzle).collect())
}
