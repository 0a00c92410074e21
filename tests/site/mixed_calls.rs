//! Plays every call of the API at random, by every kind of person, and abandons some half-way. Whatever
//! came of that, the site must go on working, and its data must be whole.

use std::{collections::BTreeSet, path::Path, time::Duration};

use futures::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::Value;

use crate::{
    private_redis::{claim, connect},
    support::{Reply, Server, Visitor, each, eventually, picture, succeeds, trials},
};

const STEPS: usize = 3000;
const ARCHIVE: &str =
    r#"{"title": "Old", "comments": [{"id": 1, "author": "Al", "content": "Hi", "posted_at": "2020-01-01T00:00Z"}]}"#;
const ROSTER: &str = "Staff number,Name,Phone\n1,Ann,13800001111\n2,Bo,13800002222\n3,Cy,13800003333";
/// Each is made again when it has been deleted.
const BOARDS: [(&str, &str); 3] = [("contest", "contest"), ("qa", "qa"), ("club", "community")];
/// The owner must stay signed in to the end.
const NOT_FOR_THE_OWNER: [&str; 3] = ["sign_out", "change_password", "end_session"];
/// These take a provider or a receiver, and have tests of their own.
const NEEDING_ANOTHER_SERVER: [&str; 5] =
    ["set_provider", "finish_sign_up", "link_provider", "add_webhook", "test_webhook"];
/// These come more often, so that there is something for the rest to act on.
const FREQUENT: [&str; 24] = [
    "publish",
    "publish",
    "publish",
    "moderate",
    "moderate",
    "edit_article",
    "join",
    "join",
    "vote",
    "send_packet",
    "grab",
    "add_step",
    "cue",
    "post_comment",
    "set_judge",
    "score",
    "vote_comment",
    "edit_comment",
    "unvote",
    "tip",
    "invite_to_event",
    "accept_invitation",
    "unvote_comment",
    "moderate_edit",
];

/// What a field may be given. They are few, so that calls often meet on the same thing.
fn values_of(field: &str) -> &'static [&'static str] {
    match field {
        "article" | "comment" | "packet" | "id" | "parent" => &["1", "2", "3"],
        "step" => &["1", "1", "2", "3"],
        "to" | "draw" => &["", "", "1", "2"],
        "ids" => &["1,2,3"],
        "anonymous" => &["on", "off", "off", "off"],
        "cell_0" => &["1", "7"],
        "kind" => &["contest", "contest", "poll", "questions", "prize", "rain", "slide"],
        "options" => &["Yes\nNo", ""],
        "judges_share" => &["0", "50"],
        "value" => &["1", "9.5"],
        "person" => &["2", "3", "4", "5", "6", "7", "8"],
        "row" | "number" | "count" | "key" | "position" | "best" => &["1", "2"],
        "secret" => &["1111", "2222"],
        "title" | "q" | "greeting" | "reason" | "label" | "prize" | "board_name" | "tags" => {
            &["红包", "Choir", "Magic"]
        }
        "content" => &["**Yes**", "@Ann 你好", ""],
        "link" => &["example.com/a", "example.com/b"],
        "name" | "nickname" => &["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gil"],
        "password" | "new_password" => &["correct horse"],
        "amount" | "total" | "welcome_gift" => &["0.05", "5", "1000000"],
        "shares" | "votes_per_person" | "opens_in" => &["1", "3"],
        "at" => &["09:00"],
        "decision" => &["approve", "refuse"],
        "lifetime" => &["10"],
        "votes_per_day" => &["20", "200"],
        "status" => &["listed", "hidden", "listed", "hidden", "answered"],
        "mark" => &["pin", "unpin", "lock", "unlock"],
        "role" => &["banned", "member", "member", "judge", "moderator"],
        "cue" => {
            &["open", "open", "go", "pause", "close", "hide", "reveal_next", "reveal", "settle", "resume", "resume"]
        }
        "approval" => &["none", "required"],
        "joining" => &["account", "nickname", "roster"],
        "erase" | "everyone" | "forget" | "members_only" | "move" | "go" => &["on", "off"],
        "policy" => &["open"],
        "preset" => &["qa"],
        "language" => &["en"],
        _ => &[""],
    }
}

struct Call {
    name: String,
    is_read: bool,
    fields: Vec<String>,
}

fn all_calls() -> Vec<Call> {
    let document = redboard::api::openapi::document();
    let call = |(path, methods): (&String, &Value)| {
        let form = &methods["post"]["requestBody"]["content"]["application/x-www-form-urlencoded"];
        let posted = form["schema"]["properties"].as_object().into_iter().flat_map(|fields| fields.keys().cloned());
        let asked = methods["get"]["parameters"].as_array().into_iter().flatten();
        let fields = posted.chain(asked.map(|field| field["name"].as_str().unwrap().to_owned()));
        let fields = fields.filter(|field| !["board", "after"].contains(&field.as_str())).collect();
        Call { name: path["/api/".len()..].into(), is_read: methods["post"].is_null(), fields }
    };
    document["paths"]
        .as_object()
        .unwrap()
        .iter()
        .map(call)
        .filter(|call| !NEEDING_ANOTHER_SERVER.contains(&&*call.name))
        .collect()
}

struct Game {
    seed: u64,
    random: StdRng,
    calls: Vec<Call>,
    owner: Visitor,
    others: Vec<Visitor>,
    accepted: BTreeSet<String>,
}

impl Game {
    async fn step(&mut self, step: usize) {
        let name = if self.random.random_bool(0.5) {
            (*FREQUENT.choose(&mut self.random).unwrap()).to_owned()
        } else {
            self.calls.choose(&mut self.random).unwrap().name.clone()
        };
        let boards = if name.contains("comment") {
            ["main", "main", "main", "qa", "club"]
        } else {
            ["main", "contest", "contest", "qa", "club"]
        };
        let board = *boards.choose(&mut self.random).unwrap();
        let is_owners_turn = self.random.random_bool(0.6) && !NOT_FOR_THE_OWNER.contains(&name.as_str());
        let actor = if is_owners_turn { &self.owner } else { self.others.choose(&mut self.random).unwrap() }.on(board);
        match name.as_str() {
            "clear_rehearsal" if board != "main" => self.clear_under_fire(board, step).await,
            "delete_board" if board != "main" && self.random.random_bool(0.7) => {}
            _ => self.make_call(&actor, &name, step).await,
        }
        if name == "delete_board" {
            self.make_boards().await;
        }
    }

    async fn make_call(&mut self, actor: &Visitor, name: &str, step: usize) {
        let token = match name {
            "import_roster" => actor.upload("kind=roster", ROSTER).await.json["upload"].clone(),
            "import_articles" => actor.upload("kind=articles", ARCHIVE).await.json["upload"].clone(),
            "import_entries" => actor.upload("kind=entries", "Dance\nSketch").await.json["upload"].clone(),
            "accept_invitation" => self
                .owner
                .on(&actor.board)
                .post("invite_to_event", &[("name", "Hal"), ("step", "1")])
                .await
                .json["invitation"]
                .clone(),
            "use_invitation" => {
                let link = self.owner.post("invite", &[]).await.json["link"].take();
                link.as_str().and_then(|link| link.rsplit('=').next()).into()
            }
            "delete_attachment" => actor.upload("kind=attachment", picture(1, 1)).await.json["id"].clone(),
            _ => Value::Null,
        };
        let call = self.calls.iter().find(|call| call.name == name).unwrap();
        let mut fields = Vec::new();
        for field in &call.fields {
            let value = match field.as_str() {
                "upload" | "invitation" => token.as_str().unwrap_or_default(),
                "id" if name == "delete_attachment" => token.as_str().unwrap_or_default(),
                "confirmation" => &actor.board,
                // Most packets are for no article, and most reports for no packet.
                "article" if name == "send_packet" && self.random.random_bool(0.8) => "",
                "step" if ["publish", "cue", "draw_prize"].contains(&name) && self.random.random_bool(0.7) => "",
                "parent" | "comment" | "packet" if call.fields.contains(&"article".into()) && self.random.random() => {
                    ""
                }
                other => values_of(other).choose(&mut self.random).unwrap(),
            };
            fields.push((field.as_str(), value));
        }
        let sent =
            async { if call.is_read { actor.get(name, &fields).await } else { actor.post(name, &fields).await } };
        let patience = if self.random.random_bool(0.1) { self.random.random_range(0..5) } else { 60_000 };
        let Ok(reply) = tokio::time::timeout(Duration::from_millis(patience), sent).await else { return };
        assert!(reply.status < 500, "seed {}, step {step}: {name} {fields:?}: {}", self.seed, reply.text);
        self.note(name, &reply);
    }

    fn note(&mut self, name: &str, reply: &Reply) {
        if reply.status == 200 {
            self.accepted.insert(name.to_owned());
        }
        if reply.status == 200 && reply.header("set-cookie").starts_with("session=") && !reply.token().is_empty() {
            let place = self.random.random_range(..self.others.len());
            self.others[place] = self.owner.with_header("cookie", &format!("session={}", reply.token()));
        }
    }

    /// The model is the titles of the host's entries: those from before, and each that is acknowledged meanwhile.
    async fn clear_under_fire(&mut self, board: &str, step: usize) {
        let host = self.owner.on(board);
        let patience = Duration::from_millis(self.random.random_range(0..30));
        let clear = async || host.post("clear_rehearsal", &[("confirmation", board)]).await;
        let Some(mut model) = titles_by(&host).await else { return };
        // A community refuses it, and its articles need no round.
        let round = host.post("add_step", &[("kind", "contest"), ("title", "Acts")]).await.json["id"].as_u64();
        let round = round.map_or_default(|id| id.to_string());
        let publish = async |number: u64| {
            tokio::time::sleep(Duration::from_millis(3 * number)).await;
            let title = format!("Entry {step}.{number}");
            (host.post("publish", &[("title", &title), ("step", &round)]).await.status == 200).then_some(title)
        };
        let (_, published) = tokio::join!(tokio::time::timeout(patience, clear()), join_all((0..4).map(publish)));
        model.extend(published.into_iter().flatten());
        let what = format!("{board} is cleared (seed {}, step {step})", self.seed);
        eventually(&what, async || clear().await.status == 200).await;
        let has_all = async || titles_by(&host).await.is_some_and(|titles| titles.is_superset(&model));
        eventually(&format!("{what}, with all of its entries"), has_all).await;
        self.accepted.insert("clear_rehearsal".into());
    }

    async fn make_boards(&self) {
        for (slug, preset) in BOARDS {
            self.owner.post("create_board", &[("slug", slug), ("preset", preset), ("board_name", slug)]).await;
            for other in &self.others {
                other.on(slug).post("join", &[]).await;
            }
        }
    }
}

/// What a clear keeps: an event's prepared entries, or the host's articles on a community. `None` while the board is
/// not there.
async fn titles_by(host: &Visitor) -> Option<BTreeSet<String>> {
    let steps = each(host.get("board", &[]).await.json.get("steps")?, "id");
    if steps.is_empty() {
        return titles_in(host, "articles_by", ("person", &host.id())).await;
    }
    let mut titles = BTreeSet::new();
    for step in host.get("programme", &[]).await.json["steps"].as_array()? {
        if step["kind"] == "contest" {
            titles.extend(titles_in(host, "articles", ("step", &step["id"].to_string())).await?);
        }
    }
    Some(titles)
}

async fn titles_in(host: &Visitor, list: &str, which: (&str, &str)) -> Option<BTreeSet<String>> {
    let (mut titles, mut after) = (BTreeSet::new(), String::new());
    loop {
        let page = host.get(list, &[which, ("after", &after)]).await.json;
        let kept = page["articles"].as_array()?.iter().filter(|it| it["prepared"] == true || it["step"].is_null());
        titles.extend(kept.filter_map(|article| Some(article["title"].as_str()?.to_owned())));
        let Some(next) = page["next"].as_str() else { return Some(titles) };
        after = next.to_owned();
    }
}

async fn require_a_refund_on_each_board(owner: &Visitor, folder: &Path, seed: u64) {
    for board in ["main", "contest", "qa", "club"] {
        let host = owner.on(board);
        let (fields, mut packet) = ([("total", "0.01"), ("shares", "1"), ("lifetime", "10")], Value::Null);
        eventually(&format!("{board} takes a packet (seed {seed})"), async || {
            host.post("cue", &[("cue", "resume")]).await;
            host.post("issue_points", &[("name", "Olive"), ("amount", "1")]).await;
            packet = host.post("send_packet", &fields).await.json["id"].clone();
            packet.is_u64()
        })
        .await;
        let clock = format!("redboard:{{b{}}}:clock", host.get("board", &[]).await.ok()["id"]);
        redis::cmd("INCRBY").arg(clock).arg(8 * 86_400_000).exec(&mut connect(folder).unwrap()).unwrap();
        let is_refunded = async || host.packet(&packet.to_string()).await["refunded"] == "0.01";
        eventually(&format!("{board} is swept (seed {seed})"), is_refunded).await;
    }
}

/// Gives the calls that were ever accepted.
async fn play(seed: u64) -> BTreeSet<String> {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start("serve", folder.path());
    let owner = claim(&mut server).await;
    let others = join_all(["Ann", "Bo", "Cy", "Di"].map(|name| server.visitor.sign_up(name))).await;
    let random = StdRng::seed_from_u64(seed);
    let mut game = Game { seed, random, calls: all_calls(), owner, others, accepted: BTreeSet::new() };
    game.make_boards().await;
    for step in 0..STEPS {
        game.step(step).await;
    }
    game.make_boards().await;
    require_a_refund_on_each_board(&game.owner, folder.path(), seed).await;

    drop(server);
    let server = Server::start("serve", folder.path());
    require_a_refund_on_each_board(&game.owner.at(&server.visitor.origin), folder.path(), seed).await;
    assert_eq!(server.stop(), 0);
    let audit = |folder_name: &str| {
        let report = succeeds(&format!("audit --data-dir {folder_name}"), folder.path());
        report.lines().map(String::from).collect::<BTreeSet<_>>()
    };
    succeeds("backup file", folder.path());
    succeeds("restore file --data-dir new", folder.path());
    assert_eq!(audit("data"), audit("new"), "seed {seed}");
    game.accepted
}

#[tokio::test]
async fn no_mix_of_calls_jams_the_site_or_spoils_its_data() {
    let mut accepted = BTreeSet::new();
    for seed in 1..=trials(2, 40) {
        accepted.extend(play(seed as u64).await);
    }
    let never: Vec<_> = all_calls().into_iter().map(|call| call.name).filter(|name| !accepted.contains(name)).collect();
    println!("Never accepted: {never:?}");
    assert!(never.len() <= 12, "the game hardly tried {never:?}");
}
