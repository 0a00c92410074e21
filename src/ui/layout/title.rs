use crate::domain::page::{Page, View};

/// What the browser's tab says.
pub fn title(page: &Page) -> String {
    let t = page.language;
    let subject = match &page.view {
        View::List(list) if let Some(tag) = &list.rows.filter.tag => tag,
        View::List(list) if list.rows.sort == page.board.settings.ranking => return page.board.settings.name.clone(),
        View::List(list) => list.rows.sort.label(t),
        View::Article(discussion) if discussion.article.title.is_empty() => t.deleted(),
        View::Article(discussion) => &discussion.article.title,
        View::Publish => crate::ui::articles::invitation_to_post(page),
        View::Packets(_) => t.red_packets(),
        View::Packet { packet, .. } => &t.packet_from(&packet.sender),
        View::Send(_) => t.send_a_packet(),
        View::Wallet(_) => t.wallet(),
        View::Manage(_) => t.manage(),
        View::SignIn { .. } => t.sign_in(),
        View::SignUp { .. } => t.sign_up(),
        View::SetUp { .. } => t.set_up_your_site(),
        View::Screen(_) => t.projector(),
        View::Console { .. } => t.console(),
        View::Prizes(_) => t.prizes(),
        #[cfg(feature = "ssr")]
        View::Office(office) => crate::ui::office::heading(office, t),
        View::Problem(refusal) => super::problem::heading(refusal, t),
    };
    format!("{subject} · {}", page.board.settings.name)
}
