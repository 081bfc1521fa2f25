use std::rc::Rc;

use derive_more::Display;
use web_sys::HtmlInputElement;
use yew::platform::spawn_local;

use super::prelude::*;
use crate::{
    frame::settings::Setting,
    i18n::{Tag, sentences},
    save::{FileError, LARGEST_FILE, read_export},
    site::Route,
    ui::{
        browser::files,
        components::{
            language::language_list,
            sound::{ticks_switch, voice_remark},
        },
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The link's language and the setting's.
    pub languages: [Option<Tag>; 2],
    pub unreadable: Option<Rc<str>>,
    pub note: String,
    pub dispatch: Dispatch,
}

#[component]
pub fn SettingsPage(props: &Props) -> Html {
    use_language();
    let (settings, dispatch) = (use_settings(), &props.dispatch);
    let frame = dispatch.frame();
    let set_theme = frame.on(|event: Event| {
        let form = Form::of(&event);
        let theme = form.choice("theme");
        // Once reset, the buttons follow the save again, as after an import or an erase.
        form.reset();
        Setting::Theme(theme).into()
    });
    let sound = settings.sound;
    let onchange = {
        let dispatch = dispatch.clone();
        move |event: Event| spawn_local(import(event.target_unchecked_into(), dispatch.clone()))
    };
    let where_it_is_kept = tr(
        "Your lessons, games, names and statistics are kept in this browser and sent nowhere. Some browsers clear them after a week without a visit, and an app on the Home Screen keeps its own, so export what you want to keep.",
    );
    html! {
        <div class="page narrow">
            <section class="card stack">
                { language_list(&props.languages, frame.on(FrameMsg::ChooseLanguage)) }
                { text("p", "quiet", tr("The translations are model-made, and have not been checked by native speakers.")) }
            </section>
            <form class="card" onchange={set_theme}>{ choices(tr("Theme"), "theme", settings.theme) }</form>
            <section class="card">
                { text("h2", "", tr("Sound and speech")) }
                { switch(tr("Sound"), sound, frame.on(move |_| Setting::Sound(!sound).into())) }
                { voice_remark(&settings) }
                { ticks_switch(settings.hears_ticks(), &frame) }
                { text("p", "quiet", tr("For playing without sight: one tick for each mark, in groups.")) }
            </section>
            <section class="card stack">
                // Translators: a noun: everything that this browser has stored.
                { text("h2", "", tr("Your save")) }
                { text("p", "", where_it_is_kept) }
                { link("button", tr("See what is saved"), Route::Saved.address()) }
                <div class="buttons">
                    // Translators: a verb: write the save to a file.
                    { button("", tr("Export"), dispatch.on_click(Msg::Export)) }
                    <label class="button">
                        { span(tr("Import")) }
                        <input type="file" class="file" {onchange} />
                    </label>
                    { button("", tr("Erase"), dispatch.on_click(Msg::Erase)) }
                </div>
                if let Some(original) = props.unreadable.clone() {
                    { button("", tr("Export the unreadable original"), Callback::from(move |_| files::download("hunch-original.txt", "text/plain", &original))) }
                }
                { note(&props.note) }
            </section>
        </div>
    }
}

async fn import(input: HtmlInputElement, dispatch: Dispatch) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    let bytes = files::read(&file, LARGEST_FILE + 1).await;
    // Emptied, so that picking the same file again is a change.
    input.set_value("");
    match bytes.ok_or(FileError::Unreadable).and_then(|bytes| read_export(&bytes)) {
        Ok(file) => dispatch.send(Msg::Import(file.into())),
        Err(cause) => dispatch.frame().send(FrameMsg::error(NotImported(cause))),
    };
}

#[derive(Display)]
#[display("{}", sentences([_0.to_string(), tr("Nothing was changed.").into()]))]
struct NotImported(FileError);
