//! The spec and the manual say what the service does.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::client::{get, request, send};

fn path(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

#[test]
fn the_committed_spec_is_current() {
    let made = loshu::openapi_yaml();
    if std::env::var_os("LOSHU_UPDATE_SPEC").is_some() {
        return fs::write(path("openapi.yaml"), made).unwrap();
    }
    let is_current = get("/openapi.yaml").text() == made;
    assert!(is_current, "openapi.yaml is stale: run LOSHU_UPDATE_SPEC=1 cargo test spec");
}

/// The committed spec.
pub fn spec() -> Value {
    yaml_serde::from_str(get("/openapi.yaml").text()).unwrap()
}

#[test]
fn every_example_in_the_spec_is_answered_in_every_media_type() {
    let mut sent = 0;
    for (route, path) in spec()["paths"].as_object().unwrap() {
        let by_type = path["post"]["requestBody"]["content"].as_object();
        for (media_type, content) in by_type.into_iter().flatten() {
            let example = &content["example"];
            let body = example.as_str().map_or_else(|| example.to_string(), str::to_owned);
            let reply = send(request("POST", route, &[("content-type", media_type)], body));
            assert_eq!(reply.status, 200, "{route} as {media_type}: {}", reply.text());
            let grids = by_type.unwrap()["application/json"]["example"]["grids"].as_array();
            if let Some(grids) = grids.filter(|_| !route.ends_with("/print")) {
                let reply = reply.verdict();
                assert_eq!(reply["results"].as_array().unwrap().len(), grids.len(), "{route}");
                assert_eq!(reply["summary"]["error"], 0, "{route}");
            }
            sent += 1;
        }
    }
    assert!(sent > loshu::api::routes().count());
}

/// The words of a shell command that uses only single quotes and `\` at line ends.
fn words(command: &str) -> Vec<&str> {
    let parts = command.split('\'').enumerate();
    let words =
        parts.flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        );
    words.filter(|word| *word != "\\").collect()
}

/// Sends each `curl` block of a page, and compares the reply with the JSON block after it.
fn check_examples(page: &Path) -> usize {
    let text = fs::read_to_string(page).unwrap();
    let blocks: Vec<&str> = text.split("```").skip(1).step_by(2).collect();
    let examples = blocks.windows(2).filter_map(|pair| {
        Some((pair[0].strip_prefix("sh\ncurl ")?, pair[1].strip_prefix("json\n")?))
    });
    let check = |(command, shown): (&str, &str)| {
        let words = words(command);
        let route = words.iter().find_map(|word| word.strip_prefix("localhost:8080")).unwrap();
        let data =
            words.windows(2).find(|pair| ["-d", "--data-binary"].contains(&pair[0])).unwrap()[1];
        let body = data
            .strip_prefix('@')
            .map_or_else(|| data.into(), |file| fs::read(path(file)).unwrap());
        let reply: Value =
            serde_json::from_slice(&send(request("POST", route, &[], body)).bytes).unwrap();
        assert!(
            reply == serde_json::from_str::<Value>(shown).unwrap(),
            "{}: {command} answers {reply}",
            page.display()
        );
    };
    examples.map(check).count()
}

#[test]
fn the_examples_in_the_manual_get_the_replies_that_it_shows() {
    assert_eq!(check_examples(&path("README.md")), 5);
    let pages = fs::read_dir(path("docs")).unwrap().map(|entry| entry.unwrap().path());
    assert!(
        pages
            .filter(|page| page.extension().is_some_and(|end| end == "md"))
            .map(|page| check_examples(&page))
            .sum::<usize>()
            >= 15
    );
}

#[test]
fn the_table_of_readings_has_the_real_counts() {
    let page = fs::read_to_string(path("docs/equation-grids.md")).unwrap();
    let table = page
        .split("## One board, six readings")
        .nth(1)
        .unwrap()
        .lines()
        .filter(|line| line.contains("| `{"));
    let check = |row: &str| {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        let mut options: Value = serde_json::from_str(cells[2]).unwrap();
        options["grid"] = fs::read_to_string(path("samples/equation-grid.txt")).unwrap().into();
        let count =
            crate::client::post("/equation-grid/solutions", options).verdict()["count"].to_string();
        assert_eq!(count, cells[3]);
        count
    };
    assert_eq!(table.map(check).collect::<Vec<_>>(), ["1", "0", "25", "2", "27", "16"]);
}
