//! Hands each game's screen its view, and never its state.

use hunch::{
    games,
    table::{Game, Setup},
};
use yew::prelude::*;

use super::{asterisks::AsterisksScreen, guess, lotto};
use crate::{
    components::{
        controls::{button, sends},
        tables::prizes_table,
        text::{paragraphs, text},
    },
    model::{Model, Msg},
};

pub fn screen(model: &Model, send: &Callback<Msg>) -> Html {
    let Some(table) = model.table() else { return Html::default() };
    let settings = &model.save.settings;
    let refusal = if model.dialog.is_some() { "" } else { model.note.as_str() };
    match table.game() {
        Game::Asterisks(game) => {
            let view = game.view();
            html! {
                <AsterisksScreen
                    field={view.field(table.seed())}
                    {view}
                    names={settings.players.clone()}
                    masked={settings.masked}
                    refusal={refusal.to_owned()}
                    send={send.clone()}
                />
            }
        }
        Game::Guess(game) => guess::screen(&game.view(), settings, refusal, send),
        Game::Lotto(game) => lotto::screen(&game.view(), model.only(), refusal, send),
    }
}

/// The rules in force, with the classic game one tap away.
pub fn rules_line(rules: Setup, send: &Callback<Msg>) -> Html {
    let classic = Setup::classic(rules.kind());
    html! {
        <>
            { text("p", "rules", &rules.to_string()) }
            if rules != classic {
                { button("plain", "Back to classic", sends(send, Msg::Restart(classic).asking())) }
            }
        </>
    }
}

pub fn help(rules: Setup) -> Html {
    use games::{asterisks, guess, lotto};
    let (how, more) = match rules {
        Setup::Asterisks { rules, .. } => (asterisks::words::how_to_play(rules.mode), None),
        Setup::Guess { rules, .. } => {
            let best_play = guess::words::best_play(&rules).map(|odds| text("p", "", &odds));
            (guess::words::how_to_play(rules.mode), best_play)
        }
        Setup::Lotto => (lotto::words::HOW_TO_PLAY, Some(prizes_table())),
    };
    html! { <div class="stack">{ paragraphs(how) }{ more }</div> }
}
