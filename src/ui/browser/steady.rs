//! Keeps what the reader is looking at where it is while the page changes around it. Not every browser does that.

use leptos::prelude::*;
use web_sys::Element;

use super::{dom, judged::Judgement, taps};

/// Scrolled no further than this, a reader is at the top of the page.
const TOP_PIXELS: f64 = 8.0;
/// A finger still hits a button that has moved by no more than this.
const SLIGHT_SHIFT: f64 = 8.0;
/// In case the first are taken away.
const ANCHORS: usize = 4;
/// Votes and envelopes are not among these. They keep their places, and speed matters in a grab.
const BUTTONS: &str = "main form[id] button";

pub fn is_at_the_top() -> bool {
    dom::scrolled() <= TOP_PIXELS
}

/// Whether `list` can be rearranged without anybody losing their place.
pub fn is_reader_away(list: &Element) -> bool {
    is_at_the_top() && list.matches(":hover, :focus-within") != Ok(true)
}

/// For something that is about to lose its contents, so that nothing below it moves up.
pub fn keep_height(id: &str) {
    if let Some(element) = dom::by_id(id) {
        let height = format!("{}px", element.get_bounding_client_rect().height());
        dom::set_style(&element, "min-height", &height);
    }
}

/// The elements that best say where the reader is: what they are using, then what is in the middle. Each has an id.
pub(super) fn anchors() -> Vec<Element> {
    let in_use = ["main :focus", "main .row:hover"].into_iter().filter_map(dom::first);
    let mut anchors: Vec<_> = in_use.filter_map(|it| dom::closest(&it, "main [id]")).filter(is_anchor).collect();
    if !is_at_the_top() {
        let middle = dom::screen_height() / 2.0;
        let mut on_screen: Vec<_> = dom::all("main [id]").into_iter().filter(is_anchor).collect();
        // A sort would add its code to the download.
        let take_the_nearest = || {
            let nearest = (0..on_screen.len()).min_by_key(|at| (dom::top_of(&on_screen[*at]) - middle).abs() as u32);
            Some(on_screen.remove(nearest?))
        };
        anchors.extend(std::iter::from_fn(take_the_nearest).take(ANCHORS));
    }
    anchors
}

/// One that starts above the screen may hold what changes.
fn is_anchor(element: &Element) -> bool {
    dom::top_of(element) >= 0.0 && dom::is_on_screen(element)
}

struct Place {
    element: Element,
    left: f64,
    on_screen: f64,
    in_page: f64,
}

impl Place {
    fn of(element: Element) -> Self {
        let place = element.get_bounding_client_rect();
        Self { left: place.left(), on_screen: place.top(), in_page: place.top() + dom::scrolled(), element }
    }

    /// How far down the screen it has moved since, unless that is only the reader's scrolling.
    fn shift(&self) -> f64 {
        let now = Self::of(self.element.clone());
        if (now.in_page - self.in_page).abs() < 1.0 { 0.0 } else { now.on_screen - self.on_screen }
    }

    fn has_moved(&self) -> bool {
        let sideways = self.element.get_bounding_client_rect().left() - self.left;
        self.shift().abs() > SLIGHT_SHIFT || sideways.abs() > SLIGHT_SHIFT
    }
}

/// What pressing it would do, and to which text.
fn meaning(button: &Element) -> [String; 3] {
    let about = dom::closest(button, "form").map_or_default(|form| dom::attribute(&form, "data-about"));
    [dom::attribute(button, "value"), button.text_content().unwrap_or_default(), about]
}

/// The screen just before a change.
pub struct Before {
    anchors: Vec<Place>,
    buttons: Vec<(Place, [String; 3])>,
    judgements: Vec<Judgement>,
    refusal: Option<Element>,
    notice: RwSignal<Option<String>>,
}

impl Before {
    pub fn a_change(notice: RwSignal<Option<String>>) -> Self {
        let buttons = dom::all(BUTTONS).into_iter().filter(dom::is_on_screen);
        Self {
            anchors: anchors().into_iter().map(Place::of).collect(),
            buttons: buttons.map(|button| (Place::of(button.clone()), meaning(&button))).collect(),
            judgements: Judgement::all(),
            refusal: dom::first("main [data-answer] .error"),
            notice,
        }
    }

    /// Call it once the document has changed.
    pub fn settle(self) {
        if let Some(anchor) = self.anchors.iter().find(|anchor| dom::is_laid_out(&anchor.element))
            && anchor.shift().abs() >= 1.0
        {
            window().scroll_by_with_x_and_y(0.0, anchor.shift());
        }
        for button in dom::all(BUTTONS).iter().filter(|button| dom::is_on_screen(button)) {
            let before = self.buttons.iter().find(|(place, _)| place.element == *button);
            if before.is_none_or(|(place, meant)| *meant != meaning(button) || place.has_moved()) {
                taps::pause(button);
            }
        }
        self.judgements.into_iter().for_each(Judgement::mark_if_edited);
        // A form is often refused for the very change that then takes it away.
        if let Some(refusal) = self.refusal.filter(|refusal| !refusal.is_connected() && refusal.parent_node().is_some())
        {
            self.notice.set(refusal.text_content());
        }
    }

    /// For a change of signals, which reaches the document a little later.
    pub fn settle_before_painting(self) {
        request_animation_frame(|| self.settle());
    }
}
