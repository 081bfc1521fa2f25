//! Opening, playing and restarting own and linked games.

use std::rc::Rc;

use super::{Address, AddressBar, Model, Msg, Route, Status};
use crate::{
    activities::{Action, GameLink, Setup, State},
    input::InputError,
    json::LARGEST_COUNT,
    lab::{self, Results},
    random::Seed,
    storage::StoredGame,
};

impl Model {
    pub(super) fn navigate(&mut self, hash: String, fresh: &Seed) {
        let is_same_screen = self.follow_link_language(&hash);
        self.address_bar = AddressBar { hash, is_new: false };
        if is_same_screen {
            return;
        }
        self.address = Address::parse(&self.address_bar.hash);
        self.game = None;
        let fixed_seed = self.route().and_then(Route::activity).and_then(|kind| kind.fixed_seed());
        let default_seed = fixed_seed.as_ref().unwrap_or(fresh);
        match self.route().cloned() {
            Some(Route::Own(kind)) => {
                let game = self.store.own_game(kind, default_seed);
                self.open(game);
            }
            Some(Route::Linked(link)) => {
                let game =
                    self.store.linked_game(&link.setup, link.seed.as_ref().unwrap_or(default_seed));
                // The address must gain the fresh seed, or a reload would deal another game.
                if link.seed.is_none() && fixed_seed.is_none() && !link.setup.is_form() {
                    self.show_link_of(&game, false);
                }
                self.open(game);
            }
            // At start-up home is on the screen already, and someone may be tabbing through it.
            Some(Route::Home) if self.screen == 0 => return self.screen += 1,
            _ => {}
        }
        self.show_new_screen();
    }

    fn open(&mut self, mut game: StoredGame) {
        self.store.open(&mut game);
        self.game = Some(game);
    }

    pub(super) fn play(&mut self, action: &Action, fresh: &Seed) {
        match self.make_move(action, fresh) {
            Some(Ok(())) => self.after_move(),
            Some(Err(refusal)) => self.refuse(refusal),
            None => {}
        }
    }

    pub(super) fn time_up(&mut self, fresh: &Seed) {
        let timer = self.game.as_ref().and_then(|game| game.state.timer());
        if timer.is_some_and(|(_, action)| self.make_move(&action, fresh).is_some()) {
            self.after_unprompted_move();
        }
    }

    /// Reduces and stores one action. `None` if it is not for the open game. `Err` is what to tell
    /// the player instead: a refusal, or that the seed ran out and a new game has begun.
    fn make_move(&mut self, action: &Action, fresh: &Seed) -> Option<Result<(), InputError>> {
        let mut game = self.game.clone()?;
        let context = self.context(&game);
        let next = match game.state.reduce(action, context)? {
            Ok(next) => next,
            Err(refusal) => return Some(Err(refusal)),
        };
        let setup = next.setup();
        if is_out_of_deals(&next) {
            self.start_on_fresh_seed(setup.rules_only(), fresh);
            return Some(Err(InputError::new(Status::RanOutOfDeals)));
        }
        if context.settings.sound || context.settings.ticks {
            self.sound = next.sound(context).if_wanted(context.settings);
        }
        if setup.has_chosen_secret() && !game.setup().has_chosen_secret() {
            self.share_link = Some(self.new_share_link(setup.clone(), fresh));
        }
        self.store.save_effects_of(&next);
        if game.link.is_some() && setup.is_form() {
            (game.link, game.state) = (Some(setup), next.into());
            self.show_link_of(&game, false);
        } else {
            self.store.advance(&mut game, next);
        }
        self.game = Some(game);
        Some(Ok(()))
    }

    /// Unless these are the whole results of the open link, the address moves to the link that
    /// reproduces them. The screen stays, with its form as it was filled in.
    pub(super) fn finish_run(&mut self, results: Rc<Results>, fresh: &Seed) {
        let Some(State::Lab(lab)) = self.game.as_ref().map(|game| &*game.state) else { return };
        let (config, action) = (results.reproducing_config(), lab::Action(results.clone()).into());
        if results.tickets() == 0 {
            self.handle(Msg::Announce(lab::words::summary(&results)), fresh);
        } else if lab.wanted().as_ref() == Some(&config) {
            self.play(&action, fresh);
        } else {
            self.open_at_first_deal(&Setup::Lab((&config).into()), &config.seed);
            self.make_move(&action, fresh);
            self.share_link = None;
            self.handle(Msg::Announce(self.describe_screen()), fresh);
        }
    }

    pub(super) fn restart(&mut self, setup: Setup, fresh: &Seed) {
        let Some(game) = &self.game else { return };
        let Some(state) = game.state.restart(&setup, &game.seed) else { return };
        if game.link.is_none() {
            self.store.remember_if_custom(&game.setup().rules_only());
        }
        self.store.remember_if_custom(&setup);
        // A link stands for its rules from the first deal, so other rules need another link.
        let leaves_link = game.link.as_ref().is_some_and(|link| link.rules_only() != setup);
        if leaves_link || is_out_of_deals(&state) {
            return self.start_on_fresh_seed(setup, fresh);
        }
        self.replace_state(state);
        self.show_new_screen();
    }

    fn start_on_fresh_seed(&mut self, setup: Setup, fresh: &Seed) {
        match &mut self.game {
            Some(own) if own.link.is_none() => {
                own.seed = fresh.clone();
                self.replace_state(setup.start(fresh));
            }
            _ => self.open_at_first_deal(&setup, fresh),
        }
        self.show_new_screen();
    }

    pub(super) fn start_link(&mut self, link: GameLink, fresh: &Seed) {
        self.open_at_first_deal(&link.setup, link.seed.as_ref().unwrap_or(fresh));
        self.show_new_screen();
    }

    fn open_at_first_deal(&mut self, setup: &Setup, seed: &Seed) {
        let game = self.store.linked_game(setup, seed);
        if self.game.as_ref().is_none_or(|open| open.key != game.key) {
            self.address = Ok(self.show_link_of(&game, true));
        }
        self.open(game);
        self.replace_state(setup.start(seed));
    }

    fn replace_state(&mut self, state: State) {
        let Some(game) = &mut self.game else { return };
        (game.state, game.is_replay) = (state.into(), false);
        if !game.setup().is_form() {
            self.store.save_game(game);
        }
    }

    /// Puts a linked game's address in the address bar, and returns it.
    fn show_link_of(&mut self, game: &StoredGame, is_new: bool) -> Address {
        let route = game.game_link().map(Box::new).map_or(Route::Own(game.kind()), Route::Linked);
        let address = Address { route, only: self.address.as_ref().is_ok_and(|now| now.only) };
        self.address_bar = AddressBar { hash: address.hash(self.link_language.as_ref()), is_new };
        address
    }

    fn show_new_screen(&mut self) {
        self.screen += 1;
        (self.dialog, self.share_link) = (None, None);
        self.after_move();
    }

    pub(super) fn would_discard(&mut self, msg: &Msg) -> bool {
        let is_under_way = |game: &StoredGame| game.state.progress().is_under_way;
        match msg {
            Msg::Import(_) | Msg::Erase | Msg::Configure(_) => true,
            Msg::StartLink(GameLink { setup, seed }) => {
                let linked = seed.as_ref().map(|seed| self.store.linked_game(setup, seed));
                linked.is_some_and(|game| game.is_stored() && is_under_way(&game))
            }
            _ => self.game.as_ref().is_some_and(is_under_way),
        }
    }
}

fn is_out_of_deals(state: &State) -> bool {
    state.progress().deal > LARGEST_COUNT as u64
}
