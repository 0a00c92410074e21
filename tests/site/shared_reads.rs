//! What a crowd reads at once is read once, and each of them gets their own copy.

use futures::future::join_all;
use redboard::{
    domain::{
        articles::search::Order,
        comments::Parent,
        events::results::{Logs, Results},
        ids::ArticleId,
    },
    services::{Options, Patience, Site},
};
use serde_json::json;

use crate::support::{Party, TestSite, each};

#[tokio::test]
async fn readers_of_one_thread_each_get_their_own_votes_and_hidden_comments() {
    let site = TestSite::start().await;
    let (owner, crowd) = (site.owner(), site.crowd(40).await);
    let article = owner.publish("A").await;
    for (author, content) in [(owner, "Popular"), (owner, "Less so"), (&crowd[1], "Rude")] {
        author.comment(&article, "", content).await.ok();
    }
    owner.post("moderate_comment", &[("comment", "3"), ("status", "hidden")]).await.ok();
    let has_voted = |reader: usize| [reader != 5, reader == 7];
    for (number, reader) in crowd.iter().enumerate() {
        for (comment, _) in ["1", "2"].into_iter().zip(has_voted(number)).filter(|(_, has_voted)| *has_voted) {
            reader.post("vote_comment", &[("comment", comment)]).await.ok();
        }
        if number % 3 == 0 {
            reader.vote(&article).await.ok();
        }
    }

    join_all(crowd.iter().enumerate().map(async |(number, reader)| {
        let thread = reader.get("comments", &[("article", &article)]).await;
        assert_eq!(thread.text.contains("Rude"), number == 1, "reader {number}");
        assert_eq!(each(&thread.json["comments"], "voted")[..2], has_voted(number), "reader {number}");
        assert_eq!(reader.article(&article).await["voted"], number % 3 == 0);
        let rows = reader.get("rows", &[("ids", "1,2")]).await.ok();
        assert_eq!(each(&rows["articles"], "voted"), [json!(number % 3 == 0)]);
    }))
    .await;
}

#[tokio::test]
async fn only_those_who_may_open_an_article_get_it_from_a_shared_read() {
    let site = TestSite::start().await;
    let crowd = site.crowd(20).await;
    let article = crowd[0].publish("Withheld").await;
    crowd[0].comment(&article, "", "Withheld too").await.ok();
    site.owner().set_role(&crowd[2], "moderator").await.ok();
    site.owner().post("moderate", &[("article", &article), ("status", "hidden")]).await.ok();
    for (call, field) in [("article", "id"), ("comments", "article"), ("comment", "id")] {
        let replies = join_all(crowd.iter().map(async |reader| reader.get(call, &[(field, "1")]).await)).await;
        let shown = (0..crowd.len()).filter(|number| replies[*number].text.contains("Withheld"));
        assert_eq!(shown.collect::<Vec<_>>(), [0, 2], "{call}");
    }
}

#[tokio::test]
async fn hundreds_who_ask_for_a_thread_together_cost_redis_a_few_scripts() {
    let site = TestSite::start().await;
    let (article, crowd) = (site.owner().publish("A").await, site.crowd(300).await);
    site.owner().comment(&article, "", "Hello").await.ok();
    let board = Site::start(site.store.clone(), Options::default()).boards.get("main").await.unwrap();
    let thread = (Parent { article: ArticleId(1), comment: None }, None);

    let before = site.store.counts().calls.get();
    let copies = join_all(crowd.iter().map(|reader| board.reads.thread.read(Some(reader.person().id), thread))).await;
    let scripts = site.store.counts().calls.get() - before;
    assert!(copies.into_iter().all(|copy| copy.unwrap().comments.len() == 1));
    assert!(scripts < 30, "{scripts} scripts");
}

#[tokio::test]
async fn a_recount_reads_only_the_ballots_that_are_new() {
    let (party, guests) = Party::contest(3).await;
    let store = &party.site.store;
    guests[0].vote("1").await.ok();
    let mut logs = Logs::default();
    for (voter, scripts) in [(None, 2), (None, 1), (Some(&guests[1]), 2)] {
        if let Some(voter) = voter {
            voter.vote("1").await.ok();
        }
        let before = store.counts().calls.get();
        let count = store.count_with_logs(party.site.board, None, true, &mut logs).await.unwrap();
        assert_eq!(store.counts().calls.get() - before, scripts);
        assert!(Results::recount(count, &logs).agrees());
    }
    assert_eq!(logs.ballots.len(), 2);
}

#[tokio::test]
async fn a_visitor_does_not_wait_for_a_long_index_and_a_program_gets_all() {
    let site = TestSite::start().await;
    let rows: String = (0..4000).map(|number| format!("Tea {number}\n")).collect();
    site.owner().import("articles", format!("title\n{rows}")).await.ok();
    let board = Site::start(site.store.clone(), Options::default()).boards.get("main").await.unwrap();
    assert_eq!(board.search.catch_up(1, Patience::Brief).await, Ok(false));
    assert_eq!(board.search.catch_up(1, Patience::Endless).await, Ok(true));
    assert_eq!(board.search.find(&"tea".parse().unwrap(), Order::Time, 1).await.unwrap().0, 4000);
    assert_eq!(board.search.catch_up(2, Patience::Brief).await, Ok(true));
}

#[tokio::test]
async fn a_persons_comments_page_without_a_gap_and_show_each_reader_their_own_votes() {
    let site = TestSite::start().await;
    let (owner, crowd) = (site.owner(), site.crowd(4).await);
    let article = owner.publish("A").await;
    for _ in 0..28 {
        owner.comment(&article, "", "Hello").await.ok();
    }
    for (number, reader) in crowd.iter().enumerate() {
        reader.post("vote_comment", &[("comment", &(number + 1).to_string())]).await.ok();
    }
    let person = [("person", &*owner.id())];
    let pages = join_all(crowd.iter().map(|reader| reader.all_pages("comments_by", &person, "comments"))).await;
    for (own, comments) in (1..).zip(pages) {
        assert_eq!(each(&comments, "id"), (1..=28).rev().collect::<Vec<u32>>());
        assert_eq!(each(&comments, "voted"), (1..=28).rev().map(|id| id == own).collect::<Vec<_>>());
    }
    let data = owner.get("account_data", &[]).await.ok();
    assert_eq!(data["boards"][0]["comments"].as_array().unwrap().len(), 28);
}
