//! The wallet, and the owner's page.

mod manage_page;
mod recurring;
mod wallet_page;

use leptos::prelude::*;
pub use manage_page::ManagePage;
pub use wallet_page::WalletPage;

use crate::domain::amount::Points;

/// One figure in a `<dl class="figures">`.
#[component]
fn Figure(label: &'static str, amount: Points) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd class="points">{amount.grouped()}</dd>
        </div>
    }
}
