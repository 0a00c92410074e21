//! What a cue or a deletion costs while 5,000 people watch. Some of them are real pages in Chromium, since only a
//! page could answer a change by reading.

use std::{
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, TryStreamExt, future::try_join_all, stream};
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines},
    process::{Child, ChildStdout, Command},
};

use crate::{
    client::{Client, Fields, json, send},
    figures::{ms, table_head},
    rehearsal::PARTY,
    servers::{Server, free_address, from_script},
    viewer::Viewer,
};

const VIEWERS: usize = 5000;
const QUESTIONS: usize = 60;
const COMMENTS: usize = 200;
/// The first article has the comments, the second is deleted, and the thirtieth is on no first page.
const PAGES: [&str; 6] =
    ["/b/party", "/b/party/new", "/b/party/a/1", "/b/party/a/2", "/b/party/a/30", "/b/party/search?q=question"];
/// Longer than a page ever puts off a read.
const AFTERMATH: Duration = Duration::from_secs(5);

const CHANGES: [(&str, &str, Fields); 6] = [
    ("voting is paused", "cue", &[PARTY, ("cue", "pause")]),
    ("voting opens", "cue", &[PARTY, ("cue", "open")]),
    ("the counts are hidden", "cue", &[PARTY, ("cue", "hide")]),
    ("the counts are revealed", "cue", &[PARTY, ("cue", "reveal")]),
    ("an article is deleted", "delete_article", &[PARTY, ("article", "2")]),
    ("a comment is deleted", "delete_comment", &[PARTY, ("comment", "1")]),
];

pub async fn run() -> Result<()> {
    let metrics = Client::new(&free_address()?)?;
    let server =
        Server::serve_with(Server::seed(VIEWERS + 1, 0).await?, &["--metrics-listen", &metrics.address]).await?;
    let client = &server.client;
    let (host, guests) = server.tokens.split_first().context("nobody was seeded")?;
    let (in_chromium, on_sockets) = guests.split_at(PAGES.len());
    fill_board(client, host).await?;
    let mut pages = Pages::open(client, in_chromium).await?;
    let connect = async |guest: &String| Viewer::connect(&client.address, "party", guest).await;
    let mut viewers: Vec<Viewer> = stream::iter(on_sockets).map(connect).buffer_unordered(200).try_collect().await?;
    tokio::time::sleep(AFTERMATH).await;

    table_head(&["change", "ms until all have it", "pages that changed", "reads", "scripts sent to Redis"]);
    for (label, call, fields) in CHANGES {
        let last = json(client.get(host, "/api/board?board=party")).await?["as_of"].as_u64().context("no as_of")?;
        pages.count_changed().await?;
        let before = Counts::read(&metrics).await?;
        let sent = Instant::now();
        send(client.post(host, call, fields)).await?;
        try_join_all(viewers.iter_mut().map(|viewer| reach_past(viewer, last))).await?;
        let took = ms(sent.elapsed());
        tokio::time::sleep(AFTERMATH).await;

        let after = Counts::read(&metrics).await?;
        let changed = pages.count_changed().await?;
        // One of the responses was to the change itself.
        let reads = after.responses - before.responses - 1;
        println!("| {label} | {took:.0} | {changed} | {reads} | {} |", after.scripts - before.scripts);
        ensure!(changed > 0, "no page showed that {label}");
        ensure!(reads == 0, "pages read when {label}");
    }
    pages.close().await?;
    server.stop().await.map(drop)
}

async fn fill_board(client: &Client, host: &str) -> Result<()> {
    let board = [("preset", "qa"), ("slug", "party"), ("board_name", "Party"), ("joining", "account")];
    send(client.post(host, "create_board", &board)).await?;
    for number in 1..=QUESTIONS {
        send(client.post(host, "publish", &[PARTY, ("title", &format!("Question {number}"))])).await?;
    }
    for number in 1..=COMMENTS {
        let comment = [PARTY, ("article", "1"), ("content", &format!("Comment {number}"))];
        send(client.post(host, "post_comment", &comment)).await?;
    }
    Ok(())
}

async fn reach_past(viewer: &mut Viewer, change: u64) -> Result<()> {
    while viewer.next_frame().await?.1 <= change {}
    Ok(())
}

/// Since the server started.
struct Counts {
    responses: u64,
    scripts: u64,
}

impl Counts {
    async fn read(metrics: &Client) -> Result<Self> {
        let text = send(metrics.get("", "/metrics")).await?.text().await?;
        let total = |name: &str| -> Result<u64> {
            let lines = text.lines().filter(|line| line.starts_with(name));
            lines.map(|line| Ok(line.rsplit(' ').next().unwrap_or_default().parse::<u64>()?)).sum()
        };
        Ok(Self { responses: total("redboard_responses_total")?, scripts: total("redboard_redis_calls_total")? })
    }
}

/// `end2end/open-pages.ts`, with a guest on each of `PAGES`.
struct Pages {
    script: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Pages {
    async fn open(client: &Client, guests: &[String]) -> Result<Self> {
        let mut command = Command::new("node");
        command.arg(from_script("BENCH_OPEN_PAGES")?).stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
        for (path, guest) in PAGES.iter().zip(guests) {
            command.arg(format!("http://{}{path}", client.address)).arg(guest);
        }
        let mut script = command.spawn()?;
        let answers = BufReader::new(script.stdout.take().context("no pipe")?).lines();
        let mut pages = Self { script, answers };
        pages.count_changed().await?;
        Ok(pages)
    }

    /// How many look other than they did when this was last asked.
    async fn count_changed(&mut self) -> Result<usize> {
        self.script.stdin.as_mut().context("no pipe")?.write_all(b"\n").await?;
        Ok(self.answers.next_line().await?.context("the browser has ended")?.parse()?)
    }

    /// Waiting closes its input, at which it ends.
    async fn close(mut self) -> Result<()> {
        Ok(self.script.wait().await.map(drop)?)
    }
}
