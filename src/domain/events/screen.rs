//! What the projector shows. Like a frame, it holds only what anybody on the board may see.

use serde::{Deserialize, Serialize};

use super::prizes::Prize;
#[cfg(feature = "ssr")]
use super::{
    prizes::Prizes,
    programme::Details,
    standings::{Tallied, rank},
};
use crate::domain::{
    accounts::Person,
    articles::Article,
    boards::{Board, stage::Scene, steps::Step},
    packets::Packet,
};
#[cfg(feature = "ssr")]
use crate::domain::{articles::ranking::Ranking, markdown};

/// How many entries fit on the projector.
pub const PLACES: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Standing {
    pub article: Article,
    pub votes: Option<u32>,
    /// Entries that tie share one.
    pub place: Option<u32>,
    /// Where judges have a say, out of 100.
    pub result: Option<String>,
}

/// What the store has read for the projector. It has counts that may be hidden, and so cannot be serialized.
#[cfg(feature = "ssr")]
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
}

#[cfg(feature = "ssr")]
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

    /// It still lacks its `board` and its `link`.
    pub fn into_screen(self, prizes: &Prizes) -> Screen {
        let (standings, unrevealed) = self.standings();
        let details: Details = self.details.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
        let step = self.step.as_ref().map(|step| step.id);
        let prize = prizes.draws.iter().rfind(|draw| step.is_none() || draw.step == step);
        let scene = match self.scene {
            Scene::Rain if self.rain.is_some() => Scene::Rain,
            Scene::Prize if prize.is_some() || step.is_some() => Scene::Prize,
            Scene::Slide if step.is_some() => Scene::Slide,
            Scene::Join => Scene::Join,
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
            ..Screen::default()
        }
    }
}
