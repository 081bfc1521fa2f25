//! Finding, starting and keeping games on the shelf.

use super::{Ledger, Seen};
use crate::{
    random::Seed,
    shell::{
        activity::Context,
        erased::{AnySetup, AnyState, Listing},
        game::{Game, is_game_key},
        json::{self, Storable, one_more},
        setting::Settings,
        shelf::Shelf,
    },
};

/// For each activity.
const LINKED_KEPT: usize = 10;

impl Shelf {
    fn games(&self, activity: Listing) -> impl Iterator<Item = Game> {
        let records = self.iter().filter(move |(key, _)| is_game_key(activity, key));
        records.filter_map(move |(key, text)| Game::read(activity, key, text))
    }

    pub(in crate::shell) fn own_game(&self, activity: Listing) -> Option<Game> {
        self.games(activity).find(|game| game.link.is_none())
    }

    pub(in crate::shell) fn linked_game(&self, setup: &AnySetup, seed: &Seed) -> Option<Game> {
        self.games(setup.activity())
            .find(|game| game.link.as_ref() == Some(setup) && game.seed == *seed)
    }

    /// The `played` of a game that is opened now.
    pub(in crate::shell) fn next_played(&self, activity: Listing) -> i64 {
        one_more(self.games(activity).map(|game| game.played).max().unwrap_or(0))
    }

    /// Drops the linked games that were played longest ago, until one more fits.
    pub(in crate::shell) fn make_room(&mut self, activity: Listing) {
        let mut linked: Vec<_> = self.games(activity).filter(|game| game.link.is_some()).collect();
        while linked.len() >= LINKED_KEPT
            && let Some(oldest) = (0..linked.len()).min_by_key(|&place| linked[place].played)
        {
            Ledger::caught_up(activity, self).write(self);
            self.remove(&linked.swap_remove(oldest).key);
        }
    }

    /// Takes `game` to the state `next`, keeps it, and records it if that ends it.
    pub(in crate::shell) fn advance(&mut self, game: &mut Game, next: AnyState) {
        let activity = game.activity();
        let before = std::mem::replace(&mut game.state, next);
        let exposed = game.state.exposed_deal().filter(|&deal| before.exposed_deal() != Some(deal));
        if let Some(deal) = exposed {
            let was_seen = self.note_seen(activity, &game.seed, deal);
            game.replay = was_seen || game.replay && activity.spans_deals;
        }
        let has_ended =
            game.state.final_deal().is_some_and(|deal| before.final_deal() != Some(deal));
        let counts = has_ended && !std::mem::take(&mut game.replay);
        let context = Context { seed: &game.seed, settings: Settings(self) };
        let Some(outcome) = counts.then(|| game.state.outcome(context)).flatten() else {
            return game.write(self);
        };
        game.journal.add(outcome, Ledger::stored(activity, self).counted(&game.key));
        game.write(self);
        Ledger::caught_up(activity, self).write(self);
    }

    /// The last rules of the visitor's own making.
    pub(in crate::shell) fn custom_rules(&self, activity: Listing) -> Option<AnySetup> {
        activity.stored_setup(&json::parse(self.get(&custom_key(activity))?)?)
    }

    pub(in crate::shell) fn remember_if_custom(&mut self, rules: &AnySetup) {
        if !rules.is_preset() {
            self.put(&custom_key(rules.activity()), &json::write(&rules.params().stored()));
        }
    }

    fn note_seen(&mut self, activity: Listing, seed: &Seed, deal: u64) -> bool {
        let key = Seen::key(activity.name);
        let mut seen = self.get(&key).and_then(Seen::from_json).unwrap_or_default();
        let was_seen = seen.note(Seen::hash(seed), deal);
        self.put(&key, &seen.to_json());
        was_seen
    }
}

fn custom_key(activity: Listing) -> String {
    format!("{}:custom", activity.name)
}
