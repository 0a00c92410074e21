//! Speaks OpenID Connect to the site's provider: the authorization code flow, with PKCE.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use openidconnect::{
    AccessToken, AdditionalClaims, AuthType, AuthorizationCode, ClaimsVerificationError, ClientId, ClientSecret,
    CsrfToken, EndpointMaybeSet, EndpointNotSet, EndpointSet, HttpRequest, HttpResponse, IssuerUrl, Nonce,
    OAuth2TokenResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, Scope, SubjectIdentifier, TokenResponse,
    UserInfoClaims,
    core::{
        CoreAuthPrompt, CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreGenderClaim, CoreIdToken,
        CoreProviderMetadata,
    },
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, OnceCell};
use url::Url;

use crate::{
    domain::accounts::provider::{Claims, Provider, is_safe_from_listeners},
    services::outgoing,
};

/// So a hall that signs in together asks once, and a provider that has gone down is soon noticed.
const DISCOVERY_KEPT: Duration = Duration::from_secs(5);
const LARGEST_REPLY: usize = 1 << 20;

type Client =
    CoreClient<EndpointSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointMaybeSet, EndpointMaybeSet>;

#[derive(Default)]
pub struct OpenId {
    /// Made at the first need, since it reads the system's certificates.
    http: OnceCell<reqwest::Client>,
    discovered: Mutex<Option<Discovery>>,
}

struct Discovery {
    issuer: String,
    finished_at: Instant,
    outcome: Result<Arc<CoreProviderMetadata>, String>,
}

/// One visit to the provider. Only the visitor's browser keeps its `secret`, from which all that must match is made.
pub struct Trip<'a> {
    pub provider: &'a Provider,
    pub secret: &'a str,
    pub callback: String,
}

pub fn state_of(secret: &str) -> String {
    derived("state", secret)[..32].into()
}

fn derived(purpose: &str, secret: &str) -> String {
    hex::encode(Sha256::digest(format!("{purpose} {secret}")))
}

pub struct Vouched {
    pub identity: String,
    pub claims: Claims,
    /// When they last proved who they are, if the provider says.
    pub signed_in_at: Option<i64>,
}

#[derive(Debug, Serialize, Deserialize)]
struct OtherClaims(Map<String, Value>);

impl AdditionalClaims for OtherClaims {}

impl Trip<'_> {
    fn nonce(&self) -> Nonce {
        Nonce::new(derived("nonce", self.secret))
    }

    fn verifier(&self) -> PkceCodeVerifier {
        PkceCodeVerifier::new(derived("verifier", self.secret))
    }

    fn client(&self, metadata: &CoreProviderMetadata) -> Result<Client> {
        let methods = metadata.token_endpoint_auth_methods_supported();
        let takes_basic = methods.is_none_or(|methods| methods.contains(&CoreClientAuthMethod::ClientSecretBasic));
        let id = ClientId::new(self.provider.client_id.clone());
        let secret = ClientSecret::new(self.provider.client_secret.clone());
        let client = CoreClient::from_provider_metadata(metadata.clone(), id, Some(secret))
            .set_auth_type(if takes_basic { AuthType::BasicAuth } else { AuthType::RequestBody });
        Ok(client.set_redirect_uri(RedirectUrl::new(self.callback.clone())?))
    }
}

impl OpenId {
    /// Whether a provider answers at that address.
    pub async fn check(&self, issuer: &str) -> Result<()> {
        self.metadata(issuer, Duration::ZERO).await.map(drop)
    }

    /// Where the visitor is to go. With `must_sign_in`, a session that they have there is not enough.
    pub async fn departure(&self, trip: &Trip<'_>, must_sign_in: bool) -> Result<Url> {
        let metadata = self.metadata(&trip.provider.issuer, DISCOVERY_KEPT).await?;
        let client = trip.client(&metadata)?;
        // Many providers give a claim such as `groups` only with a scope of that name.
        let wanted =
            ["profile", "email", trip.provider.claim.as_deref().unwrap_or_default(), &trip.provider.roster_claim];
        let usual = vec![Scope::new("profile".into()), Scope::new("email".into())];
        let offered = metadata.scopes_supported().unwrap_or(&usual).iter();
        let (state, nonce) = (CsrfToken::new(state_of(trip.secret)), trip.nonce());
        let mut request = client
            .authorize_url(CoreAuthenticationFlow::AuthorizationCode, || state, || nonce)
            .add_scopes(offered.filter(|scope| wanted.contains(&scope.as_str())).cloned())
            .set_pkce_challenge(PkceCodeChallenge::from_code_verifier_sha256(&trip.verifier()));
        if must_sign_in {
            request = request.add_prompt(CoreAuthPrompt::Login).set_max_age(Duration::ZERO);
        }
        Ok(request.url().0)
    }

    /// Exchanges the `code` that the visitor has come back with.
    pub async fn arrival(&self, trip: &Trip<'_>, code: String) -> Result<Vouched> {
        let metadata = self.metadata(&trip.provider.issuer, DISCOVERY_KEPT).await?;
        let client = trip.client(&metadata)?;
        let http = self.http().await?;
        let send = |request| send(http.clone(), request);
        let exchange = client.exchange_code(AuthorizationCode::new(code))?.set_pkce_verifier(trip.verifier());
        let tokens = exchange.request_async(&send).await.context("it did not take its code back")?;
        let id_token = tokens.id_token().context("it gave no ID token")?;
        let verify = |client: &Client| id_token.claims(&client.id_token_verifier(), &trip.nonce());
        let verified = match verify(&client) {
            // It may have a new key.
            Err(ClaimsVerificationError::SignatureVerification(_)) => {
                verify(&trip.client(&*self.metadata(&trip.provider.issuer, Duration::ZERO).await?)?)
            }
            verified => verified,
        };
        let verified = verified.context("its ID token is not valid")?;

        let mut claims = Claims(all_claims(id_token)?.into());
        let needed = trip.provider.claim.iter().chain([&trip.provider.roster_claim]);
        if claims.name().is_none() || needed.into_iter().any(|claim| claims.values(claim).is_empty()) {
            match user_info(&client, http, tokens.access_token(), verified.subject()).await {
                Ok(mut more) => {
                    more.extend(all_claims(id_token)?);
                    claims = Claims(more.into());
                }
                Err(error) => tracing::warn!("the provider gave no claims but those of its ID token: {error:#}"),
            }
        }
        let signed_in_at = verified.auth_time().map(|time| time.timestamp());
        Ok(Vouched { identity: trip.provider.identity(verified.subject()), claims, signed_in_at })
    }

    async fn http(&self) -> Result<&reqwest::Client> {
        Ok(self.http.get_or_try_init(async || outgoing::client().build()).await?)
    }

    /// Those who ask while it is being fetched share the outcome, even a failure.
    async fn metadata(&self, issuer: &str, most_age: Duration) -> Result<Arc<CoreProviderMetadata>> {
        let asked_at = Instant::now();
        let mut discovered = self.discovered.lock().await;
        let is_fresh = |known: &Discovery| {
            let allowed = if known.outcome.is_ok() { most_age } else { Duration::ZERO };
            known.issuer == issuer && known.finished_at + allowed > asked_at
        };
        let discovery = match discovered.take().filter(is_fresh) {
            Some(known) => known,
            None => {
                let outcome = self.discover(issuer).await.map_err(|error| format!("{error:#}"));
                Discovery { issuer: issuer.into(), finished_at: Instant::now(), outcome }
            }
        };
        discovered.insert(discovery).outcome.clone().map_err(|cause| anyhow!(cause))
    }

    async fn discover(&self, issuer: &str) -> Result<Arc<CoreProviderMetadata>> {
        let http = self.http().await?;
        let send = |request| send(http.clone(), request);
        let metadata = CoreProviderMetadata::discover_async(IssuerUrl::new(issuer.into())?, &send).await?;
        let endpoints = [
            Some(metadata.authorization_endpoint().url()),
            Some(metadata.jwks_uri().url()),
            metadata.token_endpoint().map(|it| it.url()),
            metadata.userinfo_endpoint().map(|it| it.url()),
        ];
        ensure!(endpoints.into_iter().flatten().all(is_safe_from_listeners), "not all of its endpoints use HTTPS");
        Ok(metadata.into())
    }
}

async fn send(http: reqwest::Client, request: HttpRequest) -> reqwest::Result<HttpResponse> {
    let answer = http.execute(request.try_into()?).await?;
    let mut response = HttpResponse::default();
    *response.status_mut() = answer.status();
    *response.headers_mut() = answer.headers().clone();
    *response.body_mut() = outgoing::start_of(answer, LARGEST_REPLY).await?;
    Ok(response)
}

/// The library keeps only the standard ones.
fn all_claims(verified: &CoreIdToken) -> Result<Map<String, Value>> {
    let token = verified.to_string();
    Ok(serde_json::from_slice(&BASE64_URL_SAFE_NO_PAD.decode(token.split('.').nth(1).unwrap_or_default())?)?)
}

async fn user_info(
    client: &Client,
    http: &reqwest::Client,
    token: &AccessToken,
    subject: &SubjectIdentifier,
) -> Result<Map<String, Value>> {
    let send = |request| send(http.clone(), request);
    let info: UserInfoClaims<OtherClaims, CoreGenderClaim> =
        client.user_info(token.clone(), Some(subject.clone()))?.request_async(&send).await?;
    Ok(serde_json::from_value(serde_json::to_value(info)?)?)
}
