//! `redboard simulate`

use std::collections::HashSet;

use anyhow::{Result, anyhow, ensure};
use clap::value_parser;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{
    address::Address,
    audit,
    crowd::{Crowd, sample_draft, together},
    demo, parsed,
    storage::with_throwaway_store,
};
use crate::{
    domain::{
        amount::Points,
        articles::ranking::Ranking,
        boards::MAIN,
        ids::ArticleId,
        packets::{Grab, Pot, ShareCount, draw::Seed},
        problem::{Code, unless},
    },
    services::{self, BoardHandle, Site},
    store::{Attempt, Ballot, BallotAct},
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// How many articles
    #[arg(long, env = "REDBOARD_ARTICLES", value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pub articles: u32,
    /// How many users
    #[arg(long, env = "REDBOARD_USERS", value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pub users: u32,
    /// How many random votes they try to cast, repeats included
    #[arg(long, env = "REDBOARD_VOTES", value_name = "N", default_value_t = 500)]
    pub votes: u32,
    /// Points in the packet
    #[arg(long, env = "REDBOARD_TOTAL", value_name = "POINTS", default_value = "100.00", value_parser = parsed::<Points>)]
    total: Points,
    /// Shares in the packet
    #[arg(long, env = "REDBOARD_SHARES", value_name = "N", default_value = "5", value_parser = parsed::<ShareCount>)]
    shares: ShareCount,
    /// How many of the users grab it at once [default: 10, or all if there are fewer]
    #[arg(long, env = "REDBOARD_GRABBERS", value_name = "N")]
    grabbers: Option<u32>,
    /// The same seed plays the same votes and shares [default: a random one]
    #[arg(long, env = "REDBOARD_SEED", value_name = "N")]
    seed: Option<u64>,
    /// Keep playing, on a throw-away site that you can join
    #[arg(long, env = "REDBOARD_SERVE", value_parser = clap::builder::FalseyValueParser::new())]
    serve: bool,
    #[command(flatten)]
    pub address: Address,
}

pub(super) async fn run(options: Options) -> Result<()> {
    let pot = Pot::lucky(options.total, options.shares)
        .map_err(|fault| anyhow!("--total: {}", fault.worded(Default::default())))?;
    let grabbers = options.grabbers.unwrap_or(options.users.min(10));
    ensure!(grabbers <= options.users, "--grabbers cannot be more than --users");
    let seed = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let mut random = StdRng::seed_from_u64(seed);
    if options.serve {
        return demo::run(&options, random).await;
    }
    with_throwaway_store(async |store| {
        println!("Random seed {seed}");
        let site = Site::start(store.clone(), services::Options::default());
        let crowd = Crowd::gather(store, options.users).await?;
        let board = site.boards.get(MAIN).await?;
        play_votes(&crowd, &board, &options, &mut random).await?;
        play_packet(&crowd, &board, pot, grabbers, &mut random).await?;
        println!();
        audit::report(&crowd.store).await
    })
    .await
}

async fn play_votes(crowd: &Crowd, board: &BoardHandle, options: &Options, random: &mut StdRng) -> Result<()> {
    let someone = |random: &mut StdRng| crowd.people[random.random_range(..crowd.people.len())].id;
    let mut voters = HashSet::new();
    for number in 1..=options.articles {
        let author = someone(random);
        voters.insert((author, crowd.store.publish(board.id, author, &sample_draft(number), None).await?));
    }
    let ballots = (0..options.votes).map(|_| {
        let person = someone(random);
        let article = ArticleId(random.random_range(1..=options.articles));
        voters.insert((person, article));
        async move { unless(Code::AlreadyVoted, board.vote(Ballot { person, article, act: BallotAct::Cast }).await) }
    });
    let counted = together(ballots).await?.into_iter().flatten().count();
    let repeats = options.votes as usize - counted;
    println!(
        "\n{} users cast {} votes: {counted} counted, {repeats} refused as repeats.",
        options.users, options.votes
    );

    println!("\nLeaderboard\n{:>5} {:>6} {:>11}  title", "rank", "votes", "score");
    let mut rank = 0;
    let mut stored = 0;
    let mut after = None;
    loop {
        let page = crowd.store.articles(board.id, None, Ranking::Hot, after).await?;
        for article in &page.articles {
            let votes = article.votes.unwrap_or_default();
            let score = article.score.unwrap_or_default();
            rank += 1;
            stored += votes as usize;
            println!("{rank:>5} {votes:>6} {score:>11}  {}", article.title);
        }
        after = page.next.and_then(|next| next.parse().ok());
        if after.is_none() {
            break;
        }
    }
    let distinct = voters.len();
    let accepted = counted + options.articles as usize;
    ensure!(
        stored == distinct && stored == accepted,
        "{stored} votes are stored, {accepted} were accepted, and {distinct} were distinct"
    );
    println!("{stored} votes in all: {counted} cast, and {} by the authors.", options.articles);
    Ok(())
}

async fn play_packet(crowd: &Crowd, board: &BoardHandle, pot: Pot, grabbers: u32, random: &mut StdRng) -> Result<()> {
    let sender = crowd.owner().id;
    crowd.store.issue(board.id, sender, Some(sender), pot.total(), None).await?;
    let packet = crowd.store.send_packet(board.id, sender, &pot.into(), Seed(random.random()), None).await?;
    let attempts = crowd.people.sample(random, grabbers as usize).map(async |person| {
        unless(Code::PacketEmpty, board.grab(Attempt { person: person.id, packet, passphrase: None }).await)
    });
    let paid: Vec<Points> = together(attempts).await?.into_iter().flatten().map(|share| share.amount).collect();

    println!("\nRed packet: {} in {} shares, grabbed by {grabbers} users at once", pot.total(), pot.count());
    let grabs = crowd.store.packet_with_all_grabs(board.id, Some(sender), packet).await?.grabs;
    for Grab { position, name, amount, luckiest, .. } in &grabs {
        let amount = amount.unwrap_or_default().to_string();
        let mark = if *luckiest { "  luckiest" } else { "" };
        println!("{position:>5}  {name:<12} {amount:>10}{mark}");
    }
    let stored: Points = grabs.iter().filter_map(|grab| grab.amount).sum();
    ensure!(paid.len() == grabbers.min(pot.count()) as usize, "{} users got a share", paid.len());
    ensure!(stored == paid.iter().copied().sum(), "the takers were told other amounts than are stored");
    ensure!(grabbers < pot.count() || stored == pot.total(), "the shares add up to {stored}");
    println!("{} got {stored} in all, and {} found it empty.", paid.len(), grabbers as usize - paid.len());
    Ok(())
}
