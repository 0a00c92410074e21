//! What the list of all boards says of each.

use serde::Deserialize;

use super::{Role, settings::Visibility, stage::Status};
use crate::domain::ids::{BoardId, PersonId};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct ListedBoard {
    pub id: BoardId,
    pub slug: String,
    pub name: String,
    pub owner: Option<PersonId>,
    pub is_event: bool,
    pub visibility: Visibility,
    pub status: Status,
    /// The reader's.
    #[serde(default)]
    pub role: Role,
}

impl ListedBoard {
    pub fn is_visible(&self) -> bool {
        self.visibility.shows_to(self.role)
    }
}
