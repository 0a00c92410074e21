//! A board's theme, colour, pictures and words about itself.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{
    domain::{
        boards::{
            look::{Emblem, Theme},
            palette::Colour,
        },
        ids::{BoardId, PersonId},
    },
    store::{
        Result, Store,
        articles::version_of,
        engine::{
            connection::{Done, unavailable},
            input::input,
            script::{reading, writing},
        },
    },
};

const ABOUT: &str = "about";

/// Changes to a board's look. What is not named stays.
#[derive(Default)]
pub struct Restyling {
    fields: BTreeMap<&'static str, String>,
    contents: BTreeMap<&'static str, String>,
}

impl Restyling {
    pub fn theme(&mut self, theme: Theme) {
        self.fields.insert("theme", theme.as_str().into());
    }

    pub fn accent(&mut self, accent: Option<Colour>) {
        self.fields.insert("accent", accent.map_or_default(|colour| colour.to_string()));
    }

    pub fn about(&mut self, markdown: Option<&str>) {
        self.set_contents(ABOUT, markdown.map(String::from));
    }

    pub fn emblem(&mut self, emblem: Emblem, picture: Option<&[u8]>) {
        self.set_contents(emblem.as_str(), picture.map(|bytes| BASE64_STANDARD.encode(bytes)));
    }

    fn set_contents(&mut self, field: &'static str, contents: Option<String>) {
        self.fields.insert(field, contents.as_ref().map_or_default(|contents| version_of(contents.as_bytes())));
        self.contents.insert(field, contents.unwrap_or_default());
    }
}

impl Store {
    pub async fn restyle(
        &self,
        board: BoardId,
        person: PersonId,
        Restyling { fields, contents }: Restyling,
    ) -> Result<()> {
        self.call_once::<Done>(writing!("boards/look.lua"), board, input! { person, fields, contents }).await.map(drop)
    }

    /// In Markdown.
    pub async fn about(&self, board: BoardId) -> Result<String> {
        self.call(reading!("boards/read_look.lua"), board, ABOUT).await
    }

    pub async fn emblem(&self, board: BoardId, emblem: Emblem) -> Result<Vec<u8>> {
        let picture: String = self.call(reading!("boards/read_look.lua"), board, emblem).await?;
        BASE64_STANDARD.decode(picture).map_err(unavailable)
    }
}
