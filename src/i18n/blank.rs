//! The values that fill a phrase's blanks.

use super::{bidi::isolated, grouped};

/// A number fills a blank in the language's own notation. A text keeps its own direction.
pub trait Blank {
    fn text(&self) -> String;
}

/// A whole number of any type that the games count in.
pub trait Count: Copy {
    fn to_i64(self) -> i64;
}

macro_rules! counts {
    ($($type:ty),+) => {$(
        impl Count for $type {
            fn to_i64(self) -> i64 {
                i64::try_from(self).unwrap_or(i64::MAX)
            }
        }

        impl Blank for $type {
            fn text(&self) -> String {
                grouped(self.to_i64()).to_string()
            }
        }
    )+};
}

counts!(u8, u16, u32, u64, usize, i32, i64);

impl Blank for &str {
    fn text(&self) -> String {
        isolated(self)
    }
}

impl Blank for String {
    fn text(&self) -> String {
        isolated(self)
    }
}

impl Blank for &String {
    fn text(&self) -> String {
        isolated(self)
    }
}

/// Replaces each `{name}` in `text`. Braces in a value, as in a player's name, stay as they are.
pub(super) fn fill(text: &str, blanks: &[(&str, &dyn Blank)]) -> String {
    let mut pieces = text.split('{');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let known = piece.split_once('}').and_then(|(name, after)| {
            Some((blanks.iter().find(|blank| blank.0 == name)?.1.text(), after))
        });
        let (value, after) = known.unwrap_or(("{".into(), piece));
        filled += &value;
        filled += after;
    }
    filled
}
