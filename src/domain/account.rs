//! Who may sign up, and an account's ways in.

use serde::{Deserialize, Serialize};

use super::choices::choices;

choices! {
    #[derive(Default)]
    pub enum SignUpPolicy {
        #[default]
        Open = "open",
        Invitation = "invitation",
        Closed = "closed",
    }
}

/// A signed-in browser, or a personal token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Device {
    pub id: String,
    pub label: String,
    pub started_at: i64,
    pub is_token: bool,
    /// It is the one that is asking.
    pub is_current: bool,
}

/// Enough of a `User-Agent` for its owner to know it by. Each browser also claims to be those after it.
pub fn device_label(agent: &str) -> String {
    let browsers = [
        ("MicroMessenger", "WeChat"),
        ("Edg", "Edge"),
        ("Firefox", "Firefox"),
        ("Chrome", "Chrome"),
        ("Safari", "Safari"),
        ("curl", "curl"),
    ];
    let systems = [
        ("Android", "Android"),
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Windows", "Windows"),
        ("Mac", "Mac"),
        ("Linux", "Linux"),
    ];
    let first = |known: [(&'static str, &'static str); 6]| known.into_iter().find(|(mark, _)| agent.contains(mark));
    [first(browsers), first(systems)].into_iter().flatten().map(|(_, name)| name).collect::<Vec<_>>().join(" · ")
}
