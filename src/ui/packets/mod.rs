//! Red packets: the envelopes on the board, opening one, its page, and sending.

mod draw_check;
mod envelope;
mod opening;
#[cfg(feature = "ssr")]
mod options_page;
mod own_share;
mod packet_page;
mod packets_page;
mod rain;
mod send_page;
mod shelf;
mod takers;

#[cfg(feature = "ssr")]
pub use self::{envelope::greeting, options_page::PacketOptions, rain::DROPS};
pub use self::{
    opening::{Opener, Opening},
    packet_page::PacketPage,
    packets_page::PacketsPage,
    rain::Rain,
    send_page::SendPage,
    shelf::Shelf,
};
