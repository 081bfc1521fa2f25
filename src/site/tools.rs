//! The build with every other page.

use derive_more::From;

use super::Route;
use crate::{
    frame::{BrokenLink, Frame, Page, Router, Shown, Stop},
    i18n::msgid,
    lab, lesson,
    lesson::{Opened, quiz},
    link::Location,
    save,
    storage::Schema,
};

#[derive(Clone)]
pub enum ToolsPage {
    Lesson(Box<lesson::Screen>),
    Quiz(Box<quiz::Screen>),
    Lab(Box<lab::Screen>),
    Save(save::Screen),
}

#[derive(Clone, From)]
pub enum ToolsMsg {
    Lesson(lesson::Msg),
    Quiz(quiz::Msg),
    Lab(lab::Msg),
    Save(save::Msg),
}

impl Router for ToolsPage {
    type Msg = ToolsMsg;
    const SCHEMA: Schema = save::SCHEMA;

    fn open(location: &Location, frame: &mut Frame) -> Shown<Self> {
        let (home, save) = (Route::Home.address(), &mut frame.save);
        Shown::from(match Route::at(location) {
            Some(Route::Home | Route::Game(_)) => return Shown::OtherBuild,
            Some(Route::Lesson) => match lesson::open(location, frame) {
                Ok(Opened::Lesson(screen)) => Ok(Self::Lesson(screen)),
                Ok(Opened::Quiz(screen)) => Ok(Self::Quiz(screen)),
                Err(broken) => Err(broken),
                Ok(Opened::Nothing) => {
                    frame.show_address(home, false);
                    return Shown::OtherBuild;
                }
            },
            Some(Route::Lab) => lab::Screen::open(location, frame).map(|it| Self::Lab(it.into())),
            Some(Route::Teachers) => Ok(Self::Save(save::Screen::teachers(save))),
            Some(Route::Statistics) => Ok(Self::Save(save::Screen::statistics(save))),
            Some(Route::Saved) => Ok(Self::Save(save::Screen::saved(save))),
            Some(Route::Settings) => Ok(Self::Save(save::Screen::settings(save))),
            None => Err(BrokenLink {
                cause: location.no_such_page(),
                instead: home,
                label: msgid!("Choose a game"),
            }),
        })
    }

    fn update(&mut self, msg: ToolsMsg, frame: &mut Frame) -> Result<(), Stop> {
        match (msg, self) {
            (ToolsMsg::Lesson(msg), Self::Lesson(screen)) => screen.update(msg, frame)?,
            (ToolsMsg::Quiz(msg), Self::Quiz(screen)) => screen.update(msg, frame)?,
            (ToolsMsg::Lab(msg), Self::Lab(screen)) => screen.update(msg, frame),
            (ToolsMsg::Save(msg), Self::Save(screen)) => screen.update(msg, frame)?,
            // The lesson editor offers it too.
            (ToolsMsg::Save(save::Msg::Export), _) => save::export(frame),
            _ => {}
        }
        Ok(())
    }

    fn page(&mut self) -> &mut dyn Page {
        match self {
            Self::Lesson(screen) => &mut **screen,
            Self::Quiz(screen) => &mut **screen,
            Self::Lab(screen) => &mut **screen,
            Self::Save(screen) => screen,
        }
    }
}
