//! The Redis that Redboard runs for itself, on a Unix socket in the data folder.
//!
//! Every Redboard process on a folder keeps trying to take `redis.lock`. The one that has it runs
//! Redis, and the rest only attach; so Redis comes back whichever process dies.

use std::{
    fs::{self, File, TryLockError},
    io::{PipeWriter, Write},
    os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt},
    path::{Path, PathBuf},
    process::Stdio,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use redis::{ConnectionAddr, InfoDict, aio::MultiplexedConnection};
use tempfile::TempDir;
use tokio::{
    process::{Child, Command},
    sync::oneshot,
    task::JoinHandle,
    time::sleep,
};

use super::{Store, StoreOptions, append_only, transport::check_version};

const SOCKET: &str = "redis.sock";
/// Redis listens here until it is fit to be written to.
const EARLY_SOCKET: &str = "early.sock";
const LOG: &str = "redis.log";
const DATA: &str = "appendonlydir";
const BACKUPS: &str = "backups";
const REDIS_LOCK: &str = "redis.lock";
/// Held by the Redboard process that runs Redis, where `REDIS_LOCK` is held by Redis itself.
const KEEPER_LOCK: &str = "keeper.lock";
const SERVER_LOCK: &str = "server.lock";
/// Unix sockets' paths end at 104 bytes on macOS and 108 on Linux.
const LONGEST_FOLDER_PATH: usize = 90;
const POLL: Duration = Duration::from_millis(10);
const TAKEOVER_POLL: Duration = Duration::from_millis(200);
/// Between starts that fail, as they do while the disk is full. Each reads all of the data.
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// For the Redis of a killed Redboard to leave. One that stays is used.
const LONGEST_FAREWELL: Duration = Duration::from_secs(5);
const LONGEST_LOAD: Duration = Duration::from_secs(120);

/// Becomes Redis, after leaving behind a watcher of the pipe that it was given as standard output.
/// If the pipe closes without a line, Redboard has died, however abruptly, and Redis is stopped.
/// Standard input is the lock, which Redis therefore holds for exactly as long as it lives.
const LAUNCHER: &str = r#"umask 077; exec 3<&1 1>&2; (read -r _ <&3 || kill $$) </dev/null & exec "$@" 3<&-"#;

const SETTINGS: [(&str, &str); 8] = [
    ("--port", "0"),
    ("--unixsocket", EARLY_SOCKET),
    ("--unixsocketperm", "600"),
    ("--appendonly", "yes"),
    ("--appendfsync", "always"),
    ("--save", ""),
    ("--maxmemory-policy", "noeviction"),
    // Or each command within a script would update a histogram that nobody reads.
    ("--latency-tracking", "no"),
];

pub struct PrivateRedis {
    socket: PathBuf,
    stop: oneshot::Sender<()>,
    supervisor: JoinHandle<()>,
    _shortcut: Option<TempDir>,
}

impl PrivateRedis {
    /// Returns once a Redis is serving `folder`.
    pub async fn start(folder: &Path) -> Result<Self> {
        create_folder(folder)?;
        let (folder, shortcut) = shortened(folder.canonicalize()?)?;
        let socket = folder.join(SOCKET);
        let mut running = Running::start(&folder).await?;
        let deadline = Instant::now() + LONGEST_FAREWELL;
        let is_leaving = || Instant::now() < deadline && matches!(try_lock(&folder.join(KEEPER_LOCK)), Ok(Some(_)));
        while running.is_none() && (is_leaving() || connect(&socket).await.is_err()) {
            sleep(POLL).await;
            running = Running::start(&folder).await?;
        }
        let (stop, stopped) = oneshot::channel();
        let supervisor = tokio::spawn(supervise(folder, running, stopped));
        Ok(Self { socket, stop, supervisor, _shortcut: shortcut })
    }

    /// Takes the folder for one server. It is held until the file is dropped or the process dies.
    pub fn reserve(folder: &Path) -> Result<File> {
        create_folder(folder)?;
        try_lock(&folder.join(SERVER_LOCK))?.with_context(|| {
            format!("another Redboard server is using {}: stop it, or choose another --data-dir", folder.display())
        })
    }

    pub fn has_data(folder: &Path) -> bool {
        folder.join(DATA).is_dir()
    }

    /// Where the server keeps its daily backups.
    pub fn backups_in(folder: &Path) -> PathBuf {
        folder.join(BACKUPS)
    }

    pub fn address(&self) -> ConnectionAddr {
        ConnectionAddr::Unix(self.socket.clone())
    }

    /// The Redis that answered may have stopped since, with the process that ran it. Its successor is
    /// waited for.
    pub async fn connect(&self, options: StoreOptions) -> Result<Store> {
        let options = StoreOptions { replicas: Some(0), ..options };
        let deadline = Instant::now() + LONGEST_LOAD;
        loop {
            match Store::connect(self.address(), options.clone()).await {
                Err(_) if Instant::now() < deadline => sleep(POLL).await,
                store => return store,
            }
        }
    }

    /// Stops Redis if this process runs it, and waits until it has gone.
    pub async fn stop(self) {
        drop(self.stop);
        let _ = self.supervisor.await;
    }
}

async fn supervise(folder: PathBuf, mut running: Option<Running>, mut stopped: oneshot::Receiver<()>) {
    let mut pause = TAKEOVER_POLL;
    loop {
        if let Some(mut redis) = running {
            tokio::select! {
                status = redis.child.wait() => tracing::error!(?status, "Redis has stopped; starting it again"),
                _ = &mut stopped => return redis.stop().await,
            }
            redis.dismiss_watcher();
        } else if tokio::time::timeout(pause, &mut stopped).await.is_ok() {
            return;
        }
        let started = Running::start(&folder).await.inspect_err(|error| tracing::error!("{error:#}"));
        pause = if started.is_ok() { TAKEOVER_POLL } else { LONGEST_PAUSE.min(2 * pause) };
        running = started.ok().flatten();
    }
}

struct Running {
    child: Child,
    lifeline: PipeWriter,
    keeper: File,
}

impl Running {
    /// `None` if another Redis has the folder.
    async fn start(folder: &Path) -> Result<Option<Self>> {
        let Some(lock) = try_lock(&folder.join(REDIS_LOCK))? else { return Ok(None) };
        let program = which::which("redis-server").or_else(|_| which::which("valkey-server")).map_err(|_| {
            anyhow!("no Redis is installed: install redis-server or valkey-server 7.0 or later, or pass --redis-url")
        })?;
        append_only::make_ready(&folder.join(DATA))?;
        let keeper = own_file(&folder.join(KEEPER_LOCK))?;
        keeper.lock_shared()?;
        let (watched, lifeline) = std::io::pipe()?;
        let child = Command::new("/bin/sh")
            .args(["-c", LAUNCHER, "sh"])
            .arg(program)
            .args(SETTINGS.into_iter().flat_map(<[&str; 2]>::from))
            .current_dir(folder)
            .stdin(lock)
            .stdout(Stdio::from(watched))
            .stderr(own_file(&folder.join(LOG))?)
            // Ctrl-C must reach only Redboard, which still needs Redis to finish its requests.
            .process_group(0)
            .spawn()
            .context("could not start Redis")?;
        let mut redis = Self { child, lifeline, keeper };
        let log = folder.join(LOG);
        redis.prepare(folder).await.with_context(|| format!("Redis did not start: see {}", log.display()))?;
        Ok(Some(redis))
    }

    async fn prepare(&mut self, folder: &Path) -> Result<()> {
        let mut connection = loop {
            if let Some(status) = self.child.try_wait()? {
                self.dismiss_watcher();
                bail!("it ended with {status}");
            }
            match connect(&folder.join(EARLY_SOCKET)).await {
                Ok(connection) => break connection,
                Err(_) => sleep(POLL).await,
            }
        };
        check_version(&info(&mut connection).await?)?;
        rewrite_log(&mut connection).await?;
        Ok(fs::rename(folder.join(EARLY_SOCKET), folder.join(SOCKET))?)
    }

    fn dismiss_watcher(&mut self) {
        let _ = self.lifeline.write_all(b"\n");
    }

    async fn stop(mut self) {
        drop((self.lifeline, self.keeper));
        let _ = self.child.wait().await;
    }
}

/// A power cut can leave half a script at the end of the append-only file. Redis skips it but keeps
/// it, and after later writes and another restart would apply it. A rewrite drops it for good.
async fn rewrite_log(connection: &mut MultiplexedConnection) -> Result<()> {
    // Redis may have begun one of its own since it loaded, which does as well.
    if let Err(error) = redis::cmd("BGREWRITEAOF").exec_async(connection).await {
        ensure!(error.to_string().contains("already in progress"), error);
    }
    loop {
        let info = info(connection).await?;
        if ["aof_rewrite_in_progress", "aof_rewrite_scheduled"].iter().all(|key| info.get(key) == Some(0)) {
            let status: Option<String> = info.get("aof_last_bgrewrite_status");
            ensure!(status.as_deref() == Some("ok"), "it could not rewrite its append-only file");
            return Ok(());
        }
        sleep(POLL).await;
    }
}

async fn info(connection: &mut MultiplexedConnection) -> redis::RedisResult<InfoDict> {
    redis::cmd("INFO").query_async(connection).await
}

/// Succeeds once Redis has loaded its data.
async fn connect(socket: &Path) -> redis::RedisResult<MultiplexedConnection> {
    let client = redis::Client::open(ConnectionAddr::Unix(socket.to_owned()))?;
    let config = redis::AsyncConnectionConfig::new().set_response_timeout(None);
    let mut connection = client.get_multiplexed_async_connection_with_config(&config).await?;
    redis::cmd("DBSIZE").exec_async(&mut connection).await?;
    Ok(connection)
}

fn create_folder(folder: &Path) -> Result<()> {
    let created = fs::DirBuilder::new().recursive(true).mode(0o700).create(folder);
    created.with_context(|| format!("could not create the data folder {}", folder.display()))?;
    // A folder that holds other things too may be a home or `/tmp`, and is not ours to close.
    let is_ours =
        |name: &str| [DATA, LOG, SOCKET, EARLY_SOCKET, REDIS_LOCK, KEEPER_LOCK, SERVER_LOCK, BACKUPS].contains(&name);
    let is_all_ours = fs::read_dir(folder)?.flatten().all(|entry| entry.file_name().to_str().is_some_and(is_ours));
    for path in is_all_ours.then(|| folder.to_owned()).into_iter().chain([DATA, BACKUPS].map(|name| folder.join(name)))
    {
        if path.metadata().is_ok_and(|found| found.permissions().mode() & 0o077 != 0)
            && let Err(error) = fs::set_permissions(&path, fs::Permissions::from_mode(0o700))
        {
            tracing::warn!(path = %path.display(), %error, "other users may be able to read the site's data");
        }
    }
    Ok(())
}

fn own_file(path: &Path) -> Result<File> {
    let file = File::options().create(true).append(true).mode(0o600).open(path);
    file.with_context(|| format!("could not open {}", path.display()))
}

fn try_lock(path: &Path) -> Result<Option<File>> {
    let file = own_file(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// A path to `folder` that leaves room for a socket's name, and the folder that holds it if it is a link.
fn shortened(folder: PathBuf) -> Result<(PathBuf, Option<TempDir>)> {
    if folder.as_os_str().len() <= LONGEST_FOLDER_PATH {
        return Ok((folder, None));
    }
    let holder = tempfile::tempdir_in("/tmp")?;
    let link = holder.path().join("data");
    std::os::unix::fs::symlink(folder, &link)?;
    Ok((link, Some(holder)))
}
