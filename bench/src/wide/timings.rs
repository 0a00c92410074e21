use std::{collections::BTreeMap, time::Instant};

use anyhow::{Context, Result};

use crate::figures::{median, ms, table_head};

/// Milliseconds for each thing, on the small site and on the large.
#[derive(Default)]
pub struct Timings(BTreeMap<String, [Vec<f64>; 2]>);

impl Timings {
    pub async fn time<T>(&mut self, label: &str, size: usize, work: impl Future<Output = Result<T>>) -> Result<T> {
        let started = Instant::now();
        let result = work.await.with_context(|| label.to_owned())?;
        if started.elapsed().as_secs() >= 3 {
            eprintln!("{label} took {:.0?}", started.elapsed());
        }
        self.0.entry(label.to_owned()).or_default()[size].push(ms(started.elapsed()));
        Ok(result)
    }

    pub fn print(self) {
        let mut rows: Vec<_> = self.0.into_iter().map(|(label, times)| (label, times.map(median))).collect();
        rows.sort_by(|(_, [_, one]), (_, [_, other])| other.total_cmp(one));
        table_head(&["what", "small site ms", "large site ms", "ratio"]);
        for (label, [small, large]) in rows {
            println!("| {label} | {small:.2} | {large:.2} | {:.2}× |", large / small);
        }
    }
}
