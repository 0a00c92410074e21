//! The sheets that a host takes away from a settled event.

use std::collections::HashMap;

use crate::{
    domain::{
        board::Role,
        ids::{BoardId, PacketId, PersonId},
        packet::Packet,
        points::Points,
        prize::Prizes,
        results::Results,
        settings::Who,
        spreadsheet::{Cell, Sheet},
    },
    i18n::Language,
    store::{Result, Store},
};

/// In the order of [`sheets`], as a download names them.
pub const TABLES: [&str; 4] = ["people", "ranking", "prizes", "budget"];

pub async fn sheets(store: &Store, board: BoardId, t: Language) -> Result<[Sheet; 4]> {
    let (rounds, prizes) = (rounds(store, board).await?, store.prizes(board).await?);
    let posting = store.visit(board, &[None]).await?.remove(0).settings.posting;
    Ok([
        people(store, board, &rounds, &prizes, t).await?,
        ranking(&store.results(board).await?, posting, t),
        winners(&prizes, t),
        budget(&rounds, t),
    ])
}

/// Each packet with all of its grabs, oldest first.
async fn rounds(store: &Store, board: BoardId) -> Result<Vec<Packet>> {
    let count = store.packets(board, None, None).await?.packets.first().map_or(0, |newest| newest.id.0);
    let mut rounds = Vec::new();
    for id in (1..=count).map(PacketId) {
        rounds.push(store.packet_with_all_grabs(board, None, id).await?);
    }
    Ok(rounds)
}

fn round_name(round: &Packet, t: Language) -> String {
    format!("{} {}", t.round(round.id.0), round.greeting.as_deref().unwrap_or_default()).trim().to_owned()
}

fn headings<const COUNT: usize>(headings: [&str; COUNT]) -> Vec<Cell> {
    headings.map(Cell::from).into()
}

/// A row for each row of the roster, then for each other member. The host has one only if they won.
async fn people(store: &Store, board: BoardId, rounds: &[Packet], prizes: &Prizes, t: Language) -> Result<Sheet> {
    let (stored, members) = (store.roster(board).await?, store.all_members(board).await?);
    let shares_of = |round: &Packet| round.grabs.iter().filter_map(|grab| Some((grab.person, grab.amount?))).collect();
    let shares: Vec<HashMap<PersonId, Points>> = rounds.iter().map(shares_of).collect();
    let wins = prizes.draws.iter().flat_map(|draw| draw.winners.iter().map(|winner| (winner.id, &*draw.name)));
    let won: HashMap<PersonId, &str> = wins.filter(|(person, _)| !prizes.is_absent(*person)).collect();
    let row = |cells: &[String], name: &str, person: Option<PersonId>| {
        let amounts: Vec<Points> =
            shares.iter().map(|round| person.and_then(|it| round.get(&it)).copied().unwrap_or_default()).collect();
        let own = (0..stored.roster.headings.len()).map(|column| cells.get(column).map_or("", String::as_str));
        let prize = person.and_then(|person| won.get(&person)).copied().unwrap_or_default();
        let texts = own.chain([name, if person.is_some() { t.yes() } else { t.no() }, prize]).map(Cell::from);
        texts.chain(amounts.iter().copied().chain([amounts.iter().copied().sum()]).map(Cell::Amount)).collect()
    };

    let own = stored
        .roster
        .headings
        .iter()
        .map(String::as_str)
        .chain([t.shown_as(), t.has_joined(), t.prize()])
        .map(Cell::from);
    let mut rows =
        vec![own.chain(rounds.iter().map(|round| round_name(round, t).into())).chain([t.total_won().into()]).collect()];
    for (seat, cells) in stored.roster.seats().iter().zip(&stored.roster.rows) {
        rows.push(row(cells, &seat.name, stored.claims.get(&seat.row).copied()));
    }
    let seated: std::collections::HashSet<_> = stored.claims.values().collect();
    for member in members.iter().filter(|member| !seated.contains(&member.id)) {
        if member.role != Role::Owner || shares.iter().any(|round| round.contains_key(&member.id)) {
            rows.push(row(&[], &member.name, Some(member.id)));
        }
    }
    Ok(Sheet { name: t.people(), rows })
}

fn ranking(results: &Results, posting: Who, t: Language) -> Sheet {
    let mut rows = vec![headings([t.place(), t.title(), t.byline(), t.vote_count(), t.recount()])];
    for entry in &results.entries {
        let article = &entry.article;
        rows.push(vec![
            Cell::Count(entry.place as u64),
            (&article.title).into(),
            article.byline.as_deref().unwrap_or(if posting == Who::Host { "" } else { &article.author }).into(),
            Cell::Count(article.votes.unwrap_or_default().into()),
            Cell::Count(entry.recount.into()),
        ]);
    }
    Sheet { name: t.ranking(), rows }
}

fn winners(prizes: &Prizes, t: Language) -> Sheet {
    let mut rows = vec![headings([t.draw_column(), t.prize(), t.winner(), t.absent(), t.commitment(), t.seed()])];
    for draw in &prizes.draws {
        for winner in &draw.winners {
            let absent = if prizes.is_absent(winner.id) { t.yes() } else { t.no() };
            let texts = [&draw.name, &winner.name, absent, &draw.commitment, &draw.seed].map(Cell::from);
            rows.push([Cell::Count(draw.number.into())].into_iter().chain(texts).collect());
        }
    }
    Sheet { name: t.prizes(), rows }
}

/// What was put into each round, and where it went. The last row's "won" is the sum of people's totals.
fn budget(rounds: &[Packet], t: Language) -> Sheet {
    let figures = |round: &Packet| {
        [round.total, round.grabs.iter().filter_map(|grab| grab.amount).sum(), round.refunded.unwrap_or_default()]
    };
    let row = |name: String, figures: [Points; 3]| [name.into()].into_iter().chain(figures.map(Cell::Amount)).collect();
    let mut rows = vec![headings([t.red_packet(), t.budget(), t.total_won(), t.refunded()])];
    rows.extend(rounds.iter().map(|round| row(round_name(round, t), figures(round))));
    rows.push(row(t.in_all().into(), [0, 1, 2].map(|figure| rounds.iter().map(|round| figures(round)[figure]).sum())));
    Sheet { name: t.budget(), rows }
}
