//! The roster: finding a guest, changing one row, and the cards with personal codes.

mod cards_page;
mod people_page;
mod row_page;

pub use self::{cards_page::CardsPage, people_page::PeoplePage, row_page::RowPage};
