//! Finds the members whom a sender has named.

use std::collections::HashSet;

use futures::future::try_join_all;

use super::form::PacketForm;
use crate::{
    api::{Reply, caller::Caller},
    domain::{
        fault::Fault,
        ids::{BoardId, PersonId},
        packets::MOST_NAMES,
        problem::{Code, Problem, Refusal},
        text::{Line, is_blank, items},
    },
};

const MENTION: [char; 2] = ['@', '＠'];

fn invalid(fault: Fault) -> Refusal {
    Problem::Invalid { field: PacketForm::NAMES.name, fault }.into()
}

/// Between commas, or each after an `@`.
fn names_in(typed: &str) -> impl Iterator<Item = &str> {
    // An `@` within a word is part of a name, unless the names are run together.
    let has_mentions = |item: &str| item.split_whitespace().any(|word| word.starts_with(MENTION));
    items(typed)
        .flat_map(move |item| item.split(move |it| MENTION.contains(&it) && has_mentions(item)))
        .filter(|name| !is_blank(name))
}

/// Each person once. One name a line, or several. A line that is somebody's whole name is not split.
pub(super) async fn people_named(caller: &Caller, board: BoardId, typed: &str) -> Reply<Vec<PersonId>> {
    let filled = |part: &&str| !is_blank(part);
    match names_in(typed).count() {
        0 => return Err(invalid(Fault::Required)),
        1..=MOST_NAMES => {}
        _ => return Err(invalid(Fault::TooManyNames { most: MOST_NAMES })),
    }
    let on_line = async |line: &str| match person_named(caller, board, line).await {
        Ok(person) => Ok(vec![person]),
        Err(_) => try_join_all(names_in(line).map(|name| person_named(caller, board, name))).await,
    };
    let mut people = try_join_all(typed.lines().filter(filled).map(on_line)).await?.concat();
    let mut seen = HashSet::new();
    people.retain(|person| seen.insert(*person));
    Ok(people)
}

async fn person_named(caller: &Caller, board: BoardId, typed: &str) -> Reply<PersonId> {
    let name: Line<200> = typed.parse().map_err(invalid)?;
    match caller.site.store.find_member(board, &name).await {
        Ok(person) => Ok(person),
        Err(problem @ Problem::Refused(Code::NoSuchMember)) => {
            let message = caller.language.no_member_named(&name);
            Err(Refusal { message, ..Refusal::from(problem).renaming("name", PacketForm::NAMES.name) })
        }
        Err(problem) => Err(problem.into()),
    }
}
