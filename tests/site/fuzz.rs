//! Random input for the parsers that are written here, and for the API. A panic is a failure too.

use std::{
    io::{Read, Write},
    process::Command,
};

use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{RngSeed, TestRunner},
};
use redboard::{
    domain::{
        amount::Points,
        articles::{link::Link, ranking::Cursor},
    },
    pages::address::Route,
    store::Archive,
};
use sha2::{Digest, Sha256};

use crate::support::{Server, TestSite, is_soak, load::seed, redboard, run, succeeds, trials};

/// The short run always tries the same cases, and the long one new ones.
fn config(cases: usize) -> ProptestConfig {
    let rng_seed = if is_soak() { RngSeed::Random } else { RngSeed::Fixed(1) };
    ProptestConfig {
        cases: trials(cases, 100 * cases) as u32,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

/// Text made of `parts` and of any other characters.
fn text_of(parts: &'static str) -> impl Strategy<Value = String> {
    let parts: Vec<String> = parts.split('|').map(String::from).collect();
    vec(prop_oneof![9 => prop::sample::select(parts), 1 => any::<char>().prop_map(String::from)], 0..9)
        .prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn an_accepted_amount_is_in_range_and_reads_back(typed in text_of("0|1|27|999|000|18446744073709551616|９|.|,|，|．|-|+| |e")) {
        if let Ok(amount) = typed.parse::<Points>() {
            prop_assert!(Points(0) < amount && amount <= Points::MOST_AT_ONCE);
            prop_assert_eq!(amount.to_string().parse(), Ok(amount));
        }
    }

    #[test]
    fn an_accepted_link_is_a_web_address_on_the_host_that_it_shows(
        start in "(https?://)?(example\\.com)?",
        rest in text_of("javascript:|://|//|/|\\|?|#|&|=|@|:|80|.|..|a.b|红包|%|%2e|[::1]|utm_x|\t| |\u{200b}"),
    ) {
        if let Ok(link) = (start + &rest).parse::<Link>() {
            let url = url::Url::parse(&link.address).unwrap();
            prop_assert!(matches!(url.scheme(), "http" | "https") && url.username().is_empty() && url.password().is_none());
            prop_assert!(link.address.starts_with(&url.origin().ascii_serialization()) && link.address.len() <= 2048);
        }
    }

    #[test]
    fn an_accepted_cursor_reads_back(typed in text_of("1-|-|0|7|+|4294967295-|9223372036854775807|1800000000-|１")) {
        if let Ok(cursor) = typed.parse::<Cursor>() {
            prop_assert_eq!(cursor.to_string().parse(), Ok(cursor));
        }
    }

    #[test]
    fn an_accepted_path_reads_back(typed in text_of("/b/main|/|/b/|/a/|/p/|/top|/screen|1|0|4294967296|%|.")) {
        if let Some(route) = Route::parse(&typed) {
            prop_assert!(Route::parse(&route.to_string()).is_some());
        }
    }
}

#[tokio::test]
async fn any_cursor_gets_a_page_or_a_refusal() {
    let site = TestSite::start().await;
    site.owner().publish("A").await;
    let numbers = ["0", "1", "4294967295", "99999999999999999", "9223372036854775807"];
    for sort in ["hot", "new", "top", "listed"] {
        for pick in 0..125 {
            let after = [pick / 25, pick / 5 % 5, pick % 5].map(|index| numbers[index]).join("-");
            let reply = site.owner().get("articles", &[("sort", sort), ("after", &after)]).await;
            assert!(matches!(reply.status, 200 | 422), "{sort} after {after}: {}", reply.text);
        }
    }
}

/// Overwrites, inserts or deletes a byte for each of `edits`.
fn edited(bytes: &[u8], edits: &[(Index, u8, u8)]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for (place, how, byte) in edits {
        let place = place.index(bytes.len());
        match how % 4 {
            0 => bytes.insert(place, *byte),
            1 => drop(bytes.remove(place)),
            _ => bytes[place] = *byte,
        }
    }
    bytes
}

#[tokio::test]
async fn a_backup_with_any_damage_is_refused_and_a_forged_one_is_no_panic() {
    let (site, folder) = (TestSite::start().await, tempfile::tempdir().unwrap());
    site.owner().publish("A").await;
    site.owner().send_packet("10", "2").await;
    let file = folder.path().join("file");
    site.store.back_up(&file, &|_, _| ()).await.unwrap();
    let whole = std::fs::read(&file).unwrap();
    let open = |bytes: &[u8]| {
        std::fs::write(&file, bytes).unwrap();
        Archive::open(&file).map(drop).map_err(|error| format!("{error:#}"))
    };
    for place in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[place] ^= 1 << (place % 8);
        assert!(open(&flipped).is_err() && open(&whole[..place]).is_err(), "at byte {place}");
    }

    let (head, mut pages) = (&whole[..20], Vec::new());
    flate2::read::GzDecoder::new(&whole[20..]).read_to_end(&mut pages).unwrap();
    let forged = |head: &[u8], pages: &[u8]| {
        let mut packer = flate2::write::GzEncoder::new(head.to_vec(), flate2::Compression::none());
        packer.write_all(pages).unwrap();
        let signed = packer.finish().unwrap();
        [&signed[..], &Sha256::digest(&signed)].concat()
    };
    assert_eq!(open(&forged(head, &pages)), Ok(()));
    assert!(open(&forged(&[&head[..16], &[0, 0, 9, 9]].concat(), &pages)).unwrap_err().contains("upgrade Redboard"));
    assert!(open(&forged(head, &[0, 0, 0, 1, 255, 255, 255, 255])).unwrap_err().contains("too large"));
    let edits = vec(any::<(Index, u8, u8)>(), 1..4);
    let result = TestRunner::new(config(500)).run(&edits, |edits| {
        prop_assert!(
            open(&forged(head, &edited(&pages, &edits))).err().is_none_or(|error| error.contains("is damaged"))
        );
        Ok(())
    });
    result.unwrap();
}

#[tokio::test]
#[ignore = "needs schemathesis, which scripts/soak installs"]
async fn schemathesis_finds_no_server_error_and_no_panic() {
    let folder = tempfile::tempdir().unwrap();
    let member = seed("", folder.path()).remove(0);
    let owner = std::fs::read_to_string(folder.path().join("tokens")).unwrap().lines().next().unwrap().to_owned();
    let log = folder.path().join("log");
    let server = Server::spawn(
        redboard("serve --listen 127.0.0.1:0", folder.path()).stderr(std::fs::File::create(&log).unwrap()),
    );
    let host = server.visitor.with_header("authorization", &format!("Bearer {owner}"));
    host.send_packet("100", "10").await;
    host.post("post_comment", &[("article", "1"), ("content", "First")]).await.ok();

    // Left to itself it would hardly ever name anything that exists, and would get no further than that.
    let real = "[parameters]\nboard = 'main'\narticle = '1'\npacket = '1'\ncomment = '1'\nid = '1'\nperson = '3'";
    for (token, settings) in [("nobody", ""), (&*member, real), (&*owner, real)] {
        std::fs::write(folder.path().join("schemathesis.toml"), settings).unwrap();
        let origin = &server.visitor.origin;
        let options = format!(
            "run {origin}/api/openapi.json --url {origin} --checks not_a_server_error --max-examples 30 \
             --phases coverage,fuzzing --exclude-path /api/sign_out"
        );
        let mut schemathesis = Command::new("schemathesis");
        schemathesis.args(options.split(' ')).args(["--header", &format!("Authorization: Bearer {token}")]);
        let (code, output) = run(schemathesis.env("no_proxy", "*").current_dir(&folder));
        println!("{}", &output[output.find("SUMMARY").unwrap_or(0)..]);
        assert_eq!(code, 0, "{output}");
    }
    let log = std::fs::read_to_string(log).unwrap();
    assert!(!log.contains("panicked") && !log.contains("ERROR"), "{log}");
    succeeds("audit", folder.path());
}
