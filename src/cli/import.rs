//! `redboard import`

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};

use super::{export::find_board, parsed, progress, storage::Storage};
use crate::{
    domain::{
        articles::imported::Record, boards::MAIN, fault::Fault, names::folded, problem::Problem, table::Grid,
        time::TimeZone,
    },
    formats::{
        archive::{self, Choices, Columns, DateOrder, Part},
        tables::{self, Encoding, Purpose, Reading, Separator, Table},
    },
    i18n::Language::English,
    store::Store,
};

#[derive(clap::Args)]
pub(super) struct Options {
    file: PathBuf,
    #[command(flatten)]
    storage: Storage,
    /// The board to add to
    #[arg(long, env = "REDBOARD_BOARD", value_name = "SLUG", default_value = MAIN)]
    board: String,
    /// Read a field (title, link, content, author, time, votes, tags or comments) from this column, or with no
    /// heading from none; may be repeated
    #[arg(long, value_name = "FIELD=HEADING", value_parser = parsed_column)]
    column: Vec<(Part, String)>,
    /// How to read a date such as 8/4/2016: mdy, dmy or ymd [default: settled from the whole column]
    #[arg(long, env = "REDBOARD_DATE_ORDER", value_name = "ORDER", value_parser = parsed::<DateOrder>)]
    date_order: Option<DateOrder>,
    /// The zone of times that name none, such as Asia/Shanghai [default: the board's]
    #[arg(long, env = "REDBOARD_TIME_ZONE", value_name = "ZONE", value_parser = parsed::<TimeZone>)]
    time_zone: Option<TimeZone>,
    /// Of a text file, such as GBK or Big5 [default: guessed]
    #[arg(long, value_name = "NAME", value_parser = parsed::<Encoding>)]
    encoding: Option<Encoding>,
    /// Between the cells of a text file: comma, semicolon, tab, bar, chinese_comma, space or none [default: guessed]
    #[arg(long, value_name = "NAME", value_parser = parsed::<Separator>)]
    separator: Option<Separator>,
    /// The row that has the headings, or 0 for none [default: looked for]
    #[arg(long, value_name = "ROW")]
    heading_line: Option<u32>,
    /// The sheets to read, counted from 0 [default: the longest, and all with the same headings]
    #[arg(long, value_name = "0,1", value_delimiter = ',')]
    sheets: Option<Vec<usize>>,
}

fn parsed_column(typed: &str) -> Result<(Part, String), String> {
    let (field, heading) = typed.split_once('=').ok_or("give a field and a heading, such as author=user.login")?;
    Ok((parsed(field)?, heading.into()))
}

pub(super) async fn run(options: Options) -> Result<()> {
    let bytes = std::fs::read(&options.file).with_context(|| format!("could not read {}", options.file.display()))?;
    options.storage.with_site_to_fill(async |store| import(&store, &bytes, &options).await).await
}

async fn import(store: &Store, bytes: &[u8], options: &Options) -> Result<()> {
    let board = find_board(store, &options.board).await?;
    ensure!(!board.settings.is_event(), "an event counts only its own ballots: add its entries from its console");
    let zone = options.time_zone.clone().unwrap_or_else(|| board.settings.time_zone.parse().unwrap_or_default());
    let read = read(bytes, options, zone, board.now_ms / 1000);
    let (records, skipped) = read.with_context(|| options.file.display().to_string())?;
    let readable = records.len();
    let added = store.import(board.id, records, &progress::bar("articles")).await?;
    let known = readable - added.articles;
    println!(
        "Added {} articles to {}; {known} were there already, and {skipped} were skipped.",
        added.articles, board.slug
    );
    if added.comments > 0 {
        println!("Added {} comments.", added.comments);
    }
    ensure!(readable > 0, "no row could be imported");
    Ok(())
}

/// Says how it reads the file. Gives the records, and how many rows it has skipped.
fn read(bytes: &[u8], options: &Options, zone: TimeZone, now: i64) -> Result<(Vec<Record>, usize)> {
    let Options { encoding, separator, heading_line, .. } = *options;
    let reading = Reading { encoding, separator, heading_line, sheets: options.sheets.clone() };
    let table =
        tables::read(bytes, Purpose { limits: None, ..archive::PURPOSE }, &reading).and_then(Table::beyond_doubt);
    let Table { mut grid, encoding, .. } = table.map_err(|problem| with_advice(problem, &Grid::default()))?;
    let choices = Choices { columns: columns(&grid, options)?, date_order: options.date_order, zone };
    let records = choices.records(&mut grid, now).map_err(|problem| with_advice(problem, &grid))?;

    if let Some(encoding) = encoding.filter(|encoding| !encoding.name().starts_with("UTF")) {
        eprintln!("Reading the text as {}.", encoding.name());
    }
    describe(&grid, &choices);
    for remark in &grid.remarks {
        let act = if remark.cause.leaves_out() { "Skipped" } else { "Mind" };
        eprintln!("{act} {}: {} ({})", remark.row.worded(English), remark.cause.worded(English), remark.text);
    }
    Ok((records, grid.left_out()))
}

fn columns(grid: &Grid, options: &Options) -> Result<Columns> {
    let mut columns = Columns::guess(grid);
    for (part, heading) in &options.column {
        let column = grid.headings.iter().position(|own| folded(own) == folded(heading));
        let known = grid.headings.join(", ");
        ensure!(column.is_some() || heading.is_empty(), "it has no column called {heading}, only: {known:.500}");
        columns.set(*part, column);
    }
    Ok(columns)
}

/// The cause, and the option that settles it.
fn with_advice(problem: Problem, grid: &Grid) -> anyhow::Error {
    let Problem::Invalid { field, fault } = problem else { return problem.into() };
    let cause = fault.worded(English);
    match (field, fault) {
        ("title_column", _) => {
            anyhow!(
                "it has no column called title, only: {:.500}. Pass --column title=HEADING",
                grid.headings.join(", ")
            )
        }
        (_, Fault::UnsureDate { line } | Fault::MixedDates { other: line, .. }) => {
            let row = grid.rows.iter().find(|row| row.name.line == line).map_or_default(|row| row.cells.join(", "));
            anyhow!("{cause} Pass --date-order mdy, dmy or ymd ({row:.300})")
        }
        ("file", _) | (_, Fault::OnlyHeadings) => anyhow!(cause),
        _ => anyhow!("--{}: {cause}", field.replace('_', "-")),
    }
}

fn describe(grid: &Grid, Choices { columns, zone, .. }: &Choices) {
    for (number, sheet) in grid.sheets.iter().enumerate().filter(|_| grid.sheets.len() > 1) {
        eprintln!("{} sheet {number}, \"{}\".", if sheet.is_read { "Reading" } else { "Not reading" }, sheet.name);
    }
    if columns.of(Part::Time).is_none() {
        eprintln!("No column is called posted_at, created_at, time or date, so the articles are dated now.");
    }
    let read: Vec<(Part, usize)> = Part::ALL.into_iter().filter_map(|part| Some((part, columns.of(part)?))).collect();
    let imported = read.iter().filter(|(part, _)| *part != Part::Id);
    let sources: Vec<_> =
        imported.map(|(part, column)| format!("{part} from \"{}\"", grid.headings[*column])).collect();
    eprintln!("Reading {}. Times without a zone are in {}.", sources.join(", "), zone.name());
    let unread = grid.headings.iter().enumerate().filter(|(column, _)| read.iter().all(|(_, it)| it != column));
    let unread: Vec<&str> = unread.map(|(_, heading)| heading.as_str()).collect();
    if !unread.is_empty() {
        eprintln!("Not reading: {:.500}. To read one, pass --column FIELD=HEADING.", unread.join(", "));
    }
}
