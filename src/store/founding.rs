//! Making and deleting boards. Both touch the site's slot and the board's, so each is first recorded on
//! the site, in steps that are harmless to repeat. Any instance finishes what a crash left undone.

use serde::{Deserialize, Serialize};

use super::{
    Draft, Moderator, RequestId, Result, Selection, Store,
    connection::{Done, Root::Site},
    input::input,
    members::Joiner,
    random_id,
    requests::Request,
    script::writing,
};
use crate::domain::{
    article::ArticleStatus,
    board::{Board, OWNERS_FIRST_POINTS, Slug},
    draw::Seed,
    ids::{BoardId, PersonId},
    page::Person,
    problem::{Code, unless},
    settings::{Settings, Who},
    stage::{Phase, Scene, Stage},
};

/// The first step shuts a deleted board. On a large site, upkeep removes the rest of its keys.
const STEPS_WHILE_ONE_WAITS: usize = 5;

#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    slug: String,
    settings: Settings,
    stage: Stage,
    code: String,
    owner: Option<Joiner>,
    /// The board whose slug, entries and roster it takes over.
    heir_of: Option<BoardId>,
}

impl Plan {
    pub(super) fn new(slug: String, settings: Settings, owner: Option<&Person>) -> Self {
        // Guests who ask questions start at once. Those who judge entries wait for the show.
        let voting = if settings.posting == Who::Host { Phase::Waiting } else { Phase::Open };
        let stage =
            Stage { voting, scene: if voting == Phase::Open { Scene::Race } else { Scene::Join }, ..Stage::default() };
        let code = random_id();
        Self { slug, settings, stage, code, owner: owner.map(Joiner::from), heir_of: None }
    }
}

impl Store {
    /// Gives the board's slug, which without one of its own is its id.
    pub async fn create_board(
        &self,
        owner: &Person,
        slug: Option<Slug>,
        settings: Settings,
        request: Option<&RequestId>,
    ) -> Result<String> {
        let request = Request::new(request, ("create_board", &slug, &settings));
        self.found(Plan::new(slug.map(Slug::into_string).unwrap_or_default(), settings, Some(owner)), request).await
    }

    /// Puts a fresh board in the place of `board`, with its settings, code and roster and its host's
    /// entries. So no ledger is ever emptied, and the rehearsal's guests are guests of nothing.
    pub async fn clear_rehearsal(&self, board: &Board, owner: &Person, request: Option<&RequestId>) -> Result<()> {
        let mut plan = Plan::new(board.slug.clone(), board.settings.clone(), Some(owner));
        (plan.heir_of, plan.code, plan.stage.hidden) = (Some(board.id), board.code.clone(), board.stage.hidden);
        self.found(plan, Request::new(request, ("clear_rehearsal", &board.slug))).await?;
        self.bury(STEPS_WHILE_ONE_WAITS).await
    }

    async fn found(&self, plan: Plan, request: Option<Request>) -> Result<String> {
        let slug = self.call_once(writing!("site/plan_board.lua"), Site, input! { request, plan }).await?;
        self.finish_founding().await?;
        Ok(slug)
    }

    pub async fn finish_founding(&self) -> Result<()> {
        for (id, plan) in self.census().await?.plans {
            // Not found: it or its forebear has been deleted meanwhile, and there is nothing left to do.
            unless(Code::NotFound, self.carry_out(id, &plan).await)?;
            let _: Done = self.call(writing!("site/finish_plan.lua"), Site, input! { id, code: &plan.code }).await?;
        }
        Ok(())
    }

    async fn carry_out(&self, id: BoardId, plan: &Plan) -> Result<()> {
        let board = input! { id, plan, seed: Seed(rand::random()).to_string(), points: OWNERS_FIRST_POINTS };
        let _: Done = self.call(writing!("boards/create.lua"), id, board).await?;
        match (plan.heir_of, &plan.owner) {
            (Some(forebear), Some(owner)) => self.inherit(forebear, id, owner.id).await,
            _ => Ok(()),
        }
    }

    async fn inherit(&self, forebear: BoardId, heir: BoardId, host: PersonId) -> Result<()> {
        let roster = self.roster(forebear).await?.roster;
        if !roster.rows.is_empty() {
            unless(Code::ChangedMeanwhile, self.save_roster(heir, &roster, 0).await)?;
        }
        self.set_welcome_gift(heir, host, self.books(forebear, host).await?.welcome_gift).await?;
        let mut entries = self.all_of(forebear, || Selection::AllBy(host)).await?;
        entries.sort_by_key(|entry| entry.id);
        for listed in entries {
            let entry = self.article(forebear, Some(host), listed.id).await?;
            let request = format!("inherited {}", entry.id).parse().ok();
            let id = self.publish(heir, host, &Draft::copy_of(&entry)?, request.as_ref()).await?;
            if entry.status == ArticleStatus::Hidden {
                self.moderate(&Moderator { board: heir, person: host, reason: None }, id, entry.status).await?;
            }
            if entry.picture.is_some() {
                self.set_picture(heir, host, id, &self.picture(forebear, Some(host), entry.id).await?).await?;
            }
        }
        Ok(())
    }

    pub async fn delete_board(&self, board: &Board) -> Result<()> {
        let _: Done = self.call(writing!("site/doom.lua"), Site, input! { slug: &board.slug, id: board.id }).await?;
        self.bury(STEPS_WHILE_ONE_WAITS).await
    }

    pub async fn finish_burials(&self) -> Result<()> {
        self.bury(usize::MAX).await
    }

    /// Each step scans a part of all keys, whichever board they are of.
    async fn bury(&self, steps: usize) -> Result<()> {
        for board in self.census().await?.doomed {
            let mut cursor = "0".to_owned();
            for _ in 0..steps {
                cursor = self.call(writing!("boards/bury.lua"), board, &cursor).await?;
                if cursor == "0" {
                    let _: Done = self.call(writing!("site/finish_burial.lua"), Site, board).await?;
                    break;
                }
            }
        }
        Ok(())
    }
}
