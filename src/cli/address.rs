//! Where a site listens, and how its visitors reach it.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use anyhow::{Context, Result};
use ipnet::IpNet;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::net::{TcpListener, TcpSocket};
use url::Url;

use super::lan;
use crate::services::{self, PEOPLE_PER_ADDRESS};

const USUAL: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 3000);
/// A hall of phones connects in the same second.
const PENDING_CONNECTIONS: u32 = 4096;

#[derive(clap::Args)]
pub(super) struct Address {
    /// Address and port to listen on [default: 127.0.0.1:3000; with --domain, port 443 of every network]
    #[arg(long, env = "REDBOARD_LISTEN", value_name = "ADDRESS")]
    pub listen: Option<SocketAddr>,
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

pub(super) fn network(typed: &str) -> Result<IpNet, &'static str> {
    let network = typed.trim().parse().or_else(|_| typed.trim().parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

fn site_address(typed: &str) -> Result<Url, &'static str> {
    let is_site = |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/";
    Url::parse(typed).ok().filter(is_site).ok_or("give http:// or https:// and a host, with no path")
}

impl Address {
    /// Gives the listener, and options for a site that is reached through it.
    pub fn bind(&self) -> Result<(TcpListener, services::Options)> {
        let mut address = self.listen.unwrap_or(USUAL);
        if self.lan && address.ip().is_loopback() {
            address.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        let listener = listen(address, "--listen")?;
        let mut options = self.site_options();
        if self.lan {
            let url = options.public_url.map_or_else(|| lan::address(listener.local_addr()?), Ok)?;
            lan::announce(&url)?;
            options.public_url = Some(url);
        }
        Ok((listener, options))
    }

    pub fn site_options(&self) -> services::Options {
        services::Options {
            public_url: self.public_url.clone(),
            trusted_proxies: self.trusted_proxy.clone(),
            people_per_address: self.people_per_address,
            ..Default::default()
        }
    }
}

/// `option` is the one that chooses the address.
pub(super) fn listen(address: SocketAddr, option: &str) -> Result<TcpListener> {
    allow_many_sockets();
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    let listener = socket.bind(address).and_then(|()| socket.listen(PENDING_CONNECTIONS));
    let is_privileged = listener.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied);
    let remedy = if is_privileged { "give Redboard CAP_NET_BIND_SERVICE, or choose" } else { "choose" };
    listener.with_context(|| format!("could not listen on {address}; {remedy} another address with {option}"))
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
