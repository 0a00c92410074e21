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
        "upgrade" => include_str!("../lua/lib/upgrade.lua"),
        unknown => panic!("no Lua helper is named {unknown}"),
    }
}

pub(in crate::store) fn link(kind: Kind, name: &'static str, source: &'static str) -> Script {
    let writes = kind != Kind::Reading;
    let mut script = format!("local FORMAT = {FORMAT}\nlocal IS_WRITING = {writes}\n");
    let mut defined = Vec::new();
    // Each of these takes the name `redis` from here on, so no script can get round it.
    define_helpers("local redis = require('exact_numbers')", &mut script, &mut defined);
    if writes {
        define_helpers("local redis = require('copy_on_write')", &mut script, &mut defined);
    }
    let body = define_helpers(source, &mut script, &mut defined);
    let shebang = match kind {
        Kind::Reading => "#!lua flags=no-writes\n",
        Kind::Writing => "#!lua\n",
        Kind::Essential => "#!lua flags=allow-oom\n",
    };
    Script::new(name, [shebang, &script, &body].concat(), writes)
}

impl Script {
    pub fn new(name: &'static str, source: String, writes: bool) -> Self {
        Self { name, hash: redis::Script::new(&source).get_hash().to_owned(), source, writes }
    }
}

/// Appends each helper that `source` needs and `script` lacks. Returns the rest of `source`.
fn define_helpers(source: &'static str, script: &mut String, defined: &mut Vec<&'static str>) -> String {
    let mut rest = String::new();
    for line in source.lines() {
        match line.strip_suffix("')").and_then(|line| line.split_once(" = require('")) {
            None => rest.extend([line, "\n"]),
            Some((_, name)) if defined.contains(&name) => {}
            Some((declaration, name)) => {
                defined.push(name);
                let body = define_helpers(helper(name), script, defined);
                script.extend([declaration, " = (function()\n", &body, "end)()\n"]);
            }
        }
    }
    rest
}
