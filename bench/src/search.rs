//! Importing a file of articles, and searching them for words of their own titles.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{
    client::{import, json, send},
    figures::{median, ms, percentile, table_head},
    servers::{Server, redboard},
};

const QUERIES: usize = 2000;

pub async fn run() -> Result<()> {
    let file = std::env::var("BENCH_IMPORT").ok().filter(|file| !file.is_empty());
    let server = Server::serve(Server::seed(1, if file.is_some() { 0 } else { 20_000 }).await?).await?;
    let client = &server.client;
    let folder = server.folder.path();
    table_head(&["work", "median ms", "p99 ms"]);
    if let Some(file) = file {
        std::fs::copy(&file, folder.join("articles")).with_context(|| format!("could not read {file}"))?;
        let started = Instant::now();
        redboard("import articles --data-dir .", folder).await?;
        println!("| `import` | {:.0} | |", ms(started.elapsed()));
    }
    redboard("export all.json --data-dir .", folder).await?;
    let articles: Vec<Value> = serde_json::from_slice(&std::fs::read(folder.join("all.json"))?)?;
    let queries: Vec<String> = (0..QUERIES).map(|turn| query(&articles, turn)).collect();

    let started = Instant::now();
    send(client.get("", "/api/search?board=main&q=the")).await?;
    println!("| the first search, which indexes {} articles | {:.0} | |", articles.len(), ms(started.elapsed()));
    // The list takes no notice of the words. It shows the pace of the machine.
    for path in
        ["/api/articles?board=main", "/api/search?board=main", "/api/search?board=main&order=votes", "/b/main/search"]
    {
        let mut times = Vec::new();
        for query in &queries {
            let started = Instant::now();
            send(client.get(&server.tokens[0], path).query(&[("q", query)])).await?.bytes().await?;
            times.push(ms(started.elapsed()));
        }
        println!("| `{path}`, for one to three words | {:.2} | {:.2} |", median(times.clone()), percentile(times, 99));
    }
    for query in &queries {
        let found = json(client.get("", "/api/search?board=main").query(&[("q", query)])).await?;
        ensure!(found["articles"][0].is_object(), "nothing was found for {query}");
    }
    import_by_api(&server, std::fs::read_to_string(folder.join("all.json"))?).await?;
    server.stop().await.map(drop)
}

async fn import_by_api(server: &Server, export: String) -> Result<()> {
    let (client, host) = (&server.client, &*server.tokens[0]);
    send(client.post(host, "create_board", &[("preset", "community"), ("slug", "copy"), ("board_name", "Copy")]))
        .await?;
    let started = Instant::now();
    let imported = import(client, host, "copy", "articles", export).await?;
    println!(
        "| an upload of the export, and `import_articles` of {} | {:.0} | |",
        imported["added"],
        ms(started.elapsed())
    );
    Ok(())
}

/// The first words of a title, common ones such as "The" and "Show HN" included.
fn query(articles: &[Value], turn: usize) -> String {
    let title = articles[turn * 7919 % articles.len()]["title"].as_str().unwrap_or_default();
    let words = title.split(' ').filter(|word| word.contains(char::is_alphanumeric));
    words.take(1 + turn % 3).collect::<Vec<_>>().join(" ").replace(['"', '“', '”'], " ")
}
