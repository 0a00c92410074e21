//! TLS, with a certificate that ACME keeps fresh, or with the operator's own.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result};
use futures::StreamExt;
use parking_lot::RwLock;
use rustls::{
    ClientConfig, ServerConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::{ClientHello, ResolvesServerCert},
    sign::CertifiedKey,
};
use rustls_platform_verifier::ConfigVerifierExt;
use tokio_rustls::TlsAcceptor;
use tokio_rustls_acme::{AcmeConfig, EventOk, acme::ACME_TLS_ALPN_NAME, caches::DirCache};

use crate::services::outgoing::ciphers;

pub(super) const HTTP_2: &[u8] = b"h2";
const HTTP_1: &[u8] = b"http/1.1";
const READ_FILES_EVERY: Duration = Duration::from_secs(5);

/// The authority checks the domain by connecting to port 443, with a protocol of its own.
pub fn by_acme(domain: &str, directory: &str, kept_in: PathBuf) -> Result<TlsAcceptor> {
    let client = ClientConfig::with_platform_verifier().context("could not read this system's trusted certificates")?;
    let config = AcmeConfig::new_with_client_tls_config([domain], client.into()).directory(directory);
    let mut orders = config.cache(DirCache::new(kept_in)).state();
    let acceptor = acceptor(orders.resolver(), &[HTTP_2, HTTP_1, ACME_TLS_ALPN_NAME])?;
    tokio::spawn(async move {
        while let Some(event) = orders.next().await {
            match event {
                Ok(EventOk::DeployedNewCert) => tracing::info!("a new certificate is in use"),
                Ok(_) => {}
                Err(error) => tracing::error!(
                    %error,
                    "could not get or keep a certificate, and will try again: the domain must lead to port 443 here"
                ),
            }
        }
    });
    Ok(acceptor)
}

/// The files are read again and again, so that whatever renews them need not restart the server.
pub fn from_files(chain: PathBuf, key: PathBuf) -> Result<TlsAcceptor> {
    let latest = Arc::new(Latest(RwLock::new(read(&chain, &key)?)));
    let acceptor = acceptor(latest.clone(), &[HTTP_2, HTTP_1])?;
    tokio::spawn(async move {
        let mut was_readable = true;
        loop {
            tokio::time::sleep(READ_FILES_EVERY).await;
            match read(&chain, &key) {
                Ok(fresh) => {
                    *latest.0.write() = fresh;
                    was_readable = true;
                }
                Err(error) if was_readable => {
                    tracing::warn!("the last certificate stays in use: {error:#}");
                    was_readable = false;
                }
                Err(_) => {}
            }
        }
    });
    Ok(acceptor)
}

#[derive(Debug)]
struct Latest(RwLock<Arc<CertifiedKey>>);

impl ResolvesServerCert for Latest {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(self.0.read().clone())
    }
}

fn read(chain: &Path, key: &Path) -> Result<Arc<CertifiedKey>> {
    let certificates = CertificateDer::pem_file_iter(chain).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let certificates = certificates.with_context(|| format!("could not read the PEM file {}", chain.display()))?;
    anyhow::ensure!(!certificates.is_empty(), "{} has no certificate in PEM", chain.display());
    let secret = PrivateKeyDer::from_pem_file(key)
        .with_context(|| format!("could not read an unencrypted private key in PEM from {}", key.display()))?;
    let pair = CertifiedKey::from_der(certificates, secret, &ciphers());
    Ok(pair.with_context(|| format!("{} is not the key of {}", key.display(), chain.display()))?.into())
}

fn acceptor(certificates: Arc<dyn ResolvesServerCert>, protocols: &[&[u8]]) -> Result<TlsAcceptor> {
    let config = ServerConfig::builder_with_provider(ciphers()).with_safe_default_protocol_versions()?;
    let mut config = config.with_no_client_auth().with_cert_resolver(certificates);
    config.alpn_protocols = protocols.iter().map(|protocol| protocol.to_vec()).collect();
    Ok(Arc::new(config).into())
}
