use serde_json::Value;

use crate::support::{Party, TestSite, Visitor, each};

async fn mentions_of(member: &Visitor) -> usize {
    each(&member.get("inbox", &[]).await.ok()["notes"], "kind").iter().filter(|kind| *kind == "mention").count()
}

fn link_to(member: &Visitor, typed: &str) -> String {
    format!("<a class=\"mention\" href=\"/b/main/u/{}\">@{typed}</a>", member.id())
}

fn html(reply: &Value) -> &str {
    reply["content_html"].as_str().unwrap()
}

#[tokio::test]
async fn a_mention_tells_and_links_to_the_member_who_is_meant() {
    let site = TestSite::start().await;
    let (owner, ann, anna, bob) =
        (site.owner(), site.member("Ann").await, site.member("Anna").await, site.member("bob").await);
    let text = "@Ann a good point, @ann: https://example.com/@bob/post `@bob`";
    let preview = owner.post("preview", &[("content", text)]).await.ok();
    let id = owner.post("publish", &[("title", "T"), ("content", text)]).await.id();
    owner.comment(&id, "", text).await.ok();
    assert_eq!([mentions_of(&ann).await, mentions_of(&anna).await, mentions_of(&bob).await], [2, 0, 0]);

    // Somebody who comes later does not take the mention over.
    site.member("Ann a good").await;
    let comment = async || owner.get("comment", &[("id", "1")]).await.ok();
    let shown = format!("<p>{} a good point, {}: ", link_to(&ann, "Ann"), link_to(&ann, "ann"));
    for html in [html(&owner.article(&id).await), html(&comment().await), preview["html"].as_str().unwrap()] {
        assert!(html.starts_with(&shown) && html.matches("mention").count() == 2, "{html}");
    }
    assert!(owner.open("/b/main/feed.atom").await.text.contains(&format!("/b/main/u/{}", ann.id())));

    owner.post("edit_article", &[("article", &id), ("title", "Another")]).await.ok();
    assert!(html(&owner.article(&id).await).starts_with(&shown));
    owner.post("edit_article", &[("article", &id), ("content", "@bob")]).await.ok();
    owner.post("edit_comment", &[("comment", "1"), ("content", "@bob")]).await.ok();
    for reply in [owner.article(&id).await, comment().await] {
        assert_eq!(html(&reply), format!("<p>{}</p>\n", link_to(&bob, "bob")));
    }
    assert_eq!(mentions_of(&bob).await, 0);
}

#[tokio::test]
async fn a_text_tells_its_first_ten_members_whatever_else_follows_an_at() {
    let site = TestSite::start().await;
    let crowd = site.crowd(11).await;
    let names: String = crowd.iter().map(|member| format!("@nobody @{0}, @{0} ", member.person().name)).collect();
    site.owner().post("publish", &[("title", "T"), ("content", &names)]).await.ok();
    for (place, member) in crowd.iter().enumerate() {
        assert_eq!(mentions_of(member).await, usize::from(place < 10), "{place}");
    }
}

#[tokio::test]
async fn deleted_accounts_do_not_keep_a_member_from_being_offered() {
    let site = TestSite::start().await;
    let offered = async || each(&site.owner().get("members_named", &[("q", "guest")]).await.ok()["members"], "name");
    site.member("Guesthouse keeper").await;
    let crowd = site.crowd(45).await;
    assert_eq!(offered().await.len(), 8);
    for member in crowd {
        member.post("delete_account", &[]).await.ok();
    }
    site.sweep().await;
    assert_eq!(offered().await, ["Guesthouse keeper"]);
}

#[tokio::test]
async fn a_writer_is_offered_the_members_whose_names_start_so() {
    let site = TestSite::start().await;
    let owner = site.owner();
    let offered = async |typed: &str, near: &str| {
        each(&owner.get("members_named", &[("q", typed), ("near", near)]).await.ok()["members"], "name")
    };
    assert_eq!(offered("", "").await, [""; 0]);
    let mut members = Vec::new();
    for name in ["Anna", "Ann Lee", "Joanna", "Mary Ann", "Andrés", "欧阳明"] {
        members.push(site.member(name).await);
    }
    for (typed, names) in [
        ("ann", &["Anna", "Ann Lee", "Mary Ann"][..]),
        ("Ann ", &["Ann Lee"]),
        ("andres", &["Andrés"]),
        ("陽明", &["欧阳明"]),
        ("nna", &[]),
    ] {
        assert_eq!(offered(typed, "").await, names, "{typed}");
    }
    assert_eq!(offered("ann", &members[3].id()).await[0], "Mary Ann");
    owner.set_role(&members[0], "banned").await.ok();
    assert_eq!(offered("ann", "").await, ["Ann Lee", "Mary Ann"]);
    members[0].get("members_named", &[]).await.is_refused(403, "banned");
    site.stranger().get("members_named", &[]).await.is_refused(401, "sign_in_required");

    let (party, _) = Party::contest(1).await;
    party
        .site
        .stranger()
        .sign_up("Outsider")
        .await
        .on("party")
        .get("members_named", &[])
        .await
        .is_refused(403, "not_member");
}
