//! Opening, playing and restarting own and linked games.

use std::rc::Rc;

use super::{Address, AddressBar, Model, Msg, Route, route};
use crate::{
    activities::{Action, ActivityKind, GameLink, Setup, State},
    games::asterisks,
    input::Message,
    lab::{
        Results, {self},
    },
    lesson::{
        QuizAction, {self},
    },
    random::Seed,
    settings::Setting,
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
        (self.game, self.lesson) = (None, None);
        let unused = self.route().map(|it| route::unused_parameters(&self.address_bar.hash, it));
        self.unused_parameters = unused.unwrap_or_default();
        let fixed_seed = self.route().and_then(Route::activity).and_then(|kind| kind.fixed_seed());
        let default_seed = fixed_seed.as_ref().unwrap_or(fresh);
        match self.route().cloned() {
            Some(Route::Own(ActivityKind::Lesson)) => self.open_latest_lesson(),
            Some(Route::Own(ActivityKind::Asterisks))
                if route::asks_for_two(&self.address_bar.hash) =>
            {
                self.open_asterisks_for_two(fresh);
            }
            Some(Route::Own(kind)) => {
                let game = self.save.own_game(kind, default_seed);
                self.open(game);
            }
            Some(Route::Linked(link)) if link.seed.is_none() && fixed_seed.is_none() => {
                let resumes = route::asks_to_resume(&self.address_bar.hash);
                let resumed = resumes.then(|| self.save.game_to_resume(&link.setup)).flatten();
                let game = resumed.unwrap_or_else(|| self.save.linked_game(&link.setup, fresh));
                self.open(game);
                // The address must gain the seed, or a reload would deal another game.
                if !link.setup.is_form() {
                    self.show_open_link(false);
                }
            }
            Some(Route::Linked(link)) => {
                let seed = link.seed.as_ref().unwrap_or(default_seed);
                let game = self.save.linked_game(&link.setup, seed);
                self.open(game);
            }
            // At start-up home is on the screen already, and someone may be tabbing through it.
            Some(Route::Home) if self.screen == 0 => return self.screen += 1,
            _ => {}
        }
        self.show_new_screen();
        if let Some(notice) = self.link_notice() {
            self.also_announce(notice);
        }
    }

    /// The visitor's own game, unless Options has made that one for a class or for one player.
    fn open_asterisks_for_two(&mut self, fresh: &Seed) {
        let (own, classic) =
            (self.save.own_game(ActivityKind::Asterisks, fresh), ActivityKind::Asterisks.classic());
        let game = match own.setup() {
            Setup::Asterisks(setup) if setup.rules.mode == asterisks::Mode::Duel => own,
            _ => {
                let resumed = self.save.game_to_resume(&classic);
                resumed.unwrap_or_else(|| self.save.linked_game(&classic, fresh))
            }
        };
        self.open(game);
        self.show_open_link(false);
    }

    pub(super) fn open(&mut self, mut game: StoredGame) {
        self.save.open(&mut game);
        self.save.record_result(&mut game);
        self.game = Some(game);
        self.find_lesson();
    }

    pub(super) fn play(&mut self, action: &Action, fresh: &Seed) {
        let is_typing =
            matches!(action, Action::Lesson(lesson::Action::Edit(edit)) if edit.is_from_a_box());
        match self.make_move(action, fresh) {
            // A box reports as it loses the focus, which must go on to where it was sent.
            Some(Ok(())) if is_typing => self.announce_move(),
            Some(Ok(())) => {
                self.sound.get_or_insert_default();
                self.after_move();
            }
            Some(Err(refusal)) => self.refuse(refusal),
            None => {}
        }
    }

    pub(super) fn time_up(&mut self, fresh: &Seed) {
        let timer = self.game.as_ref().and_then(|game| game.state.timer());
        let Some((timer, action)) = timer else { return };
        match self.make_move(&action, fresh) {
            // A flash's description takes longer to hear than the flash lasts, so nothing replaces it.
            Some(_) if timer.is_flash => self.focus_after_unprompted_move(),
            Some(_) => self.after_unprompted_move(),
            None => {}
        }
    }

    pub(super) fn interrupt(&mut self, fresh: &Seed) {
        let action = self.game.as_ref().and_then(|game| game.state.interruption());
        if action.is_some_and(|action| self.make_move(&action, fresh).is_some()) {
            self.silence();
            self.after_unprompted_move();
        }
    }

    /// Reduces and stores one action. `None` if it is not for the open game.
    fn make_move(&mut self, action: &Action, fresh: &Seed) -> Option<Result<(), Message>> {
        let mut game = self.game.clone()?;
        let next = match game.state.reduce(action, self.context(&game))? {
            Ok(next) => next,
            Err(refusal) => return Some(Err(refusal)),
        };
        let setup = next.setup();
        if setup.has_chosen_secret() != game.setup().has_chosen_secret() {
            let has_secret = setup.has_chosen_secret();
            self.share_link = has_secret.then(|| self.new_share_link(setup.clone(), fresh));
        }
        self.credit_players(&game.state, &next);
        let context = self.context(&game);
        if context.settings.sound {
            self.sound = next.sound(context).if_wanted(context.settings);
        }
        let (is_form, is_edited) = (game.link.is_some() && setup.is_form(), setup != game.setup());
        match is_form {
            true => (game.link, game.state) = (Some(setup), next.into()),
            false => self.save.advance(&mut game, next),
        }
        self.save.record_result(&mut game);
        self.game = Some(game);
        if let Action::Lesson(lesson::Action::Quiz(QuizAction::NextPupil | QuizAction::SetAside)) =
            action
        {
            self.hand_quiz_on();
        }
        if is_form {
            self.show_open_link(false);
        }
        if is_edited || !is_form {
            self.save_lesson(false, fresh);
        }
        Some(Ok(()))
    }

    /// What a move changes outside its game: a family player's level, or the pair's tally.
    fn credit_players(&mut self, before: &State, after: &State) {
        if let (State::Family(before), State::Family(after)) = (before, after)
            && let Some(roster) = after.updated_roster(before, &self.save.settings.roster)
        {
            self.save.set(Setting::Roster(roster));
        }
        if let (None, Some(winner)) = (before.progress().winner, after.progress().winner) {
            self.save.set(Setting::Tally(self.save.settings.tally.with_win(winner)));
        }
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

    pub(super) fn choose_rules(&mut self, rules: Setup, fresh: &Seed) {
        let Some(game) = self.save.game_to_resume(&rules).filter(StoredGame::holds_work) else {
            return self.ask_first(Msg::Restart(rules).into(), fresh);
        };
        self.open(game);
        self.show_open_link(true);
        self.show_new_screen();
    }

    pub(super) fn restart(&mut self, setup: Setup, fresh: &Seed) {
        let Some(game) = &self.game else { return };
        let Some(state) = game.state.restart(&setup, &game.seed) else { return };
        if game.link.is_none() {
            self.save.remember_if_custom(&game.setup().rules_only());
        }
        self.save.remember_if_custom(&setup);
        // A link stands for its rules from the first deal, so other rules need another link.
        let leaves_link = game.link.as_ref().is_some_and(|link| link.rules_only() != setup);
        if leaves_link {
            return self.start_on_fresh_seed(state.setup(), fresh);
        }
        self.replace_state(state);
        self.show_new_screen();
    }

    pub(super) fn start_on_fresh_seed(&mut self, setup: Setup, fresh: &Seed) {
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
        if !self.use_lesson(fresh) {
            return;
        }
        self.open_at_first_deal(&link.setup, link.seed.as_ref().unwrap_or(fresh));
        self.show_new_screen();
    }

    fn open_at_first_deal(&mut self, setup: &Setup, seed: &Seed) {
        let game = self.save.linked_game(setup, seed);
        let is_another = self.game.as_ref().is_none_or(|open| open.key != game.key);
        self.open(game);
        if is_another {
            self.show_open_link(true);
        }
        self.replace_state(setup.start(seed));
    }

    fn replace_state(&mut self, state: State) {
        let Some(game) = &mut self.game else { return };
        (game.state, game.is_replay) = (state.into(), false);
        if !game.setup().is_form() {
            self.save.save_game(game);
        }
    }

    /// Puts the open game's address in the address bar. With `is_new`, the page has moved there.
    pub(super) fn show_open_link(&mut self, is_new: bool) {
        let Some(game) = &self.game else { return };
        let route = game.game_link().map_or(Route::Own(game.kind()), Route::from);
        let address = Address { route, only: self.address.as_ref().is_ok_and(|now| now.only) };
        self.address_bar = AddressBar { hash: address.hash(self.link_language.as_ref()), is_new };
        if is_new {
            self.address = Ok(address);
        }
    }

    pub(super) fn show_new_screen(&mut self) {
        self.screen += 1;
        self.silence();
        (self.dialog, self.draft, self.share_link, self.paste_report) = (None, None, None, None);
        self.after_move();
    }

    pub(super) fn would_discard(&mut self, msg: &Msg) -> bool {
        let is_under_way = |game: &StoredGame| game.state.progress().is_under_way;
        match msg {
            Msg::Import(_)
            | Msg::Replace(_)
            | Msg::Erase
            | Msg::Remove(..)
            | Msg::RemoveResults { .. }
            | Msg::Configure(_) => true,
            // A hidden number that has not been guessed at goes along, so nothing is lost.
            Msg::Restart(setup) => self.game.as_ref().is_some_and(|game| {
                let restarted = game.state.restart(setup, &game.seed);
                is_under_way(game) && restarted.is_none_or(|new| new.save() != game.state.save())
            }),
            Msg::StartLink(GameLink { setup, seed }) => {
                let linked = seed.as_ref().map(|seed| self.save.linked_game(setup, seed));
                linked.is_some_and(|game| game.is_stored() && is_under_way(&game))
            }
            _ => self.game.as_ref().is_some_and(is_under_way),
        }
    }
}
