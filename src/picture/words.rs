//! The sentences that describe a picture and its flash.

use std::iter::repeat_n;

use super::{PartName, Picture};
use crate::i18n::{decimal, list, phrase, tr};

/// Each part in words, because screen readers skip or merge `*`.
pub fn spoken_parts(picture: &Picture) -> Vec<String> {
    let spoken = |(number, &marks): (usize, _)| {
        let stars = list(repeat_n(tr("star"), marks));
        match picture.part_name {
            PartName::Group => phrase!("Group {number}: {stars}", number, stars),
            PartName::Row => phrase!("Row {number}: {stars}", number, stars),
            PartName::TenFrame => phrase!("Ten-frame {number}: {stars}", number, stars),
            PartName::Strip => phrase!("Strip {number}: {stars}", number, stars),
        }
    };
    (1..).zip(&picture.parts).map(spoken).collect()
}

/// A flash is too short to step through, so its groups are spoken once. A lone group is split in
/// two, since its size is the answer.
pub fn spoken_flash(picture: &Picture) -> String {
    let sizes = match picture.parts[..] {
        [all] if all > 1 => list([all - all / 2, all / 2]),
        _ => list(picture.parts.iter().copied()),
    };
    phrase!("Stars in groups of {sizes}.", sizes)
}

pub fn answer(count: i32) -> String {
    phrase!("The answer is {number}.", number = count)
}

pub fn seconds(milliseconds: u16) -> String {
    let places = [1000, 100, 10].iter().take_while(|&&unit| !milliseconds.is_multiple_of(unit));
    let seconds = decimal(f64::from(milliseconds) / 1000.0, places.count() as u32);
    phrase!("{seconds} s", seconds)
}
