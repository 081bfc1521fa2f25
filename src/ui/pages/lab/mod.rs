mod answer;
mod balls;
mod charts;
mod crowd;
mod design;
mod explore;
mod form;
mod odds;
mod question;
mod results;
mod slow_play;
mod town;
mod worker_pool;
mod workers;

mod prelude {
    pub use crate::{lab::Msg, ui::prelude::*};

    pub type Dispatch<Action = Msg> = crate::ui::dispatch::Dispatch<Msg, Action>;
}

use self::{
    explore::ExplorePage,
    prelude::*,
    question::{AnswerPage, QuestionPage},
};
use crate::{
    frame::Frame,
    lab,
    ui::{
        components::share::{Share, game_code},
        layout::{Screen, tool_name},
    },
};

pub fn screen(screen: &lab::Screen, frame: &Frame, dispatch: &Dispatch) -> Screen {
    let (lab, error, stands_alone) =
        (screen.lab.clone(), FormError::of_page(frame), frame.stands_alone);
    let body = match lab.setup.question {
        _ if screen.is_bare => {
            html! { <QuestionPage {stands_alone} {error} dispatch={dispatch.clone()} /> }
        }
        Some(question) => {
            html! { <AnswerPage {lab} {question} {stands_alone} {error} dispatch={dispatch.clone()} /> }
        }
        None => {
            html! { <ExplorePage {lab} seed={screen.linked_seed.clone()} {error} dispatch={dispatch.clone()} /> }
        }
    };
    let dialog = frame.dialog.zip(screen.share(frame)).map(|(dialog, view)| {
        let seed = &view.options.seed;
        let is_enough = screen.lab.setup.chosen_ticket(Some(seed)).is_none();
        let code = (!view.options.is_unseeded).then(|| game_code(seed, is_enough, false));
        let for_a_class = code.unwrap_or_default();
        (tool_name(dialog), html! { <Share {view} {for_a_class} may_omit_seed=true error={frame.note()} dispatch={dispatch.frame()} /> })
    });
    let tools: &[_] = if screen.lab.results().is_some() { &[Dialog::Share] } else { &[] };
    Screen {
        heading: tr("Lotto lab").into(),
        accent: lab::PATH,
        tools,
        body,
        dialog,
        ..Screen::default()
    }
}
