//! Format 1 into format 2's records.

use super::{Loaded, Part, Save};
use crate::{
    games::{
        Kind,
        asterisks::activity::{Asterisks, MASKED, PLAYERS, Records},
        guess::activity::{GUESSER, Guess},
        lotto::activity::Lotto,
    },
    input::Choice,
    released::table::Table,
    shell::{
        activity::Activity,
        erased::{AnySetup, Listing},
        game::Game,
        json::Storable,
        setting::THEME,
        shelf::Shelf,
        store::{Damage, Ledger, Seen},
    },
};

/// Whatever is sound in the text, and what is not.
pub(crate) fn migrate(text: &str) -> (Shelf, Vec<Damage>) {
    match Save::load(text) {
        Ok(Loaded { save, damaged }) if damaged != [Part::Everything] => {
            (records(&save), damaged.iter().map(Part::damage).collect())
        }
        _ => (Shelf::default(), vec![Damage::Everything]),
    }
}

fn records(save: &Save) -> Shelf {
    let (mut shelf, settings) = (Shelf::default(), &save.settings);
    for change in [
        THEME.to(&settings.theme),
        PLAYERS.to(&settings.players),
        MASKED.to(&settings.masked),
        GUESSER.to(&settings.guesser),
    ] {
        change.apply(&mut shelf);
    }

    let duels = Records::by_seat(save.stats.duels, &settings.players, save.stats.practice.clone());
    put_records::<Asterisks>(&duels, &mut shelf);
    put_records::<Guess>(&save.stats.of_guess(), &mut shelf);
    put_records::<Lotto>(&save.stats.draws, &mut shelf);

    for table in save.own.iter().flatten() {
        put_game(table, None, 0, &mut shelf);
    }
    for (played, (link, table)) in (1..).zip(save.linked.iter().rev()) {
        put_game(table, Some(link.setup.erased()), played, &mut shelf);
    }

    // Format 1 mixed the game into each hash, so an entry could be any game's. Each gets all of them.
    for &(kind, name, _) in Kind::ALL {
        let entries = save.seen.0.iter().map(|&(hash, unseen)| (hash ^ kind as u32, unseen));
        shelf.put(&Seen::key(name), &Seen(entries.collect()).to_json());
    }
    shelf
}

fn put_records<A: Activity>(records: &A::Records, shelf: &mut Shelf) {
    Ledger::new(Listing::of::<A>(), Some(records.to_json())).write(shelf);
}

fn put_game(table: &Table, link: Option<AnySetup>, played: i64, shelf: &mut Shelf) {
    let mut game = Game::new(table.state(), table.seed.clone(), link);
    (game.replay, game.played) = (table.replay, played);
    game.write(shelf);
}
