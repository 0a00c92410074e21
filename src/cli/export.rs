//! `redboard export`

use std::{
    collections::{BTreeMap, HashMap},
    io::Write,
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::storage::Storage;
use crate::{
    domain::{
        boards::{Board, MAIN},
        problem::{Code, unless},
    },
    formats::{
        archive::{EXPORTED, as_row, exported},
        spreadsheet::{self, Cell, Sheet},
    },
    store::{Store, Texts},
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
    let mut articles = BTreeMap::new();
    let mut threads: HashMap<_, BTreeMap<_, _>> = HashMap::new();
    let take = |texts: Texts| {
        texts.edited.iter().for_each(|id| drop(articles.remove(id)));
        articles.extend(texts.articles.into_iter().map(|article| (article.id, article)));
        for comment in texts.comments {
            threads.entry(comment.article).or_default().insert(comment.id, comment);
        }
    };
    let read = async |store: Store| {
        let board = find_board(&store, &board).await?;
        ensure!(!board.round(None).hidden, "this board's counts are hidden: reveal them first");
        Ok(store.each_text(board.id, take).await?)
    };
    storage.with_existing_site(read).await?;

    eprintln!("Exporting {} articles, with their comments. A backup has everything.", articles.len());
    let with_comments =
        move |(id, article)| exported(article, threads.remove(&id).unwrap_or_default().into_values().collect());
    let objects = articles.into_iter().map(with_comments);
    let bytes = if extension == "csv" {
        let rows = Box::new(objects.map(as_row));
        spreadsheet::csv(Sheet { name: String::new(), headings: EXPORTED.map(Cell::from).into(), rows })
    } else {
        format!("[\n{}\n]\n", objects.map(|it| Value::from(it).to_string()).collect::<Vec<_>>().join(",\n")).into()
    };
    match file {
        Some(file) => std::fs::write(&file, bytes).with_context(|| format!("could not write {}", file.display())),
        None => Ok(std::io::stdout().write_all(&bytes)?),
    }
}

pub(super) async fn find_board(store: &Store, slug: &str) -> Result<Board> {
    let id = unless(Code::NotFound, store.find_board(slug).await)?;
    Ok(store.visit(id.with_context(|| format!("there is no board called {slug}"))?, &[None]).await?.remove(0))
}
