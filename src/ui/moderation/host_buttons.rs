use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::moderation::Moderate,
    domain::{
        articles::ArticleStatus,
        boards::{Board, stage::Phase},
        ids::ArticleId,
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Hidden},
    },
};

/// Whether hiding an entry now gives its voters their votes back, which cannot be undone.
pub fn returns_votes(board: &Board) -> bool {
    board.settings.is_event() && board.settings.votes_per_person > 0 && board.stage.voting != Phase::Closed
}

/// The host's buttons for one article, as it was when it was last `revised`.
#[component]
pub fn HostButtons(id: ArticleId, status: ArticleStatus, revised: Option<u64>) -> impl IntoView {
    use ArticleStatus::{Answered, Listed, Pending};

    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let returns_votes = ui.is(returns_votes) && status.is_public();
    let hide = (ArticleStatus::Hidden, if returns_votes { t.hide_and_return_votes() } else { t.hide() });
    let offered = match status {
        Pending => vec![(Listed, t.approve()), (ArticleStatus::Hidden, t.hide())],
        Listed if page.board.is_qa => vec![(Answered, t.mark_answered()), hide],
        Listed => vec![hide],
        Answered => vec![(Listed, t.mark_unanswered()), hide],
        ArticleStatus::Hidden => vec![(Listed, t.show_again())],
        ArticleStatus::Deleted => Vec::new(),
    };
    let button = move |(status, label): (ArticleStatus, _)| view! { <Action field=Moderate::STATUS value=status.as_str() label /> };
    let form = move || {
        view! {
            <Form name=format!("moderate-{id}") action=Moderate::PATH about=revised.unwrap_or_default() class="actions small">
                <Hidden field=Moderate::ARTICLE value=id.to_string() />
                {offered.into_iter().map(button).collect_view()}
            </Form>
        }
        .erased()
    };
    if returns_votes { view! { <Guarded label=t.hide()>{form()}</Guarded> }.erased() } else { form() }
}
