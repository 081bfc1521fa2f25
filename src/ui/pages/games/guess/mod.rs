pub mod duel;
mod number_line;
mod options;
mod page;
mod panel;
mod review;
mod statistics;

pub use options::options;
pub use page::GuessPage;
pub use statistics::statistics;

use crate::{
    games::guess::{Rules, words},
    ui::pages::games::prelude::*,
};

pub fn help(rules: &Rules) -> Html {
    let how = words::how_to_play(rules.mode).iter().map(|&english| tr(english));
    paragraphs(how.chain(words::best_play(rules).as_deref()))
}
