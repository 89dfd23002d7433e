//! Every language has every message, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};

use loshu::core::sudoku::{Technique, kinds};
use loshu::words::{Language, sources};
use serde_json::json;

use crate::client::post;

/// The arguments of each message. A message starts at the start of a line, and goes on up to the next.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut all, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in sources(language)
        .iter()
        .flat_map(|source| source.lines())
        .filter(|line| !line.starts_with('#') && !line.is_empty())
    {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split([' ', '=']).next().unwrap();
        }
        let arguments = line.split('$').skip(1).filter_map(|rest| {
            rest.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next()
        });
        all.entry(id).or_default().extend(arguments);
    }
    all
}

#[test]
fn every_language_has_the_messages_and_arguments_of_the_english() {
    // These only choose a plural, which a language may lack, or need where English does not.
    let of_plurals = BTreeSet::from(["count", "most"]);
    let english = messages(Language::English);
    for language in Language::ALL {
        let own = messages(language);
        let ids = |all: &BTreeMap<&'static str, _>| BTreeSet::from_iter(all.keys().copied());
        assert_eq!(&ids(&own) ^ &ids(&english), BTreeSet::new(), "{language:?}");
        for (id, arguments) in &english {
            assert_eq!(&(arguments ^ &own[id]) - &of_plurals, BTreeSet::new(), "{language:?} {id}");
        }
    }
}

#[test]
fn every_technique_and_constraint_has_its_messages() {
    let english = messages(Language::English);
    let has = |id: String| english.contains_key(&*id);
    for technique in Technique::ALL {
        assert!(has(format!("sudoku-title-{}", technique.name())), "{technique:?}");
    }
    for name in kinds::ALL.iter().map(|kind| kind.name) {
        assert!(has(format!("{name}-name")) && has(format!("{name}-rule")), "{name}");
        assert!(has(format!("{name}-fact")) || has(format!("{name}-sight")), "{name}");
    }
}

/// In a test build, a message or an argument that is lacking is a panic.
#[test]
fn whole_games_are_told_in_every_language() {
    let sudokus = include_str!("techniques.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let sudokus = sudokus
        .filter(|case| case["rating"].as_f64() < Some(7.2))
        .map(|case| ("sudoku", json!({"grid": case["grid"], "constraints": case["constraints"]})));
    let generated = ["equation-grid", "magic-squares"].into_iter().flat_map(|puzzle| {
        ["easy", "medium", "hard"].map(|difficulty| {
            let made = post(&format!("/{puzzle}/generate?seed=1&difficulty={difficulty}"), "")
                .verdict()["puzzles"][0]
                .take();
            let mut request = made["rules"].clone();
            request["grid"] = made["grid"].clone();
            (puzzle, request)
        })
    });
    for (puzzle, mut request) in sudokus.chain(generated) {
        let texts = Language::ALL.map(|language| {
            (request["steps"], request["lang"]) = (json!(true), json!(language.code()));
            let grade = post(&format!("/{puzzle}/grade"), &request).verdict();
            crate::client::column(&grade["steps"], "text").to_string()
        });
        assert_eq!(BTreeSet::from_iter(&texts).len(), texts.len(), "{request}");
    }
}

#[test]
fn a_region_is_ignored_and_an_unknown_language_is_refused() {
    let hint = |lang: &str| post(&format!("/sudoku/hint?lang={lang}"), "123.............");
    assert_eq!(hint("de-AT").verdict(), hint("DE").verdict());
    assert_ne!(hint("de").verdict(), hint("en").verdict());
    hint("fr").assert_problem("invalid_option", &["en, de, es, ja, zh"]);
}
