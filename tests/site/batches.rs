//! What is stored once for a whole batch of votes or grabs reads as if each had come alone.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use redboard::{
    domain::{
        articles::ranking::{Filter, Period, Ranking},
        boards::MAIN,
        ids::{ArticleId, BoardId, PacketId},
    },
    store::{Attempt, Ballot, BallotAct, Draft, Selection, Store},
};

use crate::support::{RedisServer, TestSite, hundredths};

type Row = (ArticleId, Option<u32>, Option<i64>);

/// Each page of each list that votes put in order, with its cursor.
async fn all_pages(store: &Store, board: BoardId) -> Vec<(Vec<Row>, Option<String>)> {
    let mut pages = Vec::new();
    for (ranking, period) in [(Ranking::Hot, Period::All), (Ranking::Top, Period::All), (Ranking::Top, Period::Day)] {
        for tag in [None, Some("even".to_owned())] {
            let selection = Selection::Ranked(ranking, Filter { tag, period, step: None });
            let mut after = None;
            loop {
                let page = store.articles(board, None, selection.clone(), after).await.unwrap();
                after = page.next.as_ref().map(|next| next.parse().unwrap());
                pages.push((page.articles.iter().map(|it| (it.id, it.votes, it.score)).collect(), page.next));
                if after.is_none() {
                    break;
                }
            }
        }
    }
    pages
}

#[tokio::test]
async fn lists_are_the_same_before_and_after_the_rankings_catch_up_even_while_redis_is_full() {
    // No server runs here, so only this test brings the rankings up to date.
    let redis = RedisServer::start("");
    let store = Store::open(redis.url()).await.unwrap();
    let board = store.find_board(MAIN).await.unwrap();
    let mut people = Vec::new();
    for number in 0..8 {
        let person = store.create_account(&format!("user{number}").parse().unwrap(), None).await.unwrap();
        store.join_long_ago(board, &person).await.unwrap();
        people.push(person.id);
    }
    for number in 0..90 {
        let tags = (number % 2 == 0).then(|| "even".parse().unwrap());
        let draft = Draft::new("A".parse().unwrap(), None, None).tagged(tags).aged([0, 432, 100_000][number % 3]);
        store.publish(board, people[0], &draft, None).await.unwrap();
    }

    let mut chance = StdRng::seed_from_u64(1);
    for ballots in [1, 5, 30, 400, 60, 400, 10] {
        let ballot = |_| Ballot {
            person: people[chance.random_range(1..people.len())],
            article: ArticleId(chance.random_range(1..=90)),
            act: if ballots > 1 && chance.random_bool(0.4) { BallotAct::Withdraw } else { BallotAct::Cast },
        };
        store.vote(board, &(0..ballots).map(ballot).collect::<Vec<_>>(), false).await.unwrap();
        assert!(redis.ask::<bool>("EXISTS redboard:{b1}:unranked"));
        redis.tell("CONFIG SET maxmemory 1");
        let merged = all_pages(&store, board).await;
        assert_eq!(store.audit(board).await.unwrap().differences, Vec::<String>::new());
        store.sweep(board).await.unwrap();
        assert!(!redis.ask::<bool>("EXISTS redboard:{b1}:unranked"));
        assert_eq!(merged, all_pages(&store, board).await, "after {ballots} ballots");
        redis.tell("CONFIG SET maxmemory 0");
    }
}

#[tokio::test]
async fn each_grab_of_a_batch_has_a_line_of_its_own_in_its_takers_statement() {
    let site = TestSite::start().await;
    let crowd = site.crowd(5).await;
    for _ in 0..2 {
        site.owner().send_packet("10", "5").await;
    }
    let attempts = |packet| {
        crowd.iter().map(move |taker| Attempt { person: taker.person().id, packet: PacketId(packet), passphrase: None })
    };
    let shares = site.store.grab(site.board, &attempts(1).chain(attempts(2)).collect::<Vec<_>>()).await.unwrap();

    let mut entries = Vec::new();
    for (turn, taker) in crowd.iter().enumerate() {
        let [first, second] = [turn, turn + 5].map(|turn| shares[turn].as_ref().unwrap().amount.0);
        let statement = taker.get("wallet", &[]).await.ok()["statement"].as_array().unwrap().clone();
        let lines: Vec<_> = statement.iter().map(|line| [&line["amount"], &line["balance"]].map(hundredths)).collect();
        assert_eq!(lines, [[second, first + second], [first, first]]);
        entries.extend(statement.iter().map(|line| line["entry"].as_u64().unwrap()));
    }
    entries.sort_unstable();
    assert_eq!(entries, (4..14).collect::<Vec<_>>());
    site.assert_books_balance().await;
}

#[tokio::test]
async fn votes_are_found_in_whichever_thousand_of_articles_they_are() {
    let site = TestSite::start().await;
    let (owner, voter) = (site.owner(), site.member("Ann").await);
    let mut voted = Vec::new();
    for last in [0, 998, 999, 1998, 11_000, 21_000] {
        site.redis::<()>(&format!("HSET @ articles {last}")).await;
        let article = owner.publish("A").await;
        voter.vote(&article).await.ok();
        voted.push(ArticleId(last + 1));
    }
    for person in [voter.person().id, owner.person().id] {
        assert_eq!(site.store.votes_of(site.board, person).await.unwrap(), voted);
    }
    assert_eq!(site.store.withdraw_votes_of(site.board, voter.person().id).await.unwrap(), voted.len());
}
