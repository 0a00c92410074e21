//! `redboard serve`

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Arc,
};

use anyhow::{Context, Result};
use ipnet::IpNet;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::{
    net::{TcpListener, TcpSocket},
    signal::unix::{SignalKind, signal},
};
use url::Url;

use super::{lan, storage::Storage};
use crate::{
    pages::address::Route,
    server,
    services::{self, DailyBackups, PEOPLE_PER_ADDRESS, Site},
    store::{PrivateRedis, Store},
};

/// A hall of phones connects in the same second.
const PENDING_CONNECTIONS: u32 = 4096;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    storage: Storage,
    #[command(flatten)]
    address: Address,
    /// How many daily backups of the private Redis to keep; 0 takes none
    #[arg(long, env = "REDBOARD_DAILY_BACKUPS", value_name = "N", default_value_t = 7)]
    daily_backups: usize,
    /// Serve Prometheus metrics at /metrics on this address, such as 127.0.0.1:9100
    #[arg(long, env = "REDBOARD_METRICS_LISTEN", value_name = "ADDRESS")]
    metrics_listen: Option<SocketAddr>,
}

#[derive(clap::Args)]
pub(super) struct Address {
    /// Address and port to listen on
    #[arg(long, env = "REDBOARD_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:3000")]
    listen: SocketAddr,
    /// The address that visitors use, such as https://board.example.com
    #[arg(long, env = "REDBOARD_PUBLIC_URL", value_name = "URL", value_parser = site_address)]
    public_url: Option<Url>,
    /// Let phones on this network in, and print an address and a QR code for them
    #[arg(long, env = "REDBOARD_LAN", value_parser = clap::builder::FalseyValueParser::new())]
    lan: bool,
    /// Believe the X-Forwarded-For and X-Forwarded-Proto of these addresses or networks
    #[arg(long, env = "REDBOARD_TRUSTED_PROXY", value_name = "NETWORK", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// How many people may share one address; limits on signing up, signing in and streams follow from it
    #[arg(long, env = "REDBOARD_PEOPLE_PER_ADDRESS", value_name = "N", default_value_t = PEOPLE_PER_ADDRESS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    people_per_address: u32,
}

fn network(typed: &str) -> Result<IpNet, &'static str> {
    let network = typed.trim().parse().or_else(|_| typed.trim().parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

fn site_address(typed: &str) -> Result<Url, &'static str> {
    let is_site = |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/";
    Url::parse(typed).ok().filter(is_site).ok_or("give http:// or https:// and a host, with no path")
}

pub(super) async fn run(options: Options) -> Result<()> {
    let _folder_lock = options.storage.folder().map(PrivateRedis::reserve).transpose()?;
    let (listener, site_options) = options.address.bind()?;
    let serve = async |store| {
        options.keep_daily_backups(&store);
        let site = Site::start(store, site_options);
        if let Some(address) = options.metrics_listen {
            let listener = TcpListener::bind(address).await;
            let listener = listener.with_context(|| format!("could not listen on {address} for --metrics-listen"))?;
            println!("Metrics are at http://{}/metrics", listener.local_addr()?);
            tokio::spawn(server::serve_metrics(site.clone(), listener));
        }
        until_stopped(site, listener).await
    };
    options.storage.with_site_to_serve(serve).await
}

impl Options {
    fn keep_daily_backups(&self, store: &Store) {
        if let Some(folder) = self.storage.folder().filter(|_| self.daily_backups > 0) {
            let backups = DailyBackups { folder: PrivateRedis::backups_in(folder), kept: self.daily_backups };
            tokio::spawn(backups.keep(store.clone()));
        }
    }
}

impl Address {
    /// Gives the listener, and options for a site that is reached through it.
    pub fn bind(&self) -> Result<(TcpListener, services::Options)> {
        allow_many_sockets();
        let mut listen = self.listen;
        if self.lan && listen.ip().is_loopback() {
            listen.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        let socket = if listen.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(true)?;
        let listener = socket.bind(listen).and_then(|()| socket.listen(PENDING_CONNECTIONS));
        let listener =
            listener.with_context(|| format!("could not listen on {listen}; choose another address with --listen"))?;

        let mut public_url = self.public_url.clone();
        if self.lan {
            let url = public_url.map_or_else(|| lan::address(listener.local_addr()?), Ok)?;
            lan::announce(&url)?;
            public_url = Some(url);
        }
        let trusted_proxies = self.trusted_proxy.clone();
        let people_per_address = self.people_per_address;
        Ok((listener, services::Options { public_url, trusted_proxies, people_per_address, demo: None }))
    }
}

/// Each viewer holds a socket, and the usual soft limit is 256 or 1,024.
fn allow_many_sockets() {
    let maximum = getrlimit(Resource::Nofile).maximum;
    // macOS reports no hard limit, yet refuses anything above this.
    let current = maximum.or(Some(10_240));
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current, maximum }) {
        tracing::warn!(%error, "could not raise the limit on open files");
    }
}

/// Says where the site is, and serves it until Ctrl-C or SIGTERM.
pub(super) async fn until_stopped(site: Arc<Site>, listener: TcpListener) -> Result<()> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut local = listener.local_addr()?;
    if local.ip().is_unspecified() {
        local.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let public = site.options.public_url.as_ref().map(|url| url.origin().ascii_serialization());
    let origin = public.unwrap_or_else(|| format!("http://{local}"));
    let owner_token = site.store.offer_ownership().await?;

    println!("Redboard is running at {origin}");
    if let Some(token) = owner_token {
        println!("To become its owner, open this link. It works once:");
        println!("  {origin}{}?token={}", Route::SetUp, token.reveal());
    }
    server::serve(site, listener, async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
    .await
}
