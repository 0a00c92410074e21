//! `serve --domain`: HTTPS without a proxy.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use tokio::net::TcpSocket;
use tokio_rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;
use url::{Host, Url};

use super::address::{Address, listen};
use crate::{
    server::{Https, Listeners, https},
    services,
};

#[derive(clap::Args)]
#[command(next_help_heading = "HTTPS")]
pub(super) struct Domain {
    /// Serve HTTPS for this name, with a certificate from Let's Encrypt, whose terms you thereby accept
    #[arg(long, env = "REDBOARD_DOMAIN", value_name = "NAME", value_parser = domain_name, conflicts_with = "lan")]
    domain: Option<String>,
    /// Get the certificate from another ACME authority
    #[arg(long, env = "REDBOARD_ACME_DIRECTORY", value_name = "URL", requires = "domain")]
    acme_directory: Option<Url>,
    /// Use your own certificate and its chain, in PEM
    #[arg(long, env = "REDBOARD_CERTIFICATE", value_name = "FILE")]
    #[arg(requires_all = ["domain", "private_key"], conflicts_with = "acme_directory")]
    certificate: Option<PathBuf>,
    /// The key of that certificate, in PEM
    #[arg(long, env = "REDBOARD_PRIVATE_KEY", value_name = "FILE", requires = "certificate")]
    private_key: Option<PathBuf>,
    /// Where plain HTTP is sent on to HTTPS [default: port 80 of every network]
    #[arg(long, env = "REDBOARD_REDIRECT_LISTEN", value_name = "ADDRESS", requires = "domain")]
    redirect_listen: Option<SocketAddr>,
}

pub(super) fn domain_name(typed: &str) -> Result<String, &'static str> {
    let name = typed.trim().trim_start_matches("https://").trim_end_matches(['/', '.']);
    match Host::parse(name) {
        Ok(Host::Domain(name)) if !name.contains(['*', ',']) => Ok(name),
        _ => Err("give one name, such as board.example.com"),
    }
}

/// IPv6's address for that takes IPv4 too, but not every machine has IPv6.
fn every_network(port: u16) -> SocketAddr {
    let any: IpAddr =
        if TcpSocket::new_v6().is_ok() { Ipv6Addr::UNSPECIFIED.into() } else { Ipv4Addr::UNSPECIFIED.into() };
    SocketAddr::new(any, port)
}

impl Domain {
    /// Without a domain, this is what `address` does by itself.
    pub fn bind(&self, address: &Address, data_dir: &Path) -> Result<(Listeners, services::Options)> {
        let Some(domain) = &self.domain else {
            return address.bind().map(|(listener, options)| (listener.into(), options));
        };
        let mut options = address.site_options();
        let public_url = options.public_url.get_or_insert(format!("https://{domain}").parse()?);
        ensure!(
            public_url.scheme() == "https" && public_url.host_str() == Some(domain),
            "--public-url must be https://{domain}, with a port if you like, or be left out"
        );
        let main = listen(address.listen.unwrap_or_else(|| every_network(443)), "--listen")?;
        let redirecting = listen(self.redirect_listen.unwrap_or_else(|| every_network(80)), "--redirect-listen")?;
        let directory = self.acme_directory.as_ref().map_or(LETS_ENCRYPT_PRODUCTION_DIRECTORY, Url::as_str);
        let tls = match self.certificate.clone().zip(self.private_key.clone()) {
            Some((chain, key)) => https::from_files(chain, key)?,
            None => https::by_acme(domain, directory, data_dir.join("certificates"))?,
        };
        Ok((Listeners { main, https: Some(Https { tls, redirecting }) }, options))
    }
}
