//! The versions of a worksheet. Frozen: a link prints the same in every release.

use super::setup::Setup;
use crate::random::{Dealer, Seed, Stream};

const SHEET_ORDERS_STREAM: Stream = Stream(12);
const CARDS_ON_A_SLIP: usize = 4;
/// Shuffles tried for each version. The one that shares the fewest answers with the others is kept.
const TRIES: usize = 24;

/// The cards' places, in the order in which this version prints them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    pub letter: char,
    pub order: Vec<usize>,
}

pub(super) fn versions(setup: &Setup, seed: &Seed) -> Vec<Version> {
    let cards = setup.deck.cards();
    let cards = if setup.slips { &cards[..cards.len().min(CARDS_ON_A_SLIP)] } else { cards };
    let mut versions = vec![Version { letter: 'A', order: (0..cards.len()).collect() }];
    for (index, letter) in (0..setup.extra_versions.into()).zip('B'..) {
        let mut dealer = Dealer::new(seed.key(), SHEET_ORDERS_STREAM, index);
        let shuffled = |_| {
            let mut left: Vec<_> = (0..cards.len()).collect();
            (0..cards.len())
                .map(|_| left.swap_remove(dealer.below(left.len() as u32) as usize))
                .collect()
        };
        let shared_with = |order: &Vec<usize>, other: &Version| {
            order
                .iter()
                .zip(&other.order)
                .filter(|&(&one, &two)| cards[one].task.answer() == cards[two].task.answer())
                .count()
        };
        let copyable = |order: &Vec<usize>| {
            versions.iter().map(|other| shared_with(order, other).pow(2)).sum::<usize>()
        };
        let order = (0..TRIES).map(shuffled).min_by_key(copyable).unwrap_or_default();
        versions.push(Version { letter, order });
    }
    versions
}
