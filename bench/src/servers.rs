//! Redboard and the baseline, each freshly seeded on a Redis of its own with `appendfsync always`.

use std::{
    fs,
    net::TcpListener,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::{
    client::{Client, send},
    processes,
};

pub const USERS: usize = 20_000;
pub const ARTICLES: usize = 1000;
pub const PACKETS: usize = 100;
pub const SHARES: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Redboard,
    Baseline,
}

pub struct Server {
    pub kind: Kind,
    pub client: Client,
    pub tokens: Vec<String>,
    /// The server first.
    processes: Vec<Child>,
    pub folder: TempDir,
}

pub fn from_script(variable: &str) -> Result<PathBuf> {
    std::env::var_os(variable).map(PathBuf::from).context("run the benchmark with ./scripts/bench")
}

/// Beside the build, since the system's temporary folder may be in memory, where `fsync` is free.
pub fn scratch() -> Result<TempDir> {
    Ok(tempfile::tempdir_in(from_script("BENCH_SCRATCH")?)?)
}

pub fn free_address() -> Result<String> {
    Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string())
}

fn command(program: impl AsRef<std::ffi::OsStr>, arguments: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(folder).stdout(Stdio::null()).kill_on_drop(true);
    command
}

pub async fn redboard(arguments: &str, folder: &Path) -> Result<()> {
    let status = command(from_script("BENCH_REDBOARD")?, arguments, folder).status().await?;
    ensure!(status.success(), "redboard {arguments} ended with {status}");
    Ok(())
}

impl Server {
    pub async fn start() -> Result<Self> {
        Self::serve(Self::seed(USERS, ARTICLES).await?).await
    }

    pub async fn serve_a_copy_of(seeded: &TempDir) -> Result<Self> {
        let folder = scratch()?;
        let status = Command::new("cp").arg("-pR").arg(seeded.path().join(".")).arg(folder.path()).status().await?;
        ensure!(status.success(), "the seeded site could not be copied");
        Self::serve(folder).await
    }

    pub async fn seed(users: usize, articles: usize) -> Result<TempDir> {
        let folder = scratch()?;
        let seed = format!("seed --data-dir . --users {users} --articles {articles} --points 10000 --sessions tokens");
        redboard(&seed, folder.path()).await?;
        Ok(folder)
    }

    pub async fn serve(folder: TempDir) -> Result<Self> {
        Self::serve_with(folder, &[]).await
    }

    pub async fn serve_with(folder: TempDir, options: &[&str]) -> Result<Self> {
        let address = free_address()?;
        let serve = format!("serve --data-dir . --listen {address}");
        let server = command(from_script("BENCH_REDBOARD")?, &serve, folder.path()).args(options).spawn()?;
        Self::once_up(Kind::Redboard, &address, vec![server], folder).await
    }

    pub async fn baseline() -> Result<Self> {
        let folder = scratch()?;
        let address = free_address()?;
        fs::write(folder.path().join("tokens"), (1..=USERS).map(|user| format!("t{user}\n")).collect::<String>())?;
        let settings = "--port 0 --unixsocket redis.sock --appendonly yes --appendfsync always --save ";
        let redis = command(from_script("BENCH_REDIS")?, settings, folder.path()).spawn()?;
        while !folder.path().join("redis.sock").exists() {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        let sizes = format!("-users {USERS} -articles {ARTICLES} -packets {PACKETS} -shares {SHARES}");
        let options = format!("-listen {address} -redis ./redis.sock {sizes}");
        let server = command(from_script("BENCH_BASELINE")?, &options, folder.path()).spawn()?;
        Self::once_up(Kind::Baseline, &address, vec![server, redis], folder).await
    }

    async fn once_up(kind: Kind, address: &str, mut processes: Vec<Child>, folder: TempDir) -> Result<Self> {
        let client = Client::new(address)?;
        while send(client.get("", "/")).await.is_err() {
            ensure!(processes[0].try_wait()?.is_none(), "the server did not start");
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        let tokens = fs::read_to_string(folder.path().join("tokens"))?.lines().map(String::from).collect();
        Ok(Self { kind, client, tokens, processes, folder })
    }

    pub fn redis(&self) -> Result<redis::Connection> {
        let socket = redis::ConnectionAddr::Unix(self.folder.path().join("redis.sock"));
        Ok(redis::Client::open(socket)?.get_connection()?)
    }

    fn id(&self) -> Result<u32> {
        self.processes[0].id().context("the server has ended")
    }

    /// Of the server alone, without its Redis.
    pub fn resident_kb(&self) -> Result<f64> {
        processes::resident_kb(self.id()?)
    }

    /// Since it started, in and out of the kernel.
    pub fn redis_processor_ms(&self) -> Result<f64> {
        let info: redis::InfoDict = redis::cmd("INFO").arg("cpu").query(&mut self.redis()?)?;
        let seconds = |name| info.get::<f64>(name).context("Redis gave no processor time");
        Ok((seconds("used_cpu_sys")? + seconds("used_cpu_user")?) * 1000.0)
    }

    /// The same, of the server and its Redis together.
    pub fn processor_ms(&self) -> Result<f64> {
        Ok(processes::processor_ms(self.id()?)? + self.redis_processor_ms()?)
    }

    /// Waits until the server and its Redis have gone, so that they cannot disturb the next run.
    pub async fn stop(mut self) -> Result<TempDir> {
        for process in &mut self.processes {
            let id = process.id().and_then(|id| Pid::from_raw(id.try_into().ok()?)).context("a server has ended")?;
            kill_process(id, Signal::TERM)?;
            process.wait().await?;
        }
        Ok(self.folder)
    }
}
