//! The command line. Each subcommand has a file with its `Options` and its `run`.

mod address;
mod audit;
mod backup;
mod crowd;
mod demo;
mod domain;
mod export;
mod import;
mod lan;
mod logging;
mod progress;
mod restore;
mod seed;
mod serve;
mod simulate;
mod storage;
mod user;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::domain::fault::Fault;

/// A self-hosted live voting board with red packets.
#[derive(Parser)]
#[command(name = "redboard", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    logging: logging::Logging,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Run the site
    Serve(Box<serve::Options>),
    /// Play a crowd on a throw-away store, and print the leaderboard and a packet
    Simulate(simulate::Options),
    /// Fill an empty site for a rehearsal or a load test
    Seed(seed::Options),
    /// Copy the whole site to a file, even while it is busy
    Backup(backup::Options),
    /// Fill an empty store from a backup
    Restore(restore::Options),
    /// Check the books and the vote counts; exit 1 on any difference
    Audit(audit::Options),
    /// Add articles from a CSV, spreadsheet or JSON file, with their times, votes and authors
    Import(import::Options),
    /// Write a board's articles and comments in a form that import reads
    Export(export::Options),
    /// Look after an account
    #[command(subcommand)]
    User(user::Command),
}

pub fn main() -> ExitCode {
    let matches = without_empty_variables(Arguments::command()).get_matches();
    let Arguments { command, logging } = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    logging.start();
    match run(command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("redboard: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// `NAME=` in an environment file means that it is not set.
fn without_empty_variables(command: clap::Command) -> clap::Command {
    let unless_empty = |argument: clap::Arg| {
        let is_empty = argument.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
        if is_empty { argument.env(None) } else { argument }
    };
    command.mut_args(unless_empty).mut_subcommands(without_empty_variables)
}

#[tokio::main]
async fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Serve(options) => serve::run(*options).await,
        Command::Simulate(options) => simulate::run(options).await,
        Command::Seed(options) => seed::run(options).await,
        Command::Backup(options) => backup::run(options).await,
        Command::Restore(options) => restore::run(options).await,
        Command::Audit(options) => audit::run(options).await,
        Command::Import(options) => import::run(options).await,
        Command::Export(options) => export::run(options).await,
        Command::User(command) => user::run(command).await,
    }
}

/// Reads an option with the parser that the site's forms use, and words its refusal as they do.
fn parsed<T: std::str::FromStr<Err = Fault>>(typed: &str) -> Result<T, String> {
    typed.parse().map_err(|fault: Fault| fault.worded(Default::default()))
}
