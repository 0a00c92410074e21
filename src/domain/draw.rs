//! The lucky split. A stored seed must give the same shares for ever and on every target, so this
//! uses only SHA-256 and 64-bit integers.

use std::{fmt, str::FromStr};

use sha2::{Digest, Sha256};

use super::points::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&hex::encode(self.0))
    }
}

impl FromStr for Seed {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text).map(Self)
    }
}

/// Fair whole numbers that follow from a seed.
struct Dice {
    seed: Seed,
    rolls: u64,
}

impl Dice {
    fn roll(&mut self) -> u64 {
        let digest = Sha256::new().chain_update(self.seed.0).chain_update(self.rolls.to_be_bytes()).finalize();
        self.rolls += 1;
        digest[..8].iter().fold(0, |number, byte| number << 8 | u64::from(*byte))
    }

    /// From 0 to `bound - 1`. Rolls in the last, partial run of `bound` would favour small numbers.
    fn below(&mut self, bound: u64) -> u64 {
        let fair_rolls = u64::MAX - u64::MAX % bound;
        loop {
            let roll = self.roll();
            if roll < fair_rolls {
                return roll % bound;
            }
        }
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}

/// The shares in the order in which they are paid. `total` has at least a hundredth for each.
pub fn lucky_shares(seed: Seed, total: Points, count: u32) -> Vec<Points> {
    let mut dice = Dice { seed, rolls: 0 };
    let mut rest = total.0;
    let mut shares = Vec::with_capacity(count as usize);
    for left in (2..=u64::from(count)).rev() {
        // Under twice the mean, which also leaves a hundredth for each later share.
        let share = 1 + dice.below(2 * rest / left - 1);
        shares.push(Points(share));
        rest -= share;
    }
    shares.push(Points(rest));
    // Late shares spread wider than early ones; shuffled, a place in the queue says nothing.
    dice.shuffle(&mut shares);
    shares
}

/// The position, from 1, of the largest share. A tie goes to the earlier one.
pub fn luckiest(shares: &[Points]) -> u32 {
    let first_largest = (1..).zip(shares).min_by_key(|(_, share)| std::cmp::Reverse(**share));
    first_largest.map_or(0, |(position, _)| position)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1000, ..Default::default() })]

        #[test]
        fn shares_are_at_least_a_hundredth_and_sum_to_the_total(
            seed: [u8; 32],
            count in 1..60u32,
            spare in prop_oneof![0..100u64, 0..Points::MOST_AT_ONCE.0],
        ) {
            let total = Points(u64::from(count) + spare);
            let shares = lucky_shares(Seed(seed), total, count);
            prop_assert_eq!(shares.len(), count as usize);
            prop_assert!(shares.iter().all(|share| share.0 >= 1));
            prop_assert_eq!(shares.into_iter().sum::<Points>(), total);
        }
    }

    #[test]
    fn a_tie_for_luckiest_goes_to_the_earlier_taker() {
        assert_eq!(luckiest(&[1, 5, 2, 5].map(Points)), 2);
    }
}
