//! Holds the shape of the code that `src/lib.rs` describes.

use std::{collections::BTreeSet, fs, path::Path};

/// Each may use only those after it.
const LAYERS: [&str; 8] = ["cli", "server", "ui", "api", "services", "store", "domain", "i18n"];

fn sources(folder: &Path, extensions: &[&str]) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(&path, extensions));
        } else if extensions.iter().any(|extension| path.extension().is_some_and(|own| own == *extension)) {
            found.push((path.display().to_string(), fs::read_to_string(&path).unwrap()));
        }
    }
    found
}

/// The first word of each path that starts at `crate::`, also within `crate::{…}`.
fn layers_used(source: &str) -> BTreeSet<&str> {
    let first_word = |text| str::trim_start(text).split(|it: char| !it.is_alphanumeric()).next().unwrap();
    let mut used = BTreeSet::new();
    for rest in source.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| {
        let start = line.as_ptr() as usize - source.as_ptr() as usize;
        line.match_indices("crate::").map(move |(at, mark)| &source[start + at + mark.len()..])
    }) {
        used.insert(first_word(rest));
        let mut depth = 0;
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => drop(used.insert(first_word(&rest[at + 1..]))),
                _ => {}
            }
        }
    }
    used.remove("");
    used
}

#[test]
fn imports_run_one_way() {
    assert_eq!(layers_used("use crate::{\n ui::{a, b},\n api::c,\n};\ncrate::cli::d()"), ["api", "cli", "ui"].into());
    for (rank, layer) in LAYERS.iter().enumerate() {
        for (path, source) in sources(&Path::new("src").join(layer), &["rs"]) {
            let upwards: Vec<_> = layers_used(&source).into_iter().filter(|it| !LAYERS[rank..].contains(it)).collect();
            assert!(upwards.is_empty(), "{path} uses {upwards:?}");
        }
    }
}

#[test]
fn the_store_knows_no_http_and_no_leptos() {
    for (path, source) in sources(Path::new("src/store"), &["rs"]) {
        assert!(!source.contains("axum::") && !source.contains("leptos::"), "{path}");
    }
}

/// `store/pruning.rs` would drop what is reached in any other way.
#[test]
fn a_lua_helper_is_used_only_by_its_members_names() {
    for (path, source) in sources(Path::new("src/store/lua"), &["lua"]) {
        for (helper, _) in source.lines().filter_map(|line| line.strip_prefix("local ")?.split_once(" = require(")) {
            let is_helper =
                |word: &str| word.strip_prefix(helper).is_some_and(|rest| rest.is_empty() || rest.starts_with('['));
            let code =
                source.lines().filter(|line| !line.contains("require(")).filter_map(|line| line.split("--").next());
            for line in code.filter(|_| helper != "skew") {
                // Without the strings, and the names of fields.
                let line = line.split('\'').step_by(2).collect::<String>().replace(&format!("{helper} ="), "");
                assert!(!line.split([' ', ',', '(', ')']).any(is_helper), "{path}: {line}");
            }
        }
    }
}

#[test]
fn each_test_that_the_manual_names_exists() {
    let code: String = ["src", "tests"].iter().flat_map(|it| sources(Path::new(it), &["rs"])).map(|it| it.1).collect();
    for (path, page) in sources(Path::new("docs"), &["md"]) {
        let is_test = |word: &&str| {
            word.matches('_').count() > 3 && word.bytes().all(|it| it == b'_' || it.is_ascii_alphanumeric())
        };
        for name in page.split('`').filter(is_test) {
            assert!(code.contains(&format!("fn {name}(")), "{path} names {name}");
        }
    }
}
