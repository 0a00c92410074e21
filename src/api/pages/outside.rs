//! What somebody is shown in place of a board that they may not see.

use super::asking::Address;
use crate::{
    api::{Reply, access::main_board, caller::Caller, fields::Field},
    domain::{
        boards::{MAIN, Role},
        problem::{Code, Missing, Problem, unless},
    },
    pages::{View, address::Route, entering::Outside, plain::PlainView},
};

/// Everybody knows that a site has a main board, and the banned know of theirs. Of any other private board, this says
/// only what it would of one that does not exist.
pub(super) async fn view(caller: &Caller, address: &Address) -> Reply<View> {
    let no_board = Problem::Missing(Missing::Board);
    let Some(Route::Board(slug, _)) = &address.route else { return Err(no_board.into()) };
    let visit = unless(Code::NotFound, caller.arrive(&Field::from_text(slug.clone())).await)?;
    if let Some(visit) = visit.filter(|visit| visit.board.role == Role::Banned) {
        let reason = caller.site.store.ban_reason(visit.board.id, visit.signed_in()?.id).await?;
        return Ok(PlainView::Outside(Outside::Banned(reason)).into());
    }
    let is_a_private_site = !caller.arrive(&main_board()).await?.board.is_visible();
    match caller.account().await {
        Err(signed_out) if is_a_private_site => Err(signed_out.into()),
        Ok(_) if slug == MAIN => Ok(PlainView::Outside(Outside::NotInvited).into()),
        _ => Err(no_board.into()),
    }
}
