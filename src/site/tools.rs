//! The build with every other page.

use derive_more::From;

use super::Route;
use crate::{
    frame::{BrokenLink, Frame, Page, Router, Shown, Stop},
    i18n::msgid,
    input::Message,
    lab, lesson,
    lesson::{
        Opened, gate,
        gate::{EndQuiz, Gate},
        quiz, results, teachers,
    },
    link::Location,
    save,
    storage::{Save, Schema},
};

#[derive(Clone)]
pub enum ToolsPage {
    Lesson(Box<lesson::Screen>),
    Quiz(Box<quiz::Screen>),
    Results(Box<results::Screen>),
    /// A result that has not reached its teacher.
    Undelivered(Message),
    Teachers(teachers::Screen),
    Gate(Gate),
    Lab(Box<lab::Screen>),
    Save(save::Screen),
}

#[derive(Clone, From)]
pub enum ToolsMsg {
    Lesson(lesson::Msg),
    Quiz(quiz::Msg),
    Results(results::Msg),
    Teachers(teachers::Msg),
    Gate(EndQuiz),
    Lab(lab::Msg),
    Save(save::Msg),
}

impl Router for ToolsPage {
    type Msg = ToolsMsg;
    const SCHEMA: Schema = save::SCHEMA;

    fn open(location: &Location, frame: &mut Frame) -> Shown<Self> {
        let save = &mut frame.save;
        Shown::from(match Route::at(location) {
            Some(Route::Home | Route::Game(_)) => return Shown::OtherBuild,
            Some(Route::Lesson) => lesson::open(location, frame).map(|opened| match opened {
                Opened::Lesson(screen) => Self::Lesson(screen),
                Opened::Quiz(screen) => Self::Quiz(screen),
                Opened::Results(screen) => Self::Results(screen),
                Opened::Undelivered(message) => Self::Undelivered(message),
                Opened::Withheld => Self::Gate(Gate::new(frame)),
            }),
            Some(Route::Lab) => lab::Screen::open(location, frame).map(|it| Self::Lab(it.into())),
            Some(Route::Statistics) => Ok(Self::Save(save::Screen::statistics(save))),
            Some(_) if gate::is_running(save) => Ok(Self::Gate(Gate::new(frame))),
            Some(Route::Teachers) => Ok(Self::Teachers(teachers::Screen::open(location, frame))),
            Some(Route::Saved) => Ok(Self::Save(save::Screen::saved(save))),
            Some(Route::Settings) => Ok(Self::Save(save::Screen::settings(save))),
            None => Err(BrokenLink {
                cause: location.no_such_page(),
                instead: Route::Home.address(),
                label: msgid!("Choose a game"),
            }),
        })
    }

    fn update(&mut self, msg: ToolsMsg, frame: &mut Frame) -> Result<(), Stop> {
        match (msg, self) {
            (ToolsMsg::Lesson(msg), Self::Lesson(screen)) => screen.update(msg, frame)?,
            (ToolsMsg::Quiz(msg), Self::Quiz(screen)) => screen.update(msg, frame)?,
            (ToolsMsg::Results(msg), Self::Results(screen)) => screen.update(msg, frame)?,
            (ToolsMsg::Teachers(msg), Self::Teachers(screen)) => screen.update(msg, frame),
            (ToolsMsg::Gate(msg), Self::Gate(screen)) => screen.update(msg, frame)?,
            (ToolsMsg::Lab(msg), Self::Lab(screen)) => screen.update(msg, frame),
            (ToolsMsg::Save(msg), Self::Save(screen)) => screen.update(msg, frame)?,
            (ToolsMsg::Save(save::Msg::Export), Self::Lesson(_) | Self::Teachers(_)) => {
                save::export(frame)
            }
            _ => {}
        }
        Ok(())
    }

    fn page(&mut self) -> &mut dyn Page {
        match self {
            Self::Lesson(screen) => &mut **screen,
            Self::Quiz(screen) => &mut **screen,
            Self::Results(screen) => &mut **screen,
            Self::Undelivered(message) => message,
            Self::Teachers(screen) => screen,
            Self::Gate(screen) => screen,
            Self::Lab(screen) => &mut **screen,
            Self::Save(screen) => screen,
        }
    }

    /// A quiz has started or ended, here or in another tab.
    fn is_outdated(&self, save: &Save) -> bool {
        match self {
            Self::Quiz(_) | Self::Lab(_) | Self::Save(save::Screen::Statistics(..)) => false,
            Self::Gate(_) => !gate::is_running(save),
            _ => gate::is_running(save),
        }
    }
}
