use std::{
    fs,
    path::{Path, PathBuf},
};

use futures::{StreamExt, stream};
use redboard::{
    domain::{
        amount::Points,
        boards::{MAIN, settings::Settings},
        ids::{BoardId, PersonId},
        packets::{Pot, draw::Seed},
    },
    store::{Durability, PrivateRedis, Store, StoreOptions},
};

use crate::{
    private_redis::{kill_redis, process_id},
    support::{eventually, is_soak, redboard, run, succeeds},
};

const BOARD: BoardId = BoardId(1);
const OWNER: PersonId = PersonId(1);

async fn start(folder: &Path) -> (PrivateRedis, Store) {
    let redis = PrivateRedis::start(&folder.join("data")).await.unwrap();
    let store = redis.connect(StoreOptions::default()).await.unwrap();
    (redis, store)
}

async fn send_packet(store: &Store, total: u64) {
    let pot = Pot::lucky(Points::whole(total), "2".parse().unwrap()).unwrap();
    store.send_packet(BOARD, OWNER, &pot.into(), Seed([7; 32]), None).await.unwrap();
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder.join("data/appendonlydir")).unwrap().map(|file| file.unwrap().path())
}

#[tokio::test]
async fn a_script_cut_at_any_byte_is_never_half_applied_and_later_writes_stay() {
    let folder = tempfile::tempdir().unwrap();
    let (redis, store) = start(folder.path()).await;
    store.open_site().await.unwrap();
    let owner = store.create_account(&"Olive".parse().unwrap(), None).await.unwrap();
    store
        .claim_site(store.offer_ownership().await.unwrap().unwrap().hash(), &owner, Settings::default(), false)
        .await
        .unwrap();
    assert_eq!((store.find_board(MAIN).await.unwrap(), owner.id), (BOARD, OWNER));
    let log = files_in(folder.path()).find(|file| file.to_string_lossy().ends_with(".incr.aof")).unwrap();
    let before = log.metadata().unwrap().len();
    send_packet(&store, 10).await;
    let after = log.metadata().unwrap().len();
    redis.stop().await;

    let lengths = (before..after - 1).step_by(if is_soak() { 1 } else { 47 }).chain([after - 1, after]);
    println!("The script is {} bytes long, and is cut at {} places", after - before, lengths.clone().count());
    let trial = async |length| {
        let copy = tempfile::tempdir().unwrap();
        let data = copy.path().join("data/appendonlydir");
        fs::create_dir_all(&data).unwrap();
        for file in files_in(folder.path()) {
            let bytes = fs::read(&file).unwrap();
            let kept = if file == log { length as usize } else { bytes.len() };
            // Some file systems keep the length of a write that they lost.
            let zeros = vec![0; if file == log && length % 2 == 1 { 100 } else { 0 }];
            fs::write(data.join(file.file_name().unwrap()), [&bytes[..kept], &zeros].concat()).unwrap();
        }
        let (redis, store) = start(copy.path()).await;
        send_packet(&store, 7).await;
        let killed = process_id(copy.path());
        kill_redis(copy.path());
        eventually("Redis is back", async || process_id(copy.path()).is_some_and(|id| Some(id) != killed)).await;
        let audit = store.audit(BOARD).await.unwrap();
        let held = Points::whole(if length == after { 17 } else { 7 });
        assert_eq!((audit.differences, audit.books.held), (vec![], held), "cut at byte {}", length - before);
        redis.stop().await;
    };
    stream::iter(lengths).for_each_concurrent(6, trial).await;
}

#[tokio::test]
async fn the_private_redis_flushes_before_it_answers_and_evicts_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (redis, _) = start(folder.path()).await;
    let demanding = StoreOptions { durability: Durability::Required, ..StoreOptions::default() };
    Store::connect(redis.address(), demanding).await.unwrap().check_durability().await.unwrap();
    redis.stop().await;
}

#[test]
fn data_that_has_lost_its_manifest_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    succeeds("seed --users 2 --articles 3 --sessions tokens", folder.path());
    let manifest = files_in(folder.path()).find(|file| file.extension().unwrap() == "manifest").unwrap();
    fs::rename(&manifest, folder.path().join("aside")).unwrap();
    let (code, output) = run(&mut redboard("serve --listen 127.0.0.1:0", folder.path()));
    assert!(code == 1 && output.contains("no appendonly.aof.manifest"), "{output}");
    fs::rename(folder.path().join("aside"), manifest).unwrap();
    assert!(succeeds("audit", folder.path()).contains("articles 3"));
}
