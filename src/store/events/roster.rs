//! A board's roster and its claims.

use serde::{Deserialize, Serialize};

use super::programme::Host;
use crate::{
    domain::{
        accounts::Person,
        amount::Points,
        events::roster::{Claim, ClaimedRoster, Labels, Roster},
        ids::{BoardId, PersonId},
        problem::{Code, unless},
    },
    store::{
        Result, Store,
        engine::{
            connection::{Done, unavailable},
            input::input,
            requests::Request,
            script::{Script, essential, reading, writing},
        },
    },
};

const GIVEN_AT_ONCE: usize = 1000;

#[derive(Deserialize)]
struct Claimed {
    name: String,
    person: Option<PersonId>,
}

pub(in crate::store) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

/// As `lua/lib/seats.lua` stores them. Making them here keeps Redis free for votes.
pub(in crate::store) fn seats_of(roster: &Roster) -> Vec<String> {
    let mut fields = Vec::new();
    for row in roster.claimable_rows() {
        let json = to_json(&row);
        fields.extend([Some(row.key), row.loose_key].into_iter().flatten().flat_map(|key| [key, json.clone()]));
    }
    fields
}

impl Store {
    pub async fn roster(&self, board: BoardId) -> Result<ClaimedRoster> {
        let (version, json, claims): (u32, String, Vec<(u32, PersonId)>) =
            self.call(reading!("events/roster/read.lua"), board, ()).await?;
        let roster =
            if json.is_empty() { Roster::default() } else { serde_json::from_str(&json).map_err(unavailable)? };
        Ok(ClaimedRoster { roster, version, claims: claims.into_iter().collect() })
    }

    /// `roster` was made from `old`.
    pub async fn save_roster(&self, board: BoardId, old: &ClaimedRoster, roster: &Roster) -> Result<()> {
        self.write_roster(writing!("events/roster/save.lua"), board, old, roster, None).await.map(drop)
    }

    /// The same, for a change to `row` that a host has `asked` for. Gives that row, or a repeat's first.
    pub async fn save_row(
        &self,
        host: &Host,
        asked: impl Serialize,
        old: &ClaimedRoster,
        roster: &Roster,
        row: u32,
    ) -> Result<u32> {
        let change = Some((host.person, host.request(asked), row));
        self.write_roster(writing!("events/roster/save.lua"), host.board, old, roster, change).await
    }

    /// The row that this same request has changed, if it has.
    pub async fn earlier_row(&self, host: &Host, asked: impl Serialize) -> Result<Option<u32>> {
        self.recall(host.board, host.person, host.request(asked).as_ref()).await
    }

    /// The number of the change that last altered its cells, or 0.
    pub async fn row_revised(&self, board: BoardId, row: u32) -> Result<u64> {
        self.call(reading!("events/roster/row_change.lua"), board, row).await
    }

    /// Does nothing if `new` has had a roster already.
    pub(in crate::store) async fn copy_roster(&self, original: BoardId, new: BoardId, keeps_codes: bool) -> Result<()> {
        let mut roster = self.roster(original).await?.roster;
        if !keeps_codes {
            roster.replace_all_codes();
        }
        if !roster.is_empty() {
            let none = ClaimedRoster::default();
            let copied = self.write_roster(essential!("events/roster/save.lua"), new, &none, &roster, None).await;
            unless(Code::ChangedMeanwhile, copied)?;
        }
        Ok(())
    }

    async fn write_roster(
        &self,
        script: &Script,
        board: BoardId,
        old: &ClaimedRoster,
        roster: &Roster,
        change: Option<(PersonId, Option<Request>, u32)>,
    ) -> Result<u32> {
        let (person, request, result) = change.unwrap_or_default();
        let saved = input! {
            version: old.version,
            json: to_json(roster),
            labels: roster.labels(),
            seats: seats_of(roster),
            changed: old.roster.changed_in(roster).map(|(row, _)| row.to_string()).collect::<Vec<_>>(),
            person,
            request,
            result,
        };
        self.call_once(script, board, saved).await
    }

    /// So that a draw can name those who have not joined.
    pub(super) async fn give_each_row_its_person(&self, board: BoardId) -> Result<()> {
        let ClaimedRoster { roster, claims, .. } = self.roster(board).await?;
        let mut rows = roster.claimable_rows();
        rows.retain(|row| !claims.contains_key(&row.row));
        for some in rows.chunks(GIVEN_AT_ONCE) {
            let names: Vec<&str> = some.iter().map(|row| row.name.as_str()).collect();
            let people = self.create_guests(board, &names, false).await?;
            let given: Vec<_> = some.iter().zip(people).map(|(row, person)| (row.row, person.id)).collect();
            let _: Done = self.call(writing!("events/roster/give_people.lua"), board, given).await?;
        }
        Ok(())
    }

    pub async fn clear_roster(&self, board: BoardId) -> Result<()> {
        self.call_once::<Done>(essential!("events/roster/clear.lua"), board, ()).await.map(drop)
    }

    pub async fn roster_version(&self, board: BoardId) -> Result<u64> {
        self.call(reading!("events/roster/version.lua"), board, ()).await
    }

    pub async fn roster_labels(&self, board: BoardId) -> Result<Labels> {
        self.call(reading!("events/roster/labels.lua"), board, ()).await
    }

    /// Gives the row's person. A claim that `is_vouched` for by the provider is no guess, and is never locked out.
    pub async fn claim_row(&self, board: BoardId, claim: &Claim, is_vouched: bool) -> Result<Person> {
        let mut newcomer: Option<PersonId> = None;
        loop {
            let claim = input! { claim, is_vouched, newcomer, most: Points::MOST_ON_A_BOARD };
            let Claimed { name, person } = self.call_once(essential!("events/roster/claim.lua"), board, claim).await?;
            match person {
                Some(id) => return Ok(Person { id, name, guest_of: Some(board) }),
                None => newcomer = Some(self.create_guest(board, &name).await?.id),
            }
        }
    }

    pub async fn unlock_row(&self, board: BoardId, claim: &Claim) -> Result<()> {
        self.call::<Done>(essential!("events/roster/unlock.lua"), board, &claim.loose_key).await.map(drop)
    }
}
