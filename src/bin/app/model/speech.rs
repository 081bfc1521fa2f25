//! Chooses whose words the page says.

use hunch::{
    games::{asterisks, guess, lotto},
    save::Settings,
    table::{Game, Refusal},
};

use super::Model;

pub const MOVED_ELSEWHERE: &str =
    "This game has moved on in another tab. Here is where it stands now.";
pub const IMPORTED: &str = "The save was imported.";
pub const ERASED: &str = "Everything that Hunch kept in this browser was erased.";

/// Where the open game stands. Other screens speak through their heading, which takes the focus.
pub fn situation(model: &Model) -> String {
    if let Some(Err(broken_link)) = &model.route {
        return broken_link.to_string();
    }
    let Some(table) = model.table() else { return String::new() };
    let settings = &model.save.settings;
    match table.game() {
        Game::Asterisks(game) => {
            let view = game.view();
            let said = asterisks::words::announcement(&view, &settings.players);
            match view.field(table.seed()) {
                Some(field) if view.flashing => {
                    format!("{} {said}", asterisks::words::spoken_flash(&field))
                }
                _ => said,
            }
        }
        Game::Guess(game) => match &settings.guesser {
            Some(name) => guess::words::announcement(&game.view(), name),
            None => guess::words::GREETING.into(),
        },
        Game::Lotto(game) => lotto::words::announcement(&game.view()),
    }
}

pub fn refusal(refusal: Refusal, settings: &Settings) -> String {
    match refusal {
        Refusal::Asterisks(refusal) => refusal.to_string(),
        Refusal::Guess(refusal) => {
            guess::words::refusal(refusal, &settings.guesser.clone().unwrap_or_default())
        }
        Refusal::Lotto(refusal) => refusal.to_string(),
        Refusal::WrongTable => "That move belongs to another game.".into(),
    }
}
