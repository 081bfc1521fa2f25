//! Format 1: everything that release 1.0 kept between visits, as one text.

mod file;
mod format;
mod migration;
mod table;

pub use file::ImportError;
pub use format::{Loaded, NewerFormat, Part};
pub(crate) use migration::migrate;

use super::{
    link::{GameLink, Slot},
    stats::Stats,
    table::{Move, Refusal, Setup, Table},
};
use crate::{
    games::{Kind, asterisks},
    input::{Choice, Name},
    random::Seed,
    shell::{json::is_count, store::Seen},
};

#[doc(inline)]
pub use crate::shell::{setting::Theme, store::LARGEST_FILE};

const LINKED_KEPT: usize = 10;

/// Choices that belong to the visitor, whichever game is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// The two players of Asterisks.
    pub players: [Name; 2],
    /// Whether their guesses are masked as they type.
    pub masked: bool,
    /// `None` until the guessing game has asked.
    pub guesser: Option<Name>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::System, players: Default::default(), masked: true, guesser: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub settings: Settings,
    stats: Stats,
    own: [Option<Table>; Kind::ALL.len()],
    /// The most recently opened first.
    linked: Vec<(GameLink, Table)>,
    seen: Seen,
}

impl Save {
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn table(&self, slot: &Slot) -> Option<&Table> {
        match slot {
            Slot::Own(kind) => self.own[*kind as usize].as_ref(),
            Slot::Linked(link) => {
                self.linked.iter().find(|kept| kept.0 == *link).map(|kept| &kept.1)
            }
        }
    }

    /// Resumes the game in `slot`, or starts it. An own game starts classic, on the seed `fresh`.
    pub fn open(&mut self, slot: &Slot, fresh: &Seed) {
        let table = self.table(slot).cloned().unwrap_or_else(|| match slot {
            Slot::Own(kind) => Table::new(Setup::classic(*kind), fresh.clone()),
            Slot::Linked(link) => Table::new(link.setup, link.seed.clone()),
        });
        self.put(slot, table);
    }

    /// Starts a linked game at its first deal, even if it has been played before.
    pub fn rewind(&mut self, link: &GameLink) {
        self.put(&Slot::Linked(link.clone()), Table::new(link.setup, link.seed.clone()));
    }

    /// Starts a new game under `setup`, and gives the slot that holds it. A link stands for its
    /// rules, so new rules for a linked game are another link on the same seed, which resumes if it
    /// has been played.
    pub fn restart(&mut self, slot: &Slot, setup: Setup) -> Slot {
        let Some(table) = self.table(slot).filter(|_| slot.kind() == setup.kind()) else {
            return slot.clone();
        };
        let restarted = table.restarted(setup);
        let (slot, table) = match slot {
            Slot::Linked(link) if table.rules() != setup => {
                let other = Slot::Linked(GameLink { setup, seed: link.seed.clone() });
                let table = self.table(&other).cloned().unwrap_or(restarted);
                (other, table)
            }
            _ => (slot.clone(), restarted),
        };
        self.put(&slot, table);
        slot
    }

    /// Makes a move in an open game, and records the game if that ends it.
    /// A refusal changes nothing.
    pub fn play(&mut self, slot: &Slot, action: &Move) -> Result<(), Refusal> {
        let before = self.table(slot).ok_or(Refusal::WrongTable)?.clone();
        let mut after = before.reduce(action)?;
        let (was, is) = (before.state(), after.state());
        if let Some(deal) = is.exposed_deal().filter(|&deal| was.exposed_deal() != Some(deal)) {
            let seen_before = self.seen.note(Seen::hash(&after.seed) ^ slot.kind() as u32, deal);
            // Only Asterisks carries a game across deals.
            after.replay = seen_before || after.replay && slot.kind() == Kind::Asterisks;
        }
        if is.final_deal().is_some_and(|deal| was.final_deal() != Some(deal))
            && !std::mem::take(&mut after.replay)
        {
            self.stats.record(&after.game);
        }
        self.put(slot, after);
        Ok(())
    }

    /// Ends any flash in `slot`, so that leaving and coming back gives no second look.
    pub fn leave(&mut self, slot: &Slot) {
        // A refusal only means that nothing was flashing.
        _ = self.play(slot, &Move::Asterisks(asterisks::Action::Cover));
    }

    /// A table whose deals have run past what a save can hold goes back to its first.
    fn put(&mut self, slot: &Slot, mut table: Table) {
        if !is_count(table.deal() as i64) {
            table = Table::new(table.rules(), table.seed);
        }
        match slot {
            Slot::Own(kind) => self.own[*kind as usize] = Some(table),
            Slot::Linked(link) => {
                self.linked.retain(|kept| kept.0 != *link);
                self.linked.insert(0, (link.clone(), table));
                self.linked.truncate(LINKED_KEPT);
            }
        }
    }
}
