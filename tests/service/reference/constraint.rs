//! What each type of constraint says of a full grid, read straight from its JSON.

use serde_json::Value;

use super::sudoku::Shape;

fn cells(list: &Value, size: usize) -> Vec<usize> {
    let index = |cell: &Value| {
        cell["row"].as_u64().unwrap() as usize * size + cell["col"].as_u64().unwrap() as usize
    };
    list.as_array().into_iter().flatten().map(index).collect()
}

fn related(name: &str, a: i64, b: i64) -> bool {
    match name {
        "consecutive" => (a - b).abs() == 1,
        "double" => a == 2 * b || b == 2 * a,
        "x" => a + b == 10,
        "v" => a + b == 5,
        "greater" => a > b,
        _ => panic!("{name} is no relation"),
    }
}

/// `constraint` is one of `all`.
pub fn holds(constraint: &Value, all: &[Value], shape: &Shape, grid: &[u8]) -> bool {
    let (size, at) = (shape.size, |cell: usize| i64::from(grid[cell]));
    let own = cells(&constraint["cells"], size);
    let values: Vec<i64> = own.iter().map(|&cell| at(cell)).collect();
    let (sum, count) =
        (values.iter().sum::<i64>(), |value| values.iter().filter(|&&it| it == value).count());
    let differ = values.iter().all(|&value| count(value) == 1);
    let all_pairs = |is_fine: &dyn Fn(usize, usize, [usize; 2]) -> bool| {
        let apart =
            |a: usize, b: usize| [(a / size).abs_diff(b / size), (a % size).abs_diff(b % size)];
        (0..grid.len()).all(|a| (0..a).all(|b| is_fine(a, b, apart(a, b))))
    };
    match constraint["type"].as_str().unwrap() {
        "cage" => differ && constraint["sum"].as_i64().is_none_or(|wanted| wanted == sum),
        "sum" => constraint["sum"] == sum,
        "thermometer" => values.is_sorted_by(|a, b| a < b),
        "arrow" => {
            cells(&constraint["circle"], size)
                .iter()
                .fold(0, |number, &cell| 10 * number + at(cell))
                == sum
        }
        "even" => values.iter().all(|value| value % 2 == 0),
        "odd" => values.iter().all(|value| value % 2 == 1),
        "renban" => {
            differ && values.iter().all(|a| values.iter().all(|b| a - b < values.len() as i64))
        }
        "whisper" => values
            .windows(2)
            .all(|two| (two[0] - two[1]).abs() >= constraint["difference"].as_i64().unwrap()),
        "palindrome" => values.iter().eq(values.iter().rev()),
        "between" => values[1..values.len() - 1]
            .iter()
            .all(|value| (value - values[0]) * (value - values[values.len() - 1]) < 0),
        "region-sum" => {
            let visits = own.chunk_by(|&a, &b| shape.regions[a] == shape.regions[b]);
            let sums: Vec<i64> =
                visits.map(|visit| visit.iter().map(|&cell| at(cell)).sum()).collect();
            sums.iter().all(|&sum| sum == sums[0])
        }
        "quadruple" => {
            let wanted = constraint["values"].as_array().unwrap();
            wanted.iter().all(|value| {
                count(value.as_i64().unwrap()) >= wanted.iter().filter(|it| *it == value).count()
            })
        }
        "sandwich" => {
            let is_on_line =
                |cell: &usize| constraint["row"] == cell / size || constraint["col"] == cell % size;
            let line: Vec<i64> = (0..grid.len()).filter(is_on_line).map(at).collect();
            let inside = line.split(|&value| value == 1 || value == size as i64).nth(1).unwrap();
            constraint["sum"] == inside.iter().sum::<i64>()
        }
        "anti-knight" => {
            all_pairs(&|a, b, [down, across]| down * across != 2 || grid[a] != grid[b])
        }
        "anti-king" => {
            all_pairs(&|a, b, [down, across]| down.max(across) != 1 || grid[a] != grid[b])
        }
        "disjoint-groups" => {
            let place = |cell: usize| {
                (0..cell).filter(|&it| shape.regions[it] == shape.regions[cell]).count()
            };
            all_pairs(&|a, b, _| grid[a] != grid[b] || place(a) != place(b))
        }
        "no-other" => all_pairs(&|a, b, [down, across]| {
            let names = constraint["of"].as_array().unwrap();
            let is_marker = |it: &Value| {
                names.contains(&it["type"])
                    && [a, b].iter().all(|cell| cells(&it["cells"], size).contains(cell))
            };
            down + across != 1
                || all.iter().any(is_marker)
                || !names.iter().any(|name| related(name.as_str().unwrap(), at(a), at(b)))
        }),
        name => related(name, values[0], values[1]),
    }
}
