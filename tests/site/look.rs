use std::io::Cursor;

use futures::future::join_all;
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use crate::support::{Party, eventually, picture};

/// Blocks of random colour, which no thumbnail can smooth away.
fn busy_picture() -> Vec<u8> {
    let blocks = RgbImage::from_fn(128, 128, |_, _| Rgb(rand::random()));
    let mut png = Cursor::new(Vec::new());
    image::imageops::resize(&blocks, 256, 256, image::imageops::Nearest).write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}

#[tokio::test]
async fn a_boards_look_outlives_its_settings_a_clear_and_a_copy() {
    let party = Party::of("qa", &[]).await;
    let host = &party.host;
    host.post("set_look", &[("accent", "blue")]).await.is_invalid("accent", "hex");
    host.post("set_look", &[("theme", "light"), ("accent", "#FC0"), ("about", "Be **kind** <b>")]).await.ok();
    host.upload("kind=backdrop", picture(30, 20)).await.ok();
    party.invited("Colleague", "").await.upload("kind=logo", picture(3, 2)).await.is_refused(403, "forbidden");
    host.post("configure_board", &[("board_name", "Renamed")]).await.ok();
    host.post("copy_event", &[("board_name", "Again"), ("slug", "again")]).await.ok();
    host.post("clear_rehearsal", &[("confirmation", "party")]).await.ok();

    let stranger = party.stranger();
    for board in ["party", "again"] {
        for path in ["", "/join"] {
            let page = stranger.open(&format!("/b/{board}{path}")).await.text;
            for part in ["data-theme=\"light\"", "/accent.css?colour=ffcc00", "Be <strong>kind</strong> &lt;b&gt;"] {
                assert!(page.contains(part), "{board}{path} lacks {part}");
            }
        }
        assert!(stranger.open(&format!("/b/{board}/screen")).await.text.contains("of=backdrop"));
        stranger.download(&format!("/picture?board={board}&of=backdrop")).await;
    }
    assert!(
        stranger.open("/accent.css?colour=ffcc00").await.text.contains("--brand-fill:#ffcc00;--on-brand-fill:#000000")
    );
    assert_eq!(stranger.open("/accent.css?colour=}a{").await.status, 422);

    host.post("set_look", &[("accent", ""), ("about", "Changed"), ("removed", "backdrop")]).await.ok();
    let look = &host.get("board", &[]).await.ok()["settings"]["look"];
    assert!(look["theme"] == "light" && look["accent"].is_null() && look["backdrop"].is_null());
    assert!(host.open("/b/party").await.text.contains("<p>Changed</p>"));
    assert_eq!(host.open("/picture?board=party&of=backdrop").await.status, 404);
    host.post("set_look", &[("about", "")]).await.ok();
    assert!(!host.open("/b/party").await.text.contains("<p>Changed</p>"));
}

#[tokio::test]
async fn a_transparent_logo_gets_a_ground_that_it_shows_on_and_a_private_one_takes_the_code() {
    let party = Party::of("qa", &[("visibility", "private")]).await;
    let link = party.host.get("screen", &[]).await.ok()["link"].as_str().unwrap().to_owned();
    let code = link.split_once('?').unwrap().1;
    for (ink, has_a_light_ground) in [(10, true), (250, false)] {
        let logo = RgbaImage::from_fn(40, 40, |x, _| Rgba([ink, ink, ink, if x > 20 { 255 } else { 0 }]));
        let mut png = Cursor::new(Vec::new());
        logo.write_to(&mut png, ImageFormat::Png).unwrap();
        party.host.upload("kind=logo", png.into_inner()).await.ok();
        let shown = party.stranger().download(&format!("/picture?board=party&of=logo&{code}")).await;
        let corner = image::load_from_memory(&shown).unwrap().into_luma8()[(0, 0)][0];
        assert_eq!(corner > 128, has_a_light_ground);
    }
    assert!(party.stranger().open(&format!("/b/party/join?{code}")).await.text.contains(&format!("&amp;{code}")));
    for query in ["of=logo", "of=logo&code=guess", &format!("of=backdrop&{code}")] {
        assert_eq!(party.stranger().open(&format!("/picture?board=party&{query}")).await.status, 404, "{query}");
    }
}

#[tokio::test]
async fn a_ballot_of_25_pictures_takes_under_250_kb_and_comes_from_memory() {
    let party = Party::of("contest", &[]).await;
    for number in 1..=25 {
        let id = party.host.publish(&format!("Act {number}")).await;
        party.host.upload(&format!("kind=picture&article={id}"), busy_picture()).await.ok();
    }
    let guest = party.stranger();
    let page = guest.open("/b/party").await.text;
    let address = |rest: &str| format!("/picture?{}", rest.split('"').next().unwrap().replace("&amp;", "&"));
    let addresses: Vec<String> = page.split("src=\"/picture?").skip(1).map(address).collect();
    let ballot = async || join_all(addresses.iter().map(|address| guest.download(address))).await;
    let first = ballot().await;
    assert_eq!(first.len(), 25);
    assert!(first.iter().map(Vec::len).sum::<usize>() < 250_000);
    assert_eq!(image::load_from_memory(&first[0]).unwrap().width(), 128);

    party.site.redis::<u32>("DEL @:article:2:picture").await;
    assert_eq!(ballot().await, first);
    party.host.upload("kind=picture&article=3", picture(9, 9)).await.ok();
    assert_ne!(guest.download(&addresses[2]).await, first[2]);
    party.host.post("moderate", &[("article", "1"), ("status", "hidden")]).await.ok();
    eventually("a hidden entry's picture has gone", async || guest.open(&addresses[0]).await.status == 404).await;
}
