//! `redboard serve`

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};

use anyhow::{Context, Result};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::{
    net::{TcpListener, TcpSocket},
    signal::unix::{SignalKind, signal},
};
use url::Url;

use super::{lan, storage::Storage};
use crate::{
    domain::route::Route,
    server,
    services::{self, Site},
    store::PrivateRedis,
};

/// A hall of phones connects in the same second.
const PENDING_CONNECTIONS: u32 = 4096;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    storage: Storage,
    #[command(flatten)]
    address: Address,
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
}

fn site_address(typed: &str) -> Result<Url, &'static str> {
    let is_site = |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/";
    Url::parse(typed).ok().filter(is_site).ok_or("give http:// or https:// and a host, with no path")
}

pub(super) async fn run(Options { storage, address }: Options) -> Result<()> {
    let _folder_lock = storage.folder().map(PrivateRedis::reserve).transpose()?;
    let (listener, options) = address.bind()?;
    storage.with_store(async |store| until_stopped(Site::start(store, options), listener).await).await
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
        Ok((listener, services::Options { public_url, demo: false }))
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
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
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
