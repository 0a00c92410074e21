//! What a site costs that has many boards, none of them in use.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures::{StreamExt, TryStreamExt, stream};
use tokio::time::sleep;

use crate::{
    client::send,
    figures::{median, ms, table_head},
    servers::{Server, redboard},
};

/// Until the boards that have just been made count as idle, and come up as often as they always will.
const SETTLING: Duration = Duration::from_secs(75);
const WATCHED_FOR: Duration = Duration::from_secs(45);

pub async fn run() -> Result<()> {
    let server = Server::serve(Server::seed(5000, 5000).await?).await?;
    let (client, owner) = (&server.client, &server.tokens[0]);
    table_head(&["boards", "`backup` ms", "`/boards` ms"]);
    let mut made = 1;
    for boards in [1, 501, 2001] {
        let create = |_| send(client.post(owner, "create_board", &[("preset", "qa"), ("board_name", "Ask")]));
        stream::iter(made..boards).map(create).buffer_unordered(8).try_for_each(async |_| Ok(())).await?;
        made = boards;
        let started = Instant::now();
        redboard("backup all.backup --data-dir .", server.folder.path()).await?;
        let backup = ms(started.elapsed());
        let mut times = Vec::new();
        for _ in 0..9 {
            let started = Instant::now();
            send(client.get(owner, "/boards")).await?.bytes().await?;
            times.push(ms(started.elapsed()));
        }
        println!("| {boards} | {backup:.0} | {:.1} |", median(times));
    }
    sleep(SETTLING).await;
    let before = server.processor_ms()?;
    sleep(WATCHED_FOR).await;
    let percent = (server.processor_ms()? - before) * 100.0 / ms(WATCHED_FOR);
    println!("\nIdle, the server and Redis take {percent:.1}% of a core for {made} boards.");
    server.stop().await.map(drop)
}
