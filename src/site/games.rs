//! The build with home and the games. Of lessons, the lab and `save` it uses only what looks at keys,
//! so that the linker drops the rest.

use super::Route;
use crate::{
    frame::{Frame, Page, Router, Shown, Stop, settings},
    games,
    games::{GameKind, records},
    input::Choice,
    lesson,
    link::Location,
    save,
    storage::{Save, Schema},
};

#[derive(Clone)]
pub enum GamesPage {
    Home(Home),
    Game(Box<games::Screen>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Home {
    /// The games whose own game is under way.
    pub under_way: Vec<GameKind>,
    /// There is a game or a quiz that only its link leads to.
    pub has_linked_work: bool,
}

impl Router for GamesPage {
    type Msg = games::Msg;
    const SCHEMA: Schema = Schema {
        inspect: |key, text| settings::inspect(key, text).or_else(|| records::inspect(key, text)),
        migrate: None,
        make_room: save::make_room,
    };

    fn open(location: &Location, frame: &mut Frame) -> Shown<Self> {
        match Route::at(location) {
            Some(Route::Home) => Shown::Page(Self::Home(Home::load(&mut frame.save))),
            Some(Route::Game(kind)) => {
                games::Screen::open(kind, location, frame).map(|it| Self::Game(it.into())).into()
            }
            _ => Shown::OtherBuild,
        }
    }

    fn update(&mut self, msg: games::Msg, frame: &mut Frame) -> Result<(), Stop> {
        match self {
            Self::Home(_) => Ok(()),
            Self::Game(screen) => screen.update(msg, frame),
        }
    }

    fn page(&mut self) -> &mut dyn Page {
        match self {
            Self::Home(home) => home,
            Self::Game(screen) => &mut **screen,
        }
    }
}

impl Home {
    fn load(save: &mut Save) -> Self {
        Self {
            under_way: GameKind::all().filter(|&kind| records::is_under_way(save, kind)).collect(),
            has_linked_work: records::has_linked_work(save)
                || lesson::records::has_linked_work(save),
        }
    }
}

impl Page for Home {
    fn reload(&mut self, frame: &mut Frame) {
        *self = Self::load(&mut frame.save);
    }
}
