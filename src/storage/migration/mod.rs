//! Older formats into today's records.

pub(super) mod format_1;
pub(super) mod format_2;
