//! What surrounds every screen: the bar, the dialogs and the notices. And the screens that are no
//! activity's.

mod broken_link;
mod dialogs;
mod language;
mod notices;
mod settings;
mod share;
mod stats;

use hunch::{
    i18n::{phrase, tr},
    shell::{
        link::Place,
        model::{Model, Msg},
    },
};
use yew::prelude::*;

use crate::ui::{
    browser::{focus, page},
    components::{
        icons::{self, icon, icon_button},
        sound::{sound_tool, voice_remark},
        text::span,
    },
    pages::AnyScreens,
    scene::Scene,
    sender::Sender,
};

pub use language::list as language_list;
pub use notices::notices;

fn heading(place: Option<&Place>) -> &'static str {
    match place {
        Some(Place::Stats) => tr("Statistics"),
        Some(Place::Settings) => tr("Settings"),
        _ => match place.and_then(Place::activity) {
            Some(activity) => tr(activity.title),
            None => tr("That link does not work"),
        },
    }
}

pub fn title(model: &Model) -> String {
    match model.place() {
        Some(Place::Home) => tr("Hunch: Three games of number sense").into(),
        place => phrase!("{screen} · Hunch", screen = heading(place)),
    }
}

pub fn screen(model: &Model, send: &Sender) -> Html {
    let activity = model.place().and_then(Place::activity);
    let screens = activity.and_then(AnyScreens::find);
    let body = match model.address.as_ref().map(|address| &address.place) {
        // Home is part of index.html.
        Ok(Place::Home) => return Html::default(),
        Ok(Place::Stats) => Some(stats::screen(model)),
        Ok(Place::Settings) => Some(settings::screen(model, send)),
        Ok(_) => {
            screens.and_then(|screens| (screens.screen)(model, &Scene::new(model, false, send)))
        }
        Err(broken) => Some(broken_link::screen(broken)),
    };
    html! {
        <div key={model.screen} class="screen" data-accent={activity.map(|activity| activity.name)}>
            { bar(model, screens, send) }
            <main>
                if screens.is_some_and(|screens| screens.has_sound) {
                    { voice_remark(model.settings()) }
                }
                { body }
            </main>
            if let Some(dialog) = model.dialog.and_then(|dialog| dialogs::dialog(dialog, screens?, model, send)) {
                { dialog }
            }
            if let Some(msg) = &model.unconfirmed {
                { dialogs::confirmation(msg, screens, send) }
            }
        </div>
    }
}

fn bar(model: &Model, screens: Option<&AnyScreens>, send: &Sender) -> Html {
    let tools = screens
        .zip(model.game())
        .map_or(&[][..], |(screens, game)| (screens.tools)(&game.setup()))
        .iter();
    let tool = |&dialog| {
        let (icon, label) = dialogs::face(dialog)?;
        Some(icon_button("tool", icon, label, send.on_click(Msg::Open(dialog))))
    };
    html! {
        <header class="bar">
            if !model.only() {
                <a class="button tool" href="#/">{ icon(icons::HOME) }{ span(tr("Home")) }</a>
            }
            <h1 tabindex="-1">{ span(heading(model.place())) }</h1>
            if screens.is_some_and(|screens| screens.has_sound) {
                { sound_tool(model.settings(), send) }
            }
            <>{ for tools.filter_map(tool) }</>
            if page::can_fill_screen() {
                { icon_button("tool wide-only", icons::FULL_SCREEN, tr("Full screen"), Callback::from(full_screen)) }
            }
        </header>
    }
}

/// The focus goes back to the game, where its keys work.
fn full_screen(_: MouseEvent) {
    page::toggle_full_screen();
    focus::next();
}
