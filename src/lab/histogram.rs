//! A town's balances in columns of equal width, with an edge at zero.

use super::{Group, Results};
use crate::lottery::Cents;

/// The most columns on each side of zero.
const MOST_COLUMNS: i128 = 15;

pub struct Histogram {
    pub width: Cents,
    /// Those with anyone in them, poorest first.
    pub columns: Vec<Column>,
    /// The few who gained more than the columns reach.
    pub beyond: Option<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// 1 for the smallest gains, −1 for the smallest losses, and 0 for breaking even.
    pub place: i32,
    pub group: Group,
}

impl Histogram {
    pub fn of(results: &Results) -> Self {
        let groups = results.town.groups();
        // One jackpot would otherwise push everyone else into one column.
        let nearly_all = results.town.percentile(99).map(|group| group.high);
        let in_range = [groups.first().map(|it| it.low), nearly_all, Some(results.mean_balance())];
        let reach = in_range.into_iter().flatten().map(|cents| cents.0.abs()).max().unwrap_or(0);
        let width = round_width(reach);
        let end = (reach / width + 1) * width;
        let (within, beyond) = groups.split_at(groups.partition_point(|group| group.low.0 < end));
        let mut columns: Vec<Column> = Vec::new();
        for &group in within {
            let place = (group.low.0.signum() * (group.low.0.abs() / width + 1)) as i32;
            match columns.last_mut() {
                Some(column) if column.place == place => column.group = column.group.with(group),
                _ => columns.push(Column { place, group }),
            }
        }
        Self { width: Cents(width), columns, beyond: beyond.iter().copied().reduce(Group::with) }
    }
}

/// The least of 1, 2, 5, 10, 20… with which the columns reach this far.
fn round_width(reach: i128) -> i128 {
    let mut widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i128.pow(power)));
    widths.find(|width| width * MOST_COLUMNS > reach).unwrap_or(1)
}
