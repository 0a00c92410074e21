//! Tests through real listeners, a real Redis and the real binary. Each name states a rule.

mod accounts;
mod articles;
mod audit;
mod boards;
mod commands;
mod contests;
mod forms;
mod live;
mod model;
mod packet_choices;
mod packets;
mod pages;
mod points;
mod private_redis;
mod prizes;
mod rankings;
mod repeats;
mod rosters;
mod settlement;
mod support;
mod votes;
