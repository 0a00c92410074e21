//! Joins a Lua file and the helpers that it requires into one script, since Redis has no `require`.

use crate::store::migrations::FORMAT;

pub(in crate::store) struct Script {
    /// For the log.
    pub name: &'static str,
    pub source: String,
    pub hash: String,
    pub writes: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::store) enum Kind {
    Reading,
    Writing,
    Essential,
}

/// A script that cannot write. Redis enforces it, and runs it even when memory is full.
macro_rules! reading {
    ($file:literal) => {
        $crate::store::engine::script::script!($file, Reading)
    };
}

/// A script that writes. Redis refuses it up front when memory is full, not half-way through.
macro_rules! writing {
    ($file:literal) => {
        $crate::store::engine::script::script!($file, Writing)
    };
}

/// A script that writes even when memory is full, because signing in, deleting, taking a backup or
/// finishing what has begun needs it.
macro_rules! essential {
    ($file:literal) => {
        $crate::store::engine::script::script!($file, Essential)
    };
}

macro_rules! script {
    ($file:literal, $kind:ident) => {{
        static SCRIPT: std::sync::LazyLock<$crate::store::engine::script::Script> = std::sync::LazyLock::new(|| {
            let source = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/store/lua/", $file));
            $crate::store::engine::script::link($crate::store::engine::script::Kind::$kind, $file, source)
        });
        &*SCRIPT
    }};
}

pub(in crate::store) use essential;
pub(in crate::store) use reading;
pub(in crate::store) use script;
pub(in crate::store) use writing;

fn helper(name: &str) -> &'static str {
    match name {
        "activity" => include_str!("../lua/lib/activity.lua"),
        "allowance" => include_str!("../lua/lib/allowance.lua"),
        "appearances" => include_str!("../lua/lib/appearances.lua"),
        "article_writes" => include_str!("../lua/lib/article_writes.lua"),
        "articles" => include_str!("../lua/lib/articles.lua"),
        "attachments" => include_str!("../lua/lib/attachments.lua"),
        "ballots" => include_str!("../lua/lib/ballots.lua"),
        "board" => include_str!("../lua/lib/board.lua"),
        "bulk" => include_str!("../lua/lib/bulk.lua"),
        "call" => include_str!("../lua/lib/call.lua"),
        "changes" => include_str!("../lua/lib/changes.lua"),
        "clock" => include_str!("../lua/lib/clock.lua"),
        "comments" => include_str!("../lua/lib/comments.lua"),
        "copy_on_write" => include_str!("../lua/lib/copy_on_write.lua"),
        "edits" => include_str!("../lua/lib/edits.lua"),
        "exact_numbers" => include_str!("../lua/lib/exact_numbers.lua"),
        "formats" => include_str!("../lua/lib/formats.lua"),
        "identities" => include_str!("../lua/lib/identities.lua"),
        "inbox" => include_str!("../lua/lib/inbox.lua"),
        "inbox_notes" => include_str!("../lua/lib/inbox_notes.lua"),
        "keys" => include_str!("../lua/lib/keys.lua"),
        "ledger" => include_str!("../lua/lib/ledger.lua"),
        "members" => include_str!("../lua/lib/members.lua"),
        "moderation" => include_str!("../lua/lib/moderation.lua"),
        "news" => include_str!("../lua/lib/news.lua"),
        "outbox" => include_str!("../lua/lib/outbox.lua"),
        "packet_writes" => include_str!("../lua/lib/packet_writes.lua"),
        "packets" => include_str!("../lua/lib/packets.lua"),
        "programme" => include_str!("../lua/lib/programme.lua"),
        "ranking_pages" => include_str!("../lua/lib/ranking_pages.lua"),
        "rankings" => include_str!("../lua/lib/rankings.lua"),
        "readers" => include_str!("../lua/lib/readers.lua"),
        "reported_texts" => include_str!("../lua/lib/reported_texts.lua"),
        "requests" => include_str!("../lua/lib/requests.lua"),
        "rounds" => include_str!("../lua/lib/rounds.lua"),
        "seats" => include_str!("../lua/lib/seats.lua"),
        "sessions" => include_str!("../lua/lib/sessions.lua"),
        "shared_comments" => include_str!("../lua/lib/shared_comments.lua"),
        "site_invitations" => include_str!("../lua/lib/site_invitations.lua"),
        #[cfg(debug_assertions)]
        "skew" => include_str!("../lua/lib/skew.lua"),
        #[cfg(not(debug_assertions))]
        "skew" => "return 0",
        "snapshot" => include_str!("../lua/lib/snapshot.lua"),
        "steps" => include_str!("../lua/lib/steps.lua"),
        "streams" => include_str!("../lua/lib/streams.lua"),
        "tallies" => include_str!("../lua/lib/tallies.lua"),
        "unranked" => include_str!("../lua/lib/unranked.lua"),
        "upgrade" => include_str!("../lua/lib/upgrade.lua"),
        "voters" => include_str!("../lua/lib/voters.lua"),
        unknown => panic!("no Lua helper is named {unknown}"),
    }
}

/// A helper is evaluated when it is first required, so one that is required in a branch costs the others nothing.
const REQUIRE: &str = "\
local helpers = {}
local evaluated = {}
local function require(name)
  evaluated[name] = evaluated[name] or helpers[name]()
  return evaluated[name]
end
";

pub(in crate::store) fn link(kind: Kind, name: &'static str, source: &'static str) -> Script {
    let writes = kind != Kind::Reading;
    let shebang = match kind {
        Kind::Reading => "#!lua flags=no-writes",
        Kind::Writing => "#!lua",
        Kind::Essential => "#!lua flags=allow-oom",
    };
    let mut script = format!("{shebang}\nlocal FORMAT = {FORMAT}\nlocal IS_WRITING = {writes}\n{REQUIRE}");
    let mut defined = Vec::new();
    // Each of these takes the name `redis` from there on, so no script can get round it.
    append("local redis = require('exact_numbers')\n", &mut script, &mut defined);
    if writes {
        append("local redis = require('copy_on_write')\n", &mut script, &mut defined);
    }
    append(source, &mut script, &mut defined);
    Script::new(name, script, writes)
}

impl Script {
    pub fn new(name: &'static str, source: String, writes: bool) -> Self {
        Self { name, hash: redis::Script::new(&source).get_hash().to_owned(), source, writes }
    }
}

fn append(source: &'static str, script: &mut String, defined: &mut Vec<&'static str>) {
    define_helpers(source, script, defined);
    script.push_str(source);
}

/// Appends each helper that `source` needs and `script` lacks.
fn define_helpers(source: &'static str, script: &mut String, defined: &mut Vec<&'static str>) {
    for (name, _) in source.split("require('").skip(1).filter_map(|rest| rest.split_once('\'')) {
        if !defined.contains(&name) {
            defined.push(name);
            define_helpers(helper(name), script, defined);
            script.extend(["function helpers.", name, "()\n", helper(name), "\nend\n"]);
        }
    }
}
