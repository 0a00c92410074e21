use leptos::prelude::*;

use super::{
    live_article::{LiveArticle, read_rows_again},
    row::row,
    vote_button::VoteForm,
};
use crate::{
    pages::{Rows, address::NEW_ID},
    ui::{browser::live::News, context::use_ui, erase::Erase},
};

/// The rows of a search, of a profile or of what was saved. Each is live, and none comes or moves.
#[component]
pub fn FoundRows(rows: Rows) -> impl IntoView {
    let ui = use_ui();
    let page = ui.page();
    let Rows { articles, more, nothing } = rows;
    let is_empty = articles.is_empty();
    let rows = StoredValue::new(articles.into_iter().map(LiveArticle::new).collect::<Vec<_>>());
    ui.follow(move |news| match news {
        News::Frame(frame) => {
            rows.read_value().iter().for_each(|row| row.apply(frame));
            // On a large board, a reveal brings the counts of the first pages only.
            let lacks_count = |row: &LiveArticle| {
                row.read(|it| it.votes.is_none() && it.status.is_public() && frame.hides(it.step) == Some(false))
            };
            read_rows_again(ui, rows.get_value().into_iter().filter(lacks_count).collect(), || ());
        }
        News::Personal(personal, as_of) => rows.read_value().iter().for_each(|row| row.apply_personal(personal, as_of)),
        News::Gap => read_rows_again(ui, rows.get_value(), || ()),
    });
    view! {
        <div class="column found">
            <VoteForm then=format!("{}#article-{NEW_ID}", page.url)>
                <ol class="rows">{rows.get_value().into_iter().map(|it| row(ui, &ui.page().board, it)).collect_view()}</ol>
            </VoteForm>
            <p class="nobody" hidden=!is_empty>{nothing}</p>
            {more.map(|more| view! { <a class="button more" rel="next" href=more>{ui.t.more()}</a> })}
        </div>
    }
    .erased()
}
