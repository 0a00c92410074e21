//! What is timed, each with its label.

use reqwest::RequestBuilder;

use super::{FRESH_USERS, furnish::Site};
use crate::{client::Fields, rehearsal::PARTY};

type Requests = Vec<(String, RequestBuilder)>;

const MAIN_PAGES: &str = "new top top?period=week a/1 p/1 packets packets/open publish send wallet manage a/1/options c/1 \
    c/1/options u/1 u/2?show=comments search?q=trains search?q=阳台菜园 tags saved inbox reports log dashboard feed.atom \
    search?q=trains&order=votes import webhooks following feed pictures p/1/options";
const PARTY_PAGES: &str = "listed join console screen people?q=员工1 entries settings results prizes programme look \
    people/1 steps/1";
const MAIN_CALLS: &str = "articles? article?id=1 packet?id=1 packets? open_packets? wallet? books? board? boards? \
    page?url=/ comments?article=2 comment?id=1 search?q=trains tags? profile?person=1 articles_by?person=1 \
    comments_by?person=2 members_named?q=a saved? inbox? activity? reports? voters?article=1 moderation_log? sessions? \
    pending? rows?ids=1,2,3 attachments? find_members?q=user following? recurring_packets? webhooks?";
const PARTY_CALLS: &str = "console? screen? prizes? candidates?number=1 programme? standings?";

impl Site {
    pub(super) fn as_owner(&self, path: &str) -> RequestBuilder {
        self.server.client.get(&self.server.tokens[0], path).header("accept-encoding", "gzip")
    }

    pub(super) fn prolific_profile(&self) -> RequestBuilder {
        self.as_owner(&format!("/b/main/u/{}", self.server.tokens.len() + 1))
    }

    fn posted(&self, calls: &[(&str, &str, Fields)]) -> Requests {
        let post = |(call, token, fields): &(&str, &str, Fields)| {
            (format!("`POST {call}`"), self.server.client.post(token, call, fields))
        };
        calls.iter().map(post).collect()
    }

    pub(super) fn reads(&self) -> Requests {
        let mut paths = Vec::from(
            ["/", "/sign-in", "/boards", "/site", "/account", "/healthz", "/qr.svg?path=/"].map(String::from),
        );
        let mut reads = Vec::new();
        for (board, pages, calls) in [("main", MAIN_PAGES, MAIN_CALLS), ("party", PARTY_PAGES, PARTY_CALLS)] {
            paths.extend(pages.split_whitespace().map(|page| format!("/b/{board}/{page}")));
            reads.extend(calls.split_whitespace().map(|call| {
                (format!("`GET {}`", call.trim_end_matches('?')), self.as_owner(&format!("/api/{call}&board={board}")))
            }));
        }
        reads.extend(paths.iter().map(|path| (format!("`{path}`"), self.as_owner(path))));
        reads.extend([
            ("`/`, signed out".into(), self.server.client.get("", "/").header("accept-encoding", "gzip")),
            ("Top, from the middle".into(), self.as_owner(&format!("/b/main/top?after={}", self.deep_top))),
            (
                "a packet's takers, from the middle".into(),
                self.as_owner(&format!("/b/main/p/1?after={}", self.size.shares / 4)),
            ),
            ("the page of the longest article".into(), self.as_owner(&format!("/b/main/a/{}", self.long_article))),
            ("the profile of the author of every article".into(), self.prolific_profile()),
            ("the page of the longest thread".into(), self.as_owner("/b/main/a/2")),
        ]);
        reads
    }

    /// Each turn has a user of its own, so that each write is new.
    pub(super) fn writes(&self, turn: usize) -> Requests {
        let tokens = &self.server.tokens;
        let owner = &tokens[0];
        let user = &tokens[1 + turn];
        let leaver = &tokens[FRESH_USERS / 2 + 1 + turn];
        let name = format!("newcomer {turn}");
        let link = format!("example.com/new/{turn}");
        let [packet, article, comment, row, leaver_id] =
            [2, self.size.articles + 2, self.size.comments + 1, 1, FRESH_USERS / 2 + 2]
                .map(|first| (first + turn).to_string());
        let account = [("name", &*name), ("password", "long enough")];
        let first = ("article", "1");
        let own = ("article", &*article);
        let title = ("title", "A title of ordinary length, 也有中文");
        let text = ("content", "A **short** text.");
        let comment = ("comment", &*comment);
        let person = ("person", &*leaver_id);
        self.posted(&[
            ("vote", user, &[first]),
            ("unvote", user, &[first]),
            ("grab", user, &[("packet", "1")]),
            ("publish", user, &[title, ("link", &link), ("tags", "news, 中文"), ("request", &name)]),
            ("edit_article", user, &[own, title, text]),
            ("save_article", owner, &[own]),
            ("preview", user, &[text]),
            ("follow", user, &[first]),
            ("mark_thread_read", user, &[first]),
            ("make_feed_address", user, &[]),
            ("post_comment", user, &[own, text]),
            ("edit_comment", user, &[comment, text]),
            ("vote_comment", leaver, &[comment]),
            ("unvote_comment", leaver, &[comment]),
            ("report", leaver, &[own, ("reason", "Spam")]),
            ("dismiss_reports", owner, &[own]),
            ("moderate_comment", owner, &[comment, ("status", "hidden")]),
            ("mark_article", owner, &[own, ("mark", "lock")]),
            ("moderate", owner, &[own, ("status", "hidden")]),
            ("delete_comment", user, &[comment]),
            ("delete_article", user, &[own]),
            ("send_packet", user, &[("total", "10"), ("shares", "10")]),
            ("close_packet", user, &[("packet", &packet)]),
            ("tip", user, &[first, ("amount", "1")]),
            ("set_welcome_gift", owner, &[("welcome_gift", "0")]),
            ("issue_points", owner, &[("name", "user1"), ("amount", "1")]),
            ("configure_board", owner, &[("board_name", "Bench")]),
            ("set_look", owner, &[("about", "Be **kind**."), ("accent", "0a7")]),
            ("set_role", owner, &[person, ("role", "banned")]),
            ("make_reset_link", owner, &[person]),
            ("invite", owner, &[]),
            ("create_token", user, &[("label", "Bot")]),
            ("change_password", user, &[("new_password", "long enough")]),
            ("delete_account", leaver, &[("erase", "on")]),
            ("sign_up", "", &account),
            ("sign_in", "", &account),
            ("set_language", "", &[("language", "zh")]),
            ("cue", owner, &[PARTY, ("cue", "show_race")]),
            ("unlock_row", owner, &[PARTY, ("row", &row)]),
            ("release", owner, &[PARTY, ("row", &row)]),
            ("draw_prize", owner, &[PARTY, ("prize", "Mug"), ("count", "1")]),
        ])
    }

    /// What cannot be repeated, or has to touch the whole site.
    pub(super) fn once(&self) -> Requests {
        let client = &self.server.client;
        let tokens = &self.server.tokens;
        let owner = &tokens[0];
        let shares = self.size.shares.to_string();
        let mut requests = vec![
            (
                "`POST issue_points`, to all".into(),
                client.post(owner, "issue_points", &[("everyone", "on"), ("amount", "1")]),
            ),
            (
                "`POST send_packet`, of the most shares".into(),
                client.post(owner, "send_packet", &[("total", "1000"), ("shares", &shares)]),
            ),
            ("`GET account_data`".into(), self.as_owner("/api/account_data")),
            ("`POST set_role`".into(), client.post(owner, "set_role", &[("person", "2"), ("role", "banned")])),
            ("`POST cue`, to settle".into(), client.post(owner, "cue", &[PARTY, ("cue", "settle")])),
            ("the workbook".into(), self.as_owner("/download?board=party")),
        ];
        requests.extend(self.posted(&[
            ("void_votes", owner, &[("person", "2")]),
            ("create_board", owner, &[("preset", "qa"), ("board_name", "Ask")]),
            ("sign_out", &tokens[2], &[]),
            ("clear_rehearsal", owner, &[PARTY, ("confirmation", "party")]),
            ("delete_board", owner, &[PARTY, ("confirmation", "party")]),
        ]));
        requests
    }
}
