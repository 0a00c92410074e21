//! Taking in the largest roster, as text and as a workbook.

use std::time::Instant;

use anyhow::{Result, ensure};
use rust_xlsxwriter::Workbook;

use crate::{
    client::{json, roster, send, upload},
    figures::{median, ms, table_head},
    servers::Server,
};

const GUESTS: usize = 20_000;
const RUNS: usize = 5;

fn as_workbook(table: &str) -> Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, table.lines().map(|line| line.split(',')))?;
    Ok(workbook.save_to_buffer()?)
}

pub async fn run() -> Result<()> {
    let server = Server::serve(Server::seed(1, 0).await?).await?;
    let (client, host) = (&server.client, &*server.tokens[0]);
    let table = roster(GUESTS);
    table_head(&["a roster of 20,000 rows", "upload ms", "preview ms", "import ms", "all three ms"]);
    for (kind, file) in [("xlsx", as_workbook(&table)?), ("csv", table.into_bytes())] {
        let mut runs = Vec::new();
        for run in 0..RUNS {
            let board = &format!("{kind}-{run}");
            send(client.post(host, "create_board", &[("preset", "contest"), ("slug", board), ("board_name", "B")]))
                .await?;
            let started = Instant::now();
            let uploaded = upload(client, host, board, "roster", file.clone()).await?;
            let after_upload = ms(started.elapsed());
            send(client.get(host, uploaded["url"].as_str().unwrap_or_default())).await?.bytes().await?;
            let after_preview = ms(started.elapsed());
            let fields = [("board", board.as_str()), ("upload", uploaded["upload"].as_str().unwrap_or_default())];
            let imported = json(client.post(host, "import_roster", &fields)).await?;
            let all = ms(started.elapsed());
            ensure!(imported["added"] == GUESTS, "not everybody was imported: {imported}");
            runs.push([after_upload, after_preview - after_upload, all - after_preview, all]);
        }
        let medians =
            [0, 1, 2, 3].map(|step| format!("{:.0}", median(runs.iter().map(|run| run[step]).collect::<Vec<_>>())));
        println!("| {kind} | {} |", medians.join(" | "));
    }
    server.stop().await.map(drop)
}
