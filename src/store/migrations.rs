//! Brings data of an earlier format up to date.
//!
//! The site is shut first, then each board is upgraded, and the site is finished last. Progress is stored
//! with each step (see `lua/lib/upgrade.lua`), so a run that is killed resumes, and instances that start
//! together share the work.

use std::{collections::BTreeMap, fs::DirBuilder, os::unix::fs::DirBuilderExt, path::Path};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Store,
    engine::{
        connection::Root,
        input::input,
        script::{Script, essential, reading},
    },
};
use crate::domain::{articles::link::Link, events::roster::Roster, ids::BoardId, names::appearances};

/// The version of the key layout. Any change to a released layout raises it.
pub(super) const FORMAT: u32 = 2;

/// The scripts that take a board, and then the site, to `format` from the one before.
fn scripts_for(format: u32) -> Result<[&'static Script; 2]> {
    match format {
        2 => Ok([essential!("migrations/2/board.lua"), essential!("migrations/2/site.lua")]),
        _ => bail!("no migration leads to data format {format}"),
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub(super) struct State {
    /// `None` if the store has no site.
    pub format: Option<u32>,
    pub is_restoring: bool,
    /// The site has its new format, but not all of its keys do.
    is_upgrading: bool,
}

impl State {
    fn next_format(self) -> Option<u32> {
        let format = self.format?;
        if self.is_upgrading { Some(format) } else { (format < FORMAT).then_some(format + 1) }
    }
}

#[derive(Deserialize)]
struct Step {
    has_more: bool,
    notes: Vec<String>,
    /// What the site's script must know of a board.
    report: Option<Value>,
    question: Option<Question>,
}

/// What a step needs worked out by rules that only the server has.
#[derive(Deserialize)]
struct Question {
    kind: Derived,
    texts: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Derived {
    Appearances,
    /// `false` for a link that would be refused today.
    LinkIdentity,
    /// From a roster in JSON.
    Seats,
}

impl Question {
    fn answers(self) -> Result<BTreeMap<Derived, BTreeMap<String, Value>>> {
        let mut answers = BTreeMap::new();
        for text in self.texts {
            let answer = match self.kind {
                Derived::Appearances => json!(appearances(&text)),
                Derived::LinkIdentity => text.parse::<Link>().map_or(json!(false), |link| json!(link.identity)),
                Derived::Seats => json!(super::events::roster::seats_of(&serde_json::from_str::<Roster>(&text)?)),
            };
            answers.insert(text, answer);
        }
        Ok([(self.kind, answers)].into())
    }
}

pub(super) fn check_format(holder: &str, format: u32) -> Result<()> {
    ensure!(
        format <= FORMAT,
        "{holder} has data format {format}, and this Redboard knows formats up to {FORMAT}: upgrade Redboard"
    );
    Ok(())
}

impl Store {
    /// Fails if a later Redboard has written the store.
    pub(super) async fn state(&self) -> Result<State> {
        let state: State = self.call(reading!("site/state.lua"), Root::Site, ()).await?;
        check_format("this store", state.format.unwrap_or(FORMAT))?;
        Ok(state)
    }

    pub async fn needs_upgrade(&self) -> Result<bool> {
        Ok(self.state().await?.next_format().is_some())
    }

    /// Writes the backup that goes back to the earlier Redboard, unless it is too late or there is no need.
    pub async fn back_up_before_upgrade(&self, folder: &Path) -> Result<()> {
        let state = self.state().await?;
        let Some(format) = state.next_format().filter(|_| !state.is_upgrading) else { return Ok(()) };
        DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
        let file = folder.join(format!("before-format-{format}.backup"));
        let copied = self.back_up_while(state, &file, &|_, _| ()).await;
        if copied.context("the data is left as it was, since the backup before its upgrade failed")?.is_some() {
            tracing::info!(file = %file.display(), "took a backup before upgrading the data");
        }
        Ok(())
    }

    /// Does nothing to a store that is empty or up to date.
    pub async fn upgrade(&self) -> Result<()> {
        while let Some(format) = self.state().await?.next_format() {
            tracing::info!(format, "upgrading the data");
            let upgraded = self.upgrade_to(format).await;
            upgraded.with_context(|| {
                format!("the upgrade to data format {format} stopped, and resumes at the next start")
            })?;
        }
        Ok(())
    }

    async fn upgrade_to(&self, format: u32) -> Result<()> {
        let [of_a_board, of_the_site] = scripts_for(format)?;
        let boards: Vec<BoardId> = self.call(essential!("migrations/begin.lua"), Root::Site, format).await?;
        let mut reports = BTreeMap::new();
        for board in boards {
            let report = self.run_steps(of_a_board, board.into(), ()).await;
            reports.insert(board, report.with_context(|| format!("in board {board}"))?);
        }
        self.run_steps(of_the_site, Root::Site, reports).await.map(drop)
    }

    async fn run_steps(&self, script: &Script, root: Root, reports: impl Serialize) -> Result<Option<Value>> {
        let mut answers = BTreeMap::new();
        loop {
            let step: Step = self.call(script, root, input! { reports: &reports, answers: &answers }).await?;
            answers = step.question.map(Question::answers).transpose()?.unwrap_or_default();
            for note in step.notes {
                tracing::warn!(?root, "{note}");
            }
            if !step.has_more {
                return Ok(step.report);
            }
        }
    }
}
