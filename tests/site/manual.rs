use std::{
    collections::{BTreeMap, BTreeSet},
    process::Command,
};

use serde_json::{Value, json};

use crate::support::{Server, run};

const API: &str = include_str!("../../docs/api.md");

/// Each example is run in turn in one shell. A line `#=> TEXT` says what the line before it prints.
#[test]
fn the_curl_examples_do_what_they_say() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start("serve", folder.path());
    let examples: String = API.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let script =
        examples.replace("http://127.0.0.1:3000", &server.visitor.origin).replace("#=> ", "echo; echo '#=>' #");
    let (code, printed) =
        run(Command::new("sh").args(["-ec", &script]).env("no_proxy", "*").current_dir(folder.path()));
    assert_eq!(code, 0, "{printed}");

    let promised: Vec<_> = examples.lines().filter_map(|line| line.strip_prefix("#=> ")).collect();
    assert!(promised.len() >= 8 && printed.matches("#=>").count() == promised.len());
    for (promise, output) in promised.iter().zip(printed.split("#=>")) {
        assert!(promise.split('…').all(|part| output.contains(part)), "{promise} is not in {output}");
    }
}

#[test]
fn the_openapi_document_and_the_manual_have_every_server_function() {
    let document = redboard::api::openapi::document();
    let mut described = BTreeSet::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        described.extend(methods.as_object().unwrap().keys().map(|method| (path.clone(), method.clone())));
        assert!(API.contains(&format!("`{}`", path.trim_start_matches("/api/"))), "the manual lacks {path}");
    }
    let served = leptos::server_fn::axum::server_fn_paths()
        .map(|(path, method)| (path.to_owned(), method.as_str().to_lowercase()));
    assert_eq!(described, served.collect());

    let publish =
        &document["paths"]["/api/publish"]["post"]["requestBody"]["content"]["application/x-www-form-urlencoded"];
    assert_eq!(publish["schema"]["properties"]["tags"]["type"], "string");
    assert_eq!(document["components"]["schemas"]["Article"]["properties"]["voted"]["type"], "boolean");
}

#[test]
fn the_openapi_document_gives_each_field_its_type() {
    let document = redboard::api::openapi::document();
    let form = &document["paths"]["/api/cue"]["post"]["requestBody"]["content"]["application/x-www-form-urlencoded"];
    assert_eq!(form["schema"]["required"], json!(["board", "cue"]));
    assert_eq!(form["schema"]["properties"]["after"], json!({ "type": "integer", "minimum": 1, "maximum": 604_800 }));
    assert_eq!(form["schema"]["properties"]["cue"]["enum"][0], "open");
    assert_eq!(document["paths"]["/api/cue"]["post"]["requestBody"]["required"], true);

    // Each reply's `next` is a string, and is passed on as it is.
    let reads = document["paths"].as_object().unwrap().values().filter_map(|call| call["get"]["parameters"].as_array());
    let cursors: Vec<_> = reads.flatten().filter(|field| field["name"] == "after").collect();
    assert!(cursors.len() > 10 && cursors.iter().all(|field| field["schema"]["type"] == "string"), "{cursors:?}");
}

const FEATURES: [&str; 11] = [
    "accounts",
    "boards",
    "members",
    "articles",
    "comments",
    "attachments",
    "moderation",
    "points",
    "packets",
    "events",
    "webhooks",
];
const TABLES_BEGIN: &str = "<!-- These tables are made from the server functions: see docs/contributing.md. -->\n";
const TABLES_END: &str = "<!-- End of the tables. -->";

/// Each field's name and schema, and whether it is required. Those that are come first.
fn fields_of(call: &Value) -> Vec<(bool, &str, &Value)> {
    let form = &call["requestBody"]["content"]["application/x-www-form-urlencoded"]["schema"];
    let posted = form["properties"].as_object().into_iter().flatten();
    let posted =
        posted.map(|(name, schema)| (form["required"].as_array().unwrap().contains(&json!(name)), &**name, schema));
    let asked = call["parameters"].as_array().into_iter().flatten();
    let asked = asked.map(|field| (field["required"] == true, field["name"].as_str().unwrap(), &field["schema"]));
    let mut fields: Vec<_> = posted.chain(asked).collect();
    fields.sort_by_key(|(is_required, name, _)| (!is_required, *name != "board"));
    fields
}

fn fields_cell(call: &Value) -> String {
    let shown = |(is_required, name, schema): (bool, &str, &Value)| {
        let words: Vec<_> = schema["enum"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let field = if words.is_empty() { format!("`{name}`") } else { format!("`{name}` ({})", words.join(", ")) };
        if is_required { field } else { format!("[{field}]") }
    };
    fields_of(call).into_iter().map(shown).collect::<Vec<_>>().join(", ")
}

fn reply_cell(document: &Value, call: &Value) -> String {
    let reference = call["responses"]["200"]["content"]["application/json"]["schema"]["$ref"].as_str().unwrap();
    let fields = document.pointer(&reference[1..]).unwrap()["properties"].as_object();
    let names: Vec<&str> = fields.into_iter().flatten().map(|(name, _)| &**name).collect();
    if names.len() > 8 {
        return format!("the {}", reference.rsplit('/').next().unwrap().to_lowercase());
    }
    format!("`{{{}}}`", names.join(", "))
}

fn tables(document: &Value) -> String {
    let mut rows = BTreeMap::<usize, String>::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        let (method, call) = methods.as_object().unwrap().iter().next().unwrap();
        let feature = FEATURES.iter().position(|feature| call["tags"][0] == *feature).expect("a known feature");
        let name = format!("{} `{}`", method.to_uppercase(), path.trim_start_matches("/api/"));
        let cells = [name, call["summary"].as_str().unwrap().into(), fields_cell(call), reply_cell(document, call)];
        *rows.entry(feature).or_default() += &format!("| {} |\n", cells.join(" | "));
    }
    let table = |(feature, rows): (usize, String)| {
        format!("\n| {} | what it does | fields | reply |\n| --- | --- | --- | --- |\n{rows}", FEATURES[feature])
    };
    rows.into_iter().map(table).collect::<String>() + "\n"
}

#[test]
fn the_manuals_tables_are_what_the_calls_declare() {
    let (before, rest) = API.split_once(TABLES_BEGIN).unwrap();
    let (_, after) = rest.split_once(TABLES_END).unwrap();
    let fresh = [before, TABLES_BEGIN, &tables(&redboard::api::openapi::document()), TABLES_END, after].concat();
    if std::env::var_os("REDBOARD_UPDATE_MANUAL").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/api.md"), fresh).unwrap();
    }
    assert!(fresh == API, "docs/api.md is out of date: run this test with REDBOARD_UPDATE_MANUAL=1");
}
