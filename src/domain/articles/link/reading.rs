//! A link as it is typed or pasted.

use std::str::FromStr;

use url::{Position, Url};

use super::{Link, identity::identity, trackers::without_trackers};
use crate::domain::{
    fault::Fault,
    text::{is_invisible, without_controls},
};

const MOST_BYTES: usize = 2048;

impl FromStr for Link {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let too_long = Fault::TooManyBytes { most: MOST_BYTES };
        // It may have been copied with the end of its sentence.
        let typed = typed.trim_matches(is_invisible).trim_end_matches(['。', '，', '；', '、']);
        let typed = without_controls(typed).replace(['\n', '\t'], "");
        if typed.len() > MOST_BYTES {
            return Err(too_long);
        }
        let (scheme, rest) = split_scheme(&typed);
        let (authority, tail) = rest.split_at(rest.find(['/', '?', '#', '\\']).unwrap_or(rest.len()));
        let site =
            Url::parse(&format!("{}://{authority}", scheme.unwrap_or("https"))).map_err(|_| Fault::NotWebLink)?;
        // `bank.example@evil.example` is a disguise. A bare word, or a number such as `3.14` that
        // would be read as an IP address, is a slip of the hand.
        let is_spelled_out =
            |host: &str| host.contains('.') && (site.domain().is_some() || authority.starts_with(host));
        let is_plausible =
            !authority.contains('@') && (scheme.is_some() || site.host_str().is_some_and(is_spelled_out));
        if !matches!(site.scheme(), "http" | "https") || !is_plausible {
            return Err(Fault::NotWebLink);
        }
        let address =
            format!("{}{}", &site[..Position::AfterPort], without_trackers(site.host_str().unwrap_or_default(), tail));
        if address.len() > MOST_BYTES {
            return Err(too_long);
        }
        let identity = identity(&Url::parse(&address).map_err(|_| Fault::NotWebLink)?);
        Ok(Self { address, identity })
    }
}

fn split_scheme(typed: &str) -> (Option<&str>, &str) {
    match typed.split_once("://") {
        Some((scheme, rest)) if scheme.bytes().all(|byte| byte.is_ascii_alphabetic()) => (Some(scheme), rest),
        _ => (None, typed.strip_prefix("//").unwrap_or(typed)),
    }
}
