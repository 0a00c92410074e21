//! `redboard serve`

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};

use anyhow::{Context, Result};
use ipnet::IpNet;
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
};

use super::{
    address::{Address, network},
    domain::Domain,
    storage::Storage,
};
use crate::{
    pages::address::Route,
    server::{self, Listeners},
    services::{self, DailyBackups, Site},
    store::{PrivateRedis, Store},
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    storage: Storage,
    #[command(flatten)]
    address: Address,
    /// Let webhooks go to these addresses or networks, though they are not public
    #[arg(long, env = "REDBOARD_ALLOW_WEBHOOKS_TO", value_name = "NETWORK", value_delimiter = ',', value_parser = network)]
    allow_webhooks_to: Vec<IpNet>,
    /// How many daily backups of the private Redis to keep; 0 takes none
    #[arg(long, env = "REDBOARD_DAILY_BACKUPS", value_name = "N", default_value_t = 7)]
    daily_backups: usize,
    /// Serve Prometheus metrics at /metrics on this address, such as 127.0.0.1:9100
    #[arg(long, env = "REDBOARD_METRICS_LISTEN", value_name = "ADDRESS")]
    metrics_listen: Option<SocketAddr>,
    #[command(flatten)]
    domain: Domain,
}

pub(super) async fn run(options: Options) -> Result<()> {
    let _folder_lock = options.storage.folder().map(PrivateRedis::reserve).transpose()?;
    let (listeners, site_options) = options.domain.bind(&options.address, options.storage.data_dir())?;
    let site_options = services::Options { webhook_networks: options.allow_webhooks_to.clone(), ..site_options };
    let serve = async |store| {
        options.keep_daily_backups(&store);
        let site = Site::start(store, site_options);
        if let Some(address) = options.metrics_listen {
            let listener = TcpListener::bind(address).await;
            let listener = listener.with_context(|| format!("could not listen on {address} for --metrics-listen"))?;
            println!("Metrics are at http://{}/metrics", listener.local_addr()?);
            tokio::spawn(server::serve_metrics(site.clone(), listener));
        }
        until_stopped(site, listeners).await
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

/// Says where the site is, and serves it until Ctrl-C or SIGTERM.
pub(super) async fn until_stopped(site: Arc<Site>, listeners: Listeners) -> Result<()> {
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut local = listeners.main.local_addr()?;
    if local.ip().is_unspecified() {
        local.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let origin = site.options.public_origin().unwrap_or_else(|| format!("http://{local}"));
    let owner_token = site.store.offer_ownership().await?;

    println!("Redboard is running at {origin}");
    if let Some(token) = owner_token {
        println!("To become its owner, open this link. It works once:");
        println!("  {origin}{}?token={}", Route::SetUp, token.reveal());
    }
    server::serve(site, listeners, async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
    .await
}
