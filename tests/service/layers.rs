//! The shape of the code: four layers that import one way, and no circle of files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each imports only itself and those after it.
const LAYERS: [&str; 6] = ["http", "api", "draw", "read", "words", "core"];
const PUZZLES: [&str; 3] = ["sudoku", "equation", "magic"];

/// A module's path from the crate's root.
type Module = Vec<String>;

/// The code of each module, without its comments and its unit tests.
fn modules() -> BTreeMap<Module, String> {
    fn visit(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let inner =
                if name == "mod" { module.clone() } else { [&module[..], &[name]].concat() };
            if path.is_dir() {
                visit(&path, &inner, found);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(path).unwrap();
                let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
                let code: Vec<_> = lines.filter(|line| !line.trim().starts_with("//")).collect();
                found.insert(inner, code.join("\n"));
            }
        }
    }
    let mut found = BTreeMap::new();
    visit(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Module::new(), &mut found);
    found.retain(|module, _| LAYERS.contains(&&*module[0]));
    assert!(found.len() > 80);
    found
}

/// The paths that `text` starts with: one, or several if it has braces.
fn paths(text: &str) -> Vec<Module> {
    let end = text.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap_or(text.len());
    let stem: Module =
        text[..end].split("::").filter(|s| !s.is_empty()).map(String::from).collect();
    let Some(list) = text[end..].strip_prefix('{').filter(|_| text[..end].ends_with("::")) else {
        return vec![stem];
    };
    let list = &list[..list.find('}').unwrap()];
    assert!(!list.contains('{'), "imports are not nested");
    let names = list.split(',').flat_map(|name| paths(name.trim())).filter(|name| !name.is_empty());
    names.map(|name| [&stem[..], &name].concat()).collect()
}

/// The file that defines `path`, through any re-exports.
fn resolve(path: &[String], all: &BTreeMap<Module, String>) -> Option<Module> {
    let length = (1..=path.len()).rev().find(|&length| all.contains_key(&path[..length]))?;
    let (module, name) = (&path[..length], path.get(length));
    let mut exports = all[module].split("pub use ").skip(1).flat_map(paths);
    match exports.find(|export| export.last() == name) {
        Some(export) => resolve(&[module, &export].concat(), all),
        None => Some(module.to_vec()),
    }
}

/// The files that each file names.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let all = modules();
    let of = |(module, code): (&Module, &String)| {
        let roots = [("crate::", &[][..]), ("super::", &module[..module.len() - 1])];
        let named = roots.into_iter().flat_map(|(word, root)| {
            let after = code.match_indices(word).flat_map(|(at, _)| paths(&code[at..]));
            after.map(move |path| [root, &path[1..]].concat())
        });
        let mut files: BTreeSet<_> = named.filter_map(|path| resolve(&path, &all)).collect();
        files.remove(module);
        (module.clone(), files)
    };
    all.iter().map(of).collect()
}

#[test]
fn each_layer_imports_only_those_below_it_and_no_puzzle_imports_another() {
    let layer = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]);
    let puzzle = |module: &Module| {
        PUZZLES.into_iter().find(|name| module.get(1).is_some_and(|own| own == name))
    };
    let imports = imports();
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 300);
    for (file, imported) in
        imports.iter().flat_map(|(file, all)| all.iter().map(move |one| (file, one)))
    {
        assert!(layer(file) <= layer(imported), "{file:?} imports {imported:?}");
        let is_shared_by_puzzles = file[0] == "http" || file[0] == "core" && puzzle(file).is_none();
        if puzzle(imported).is_some() && (is_shared_by_puzzles || puzzle(file).is_some()) {
            assert_eq!(puzzle(file), puzzle(imported), "{file:?} imports {imported:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // Files that import nothing which is left are taken away, until only circles could remain.
    while let Some(file) =
        left.keys().find(|file| left[*file].iter().all(|other| !left.contains_key(other))).cloned()
    {
        left.remove(&file);
    }
    // From any file that is left, imports lead into a circle.
    let mut way = Vec::from_iter(left.keys().next());
    while let Some(last) = way.last().filter(|last| !way[..way.len() - 1].contains(last)) {
        way.extend(left[*last].iter().find(|other| left.contains_key(*other)));
    }
    assert!(way.is_empty(), "{}", Vec::from_iter(way.iter().map(|it| it.join("/"))).join(" → "));
}

#[test]
fn a_folder_only_introduces_and_re_exports() {
    let all = modules();
    for (module, code) in &all {
        let is_folder =
            all.keys().any(|other| other.len() > module.len() && other.starts_with(module));
        let has_item =
            ["fn ", "struct ", "enum ", "const ", "type "].iter().any(|word| code.contains(word));
        assert!(!(is_folder && has_item), "{module:?}");
    }
}

#[test]
fn no_layer_knows_the_words_of_those_above_it() {
    let spec = loshu::openapi_yaml();
    let options = spec.lines().filter_map(|line| line.trim().strip_prefix("- name: "));
    let quoted_options: Vec<String> = options.map(|name| format!("\"{name}")).collect();
    assert!(quoted_options.contains(&"\"timeout_ms".to_owned()));
    let routes = || loshu::api::routes().map(|route| route.about().path);
    for (module, code) in modules() {
        let mut forbidden = match &*module[0] {
            "core" => vec!["serde_json", "Deserialize", "curl", "axum", "tokio"],
            "read" => vec!["Serialize", "utoipa", "curl", "axum", "tokio"],
            "api" => vec!["axum", "tokio"],
            _ => Vec::new(),
        };
        if module[0] != "api" {
            forbidden.extend(routes());
        }
        // A type of constraint names itself and its fields.
        if module[0] == "core" && !module.contains(&"constraint".to_owned()) {
            forbidden.extend(quoted_options.iter().map(String::as_str));
        }
        assert_eq!(forbidden.iter().find(|word| code.contains(*word)), None, "{module:?}");
    }
}
