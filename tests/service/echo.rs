//! The option `echo`: the grid as the service read it.

use serde_json::{Value, json};

use crate::client::post;

fn echo(route: &str, text: &str) -> Value {
    post(&format!("{route}echo=true"), text).verdict()["echo"].clone()
}

#[test]
fn a_sudoku_comes_back_with_its_boxes() {
    let text = "Easy\r\n1;;;4\r\n;81;;\r\n;;;\r\n;;2;\r\n";
    let grid = json!([[1, 0, 0, 4], [0, 81, 0, 0], [0, 0, 0, 0], [0, 0, 2, 0]]);
    let boxes = json!([[0, 0, 1, 1], [0, 0, 1, 1], [2, 2, 3, 3], [2, 2, 3, 3]]);
    let skipped = json!([{"line": 1, "text": "Easy"}]);
    assert_eq!(
        echo("/sudoku/validate?", text),
        json!({"grid": grid, "boxes": boxes, "skipped": skipped})
    );
    assert_eq!(echo("/sudoku/validate?box_rows=1&", text)["boxes"], json!(null));

    let regions = json!([[1, 1, 1, 0], [1, 0, 0, 0], [2, 2, 3, 3], [2, 2, 3, 3]]);
    let jigsaw = post("/sudoku/validate", json!({"grid": text, "regions": regions, "echo": true}));
    assert_eq!(jigsaw.verdict()["echo"]["boxes"], regions);
    post("/sudoku/validate/batch?echo=true", text).assert_problem("invalid_option", &["echo"]);
}

#[test]
fn an_equation_grid_comes_back_as_a_lattice_that_reads_the_same() {
    let first = echo("/equation-grid/validate?", "□×2.5=5\n− .\n1\n=\n_");
    let down = |token: Value| json!([token, null, null, null, null]);
    let rows = [json!("-"), json!(1), json!("="), json!("?")].map(down);
    assert_eq!(first["grid"][0], json!(["?", "*", "5/2", "=", 5]));
    assert_eq!(first["grid"].as_array().unwrap()[1..], rows);
    assert_eq!(echo("/equation-grid/validate?", &first["grid"].to_string()), first);
}

#[test]
fn a_rectangle_comes_back_up_to_a_limit() {
    for route in ["/magic-squares/count?", "/magic-squares/validate?"] {
        assert_eq!(
            echo(route, "2 2\n1, -300\n5.0, 4"),
            json!({"grid": [[1, -300], [5, 4]], "skipped": []})
        );
        let square = |side| json!(vec![vec![1; side]; side]).to_string();
        assert_eq!(echo(route, &square(256))["grid"].to_string(), square(256));
        post(&format!("{route}echo=true"), square(257))
            .assert_problem("invalid_option", &["65,536"]);
        assert_eq!(post(route, square(2)).verdict().get("echo"), None);
    }
}
