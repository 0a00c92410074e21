//! The projector's frame rate in its busiest scenes, in Chromium, with a roster of 2,000.

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;
use tokio::process::Command;

use crate::{
    client::{import, json, roster, send},
    figures::{percentile, table_head},
    rehearsal::{PARTY, join},
    servers::{Server, from_script},
};

const GUESTS: usize = 2000;

pub async fn run() -> Result<()> {
    let server = Server::serve(Server::seed(1, 0).await?).await?;
    let client = &server.client;
    let host = &*server.tokens[0];
    send(client.post(host, "create_board", &[("preset", "contest"), ("slug", "party"), ("board_name", "年会")]))
        .await?;
    import(client, host, "party", "roster", roster(GUESTS)).await?;
    try_join_all((1..=GUESTS).map(|row| join(client, row))).await?;
    let console = send(client.get(host, "/b/party/console")).await?.text().await?;
    let key = console.split("screen?key=").nth(1).and_then(|rest| rest.split('"').next()).context("no link")?;
    let screen = format!("http://{}/b/party/screen?key={key}", client.address);

    table_head(&["scene", "frames a second", "p99 ms between frames"]);
    for count in ["1", "500"] {
        let prize = [PARTY, ("kind", "prize"), ("title", "Kettle"), ("count", count), ("go", "on")];
        let id = json(client.post(host, "add_step", &prize)).await?["id"].as_u64().context("no id")?.to_string();
        send(client.post(host, "roll_names", &[PARTY, ("step", &id)])).await?;
        watch(&format!("{GUESTS} names rolling, for {count} to win"), &screen, "rolling").await?;
        send(client.post(host, "draw_prize", &[PARTY, ("step", &id)])).await?;
        watch(&format!("{count} drawn, with confetti"), &screen, "winners").await?;
    }
    let rain = [PARTY, ("kind", "rain"), ("title", "新年快乐"), ("total", "8888")];
    send(client.post(host, "add_step", &rain)).await?;
    send(client.post(host, "cue", &[PARTY, ("cue", "go")])).await?;
    watch("rain", &screen, "rain").await?;
    server.stop().await.map(drop)
}

async fn watch(label: &str, url: &str, scene: &str) -> Result<()> {
    let output = Command::new("node").arg(from_script("BENCH_COUNT_FRAMES")?).args([url, scene]).output().await?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let gaps: Vec<f64> = serde_json::from_slice(&output.stdout)?;
    let rate = 1000.0 * gaps.len() as f64 / gaps.iter().sum::<f64>();
    println!("| {label} | {rate:.0} | {:.0} |", percentile(gaps, 99));
    Ok(())
}
