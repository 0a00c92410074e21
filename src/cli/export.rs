//! `redboard export`

use std::{collections::BTreeMap, io::Write, path::PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

use super::storage::Storage;
use crate::{
    domain::{
        articles::Article,
        boards::{Board, MAIN},
        ids::BoardId,
        problem::{Code, unless},
    },
    formats::{
        archive::{EXPORTED, exported},
        spreadsheet::{self, Cell, Sheet},
    },
    store::{Seen, Store},
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// A .json or .csv file to write [default: JSON on standard output]
    file: Option<PathBuf>,
    #[command(flatten)]
    storage: Storage,
    /// The board to read
    #[arg(long, env = "REDBOARD_BOARD", value_name = "SLUG", default_value = MAIN)]
    board: String,
}

pub(super) async fn run(Options { file, storage, board }: Options) -> Result<()> {
    let extension =
        file.as_ref().map_or("json".into(), |file| file.extension().unwrap_or_default().to_ascii_lowercase());
    ensure!(extension == "json" || extension == "csv", "give a file whose name ends in .json or .csv");
    let mut rows = BTreeMap::new();
    let read = async |store: Store| {
        let board = find_board(&store, &board).await?;
        ensure!(!board.round(None).hidden, "this board's counts are hidden: reveal them first");
        each_article(&store, board.id, |article| drop(rows.insert(article.id, exported(article)))).await
    };
    storage.with_existing_site(read).await?;

    eprintln!("Exporting {} articles, without comments. A backup has everything.", rows.len());
    let rows = rows.into_values();
    let bytes = if extension == "csv" {
        spreadsheet::csv(Sheet { name: String::new(), headings: EXPORTED.map(Cell::from).into(), rows: Box::new(rows) })
    } else {
        format!("[\n{}\n]\n", rows.map(|cells| object(cells).to_string()).collect::<Vec<_>>().join(",\n")).into()
    };
    match file {
        Some(file) => std::fs::write(&file, bytes).with_context(|| format!("could not write {}", file.display())),
        None => Ok(std::io::stdout().write_all(&bytes)?),
    }
}

fn object(cells: Vec<Cell>) -> Value {
    let value = |cell| match cell {
        Cell::Text(text) => Value::from(text),
        Cell::Count(count) => count.into(),
        Cell::Amount(points) => points.to_string().into(),
    };
    EXPORTED.map(String::from).into_iter().zip(cells.into_iter().map(value)).collect::<Map<_, _>>().into()
}

pub(super) async fn find_board(store: &Store, slug: &str) -> Result<Board> {
    let id = unless(Code::NotFound, store.find_board(slug).await)?;
    Ok(store.visit(id.with_context(|| format!("there is no board called {slug}"))?, &[None]).await?.remove(0))
}

/// Each listed article, with its content. One that is edited meanwhile comes again.
pub(super) async fn each_article(store: &Store, board: BoardId, mut take: impl FnMut(Article)) -> Result<()> {
    let mut seen = Seen::default();
    while let Some(texts) = store.texts(board, seen).await? {
        seen = texts.seen;
        texts.articles.into_iter().for_each(&mut take);
    }
    Ok(())
}
