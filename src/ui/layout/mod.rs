//! What surrounds every page: the bar, the dialogs and the notices.

mod confirmation;
mod dialogs;
mod notices;
mod share;

use crate::app::{Model, PageData, Route};

use super::{
    browser::{focus, page},
    components::language::language_list,
    pages::{
        games::shared::sound::{sound_tool, voice_remark},
        {self},
    },
    prelude::*,
};
use confirmation::confirmation;
pub use notices::notices;

fn heading(route: Option<&Route>) -> &'static str {
    match route {
        Some(Route::Statistics) => tr("Statistics"),
        Some(Route::Settings) => tr("Settings"),
        Some(Route::Teachers) => tr("For teachers"),
        Some(Route::Saved) => tr("Saved here"),
        _ => match route.and_then(Route::activity) {
            Some(kind) => kind.route_owner().label(),
            None => tr("That link does not work"),
        },
    }
}

pub fn title(model: &Model) -> String {
    match model.route() {
        Some(Route::Home) => tr("Hunch: Games of number sense").into(),
        route => phrase!("{screen} · Hunch", screen = heading(route)),
    }
}

/// The only part of home that Yew draws. It lies over the rest, so that nothing moves for it.
pub fn home_corner(model: &Model, dispatch: &Dispatch) -> Html {
    let corners = html! {
        if let PageData::Home { has_linked_work, .. } = model.page {
            if has_linked_work {
                // Translators: go back to a game that was left unfinished.
                <a class="button carry-on" href="#/saved">{ span(tr("Carry on")) }</a>
            }
            { language_list(&model.requested_languages(), dispatch.on(Msg::ChooseLanguage)) }
        }
    };
    create_portal(corners, page::element("#corner"))
}

/// Everything but home, which is part of `index.html`.
pub fn screen(model: &Model, dispatch: &Dispatch) -> Html {
    if model.route() == Some(&Route::Home) {
        return Html::default();
    }
    let activity = model.route().and_then(Route::activity);
    let has_sound = activity.is_some_and(|kind| pages::features(kind).has_sound)
        || model.game.as_ref().is_some_and(|game| game.setup().is_quiz());
    html! {
        <div key={model.screen} class="screen" data-accent={model.route().map(Route::path)}>
            { bar(model, has_sound, dispatch) }
            <main key={model.moves_elsewhere} hidden={model.hides_page()}>
                if has_sound {
                    { voice_remark(&model.save.settings) }
                }
                { pages::page(model, dispatch) }
            </main>
            if let Some(dialog) = dialogs::dialog(model, dispatch) {
                { dialog }
            }
            if let Some(msg) = &model.unconfirmed {
                { confirmation(msg, model.at_stake, dispatch) }
            }
        </div>
    }
}

fn bar(model: &Model, has_sound: bool, dispatch: &Dispatch) -> Html {
    // From a quiz, Share would lead to its answers.
    let game = model.game.as_ref().filter(|game| !game.setup().is_quiz());
    let tool = |&dialog| {
        let path = match dialog {
            Dialog::Help => icons::HELP,
            Dialog::Options => icons::OPTIONS,
            _ => icons::SHARE,
        };
        icon_button(
            "tool",
            path,
            dialogs::title(dialog),
            dispatch.on_click(Msg::OpenDialog(dialog)),
        )
    };
    html! {
        <header class="bar">
            if !model.hides_other_games() {
                // Translators: the site's first page. Keep it apart from “Start”.
                <a class="button tool" href="#/">{ icon(icons::HOME) }{ span(tr("Home")) }</a>
            }
            <h1 tabindex="-1">{ span(heading(model.route())) }</h1>
            if has_sound {
                { sound_tool(&model.save.settings, &dispatch.of()) }
            }
            <>{ for game.iter().flat_map(|game| pages::features(game.kind()).tools).map(tool) }</>
            // With no way home, there would be no other way to it.
            if model.hides_other_games() {
                <div class="compact">{ language_list(&model.requested_languages(), dispatch.on(Msg::ChooseLanguage)) }</div>
            }
            if page::can_fill_screen() {
                { icon_button("tool wide-only", icons::FULL_SCREEN, tr("Full screen"), Callback::from(full_screen)) }
            }
        </header>
    }
}

/// The focus goes back to the game, where its keys work.
fn full_screen(_: MouseEvent) {
    page::set_full_screen(!page::is_full_screen());
    focus::next_move();
}
