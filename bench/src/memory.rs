//! The server's memory when idle and under long load, and what a first visit downloads.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures::future::try_join_all;
use tokio::{io::AsyncWriteExt, net::TcpStream};

use crate::{
    client::{Client, send},
    figures::table_head,
    servers::{ARTICLES, Server},
};

const MINUTES: u64 = 5;
const CONNECTIONS: usize = 32;

pub async fn run() -> Result<()> {
    let server = Server::start().await?;
    downloads(&server.client).await?;
    let megabytes = || server.resident_kb().map(|kb| kb / 1000.0);
    println!();
    table_head(&["the server, without Redis", "MB"]);
    println!("| idle | {:.1} |", megabytes()?);

    for minute in 1..=MINUTES {
        let end = Instant::now() + Duration::from_secs(60);
        let sent = try_join_all((0..CONNECTIONS).map(|connection| load(&server, connection, end))).await?;
        let sent: usize = sent.into_iter().sum();
        println!("| after minute {minute}, with {sent} requests, a tenth of them aborted | {:.1} |", megabytes()?);
    }
    server.stop().await.map(drop)
}

async fn downloads(client: &Client) -> Result<()> {
    let address_of = |text: &str, ending: &str| {
        let found = text.split(['"', '\'']).find(|part| part.starts_with("/assets/") && part.ends_with(ending));
        found.map(String::from).with_context(|| format!("there is no {ending} file"))
    };
    let page = send(client.get("", "/")).await?.text().await?;
    let script = address_of(&page, ".js")?;
    let wasm = address_of(&send(client.get("", &script)).await?.text().await?, ".wasm")?;
    table_head(&["first visit", "kB with brotli", "kB with gzip only"]);
    for (name, path) in [("page", "/".into()), ("CSS", address_of(&page, ".css")?), ("script", script), ("WASM", wasm)]
    {
        let size = async |encodings| {
            let body = send(client.get("", &path).header("accept-encoding", encodings)).await?.bytes().await?;
            anyhow::Ok(body.len() as f64 / 1000.0)
        };
        println!("| {name} | {:.0} | {:.0} |", size("gzip, br").await?, size("gzip").await?);
    }
    Ok(())
}

/// Pages, votes and streams, as one user after another. Returns how many requests it made.
async fn load(server: &Server, connection: usize, end: Instant) -> Result<usize> {
    let mut turn = 0;
    while Instant::now() < end {
        let token = &server.tokens[(turn * CONNECTIONS + connection) % server.tokens.len()];
        let article = (turn % ARTICLES + 1).to_string();
        let path = ["/", "/b/main/top", &format!("/b/main/a/{article}"), "/b/main/wallet"][turn % 4].to_owned();
        match turn % 10 {
            0 => abort(server, token, [&path, "/api/live?board=main", ""][turn % 3], turn).await?,
            // A repeat is refused, which is load too.
            1..=3 => drop(server.client.post(token, "vote", &[("article", &article)]).send().await?.bytes().await?),
            _ => drop(send(server.client.get(token, &path)).await?.bytes().await?),
        }
        turn += 1;
    }
    Ok(turn)
}

/// Hangs up without reading the reply, or with an empty `path`, in the middle of a vote's body.
async fn abort(server: &Server, token: &str, path: &str, turn: usize) -> Result<()> {
    let head = format!("HTTP/1.1\r\nHost: bench\r\nCookie: session={token}\r\n");
    let request = match path {
        "" => format!("POST /api/vote {head}Content-Length: 50\r\n\r\nboard=main"),
        _ => format!("GET {path} {head}\r\n"),
    };
    let mut socket = TcpStream::connect(&server.client.address).await?;
    socket.write_all(request.as_bytes()).await?;
    tokio::time::sleep(Duration::from_micros(turn as u64 % 7 * 500)).await;
    // A reset, so that closed sockets do not use up the ports.
    Ok(socket.set_zero_linger()?)
}
