//! The sentences that describe a picture and its flash.

use super::{PartName, Picture};
use crate::i18n::{decimal, list, phrase, sentences, tr};

/// Each part in words, because screen readers skip or merge `*`.
pub fn spoken_parts(picture: &Picture) -> Vec<String> {
    let name = |mark| if picture.is_in_second_part(mark) { tr("circle") } else { tr("star") };
    let mut names = (0..).map(name);
    let spoken = |(number, &marks): (usize, _)| {
        let stars = list(names.by_ref().take(marks));
        match picture.part_name {
            PartName::Group => phrase!("Group {number}: {stars}", number, stars),
            PartName::Row => phrase!("Row {number}: {stars}", number, stars),
            PartName::TenFrame => phrase!("Ten-frame {number}: {stars}", number, stars),
            PartName::Strip => phrase!("Strip {number}: {stars}", number, stars),
        }
    };
    (1..).zip(&picture.parts).map(spoken).chain(spoken_cover(picture)).collect()
}

/// A flash is too short to step through, so its groups are spoken once. A lone group is split in
/// two, since its size is the answer.
pub fn spoken_flash(picture: &Picture) -> String {
    let (stars, circles) = picture.split_parts();
    let sizes = match *stars {
        [all] if all > 1 && picture.second_part.is_none() => list([all - all / 2, all / 2]),
        _ => list(stars.iter().copied()),
    };
    let circles = (!circles.is_empty())
        .then(|| phrase!("Circles in groups of {sizes}.", sizes = list(circles.iter().copied())));
    let stars = phrase!("Stars in groups of {sizes}.", sizes);
    sentences([stars].into_iter().chain(circles).chain(spoken_cover(picture)))
}

fn spoken_cover(picture: &Picture) -> Option<String> {
    picture.is_covered().then(|| tr("The rest are covered.").into())
}

pub fn answer(count: i32) -> String {
    phrase!("The answer is {number}.", number = count)
}

pub fn seconds(milliseconds: u16) -> String {
    let places = [1000, 100, 10].iter().take_while(|&&unit| !milliseconds.is_multiple_of(unit));
    let seconds = decimal(f64::from(milliseconds) / 1000.0, places.count() as u32);
    phrase!("{seconds} s", seconds)
}
