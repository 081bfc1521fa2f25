//! The root component: it feeds the model from the browser, and the browser from the model.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use hunch::{
    activities::RELEASE,
    shell::{
        link::Place,
        model::{Model, Msg},
    },
};
use yew::prelude::*;

use crate::ui::{
    browser::{
        address::{self, Trail},
        entropy, focus, form, guards, keys,
        language::{self, Languages},
        page::{self, Surroundings},
        speaker::{self, Speaker},
        storage::LocalStorage,
        type_ahead::TypeAhead,
    },
    components::text::{PageLanguage, span},
    layout,
    sender::Sender,
};

#[component]
pub fn App() -> Html {
    let redraw = use_force_update();
    let connection = use_memo((), |()| Connection::new(redraw));
    let Connection { tab, send, .. } = &*connection;
    let model = tab.model.borrow();

    use_effect_with((model.screen, model.timer()), {
        let send = send.clone();
        |(_, timer)| {
            let time_up = move || send.emit(Msg::TimeUp);
            let timeout = timer.map(|timer| Timeout::new(timer.milliseconds, time_up));
            || drop(timeout)
        }
    });
    use_effect({
        let (tab, drawn) = (tab.clone(), tab.updates.get());
        move || tab.follow(drawn)
    });

    let choice = (model.place() == Some(&Place::Home)).then(|| layout::language_list(&model, send));
    html! {
        <ContextProvider<PageLanguage> context={model.language().cloned()}>
            { create_portal(choice.unwrap_or_default(), tab.surroundings.corner.clone()) }
            { layout::notices(&model, send) }
            { layout::screen(&model, send) }
            <p class="visually-hidden" role="status" aria-live="polite">{ span(&model.spoken) }</p>
        </ContextProvider<PageLanguage>>
    }
}

/// The model lives beside Yew's state, not in it. Yew may put off its work, and a move must be
/// checked and stored at once.
struct Tab {
    model: RefCell<Model>,
    updates: Cell<u32>,
    languages: Languages,
    speaker: Speaker,
    trail: Trail,
    surroundings: Surroundings,
    type_ahead: Rc<TypeAhead>,
}

impl Tab {
    /// Says whether the message was taken, rather than refused.
    fn update(&self, msg: Msg) -> bool {
        let mut model = self.model.borrow_mut();
        model.update(msg, &entropy::fresh_seed());
        self.updates.set(self.updates.get() + 1);
        self.trail.show(&model.address_bar, model.dialogs() > 0);
        if let Some(sound) = model.sound.take() {
            self.speaker.play(&sound);
        }
        if model.focus.is_some() {
            self.type_ahead.hold();
        }
        model.note().is_empty()
    }

    /// Brings the rest of the page up to date, once the latest update has been drawn.
    fn follow(&self, drawn: u32) {
        if drawn != self.updates.get() {
            return;
        }
        let wanted = self.model.borrow_mut().focus.take();
        self.surroundings.follow(&self.model.borrow(), &layout::title(&self.model.borrow()));
        if let Some(wanted) = wanted {
            focus::place(wanted);
        }
        self.type_ahead.release();
    }
}

/// The tab's ties to the window, which last as long as the app does.
struct Connection {
    tab: Rc<Tab>,
    send: Sender,
    _listeners: Vec<EventListener>,
}

impl Connection {
    fn new(redraw: UseForceUpdateHandle) -> Self {
        let tab = Rc::new(Tab {
            model: RefCell::new(Model::new(Box::new(LocalStorage), RELEASE)),
            updates: Cell::new(0),
            languages: Languages::default(),
            speaker: Speaker::default(),
            trail: Trail::default(),
            surroundings: Surroundings::default(),
            type_ahead: Rc::default(),
        });
        let in_use = tab.languages.install();
        tab.update(Msg::Visit(address::hash()));
        if let Some(in_use) = in_use {
            tab.update(Msg::Translated(in_use));
        }
        let send = Sender::new({
            let tab = tab.clone();
            move |msg| {
                let is_taken = tab.update(msg);
                redraw.force_update();
                is_taken
            }
        });
        let on = |name, msg: fn() -> Msg| {
            let send = send.clone();
            EventListener::new(&window(), name, move |_| send.emit(msg()))
        };
        let on_step = EventListener::new(&window(), "popstate", {
            let (tab, send) = (tab.clone(), send.clone());
            move |_| {
                let has_dialog = tab.model.borrow().dialogs() > 0;
                if tab.trail.step(has_dialog) {
                    send.emit(Msg::Back);
                }
            }
        });
        let on_language = EventListener::new(&window(), language::CHANGED, {
            let (tab, send) = (tab.clone(), send.clone());
            move |_| {
                if let Some(in_use) = tab.languages.install() {
                    send.emit(Msg::Translated(in_use));
                }
            }
        });
        let mut listeners = vec![
            on_step,
            on_language,
            on("hashchange", || Msg::Visit(address::hash())),
            on("storage", || Msg::CatchUp),
            on("pageshow", || Msg::CatchUp),
            on("pagehide", || Msg::CatchUp),
            on(page::UPDATE_READY, || Msg::UpdateReady),
        ];
        // Voices load late.
        listeners.extend(speaker::synthesis().map(|synthesis| {
            let send = send.clone();
            EventListener::new(&synthesis, "voiceschanged", move |_| send.emit(Msg::CatchUp))
        }));
        listeners.extend(guards::install());
        listeners.extend([tab.type_ahead.install(), keys::install(), form::install()]);
        Self { tab, send, _listeners: listeners }
    }
}
