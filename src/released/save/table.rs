//! A table as format 1 stores it.

use miniserde::{Deserialize, Serialize};

use crate::{
    games::{asterisks, guess, lotto},
    random::Seed,
    released::{
        link::{GameLink, Page, Route, Slot},
        table::{Game, Setup, Table},
    },
    shell::json,
};

/// The seed and rules are kept as a link, so that one checked parser reads both.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedTable {
    link: String,
    deal: i64,
    replay: bool,
    asterisks: Option<asterisks::Saved>,
    guess: Option<guess::Saved>,
    lotto: Option<lotto::Saved>,
}

impl SavedTable {
    pub(super) fn of(link: GameLink, table: &Table) -> Self {
        let mut saved = Self {
            link: Route::from(Page::Game(Slot::Linked(link))).to_string(),
            deal: table.deal() as i64,
            replay: table.replay,
            asterisks: None,
            guess: None,
            lotto: None,
        };
        match &table.game {
            Game::Asterisks(game) => saved.asterisks = Some(game.saved()),
            Game::Guess(game) => saved.guess = Some(game.saved()),
            Game::Lotto(game) => saved.lotto = Some(game.saved()),
        }
        saved
    }

    pub(super) fn restore(self) -> Option<(GameLink, Table)> {
        let route = Route::parse(&self.link, &Seed::fresh(0)).ok()?;
        // Only a link as it was written is sound: one without its seed would deal another game.
        let route = (route.to_string() == self.link).then_some(route)?;
        let Page::Game(Slot::Linked(link)) = route.page else { return None };
        let seed = link.seed.clone();
        let deal = json::count(self.deal)?;
        let game = match link.setup {
            Setup::Asterisks { rules, .. } => {
                Game::Asterisks(asterisks::Game::restore(rules, deal, &self.asterisks?, &seed)?)
            }
            Setup::Guess { rules, .. } => {
                Game::Guess(guess::Game::restore(rules, deal, &self.guess?, &seed)?)
            }
            Setup::Lotto => Game::Lotto(lotto::Game::restore(deal, &self.lotto?, &seed)?),
        };
        Some((link, Table { seed, game, replay: self.replay }))
    }
}
