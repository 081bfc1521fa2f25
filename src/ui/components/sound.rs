//! The switches for sound.

use crate::{
    frame::settings::{Setting, Settings},
    ui::{browser::speaker, prelude::*},
};

fn lacks_voice(settings: &Settings) -> bool {
    settings.sound && speaker::voice().is_none()
}

/// For the bar. A click leaves the focus in the game, where its keys work.
pub fn sound_tool(settings: &Settings, dispatch: &FrameDispatch) -> Html {
    html! {
        <button
            type="button"
            class={classes!("tool", TAKES_NO_FOCUS)}
            role="switch"
            aria-checked={settings.sound.to_string()}
            aria-describedby={lacks_voice(settings).then_some("no-voice")}
            onclick={dispatch.on_click(Setting::Sound(!settings.sound).into())}
        >
            { icon(if settings.sound { icons::SOUND_ON } else { icons::SOUND_OFF }) }
            { span(tr("Sound")) }
        </button>
    }
}

/// Says why nothing is spoken, if that is so.
pub fn voice_remark(settings: &Settings) -> Html {
    let remark = tr("Tones only: this device has no voice for this language.");
    html! { <p id="no-voice" class="quiet" hidden={!lacks_voice(settings)}>{ span(remark) }</p> }
}

/// Turning ticks on also turns the sound on.
pub fn ticks_switch(is_on: bool, dispatch: &FrameDispatch) -> Html {
    let dispatch = dispatch.clone();
    let onchange = Callback::from(move |_| {
        dispatch.send(Setting::Ticks(!is_on).into());
        if !is_on {
            dispatch.send(Setting::Sound(true).into());
        }
    });
    switch(tr("Hear a flash as ticks"), is_on, onchange)
}
