//! Making a board. That touches the site's slot and the board's, so it is first recorded on the site as a
//! plan, whose steps are harmless to repeat. Any instance finishes what a crash left undone.

use serde::{Deserialize, Serialize};

use crate::{
    domain::{
        accounts::Person,
        amount::Points,
        boards::{
            OWNERS_FIRST_POINTS, Slug,
            settings::Settings,
            stage::{Phase, Scene, Stage},
        },
        ids::BoardId,
        packets::draw::Seed,
        problem::{Code, unless},
        text::RequestId,
    },
    store::{
        Result, Store,
        engine::{
            connection::{Done, Root::Site},
            input::input,
            requests::Request,
            script::{essential, reading, writing},
        },
        members::Joiner,
        random_id,
    },
};

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct Plan {
    pub slug: String,
    pub owner: Option<Joiner>,
    pub origin: Origin,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::store) enum Origin {
    New(Box<Start>),
    /// It is the replacement of this board: see `copying.rs`.
    Cleared(BoardId),
    Copied {
        original: BoardId,
        name: String,
    },
}

/// What a board begins with.
#[derive(Serialize, Deserialize)]
pub(in crate::store) struct Start {
    pub settings: Settings,
    /// An event's first step is a Q&A, and not a contest.
    pub is_qa: bool,
    /// It will be given another event's programme.
    #[serde(default)]
    pub is_copy: bool,
    pub stage: Stage,
    pub code: String,
    pub screen_key: Option<String>,
    pub welcome_gift: Points,
    /// That of the board whose place it takes.
    pub last_change: Option<u64>,
}

impl Start {
    pub fn new(settings: Settings, is_qa: bool) -> Self {
        // An event's programme sets its own.
        let running = Stage { voting: Phase::Open, scene: Scene::Race, ..Stage::default() };
        let stage = if settings.is_event() { Stage::default() } else { running };
        Self {
            settings,
            is_qa,
            is_copy: false,
            stage,
            code: random_id(),
            screen_key: None,
            welcome_gift: Points(0),
            last_change: None,
        }
    }
}

impl Plan {
    pub fn new(slug: String, start: Start, owner: Option<&Person>) -> Self {
        Self { slug, owner: owner.map(Joiner::from), origin: Origin::New(start.into()) }
    }
}

impl Store {
    /// Gives the board's slug, which without one of its own is its id.
    pub async fn create_board(
        &self,
        owner: &Person,
        slug: Option<Slug>,
        settings: Settings,
        is_qa: bool,
        request: Option<&RequestId>,
    ) -> Result<String> {
        let request = Request::new(request, ("create_board", &slug, &settings));
        let slug = slug.map(Slug::into_string).unwrap_or_default();
        self.plan_and_make(Plan::new(slug, Start::new(settings, is_qa), Some(owner)), request).await
    }

    pub(in crate::store) async fn plan_and_make(&self, plan: Plan, request: Option<Request>) -> Result<String> {
        let (slug, id) = self.call_once(writing!("boards/plan.lua"), Site, input! { request, plan }).await?;
        self.carry_out_plan(id).await?;
        Ok(slug)
    }

    /// Does nothing if the board has no plan left.
    pub async fn carry_out_plan(&self, id: BoardId) -> Result<()> {
        let plan = self.call::<Plan>(reading!("boards/read_plan.lua"), Site, id).await;
        let Some(plan) = unless(Code::NotFound, plan)? else { return Ok(()) };
        let made = match &plan.origin {
            Origin::New(start) => self.create_planned(id, &plan, start).await,
            Origin::Cleared(original) => self.make_from(id, &plan, *original, None).await,
            Origin::Copied { original, name } => self.make_from(id, &plan, *original, Some(name)).await,
        };
        // Not found: it or its original has been deleted meanwhile, and there is nothing left to do.
        unless(Code::NotFound, made)?;
        let finished = input! { id, has_owner: plan.owner.is_some() };
        self.call::<Done>(essential!("boards/finish_plan.lua"), Site, finished).await.map(drop)
    }

    pub(in crate::store) async fn create_planned(&self, id: BoardId, plan: &Plan, start: &Start) -> Result<()> {
        let seed = Seed(rand::random()).to_string();
        let board = input! { id, slug: &plan.slug, owner: &plan.owner, start, seed, points: OWNERS_FIRST_POINTS };
        self.call::<Done>(essential!("boards/create.lua"), id, board).await.map(drop)
    }
}
