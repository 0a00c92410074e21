//! One change to 10,000 viewers, beside nginx's nchan, which is given the same bytes to send.

use std::{
    fs,
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, TryStreamExt, future::try_join_all, stream};
use rustix::process::{Pid, Signal, kill_process};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    process::Command,
    time::sleep,
};

use crate::{
    client::{Client, send},
    figures::{median, ms, table_head, with_spread},
    processes::resident_kb_of_children,
    servers::{Server, free_address, from_script, scratch},
};

const VIEWERS: usize = 10_000;
const CHANGES: usize = 5;
const RUNS: usize = 5;
/// Longer than Redboard's pause after a frame.
const QUIET: Duration = Duration::from_millis(500);
/// In a frame that has a vote.
const MARK: &str = r#""counts":[["#;

/// Reads until `mark` has come, and gives what it has read.
async fn read_until(socket: &mut TcpStream, mark: &str) -> Result<String> {
    let mut read = Vec::with_capacity(1024);
    while !String::from_utf8_lossy(&read).contains(mark) {
        ensure!(socket.read_buf(&mut read).await? > 0, "a stream has ended");
    }
    Ok(String::from_utf8_lossy_owned(read))
}

async fn connect_all(address: &str) -> Result<Vec<TcpStream>> {
    let request = format!("GET /api/live?board=main HTTP/1.1\r\nHost: {address}\r\nAccept: text/event-stream\r\n\r\n");
    let connect = async |_| {
        let mut socket = TcpStream::connect(address).await?;
        socket.write_all(request.as_bytes()).await?;
        read_until(&mut socket, " 200 OK").await.map(|_| socket)
    };
    stream::iter(0..VIEWERS).map(connect).buffer_unordered(200).try_collect().await
}

/// The median time until every viewer has a change, and the last that one of them read.
async fn spread(viewers: &mut [TcpStream], change: impl AsyncFn(usize) -> Result<()>) -> Result<(f64, String)> {
    let mut times = Vec::new();
    let mut last = String::new();
    for number in 0..CHANGES {
        sleep(QUIET).await;
        let started = Instant::now();
        let reads = try_join_all(viewers.iter_mut().map(|viewer| read_until(viewer, MARK)));
        let ((), mut read) = tokio::try_join!(change(number), reads)?;
        times.push(ms(started.elapsed()));
        last = read.remove(0);
    }
    Ok((median(times), last))
}

/// The time and the memory for each viewer, and a frame.
async fn of_redboard() -> Result<([f64; 2], String)> {
    let server = Server::serve(Server::seed(CHANGES, 25).await?).await?;
    let before = server.resident_kb()?;
    let mut viewers = connect_all(&server.client.address).await?;
    let vote = async |voter: usize| {
        send(server.client.post(&server.tokens[voter], "vote", &[("article", "25")])).await.map(drop)
    };
    let (time, read) = spread(&mut viewers, vote).await?;
    let kb = (server.resident_kb()? - before) / VIEWERS as f64;
    let frame = read.lines().rev().find_map(|line| line.strip_prefix("data: ")).context("that was not a frame")?;
    server.stop().await?;
    Ok(([time, kb], frame.to_owned()))
}

async fn of_nchan(frame: &str) -> Result<[f64; 2]> {
    let folder = scratch()?;
    let client = Client::new(&free_address()?)?;
    let settings = include_str!("../nchan.conf")
        .replace("@MODULE@", &from_script("BENCH_NCHAN")?.to_string_lossy())
        .replace("@ADDRESS@", &client.address);
    fs::write(folder.path().join("nginx.conf"), settings)?;
    let mut nginx = Command::new("nginx");
    nginx.args(["-c", "nginx.conf", "-p"]).arg(folder.path()).stdout(Stdio::null());
    let mut nginx = nginx.kill_on_drop(true).spawn()?;
    let id = nginx.id().context("nginx did not start")?;
    sleep(QUIET).await;

    let measured = async {
        let before = resident_kb_of_children(id)?;
        let mut viewers = connect_all(&client.address).await?;
        let publish = async |_| send(client.post("", "publish", &[]).body(frame.to_owned())).await.map(drop);
        let (time, _) = spread(&mut viewers, publish).await?;
        Ok([time, (resident_kb_of_children(id)? - before) / VIEWERS as f64])
    };
    let measured = measured.await;
    // Its workers would outlive a kill.
    kill_process(Pid::from_raw(id.try_into()?).context("nginx has ended")?, Signal::TERM)?;
    nginx.wait().await?;
    measured
}

pub async fn run() -> Result<()> {
    let mut runs = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        let (figures, frame) = of_redboard().await?;
        runs[0].push(figures);
        runs[1].push(of_nchan(&frame).await?);
    }
    table_head(&["one change to 10,000 viewers", "ms until all have it", "kB a viewer"]);
    for (name, runs) in ["Redboard", "nchan"].into_iter().zip(runs) {
        let [time, kb] = [0, 1].map(|figure| with_spread(runs.iter().map(|run| run[figure]), figure));
        println!("| {name} | {time} | {kb} |");
    }
    Ok(())
}
