use std::{collections::BTreeSet, process::Command};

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
    let mut described = BTreeSet::from([("/api/page".to_owned(), "get".to_owned())]);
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
