use std::{io::Write, process::Command, time::Duration};

use futures::future::join_all;
use redboard::{
    domain::{events::roster, fault::Fault, problem::Problem},
    formats::{picture, tables},
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::{Server, TestSite, Visitor, eventually};

async fn begin(visitor: &Visitor, start: &str) -> TcpStream {
    let mut socket = TcpStream::connect(visitor.origin.strip_prefix("http://").unwrap()).await.unwrap();
    socket.write_all(start.as_bytes()).await.unwrap();
    socket
}

fn post_of(bytes: usize) -> String {
    format!("POST /api/publish HTTP/1.1\r\nHost: x\r\nContent-Length: {bytes}\r\n\r\n")
}

/// What the server says first, which is nothing if it only hangs up.
async fn answer(socket: &mut (impl AsyncReadExt + Unpin)) -> String {
    let mut bytes = vec![0; 4096];
    // Well short of the time for which an idle connection is kept.
    let read = tokio::time::timeout(Duration::from_secs(40), socket.read(&mut bytes)).await.expect("no answer came");
    String::from_utf8_lossy(&bytes[..read.unwrap_or(0)]).into_owned()
}

async fn trickle(mut socket: TcpStream) -> String {
    let (mut reader, mut writer) = socket.split();
    let drip = async {
        while writer.write_all(b"a").await.is_ok() {
            tokio::time::sleep(Duration::from_millis(700)).await;
        }
        std::future::pending().await
    };
    tokio::select! {
        answer = answer(&mut reader) => answer,
        never = drip => never,
    }
}

#[tokio::test]
async fn a_head_or_body_that_trickles_in_is_cut_off_and_an_idle_connection_is_not() {
    let site = TestSite::start().await;
    let (visitor, health) = (site.stranger(), "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n");
    let mut idle = begin(&visitor, health).await;
    assert!(answer(&mut idle).await.starts_with("HTTP/1.1 200"));
    let (head, body) = (begin(&visitor, "GET / HTTP/1.1\r\nHost: ").await, begin(&visitor, &post_of(1000)).await);
    let (head, body) = tokio::join!(trickle(head), trickle(body));
    assert!(head.is_empty() && body.starts_with("HTTP/1.1 408") && body.contains("too_slow"), "{head}{body}");
    idle.write_all(health.as_bytes()).await.unwrap();
    assert!(answer(&mut idle).await.starts_with("HTTP/1.1 200"));
}

#[tokio::test]
async fn an_oversized_head_or_body_is_refused_without_being_waited_for() {
    let site = TestSite::start().await;
    let chunked = "POST /api/publish HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nfffffff\r\n";
    for (start, status) in [
        (post_of(1 << 40), 413),
        (format!("{chunked}{}", "a".repeat((1 << 20) + 1)), 413),
        (format!("GET / HTTP/1.1\r\nHost: {}", "a".repeat(64 << 10)), 431),
    ] {
        let answer = answer(&mut begin(&site.stranger(), &start).await).await;
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")), "{answer}");
    }
}

#[tokio::test]
async fn large_bodies_are_shed_once_they_fill_their_room_and_votes_still_pass() {
    let site = TestSite::start().await;
    let (article, alice) = (site.owner().publish("A").await, site.member("Alice").await);
    let unfinished = post_of(1 << 20) + &"a".repeat((1 << 20) - 1);
    let mut hogs = join_all((0..127).map(|_| begin(&alice, &unfinished))).await;
    let padding = "a".repeat(20_000);
    let large = async || alice.post("set_language", &[("language", "en"), ("padding", &padding)]).await;
    eventually("large bodies are shed", async || {
        hogs.push(begin(&alice, &unfinished).await);
        large().await.status == 503
    })
    .await;
    alice.vote(&article).await.ok();
    drop(hogs);
    eventually("there is room again", async || large().await.status == 200).await;
}

#[tokio::test]
async fn past_its_open_files_the_server_sheds_connections_and_serves_those_that_it_has() {
    let folder = tempfile::tempdir().unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -n 160; exec \"$0\" serve --listen 127.0.0.1:0", env!("CARGO_BIN_EXE_redboard")]);
    let server = Server::spawn(limited.current_dir(&folder));
    let (health, mut held) = ("GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n", Vec::new());
    for number in 0..40 {
        held.push(begin(&server.visitor, health).await);
        let answer = answer(&mut held[number]).await;
        let expected = if number < 32 { "HTTP/1.1 200" } else { "HTTP/1.1 503 Service Unavailable\r\nretry-after" };
        assert!(answer.starts_with(expected), "{number}: {answer}");
    }
    held[0].write_all(health.as_bytes()).await.unwrap();
    assert!(answer(&mut held[0]).await.starts_with("HTTP/1.1 200"));
    drop(held);
    crate::outages::until_healthy(&server.visitor).await;
}

#[test]
fn a_workbook_or_picture_that_unpacks_to_a_huge_size_is_refused() {
    let read = |file: &[u8]| tables::read(file, tables::Purpose::for_an_event(roster::EXPECTED), &Default::default());
    let long_format = format!("<numFmt formatCode=\"{}\"/>", "0".repeat(1 << 20));
    for (part, xml) in [
        ("xl/worksheets/sheet1.xml", " ".repeat(101 << 20)),
        ("xl/styles.xml", "<xf/>".repeat(400_000)),
        ("xl/styles.xml", long_format + &"<xf/>".repeat(200)),
        ("xl/workbook.xml", "<sheet/>".repeat(501)),
    ] {
        let mut workbook = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        let packed = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
        workbook.start_file(part, packed.compression_level(Some(1))).unwrap();
        workbook.write_all(xml.as_bytes()).unwrap();
        assert!(
            matches!(
                read(workbook.finish().unwrap().get_ref()),
                Err(Problem::Invalid { fault: Fault::TableTooLarge { .. }, .. })
            ),
            "{part}"
        );
    }

    // One pixel on a canvas that is `side` wide and high.
    let gif = |side: u16| {
        let canvas = [side.to_le_bytes(); 2].concat();
        [b"GIF89a", &canvas[..], b"\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;"].concat()
    };
    assert!(picture::resized(&gif(8)).is_ok());
    assert_eq!(picture::resized(&gif(u16::MAX)), Err(Fault::NotPicture));
}
