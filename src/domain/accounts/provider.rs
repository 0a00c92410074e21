//! The site's OpenID Connect provider, and what it says of a person.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use url::{Host, Url};

use crate::domain::{fault::Fault, text::Line};

pub const USUAL_ROSTER_CLAIM: &str = "email";
const NAME_CLAIMS: [&str; 3] = ["name", "preferred_username", "nickname"];

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provider {
    /// What its button calls it.
    pub label: String,
    pub issuer: String,
    pub client_id: String,
    pub client_secret: String,
    /// Then no password signs anybody in.
    pub is_only_way: bool,
    /// Then whomever it admits gets an account, whatever the policy, and is a member of the main board.
    pub grants_membership: bool,
    /// It admits only those for whom this claim has one of `values`.
    pub claim: Option<String>,
    pub values: Vec<String>,
    /// The claim by which a guest's row of a roster is found.
    pub roster_claim: String,
}

/// Leaves out its secret.
impl std::fmt::Debug for Provider {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.issuer)
    }
}

impl Provider {
    /// What an account belongs to. An issuer has no space in it.
    pub fn identity(&self, subject: &str) -> String {
        format!("{} {subject}", self.issuer)
    }

    pub fn has_issued(&self, identity: &str) -> bool {
        identity.split_once(' ').is_some_and(|(issuer, _)| issuer == self.issuer)
    }

    /// A value such as `@example.com` stands for every address there.
    pub fn admits(&self, claims: &Claims) -> bool {
        let Some(claim) = &self.claim else { return true };
        let fits = |own: &str, wanted: &String| {
            let compared = if wanted.starts_with('@') { own.rfind('@').map_or("", |at| &own[at..]) } else { own };
            compared == wanted || (own.contains('@') && compared.eq_ignore_ascii_case(wanted))
        };
        claims.values(claim).iter().any(|own| self.values.iter().any(|wanted| fits(own, wanted)))
    }
}

/// A JSON object.
pub struct Claims(pub Value);

impl Claims {
    /// One for a text, a number or a truth value, and any number for a list. Dots lead into nested claims. An address
    /// or a phone number that the provider calls unverified has none.
    pub fn values(&self, claim: &str) -> Vec<String> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        if self.0.get(format!("{claim}_verified")).is_some_and(|verified| text(verified) == "false") {
            return Vec::new();
        }
        match self.0.get(claim).or_else(|| claim.split('.').try_fold(&self.0, |inner, name| inner.get(name))) {
            None | Some(Value::Null) => Vec::new(),
            Some(Value::Array(values)) => values.iter().map(text).collect(),
            Some(value) => vec![text(value)],
        }
    }

    /// Only a suggestion. Everybody sees a name, so it is never a whole address.
    pub fn name(&self) -> Option<String> {
        let name = NAME_CLAIMS.iter().chain(&["email"]).find_map(|claim| self.values(claim).pop())?;
        Some(name.split('@').next()?.chars().take(32).collect())
    }
}

/// A provider's address, exactly as it writes that itself.
pub struct Issuer(pub String);

impl FromStr for Issuer {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let typed = typed.parse::<Line<500>>()?;
        let issuer = typed.trim_end_matches("/.well-known/openid-configuration");
        let is_fit = |url: Url| is_safe_from_listeners(&url) && url.query().is_none() && !issuer.contains([' ', '#']);
        if Url::parse(issuer).is_ok_and(is_fit) { Ok(Self(issuer.into())) } else { Err(Fault::NotIssuer) }
    }
}

pub fn is_safe_from_listeners(url: &Url) -> bool {
    let is_on_this_machine = match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    url.scheme() == "https" || (url.scheme() == "http" && is_on_this_machine)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_claim_admits_exactly_those_who_have_its_value() {
        let admits = |claim: &str, value: &str, claims: Value| {
            let provider = json!({
                "label": "", "issuer": "", "client_id": "", "client_secret": "", "is_only_way": false,
                "grants_membership": false, "claim": claim, "values": [value], "roster_claim": "",
            });
            serde_json::from_value::<Provider>(provider).unwrap().admits(&Claims(claims))
        };
        assert!(admits("groups", "staff", json!({ "groups": ["other", "staff"] })));
        assert!(admits("realm.roles", "staff", json!({ "realm": { "roles": ["staff"] } })));
        assert!(admits("https://example.com/team", "7", json!({ "https://example.com/team": 7 })));
        assert!(admits("email", "@example.com", json!({ "email": "Ann@Example.com", "email_verified": true })));
        assert!(!admits("groups", "staff", json!({ "groups": ["staff-alumni", "Staff"] })));
        assert!(!admits("groups", "staff", json!({})));
        for email in ["ann@notexample.com", "ann@example.com.other.test", "\"a@example.com\"@other.test"] {
            assert!(!admits("email", "@example.com", json!({ "email": email })), "{email}");
        }
        for verified in [json!(false), json!("false")] {
            assert!(!admits("email", "@example.com", json!({ "email": "a@example.com", "email_verified": verified })));
        }
    }
}
