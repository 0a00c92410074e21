//! A progress bar, which shows only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Gives what to tell how many of all the `things` are done. The bar goes when that is dropped.
pub(super) fn bar(things: &str) -> impl Fn(usize, usize) + Sync + use<> {
    let style =
        ProgressStyle::with_template(&format!("{{wide_bar}} {{human_pos}} of {{human_len}} {things}, {{eta}} left"));
    let bar = ProgressBar::no_length().with_style(style.expect("it is valid")).with_finish(ProgressFinish::AndClear);
    move |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    }
}
