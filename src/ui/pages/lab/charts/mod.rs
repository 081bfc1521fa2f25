mod balance;
mod convergence;
mod histogram;
mod more;

pub use balance::{balance, life};
pub use histogram::histogram;
pub use more::MoreCharts;

use crate::{
    i18n::{brief, signed_dollars},
    lottery::Cents,
};

/// Rows in the table behind a line, at most.
const ROWS: usize = 20;

/// Evenly spaced items, the last among them.
fn sample<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items.rchunks(items.len().div_ceil(ROWS).max(1)).rev().filter_map(<[T]>::last)
}

/// `$0.50`, `−$2.5k`.
fn short_money(amount: Cents) -> String {
    if amount.0.abs() < Cents::dollars(1000).0 {
        return amount.to_string();
    }
    signed_dollars(amount.0 < 0, &brief(amount.0.abs() as f64 / 100.0))
}
