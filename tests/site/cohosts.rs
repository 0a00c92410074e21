use futures::future::join_all;

use crate::support::{Party, Stream, eventually, picture};

#[tokio::test]
async fn a_link_is_one_cohost_on_however_many_phones_until_it_is_withdrawn() {
    let (party, guests) = Party::contest(1).await;
    let link = party.invite("Colleague", "").await;
    party.host.post("accept_invitation", &[("invitation", &link)]).await.is_refused(409, "host_cannot_join");
    let phones = join_all((0..6).map(async |_| party.stranger().accept(&link).await)).await;
    assert!(phones.iter().all(|phone| phone.person() == phones[0].person()));
    phones[0].cue("pause").await;
    assert_eq!(phones[1].get("console", &[]).await.ok()["joined"], 1);
    phones[1].post("cue", &[("cue", "archive")]).await.is_refused(403, "forbidden");
    phones[1].set_role(&guests[0], "moderator").await.is_refused(403, "forbidden");
    assert!(!phones[1].open("/b/party/programme").await.text.contains(&link));
    phones[1].post("withdraw_invitation", &[("invitation", &link)]).await.is_refused(403, "forbidden");

    party.host.post("withdraw_invitation", &[("invitation", &link)]).await.ok();
    phones[0].post("cue", &[("cue", "open")]).await.is_refused(403, "forbidden");
    phones[0].vote("1").await.is_refused(403, "not_member");
    party.stranger().post("accept_invitation", &[("invitation", &link)]).await.is_refused(403, "invitation_ended");
}

#[tokio::test]
async fn a_link_that_an_account_has_accepted_signs_nobody_in_to_it() {
    let (party, guests) = Party::contest(1).await;
    let link = party.invite("Colleague", "").await;
    let account = party.site.stranger().sign_up("Colleague").await.on("party");
    account.post("accept_invitation", &[("invitation", &link)]).await.ok();
    account.cue("pause").await;
    party.stranger().post("accept_invitation", &[("invitation", &link)]).await.is_refused(401, "sign_in_required");
    guests[0].post("accept_invitation", &[("invitation", &link)]).await.is_refused(403, "invitation_ended");

    // A row's details never open the console.
    let another = guests[0].accept(&party.invite("Another", "").await).await;
    assert_ne!(another.person(), guests[0].person());
    party.guest(1).await.get("console", &[]).await.is_refused(403, "forbidden");
}

#[tokio::test]
async fn a_projectors_link_opens_the_screen_of_a_private_event_and_nothing_else() {
    let party = Party::of("contest", &[("visibility", "private")]).await;
    party.host.import("entries", "Choir").await.ok();
    party.host.upload("kind=picture&article=1", picture(1, 1)).await.ok();
    let console = party.host.open("/b/party/console").await.text;
    let key = &console.split_once("/screen?key=").unwrap().1[..40];
    assert_eq!(party.stranger().open("/b/party/screen?key=").await.status, 404);
    assert_eq!(party.stranger().open(&format!("/b/party/screen?key={}", &key[1..])).await.status, 404);

    let opened = party.stranger().open(&format!("/b/party/screen?key={key}")).await;
    let projector = party.stranger().with_header("cookie", opened.header("set-cookie").split(';').next().unwrap());
    let mut stream = Stream::open(&projector).await;
    party.host.cue("open").await;
    stream.until(|frame| frame["stage"]["voting"] == "open").await;
    projector.download("/picture?board=party&article=1").await;
    for page in ["", "/a/1", "/console", "/people", "/feed.atom"] {
        assert_eq!(projector.open(&format!("/b/party{page}")).await.status, 404, "{page}");
    }
    party.host.post("clear_rehearsal", &[("confirmation", "party")]).await.ok();
    eventually("it shows the new board", async || {
        projector.get("screen", &[]).await.json["round"]["voting"] == "waiting"
    })
    .await;
}

#[tokio::test]
async fn a_judges_link_is_not_shown_again_and_never_signs_anybody_in_as_a_guest() {
    let (party, guests) = Party::contest(1).await;
    let link = party.invite("Judge", "1").await;
    let is_shown = async || party.host.open("/b/party/steps/1").await.text.contains(&format!("invitation={link}"));
    assert!(is_shown().await);
    guests[0].post("accept_invitation", &[("invitation", &link)]).await.ok();
    assert!(!is_shown().await);
    party.stranger().post("accept_invitation", &[("invitation", &link)]).await.is_refused(401, "sign_in_required");
    party.host.post("remove_row", &[("row", "0")]).await.ok();
    assert_ne!(party.stranger().post("accept_invitation", &[("invitation", &link)]).await.status, 200);
    assert_eq!(party.host.get("console", &[]).await.ok()["joined"], 0);
}

#[tokio::test]
async fn a_judge_from_outside_the_roster_has_no_vote_share_or_prize() {
    let (party, guests) = Party::contest(1).await;
    let judge = party.invited("Judge", "1").await;
    judge.score("1", "9").await.ok();
    judge.vote("1").await.is_refused(403, "forbidden");
    let packet = party.host.post("send_packet", &[("total", "2"), ("for_everyone", "on")]).await.id();
    judge.grab(&packet).await.is_refused(403, "hosts_take_no_share");
    assert_eq!(guests[0].grab(&packet).await.ok()["amount"], "2.00");
    party.host.post("draw_prize", &[("prize", "Kettle"), ("count", "2")]).await.is_refused(409, "too_few_guests");
}

#[tokio::test]
async fn only_the_owner_removes_a_round_that_has_opened() {
    let (party, _) = Party::contest(1).await;
    let cohost = party.invited("Colleague", "").await;
    let [slide, _] = [cohost.add_step("slide", "Oops", &[]).await, cohost.add_step("slide", "Break", &[]).await];
    cohost.post("remove_step", &[("step", &slide)]).await.ok();
    cohost.post("remove_step", &[("step", "1")]).await.is_refused(403, "forbidden");
}
