use hunch::{
    activities::RELEASE,
    i18n::{sentences, tr},
    shell::{
        model::{Model, Msg},
        setting::THEME,
        store::{FileError, LARGEST_FILE},
    },
};
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

use super::language;
use crate::ui::{
    browser::{files, form::Form},
    components::{
        controls::{button, choices},
        sound::{sound_switch, ticks_switch, voice_remark},
        text::{note, span, text},
    },
    sender::Sender,
};

pub fn screen(model: &Model, send: &Sender) -> Html {
    let set_theme = send.on(|event: Event| {
        let form = Form::of(&event);
        let theme = form.choice("theme");
        // Once reset, the buttons follow the save again, as after an import or an erase.
        form.reset();
        Msg::Configure(vec![THEME.to(&theme)])
    });
    let export = |label, name, text: String| {
        button("", label, Callback::from(move |_| files::download(name, "application/json", &text)))
    };
    let onchange = {
        let send = send.clone();
        move |event: Event| spawn_local(import(event.target_unchecked_into(), send.clone()))
    };
    let where_it_is_kept = tr(
        "Your games, names and statistics are kept in this browser and sent nowhere. Some browsers clear them after a week without a visit, and an app on the Home Screen keeps its own, so export what you want to keep.",
    );
    html! {
        <div class="page narrow">
            { language::card(model, send) }
            <form class="card" onchange={set_theme}>{ choices(tr("Theme"), "theme", model.settings().get(&THEME)) }</form>
            <section class="card">
                { text("h2", "", tr("Sound and speech")) }
                { sound_switch(model.settings(), send) }
                { voice_remark(model.settings()) }
                { ticks_switch(model.settings(), send) }
                { text("p", "quiet", tr("For playing without sight: one tick for each mark, in groups.")) }
            </section>
            <section class="card stack">
                { text("h2", "", tr("Your save")) }
                { text("p", "", where_it_is_kept) }
                <div class="buttons">
                    { export(tr("Export"), "hunch-save.json", model.export()) }
                    <label class="button">
                        { span(tr("Import")) }
                        <input type="file" class="file" {onchange} />
                    </label>
                    { button("", tr("Erase"), send.on_click(Msg::Erase.asking())) }
                </div>
                if let Some(original) = model.unreadable() {
                    { export(tr("Export the unreadable original"), "hunch-original.txt", original) }
                }
                { note(&model.note()) }
            </section>
        </div>
    }
}

async fn import(input: HtmlInputElement, send: Sender) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    let bytes = files::read(&file, LARGEST_FILE + 1).await;
    // Emptied, so that picking the same file again is a change.
    input.set_value("");
    send.emit(match bytes.ok_or(FileError::Unreadable).and_then(|bytes| RELEASE.import(&bytes)) {
        Ok(records) => Msg::Import(records.into()).asking(),
        Err(cause) => Msg::refuse(NotImported(cause)),
    });
}

struct NotImported(FileError);

impl std::fmt::Display for NotImported {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&sentences([self.0.to_string(), tr("Nothing was changed.").into()]))
    }
}
