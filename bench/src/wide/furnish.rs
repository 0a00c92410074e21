//! Gives a seeded site one of everything, at its size.

use anyhow::{Result, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use reqwest::RequestBuilder;

use super::{FRESH_USERS, Size, samples};
use crate::{
    client::{import, json, roster, send},
    rehearsal::{PARTY, join},
    servers::Server,
};

pub struct Site {
    pub server: Server,
    pub size: &'static Size,
    /// A cursor far into Top.
    pub deep_top: String,
    pub long_article: u64,
    pub photo: Vec<u8>,
}

/// Close to the limit of 50,000 characters, with the markup that a long post has.
fn long_markdown() -> String {
    let part = "## Notes 笔记\n\nA paragraph with **bold**, `code` and [a link](https://example.com/a). \
                红包里的积分不是钱，**重要。**请看下面的列表。\n\n- one\n- two\n\n> Quoted, at some length.\n\n";
    part.repeat(49_000 / part.chars().count())
}

async fn all_at_once(requests: impl Iterator<Item = RequestBuilder>) -> Result<()> {
    let send = async |request| Ok(send(request).await?.bytes().await.map(drop)?);
    stream::iter(requests).map(send).buffer_unordered(128).try_collect().await
}

impl Site {
    pub(super) async fn furnish(server: Server, size: &'static Size) -> Result<Self> {
        let Server { client, tokens, .. } = &server;
        let owner = &tokens[0];
        let crowd = &tokens[FRESH_USERS..];
        send(client.post(owner, "send_packet", &[("total", "10000"), ("shares", &size.shares.to_string())])).await?;
        all_at_once(crowd.iter().map(|voter| client.post(voter, "vote", &[("article", "1")]))).await?;
        let takers = &crowd[..size.shares - FRESH_USERS];
        all_at_once(takers.iter().map(|taker| client.post(taker, "grab", &[("packet", "1")]))).await?;
        let votes = json(client.get("", "/api/article?board=main&id=1")).await?["votes"].clone();
        ensure!(votes == size.voters + 1, "the article has {votes} votes");

        // The first quarter are one chain of replies.
        for (number, author) in crowd[..size.comments].iter().enumerate() {
            let parent = if (1..size.comments / 4).contains(&number) { number.to_string() } else { String::new() };
            let text =
                "I tried **this** last year, and [wrote it up](https://example.com/b). 效果不错，@user1 你看呢？";
            send(client.post(author, "post_comment", &[("article", "2"), ("parent", &parent), ("content", text)]))
                .await?;
        }
        hold_a_party(&server, size.guests).await?;

        let middle = size.articles / 2;
        let posted_at = &json(client.get("", &format!("/api/article?board=main&id={middle}"))).await?["posted_at"];
        let long = json(client.post(owner, "publish", &[("title", "Long"), ("content", &long_markdown())])).await?;
        let long_article = long["id"].as_u64().unwrap_or_default();
        Ok(Self {
            deep_top: format!("1-{posted_at}-{middle}"),
            long_article,
            photo: samples::photo(size.pixels)?,
            size,
            server,
        })
    }
}

async fn hold_a_party(server: &Server, guests: usize) -> Result<()> {
    let client = &server.client;
    let host = &server.tokens[0];
    send(client.post(host, "create_board", &[("preset", "contest"), ("slug", "party"), ("board_name", "Party")]))
        .await?;
    import(client, host, "party", "roster", roster(guests)).await?;
    import(client, host, "party", "entries", (1..=15).map(|act| format!("Act {act}\n")).collect()).await?;
    send(client.post(host, "cue", &[PARTY, ("cue", "open")])).await?;
    send(client.post(host, "send_packet", &[PARTY, ("total", "1000"), ("shares", &guests.to_string())])).await?;
    for row in 1..=guests {
        let guest = join(client, row).await?;
        send(client.post(&guest, "vote", &[PARTY, ("article", &(row % 15 + 1).to_string())])).await?;
        send(client.post(&guest, "grab", &[PARTY, ("packet", "1")])).await?;
    }
    send(client.post(host, "draw_prize", &[PARTY, ("prize", "Kettle"), ("count", "3")])).await.map(drop)
}
