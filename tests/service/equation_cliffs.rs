//! Boards that defeat a search of one line at a time. The budget is in work, so no clock is involved.

use loshu::core::base::budget::{Budget, StopConditions, WORK_PER_MS};
use serde_json::{Value, json};

#[test]
fn lines_are_reasoned_about_together_and_by_their_divisors() {
    let repeated = |count, sign: &str, total| format!("{} = {total}", vec!["?"; count].join(sign));
    let billion = 1_000_000_000;
    for (request, verdict) in [
        (json!({"grid": "2 * ? - 2 * ? = 1", "max": billion}), "none"),
        (json!({"grid": "? / ? = 3.14159265", "max": billion / 10}), "unique"),
        (json!({"grid": "? - ? = 0", "max": billion, "distinct": true}), "none"),
        (json!({"grid": "? - ? = 11\n/ . /\n? - ? = 5\n= . =\n2 . 2", "max": billion}), "none"),
        (json!({"grid": repeated(12, "+", 77), "min": 1, "distinct": true}), "none"),
        (json!({"grid": repeated(31, "+", 1500), "distinct": true, "limit": 1}), "multiple"),
        (json!({"grid": repeated(6, "*", 103_000_000), "max": 100}), "none"),
        (
            json!({"grid": repeated(7, "+", 300), "tiles": Vec::from_iter((1..100).step_by(2))}),
            "none",
        ),
    ] {
        let call =
            loshu::api::route("/equation-grid/solutions").unwrap().parse(request.to_string(), "");
        let budget = Budget::capped(StopConditions::default(), 5 * WORK_PER_MS);
        let reply: Value = serde_json::from_slice(
            &call.unwrap().answer(&budget, loshu::api::Lent::NOTHING).unwrap(),
        )
        .unwrap();
        assert_eq!(reply["verdict"], verdict, "{request}");
    }
}
