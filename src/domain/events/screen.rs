//! What the projector shows. Like a frame, it holds only what anybody on the board may see.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{
    prizes::{Prize, Prizes},
    programme::Details,
    standings::{Tallied, rank},
};
use crate::domain::{
    accounts::Person,
    articles::{Article, ranking::Ranking},
    boards::{Board, stage::Scene, steps::Step},
    ids::PersonId,
    markdown,
    packets::Packet,
};

/// How many entries fit on the projector.
pub const PLACES: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Screen {
    pub board: Board,
    /// The full address at which guests join.
    pub link: String,
    pub scene: Scene,
    pub joined: u32,
    pub voted: u32,
    /// The round that `standings` are of.
    pub round: Option<Step>,
    pub standings: Vec<Standing>,
    /// How many places above `standings` a reveal has still to show.
    pub unrevealed: u32,
    pub spotlight: Option<Article>,
    /// With its luckiest takers, once it has ended.
    pub rain: Option<Packet>,
    /// The slide or the prepared prize that is on show.
    pub step: Option<Step>,
    pub slide_html: Option<String>,
    /// The latest draw of the prize that is on show.
    pub prize: Option<Prize>,
    /// All who hold that prize, from any of its draws.
    pub winners: Vec<Person>,
    /// How many more are to be drawn for it.
    pub winners_to_come: u32,
    #[serde(skip)]
    pub trimmings: Trimmings,
}

/// What the projector's page shows besides, which is no part of the API.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trimmings {
    /// The round's entries, or its open questions.
    pub total: u32,
    /// How many that have no room share the last place that has.
    pub tied_beyond: u32,
    /// Where entries take turns on the screen: how many come before these, and when the next turn is.
    pub skipped: u32,
    pub turns_at: Option<i64>,
    pub act_number: Option<u32>,
    /// Newest first.
    pub arrivals: Vec<Person>,
    pub rolling: Option<Rolling>,
    pub drawn_at: i64,
    pub departments: HashMap<PersonId, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Rolling {
    pub count: u32,
    /// One on each line.
    pub names: String,
}

impl Rolling {
    pub fn in_initials(self) -> Self {
        let initials = self.names.lines().filter_map(|name| name.chars().next());
        Self { names: initials.map(|initial| format!("{initial}••")).collect::<Vec<_>>().join("\n"), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Standing {
    pub article: Article,
    pub votes: Option<u32>,
    /// Entries that tie share one.
    pub place: Option<u32>,
    /// Where judges have a say, out of 100.
    pub result: Option<String>,
}

/// What the store has read for the projector. It has counts that may be hidden, and so cannot be serialized.
#[derive(Deserialize)]
pub struct Glimpse {
    scene: Scene,
    joined: u32,
    voted: u32,
    round: Option<Step>,
    order: Ranking,
    entries: Vec<Tallied>,
    /// During a reveal, how many presses it has had.
    reveals: Option<usize>,
    spotlight: Option<Article>,
    rain: Option<Packet>,
    step: Option<Step>,
    details: Option<String>,
    total: Option<u32>,
    unread_ties: Option<u32>,
    skipped: u32,
    turns_at: Option<i64>,
    act_number: Option<u32>,
    arrivals: Vec<Person>,
    rolling: Option<Rolling>,
    drawn_at: Option<i64>,
}

impl Glimpse {
    pub fn shows_a_prize(&self) -> bool {
        self.scene == Scene::Prize
    }

    /// Every place that fits, with its counts even if they are hidden.
    fn places(&self) -> Vec<Standing> {
        let round = self.round.clone().unwrap_or_default();
        let placings = rank(self.entries.clone(), &round).into_iter().take(PLACES as usize);
        placings
            .map(|placing| Standing {
                article: placing.entry.article,
                votes: Some(placing.entry.votes),
                place: Some(placing.place),
                result: round.is_judged().then(|| placing.result.to_string()),
            })
            .collect()
    }

    /// Entries that tie come out together.
    pub fn presses_to_reveal(&self) -> usize {
        self.places().chunk_by(|one, other| one.place == other.place).count()
    }

    /// With how many places are still to be revealed.
    fn standings(&self) -> (Vec<Standing>, usize) {
        if self.order != Ranking::Top {
            let standing = |(place, entry): (u32, &Tallied)| {
                let votes = entry.article.votes;
                Standing { article: entry.article.clone(), votes, place: votes.and(Some(place)), result: None }
            };
            return ((1..).zip(&self.entries).map(standing).collect(), 0);
        }
        let mut places = self.places();
        let Some(reveals) = self.reveals else { return (places, 0) };
        // The leaders come out only when the counts do.
        let presses_left = self.presses_to_reveal().saturating_sub(reveals).max(1);
        let unrevealed = places.chunk_by(|one, other| one.place == other.place).take(presses_left).flatten().count();
        (places.split_off(unrevealed), unrevealed)
    }

    /// `last` is the lowest standing on show.
    fn tied_beyond(&self, last: Option<&Standing>) -> u32 {
        let Some(place) = last.and_then(|last| last.place).filter(|_| self.order == Ranking::Top) else { return 0 };
        let beyond =
            rank(self.entries.clone(), &self.round.clone().unwrap_or_default()).into_iter().skip(PLACES as usize);
        beyond.filter(|placing| placing.place == place).count() as u32 + self.unread_ties.unwrap_or(0)
    }

    /// It still lacks its `board` and its `link`.
    pub fn into_screen(self, prizes: &Prizes, departments: HashMap<PersonId, String>) -> Screen {
        let (standings, unrevealed) = self.standings();
        let trimmings = Trimmings {
            tied_beyond: self.tied_beyond(standings.last()),
            total: self.total.unwrap_or(0),
            skipped: self.skipped,
            turns_at: self.turns_at,
            act_number: self.act_number,
            arrivals: self.arrivals,
            rolling: self.rolling,
            drawn_at: self.drawn_at.unwrap_or(0),
            departments,
        };
        let details: Details = self.details.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
        let step = self.step.as_ref().map(|step| step.id);
        let prize = prizes.draws.iter().rfind(|draw| step.is_none() || draw.step == step);
        let scene = match self.scene {
            Scene::Rain if self.rain.is_some() => Scene::Rain,
            Scene::Prize if prize.is_some() || step.is_some() => Scene::Prize,
            Scene::Slide if step.is_some() => Scene::Slide,
            Scene::Join | Scene::End => self.scene,
            _ => Scene::Race,
        };
        Screen {
            scene,
            joined: self.joined,
            voted: self.voted,
            round: self.round,
            standings,
            unrevealed: unrevealed as u32,
            spotlight: self.spotlight,
            rain: self.rain,
            step: self.step,
            winners: prize.map_or_default(|draw| prizes.holders_with(draw).map(|(_, it)| it.clone()).collect()),
            prize: prize.cloned(),
            winners_to_come: match &details {
                Details::Prize { count, .. } => count.saturating_sub(prizes.drawn_for(step)),
                _ => 0,
            },
            slide_html: if let Details::Slide { text } = &details {
                text.as_deref().map(markdown::to_html)
            } else {
                None
            },
            trimmings,
            ..Screen::default()
        }
    }
}
