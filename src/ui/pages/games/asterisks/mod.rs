mod closeness;
mod options;
mod page;
mod practice;
mod presenter;
mod reveal;
mod statistics;

pub use options::options;
pub use page::AsterisksPage;
pub use statistics::statistics;

use crate::{
    games::asterisks::{Rules, words},
    ui::pages::games::prelude::*,
};

pub fn help(rules: &Rules) -> Html {
    paragraphs(words::how_to_play(rules.mode).iter().copied().map(tr))
}
