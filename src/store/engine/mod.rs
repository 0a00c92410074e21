//! What every feature's scripts share: being put together, given their input, and sent to Redis.

pub mod connection;
pub mod input;
pub mod private;
pub mod readers;
pub mod requests;
mod scanning;
pub mod script;
pub mod transport;
