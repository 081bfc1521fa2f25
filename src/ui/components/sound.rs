//! The switches for sound.

use hunch::{
    i18n::tr,
    shell::{
        model::Msg,
        setting::{SOUND, Setting, Settings, TICKS},
    },
};
use yew::prelude::*;

use super::{
    controls::switch,
    icons::{self, icon},
    text::span,
};
use crate::ui::{browser::speaker, sender::Sender};

fn toggle<E>(setting: &'static Setting<bool>, settings: Settings, send: &Sender) -> Callback<E> {
    let change = setting.to(&!settings.get(setting));
    send.on(move |_| Msg::Configure(vec![change.clone()]))
}

fn lacks_voice(settings: Settings) -> bool {
    settings.get(&SOUND) && speaker::voice().is_none()
}

/// For the bar.
pub fn sound_tool(settings: Settings, send: &Sender) -> Html {
    let is_on = settings.get(&SOUND);
    html! {
        <button
            type="button"
            class="tool"
            role="switch"
            aria-checked={is_on.to_string()}
            aria-describedby={lacks_voice(settings).then_some("no-voice")}
            onclick={toggle(&SOUND, settings, send)}
        >
            { icon(if is_on { icons::SOUND_ON } else { icons::SOUND_OFF }) }
            { span(tr("Sound")) }
        </button>
    }
}

/// Says why nothing is spoken, if that is so.
pub fn voice_remark(settings: Settings) -> Html {
    let remark = tr("Tones only: this device has no voice for this language.");
    html! { <p id="no-voice" class="quiet" hidden={!lacks_voice(settings)}>{ span(remark) }</p> }
}

pub fn sound_switch(settings: Settings, send: &Sender) -> Html {
    switch(tr("Sound"), settings.get(&SOUND), toggle(&SOUND, settings, send))
}

pub fn ticks_switch(settings: Settings, send: &Sender) -> Html {
    switch(tr("Hear a flash as ticks"), settings.get(&TICKS), toggle(&TICKS, settings, send))
}
