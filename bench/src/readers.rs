//! What 300 readers of one page at once cost Redis, beside 20 who come one after another.

use std::time::Instant;

use anyhow::Result;
use futures::{StreamExt, TryStreamExt, future::try_join_all, stream};

use crate::{
    client::send,
    figures::{median, ms, table_head},
    rehearsal::PARTY,
    servers::Server,
};

const CROWD: usize = 300;
const LONE: usize = 20;
const RUNS: usize = 3;
const VOTERS: usize = 2000;
/// Each voter votes for all of them.
const QUESTIONS: usize = 25;
const COMMENTS: usize = 200;
const PAGES: &str = "/b/party/results /b/party /b/party/a/1 /b/party/c/1 /b/party/p/1 /b/party/packets /b/party/prizes \
    /b/party/programme /b/party/screen /b/party/join /b/main /b/main/top /b/main/search?q=trains /b/main/tags \
    /b/main/log /b/main/u/1 /b/party/u/1?show=comments /b/main/feed.atom /boards /sign-in";

pub async fn run() -> Result<()> {
    let server = Server::serve(Server::seed(VOTERS + 1, 1000).await?).await?;
    hold_an_event(&server).await?;
    table_head(&["page", "Redis ms for 20 lone readers", "for 300 at once", "ratio", "ms until all 300 have it"]);
    for page in PAGES.split_whitespace() {
        let read = async |reader: &String| Ok(send(server.client.get(reader, page)).await?.bytes().await.map(drop)?);
        let crowd = async || -> Result<_> { try_join_all(server.tokens[1..=CROWD].iter().map(read)).await };
        // So that their connections are open.
        crowd().await?;
        let mut runs = Vec::new();
        for _ in 0..RUNS {
            let start = server.redis_processor_ms()?;
            for reader in &server.tokens[1..=LONE] {
                read(reader).await?;
            }
            let middle = server.redis_processor_ms()?;
            let started = Instant::now();
            crowd().await?;
            runs.push([middle - start, server.redis_processor_ms()? - middle, ms(started.elapsed())]);
        }
        let [lone, all, wait] = [0, 1, 2].map(|figure| median(runs.iter().map(|run| run[figure])));
        println!("| `{page}` | {lone:.1} | {all:.1} | {:.2}× | {wait:.0} |", all / lone);
    }
    server.stop().await.map(drop)
}

async fn hold_an_event(Server { client, tokens, .. }: &Server) -> Result<()> {
    let (host, guests) = (&tokens[0], &tokens[1..]);
    let board = [("preset", "qa"), ("slug", "party"), ("board_name", "Party"), ("joining", "account")];
    send(client.post(host, "create_board", &board)).await?;
    send(client.post(host, "send_packet", &[PARTY, ("total", "1000"), ("shares", &VOTERS.to_string())])).await?;
    let mut requests = Vec::new();
    for number in 1..=QUESTIONS {
        send(client.post(host, "publish", &[PARTY, ("title", &format!("Question {number}"))])).await?;
        let vote = |guest: &String| client.post(guest, "vote", &[PARTY, ("article", &number.to_string())]);
        requests.extend(guests.iter().map(vote));
    }
    let comment = [PARTY, ("article", "1"), ("content", "I would like to know **that** too.")];
    requests.extend((0..COMMENTS).map(|_| client.post(host, "post_comment", &comment)));
    requests.extend(guests.iter().map(|guest| client.post(guest, "grab", &[PARTY, ("packet", "1")])));
    stream::iter(requests).map(send).buffer_unordered(64).try_for_each(async |_| Ok(())).await?;
    send(client.post(host, "draw_prize", &[PARTY, ("prize", "Kettle"), ("count", "3")])).await.map(drop)
}
