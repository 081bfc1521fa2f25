//! Format 1, as `docs/saves.md` describes it. Each part is read and checked alone.

use std::fmt;

use miniserde::{Deserialize, Serialize, json};

use super::{LINKED_KEPT, Save, Seen, Settings, Theme, pieces, table::SavedTable};
use crate::{
    games::{Choice, Kind, asterisks, guess, is_count, lotto},
    link::GameLink,
    stats::{Hunts, PRACTICES_KEPT},
    typed::Name,
};

const APP: &str = "hunch";
const FORMAT: i64 = 1;

/// The save was written by a later release, and must not be overwritten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewerFormat(pub i64);

/// Whatever was sound in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loaded {
    pub save: Save,
    /// Empty if the text was sound throughout.
    pub damaged: Vec<Part>,
}

/// A part of a save that can be damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The text is not a save at all.
    Everything,
    Settings,
    Statistics,
    Game(Kind),
    LinkedGames,
    /// The text is cut short, or runs on past its end.
    Ending,
}

/// The most precious parts come first, since a text cut short keeps its start.
#[derive(Serialize)]
struct Written {
    app: String,
    format: i64,
    settings: SavedSettings,
    duels: Vec<i64>,
    hunts: Vec<SavedHunts>,
    draws: lotto::SavedTotals,
    practice: Vec<Vec<i64>>,
    asterisks: Option<SavedTable>,
    guess: Option<SavedTable>,
    lotto: Option<SavedTable>,
    linked: Vec<SavedTable>,
    seen: Vec<Vec<i64>>,
}

#[derive(Serialize, Deserialize)]
struct SavedSettings {
    theme: String,
    players: Vec<String>,
    masked: bool,
    guesser: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedHunts {
    wins: Vec<i64>,
    losses: i64,
    streak: i64,
    best_streak: i64,
}

impl Save {
    pub fn to_text(&self) -> String {
        let stats = &self.stats;
        let own = |kind: Kind| {
            let table = self.own[kind as usize].as_ref()?;
            Some(SavedTable::of(GameLink { setup: table.rules(), seed: table.seed.clone() }, table))
        };
        json::to_string(&Written {
            app: APP.into(),
            format: FORMAT,
            settings: SavedSettings::of(&self.settings),
            duels: stats.duels.to_vec(),
            hunts: stats.hunts.iter().map(SavedHunts::of).collect(),
            draws: stats.draws.saved(),
            practice: stats
                .practice
                .iter()
                .map(|marks| vec![marks.error.into(), marks.lean.into()])
                .collect(),
            asterisks: own(Kind::Asterisks),
            guess: own(Kind::Guess),
            lotto: own(Kind::Lotto),
            linked: self
                .linked
                .iter()
                .map(|(link, table)| SavedTable::of(link.clone(), table))
                .collect(),
            seen: self.seen.saved(),
        })
    }

    /// Reads any text, keeping every part that is sound and naming the others.
    pub fn load(text: &str) -> Result<Loaded, NewerFormat> {
        let object = pieces::cut(text, '{', '}');
        let part = |name: &str| {
            let is_named = |key| parse::<String>(key).is_some_and(|key| key == name);
            object.pieces.chunks_exact(2).find(|pair| is_named(pair[0])).map_or("", |pair| pair[1])
        };
        let mut loaded = Loaded::default();
        match parse::<i64>(part("format")) {
            Some(newer) if newer > FORMAT => return Err(NewerFormat(newer)),
            Some(FORMAT) if parse::<String>(part("app")).is_some_and(|app| app == APP) => {}
            _ => return Ok(Loaded { damaged: vec![Part::Everything], ..loaded }),
        }

        let save = &mut loaded.save;
        let mut check = |part, sound: Option<()>| {
            if sound.is_none() && !loaded.damaged.contains(&part) {
                loaded.damaged.push(part);
            }
        };
        check(Part::Settings, save.read_settings(part("settings")));
        check(Part::Statistics, save.read_duels(part("duels")));
        check(Part::Statistics, save.read_hunts(part("hunts")));
        check(Part::Statistics, save.read_draws(part("draws")));
        check(Part::Statistics, save.read_practice(part("practice")));
        for &(kind, name, _) in Kind::ALL {
            check(Part::Game(kind), save.read_own(kind, part(name)));
        }
        let linked = pieces::cut(part("linked"), '[', ']');
        check(Part::LinkedGames, linked.whole.then_some(()));
        for table in linked.pieces {
            check(Part::LinkedGames, save.read_linked(table));
        }
        check(Part::LinkedGames, save.read_seen(part("seen")));
        check(Part::Ending, object.whole.then_some(()));
        Ok(loaded)
    }

    fn read_settings(&mut self, text: &str) -> Option<()> {
        let saved: SavedSettings = parse(text)?;
        let [one, two] = &saved.players[..] else { return None };
        self.settings = Settings {
            theme: Theme::from_word(&saved.theme)?,
            players: [Name::new(one).ok()?, Name::new(two).ok()?],
            masked: saved.masked,
            guesser: saved.guesser.as_deref().map(Name::new).transpose().ok()?,
        };
        Some(())
    }

    fn read_duels(&mut self, text: &str) -> Option<()> {
        let [one, two] = parse::<Vec<i64>>(text)?[..] else { return None };
        (is_count(one) && is_count(two)).then(|| self.stats.duels = [one, two])
    }

    fn read_hunts(&mut self, text: &str) -> Option<()> {
        let saved: Vec<SavedHunts> = parse(text)?;
        let mut sound = saved.len() == guess::PRESETS.len();
        for ((saved, kept), preset) in
            saved.into_iter().zip(&mut self.stats.hunts).zip(guess::PRESETS)
        {
            let SavedHunts { wins: wins_by_tries, losses, streak, best_streak } = saved;
            let hunts = Hunts { wins_by_tries, losses, streak, best_streak };
            if hunts.is_possible(preset.rules.tries()) {
                *kept = hunts;
            } else {
                sound = false;
            }
        }
        sound.then_some(())
    }

    fn read_draws(&mut self, text: &str) -> Option<()> {
        self.stats.draws = lotto::Totals::restore(&parse(text)?)?;
        Some(())
    }

    fn read_practice(&mut self, text: &str) -> Option<()> {
        let saved: Vec<Vec<i64>> = parse(text)?;
        let marks = |pair: &Vec<i64>| {
            let &[error, lean] = &pair[..] else { return None };
            let marks =
                asterisks::Marks { error: error.try_into().ok()?, lean: lean.try_into().ok()? };
            marks.is_possible().then_some(marks)
        };
        self.stats.practice = saved.iter().filter_map(marks).take(PRACTICES_KEPT).collect();
        (self.stats.practice.len() == saved.len()).then_some(())
    }

    fn read_own(&mut self, kind: Kind, text: &str) -> Option<()> {
        if text.trim() != "null" {
            let (_, table) = parse::<SavedTable>(text)?
                .restore()
                .filter(|(link, _)| link.setup.kind() == kind)?;
            self.own[kind as usize] = Some(table);
        }
        Some(())
    }

    fn read_linked(&mut self, text: &str) -> Option<()> {
        let (link, table) = parse::<SavedTable>(text)?.restore()?;
        let fits = self.linked.len() < LINKED_KEPT && self.linked.iter().all(|kept| kept.0 != link);
        fits.then(|| self.linked.push((link, table)))
    }

    fn read_seen(&mut self, text: &str) -> Option<()> {
        self.seen = Seen::restore(&parse::<Vec<Vec<i64>>>(text)?)?;
        Some(())
    }
}

fn parse<T: Deserialize>(text: &str) -> Option<T> {
    json::from_str(text).ok()
}

impl SavedSettings {
    fn of(settings: &Settings) -> Self {
        let text = |name: &Name| name.or("").to_owned();
        Self {
            theme: settings.theme.word().into(),
            players: settings.players.iter().map(text).collect(),
            masked: settings.masked,
            guesser: settings.guesser.as_ref().map(text),
        }
    }
}

impl SavedHunts {
    fn of(hunts: &Hunts) -> Self {
        let Hunts { wins_by_tries: wins, losses, streak, best_streak } = hunts.clone();
        Self { wins, losses, streak, best_streak }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Everything => "none of it could be read",
            Self::Settings => "names and settings",
            Self::Statistics => "statistics",
            Self::Game(kind) => kind.label(),
            Self::LinkedGames => "linked games",
            Self::Ending => "its ending",
        })
    }
}
