//! Times each page, call and subcommand alone, on a small site and on a large one.

mod furnish;
mod journeys;
mod requests;
mod samples;
mod timings;

use anyhow::Result;

use self::{furnish::Site, journeys::Journeys, timings::Timings};
use crate::{
    client::send,
    servers::{Server, redboard, scratch},
};

const TURNS: usize = 60;
const JOURNEYS: usize = 5;
/// Users beyond those who have voted and grabbed, so that each timed vote and grab is new.
const FRESH_USERS: usize = 2 * TURNS + 2;

pub struct Size {
    articles: usize,
    voters: usize,
    shares: usize,
    comments: usize,
    guests: usize,
    /// The width and height of an uploaded picture.
    pixels: (u32, u32),
}

const SIZES: [Size; 2] = [
    Size { articles: 1000, voters: 1000, shares: 1000, comments: 200, guests: 200, pixels: (800, 600) },
    Size { articles: 1_000_000, voters: 500_000, shares: 100_000, comments: 2000, guests: 2000, pixels: (4000, 3000) },
];

pub async fn run() -> Result<()> {
    let mut timings = Timings::default();
    let mut sites = Vec::new();
    for (index, size) in SIZES.iter().enumerate() {
        let folder = timings.time("`seed`", index, Server::seed(size.voters + FRESH_USERS, size.articles)).await?;
        let server = timings
            .time("`serve`, until it answers", index, Server::serve_with(folder, &["--allow-webhooks-to", "127.0.0.1"]))
            .await?;
        let search_page = send(server.client.get("", "/b/main/search?q=tea"));
        timings.time("the search page, straight after the start", index, search_page).await?;
        let whole_search = send(server.client.get("", "/api/search?board=main&q=tea"));
        timings.time("`GET search` after that, which waits for the whole index", index, whole_search).await?;
        let site = Site::furnish(server, size).await?;
        let first_visit = send(site.prolific_profile());
        timings.time("the first visit to the profile of the author of every article", index, first_visit).await?;
        sites.push(site);
        let simulate =
            format!("simulate --users {0} --votes {0} --shares {0} --grabbers {0} --total 1000", size.shares);
        timings.time("`simulate`, as many users as shares", index, redboard(&simulate, scratch()?.path())).await?;
    }
    // The sites take turns, so that a change in the machine's pace falls on both.
    for turn in 0..TURNS {
        for (index, site) in sites.iter().enumerate() {
            for (label, request) in site.reads().into_iter().chain(site.writes(turn)) {
                timings.time(&label, index, async { Ok(send(request).await?.bytes().await?) }).await?;
            }
        }
    }
    for turn in 0..JOURNEYS {
        for (index, site) in sites.iter().enumerate() {
            Journeys { site, index, turn, timings: &mut timings }.take_all().await?;
        }
    }
    for (index, site) in sites.into_iter().enumerate() {
        for command in ["audit", "export out.json", "backup out.backup", "user reset-password"] {
            let label = command.replace(" out.json", "").replace(" out.backup", "");
            let arguments = format!("{command} --data-dir .");
            timings.time(&format!("`{label}`"), index, redboard(&arguments, site.server.folder.path())).await?;
        }
        // Last, since deleting a board leaves Redis busy.
        for (label, request) in site.once() {
            timings.time(&label, index, async { Ok(send(request).await?.bytes().await?) }).await?;
        }
        let folder = site.server.stop().await?;
        timings.time("`import`", index, redboard("import out.json --data-dir imported", folder.path())).await?;
        timings.time("`restore`", index, redboard("restore out.backup --data-dir restored", folder.path())).await?;
    }
    timings.print();
    Ok(())
}
