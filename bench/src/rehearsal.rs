//! A whole party: 2,000 guests from one address join, watch, vote and hit a rain, each step all at once.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;
use serde_json::Value;

use crate::{
    client::{Client, import, json, roster, send},
    figures::{median, ms, percentile, table_head},
    servers::{Server, redboard},
    viewer::Viewer,
};

const GUESTS: usize = 2000;
const ACTS: usize = 15;
pub const PARTY: (&str, &str) = ("board", "party");

/// Starts all of `work` in the same instant, and prints a row for it.
async fn at_once<T>(label: &str, work: impl Iterator<Item = impl Future<Output = Result<T>>>) -> Result<Vec<T>> {
    let started = Instant::now();
    let timed = work.map(async |work| anyhow::Ok((work.await?, ms(started.elapsed()))));
    let (results, waits): (Vec<T>, Vec<f64>) = try_join_all(timed).await?.into_iter().unzip();
    println!("| {label} | {} | {:.0} | {:.0} |", waits.len(), median(waits.clone()), percentile(waits, 100));
    Ok(results)
}

pub async fn run() -> Result<()> {
    let server = Server::serve(Server::seed(1, 0).await?).await?;
    let client = &server.client;
    let host = &*server.tokens[0];
    let cue = async |cue| send(client.post(host, "cue", &[PARTY, ("cue", cue)])).await;
    send(client.post(host, "create_board", &[("preset", "contest"), ("slug", "party"), ("board_name", "年会")]))
        .await?;
    import(client, host, "party", "entries", (1..=ACTS).map(|act| format!("Act {act}\n")).collect()).await?;
    table_head(&["step", "how many at once", "median wait ms", "longest wait ms"]);
    at_once("import the roster", [import(client, host, "party", "roster", roster(GUESTS))].into_iter()).await?;

    let guests = at_once("scan, join and load the board", (1..=GUESTS).map(|row| join(client, row))).await?;
    let viewers =
        at_once("open the stream", guests.iter().map(|guest| Viewer::connect(&client.address, "party", guest))).await?;
    let watching: Vec<_> =
        viewers.into_iter().map(|viewer| tokio::spawn(viewer.watch(Duration::from_secs(10)))).collect();
    cue("open").await?;

    let ballots = guests.iter().enumerate().flat_map(|(row, guest)| (0..3).map(move |turn| (guest, act_of(row, turn))));
    let vote =
        |(guest, act): (&String, usize)| json(client.post(guest, "vote", &[PARTY, ("article", &act.to_string())]));
    let last_vote = at_once("vote", ballots.map(vote)).await?.iter().filter_map(|it| it["as_of"].as_u64()).max();
    cue("close").await?;

    let rain = [PARTY, ("total", "8888.88"), ("shares", &GUESTS.to_string()), ("rain", "on"), ("opens_in", "1")];
    send(client.post(host, "send_packet", &rain)).await?;
    tokio::time::sleep(Duration::from_secs(2)).await;
    let grab = |guest: &String| json(client.post(guest, "grab", &[PARTY, ("packet", "1")]));
    let shares = at_once("grab", guests.iter().map(grab)).await?;
    for frames in try_join_all(watching).await? {
        ensure!(frames?.last().map(|(to, _)| *to) > last_vote, "a guest's screen fell behind");
    }

    cue("settle").await?;
    at_once("download the workbook", [send(client.get(host, "/download?board=party"))].into_iter()).await?;
    check_downloads(client, host, &shares).await?;
    redboard("audit --data-dir .", server.folder.path()).await?;
    println!("\nNothing failed, and the downloads agree with every reply.");
    server.stop().await.map(drop)
}

/// Three different acts for each guest, with some acts more popular than others.
fn act_of(row: usize, turn: usize) -> usize {
    (row * row + turn * 4) % ACTS + 1
}

pub async fn join(client: &Client, row: usize) -> Result<String> {
    send(client.get("", "/b/party/join")).await?.bytes().await?;
    let claim = [PARTY, ("key", &format!("{row:05}")), ("secret", &format!("{row:04}"))];
    let reply = send(client.post("", "join", &claim)).await?;
    let token = reply.headers()["set-cookie"].to_str()?.split(['=', ';']).nth(1).context("no session")?.to_owned();
    reply.bytes().await?;
    send(client.get(&token, "/b/party").header("accept-encoding", "gzip")).await?.bytes().await?;
    Ok(token)
}

async fn check_downloads(client: &Client, host: &str, shares: &[Value]) -> Result<()> {
    let table = async |name| send(client.get(host, &format!("/download?board=party&table={name}"))).await;
    let people = table("people").await?.text().await?;
    let totals: Vec<&str> = people.lines().skip(1).filter_map(|row| row.rsplit(',').next()).collect();
    ensure!(totals.iter().eq(shares.iter().map(|share| &share["amount"])), "a guest's total is not their share");
    let sum: u64 = totals.iter().filter_map(|total| total.replace('.', "").parse::<u64>().ok()).sum();
    ensure!(sum == 888_888, "the totals come to {sum} hundredths");
    ensure!(table("budget").await?.text().await?.ends_with(",8888.88,8888.88,0.00\r\n"), "the budget is off");

    let ranking = table("ranking").await?.text().await?;
    for act in 1..=ACTS {
        let votes = (0..GUESTS).filter(|row| (0..3).any(|turn| act_of(*row, turn) == act)).count();
        let is_right =
            |row: &str| row.contains(&format!("\"Act {act}\"")) && row.ends_with(&format!(",{votes},{votes}"));
        ensure!(ranking.lines().any(is_right), "act {act} does not have {votes} votes");
    }
    Ok(())
}
