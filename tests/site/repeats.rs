use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use futures::future::join_all;
use redboard::{services::Options, store::Store};
use redis::ConnectionAddr;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream, UnixStream},
};

use crate::support::{DAY, TestSite, each};

#[tokio::test]
async fn a_form_sent_many_times_at_once_is_carried_out_once() {
    let site = TestSite::start().await;
    for (call, fields) in [
        ("publish", [("title", "A"), ("link", "example.com/a"), ("request", "one")]),
        ("send_packet", [("total", "10000"), ("shares", "2"), ("request", "two")]),
        ("issue_points", [("name", "owner"), ("amount", "7"), ("request", "three")]),
    ] {
        let replies =
            join_all(site.on_both(site.owner()).take(10).map(async |owner| owner.post(call, &fields).await.ok())).await;
        assert!(replies.iter().all(|reply| *reply == replies[0]), "{replies:?}");
    }
    assert_eq!(each(&site.owner().get("articles", &[]).await.ok()["articles"], "id"), [1]);
    assert_eq!(site.owner().balance().await, "7.00");
    site.assert_books_balance().await;
}

#[tokio::test]
async fn a_request_id_with_other_contents_is_a_conflict_for_that_person_only() {
    let site = TestSite::start().await;
    let (owner, alice) = (site.owner(), site.member("Alice").await);
    owner.post("publish", &[("title", "A"), ("request", "same")]).await.ok();
    owner.post("publish", &[("title", "B"), ("request", "same")]).await.is_refused(409, "request_conflict");
    owner
        .post("send_packet", &[("total", "1"), ("shares", "1"), ("request", "same")])
        .await
        .is_refused(409, "request_conflict");
    assert_eq!(alice.post("publish", &[("title", "B"), ("request", "same")]).await.id(), "2");

    for key in site.redis::<Vec<String>>("KEYS *:request:*").await {
        assert!((DAY - 60..=DAY).contains(&site.redis(&format!("TTL {key}")).await));
    }
}

#[tokio::test]
async fn a_refused_request_can_be_mended_under_the_same_id() {
    let site = TestSite::start().await;
    let send =
        async |total| site.owner().post("send_packet", &[("total", total), ("shares", "1"), ("request", "r")]).await;
    send("20000").await.is_refused(409, "insufficient_points");
    assert_eq!(send("20").await.id(), "1");
}

/// Passes everything on, but cuts the connection in place of each of the next `to_drop` replies that
/// follow a command containing `marker`.
async fn lossy_proxy(redis: ConnectionAddr, marker: &'static str, to_drop: Arc<AtomicUsize>) -> String {
    let ConnectionAddr::Unix(socket) = redis else { unreachable!() };
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("redis://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        while let Ok((app, _)) = listener.accept().await {
            tokio::spawn(relay(app, UnixStream::connect(&socket).await.unwrap(), marker, to_drop.clone()));
        }
    });
    url
}

async fn relay(
    mut app: TcpStream,
    mut redis: UnixStream,
    marker: &str,
    to_drop: Arc<AtomicUsize>,
) -> std::io::Result<()> {
    let (mut commands, mut replies, mut is_doomed) = (vec![0; 65_536], vec![0; 65_536], false);
    loop {
        tokio::select! {
            Ok(length @ 1..) = app.read(&mut commands) => {
                let text = String::from_utf8_lossy(&commands[..length]);
                is_doomed |= text.contains("EVALSHA") && text.contains(marker) && to_drop.load(Ordering::SeqCst) > 0;
                redis.write_all(&commands[..length]).await?;
            }
            Ok(length @ 1..) = redis.read(&mut replies) => {
                if is_doomed {
                    to_drop.fetch_sub(1, Ordering::SeqCst);
                    return Ok(());
                }
                app.write_all(&replies[..length]).await?;
            }
            else => return Ok(()),
        }
    }
}

#[tokio::test]
async fn a_script_whose_reply_was_lost_gives_its_first_reply_again() {
    let site = TestSite::start().await;
    let (alice, bob) = (site.member_with("Alice", "10").await, site.member("Bob").await);
    let (article, packet) = (site.owner().publish("A").await, site.owner().send_packet("5", "5").await);
    // Redis must know the scripts already, or the lost reply would only be "no such script".
    bob.vote(&article).await.ok();
    bob.grab(&packet).await.ok();

    for (marker, call, fields, field, expected) in [
        ("places", "vote", vec![("article", "1")], "votes", serde_json::json!(3)),
        ("people", "grab", vec![("packet", "1")], "repeat", false.into()),
        ("luckiest", "send_packet", vec![("total", "10"), ("shares", "1")], "id", 2.into()),
    ] {
        let to_drop = Arc::new(AtomicUsize::new(0));
        let store = Store::open(lossy_proxy(site.redis_address(), marker, to_drop.clone()).await).await.unwrap();
        let instance = site.instance(store, Options::default()).await;
        to_drop.store(2, Ordering::SeqCst);
        assert_eq!(alice.at(&instance.origin).post(call, &fields).await.ok()[field], expected);
        assert_eq!(to_drop.load(Ordering::SeqCst), 0);
    }
    site.assert_books_balance().await;
}
