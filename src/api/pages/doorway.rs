//! A site that was set up for an event has no use for its main board, so its own address leads to the event.

use crate::{
    api::{
        Reply, access::main_board, articles::list_articles, boards::managing::all_boards, caller::Caller, fields::Field,
    },
    domain::boards::stage::Status,
    pages::address::Place,
};

/// The newest event that the caller may see, until something is posted on the main board.
pub async fn event_at_the_door() -> Reply<Option<String>> {
    let all = list_articles(
        main_board(),
        Field::default(),
        Field::default(),
        Field::default(),
        Field::default(),
        Field::default(),
    );
    if !all.await?.articles.is_empty() {
        return Ok(None);
    }
    let boards = all_boards(&Caller::current()).await?;
    let event = boards.iter().rfind(|board| board.is_visible() && board.is_event && board.status != Status::Archived);
    Ok(event.map(|event| Place::Home.on(&event.slug)))
}
