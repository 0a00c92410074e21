//! A whole party with a programme: 2,000 guests from one address join, watch, vote in a judged contest and a poll, and
//! hit a rain, each step all at once.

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
const JUDGES: usize = 7;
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

    prepare(client, host).await?;

    let guests = at_once("scan, join and load the board", (1..=GUESTS).map(|row| join(client, row))).await?;
    let viewers =
        at_once("open the stream", guests.iter().map(|guest| Viewer::connect(&client.address, "party", guest))).await?;
    let watching: Vec<_> =
        viewers.into_iter().map(|viewer| tokio::spawn(viewer.watch(Duration::from_secs(20)))).collect();
    cue("open").await?;

    let ballots = guests.iter().enumerate().flat_map(|(row, guest)| (0..3).map(move |turn| (guest, act_of(row, turn))));
    let vote =
        |(guest, act): (&String, usize)| json(client.post(guest, "vote", &[PARTY, ("article", &act.to_string())]));
    let last_vote = at_once("vote", ballots.map(vote)).await?.iter().filter_map(|it| it["as_of"].as_u64()).max();
    judge(client, host, &guests[..JUDGES]).await?;
    cue("close").await?;

    cue("go").await?;
    let follow = |guest: &String| json(client.get(guest, "/api/articles?board=party&step=2"));
    at_once("follow to the poll", guests.iter().map(follow)).await?;
    for (label, option) in [("vote in the poll", ACTS + 1), ("move that vote", ACTS + 2)] {
        let ballot = [PARTY, ("article", &option.to_string()), ("move", "on")];
        at_once(label, guests.iter().map(|guest| json(client.post(guest, "vote", &ballot)))).await?;
    }
    cue("go").await?;
    at_once("draw 100 winners", [send(client.post(host, "draw_prize", &[PARTY, ("step", "3")]))].into_iter()).await?;

    cue("go").await?;
    tokio::time::sleep(Duration::from_secs(12)).await;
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

async fn prepare(client: &Client, host: &str) -> Result<()> {
    send(client.post(host, "edit_step", &[PARTY, ("step", "1"), ("judges_share", "40")])).await?;
    for step in [
        [("kind", "poll"), ("title", "Supper?"), ("options", "Rice\nNoodles")],
        [("kind", "prize"), ("title", "Kettle"), ("count", "100")],
        [("kind", "rain"), ("title", "新年快乐"), ("total", "8888.88")],
    ] {
        send(client.post(host, "add_step", &[&[PARTY], &step[..]].concat())).await?;
    }
    Ok(())
}

async fn judge(client: &Client, host: &str, judges: &[String]) -> Result<()> {
    for row in 1..=judges.len() {
        let name = format!("员工{row} (部门{row})");
        send(client.post(host, "set_judge", &[PARTY, ("name", &name)])).await?;
    }
    let scores = judges.iter().flat_map(|judge| (1..=ACTS).map(move |act| (judge, act.to_string())));
    let score = |(judge, act): (&String, String)| {
        send(client.post(judge, "score", &[PARTY, ("article", &act), ("value", "8.5")]))
    };
    at_once("score", scores.map(score)).await.map(drop)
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

    let ranking = table("ranking&step=1").await?.text().await?;
    for act in 1..=ACTS {
        let votes = (0..GUESTS).filter(|row| (0..3).any(|turn| act_of(*row, turn) == act)).count();
        let is_right = |row: &str| {
            row.contains(&format!("\"Act {act}\"")) && row.contains(&format!(",{votes},{votes},{JUDGES},8.50,"))
        };
        ensure!(ranking.lines().any(is_right), "act {act} does not have {votes} votes");
    }
    let poll = table("ranking&step=2").await?.text().await?;
    ensure!(
        poll.contains(&format!("\"Noodles\",\"\",{GUESTS},{GUESTS}\r\n2,\"Rice\",\"\",0,0")),
        "the poll is off: {poll}"
    );
    Ok(())
}
