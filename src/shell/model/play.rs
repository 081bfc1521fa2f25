//! Opening, playing and restarting own and linked games.

use std::rc::Rc;

use super::{AddressBar, Focus, Model, Msg, Remark};
use crate::{
    random::Seed,
    shell::{
        erased::{AnyAction, AnySetup, AnyState, Cause},
        game::Game,
        link::{Address, Link, Place},
    },
};

impl Model {
    pub(super) fn visit(&mut self, hash: String, fresh: &Seed) {
        let is_same_screen = self.follow_link_language(&hash);
        self.address_bar = AddressBar { hash, is_new: false };
        if is_same_screen {
            return;
        }
        self.address = Address::parse(&self.address_bar.hash, self.store.release.activities);
        self.game = None;
        let fixed =
            self.place().and_then(Place::activity).and_then(|activity| (activity.fixed_seed)());
        let (is_fixed, fresh) = (fixed.is_some(), fixed.as_ref().unwrap_or(fresh));
        match self.place().cloned() {
            Some(Place::Own(activity)) => {
                let classic = || Game::new((activity.classic)().start(fresh), fresh.clone(), None);
                self.open(self.store.shelf.own_game(activity).unwrap_or_else(classic));
            }
            Some(Place::Linked(link)) => {
                self.open(self.linked_game(&link, fresh));
                // A link that was just given its seed must carry it, or a reload would deal anew.
                if link.seed.is_none() && link.setup.is_game() && !is_fixed {
                    let link = Link { seed: Some(fresh.clone()), ..link };
                    self.address_bar.hash = self.hash_of(&self.address_of(link));
                }
            }
            // On arrival home is already there to be read, and someone may be tabbing through it.
            Some(Place::Home) if self.screen == 0 => return self.screen += 1,
            _ => {}
        }
        self.show_new_screen();
    }

    /// The link's game as it was left, or else at its first deal.
    fn linked_game(&self, link: &Link, fresh: &Seed) -> Game {
        let (setup, seed) = (&link.setup, link.seed.as_ref().unwrap_or(fresh));
        let first_deal = || Game::new(setup.start(seed), seed.clone(), Some(setup.clone()));
        self.store.shelf.linked_game(setup, seed).unwrap_or_else(first_deal)
    }

    /// A game that is stored already is not written again until it changes.
    fn open(&mut self, mut game: Game) {
        let shelf = &mut self.store.shelf;
        game.played = shelf.next_played(game.activity());
        if shelf.get(&game.key).is_none() && game.setup().is_game() {
            if game.link.is_some() {
                shelf.make_room(game.activity());
            }
            game.write(shelf);
        }
        self.game = Some(game);
    }

    pub(super) fn play(&mut self, action: &AnyAction, fresh: &Seed) {
        match self.make_move(action, fresh) {
            Some(Ok(())) => self.settle(Focus::NextMove),
            Some(Err(refusal)) => self.refuse(refusal),
            None => {}
        }
    }

    pub(super) fn time_up(&mut self, fresh: &Seed) {
        let timer = self.game.as_ref().and_then(|game| game.state.timer());
        if timer.is_some_and(|(_, action)| self.make_move(&action, fresh).is_some()) {
            self.carry_on();
        }
    }

    fn make_move(&mut self, action: &AnyAction, fresh: &Seed) -> Option<Result<(), Cause>> {
        let game = self.game.as_ref()?;
        let next = match game.state.reduce(&**action, self.context(game))? {
            Ok(next) => next,
            Err(refusal) => return Some(Err(refusal)),
        };
        if !would_load(&next, &game.seed) {
            self.start_afresh(next.setup().bare(), fresh);
            return Some(Err(Rc::new(Remark::RanOutOfDeals)));
        }
        let context = self.context(game);
        let (sound, changes) =
            (next.sound(context).if_wanted(context.settings), next.changes(context));
        if next.setup().is_chosen() && !game.setup().is_chosen() {
            self.offer = Some(self.new_offer(next.setup(), fresh));
        }
        self.sound = sound;
        changes.iter().for_each(|change| change.apply(&mut self.store.shelf));
        let game = self.game.as_mut()?;
        if game.link.is_some() && !next.setup().is_game() {
            (game.link, game.state) = (Some(next.setup()), next);
            let address = self.game.as_ref()?.link().map(|link| self.address_of(link))?;
            self.address_bar = AddressBar { hash: self.hash_of(&address), is_new: false };
        } else {
            self.store.shelf.advance(game, next);
        }
        Some(Ok(()))
    }

    /// A link stands for its rules from the first deal, so other rules are another link.
    pub(super) fn restart(&mut self, setup: AnySetup, fresh: &Seed) {
        let Some(game) = &self.game else { return };
        let Some(state) = game.state.restarted(&setup, &game.seed) else { return };
        if game.link.is_none() {
            self.store.shelf.remember_if_custom(&game.setup().bare());
        }
        self.store.shelf.remember_if_custom(&setup);
        let leaves_link = game.link.as_ref().is_some_and(|link| link.bare() != setup);
        if leaves_link || !would_load(&state, &game.seed) {
            return self.start_afresh(setup, fresh);
        }
        self.start(state);
        self.show_new_screen();
    }

    /// Moves the open game to the first deal of a fresh seed.
    fn start_afresh(&mut self, setup: AnySetup, fresh: &Seed) {
        match &mut self.game {
            Some(own @ Game { link: None, .. }) => {
                own.seed = fresh.clone();
                self.start(setup.start(fresh));
                self.show_new_screen();
            }
            _ => self.rewind(Link { setup, seed: None }, fresh),
        }
    }

    pub(super) fn rewind(&mut self, link: Link, fresh: &Seed) {
        self.go(link, fresh);
        self.show_new_screen();
    }

    pub(super) fn arrive(&mut self, link: Link, action: &AnyAction, fresh: &Seed) {
        self.go(link, fresh);
        if self.make_move(action, fresh).is_some() {
            (self.note, self.offer) = (None, None);
            self.say(self.situation());
        }
    }

    /// Starts a link's game at its first deal, even if it has been played before.
    fn go(&mut self, link: Link, fresh: &Seed) {
        let game = self.linked_game(&link, fresh);
        let state = link.setup.start(&game.seed);
        if self.game.as_ref().is_none_or(|open| open.key != game.key) {
            let address = self.address_of(Link { seed: Some(game.seed.clone()), ..link });
            self.address_bar = AddressBar { hash: self.hash_of(&address), is_new: true };
            self.address = Ok(address);
        }
        self.open(game);
        self.start(state);
    }

    /// Gives the open game a new state with no past.
    fn start(&mut self, state: AnyState) {
        if let Some(game) = &mut self.game {
            (game.state, game.replay) = (state, false);
            if game.setup().is_game() {
                game.write(&mut self.store.shelf);
            }
        }
    }

    fn address_of(&self, link: Link) -> Address {
        Address {
            place: Place::Linked(link),
            only: self.address.as_ref().is_ok_and(|address| address.only),
        }
    }

    fn hash_of(&self, address: &Address) -> String {
        address.hash(self.link_language.as_ref())
    }

    fn show_new_screen(&mut self) {
        self.screen += 1;
        (self.dialog, self.offer) = (None, None);
        self.settle(Focus::NewScreen);
    }

    pub(super) fn would_discard(&self, msg: &Msg) -> bool {
        let is_under_way = |game: &Game| game.state.is_under_way();
        match msg {
            Msg::Import(_) | Msg::Erase | Msg::Configure(_) => true,
            Msg::Rewind(Link { setup, seed }) => {
                let game = seed.as_ref().and_then(|seed| self.store.shelf.linked_game(setup, seed));
                game.as_ref().is_some_and(is_under_way)
            }
            _ => self.game.as_ref().is_some_and(is_under_way),
        }
    }

    /// The open game as the shelf has it.
    pub(super) fn stored_game(&self) -> Option<&str> {
        self.store.shelf.get(&self.game.as_ref()?.key)
    }

    /// Takes up the open game's record, which something else has changed, and says whether the
    /// game is different for it.
    pub(super) fn catch_up(&mut self) -> bool {
        let Some(mut open) = self.game.take() else { return false };
        let text = self.store.shelf.get(&open.key);
        let Some(stored) = text.and_then(|text| Game::read(open.activity(), &open.key, text))
        else {
            // The game that is on a screen survives. Its outcomes were counted, or erased.
            open.journal.outcomes.clear();
            if self.store.has_save() {
                open.played = self.store.shelf.next_played(open.activity());
                open.write(&mut self.store.shelf);
            }
            self.game = Some(open);
            return false;
        };
        let differs = stored.differs_from(&open);
        // What storage leaves out, such as a flash in progress, stays while the rest is the same.
        let state = if differs { stored.state.clone() } else { open.state };
        self.game = Some(Game { state, ..stored });
        differs
    }
}

/// False only once a count has reached the limit of what a save can hold.
fn would_load(state: &AnyState, seed: &Seed) -> bool {
    state.setup().restore(&state.saved(), seed).is_some()
}
