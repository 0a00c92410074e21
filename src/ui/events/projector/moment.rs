//! Which of its scenes the projector shows.

use super::{
    draw::to_read_aloud,
    race::{figure_of, on_the_podium, place_of},
};
use crate::{
    domain::{
        boards::{
            stage::{Phase, Scene, Status},
            steps::Kind,
        },
        choices::choices,
        events::screen::{Screen, Standing},
    },
    i18n::Language,
};

choices! {
    pub enum Moment {
        Join = "join",
        Slide = "slide",
        Act = "act",
        Race = "race",
        Reveal = "reveal",
        Podium = "podium",
        Poll = "poll",
        Questions = "questions",
        Spotlight = "spotlight",
        Prize = "prize",
        Rolling = "rolling",
        Winners = "winners",
        Countdown = "countdown",
        Rain = "rain",
        Luckiest = "luckiest",
        End = "end",
    }
}

impl Moment {
    pub fn of(screen: &Screen) -> Self {
        let now = screen.board.now_ms / 1000;
        match (screen.scene, &screen.rain) {
            (Scene::Join, _) if screen.board.stage.status == Status::Active => Self::Join,
            (Scene::Join | Scene::End, _) => Self::End,
            (Scene::Slide, _) => Self::Slide,
            (Scene::Race, _) => Self::of_round(screen),
            (Scene::Prize, _) if screen.trimmings.rolling.is_some() => Self::Rolling,
            (Scene::Prize, _) if screen.winners.is_empty() => Self::Prize,
            (Scene::Prize, _) => Self::Winners,
            (Scene::Rain, Some(rain)) if rain.has_ended() => Self::Luckiest,
            (Scene::Rain, Some(rain)) if now < rain.opens_at => Self::Countdown,
            (Scene::Rain, _) => Self::Rain,
        }
    }

    fn of_round(screen: &Screen) -> Self {
        let Some(round) = &screen.round else { return Self::Race };
        match round.kind {
            _ if screen.unrevealed > 0 => Self::Reveal,
            Kind::Contest if screen.spotlight.is_some() => Self::Act,
            _ if screen.spotlight.is_some() => Self::Spotlight,
            Kind::Questions => Self::Questions,
            Kind::Poll => Self::Poll,
            _ if round.voting == Phase::Closed && on_the_podium(screen) > 0 => Self::Podium,
            _ => Self::Race,
        }
    }

    /// The hall has not yet seen who was luckiest.
    pub fn is_of_rain_to_come(self) -> bool {
        matches!(self, Self::Countdown | Self::Rain)
    }

    pub fn is_of_a_round(self) -> bool {
        matches!(
            self,
            Self::Act | Self::Race | Self::Reveal | Self::Podium | Self::Poll | Self::Questions | Self::Spotlight
        )
    }

    /// For the console.
    pub fn in_words(self, screen: &Screen, t: Language) -> String {
        let round = screen.round.as_ref().map(|round| &round.title);
        let prize = screen.step.as_ref().map(|step| &step.title).or(screen.prize.as_ref().map(|draw| &draw.name));
        let spotlit = screen.spotlight.as_ref().map(|article| &article.title);
        let (scene, subject) = match self {
            Self::Join => (t.join_code(), None),
            Self::Slide => (t.a_slide(), prize),
            Self::Act => (t.on_stage(), spotlit),
            Self::Race => (t.the_race(), round),
            Self::Reveal => (t.the_reveal(), round),
            Self::Podium => (t.the_podium(), round),
            Self::Poll => (t.a_poll(), round),
            Self::Questions => (t.the_questions(), round),
            Self::Spotlight => (t.being_answered(), spotlit),
            Self::Prize => (t.prize(), prize),
            Self::Rolling => (t.names_are_rolling(), prize),
            Self::Winners => (t.winners(), prize),
            Self::Countdown => (t.rain_is_coming(), None),
            Self::Rain => (t.rain(), None),
            Self::Luckiest => (t.luckiest(), None),
            Self::End => (t.thank_you(), None),
        };
        subject.map_or(scene.into(), |subject| format!("{scene} · {subject}"))
    }

    /// What is on the screen behind the host, for them to say aloud.
    pub fn script(self, screen: &Screen, t: Language) -> Vec<String> {
        let line = |it: &Standing| {
            let parts =
                [place_of(it, screen), Some(it.article.title.clone()), it.article.byline.clone(), figure_of(it)];
            parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
        };
        let standings = screen.standings.iter();
        match (self, &screen.rain) {
            (Self::Act, _) => screen.spotlight.iter().filter_map(|act| act.byline.clone()).collect(),
            (Self::Reveal, _) => standings.take_while(|it| it.place == screen.standings[0].place).map(line).collect(),
            (Self::Podium, _) => standings.take(on_the_podium(screen)).map(line).collect(),
            (Self::Rain, Some(rain)) => vec![format!("{} / {} {}", rain.taken, rain.shares, t.have_been_caught())],
            (Self::Luckiest, Some(rain)) => rain
                .grabs
                .iter()
                .take(1)
                .map(|grab| format!("{} · {}", grab.name, grab.amount.unwrap_or_default().grouped()))
                .collect(),
            (Self::Winners, _) => to_read_aloud(screen),
            _ => Vec::new(),
        }
    }
}
