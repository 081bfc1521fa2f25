use std::rc::Rc;

use hunch::save::{ImportError, LARGEST_FILE, Save, Settings};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    browser::{files, form::Form},
    components::{
        controls::{button, choices, sends},
        text::{note, span, text},
    },
    model::{Model, Msg},
};

const WHERE_IT_IS_KEPT: &str = "Your games, names and statistics are kept in this browser and sent nowhere. \
    Some browsers clear them after a week without a visit, so export what you want to keep.";

/// `unreadable` is the text of a save that was damaged or too new, if there is one.
pub fn screen(model: &Model, unreadable: Option<String>, send: &Callback<Msg>) -> Html {
    let settings = model.save.settings.clone();
    let theme = settings.theme;
    let set_theme = send.reform(move |event: Event| {
        let form = Form::of(&event);
        let theme = form.choice("theme");
        // Once reset, the buttons follow the save again, as after an import or an erase.
        form.reset();
        Msg::Configure(Settings { theme, ..settings.clone() })
    });
    let export = |label, name, text: String| {
        button("", label, Callback::from(move |_| files::download(name, "application/json", &text)))
    };
    html! {
        <div class="page narrow">
            <form class="card" onchange={set_theme}>{ choices("Theme", "theme", theme) }</form>
            <section class="card stack">
                { text("h2", "", "Your save") }
                { text("p", "", WHERE_IT_IS_KEPT) }
                <div class="buttons">
                    { export("Export", "hunch-save.json", model.save.to_text()) }
                    <label class="button">
                        { span("Import") }
                        <input type="file" class="file" onchange={import(send.clone())} />
                    </label>
                    { button("", "Erase", sends(send, Msg::Erase.asking())) }
                </div>
                if let Some(original) = unreadable {
                    { export("Export the unreadable original", "hunch-original.txt", original) }
                }
                { note(&model.note) }
            </section>
        </div>
    }
}

fn import(send: Callback<Msg>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let checked = send.reform(move |bytes: Option<Vec<u8>>| {
            // Emptied, so that picking the same file again is a change.
            input.set_value("");
            match bytes.ok_or(ImportError::Unreadable).and_then(|bytes| Save::import(&bytes)) {
                Ok(save) => Msg::Import(Rc::new(save)).asking(),
                Err(cause) => Msg::Refuse(format!("{cause} Nothing was changed.")),
            }
        });
        files::read(&file, LARGEST_FILE + 1, checked);
    })
}
