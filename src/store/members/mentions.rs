//! Whom a text mentions.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::{
    domain::{
        accounts::Person,
        ids::{BoardId, PersonId},
        markdown::{self, Mentions, is_spelling_of},
        names::likeness,
    },
    pages::address::Place,
    store::{Result, Store, engine::script::reading},
};

const MOST_TOLD: usize = 10;

#[derive(Default, Serialize)]
pub struct Mentioned {
    /// To be stored with the text.
    pub links: Option<Mentions>,
    /// Those who are to be told.
    people: Vec<PersonId>,
}

#[derive(Deserialize)]
struct Named {
    slug: String,
    members: Vec<Person>,
}

impl Store {
    pub async fn mentioned(&self, board: BoardId, text: Option<&str>) -> Result<Mentioned> {
        let text = text.unwrap_or_default();
        let likenesses: HashSet<String> = markdown::possible_names(text).iter().map(|name| likeness(name)).collect();
        if likenesses.is_empty() {
            return Ok(Mentioned::default());
        }
        let Named { slug, members } = self.call(reading!("members/named.lua"), board, likenesses).await?;
        let members: HashMap<String, Person> = members.into_iter().map(|it| (likeness(&it.name), it)).collect();
        let find = |typed: &str| {
            let member = members.get(&likeness(typed)).filter(|member| is_spelling_of(typed, &member.name))?;
            Some((typed.to_owned(), member.id))
        };
        let mut mentioned = Mentioned::default();
        for (typed, person) in markdown::mentioned(text, find) {
            mentioned.links.get_or_insert_default().add(&typed, &Place::Profile(person).on(&slug));
            if mentioned.people.len() < MOST_TOLD && !mentioned.people.contains(&person) {
                mentioned.people.push(person);
            }
        }
        Ok(mentioned)
    }
}
