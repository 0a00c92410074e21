//! A board's own face.

use bytes::Bytes;

use crate::{
    api::{
        Accepted, Reply,
        access::Visit,
        caller::Caller,
        events::uploads::FILE,
        fields::{Field, apply, call, form},
    },
    domain::{
        boards::{
            Slug,
            look::{About, Emblem, Theme},
            palette::Colour,
        },
        problem::{InField, Problem, Refusal},
        text::Markdown,
    },
    formats::picture,
    store::Restyling,
};

#[apply(form!)]
pub struct LookForm {
    theme: Field<Option<Theme>>,
    accent: Field<Option<Colour>>,
    own_accent: Field<bool>,
    about: Field<Option<About>>,
    removed: Field<Option<Emblem>>,
}

impl LookForm {
    fn changes(&self) -> Result<Restyling, Problem> {
        let mut changes = Restyling::default();
        if let Some(theme) = self.theme.optional()? {
            changes.theme(theme);
        }
        if self.own_accent.is_given() && !self.own_accent.is_ticked()? {
            changes.accent(None);
        } else if self.accent.is_sent() {
            changes.accent(self.accent.optional()?);
        }
        if self.about.is_sent() {
            changes.about(self.about.optional()?.map(|Markdown(text)| text).as_deref());
        }
        if let Some(emblem) = self.removed.optional()? {
            changes.emblem(emblem, None);
        }
        Ok(changes)
    }
}

/// The owner changes the board's `theme`, its `accent` colour in hex, or its `about` text, or has a picture `removed`.
/// A field that is left out stays. An empty `accent`, or `own_accent=off`, goes back to the theme's own.
#[apply(call!)]
#[server(endpoint = "set_look")]
pub async fn set_look(board: Field<Slug>, #[server(flatten)] form: LookForm) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, owner) = caller.owning(&board).await?;
    caller.site.store.restyle(visit.board.id, owner, form.changes()?).await?;
    Ok(Accepted {})
}

pub async fn upload_emblem(visit: &Visit, emblem: Emblem, bytes: Bytes) -> Reply<Accepted> {
    let site = &Caller::current().site;
    let fit = if emblem == Emblem::Logo { picture::logo } else { picture::backdrop };
    let picture = site.in_the_background(move || fit(&bytes)).await?.in_field(FILE)?;
    let mut changes = Restyling::default();
    changes.emblem(emblem, Some(&picture));
    site.store.restyle(visit.board.id, visit.signed_in()?.id, changes).await?;
    Ok(Accepted {})
}
