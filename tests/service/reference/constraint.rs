//! What each type of constraint says, read straight from its JSON, as parts that each speak of some cells.

use serde_json::Value;

use super::sudoku::Shape;

pub struct Part {
    pub cells: Vec<usize>,
    pub says: Says,
}

pub enum Says {
    Differ,
    /// Their values, each with its weight, come to this.
    Sum(Vec<i64>, i64),
    That(Holds),
}

impl Part {
    pub fn holds(&self, values: &[i64]) -> bool {
        match &self.says {
            Says::Differ => differ(values),
            Says::Sum(weights, total) => {
                values.iter().zip(weights).map(|(a, b)| a * b).sum::<i64>() == *total
            }
            Says::That(holds) => holds(values),
        }
    }
}

fn differ(values: &[i64]) -> bool {
    (0..values.len()).all(|at| !values[..at].contains(&values[at]))
}

pub fn that(cells: &[usize], holds: impl Fn(&[i64]) -> bool + 'static) -> Part {
    Part { cells: cells.to_vec(), says: Says::That(Box::new(holds)) }
}

fn different(cells: &[usize]) -> Part {
    Part { cells: cells.to_vec(), says: Says::Differ }
}

pub fn sum(added: &[usize], taken: &[usize], total: i64) -> Part {
    Part {
        cells: [added, taken].concat(),
        says: Says::Sum([vec![1; added.len()], vec![-1; taken.len()]].concat(), total),
    }
}

pub fn cells(list: &Value, size: usize) -> Vec<usize> {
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
        _ => panic!("{name} is no relation"),
    }
}

fn count(values: &[i64], value: i64) -> i64 {
    values.iter().filter(|&&it| it == value).count() as i64
}

/// `constraint` is one of `all`.
pub fn parts(constraint: &Value, all: &[Value], shape: &Shape) -> Vec<Part> {
    let (size, highest) = (shape.size, shape.size as i64);
    let (own, every) = (cells(&constraint["cells"], size), 0..size * size);
    let number = |name: &str, default: i64| constraint[name].as_i64().unwrap_or(default);
    let (total, value) = (number("sum", 10), number("value", 0));
    let listed: Vec<i64> = serde_json::from_value(constraint["values"].clone()).unwrap_or_default();
    let whole = |holds: Holds| vec![that(&own, holds)];
    let runs = |length: usize, holds: &dyn Fn() -> Holds| {
        Vec::from_iter(own.windows(length.min(own.len())).map(|run| that(run, holds())))
    };
    let apart = |is_meant: &dyn Fn(usize, usize) -> bool| {
        let pairs = every.clone().flat_map(|b| (0..b).map(move |a| [a, b]));
        Vec::from_iter(pairs.filter(|[a, b]| {
            is_meant((a / size).abs_diff(b / size), (a % size).abs_diff(b % size))
        }))
    };
    let mut line = Vec::from_iter(
        every
            .clone()
            .filter(|cell| constraint["row"] == cell / size || constraint["col"] == cell % size),
    );
    if constraint["reverse"] == true {
        line.reverse();
    }
    let outer = (size as f64 / 3.0).round() as i64;
    let band = move |value: i64| i64::from(value > outer) + i64::from(value > highest - outer);
    let with_ends = |holds: fn(i64, i64, i64) -> bool| {
        Vec::from_iter(own[1..own.len() - 1].iter().map(|&inner| {
            that(&[own[0], own[own.len() - 1], inner], move |it| {
                holds(it[0].min(it[1]), it[0].max(it[1]), it[2])
            })
        }))
    };
    let equal_sums = |groups: Vec<Vec<usize>>| {
        Vec::from_iter(
            (0..groups.len())
                .flat_map(|b| (0..b).map(move |a| (a, b)))
                .map(|(a, b)| sum(&groups[a], &groups[b], 0)),
        )
    };
    let box_of =
        |index: usize| Vec::from_iter(every.clone().filter(|&cell| shape.regions[cell] == index));
    match (constraint["type"].as_str().unwrap(), constraint["operator"].as_str()) {
        ("cage", _) => [different(&own)]
            .into_iter()
            .chain(constraint["sum"].as_i64().map(|it| sum(&own, &[], it)))
            .collect(),
        ("region", _) => vec![different(&own)],
        ("sum", _) => vec![sum(&own, &[], total)],
        ("x", _) => vec![sum(&own, &[], 10)],
        ("v", _) => vec![sum(&own, &[], 5)],
        ("arithmetic", Some("+")) => vec![sum(&own, &[], value)],
        ("arithmetic", Some("*")) => whole(Box::new(move |it| it.iter().product::<i64>() == value)),
        ("difference", _) | ("arithmetic", Some("-")) => {
            whole(Box::new(move |it| (it[0] - it[1]).abs() == value))
        }
        ("ratio" | "arithmetic", _) => {
            whole(Box::new(move |it| it[0] == value * it[1] || it[1] == value * it[0]))
        }
        ("thermometer", _) if constraint["slow"] == true => {
            runs(2, &|| Box::new(|it| it.is_sorted()))
        }
        ("thermometer", _) => runs(2, &|| Box::new(|it| it.is_sorted_by(|a, b| a < b)))
            .into_iter()
            .chain([different(&own)])
            .collect(),
        ("arrow", _) => {
            let circle = cells(&constraint["circle"], size);
            let figures = (0..circle.len() as u32).rev().map(|power| -10_i64.pow(power));
            vec![Part {
                says: Says::Sum(own.iter().map(|_| 1).chain(figures).collect(), 0),
                cells: [own, circle].concat(),
            }]
        }
        ("greater", _) => whole(Box::new(|it| it[0] > it[1])),
        ("even", _) => runs(1, &|| Box::new(|it| it[0] % 2 == 0)),
        ("odd", _) => runs(1, &|| Box::new(|it| it[0] % 2 == 1)),
        ("allowed", _) => runs(1, &|| {
            let listed = listed.clone();
            Box::new(move |it| listed.contains(&it[0]))
        }),
        ("renban", _) => vec![
            different(&own),
            that(&own, |it| it.iter().all(|a| it.iter().all(|b| a - b < it.len() as i64))),
        ],
        ("nabner", _) => vec![
            different(&own),
            that(&own, |it| it.iter().all(|value| !it.contains(&(value + 1)))),
        ],
        ("whisper", _) => {
            let least = number("difference", (highest + 1) / 2);
            runs(2, &|| Box::new(move |it| (it[0] - it[1]).abs() >= least))
        }
        ("palindrome", _) => own
            .iter()
            .zip(own.iter().rev())
            .map(|(&a, &b)| that(&[a, b], |it| it[0] == it[1]))
            .collect(),
        ("clone", _) => own
            .iter()
            .zip(cells(&constraint["copy"], size))
            .map(|(&a, b)| that(&[a, b], |it| it[0] == it[1]))
            .collect(),
        ("between", _) => with_ends(|low, high, inner| low < inner && inner < high),
        ("lockout", _) => {
            let least = number("difference", highest / 2);
            let ends =
                that(&[own[0], own[own.len() - 1]], move |it| (it[0] - it[1]).abs() >= least);
            with_ends(|low, high, inner| inner < low || high < inner)
                .into_iter()
                .chain([ends])
                .collect()
        }
        ("region-sum", _) => equal_sums(
            own.chunk_by(|&a, &b| shape.regions[a] == shape.regions[b])
                .map(<[_]>::to_vec)
                .collect(),
        ),
        ("zipper", _) => equal_sums(
            (0..own.len().div_ceil(2))
                .map(|at| (at, own.len() - 1 - at))
                .map(|(a, b)| if a == b { vec![own[a]] } else { vec![own[a], own[b]] })
                .collect(),
        ),
        ("double-arrow", _) => vec![sum(&own[1..own.len() - 1], &[own[0], own[own.len() - 1]], 0)],
        ("quadruple", _) => whole(Box::new(move |it| {
            listed.iter().all(|&value| count(it, value) >= count(&listed, value))
        })),
        ("counting-circles", _) => {
            whole(Box::new(|it| it.iter().all(|&value| count(it, value) == value)))
        }
        ("entropic", _) => runs(3, &|| {
            Box::new(move |it| differ(&Vec::from_iter(it.iter().map(|&value| band(value)))))
        }),
        ("modular", _) => {
            let modulus = number("modulus", 3);
            runs(modulus as usize, &|| {
                Box::new(move |it| differ(&Vec::from_iter(it.iter().map(|value| value % modulus))))
            })
        }
        ("same-difference", _) => runs(3, &|| {
            Box::new(|it| it.len() < 3 || (it[0] - it[1]).abs() == (it[1] - it[2]).abs())
        }),
        ("sum-line", _) => {
            let starts = if constraint["loop"] == true { own.len() } else { 1 };
            let splits = move |it: &[i64], start: usize| {
                let mut turned = it[start..].iter().chain(&it[..start]);
                turned.try_fold(0, |run, value| {
                    (run + value <= total).then_some((run + value) % total)
                }) == Some(0)
            };
            whole(Box::new(move |it| (0..starts).any(|start| splits(it, start))))
        }
        ("sandwich", _) => vec![that(&line, move |it| {
            it.split(|&value| value == 1 || value == highest)
                .nth(1)
                .is_some_and(|it| it.iter().sum::<i64>() == total)
        })],
        ("x-sum", _) => {
            vec![that(&line, move |it| it[..it[0] as usize].iter().sum::<i64>() == value)]
        }
        ("numbered-room", _) => vec![that(&line, move |it| it[it[0] as usize - 1] == value)],
        ("skyscraper", _) => vec![that(&line, move |it| {
            (0..it.len()).filter(|&at| it[..at].iter().all(|&before| before < it[at])).count()
                as i64
                == value
        })],
        ("indexer", _) => Vec::from_iter(own.iter().map(|&cell| {
            let unit = Vec::from_iter(every.clone().filter(|&other| {
                match constraint["of"].as_str().unwrap() {
                    "column" => other / size == cell / size,
                    "row" => other % size == cell % size,
                    _ => shape.regions[other] == shape.regions[cell],
                }
            }));
            let place = unit.iter().position(|&other| other == cell).unwrap();
            that(&unit, move |it| it[it[place] as usize - 1] == place as i64 + 1)
        })),
        ("global-entropy", _) => Vec::from_iter(
            every.clone().filter(|cell| cell / size < size - 1 && cell % size < size - 1).map(
                |cell| {
                    that(&[cell, cell + 1, cell + size, cell + size + 1], move |it| {
                        (0..3).all(|wanted| it.iter().any(|&value| band(value) == wanted))
                    })
                },
            ),
        ),
        ("anti-knight", _) => {
            apart(&|down, across| down * across == 2).iter().map(|pair| different(pair)).collect()
        }
        ("anti-king", _) => apart(&|down, across| down.max(across) == 1)
            .iter()
            .map(|pair| different(pair))
            .collect(),
        ("disjoint-groups", _) => (0..size)
            .map(|place| different(&Vec::from_iter((0..size).map(|index| box_of(index)[place]))))
            .collect(),
        ("no-other", _) => {
            let names: Vec<String> = serde_json::from_value(constraint["of"].clone()).unwrap();
            let is_marked = |pair: &[usize; 2]| {
                all.iter().any(|it| {
                    names.iter().any(|name| it["type"] == *name)
                        && pair.iter().all(|cell| cells(&it["cells"], size).contains(cell))
                })
            };
            let rule = |pair: &[usize; 2]| {
                let names = names.clone();
                that(pair, move |it| !names.iter().any(|name| related(name, it[0], it[1])))
            };
            apart(&|down, across| down + across == 1)
                .iter()
                .filter(|pair| !is_marked(pair))
                .map(rule)
                .collect()
        }
        (name, _) => {
            let name = name.to_owned();
            whole(Box::new(move |it| related(&name, it[0], it[1])))
        }
    }
}

pub fn all_hold(parts: &[Part], grid: &[u8]) -> bool {
    parts.iter().all(|part| {
        part.holds(&Vec::from_iter(part.cells.iter().map(|&cell| i64::from(grid[cell]))))
    })
}

/// Whether some cells may have these values.
type Holds = Box<dyn Fn(&[i64]) -> bool>;
