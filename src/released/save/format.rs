//! Format 1, as `docs/saves.md` describes it. Each part is read and checked alone.

use std::fmt;

use miniserde::{Deserialize, Serialize};

use super::{LINKED_KEPT, Save, Settings, Theme, table::SavedTable};
use crate::{
    games::{
        Kind,
        asterisks::{Accuracy, activity::PRACTICES_KEPT},
        guess, lotto,
    },
    input::{Choice, Name},
    released::{link::GameLink, stats::PresetStatistics},
    shell::{
        json::{self, Storable, is_count, parse},
        store::{
            Damage,
            format::{APP, Heading, note_damage},
            pieces,
        },
    },
};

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
    hunts: Vec<<PresetStatistics as Storable>::Form>,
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

impl Save {
    pub fn to_text(&self) -> String {
        let stats = &self.stats;
        let own = |kind: Kind| {
            let table = self.own[kind as usize].as_ref()?;
            Some(SavedTable::of(GameLink { setup: table.rules(), seed: table.seed.clone() }, table))
        };
        json::write(&Written {
            app: APP.into(),
            format: FORMAT,
            settings: SavedSettings::of(&self.settings),
            duels: stats.duels.to_vec(),
            hunts: stats.hunts.stored(),
            draws: stats.draws.stored(),
            practice: stats.practice.stored(),
            asterisks: own(Kind::Asterisks),
            guess: own(Kind::Guess),
            lotto: own(Kind::Lotto),
            linked: self
                .linked
                .iter()
                .map(|(link, table)| SavedTable::of(link.clone(), table))
                .collect(),
            seen: self.seen.stored(),
        })
    }

    /// Reads any text, keeping every part that is sound and naming the others.
    pub fn load(text: &str) -> Result<Loaded, NewerFormat> {
        let object = pieces::cut(text, '{', '}');
        let part = |name| object.member(name);
        let (heading, mut loaded) = (Heading::of(text), Loaded::default());
        match heading.unless_foreign() {
            Some(newer) if newer > FORMAT => return Err(NewerFormat(newer)),
            _ if heading.of_hunch() == Some(FORMAT) => {}
            _ => return Ok(Loaded { damaged: vec![Part::Everything], ..loaded }),
        }

        let save = &mut loaded.save;
        let mut check = |part, sound: Option<()>| {
            if sound.is_none() {
                note_damage(&mut loaded.damaged, part);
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
        let saved = Vec::<PresetStatistics>::from_json(text)?;
        let mut sound = saved.len() == guess::PRESETS.len();
        for ((hunts, kept), preset) in
            saved.into_iter().zip(&mut self.stats.hunts).zip(guess::PRESETS)
        {
            if hunts.is_possible(&preset.rules) {
                *kept = hunts;
            } else {
                sound = false;
            }
        }
        sound.then_some(())
    }

    fn read_draws(&mut self, text: &str) -> Option<()> {
        self.stats.draws = Storable::from_json(text)?;
        Some(())
    }

    fn read_practice(&mut self, text: &str) -> Option<()> {
        let saved: Vec<Vec<i64>> = parse(text)?;
        let sound = saved.iter().cloned().filter_map(Accuracy::restored);
        self.stats.practice = sound.take(PRACTICES_KEPT).collect();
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
        self.seen = Storable::from_json(text)?;
        Some(())
    }
}

impl SavedSettings {
    fn of(settings: &Settings) -> Self {
        Self {
            theme: settings.theme.word().into(),
            players: settings.players.stored(),
            masked: settings.masked,
            guesser: settings.guesser.stored(),
        }
    }
}

impl Part {
    pub(super) fn damage(&self) -> Damage {
        match self {
            Self::Everything => Damage::Everything,
            Self::Settings => Damage::Settings,
            Self::Statistics => Damage::Statistics,
            Self::Game(kind) => Damage::Game(Kind::ALL[*kind as usize].2),
            Self::LinkedGames => Damage::LinkedGames,
            Self::Ending => Damage::Ending,
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.damage().fmt(f)
    }
}
