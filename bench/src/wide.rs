//! Times each page, call and subcommand alone, on a small site and on a large one.

use std::{collections::BTreeMap, time::Instant};

use anyhow::{Result, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use reqwest::RequestBuilder;

use crate::{
    client::{Client, Fields, json, send},
    figures::{median, ms, table_head},
    servers::{Server, redboard, scratch},
};

const TURNS: usize = 200;
/// Users beyond those who have voted and grabbed, so that each timed vote and grab is new.
const FRESH_USERS: usize = 2 * TURNS;

struct Size {
    articles: usize,
    voters: usize,
    shares: usize,
}

const SIZES: [Size; 2] = [
    Size { articles: 1000, voters: 1000, shares: 1000 },
    Size { articles: 1_000_000, voters: 500_000, shares: 100_000 },
];

/// Milliseconds for each thing, on the small site and on the large.
#[derive(Default)]
struct Timings(BTreeMap<String, [Vec<f64>; 2]>);

impl Timings {
    async fn time<T>(&mut self, label: &str, size: usize, work: impl Future<Output = Result<T>>) -> Result<T> {
        let started = Instant::now();
        let result = work.await?;
        self.0.entry(label.to_owned()).or_default()[size].push(ms(started.elapsed()));
        Ok(result)
    }

    fn print(self) {
        let mut rows: Vec<_> = self.0.into_iter().map(|(label, times)| (label, times.map(median))).collect();
        rows.sort_by(|(_, [_, one]), (_, [_, other])| other.total_cmp(one));
        table_head(&["what", "small site ms", "large site ms", "ratio"]);
        for (label, [small, large]) in rows {
            println!("| {label} | {small:.2} | {large:.2} | {:.2}× |", large / small);
        }
    }
}

struct Site {
    server: Server,
    /// Cursors far into Top and into the packet's takers.
    deep_top: String,
    deep_takers: usize,
    long_article: u64,
}

pub async fn run() -> Result<()> {
    let (mut timings, mut sites) = (Timings::default(), Vec::new());
    for (index, size) in SIZES.iter().enumerate() {
        let folder = timings.time("`seed`", index, Server::seed(size.voters + FRESH_USERS, size.articles)).await?;
        let server = timings.time("`serve`, until it answers", index, Server::serve(folder)).await?;
        sites.push(Site::furnish(server, size).await?);
        let simulate =
            format!("simulate --users {0} --votes {0} --shares {0} --grabbers {0} --total 1000", size.shares);
        timings.time("`simulate`, as many users as shares", index, redboard(&simulate, scratch()?.path())).await?;
    }
    // The sites take turns, so that a change in the machine's pace falls on both.
    for turn in 0..TURNS {
        for (index, site) in sites.iter().enumerate() {
            for (label, request) in site.requests(turn) {
                timings.time(&label, index, async { Ok(send(request).await?.bytes().await?) }).await?;
            }
        }
    }
    for (index, site) in sites.into_iter().enumerate() {
        let to_all =
            site.server.client.post(&site.server.tokens[0], "issue_points", &[("everyone", "on"), ("amount", "1")]);
        timings.time("`POST /api/issue_points`, to all", index, send(to_all)).await?;
        timings.time("`audit`", index, redboard("audit --data-dir .", site.server.folder.path())).await?;
        site.server.stop().await?;
    }
    timings.print();
    Ok(())
}

/// Close to the limit of 50,000 characters, with the markup that a long post has.
fn long_markdown() -> String {
    let part = "## Notes 笔记\n\nA paragraph with **bold**, `code` and [a link](https://example.com/a). \
                红包里的积分不是钱，**重要。**请看下面的列表。\n\n- one\n- two\n\n> Quoted, at some length.\n\n";
    part.repeat(49_000 / part.chars().count())
}

impl Site {
    async fn furnish(server: Server, size: &Size) -> Result<Self> {
        let Server { client, tokens, .. } = &server;
        let (owner, crowd) = (&tokens[0], &tokens[FRESH_USERS..]);
        let packet = [("total", "10000"), ("shares", &size.shares.to_string())];
        send(client.post(owner, "send_packet", &packet)).await?;
        let taken = size.shares - FRESH_USERS;
        all_at_once(crowd.iter().map(|voter| client.post(voter, "vote", &[("article", "1")]))).await?;
        all_at_once(crowd[..taken].iter().map(|taker| client.post(taker, "grab", &[("packet", "1")]))).await?;
        let votes = json(client.get("", "/api/article?board=main&id=1")).await?["votes"].clone();
        ensure!(votes == size.voters + 1, "the article has {votes} votes");

        let middle = size.articles / 2;
        let posted_at = &json(client.get("", &format!("/api/article?board=main&id={middle}"))).await?["posted_at"];
        let long = json(client.post(owner, "publish", &[("title", "Long"), ("content", &long_markdown())])).await?;
        let long_article = long["id"].as_u64().unwrap_or_default();
        Ok(Self { deep_top: format!("1-{posted_at}-{middle}"), deep_takers: taken / 2, long_article, server })
    }

    fn requests(&self, turn: usize) -> Vec<(String, RequestBuilder)> {
        let mut requests = self.reads();
        requests.extend(writes(&self.server.client, &self.server.tokens, turn));
        requests
    }

    fn reads(&self) -> Vec<(String, RequestBuilder)> {
        let Self { server: Server { client, tokens, .. }, deep_top, deep_takers, long_article } = self;
        let as_owner = |path: &str| client.get(&tokens[0], path).header("accept-encoding", "gzip");
        let pages = ["", "/new", "/top", "/a/1", "/p/1", "/packets", "/publish", "/send", "/wallet", "/manage"];
        let calls = [
            "articles",
            "article?id=1",
            "packet?id=1",
            "packets",
            "open_packets",
            "wallet",
            "books",
            "board",
            "page?url=/",
        ];
        let pages = pages
            .map(|page| format!("/b/main{page}"))
            .into_iter()
            .chain(["/sign-in", "/healthz", "/qr.svg?path=/b/main/p/1"].map(String::from));
        let call = |call: &str| format!("/api/{call}{}board=main", if call.contains('?') { '&' } else { '?' });

        let mut reads: Vec<_> = pages.map(|path| (format!("`{path}`"), as_owner(&path))).collect();
        reads.extend(calls.map(|name| (format!("`GET /api/{name}`"), as_owner(&call(name)))));
        reads.extend([
            ("`/`, signed out".into(), client.get("", "/").header("accept-encoding", "gzip")),
            ("Top, from the middle".into(), as_owner(&format!("/b/main/top?after={deep_top}"))),
            ("a packet's takers, from the middle".into(), as_owner(&format!("/b/main/p/1?after={deep_takers}"))),
            ("the page of the longest article".into(), as_owner(&format!("/b/main/a/{long_article}"))),
        ]);
        reads
    }
}

fn writes(client: &Client, tokens: &[String], turn: usize) -> Vec<(String, RequestBuilder)> {
    let (owner, user, leaver) = (&tokens[0], &tokens[1 + turn], &tokens[tokens.len() - 1 - turn]);
    let (name, link) = (format!("newcomer {turn}"), format!("example.com/new/{turn}"));
    let packet = (turn + 2).to_string();
    let account = [("name", &*name), ("password", "long enough")];
    let article = [("title", "A title of ordinary length, 也有中文"), ("link", &link), ("request", &name)];
    let settings = [("site_name", "Bench"), ("votes_per_day", "200"), ("voting_days", "7"), ("time_zone", "UTC")];
    let calls: [(&str, &str, Fields); 14] = [
        ("vote", user, &[("article", "1")]),
        ("unvote", user, &[("article", "1")]),
        ("grab", user, &[("packet", "1")]),
        ("publish", user, &article),
        ("send_packet", user, &[("total", "10"), ("shares", "10")]),
        ("close_packet", user, &[("packet", &packet)]),
        ("tip", user, &[("article", "1"), ("amount", "1")]),
        ("set_welcome_gift", owner, &[("welcome_gift", "0")]),
        ("issue_points", owner, &[("name", "user1"), ("amount", "1")]),
        ("configure_board", owner, &settings),
        ("sign_up", "", &account),
        ("sign_in", "", &account),
        ("sign_out", leaver, &[]),
        ("set_language", "", &[("language", "zh")]),
    ];
    calls.map(|(call, token, fields)| (format!("`POST /api/{call}`"), client.post(token, call, fields))).into()
}

pub async fn all_at_once(requests: impl Iterator<Item = RequestBuilder>) -> Result<()> {
    let send = async |request| Ok(send(request).await?.bytes().await.map(drop)?);
    stream::iter(requests).map(send).buffer_unordered(128).try_collect().await
}
