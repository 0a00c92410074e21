//! A vote that was tapped while signed out is cast once its voter has signed in, and they are back in their place.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{bookmark::Bookmark, dom, storage};
use crate::pages::{
    Page,
    address::{Place, Route},
};

/// The page's address, and after a space the button's id.
const PRESS: &str = "postponed";
const PLACE: &str = "postponed place";

pub fn keep(url: &str, button: &str, place: &Bookmark) {
    storage::set(PRESS, Some(&format!("{url} {button}")));
    place.save(PLACE);
}

/// The place and the button, if `page` is theirs and its viewer may now vote. To go anywhere else is to give up.
pub fn take(page: &Page) -> Option<(Bookmark, String)> {
    let press = storage::get(PRESS)?;
    if matches!(page.route(), Some(Route::SignIn | Route::SignUp | Route::Board(_, Place::Join))) {
        return None;
    }
    storage::set(PRESS, None);
    let (url, button) = press.rsplit_once(' ')?;
    let is_in = page.viewer.is_some() && (page.board.role.is_member() || page.board.is_open_to_accounts());
    Some((Bookmark::load(PLACE).filter(|_| url == page.url && is_in)?, button.into()))
}

/// They may turn out to have voted for it already.
pub fn press(button: &str) {
    if let Some(button) = dom::by_id(button).filter(|button| dom::attribute(button, "aria-pressed") == "false") {
        button.unchecked_into::<HtmlElement>().click();
    }
}
