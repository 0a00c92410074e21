use leptos::{prelude::*, server_fn::ServerFn};

use super::live_article::{LiveArticle, is_gone};
use crate::{
    api::points::Tip,
    domain::amount::Points,
    pages::address::Place,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Folded, Form, Hidden, Input},
    },
};

/// Tipping an article's author, and pinning a packet to it.
#[component]
pub fn Rewards(article: LiveArticle) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let id = article.id;
    let tips = article.reader(move |it| (it.tips > Points(0)).then(|| t.tipped(&it.tips.grouped())));
    let is_offered =
        article.reader(move |it| it.status.is_public() && ui.may_give() && ui.is(|board| board.balance > Points(0)));
    // Once there it stays, since somebody may be typing in it.
    let is_shown = Memo::new(move |before: Option<&bool>| before == Some(&true) || is_offered());
    let may_tip = ui.viewer.is_some() && article.read(|it| !it.is_by(ui.viewer) && !it.anonymous);
    let tip = move || {
        let hint = Signal::derive(move || t.you_have(&ui.state.read().balance.grouped()));
        view! {
            <Folded id="tipping" label=t.tip_the_author()>
                <Form name="tip" action=Tip::PATH submit=t.give_the_tip() done=t.tip_given()>
                    <Hidden field=Tip::ARTICLE value=id.to_string() />
                    <Input field=Tip::AMOUNT label=t.amount() placeholder="0.00" hint />
                </Form>
            </Folded>
        }
    };
    let answers_before = ui.answers_shown.get_value();
    let tip = may_tip.then(tip);
    let has_answer = ui.answers_shown.get_value() > answers_before;
    let has_no_offer = move || !is_shown.get() && !has_answer;
    let has_nothing = article.reader(move |it| has_no_offer() && it.tips == Points(0));
    view! {
        <div class="card extras" class:gone=article.reader(is_gone) hidden=has_nothing>
            <p class="tips">{tips}</p>
            <div hidden=has_no_offer>{tip}</div>
            <a href=format!("{}?article={id}", ui.href(Place::Send)) hidden=has_no_offer>{t.pin_a_packet()}</a>
        </div>
    }
    .erased()
}
