//! Draws each build's pages.

use super::{dispatch::Dispatch, layout::Screen, pages, pages::home::HomePage, prelude::*};
use crate::{
    frame::{Frame, Router},
    save,
    site::{GamesPage, ToolsPage},
};

pub trait Draw: Router + 'static {
    fn draw(&self, frame: &Frame, dispatch: &Dispatch<Self::Msg>) -> Screen;
}

impl Draw for GamesPage {
    fn draw(&self, frame: &Frame, dispatch: &Dispatch<Self::Msg>) -> Screen {
        match self {
            Self::Home(home) => Screen {
                body: html! { <HomePage home={home.clone()} languages={frame.requested_languages()} dispatch={dispatch.frame()} /> },
                restores_scroll: true,
                ..Screen::default()
            },
            Self::Game(game) => pages::games::screen(game, frame, dispatch),
        }
    }
}

impl Draw for ToolsPage {
    fn draw(&self, frame: &Frame, dispatch: &Dispatch<Self::Msg>) -> Screen {
        let on_export = dispatch.on_click(save::Msg::Export.into());
        match self {
            Self::Lesson(lesson) => {
                pages::lesson::screen(lesson, frame, on_export, &dispatch.part())
            }
            Self::Quiz(quiz) => pages::lesson::quiz::screen(quiz, frame, &dispatch.part()),
            Self::Results(results) => {
                pages::lesson::results::screen(results, frame, &dispatch.part())
            }
            Self::Undelivered(message) => pages::lesson::results::undelivered(message),
            Self::Teachers(page) => {
                pages::lesson::teachers::screen(page, on_export, &dispatch.part())
            }
            Self::Gate(gate) => pages::lesson::gate::screen(gate, frame, &dispatch.part()),
            Self::Lab(lab) => pages::lab::screen(lab, frame, &dispatch.part()),
            Self::Save(page) => pages::save::screen(page, frame, &dispatch.part()),
        }
    }
}
