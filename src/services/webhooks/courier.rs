//! Posts to the addresses that a webhook may go to, and to no other.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use ipnet::IpNet;
use reqwest::{
    StatusCode,
    dns::{Addrs, Name, Resolve, Resolving},
    header::{CONTENT_TYPE, RETRY_AFTER},
};
use tokio::sync::OnceCell;
use url::{Host, Url};

use crate::{domain::webhooks::networks::may_be_called, services::outgoing};

const NOT_PUBLIC: &str = "the address is not public, and --allow-webhooks-to does not name it";
const LARGEST_ANSWER: usize = 4096;

pub(super) struct Request {
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub json: String,
}

pub(super) struct Answer {
    pub status: StatusCode,
    pub retry_after: Duration,
    pub body: Vec<u8>,
}

pub struct Courier {
    resolver: Resolver,
    /// Made at the first need, since it reads the system's certificates.
    http: OnceCell<reqwest::Client>,
}

/// The addresses that it has checked are the very ones that are connected to, so a name cannot change in between.
#[derive(Clone)]
struct Resolver(Arc<[IpNet]>);

impl Resolver {
    async fn allowed_addresses(&self, name: &str) -> std::io::Result<Vec<SocketAddr>> {
        Ok(tokio::net::lookup_host((name, 0)).await?.filter(|found| may_be_called(found.ip(), &self.0)).collect())
    }

    /// A host that is written as a number is never looked up.
    fn refuses_outright(&self, url: &Url) -> bool {
        match url.host() {
            Some(Host::Domain(_)) => false,
            Some(Host::Ipv4(address)) => !may_be_called(address.into(), &self.0),
            Some(Host::Ipv6(address)) => !may_be_called(address.into(), &self.0),
            None => true,
        }
    }
}

impl Resolve for Resolver {
    fn resolve(&self, name: Name) -> Resolving {
        let resolver = self.clone();
        Box::pin(async move {
            let allowed = resolver.allowed_addresses(name.as_str()).await?;
            if allowed.is_empty() { Err(NOT_PUBLIC.into()) } else { Ok(Box::new(allowed.into_iter()) as Addrs) }
        })
    }
}

impl Courier {
    pub(in crate::services) fn new(named: &[IpNet]) -> Self {
        Self { resolver: Resolver(named.into()), http: OnceCell::new() }
    }

    /// So that an owner hears at once. Each delivery is checked again.
    pub async fn would_refuse(&self, url: &Url) -> bool {
        match url.domain() {
            Some(name) => self.resolver.allowed_addresses(name).await.is_ok_and(|allowed| allowed.is_empty()),
            None => self.resolver.refuses_outright(url),
        }
    }

    pub(super) async fn post(&self, request: Request) -> Result<Answer, String> {
        let url = Url::parse(&request.url).ok().filter(|url| !self.resolver.refuses_outright(url)).ok_or(NOT_PUBLIC)?;
        self.post_to(url, request).await.map_err(|error| outgoing::cause(&error.without_url()))
    }

    async fn post_to(&self, url: Url, request: Request) -> reqwest::Result<Answer> {
        // A proxy would look the name up itself.
        let build = async || outgoing::client().no_proxy().dns_resolver(self.resolver.clone()).build();
        let mut post = self.http.get_or_try_init(build).await?.post(url);
        for (name, value) in request.headers {
            post = post.header(name, value);
        }
        let response = post.header(CONTENT_TYPE, "application/json; charset=utf-8").body(request.json).send().await?;
        let seconds = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        Ok(Answer {
            status: response.status(),
            retry_after: seconds.map_or_default(Duration::from_secs),
            body: outgoing::start_of(response, LARGEST_ANSWER).await?,
        })
    }
}
