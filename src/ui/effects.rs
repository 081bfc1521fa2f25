//! The root's hooks, which turn browser events into messages and keep the document in step with the
//! model. Their effects run in the order in which the root calls them.

use crate::{
    activities::ActivityKind,
    app::{Focus, Model, PageData, Route},
    frame::press::Change,
};
use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, window},
};
use yew::platform::spawn_local;

use super::{
    browser::{
        dom, focus, form, history, keys, language, page, presses, scroll, speaker, storage,
        type_ahead,
    },
    prelude::*,
    store::AppState,
};

/// Leaves room for a frame and for input between two checks of the stored records.
const CHECK_PAUSE_MS: u32 = 50;

#[hook]
pub fn use_browser_events(model: &UseReducerHandle<AppState>, dispatch: &Dispatch) {
    let (model, dispatch) = (model.clone(), dispatch.clone());
    use_effect_with((), move |()| {
        let listen = |target: &web_sys::EventTarget, name, msg: fn(&Model) -> Option<Msg>| {
            let (model, dispatch) = (model.clone(), dispatch.clone());
            EventListener::new(target, name, move |_| {
                _ = msg(&model.clone()).map(|msg| dispatch.send(msg))
            })
        };
        let on = |name, msg| listen(&window(), name, msg);
        let mut listeners = vec![
            on("hashchange", |_| Some(history::arrival())),
            on("popstate", |model| history::step(model.open_dialogs() > 0).then_some(Msg::Back)),
            on("storage", |_| Some(Msg::Refresh)),
            on("pageshow", |_| Some(Msg::Refresh)),
            on("pagehide", |_| Some(Msg::AcceptDraft)),
            listen(&document(), "visibilitychange", |_| document().hidden().then_some(Msg::Hidden)),
            on(language::CHANGED, |_| language::install().map(Msg::LanguageLoaded)),
            on(page::OFFLINE_FAILED, |_| Some(Msg::OfflineFailed)),
            on(page::UPDATE_READY, |_| Some(Msg::UpdateReady)),
        ];
        // Voices load late.
        let voices = speaker::synthesis();
        listeners
            .extend(voices.map(|voices| listen(&voices, "voiceschanged", |_| Some(Msg::Refresh))));
        listeners.extend(presses::install());
        listeners.extend([keys::install(), form::install(), scroll::install()]);
        // Yew may have put this effect off, and missed a change of address.
        if history::hash() != model.clone().address_bar.hash {
            dispatch.send(Msg::Navigate(history::hash()));
        }
        || drop(listeners)
    });
}

#[hook]
pub fn use_timers(model: &Model, dispatch: &Dispatch) {
    let send_after = |msg: Msg| {
        let dispatch = dispatch.clone();
        move |milliseconds| Timeout::new(milliseconds, move || _ = dispatch.send(msg))
    };
    let (time_up, check) = (send_after(Msg::TimeUp), send_after(Msg::CheckRecords));
    use_effect_with((model.screen, model.timer()), |(_, timer)| {
        let timeout = timer.map(|timer| time_up(timer.milliseconds));
        || drop(timeout)
    });
    use_effect_with(model.unchecked_records(), |&unchecked| {
        let timeout = (unchecked > 0).then(|| check(CHECK_PAUSE_MS));
        || drop(timeout)
    });
}

/// Sets what lies outside Yew's tree: the title, the theme, the language, and home.
#[hook]
pub fn use_document(model: &Model, title: String) {
    use_effect_with(title, |title| document().set_title(title));
    use_effect_with(model.save.settings.theme, |theme| {
        page::set_root_attribute("data-theme", theme.word())
    });
    use_effect_with(model.requested_languages(), language::request);
    // Home is plain HTML, so that it works before the wasm arrives and does not move when it does.
    use_effect_with(model.route() == Some(&Route::Home), |&is_home| {
        _ = page::element("#home").toggle_attribute_with_force("hidden", !is_home);
        page::set_root_attribute("data-state", "ready");
    });
    let under_way = if let PageData::Home { under_way, .. } = &model.page {
        under_way.clone()
    } else {
        Vec::new()
    };
    use_effect_with(under_way, |under_way| {
        for kind in ActivityKind::all() {
            if let Some(label) = dom::first(&format!("[data-under-way={}]", kind.word())) {
                _ = label.toggle_attribute_with_force("hidden", !under_way.contains(&kind));
            }
        }
    });
}

#[hook]
pub fn use_focus(model: &Model) {
    // The first home was on the screen before the app started, and may have been scrolled.
    use_effect_with((model.screen, model.focus.target.is_some()), |&(_, has_moved)| {
        if has_moved {
            focus::scroll_to_top();
        }
    });
    // A dialog that closes gives the focus back to the bar, where the game's keys would not work.
    use_effect_with(model.dialog.is_some(), |&has_dialog| {
        move || {
            if has_dialog && keys::has_shortcuts() {
                focus::next_move();
            }
        }
    });
    use_effect_with(model.focus, |request| {
        match request.target {
            Some(Focus::NextMove) => focus::after_move(),
            Some(Focus::Note) => focus::on_unless_framed("dialog .note.said"),
            Some(Focus::RefusedBox) => _ = focus::on("main [aria-invalid]"),
            None => {}
        }
        // On a low screen the focus can have scrolled the marks, a draw or a win away.
        focus::scroll_into_view(".field.flash, .draw, .victory");
        type_ahead::release();
    });
    // The announcement changes even when a refusal is repeated.
    use_effect_with((!model.note().is_empty()).then(|| model.announcement.clone()), |note| {
        if note.is_some() {
            focus::scroll_into_view(".note.said");
        }
    });
    // A game opens at its next move, and any other page where it was left.
    use_effect_with((model.screen, model.game.is_none()), |&(_, is_plain_page)| {
        if is_plain_page {
            scroll::restore();
        }
    });
}

#[hook]
pub fn use_presses(model: &Model) {
    let (now, before) = ((model.screen, model.focus), use_mut_ref(Default::default));
    use_effect(move || {
        presses::follow_render(match before.replace(now) {
            (screen, _) if screen != now.0 => Change::Screen,
            (_, focus) if focus == now.1 => Change::None,
            _ if now.1.is_unprompted => Change::Unprompted,
            _ => Change::Move,
        });
    });
}

#[hook]
pub fn use_persistence(model: &Model) {
    use_effect_with(model.save.has_work, |&has_work| {
        if has_work {
            spawn_local(storage::persist());
        }
    });
}
