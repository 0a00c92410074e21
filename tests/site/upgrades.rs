//! `tests/stored-sites/format-1-jammed` is a data folder that format 1 could no longer open. Two clears
//! were stuck: `untouched` was left alone afterwards, and `used` took another vote. On `main`, the banned
//! Mallory has an open packet, and the owner's has expired without a refund.

use std::path::{Path, PathBuf};

use futures::future::try_join_all;
use redboard::store::{Store, StoreOptions};

use crate::{
    stored_site::signed_in,
    support::{RedisServer, Server, copy_data, eventually, keyspace, redboard, run, succeeds},
};

fn jammed() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/stored-sites/format-1-jammed"].iter().collect()
}

fn format_of(backup: &Path) -> u8 {
    std::fs::read(backup).unwrap()[19]
}

async fn connect(redis: &RedisServer) -> Store {
    Store::connect(redis.url(), StoreOptions::default()).await.unwrap()
}

#[tokio::test]
async fn a_jammed_folder_of_format_1_is_backed_up_and_recovers() {
    let folder = tempfile::tempdir().unwrap();
    copy_data(&jammed(), &folder.path().join("data"));
    let server = Server::start("serve", folder.path());
    let owner = signed_in(&server.visitor, "Olive").await;
    eventually("the refund is made", async || owner.balance().await == "10000.00").await;
    eventually("the ban has ended its packet", async || owner.packet("1").await["removed"] == true).await;
    assert_eq!(owner.get("books", &[]).await.ok()["members"], 2);

    let [untouched, used] = ["untouched", "used"].map(|board| owner.on(board));
    eventually("the clear is finished", async || untouched.get("console", &[]).await.json["joined"] == 0).await;
    for (board, votes) in [(&untouched, [0, 0]), (&used, [1, 1])] {
        assert_eq!(board.listed("articles", &[], "title").await, ["A", "B"]);
        assert_eq!(board.listed("articles", &[], "votes").await, votes);
    }
    used.post("clear_rehearsal", &[("confirmation", "used")]).await.ok();

    let before = "data/backups/before-format-2.backup";
    assert_eq!(format_of(&folder.path().join(before)), 1);
    for command in ["audit", "backup file", &format!("restore {before} --data-dir new"), "audit --data-dir new"] {
        succeeds(command, folder.path());
    }
    assert_eq!(format_of(&folder.path().join("file")), 2);
}

#[test]
fn a_folder_whose_backup_fails_is_not_upgraded() {
    let folder = tempfile::tempdir().unwrap();
    copy_data(&jammed(), &folder.path().join("data"));
    std::fs::create_dir_all(folder.path().join("data/backups/before-format-2.backup")).unwrap();
    let (code, output) = run(&mut redboard("audit", folder.path()));
    assert!(code == 1 && output.contains("the data is left as it was"), "{output}");
    succeeds("backup file", folder.path());
    assert_eq!(format_of(&folder.path().join("file")), 1);
}

#[test]
fn only_serve_upgrades_a_store_that_an_earlier_redboard_may_be_serving() {
    let (redis, folder) = (RedisServer::with_data_of(&jammed()), tempfile::tempdir().unwrap());
    let (before, storage) = (keyspace(redis.url()), format!("--redis-url {}", redis.url()));
    succeeds(&format!("backup file {storage}"), folder.path());
    copy_data(&jammed(), &folder.path().join("data"));
    let _served = redboard::store::PrivateRedis::reserve(&folder.path().join("data")).unwrap();
    for command in [format!("audit {storage}"), format!("seed --users 1 --sessions tokens {storage}"), "audit".into()] {
        let (code, output) = run(&mut redboard(&command, folder.path()));
        assert!(code == 1 && output.contains("start `redboard serve` of this version first"), "{output}");
    }
    assert!(keyspace(redis.url()) == before);

    let _server = Server::start(&format!("serve {storage}"), folder.path());
    succeeds(&format!("audit {storage}"), folder.path());
    // With this, each script of format 1 that writes begins.
    for root in ["site", "b1", "b3"] {
        let error = redis.try_ask::<()>(&format!("GET redboard:{{{root}}}:backup")).unwrap_err();
        assert_eq!(error.code(), Some("WRONGTYPE"), "{root}");
    }
}

#[tokio::test]
async fn an_upgrade_gives_the_same_data_if_it_is_killed_at_any_step_or_raced() {
    // A plan's fields are packed in no fixed order.
    let data = |redis: &RedisServer| {
        let mut keys = keyspace(redis.url());
        (keys.remove("redboard:{site}:founding").map(|(plans, _)| plans.len()), keys)
    };
    let whole = RedisServer::with_data_of(&jammed());
    let store = connect(&whole).await;
    store.upgrade().await.unwrap();
    assert!(!store.needs_upgrade().await.unwrap());

    for last_call in 2..store.counts().calls.get() - 2 {
        let mut redis = RedisServer::with_data_of(&jammed());
        let store = connect(&redis).await;
        let far_enough = async {
            while store.counts().calls.get() < last_call {
                tokio::task::yield_now().await;
            }
        };
        tokio::select! {
            _ = store.upgrade() => {}
            () = far_enough => {}
        }
        redis.start_again();
        let stores = [connect(&redis).await, connect(&redis).await, connect(&redis).await];
        try_join_all(stores.iter().map(Store::upgrade)).await.unwrap();
        let ((plans, keys), (whole_plans, whole_keys)) = (data(&redis), data(&whole));
        let differing: Vec<_> =
            keys.keys().chain(whole_keys.keys()).filter(|key| keys.get(*key) != whole_keys.get(*key)).collect();
        assert_eq!((plans, differing), (whole_plans, vec![]), "killed at call {last_call}");
    }
}

#[tokio::test]
async fn totals_that_a_round_amount_left_behind_are_counted_again() {
    let redis = RedisServer::with_data_of(&jammed());
    redis.tell("HINCRBY redboard:{b1} issued -500");
    redis.tell("HINCRBY redboard:{b1} balances -500");
    connect(&redis).await.upgrade().await.unwrap();
    succeeds(&format!("audit --redis-url {}", redis.url()), Path::new("."));
}

#[tokio::test]
async fn an_instance_writes_nothing_to_a_board_that_a_later_redboard_has_upgraded() {
    let site = crate::support::TestSite::start().await;
    site.redis::<u32>("HSET @ format 3").await;
    site.owner().post("publish", &[("title", "A")]).await.is_refused(503, "unavailable");
    assert_eq!(site.redis::<u32>("HGET @ articles").await, 0);
}

#[tokio::test]
async fn a_qa_of_format_1_stays_one_however_guests_join_and_a_contest_does_not_become_one() {
    for (joining, ranking, cap, is_qa) in [
        ("nickname", "top", 0, true),
        ("account", "top", 0, true),
        ("roster", "top", 0, true),
        ("nickname", "listed", 0, false),
        ("roster", "top", 3, false),
    ] {
        let redis = RedisServer::with_data_of(&jammed());
        let mut settings: serde_json::Value = redis.ask::<String>("HGET redboard:{b1} settings").parse().unwrap();
        settings["closing"] = "cue".into();
        settings["joining"] = joining.into();
        settings["ranking"] = ranking.into();
        settings["votes_per_person"] = cap.into();
        let settings = settings.to_string();
        redis::cmd("HSET").arg(&["redboard:{b1}", "settings", &settings]).exec(&mut redis.connect().unwrap()).unwrap();
        let store = connect(&redis).await;
        store.upgrade().await.unwrap();
        for (slug, is_qa) in [("main", is_qa), ("used", false)] {
            let board = store.find_board(slug).await.unwrap();
            let steps = store.visit(board, &[None]).await.unwrap().remove(0).steps;
            assert_eq!(steps.iter().any(|step| step.kind.as_str() == "questions"), is_qa, "{slug}: {settings}");
        }
    }
}

/// Format 1 let in names that look alike, and knew fewer ways to write one link or one key.
#[tokio::test]
async fn names_links_and_rosters_of_format_1_follow_the_present_rules_and_lose_nothing() {
    let (redis, folder) = (RedisServer::with_data_of(&jammed()), tempfile::tempdir().unwrap());
    let old_data = r#"
        local site, main = 'redboard:{site}', 'redboard:{b1}'
        local password = redis.call('HGET', site .. ':person:1', 'password')
        for likeness, name in pairs({ bill = 'bill', biii = 'BiII', igor = 'Igor', ['[deleted]'] = '[deleted]' }) do
          local id = redis.call('HINCRBY', site, 'people', 1)
          redis.call('HSET', site .. ':sign_in_names', likeness, id)
          redis.call('HSET', site .. ':person:' .. id, 'name', name, 'likeness', likeness, 'password', password, 'created_at', 1)
        end
        local id, now = redis.call('HINCRBY', main, 'articles', 1), redis.call('TIME')[1]
        local member, identity = string.format('%010d:%010d', now, id), 'youtu.be/abc?si=A#'
        redis.call('HSET', main .. ':article:' .. id, 'title', 'Film', 'author', 1, 'posted_at', now,
          'link', 'https://youtu.be/abc?si=A', 'link_identity', identity)
        redis.call('HSET', main .. ':links', identity, id)
        redis.call('ZADD', main .. ':voting', now, id)
        redis.call('SADD', main .. ':article:' .. id .. ':voters', 1)
        for ranking, score in pairs({ hot = now + 432, new = now, top = -1 }) do
          redis.call('ZADD', main .. ':ranking:' .. ranking, score, member)
        end
        local event = 'redboard:{b' .. redis.call('HGET', site .. ':slugs', 'used') .. '}'
        local settings = cjson.decode(redis.call('HGET', event, 'settings'))
        settings.joining = 'roster'
        redis.call('HSET', event, 'settings', cjson.encode(settings), 'roster_labels', '{"key":"Name","secret":"Phone","last":4}')
        redis.call('SET', event .. ':roster',
          '{"headings":["Name","Phone"],"rows":[["José","1111"]],"columns":{"name":0,"key":0,"secret":1,"last":4,"detail":null}}')
        return tostring(id)"#;
    let mut connection = redis::Client::open(redis.url()).unwrap().get_connection().unwrap();
    let article: String = redis::cmd("EVAL").arg(old_data).arg(0).query(&mut connection).unwrap();
    let server = Server::start(&format!("serve --redis-url {} --accept-weak-durability", redis.url()), folder.path());

    for name in ["bill", "BiII", "[deleted]"] {
        let account = signed_in(&server.visitor, name).await;
        account.vote(&article).await.ok();
    }
    for name in ["lgor", "OIive"] {
        server
            .visitor
            .post("sign_up", &[("name", name), ("password", "correct horse")])
            .await
            .is_refused(409, "name_taken");
    }
    let owner = signed_in(&server.visitor, "Olive").await;
    owner
        .post("publish", &[("title", "Again"), ("link", "youtube.com/watch?v=abc")])
        .await
        .is_refused(409, "duplicate_link");
    owner.post("edit_article", &[("article", &article), ("link", "https://youtu.be/abc?si=A")]).await.ok();
    for key in ["José", "Jose"] {
        assert_eq!(server.visitor.on("used").join(&[("key", key), ("secret", "1111")]).await.person().name, "José");
    }
}
