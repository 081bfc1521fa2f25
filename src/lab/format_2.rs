//! Reads a town as format 2 stored it: in bins of the first two digits of people's winnings.

use serde::Deserialize;

use super::{
    Bin,
    saved::{LARGEST, numbers},
};
use crate::{json, json::Value, lottery::Cents};

#[derive(Deserialize)]
struct SavedTown {
    /// For each bin: its lower bound, its people, and what they won together.
    bins: String,
    most_won: String,
}

/// Each bin's ends are as close together as what was stored can prove.
pub(super) fn bins(saved: &Value, everyone: i64) -> Option<Vec<Bin>> {
    let saved: SavedTown = json::read(saved)?;
    let most_won = *numbers(&saved.most_won, LARGEST)?.first()?;
    let bin = |&[bound, people, won]: &[i128; 3]| {
        let people = i64::try_from(people).ok().filter(|people| (1..=everyone).contains(people))?;
        let others = i128::from(people - 1);
        let width = 10_i128.pow(bound.checked_ilog10().unwrap_or(0).saturating_sub(1));
        let most = (bound + width - 1).min(most_won).min(won - bound * others);
        let least = bound.max(won - most.max(0) * others);
        let [least, most, won] = [least, most, won].map(Cents);
        Some(Bin { least, most, people, won, luckiest: None })
    };
    let bins: Vec<_> =
        numbers(&saved.bins, LARGEST)?.as_chunks().0.iter().map(bin).collect::<Option<_>>()?;
    bins.last().is_none_or(|bin| bin.most.0 == most_won).then_some(bins)
}
