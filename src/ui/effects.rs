//! The root's hooks, which turn browser events into messages and keep the document in step with the
//! model. Their effects run in the order in which the root calls them.

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, window},
};
use yew::platform::spawn_local;

use super::{
    browser::{
        focus, form, history, keys, language, page, presses, scroll, speaker, storage, type_ahead,
    },
    layout::Screen,
    prelude::*,
    store::AppState,
};
use crate::frame::{Focus, Frame, Model, Notice, Router, press::Change};

/// Leaves room for a frame and for input between two checks of the stored records.
const CHECK_PAUSE_MS: u32 = 50;

#[hook]
pub fn use_browser_events<R>(model: &UseReducerHandle<AppState<R>>, dispatch: &FrameDispatch)
where
    R: Router + 'static,
{
    let (model, dispatch) = (model.clone(), dispatch.clone());
    use_effect_with((), move |()| {
        let listen =
            |target: &web_sys::EventTarget, name, msg: fn(&Model<R>) -> Option<FrameMsg>| {
                let (model, dispatch) = (model.clone(), dispatch.clone());
                EventListener::new(target, name, move |_| {
                    _ = msg(&model.clone()).map(|msg| dispatch.send(msg))
                })
            };
        let on = |name, msg| listen(&window(), name, msg);
        let mut listeners = vec![
            on("hashchange", |_| Some(history::arrival())),
            on("popstate", |model| {
                history::step(model.open_dialogs() > 0).then_some(FrameMsg::Back)
            }),
            on("storage", |_| Some(FrameMsg::Refresh)),
            on("pageshow", |_| Some(FrameMsg::Refresh)),
            on("pagehide", |_| Some(FrameMsg::EndTyping)),
            listen(&document(), "visibilitychange", |_| {
                document().hidden().then_some(FrameMsg::Hidden)
            }),
            on(language::CHANGED, |_| language::install().map(FrameMsg::LanguageLoaded)),
            on(page::OFFLINE_FAILED, |_| Some(FrameMsg::Notify(Notice::OfflineFailed))),
            on(page::UPDATE_READY, |_| Some(FrameMsg::Notify(Notice::UpdateReady))),
        ];
        // Voices load late.
        let voices = speaker::synthesis();
        listeners.extend(
            voices.map(|voices| listen(&voices, "voiceschanged", |_| Some(FrameMsg::Refresh))),
        );
        listeners.extend(presses::install());
        let fit = page::FitWatcher::new();
        listeners.extend([keys::install(), form::install(), scroll::install()]);
        // Yew may have put this effect off, and missed a change of address.
        if history::hash() != model.clone().frame.address_bar.hash {
            dispatch.send(FrameMsg::Navigate(history::hash()));
        }
        || drop((listeners, fit))
    });
}

#[hook]
pub fn use_timers(frame: &Frame, unchecked_records: usize, dispatch: &FrameDispatch) {
    let send_after = |msg: FrameMsg| {
        let dispatch = dispatch.clone();
        move |milliseconds| Timeout::new(milliseconds, move || _ = dispatch.send(msg))
    };
    let (time_up, check) = (send_after(FrameMsg::TimeUp), send_after(FrameMsg::CheckRecords));
    use_effect_with((frame.screen, frame.timer), |(_, timer)| {
        let timeout = timer.map(|timer| time_up(timer.milliseconds));
        || drop(timeout)
    });
    use_effect_with(unchecked_records, |&unchecked| {
        let timeout = (unchecked > 0).then(|| check(CHECK_PAUSE_MS));
        || drop(timeout)
    });
}

/// Sets what lies outside Yew's tree: the title, the theme, the language, and home.
#[hook]
pub fn use_document(frame: &Frame, screen: Option<&Screen>) {
    use_effect_with(frame.settings.theme, |theme| {
        page::set_root_attribute("data-theme", theme.word())
    });
    use_effect_with(frame.requested_languages(), language::request);
    use_effect_with(screen.map(|screen| (screen.title(), screen.is_home())), |shown| {
        if let Some((title, is_home)) = shown {
            document().set_title(title);
            // Home is plain HTML, so that it works before the wasm arrives and does not move when it does.
            _ = page::element("#home").toggle_attribute_with_force("hidden", !is_home);
            page::signal_ready();
        }
    });
}

#[hook]
pub fn use_focus(frame: &Frame, restores_scroll: bool) {
    // The first home was on the screen before the app started, and may have been scrolled.
    use_effect_with((frame.screen, frame.focus.target.is_some()), |&(_, has_moved)| {
        if has_moved {
            focus::scroll_to_top();
        }
    });
    // A dialog that closes gives the focus back to the bar, where the game's keys would not work.
    use_effect_with(frame.dialog.is_some(), |&has_dialog| {
        move || {
            if has_dialog && keys::has_shortcuts() {
                focus::next_move();
            }
        }
    });
    use_effect_with(frame.focus, |request| {
        match request.target {
            Some(Focus::NextMove) => focus::after_move(),
            Some(Focus::Note) => focus::on_unless_framed("dialog .note.said, .report"),
            Some(Focus::RefusedBox) => _ = focus::on("main [aria-invalid]"),
            None => {}
        }
        // On a low screen the focus can have scrolled the marks, a draw or a win away.
        focus::scroll_into_view(".field.flash, .draw, .victory");
        type_ahead::release();
    });
    // The announcement changes even when a refusal is repeated.
    use_effect_with((!frame.note().is_empty()).then(|| frame.announcement.clone()), |note| {
        if note.is_some() {
            focus::scroll_into_view(".note.said");
        }
    });
    use_effect_with((frame.screen, restores_scroll), |&(_, restores)| {
        if restores {
            scroll::restore();
        }
    });
}

#[hook]
pub fn use_presses(frame: &Frame) {
    let (now, before) = ((frame.screen, frame.focus), use_mut_ref(Default::default));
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
pub fn use_persistence(frame: &Frame) {
    use_effect_with(frame.save.has_work, |&has_work| {
        if has_work {
            spawn_local(storage::persist());
        }
    });
}
