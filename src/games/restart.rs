//! Starting the game on the screen again, under the same rules or others.

use super::{About, GameLink, Screen, Setup, State, StoredGame, records};
use crate::frame::{Frame, Page, Stop};

impl Screen {
    pub(super) fn choose_rules(&mut self, rules: &Setup, frame: &mut Frame) -> Result<(), Stop> {
        match StoredGame::to_resume(&mut frame.save, rules) {
            Some(game) if game.holds_work() => {
                self.go_to(game, frame);
                frame.show_new_screen(self.describe(frame));
                Ok(())
            }
            _ => self.restart(rules, self.game.state.progress().is_scoreless, frame),
        }
    }

    pub(super) fn start_link(&mut self, link: GameLink, frame: &mut Frame) -> Result<(), Stop> {
        let seed = link.seed.as_ref().unwrap_or(&frame.fresh);
        let game = StoredGame::linked(&mut frame.save, &link.setup, seed);
        if game.session.is_stored() && game.state.progress().is_under_way {
            frame.confirm(About::discarding())?;
        }
        self.go_to(game, frame);
        self.start_over(link.setup.start(self.game.seed()), frame);
        Ok(())
    }

    pub(super) fn restart(
        &mut self,
        setup: &Setup,
        is_agreed: bool,
        frame: &mut Frame,
    ) -> Result<(), Stop> {
        let game = &self.game;
        let Some(state) = game.state.restart(setup, game.seed()) else { return Ok(()) };
        // A link stands for its rules from the first deal, so other rules need another link.
        let leaves_link = game.link.as_ref().is_some_and(|link| link.rules_only() != *setup);
        // Don't ask if the game stays behind at its link, or if restarting would change nothing.
        if game.state.progress().is_under_way
            && !leaves_link
            && !is_agreed
            && state.save() != game.state.save()
        {
            frame.confirm((game.kind().about().on_restart)())?;
        }
        if game.link.is_none() {
            records::remember_if_custom(&mut frame.save, &game.setup().rules_only());
        }
        records::remember_if_custom(&mut frame.save, setup);
        match leaves_link {
            true => self.start_on_new_seed(&state.setup(), frame),
            false => self.start_over(state, frame),
        }
        Ok(())
    }

    pub(super) fn start_on_new_seed(&mut self, setup: &Setup, frame: &mut Frame) {
        let seed = frame.fresh.clone();
        match self.game.link {
            Some(_) => self.go_to(StoredGame::linked(&mut frame.save, setup, &seed), frame),
            None => self.game.session.seed = seed.clone(),
        }
        self.start_over(setup.start(&seed), frame);
    }

    fn go_to(&mut self, game: StoredGame, frame: &mut Frame) {
        if game.session.key != self.game.session.key {
            frame.show_address(game.address(), true);
        }
        self.game = game;
        self.after_opening(frame);
    }

    fn start_over(&mut self, state: State, frame: &mut Frame) {
        self.game.keep_first_attempt();
        (self.game.state, self.game.is_replay, self.game.names) = (state.into(), false, None);
        self.game.store(&mut frame.save);
        self.reload(frame);
        frame.show_new_screen(self.describe(frame));
    }
}
