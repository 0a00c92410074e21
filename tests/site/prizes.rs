use std::collections::HashSet;

use futures::future::join_all;
use redboard::domain::{events::prizes::Prizes, ids::PersonId};

use crate::support::{Party, each};

async fn prizes(party: &Party) -> Prizes {
    serde_json::from_value(party.stranger().get("prizes", &[]).await.ok()).unwrap()
}

#[tokio::test]
async fn a_prize_draw_fits_the_commitment_that_came_before_it() {
    let (party, guests) = Party::contest(10).await;
    let before = prizes(&party).await.commitment;
    let seed: String = party.site.redis("HGET @ prize_seed").await;
    assert!(!party.host.open("/b/party/console").await.text.contains(&seed));

    party.host.post("draw_prize", &[("prize", "Kettle"), ("count", "3")]).await.ok();
    let draw = prizes(&party).await.draws.remove(0);
    let candidates = party.stranger().get("candidates", &[("number", "1")]).await.ok()["candidates"].clone();
    let mut candidates: Vec<PersonId> = serde_json::from_value(candidates).unwrap();
    assert_eq!((&draw.commitment, &draw.seed, draw.winners.len()), (&before, &seed, 3));
    assert!(draw.is_fair(&candidates));
    assert_eq!(candidates.iter().collect::<HashSet<_>>(), guests.iter().map(|guest| &guest.person().id).collect());
    candidates.retain(|candidate| *candidate != draw.winners[0].id);
    assert!(!draw.is_fair(&candidates));
}

#[tokio::test]
async fn nobody_wins_twice_and_an_absent_winner_is_drawn_again() {
    let (party, _) = Party::contest(5).await;
    let kettle = [("prize", "Kettle"), ("count", "2"), ("request", "first")];
    join_all(party.site.on_both(&party.host).take(6).map(async |host| host.post("draw_prize", &kettle).await.ok()))
        .await;
    let absent = prizes(&party).await.draws[0].winners[1].id.to_string();
    party.host.post("draw_prize", &[("absent", &absent)]).await.ok();
    party.host.post("draw_prize", &[("absent", &absent)]).await.is_refused(409, "changed_meanwhile");
    party.host.post("draw_prize", &[("prize", "Car"), ("count", "3")]).await.is_refused(409, "too_few_guests");
    party.host.post("draw_prize", &[("prize", "Car"), ("count", "2")]).await.ok();

    let draws = prizes(&party).await.draws;
    assert_eq!(draws.iter().map(|draw| &*draw.name).collect::<Vec<_>>(), ["Kettle", "Kettle", "Car"]);
    assert_eq!(draws.iter().flat_map(|draw| &draw.winners).map(|it| it.id).collect::<HashSet<_>>().len(), 5);
}

#[tokio::test]
async fn only_a_winner_who_was_there_is_told_on_the_board() {
    let (party, guests) = Party::contest(3).await;
    let told = async || {
        let pages = join_all(guests.iter().map(|guest| guest.open("/b/party"))).await;
        let winners = guests.iter().zip(pages).filter(|(_, page)| page.text.contains("You have won: Kettle"));
        winners.map(|(guest, _)| guest.person().id).collect::<Vec<_>>()
    };
    party.host.post("draw_prize", &[("prize", "Kettle"), ("count", "1")]).await.ok();
    let first = prizes(&party).await.draws[0].winners[0].id;
    assert_eq!(told().await, [first]);
    party.host.post("draw_prize", &[("absent", &first.to_string())]).await.ok();
    assert_eq!(told().await, [prizes(&party).await.draws[1].winners[0].id]);
}

const STAFF: &str = "Staff number,Name,Department,Phone\n1,Ann,Sales,1111\n2,Bo,Sales,2222\n3,Cy,Sales,3333\n4,Di,sales,4444\n5,Ed,Support,5555\n6,Boss,Sales,6666";

fn names(people: &serde_json::Value) -> HashSet<String> {
    each(people, "name").iter().map(|name| name.as_str().unwrap().into()).collect()
}

#[tokio::test]
async fn a_prepared_prize_is_drawn_a_few_at_a_time_among_those_whom_the_host_chose() {
    let party = Party::of("contest", &[]).await;
    party.host.import("roster", STAFF).await.ok();
    let choice =
        [("count", "3"), ("pool", "roster"), ("column", "Department"), ("values", "Sales"), ("without", "boss")];
    let bike = party.host.add_step("prize", "Bike", &choice).await;
    party.host.cue_for(&bike, "go").await;
    let screen = async || party.stranger().get("screen", &[]).await.ok();
    assert_eq!(screen().await["winners_to_come"], 3);
    party.host.post("draw_prize", &[("step", &bike), ("count", "1")]).await.ok();
    party.host.post("draw_prize", &[("step", &bike), ("count", "3")]).await.is_invalid("count", "from 1 to 2");
    let rest = [("step", &*bike), ("request", "rest")];
    join_all(party.site.on_both(&party.host).take(4).map(async |host| host.post("draw_prize", &rest).await.ok())).await;
    party.host.post("draw_prize", &[("step", &bike)]).await.is_refused(409, "prize_is_drawn");

    // The redraw keeps the rule, whatever the step says by now.
    party.host.post("edit_step", &[("step", &bike), ("column", ""), ("values", ""), ("without", "")]).await.ok();
    let absent = prizes(&party).await.draws[0].winners[0].clone();
    party.host.post("draw_prize", &[("absent", &absent.id.to_string()), ("draw", "1")]).await.ok();
    let mut winners = names(&screen().await["winners"]);
    assert!(winners.insert(absent.name.clone()));
    assert_eq!(winners, ["Ann", "Bo", "Cy", "Di"].map(String::from).into());

    let mut published = party.stranger().get("prizes", &[]).await.text;
    published += &party.stranger().get("programme", &[]).await.text;
    assert!(published.contains(r#""rule":{"pool":"roster","column":"Department","values":["Sales"],"left_out":1"#));
    assert!(!published.to_lowercase().contains("boss") && !published.contains("Ed"), "{published}");
    for draw in prizes(&party).await.draws {
        let candidates = party.site.store.candidates(party.site.board, draw.number).await.unwrap();
        assert!(draw.is_fair(&candidates));
        party.stranger().get("profile", &[("person", &candidates[0].to_string())]).await.is_refused(404, "not_found");
    }
    // They had not joined, and find out when they do.
    let row = 1 + ["Ann", "Bo", "Cy", "Di"].iter().position(|name| *name == absent.name).unwrap();
    let phone = party.stranger().join(&[("key", &row.to_string()), ("secret", &(1111 * row).to_string())]).await;
    assert!(phone.open("/b/party").await.text.contains("You were drawn for Bike, but were not there"));
}

#[tokio::test]
async fn with_earlier_winners_one_can_win_two_prizes_and_lose_only_one() {
    let (party, guests) = Party::contest(2).await;
    party.host.post("draw_prize", &[("prize", "Kettle"), ("count", "2")]).await.ok();
    let car = party.host.add_step("prize", "Car", &[("with_winners", "on")]).await;
    party.host.post("draw_prize", &[("step", &car)]).await.ok();
    let lucky = prizes(&party).await.draws[1].winners[0].id;
    let (lucky, other) =
        if guests[0].person().id == lucky { (&guests[0], &guests[1]) } else { (&guests[1], &guests[0]) };
    assert!(lucky.open("/b/party").await.text.contains("You have won: Kettle · Car"));
    party.host.post("draw_prize", &[("absent", &lucky.id()), ("draw", "2")]).await.ok();
    assert!(other.open("/b/party").await.text.contains("You have won: Kettle · Car"));
    assert!(lucky.open("/b/party").await.text.contains("You have won: Kettle<"));
}
