//! Joins a Lua file and the helpers that it requires into one script, since Redis has no `require`.

use super::pruning::without_unused;

pub(super) struct Script {
    pub source: String,
    pub hash: String,
    pub writes: bool,
}

/// A script that cannot write. Redis enforces it, and runs it even when memory is full.
macro_rules! reading {
    ($file:literal) => {
        $crate::store::script::script!($file, false)
    };
}

/// A script that writes. Redis refuses it up front when memory is full, not half-way through.
macro_rules! writing {
    ($file:literal) => {
        $crate::store::script::script!($file, true)
    };
}

macro_rules! script {
    ($file:literal, $writes:literal) => {{
        static SCRIPT: std::sync::LazyLock<$crate::store::script::Script> = std::sync::LazyLock::new(|| {
            let source = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/store/lua/", $file));
            $crate::store::script::link($writes, source)
        });
        &*SCRIPT
    }};
}

pub(super) use reading;
pub(super) use script;
pub(super) use writing;

fn helper(name: &str) -> &'static str {
    match name {
        "activity" => include_str!("lua/lib/activity.lua"),
        "allowance" => include_str!("lua/lib/allowance.lua"),
        "articles" => include_str!("lua/lib/articles.lua"),
        "board" => include_str!("lua/lib/board.lua"),
        "bulk" => include_str!("lua/lib/bulk.lua"),
        "call" => include_str!("lua/lib/call.lua"),
        "changes" => include_str!("lua/lib/changes.lua"),
        "clock" => include_str!("lua/lib/clock.lua"),
        "comments" => include_str!("lua/lib/comments.lua"),
        "drafts" => include_str!("lua/lib/drafts.lua"),
        "inbox" => include_str!("lua/lib/inbox.lua"),
        "keys" => include_str!("lua/lib/keys.lua"),
        "ledger" => include_str!("lua/lib/ledger.lua"),
        "members" => include_str!("lua/lib/members.lua"),
        "oversight" => include_str!("lua/lib/oversight.lua"),
        "packets" => include_str!("lua/lib/packets.lua"),
        "rankings" => include_str!("lua/lib/rankings.lua"),
        "redis" => include_str!("lua/lib/redis.lua"),
        "requests" => include_str!("lua/lib/requests.lua"),
        "sessions" => include_str!("lua/lib/sessions.lua"),
        #[cfg(debug_assertions)]
        "skew" => include_str!("lua/lib/skew.lua"),
        #[cfg(not(debug_assertions))]
        "skew" => "return 0",
        "snapshot" => include_str!("lua/lib/snapshot.lua"),
        "streams" => include_str!("lua/lib/streams.lua"),
        unknown => panic!("no Lua helper is named {unknown}"),
    }
}

pub(super) fn link(writes: bool, source: &'static str) -> Script {
    let (mut script, mut defined) = (String::new(), Vec::new());
    if writes {
        // From here on `redis` is the helper, so no script can write behind a backup's back.
        define_helpers("local redis = require('redis')", &mut script, &mut defined);
    }
    let body = define_helpers(source, &mut script, &mut defined);
    let shebang = if writes { "#!lua\n" } else { "#!lua flags=no-writes\n" };
    let source = shebang.to_owned() + &without_unused(&script, body);
    Script { hash: redis::Script::new(&source).get_hash().to_owned(), source, writes }
}

/// Appends each helper that `source` needs and `script` lacks. Returns the rest of `source`.
fn define_helpers(source: &'static str, script: &mut String, defined: &mut Vec<&'static str>) -> String {
    let mut rest = String::new();
    for line in source.lines() {
        match line.strip_suffix("')").and_then(|line| line.split_once(" = require('")) {
            None => rest.extend([line, "\n"]),
            Some((_, name)) if defined.contains(&name) => {}
            Some((_, name)) => {
                defined.push(name);
                let body = define_helpers(helper(name), script, defined);
                script.extend(["local ", name, " = (function()\n", &body, "end)()\n"]);
            }
        }
    }
    rest
}
