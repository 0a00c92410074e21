//! Plays random operations on an event's rounds through two instances and on a plain model, and compares every reply.
//! Some are raced: against each other at a cap, or against a close.

use std::collections::{BTreeMap, BTreeSet};

use futures::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::support::{Party, Reply, Visitor, trials};

const GUESTS: usize = 8;
/// The first guests.
const JUDGES: usize = 3;
const ENTRIES: usize = 4;

#[derive(Clone, Default)]
struct Round {
    step: String,
    is_poll: bool,
    first_entry: usize,
    cap: usize,
    share: u64,
    is_public: bool,
    phase: &'static str,
    /// Each is a guest and an entry, both from 0.
    votes: BTreeSet<(usize, usize)>,
    scores: BTreeMap<(usize, usize), u64>,
}

#[derive(Clone, Copy, Debug)]
enum Act {
    Vote,
    Move,
    Unvote,
    Score(u64),
}

impl Round {
    fn take(&mut self, guest: usize, entry: usize, act: Act) -> &'static str {
        let has_voted = self.votes.contains(&(guest, entry));
        let spent = self.votes.iter().filter(|(voter, _)| *voter == guest).count();
        match act {
            _ if !self.is_public => return "not_found",
            Act::Score(_) if guest >= JUDGES || self.is_poll => return "forbidden",
            Act::Score(tenths) if self.phase == "closed" && self.scores.get(&(guest, entry)) != Some(&tenths) => {
                return "voting_closed";
            }
            Act::Score(tenths) => drop(self.scores.insert((guest, entry), tenths)),
            _ if self.share == 100 => return "forbidden",
            Act::Vote | Act::Move if has_voted => return "already_voted",
            Act::Unvote if !has_voted => return "not_voted",
            _ if self.phase == "closed" => return "voting_closed",
            _ if self.phase != "open" => return "voting_not_open",
            Act::Unvote => drop(self.votes.remove(&(guest, entry))),
            Act::Move if self.cap == 1 => {
                self.votes.retain(|(voter, _)| *voter != guest);
                self.votes.insert((guest, entry));
            }
            _ if self.cap > 0 && spent >= self.cap => return "no_votes_left",
            Act::Vote | Act::Move => drop(self.votes.insert((guest, entry))),
        }
        "ok"
    }

    fn cue(&mut self, cue: &'static str) {
        self.is_public |= cue == "go" || cue == "open";
        self.phase = match cue {
            "go" if self.is_poll && self.phase == "waiting" => "open",
            "go" => self.phase,
            "pause" => "paused",
            "close" => "closed",
            _ => "open",
        };
    }

    /// Each entry's id, place and votes, best first. Results are scaled to whole numbers: 6 is a multiple of any
    /// number of scores.
    fn standings(&self) -> Value {
        let votes = |entry| self.votes.iter().filter(|(_, it)| *it == entry).count() as u64;
        let leader = (0..ENTRIES).map(votes).max().unwrap().max(1);
        let result = |entry| {
            let scores: Vec<u64> =
                self.scores.iter().filter(|((_, it), _)| *it == entry).map(|(_, score)| *score).collect();
            let mean = 6 * scores.iter().sum::<u64>() / scores.len().max(1) as u64;
            self.share * mean * leader + (100 - self.share) * votes(entry) * 600
        };
        let mut order: Vec<usize> = (0..ENTRIES).collect();
        order.sort_by_key(|entry| std::cmp::Reverse(result(*entry)));
        let place = |entry| 1 + (0..ENTRIES).filter(|other| result(*other) > result(entry)).count();
        order.into_iter().map(|entry| json!([self.first_entry + entry, place(entry), votes(entry)])).collect()
    }
}

struct Game {
    party: Party,
    guests: Vec<Visitor>,
    rounds: Vec<Round>,
    random: StdRng,
}

fn word(reply: &Reply) -> &str {
    if reply.status == 200 { "ok" } else { reply.json["code"].as_str().unwrap() }
}

impl Game {
    async fn add_round(&mut self) {
        let is_poll = self.random.random_bool(0.3);
        let cap = self.random.random_range(0..=2);
        let share = if is_poll { 0 } else { *[0, 30, 50, 100].choose(&mut self.random).unwrap() };
        let fields =
            [("options", "A\nB\nC\nD"), ("votes_per_person", &cap.to_string()), ("judges_share", &share.to_string())];
        let host = &self.party.host;
        let step = host.add_step(if is_poll { "poll" } else { "contest" }, "Round", &fields).await;
        for judge in self.guests[..JUDGES].iter().filter(|_| !is_poll) {
            host.post("set_judge", &[("step", &step), ("person", &judge.id())]).await.ok();
        }
        let first_entry = host.entries(&step).await[0].parse().unwrap();
        self.rounds.push(Round { step, is_poll, first_entry, cap, share, phase: "waiting", ..Round::default() });
    }

    fn any_act(&mut self) -> (usize, Act) {
        let score = Act::Score(self.random.random_range(7..=10) * 10);
        let act = *[Act::Vote, Act::Vote, Act::Move, Act::Unvote, score, score].choose(&mut self.random).unwrap();
        (self.random.random_range(0..ENTRIES), act)
    }

    async fn send(&self, round: usize, guest: usize, entry: usize, act: Act) -> Reply {
        let phone = self.guests[guest].at(&self.party.site.origins[(guest + entry) % 2]);
        let article = (self.rounds[round].first_entry + entry).to_string();
        match act {
            Act::Vote => phone.vote(&article).await,
            Act::Move => phone.post("vote", &[("article", &article), ("move", "on")]).await,
            Act::Unvote => phone.unvote(&article).await,
            Act::Score(tenths) => phone.score(&article, &(tenths / 10).to_string()).await,
        }
    }

    /// Each guest acts once, so each reply is the model's either before the close or after it.
    async fn race_a_close(&mut self, round: usize, at: &str) {
        let acts: Vec<_> = (0..GUESTS).map(|_| self.any_act()).collect();
        let sent = acts.iter().enumerate().map(|(guest, (entry, act))| self.send(round, guest, *entry, *act));
        let (replies, ()) = tokio::join!(join_all(sent), self.party.host.cue_for(&self.rounds[round].step, "close"));
        let model = &mut self.rounds[round];
        for (guest, ((entry, act), reply)) in acts.into_iter().zip(replies).enumerate() {
            if word(&reply) != (Round { phase: "closed", ..model.clone() }).take(guest, entry, act) {
                assert_eq!(word(&reply), model.take(guest, entry, act), "{at}: {act:?}");
            }
        }
        model.cue("close");
    }

    /// One guest votes for everything at once. Whichever were taken, the rest must be what the model refuses.
    async fn race_a_cap(&mut self, round: usize, guest: usize, at: &str) {
        let replies = join_all((0..ENTRIES).map(|entry| self.send(round, guest, entry, Act::Vote))).await;
        let mut replies: Vec<_> = replies.iter().map(word).enumerate().collect();
        replies.sort_by_key(|(_, word)| *word != "ok");
        for (entry, word) in replies {
            assert_eq!(word, self.rounds[round].take(guest, entry, Act::Vote), "{at}");
        }
    }

    async fn check(&self, round: &Round, at: &str) {
        let standings = self.party.host.get("standings", &[("step", &round.step)]).await.ok();
        let found = standings["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| json!([it["article"], it["place"], it["votes"]]));
        assert_eq!(found.collect::<Value>(), round.standings(), "{at}");
    }
}

async fn play(seed: u64) {
    let (party, guests) = Party::contest(GUESTS).await;
    let mut game = Game { party, guests, rounds: Vec::new(), random: StdRng::seed_from_u64(seed) };
    for turn in 0..300 {
        let at = &format!("seed {seed}, turn {turn}");
        if turn % 60 == 0 {
            game.add_round().await;
        }
        let round = game.random.random_range(0..game.rounds.len());
        let guest = game.random.random_range(0..GUESTS);
        match game.random.random_range(0..20) {
            0..4 => {
                let cue = *["go", "go", "open", "open", "open", "pause"].choose(&mut game.random).unwrap();
                game.party.host.cue_for(&game.rounds[round].step, cue).await;
                game.rounds[round].cue(cue);
            }
            4 => game.race_a_close(round, at).await,
            5 | 6 => game.race_a_cap(round, guest, at).await,
            _ => {
                let (entry, act) = game.any_act();
                let reply = game.send(round, guest, entry, act).await;
                assert_eq!(word(&reply), game.rounds[round].take(guest, entry, act), "{at}: {act:?}");
            }
        }
        game.check(&game.rounds[round], at).await;
    }
    assert!(game.rounds.iter().any(|round| !round.votes.is_empty()), "seed {seed}");
    for round in &game.rounds {
        assert!(
            game.party.site.store.results(game.party.site.board, round.step.parse().ok(), true).await.unwrap().agrees()
        );
    }
    game.party.site.assert_books_balance().await;
}

#[tokio::test]
async fn rounds_agree_with_a_plain_model_in_every_reply() {
    for seed in 1..=trials(3, 30) {
        play(seed as u64).await;
    }
}
