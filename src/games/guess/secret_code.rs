//! A chosen secret as ten hex digits that cannot be read at a glance. This is obfuscation, not encryption.

const OFFSET: i64 = 1_000_000_001;
const MODULUS: u64 = 1 << 40;
const MULTIPLIER: u64 = 0x9e_3779_b97f;
/// `MULTIPLIER × INVERSE ≡ 1`, modulo `MODULUS`.
const INVERSE: u64 = 0x4c_19bc_067f;

pub(super) fn encode(secret: i32) -> String {
    format!("{:010x}", ((i64::from(secret) + OFFSET) as u64).wrapping_mul(MULTIPLIER) % MODULUS)
}

/// Nearly every copying mistake gives a number far outside any range.
pub(super) fn decode(code: &str) -> Option<i64> {
    let code = u64::from_str_radix(code, 16).ok().filter(|_| code.len() == 10)?;
    Some((code.wrapping_mul(INVERSE) % MODULUS) as i64 - OFFSET)
}
