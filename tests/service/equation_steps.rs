//! Every step of a hint is proved by brute force, from what the player sees and what the step cites. Its
//! text is read back, sentence by sentence. None of the deducer's code has a part in that.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::client::{column, post, rounds};
use crate::equation_generate::{generated, request_of};
use crate::reference::equation_reader::Reader;
use crate::reference::equation_sight::{Cell, Entries, Notes, Part, Sight, plain_value};

const HINT: &str = "/equation-grid/hint";

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn cell(at: &Value) -> Cell {
    (at["row"].as_u64().unwrap() as usize, at["col"].as_u64().unwrap() as usize)
}

fn blank(sight: &Sight, at: &Value) -> usize {
    let letter = at["name"].as_str().and_then(|name| name.to_uppercase().chars().next());
    sight.blanks_in(cell(at)).find(|&blank| sight.blanks[blank].letter == letter).unwrap()
}

fn words(step: &Value) -> usize {
    step["text"].as_str().unwrap().split_whitespace().count()
}

/// Candidates are not listed if there are more than 64, or they are a range of fractions.
fn are_unlisted(sight: &Sight, candidates: &BTreeSet<String>) -> bool {
    candidates.len() > 64 || sight.request["max_denominator"].as_u64() > Some(1)
}

/// What the step's `because` says of open blanks, which must all be true. `notes` are from earlier steps.
fn cited_notes(sight: &Sight, step: &Value, entries: &Entries, notes: &Notes) -> Notes {
    let mut cited = Notes::new();
    for at in list(&step["because"]) {
        let shown = BTreeSet::from_iter(list(&at["values"]).iter().map(plain_value));
        match &sight.cells[&cell(at)][..] {
            [Part::Given(given)] => assert!(shown.iter().all(|it| it == given), "{step}"),
            [Part::Blank(blank)] if entries.contains_key(blank) => {
                assert_eq!(shown, [entries[blank].clone()].into(), "{step}");
            }
            [Part::Blank(blank)] if !shown.is_empty() => {
                assert!(sight.candidates(*blank, entries, notes).is_subset(&shown), "{step}");
                cited.insert(*blank, shown);
            }
            // The candidates of a word's letters are not listed either.
            parts => {
                let own =
                    sight.blanks_in(cell(at)).filter_map(|it| Some((it, notes.get(&it)?.clone())));
                cited.extend(own.filter(|it| parts.len() > 1 || are_unlisted(sight, &it.1)));
            }
        }
    }
    cited
}

fn check_hint(sight: &Sight, steps: &[Value], entries: &Entries) {
    let letters =
        sight.blanks.iter().enumerate().filter_map(|(at, it)| Some((it.letter?.to_string(), at)));
    let mut names = BTreeMap::from_iter(letters);
    names.insert("?".into(), blank(sight, &steps[steps.len() - 1]["place"][0]));
    for at in steps.iter().flat_map(|step| list(&step["because"])) {
        let Some(label) = at["label"].as_str() else { continue };
        assert_eq!(*names.entry(label.into()).or_insert(blank(sight, at)), blank(sight, at));
    }
    let mut notes = Notes::new();
    for (index, step) in steps.iter().enumerate() {
        let context = format!("{step} {entries:?} {}", sight.request);
        let cells = BTreeSet::from_iter(list(&step["because"]).iter().map(cell));
        let is_sign =
            |at: &Cell| matches!(&sight.cells[at][0], Part::Given(it) if "+-*/=".contains(it));
        let is_cited =
            |&line: &usize| sight.lines[line].iter().all(|at| cells.contains(at) || is_sign(at));
        let lines = Vec::from_iter((0..sight.lines.len()).filter(is_cited));
        let cited = cited_notes(sight, step, entries, &notes);
        let allows = |blank, value: &str| sight.allows(&lines, entries, &cited, blank, value);

        assert_eq!(list(&step["place"]).len(), usize::from(index + 1 == steps.len()), "{context}");
        for at in list(&step["place"]) {
            let (blank, value) = (blank(sight, at), plain_value(&at["value"]));
            if step["technique"] == "last-place" {
                let places = sight.places(&value, entries, &cited);
                assert!(
                    places.contains(&blank) && places.len() == sight.copies_left(&value, entries),
                    "{context}"
                );
            } else {
                let candidates = sight.candidates(blank, entries, &cited);
                assert!(
                    candidates.iter().all(|it| allows(blank, it) == (*it == value)),
                    "{context}"
                );
            }
        }
        for at in list(&step["remove"]) {
            let (blank, value) = (blank(sight, at), plain_value(&at["value"]));
            let mut left = sight.candidates(blank, entries, &notes);
            assert!(left.remove(&value) && !allows(blank, &value), "{context}");
            notes.insert(blank, left);
            let mut later = steps[index + 1..].iter().map(|it| cited_notes_of(sight, it, blank));
            assert!(later.any(|is_cited| is_cited), "no later step needs {at}: {context}");
        }
        // Too much was removed to list, so the notes get all that the line shows.
        if step["place"] == json!([]) && step["remove"] == json!([]) {
            for blank in (0..sight.blanks.len()).filter(|blank| !entries.contains_key(blank)) {
                let mut left = sight.candidates(blank, entries, &notes);
                left.retain(|value| allows(blank, value));
                notes.insert(blank, left);
            }
        }

        let thought = Default::default();
        Reader {
            sight,
            lines: &lines,
            names: &names,
            entries: entries.clone(),
            notes: cited,
            thought,
        }
        .read(step["text"].as_str().unwrap());
        assert!(step["title"].as_str().is_some_and(|title| !title.is_empty()));
    }
}

/// Whether the step shows the blank's candidates, or could not.
fn cited_notes_of(sight: &Sight, step: &Value, blank: usize) -> bool {
    let is_wide = are_unlisted(sight, &sight.candidates(blank, &Entries::new(), &Notes::new()));
    list(&step["because"]).iter().any(|at| {
        sight.blanks_in(cell(at)).any(|it| it == blank)
            && (at["values"] != json!([]) || is_wide || sight.cells[&cell(at)].len() > 1)
    })
}

/// Checks every hint of a game, and gives them with the last status.
fn play_out(request: &Value) -> (Vec<Vec<Value>>, Value) {
    let (sight, mut entries, mut hints) = (Sight::new(request), Entries::new(), Vec::new());
    let mut request = request.clone();
    request["timeout_ms"] = json!(60_000);
    loop {
        request["values"] =
            (0..sight.blanks.len()).map(|blank| json!(entries.get(&blank))).collect();
        let reply = post(HINT, &request).verdict();
        let Some(last) = list(&reply["steps"]).last() else {
            return (hints, reply["status"].clone());
        };
        check_hint(&sight, list(&reply["steps"]), &entries);
        entries.insert(blank(&sight, &last["place"][0]), plain_value(&last["place"][0]["value"]));
        hints.push(list(&reply["steps"]).to_vec());
    }
}

#[test]
fn the_hints_of_generated_boards_are_short_proofs_and_take_the_way_of_the_grade() {
    let mut seen = BTreeSet::new();
    for (difficulty, most_words) in
        [("easy", 50), ("medium", 50), ("hard", 200), ("diabolical", 300)]
    {
        for mut target in [
            json!({}),
            json!({"equations": 5, "min": -9, "max": 9, "negative_steps": true}),
            json!({"layout": "full", "max": 9, "distinct": true}),
            json!({"layout": "full", "max": 12, "evaluation": "left-to-right", "bank": true}),
        ] {
            (target["seed"], target["count"], target["difficulty"]) =
                (json!(1), json!(rounds(2).count()), json!(difficulty));
            for puzzle in generated(&target) {
                let mut request = request_of(&puzzle, "grid");
                let (hints, status) = play_out(&request);
                assert_eq!(status, "solved", "{request}");
                for hint in &hints {
                    assert!(hint.iter().map(words).sum::<usize>() <= most_words, "{hint:?}");
                    assert!(
                        hint.iter().all(|it| words(it) <= 50 || it["technique"] == "trial"),
                        "{hint:?}"
                    );
                }
                (request["steps"], request["timeout_ms"]) = (json!(true), json!(60_000));
                assert_eq!(
                    list(&post("/equation-grid/grade", &request).verdict()["steps"]),
                    hints.concat()
                );
                seen.extend(hints.concat().iter().map(|step| plain_value(&step["technique"])));
            }
        }
    }
    for technique in ["last-blank", "one-line", "crossing", "trial"] {
        assert!(seen.contains(technique), "{seen:?}");
    }
}

#[test]
fn steps_are_proofs_on_every_kind_of_board_with_any_number_of_solutions() {
    let mut played_out = 0;
    for mut random in rounds(1000) {
        let mut request = if random.bool() {
            crate::equation_boards::random_request(&mut random)
        } else {
            crate::equation_engine::random_request(&mut random)
        };
        request
            .as_object_mut()
            .unwrap()
            .retain(|name, _| !["limit", "count_all"].contains(&&**name));
        // The search for suggestions, which are not the point here, gets a share of this.
        request["timeout_ms"] = json!(500);
        let verdict = post("/equation-grid/grade", &request).verdict()["verdict"].clone();
        if verdict != "none" {
            assert_eq!(
                play_out(&request).1,
                if verdict == "unique" { "solved" } else { "stuck" },
                "{request}"
            );
            played_out += usize::from(verdict == "unique");
        }
    }
    assert!(played_out > 120, "{played_out}");
}

#[test]
fn boards_that_no_generator_would_make_have_true_hints_too() {
    let mut seen = BTreeSet::new();
    for mut random in rounds(12) {
        let mut numbers = Vec::from_iter(1..=9);
        random.shuffle(&mut numbers);
        let grid = crate::equation_engine::planted(3, &numbers, &mut random);
        let (hints, _) =
            play_out(&json!({"grid": grid, "tiles": numbers, "evaluation": "left-to-right"}));
        seen.extend(hints.concat().iter().map(|step| plain_value(&step["technique"])));
    }
    let sum = |text: &str| Vec::from_iter(text.split(' ').map(str::to_owned));
    for (grid, max) in [
        (["a + b + c = 14", ".", "a + b = 9", ".", "b + c = 12"], 20),
        (["a + b = 70", ".", "a - b = 20", ".", "a * c = 90"], 100),
    ] {
        let (hints, status) = play_out(&json!({
            "grid": grid.map(sum), "letters": true, "evaluation": "precedence",
            "min": -max / 4, "max": max, "max_denominator": 1,
        }));
        assert_eq!(status, "solved");
        seen.extend(hints.concat().iter().map(|step| plain_value(&step["technique"])));
    }
    assert!(seen.contains("crossing") && seen.contains("combine"), "{seen:?}");
}

#[test]
fn the_hints_of_letter_sums_are_true() {
    for grid in ["TO + GO = OUT", "A + BB + 9 = CDD"] {
        let request = json!({
            "grid": [Vec::from_iter(grid.split(' '))], "letters": true, "digits": true, "distinct": true,
            "evaluation": "precedence", "min": 0, "max": 9, "max_denominator": 1,
        });
        let (hints, _) = play_out(&request);
        assert!(hints[0][0]["text"].as_str().unwrap().contains("the sum is at most"), "{hints:?}");
    }
}

#[test]
fn steps_show_their_arithmetic_as_the_board_writes_it() {
    for (request, text) in [
        (json!({"grid": "7 + ? = 12"}), "In 7 + ? = 12, the blank is 12 − 7 = 5."),
        (
            json!({"grid": "? * 3 + 2 * 2 = 19"}),
            "In ? × 3 + 2 × 2 = 19, first 2 × 2 = 4 and 19 − 4 = 15. Then the blank is 15 ÷ 3 = 5.",
        ),
        (
            json!({"grid": "2 + ? * -3 = -15", "evaluation": "left-to-right"}),
            "In (2 + ?) × (−3) = −15, first −15 ÷ (−3) = 5. Then the blank is 5 − 2 = 3.",
        ),
        (
            json!({"grid": "0.5 + ? = 1.25", "max_denominator": 4}),
            "In 0.5 + ? = 1.25, the blank is 1.25 − 0.5 = 0.75.",
        ),
        (
            json!({"grid": [["1/2", "+", "?", "=", "5/4"]], "max_denominator": 4}),
            "In 1/2 + ? = 5/4, the blank is 5/4 − (1/2) = 3/4.",
        ),
        (
            json!({"grid": "? * 0 = 0", "tiles": [7]}),
            "In ? × 0 = 0, the blank is 7, since no other tile is left for it: 7 × 0 = 0.",
        ),
        (json!({"grid": "5 * ? = 2 5", "digits": true}), "In 5 × ? = 25, the blank is 25 ÷ 5 = 5."),
        (
            json!({"grid": "7 * 8 = ? 6", "digits": true}),
            "In 7 × 8 = ?6, ?6 is 7 × 8 = 56. So the blank is 5.",
        ),
        (
            json!({"grid": "8 ? 2 = 4"}),
            "For 8 ○ 2 = 4, only 8 ÷ 2 = 4 works, since 8 + 2 = 10, 8 − 2 = 6 and 8 × 2 = 16. So ○ is ÷.",
        ),
        (
            json!({"grid": "? * ? = 49", "max": 9}),
            "With whole numbers from 0 to 9, A × B = 49 can only be 7 × 7. So A is 7.",
        ),
        (
            json!({"grid": "a + b = 10\n.\na - b = 4", "letters": true, "min": -100_000, "max": 100_000}),
            "Add a + b = 10 and a − b = 4. All that is left is 2 × a = 14. So a is 7.",
        ),
    ] {
        assert_eq!(column(&post(HINT, request).verdict()["steps"], "text"), json!([text]));
    }
}
