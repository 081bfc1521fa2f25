//! A quiz's counts as hex digits that cannot be read at a glance. This is obfuscation, not encryption.

/// What is added to the count at each place, so that equal counts look different.
fn shift(place: usize, cards: usize) -> u8 {
    (place * place * 59 + place * 101 + cards * 37 + 83) as u8
}

/// A last byte that nearly any slip in copying will break.
fn check(counts: &[u8]) -> u8 {
    counts.iter().fold(0x5a, |sum: u8, &count| sum.wrapping_mul(31).wrapping_add(count))
}

pub(super) fn encode(counts: &[u8]) -> String {
    let bytes = counts.iter().copied().chain([check(counts)]).enumerate();
    bytes
        .map(|(place, byte)| format!("{:02x}", byte.wrapping_add(shift(place, counts.len()))))
        .collect()
}

pub(super) fn decode(code: &str) -> Option<Vec<u8>> {
    let cards = (code.len() / 2).checked_sub(1).filter(|_| code.len().is_multiple_of(2))?;
    let byte = |place| {
        Some(
            u8::from_str_radix(code.get(2 * place..2 * place + 2)?, 16)
                .ok()?
                .wrapping_sub(shift(place, cards)),
        )
    };
    let counts: Vec<_> = (0..cards).map(byte).collect::<Option<_>>()?;
    (byte(cards)? == check(&counts)).then_some(counts)
}
