use std::collections::BTreeMap;

use redis::{Commands, IntoConnectionInfo, Value};

/// Each lasting key's elements and expiry, read without any of the backup's code.
pub fn keyspace(address: impl IntoConnectionInfo) -> BTreeMap<String, (Vec<String>, i64)> {
    let mut redis = redis::Client::open(address).unwrap().get_connection().unwrap();
    let keys: Vec<String> = redis.keys("*").unwrap();
    let is_lasting = |key: &String| ["}:call:", "}:limit:"].iter().all(|part| !key.contains(part));
    let read = |key: String| {
        let mut ask =
            |verb: &str, rest: &[&str]| redis::cmd(verb).arg(&key).arg(rest).query::<Value>(&mut redis).unwrap();
        let kind: String = redis::from_redis_value(ask("TYPE", &[])).unwrap();
        let (value, width, is_ordered) = match &*kind {
            "string" => (Value::Array(vec![ask("GET", &[])]), 1, true),
            "hash" => (ask("HGETALL", &[]), 2, false),
            "set" => (ask("SMEMBERS", &[]), 1, false),
            "list" => (ask("LRANGE", &["0", "-1"]), 1, true),
            "zset" => (ask("ZRANGE", &["0", "-1", "WITHSCORES"]), 2, true),
            _ => (ask("XRANGE", &["-", "+"]), 1, true),
        };
        let shown = |element: &[Value]| match element {
            // Versions print the same score with different digits.
            [member, score] if kind == "zset" => {
                format!("{member:?} {}", redis::from_redis_value_ref::<f64>(score).unwrap())
            }
            _ => format!("{element:?}"),
        };
        let mut elements: Vec<String> = value.as_sequence().unwrap().chunks(width).map(shown).collect();
        if !is_ordered {
            elements.sort();
        }
        let expires_at = redis::from_redis_value(ask("PEXPIRETIME", &[])).unwrap();
        (key, (elements, expires_at))
    };
    keys.into_iter().filter(is_lasting).map(read).collect()
}
