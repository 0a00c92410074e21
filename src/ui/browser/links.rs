//! Which clicks the app follows by itself.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, MouseEvent};

use super::{dom, history::current_url};
use crate::pages::address::{Place, Route};

/// The link's address, if this is an ordinary click on a link to one of the site's pages.
pub fn followed_link(click: &MouseEvent) -> Option<String> {
    let link: HtmlAnchorElement = dom::around(click, "a[href]")?.dyn_into().ok()?;
    let is_modified =
        click.button() != 0 || click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
    let is_ordinary = !is_modified && !click.default_prevented() && link.target().is_empty();
    let is_ours = window().location().origin().is_ok_and(|origin| origin == link.origin());
    let url = link.pathname() + &link.search();
    let stays_on_this_page = !link.hash().is_empty() && url == current_url();
    // The projector has a script of its own, which only a page load brings.
    let is_in_the_app =
        Route::parse(&link.pathname()).is_some_and(|route| !matches!(route, Route::Board(_, Place::Screen)));
    (is_ordinary && is_ours && !stays_on_this_page && is_in_the_app).then(|| url + &link.hash())
}
