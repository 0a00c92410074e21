use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::moderation::Moderate,
    domain::{
        articles::ArticleStatus,
        boards::steps::{Kind, Step},
        ids::ArticleId,
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Hidden},
    },
};

/// The host's buttons for one article of `round`, as it was when it was last `revised`.
#[component]
pub fn HostButtons(id: ArticleId, status: ArticleStatus, revised: Option<u64>, round: Step) -> impl IntoView {
    use ArticleStatus::{Answered, Listed, Pending};

    let t = use_ui().t;
    let returns_votes = round.returns_votes() && status.is_public();
    let hide = (ArticleStatus::Hidden, if returns_votes { t.hide_and_return_votes() } else { t.hide() });
    let offered = match status {
        Pending => vec![(Listed, t.approve()), (ArticleStatus::Hidden, t.hide())],
        Listed if round.kind == Kind::Questions => vec![(Answered, t.mark_answered()), hide],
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
