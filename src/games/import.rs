//! Merging a file's games, totals and players into the save.

use super::{
    GameKind, SeenDeals, Setting, Settings, Totals,
    duel::EarlierNames,
    family::Roster,
    records::{SEEN, owner},
    settings::{EARLIER_NAMES, GUESSER, PLAYERS, ROSTER},
};
use crate::{
    contents::{Merged, Records},
    input::{Message, Name},
    json,
    json::Value,
    session,
    session::Record,
    storage::Save,
    version::{Arrival, Versions},
};

/// Takes the records that are the games' out of `records`.
pub fn import(
    save: &mut Save,
    records: &mut Records,
    versions: &mut Versions,
    merged: &mut Merged,
) {
    // The names come first, since they decide whose the tally is.
    import_names(save, records, merged);
    records.retain(|(key, text)| {
        let value = &json::parse(text).unwrap_or_default();
        match (owner(key), Totals::of_key(key)) {
            (_, Some(totals)) => totals.import(save, value, merged),
            (Some((kind, _)), _) if kind.sessions().has_key(key) => {
                import_game(save, kind, key, value, versions, merged)
            }
            (Some((_, SEEN)), _) => {
                let mut ours: SeenDeals = save.read(key).unwrap_or_default();
                ours.merge(json::read(value).unwrap_or_default());
                save.write(key, ours);
            }
            _ if key == ROSTER => {
                let ours: Roster = save.read(key).unwrap_or_default();
                save.write(key, ours.merged(&json::read(value).unwrap_or_default(), merged));
            }
            _ => return key != EARLIER_NAMES,
        }
        false
    });
}

fn import_game(
    save: &mut Save,
    kind: GameKind,
    key: &str,
    value: &Value,
    versions: &mut Versions,
    merged: &mut Merged,
) {
    let Some(theirs) = json::read::<Record>(value) else { return };
    let place = |save: &mut Save, ours: Option<&Value>| {
        // An older format does not say which copy is newer, but the one with more endings is.
        let ours = ours.and_then(json::read::<Record>);
        if theirs.version.is_from_older_format()
            && ours.is_some_and(|ours| ours.finished > theirs.finished)
        {
            return None;
        }
        match session::is_free_for(save, key, &theirs) {
            true => Some(key.into()),
            false => (!theirs.disposable)
                .then(|| kind.sessions().extra_key(&format!("{:x}", save.new_id()))),
        }
    };
    let arrival = versions.merge(save, key, value, &place);
    if !theirs.disposable || arrival == Arrival::Updated {
        merged.things.push((arrival, Message::fixed(kind.about().title)));
    }
}

/// A device that has no names takes the file's.
fn import_names(save: &mut Save, records: &Records, merged: &mut Merged) {
    let text =
        |wanted| records.iter().find(|(key, _)| key == wanted).map_or("", |record| &record.1);
    let (mut ours, players) =
        (Settings::load(save), json::from_text::<[Name; 2]>(text(PLAYERS)).unwrap_or_default());
    if ours.players.iter().all(Name::is_blank) && players != ours.players {
        ours.set(Setting::Players(players.clone()), save);
        merged.has_added_settings = true;
    }
    if let Some(theirs) = json::from_text(text(EARLIER_NAMES)).filter(|_| players == ours.players) {
        let mut earlier: EarlierNames = save.read(EARLIER_NAMES).unwrap_or_default();
        earlier.include(&theirs);
        save.write(EARLIER_NAMES, earlier);
    }
    let guesser = json::from_text::<Name>(text(GUESSER)).filter(|name| !name.is_blank());
    if guesser.is_some() && ours.guesser.as_ref().is_none_or(Name::is_blank) {
        ours.set(Setting::Guesser(guesser), save);
        merged.has_added_settings = true;
    }
}
