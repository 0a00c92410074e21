use super::{DURABLE, RedisServer, eventually, free_port};

/// Three primaries, then a replica of each.
pub struct Cluster {
    pub nodes: Vec<RedisServer>,
}

impl Cluster {
    pub async fn start() -> Self {
        let buses: Vec<u16> = (0..6).map(|_| free_port()).collect();
        let settings = "--cluster-enabled yes --cluster-node-timeout 3000 --cluster-allow-replica-migration no";
        let node = |bus| RedisServer::start(&format!("{DURABLE} {settings} --cluster-port {bus}"));
        let nodes: Vec<RedisServer> = buses.iter().map(node).collect();
        for (index, node) in nodes.iter().enumerate() {
            node.tell(&format!("CLUSTER SET-CONFIG-EPOCH {}", index + 1));
        }
        for (node, slots) in nodes.iter().zip(["0 5460", "5461 10922", "10923 16383"]) {
            node.tell(&format!("CLUSTER ADDSLOTSRANGE {slots}"));
        }
        for (index, node) in nodes.iter().enumerate() {
            for (other, bus) in nodes.iter().zip(&buses).take(index) {
                node.tell(&format!("CLUSTER MEET 127.0.0.1 {} {bus}", other.port));
            }
        }
        for (primary, replica) in nodes.iter().zip(&nodes[3..]) {
            let follow = format!("CLUSTER REPLICATE {}", id(primary));
            eventually("the nodes have met", async || replica.try_ask::<()>(&follow).is_ok()).await;
        }
        let cluster = Self { nodes };
        cluster.until_whole().await;
        cluster
    }

    /// Until each node knows of three replicas, and each of those is in step.
    pub async fn until_whole(&self) {
        let is_ready = |node: &RedisServer| {
            let others: String = node.ask("CLUSTER NODES");
            node.ask::<String>("CLUSTER INFO").contains("cluster_state:ok")
                && (others.matches("slave").count(), others.contains("fail")) == (3, false)
                && node.ask::<String>("INFO replication").contains(match &*node.info("role") {
                    "master" => "state=online",
                    _ => "master_link_status:up",
                })
        };
        eventually("the cluster is whole", async || self.nodes.iter().all(is_ready)).await;
    }

    pub fn url(&self) -> String {
        self.nodes[0].url()
    }

    /// Which of `nodes` is the primary for a key.
    pub fn holder_of(&self, key: &str) -> usize {
        self.nodes.iter().position(|node| node.try_ask::<bool>(&format!("EXISTS {key}")).is_ok()).unwrap()
    }

    /// Moves a key's slot as `redis-cli --cluster reshard` does, ten keys at a time. Returns how many.
    pub fn move_slot_of(&self, key: &str, to: usize) -> usize {
        let (source, target) = (&self.nodes[self.holder_of(key)], &self.nodes[to]);
        let (slot, mut moved): (u16, _) = (source.ask(&format!("CLUSTER KEYSLOT {key}")), 0);
        target.tell(&format!("CLUSTER SETSLOT {slot} IMPORTING {}", id(source)));
        source.tell(&format!("CLUSTER SETSLOT {slot} MIGRATING {}", id(target)));
        loop {
            let keys: Vec<String> = source.ask(&format!("CLUSTER GETKEYSINSLOT {slot} 10"));
            if keys.is_empty() {
                break;
            }
            source.tell(&format!("MIGRATE 127.0.0.1 {}  0 10000 KEYS {}", target.port, keys.join(" ")));
            moved += keys.len();
        }
        for node in [target, source] {
            node.tell(&format!("CLUSTER SETSLOT {slot} NODE {}", id(target)));
        }
        moved
    }
}

fn id(node: &RedisServer) -> String {
    node.ask("CLUSTER MYID")
}
