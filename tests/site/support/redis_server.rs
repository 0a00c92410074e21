use std::{
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{
        LazyLock,
        atomic::{AtomicU16, Ordering},
    },
    time::{Duration, Instant},
};

use redis::{FromRedisValue, InfoDict, RedisResult};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

pub const DURABLE: &str = "--appendonly yes --appendfsync always";

/// Below the ports that the system hands out, so that it stays free while its server is restarted.
pub fn free_port() -> u16 {
    static NEXT: LazyLock<AtomicU16> = LazyLock::new(|| rand::random_range(10_000..30_000).into());
    let mut ports = std::iter::repeat_with(|| NEXT.fetch_add(1, Ordering::Relaxed));
    ports.find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok()).unwrap()
}

/// Someone else's Redis, on loopback. It is killed when dropped.
pub struct RedisServer {
    pub port: u16,
    program: PathBuf,
    settings: String,
    child: Child,
    folder: TempDir,
}

impl RedisServer {
    /// `settings` are separated by spaces, and `''` is an empty one.
    pub fn start(settings: &str) -> Self {
        Self::start_program(which::which("redis-server").or_else(|_| which::which("valkey-server")).unwrap(), settings)
    }

    /// Where `scripts/test` has several versions, another than the one that the rest of the test uses.
    pub fn of_another_version() -> Self {
        let other = std::env::var_os("REDBOARD_TEST_OTHER_REDIS");
        other.map_or_else(|| Self::start(""), |program| Self::start_program(program.into(), ""))
    }

    fn start_program(program: PathBuf, settings: &str) -> Self {
        let (port, folder) = (free_port(), tempfile::tempdir().unwrap());
        let settings = format!("--port {port} --bind 127.0.0.1 --save '' --repl-diskless-sync-delay 0 {settings}");
        let server = Self { port, child: launch(&program, &settings, folder.path()), program, settings, folder };
        server.wait_until_loaded();
        server
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub fn try_ask<T: FromRedisValue>(&self, command: &str) -> RedisResult<T> {
        let words: Vec<&str> = command.split(' ').collect();
        redis::cmd(words[0]).arg(&words[1..]).query(&mut self.connect()?)
    }

    #[track_caller]
    pub fn ask<T: FromRedisValue>(&self, command: &str) -> T {
        self.try_ask(command).unwrap()
    }

    #[track_caller]
    pub fn tell(&self, command: &str) {
        self.ask::<()>(command);
    }

    pub fn connect(&self) -> RedisResult<redis::Connection> {
        redis::Client::open(self.url())?.get_connection()
    }

    pub fn info(&self, name: &str) -> String {
        self.ask::<InfoDict>("INFO").get(name).unwrap_or_default()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    pub fn start_again(&mut self) {
        self.kill();
        self.child = launch(&self.program, &self.settings, self.folder.path());
        self.wait_until_loaded();
    }

    fn wait_until_loaded(&self) {
        let deadline = Instant::now() + Duration::from_secs(30);
        while self.try_ask::<u64>("DBSIZE").is_err_and(|error| error.code() != Some("NOAUTH")) {
            let log = || std::fs::read_to_string(self.folder.path().join("log")).unwrap_or_default();
            assert!(Instant::now() < deadline, "Redis did not start with {}: {}", self.settings, log());
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

fn launch(program: &Path, settings: &str, folder: &Path) -> Child {
    let settings = settings.split_whitespace().map(|word| word.trim_matches('\''));
    Command::new(program)
        .args(settings)
        .args(["--logfile", "log"])
        .current_dir(folder)
        .stdout(Stdio::null())
        .spawn()
        .unwrap()
}

impl Drop for RedisServer {
    fn drop(&mut self) {
        self.kill();
    }
}
