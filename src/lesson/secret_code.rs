//! A quiz's tasks as hex digits that cannot be read at a glance. This is obfuscation, not encryption.

use super::Task;

/// No count is this high, so these bytes can introduce a task of two numbers.
const SUM: u8 = 201;
const MISSING: u8 = 202;

/// What is added to the count at each place, so that equal counts look different.
fn shift(place: usize, cards: usize) -> u8 {
    (place * place * 59 + place * 101 + cards * 37 + 83) as u8
}

/// A last byte that nearly any slip in copying will break.
fn check(counts: &[u8]) -> u8 {
    counts.iter().fold(0x5a, |sum: u8, &count| sum.wrapping_mul(31).wrapping_add(count))
}

pub(super) fn encode(tasks: impl Iterator<Item = Task>) -> String {
    let bytes = |task| match task {
        Task::Count(count) => vec![count],
        Task::Sum(first, second) => vec![SUM, first, second],
        Task::Missing { part, whole } => vec![MISSING, part, whole],
    };
    let counts: Vec<_> = tasks.flat_map(bytes).collect();
    let bytes = counts.iter().copied().chain([check(&counts)]).enumerate();
    bytes
        .map(|(place, byte)| format!("{:02x}", byte.wrapping_add(shift(place, counts.len()))))
        .collect()
}

/// The tasks are still to be checked against their limits.
pub(super) fn decode(code: &str) -> Option<Vec<Task>> {
    let cards = (code.len() / 2).checked_sub(1).filter(|_| code.len().is_multiple_of(2))?;
    let byte = |place| {
        Some(
            u8::from_str_radix(code.get(2 * place..2 * place + 2)?, 16)
                .ok()?
                .wrapping_sub(shift(place, cards)),
        )
    };
    let counts: Vec<_> = (0..cards).map(byte).collect::<Option<_>>()?;
    let mut bytes = (byte(cards)? == check(&counts)).then_some(counts)?.into_iter();
    let mut tasks = Vec::new();
    while let Some(byte) = bytes.next() {
        tasks.push(match byte {
            SUM => Task::Sum(bytes.next()?, bytes.next()?),
            MISSING => Task::Missing { part: bytes.next()?, whole: bytes.next()? },
            count => Task::Count(count),
        });
    }
    Some(tasks)
}
