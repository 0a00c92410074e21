use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use redboard::{
    domain::boards::{MAIN, settings::Settings},
    store::{Archive, Store, StoreOptions},
};
use redis::ConnectionAddr;

use crate::support::{
    DURABLE, Fault, Proxy, RedisServer, Server, TestSite, eventually, keyspace,
    load::{Load, seed},
    redboard, run, succeeds, trials,
};

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

async fn restored(file: &Path) -> (RedisServer, Store) {
    let redis = RedisServer::of_another_version();
    let store = Store::connect(redis.url(), StoreOptions::default()).await.unwrap();
    store.restore(&Archive::open(file).unwrap()).await.unwrap();
    (redis, store)
}

/// What a server would do by itself.
async fn finish_jobs(store: &Store) {
    for board in store.inventory().await.unwrap().planned {
        store.carry_out_plan(board).await.unwrap();
    }
    for board in store.inventory().await.unwrap().being_deleted {
        store.finish_removing_keys(board).await.unwrap();
    }
    for deletion in store.account_deletions().await.unwrap() {
        store.finish_account_deletion(&deletion).await.unwrap();
    }
}

/// Keys of each type that take many pieces, hold bytes that are no text, and expire.
fn add_awkward_keys(address: ConnectionAddr) {
    let mut all = redis::pipe();
    for number in 0..750_u32 {
        let (key, bytes) = (|kind| format!("redboard:{{b1}}:awkward:{kind}"), (!number).to_be_bytes());
        all.hset(key("hash"), &bytes[..], &bytes[..]).sadd(key("set"), &bytes[..]).rpush(key("list"), number % 7);
        all.zadd(key("zset"), &bytes[..], f64::from(number) / 3.0).zadd(key("zset"), "last", "inf");
        all.cmd("XADD").arg(key("stream")).arg("*").arg("field").arg(&bytes[..]);
        all.expire(key("list"), 5000).set_ex(key("string"), &bytes[..], 6000);
    }
    all.exec(&mut redis::Client::open(address).unwrap().get_connection().unwrap()).unwrap();
}

#[tokio::test]
async fn a_restored_store_has_every_key_as_it_was_and_the_backup_leaves_no_trace() {
    let (site, folder) = (TestSite::start().await, tempfile::tempdir().unwrap());
    let alice = site.member("Alice").await;
    let (article, packet) = (site.owner().publish("红包").await, site.owner().send_packet("10", "5").await);
    alice.vote(&article).await.ok();
    alice.grab(&packet).await.ok();
    add_awkward_keys(site.redis_address());
    site.sweep().await;
    let (before, file) = (keyspace(site.redis_address()), folder.path().join("file"));
    let contents = site.store.back_up(&file, &|_, _| ()).await.unwrap();
    assert_eq!((contents.keys as usize, mode(&file)), (before.len(), 0o600));
    assert!(keyspace(site.redis_address()) == before);
    assert!(keyspace(restored(&file).await.0.url()) == before);
}

#[tokio::test(flavor = "multi_thread")]
async fn each_backup_of_a_busy_site_is_consistent() {
    let folder = tempfile::tempdir().unwrap();
    let (tokens, file) = (seed("", folder.path()), folder.path().join("file"));
    let server = Server::start("serve", folder.path());
    let (mut load, mut entries) = (Load::start(&[&server.visitor.origin], tokens), 0);
    for _ in 0..trials(3, 12) {
        load.until_more_are_acknowledged(200).await;
        succeeds("backup file", folder.path());
        let (_redis, store) = restored(&file).await;
        let audit = store.audit(store.find_board(MAIN).await.unwrap()).await.unwrap();
        assert_eq!((audit.differences, audit.entries > entries), (vec![], true));
        entries = audit.entries;
    }
    assert_eq!(load.unanswered(), 0);
    load.stop_and_check().await;
}

#[tokio::test]
async fn a_backup_knows_everyone_and_every_board_that_it_names_while_they_come_and_go() {
    let (site, folder) = (TestSite::start().await, tempfile::tempdir().unwrap());
    let (file, is_done) = (folder.path().join("file"), std::cell::Cell::new(false));
    let churn = async {
        for number in (0..).take_while(|_| !is_done.get()) {
            site.member(&format!("guest{number}")).await;
            if number % 8 == 0 {
                let slug = site
                    .store
                    .create_board(site.owner().person(), None, Settings::default(), false, None)
                    .await
                    .unwrap();
                let board = site.store.visit(site.store.find_board(&slug).await.unwrap(), &[None]).await.unwrap();
                site.member(&format!("passer{number}")).await;
                site.store.delete_board(&board[0]).await.unwrap();
            }
        }
    };
    let back_up = async {
        for _ in 0..trials(20, 100) {
            site.store.back_up(&file, &|_, _| ()).await.unwrap();
            let (redis, store) = restored(&file).await;
            store.open_site().await.unwrap();
            finish_jobs(&store).await;
            let inventory = store.inventory().await.unwrap();
            assert_eq!(redis.ask::<Vec<String>>("KEYS *}:roles").len(), inventory.boards.len());
            assert!(store.all_members(site.board).await.unwrap().iter().all(|member| member.id.0 <= inventory.people));
            for (_, board) in inventory.boards {
                assert_eq!(store.audit(board).await.unwrap().differences, Vec::<String>::new());
            }
        }
        is_done.set(true);
    };
    tokio::join!(churn, back_up);
}

#[tokio::test]
async fn an_account_that_is_deleted_during_a_backup_is_restored_whole_or_not_at_all() {
    let (site, folder) = (TestSite::start().await, tempfile::tempdir().unwrap());
    let (file, is_done) = (folder.path().join("file"), std::cell::Cell::new(false));
    let churn = async {
        for number in (0..).take_while(|_| !is_done.get()) {
            let member = site.member(&format!("leaver{number}")).await;
            site.store.delete_account(member.person(), true).await.unwrap();
        }
    };
    let back_up = async {
        for _ in 0..trials(10, 100) {
            site.store.back_up(&file, &|_, _| ()).await.unwrap();
            let (_redis, store) = restored(&file).await;
            finish_jobs(&store).await;
            for member in store.all_members(site.board).await.unwrap().iter().filter(|it| it.name != "[deleted]") {
                assert!(store.find_account(&member.name.parse().unwrap()).await.is_ok(), "{}", member.name);
            }
        }
        is_done.set(true);
    };
    tokio::join!(churn, back_up);
}

#[tokio::test]
async fn restore_refuses_a_damaged_file_or_a_store_in_use_and_changes_nothing() {
    let (folder, redis) = (tempfile::tempdir().unwrap(), RedisServer::start(DURABLE));
    let storage = format!("--redis-url {}", redis.url());
    succeeds("seed --users 2 --articles 2 --sessions tokens", folder.path());
    succeeds("backup file", folder.path());
    let refused = |arguments: &str, cause: &str| {
        let (code, output) = run(&mut redboard(arguments, folder.path()));
        assert!(code == 1 && output.contains(cause), "{output}");
    };
    let whole = fs::read(folder.path().join("file")).unwrap();
    fs::write(folder.path().join("cut"), &whole[..whole.len() - 1]).unwrap();
    refused(&format!("restore cut {storage}"), "cut is damaged");
    refused("restore cut --data-dir new", "cut is damaged");
    refused(&format!("restore tokens {storage}"), "tokens is not a Redboard backup");
    refused(&format!("backup nothing {storage}"), "no Redboard site");
    refused("backup tokens", "tokens exists and is not a backup");
    assert!(redis.ask::<u32>("DBSIZE") == 0 && !folder.path().join("new").exists());

    // A site that nobody has signed up to is empty, even while it is being served.
    let server = Server::start(&format!("serve {storage}"), folder.path());
    assert_eq!(server.visitor.get("article", &[("id", "2")]).await.status, 404);
    succeeds(&format!("restore file {storage}"), folder.path());
    server.visitor.sign_up("Alice").await.vote("2").await.ok();
    assert_eq!(server.stop(), 0);
    let before = keyspace(redis.url());
    refused(&format!("restore file {storage}"), "this store is in use");
    assert!(keyspace(redis.url()) == before);
}

#[tokio::test]
async fn a_restore_that_was_cut_short_shows_nothing_and_can_be_run_again() {
    let (site, folder) = (TestSite::start().await, tempfile::tempdir().unwrap());
    add_awkward_keys(site.redis_address());
    site.sweep().await;
    let (file, redis) = (folder.path().join("file"), RedisServer::start(DURABLE));
    site.store.back_up(&file, &|_, _| ()).await.unwrap();
    let (archive, proxy) = (Archive::open(&file).unwrap(), Proxy::to(redis.port).await);
    let store = Store::connect(&*proxy.url, StoreOptions::default()).await.unwrap();
    let cut = async {
        while redis.ask::<u32>("DBSIZE") <= 2 {
            tokio::task::yield_now().await;
        }
        proxy.set(Fault::DropsReplies);
    };
    assert!(tokio::join!(store.restore(&archive), cut).0.is_err());

    let again = |command: &str| run(&mut redboard(&format!("{command} --redis-url {}", redis.url()), folder.path())).1;
    assert!(again("serve --listen 127.0.0.1:0").contains("a restore into this store has not finished"));
    assert!(again("restore file").contains("try again in 30 seconds"));
    redis.tell("PEXPIREAT redboard:{site}:backup:lease 1");
    assert!(again("restore file").contains("Restored 1 board"));
    assert!(keyspace(redis.url()) == keyspace(site.redis_address()));
}

#[tokio::test]
async fn the_server_keeps_a_few_daily_backups() {
    let folder = tempfile::tempdir().unwrap();
    succeeds("seed --users 2 --articles 2 --sessions tokens", folder.path());
    let backups = folder.path().join("data/backups");
    fs::create_dir(&backups).unwrap();
    for name in ["2020-01-01.backup", "2020-01-02.backup", "2020-01-03.backup", "by-hand.backup", ".partial-backup-x"] {
        fs::write(backups.join(name), "").unwrap();
    }
    let _server = Server::start("serve --daily-backups 3", folder.path());
    eventually("the oldest has made room", async || !backups.join("2020-01-01.backup").exists()).await;
    let mut names: Vec<_> = fs::read_dir(&backups).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    let today = backups.join(names.remove(2));
    assert_eq!(names, ["2020-01-02.backup", "2020-01-03.backup", "by-hand.backup"]);
    assert_eq!((mode(&backups), mode(&today)), (0o700, 0o600));
    assert_eq!(restored(&today).await.1.inventory().await.unwrap().people, 3);
}
