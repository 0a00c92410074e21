use crate::domain::{
    page::{Page, View},
    ranking::Ranking,
};

/// What the browser's tab says.
pub fn title(page: &Page) -> String {
    let t = page.language;
    let subject = match &page.view {
        View::List(list) if list.ranking == Ranking::Hot => return page.board.name.clone(),
        View::List(list) => list.ranking.label(t),
        View::Article(article) => &article.title,
        View::Publish => t.post_an_article(),
        View::Packets(_) => t.red_packets(),
        View::Packet { packet, .. } => &t.packet_from(&packet.sender),
        View::Send(_) => t.send_a_packet(),
        View::Wallet(_) => t.wallet(),
        View::Manage(_) => t.manage(),
        View::SignIn { .. } => t.sign_in(),
        View::SignUp { .. } => t.sign_up(),
        View::SetUp { .. } => t.set_up_your_site(),
        View::Problem(refusal) => super::problem::heading(refusal, t),
    };
    format!("{subject} · {}", page.board.name)
}
