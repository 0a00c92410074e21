use std::process::Command;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::{
    outages::until_healthy,
    support::{
        CLUSTER_VARIABLE, Cluster, RedisServer, Server, Stream, Visitor, eventually, is_soak, keyspace,
        load::{Load, seed},
        redboard, run, succeeds, trials,
    },
};

const MAIN: &str = "redboard:{b1}";

/// Two instances, each of which was told of one node only.
struct Deployment {
    servers: [Server; 2],
    storage: String,
    folder: TempDir,
    tokens: Vec<String>,
}

impl Deployment {
    fn on(cluster: &Cluster) -> Self {
        let (folder, storage) = (tempfile::tempdir().unwrap(), format!("--redis-url {}", cluster.url()));
        let tokens = seed(&storage, folder.path());
        let serve =
            |node: usize| Server::start(&format!("serve --redis-url {}", cluster.nodes[node].url()), folder.path());
        Self { servers: [cluster.holder_of(MAIN), 5].map(serve), storage, folder, tokens }
    }

    fn load(&self) -> Load {
        Load::start(&self.servers.each_ref().map(|server| &*server.visitor.origin), self.tokens.clone())
    }

    fn run(&self, command: &str) -> String {
        succeeds(&format!("{command} {}", self.storage), self.folder.path())
    }
}

#[tokio::test]
async fn the_rules_of_the_store_hold_on_a_cluster() {
    let cluster = Cluster::start().await;
    let mut tests = Command::new(std::env::current_exe().unwrap());
    let more =
        if is_soak() { "comments:: contests:: moderation:: prizes:: rosters::" } else { "--skip twenty_thousand" };
    tests.args(
        "articles:: audit:: boards:: live:: model:: packet_choices:: packets:: points:: rankings:: votes::".split(' '),
    );
    // That one makes 1,500 writes at once.
    tests.args(more.split(' ')).arg("every_comment_of_a_wide_or_deep_thread");
    let (code, output) = run(tests.env(CLUSTER_VARIABLE, cluster.url()));
    assert_eq!(code, 0, "{output}");
    println!("{output}");
    let sites: usize = cluster.nodes[..3].iter().map(|node| node.ask::<Vec<String>>("KEYS *{site}").len()).sum();
    assert!(sites > 40, "only {sites} tests ran on the cluster");
}

#[tokio::test]
async fn a_site_moves_onto_a_cluster_where_its_boards_spread_and_updates_cross_instances() {
    let (cluster, folder) = (Cluster::start().await, tempfile::tempdir().unwrap());
    seed("", folder.path());
    let token = std::fs::read_to_string(folder.path().join("tokens")).unwrap().lines().next().unwrap().to_owned();
    let owner_at =
        |server: &Server| -> Visitor { server.visitor.with_header("authorization", &format!("Bearer {token}")) };
    let private = Server::start("serve", folder.path());
    for number in 2..=9 {
        let slug = format!("board-{number}");
        owner_at(&private)
            .post("create_board", &[("board_name", &slug), ("slug", &slug), ("preset", "community")])
            .await
            .ok();
    }
    succeeds("backup file", folder.path());
    succeeds(&format!("restore file --redis-url {}", cluster.url()), folder.path());

    let shards: Vec<Vec<String>> = cluster.nodes[..3].iter().map(|node| node.ask("KEYS redboard:{b?}")).collect();
    assert!(shards.iter().all(|boards| !boards.is_empty()) && shards.concat().len() == 9, "{shards:?}");
    let moved = cluster.nodes[..3].iter().flat_map(|node| keyspace(node.url())).collect();
    assert!(keyspace(redis::ConnectionAddr::Unix(folder.path().join("data/redis.sock"))) == moved);

    let [one, other] =
        [0, 4].map(|node| Server::start(&format!("serve --redis-url {}", cluster.nodes[node].url()), folder.path()));
    let mut stream = Stream::open(&other.visitor).await;
    owner_at(&one).publish("Across").await;
    stream.until(|frame| frame.to_string().contains("Across")).await;

    // Any node may become a primary, so each is checked.
    cluster.nodes[4].tell("CONFIG SET appendfsync everysec");
    let knows_it = async || {
        format!("{:?}", cluster.nodes[0].ask::<redis::Value>("CLUSTER SLOTS"))
            .contains(&format!("({})", cluster.nodes[4].port))
    };
    eventually("the cluster lists the replica", knows_it).await;
    let (code, output) =
        run(&mut redboard(&format!("serve --listen 127.0.0.1:0 --redis-url {}", cluster.url()), folder.path()));
    assert!(code == 1 && output.contains(&format!("{}: it would lose", cluster.nodes[4].port)), "{output}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_board_moves_to_another_node_under_load_and_nobody_notices() {
    let cluster = Cluster::start().await;
    let site = Deployment::on(&cluster);
    let (mut load, mut stream) = (site.load(), Stream::open(&site.servers[0].visitor).await);
    load.until_more_are_acknowledged(500).await;
    for key in [MAIN, MAIN, "redboard:{site}"].into_iter().cycle().take(trials(3, 18)) {
        let started = std::time::Instant::now();
        let moved = cluster.move_slot_of(key, (cluster.holder_of(key) + 1) % 3);
        println!("{moved} keys of {key} moved in {:?}", started.elapsed());
        assert!(moved > 200);
        load.until_more_are_acknowledged(100).await;
    }
    let user = site.servers[1].visitor.with_header("authorization", &format!("Bearer {}", site.tokens[0]));
    assert_eq!(load.unanswered(), 0);
    load.stop_and_check().await;
    user.publish("Still watching").await;
    stream.until_across_gaps("Still watching").await;
    site.run("backup file");
    site.run("audit");
}

#[tokio::test(flavor = "multi_thread")]
async fn when_a_primary_dies_or_freezes_under_load_service_resumes_with_nothing_lost() {
    let mut cluster = Cluster::start().await;
    let site = Deployment::on(&cluster);
    let mut load = site.load();
    for round in 0..trials(2, 12) {
        load.until_more_are_acknowledged(200).await;
        let key = if round % 4 < 2 { MAIN } else { "redboard:{site}" };
        let (primary, before) = (cluster.holder_of(key), load.unanswered());
        cluster.nodes[primary].signal([Signal::KILL, Signal::STOP][round % 2]);
        let started = std::time::Instant::now();
        eventually("writes fail", async || load.unanswered() > before).await;
        let others = || cluster.nodes.iter().enumerate().filter(|(index, _)| *index != primary).map(|(_, node)| node);
        let has_taken_over = |node: &RedisServer| node.try_ask::<bool>(&format!("EXISTS {key}")).is_ok();
        eventually("its replica takes over", async || others().any(has_taken_over)).await;
        let taken_over = started.elapsed();
        load.until_more_are_acknowledged(100).await;
        println!("A replica took over after {taken_over:?}, and 100 more writes were in after {:?}", started.elapsed());
        cluster.nodes[primary].start_again();
        cluster.until_whole().await;
        // An instance acknowledges writes alone until it has noticed that the replica is back.
        let waiting =
            || cluster.nodes[cluster.holder_of(MAIN)].ask::<String>("CLIENT LIST").matches("cmd=wait").count();
        eventually("each instance waits for the replica", async || waiting() >= site.servers.len()).await;
    }
    load.until_more_are_acknowledged(50).await;
    for server in &site.servers {
        until_healthy(&server.visitor).await;
    }
    load.stop_and_check().await;
    site.run("audit");
}
