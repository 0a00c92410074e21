//! Calls to other servers.

use std::{error::Error, sync::Arc, time::Duration};

use reqwest::{ClientBuilder, Response, redirect::Policy};
use rustls::crypto::{CryptoProvider, ring};

pub const PATIENCE: Duration = Duration::from_secs(10);

/// The ciphers of every TLS connection. They also become the process's default, which reqwest needs.
#[expect(deprecated, reason = "ring has no post-quantum key exchange, but AWS-LC adds minutes to a first build")]
pub fn ciphers() -> Arc<CryptoProvider> {
    // It is an error only to say so twice.
    let _ = ring::default_provider().install_default();
    ring::default_provider().into()
}

/// A redirect is never followed: it could lead anywhere.
pub fn client() -> ClientBuilder {
    ciphers();
    let agent = concat!("Redboard/", env!("CARGO_PKG_VERSION"));
    ClientBuilder::new().redirect(Policy::none()).timeout(PATIENCE).user_agent(agent)
}

/// Stops reading once it has `most` bytes.
pub async fn start_of(mut response: Response, most: usize) -> reqwest::Result<Vec<u8>> {
    let mut body = Vec::new();
    while body.len() < most
        && let Some(chunk) = response.chunk().await?
    {
        body.extend(chunk);
    }
    Ok(body)
}

/// The innermost, which says the most, and has no address with a secret in it.
pub fn cause(error: &(dyn Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| (*error).source()).last().unwrap_or(error).to_string()
}
