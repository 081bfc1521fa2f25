use hunch::{
    chance::Seed,
    link::{GameLink, Page, Route, Slot},
};
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::{
    controls::{button, sends, submit, switch, text_box},
    text::{note, span, text},
};
use crate::{
    browser::{address, form::Form, sharing},
    model::Msg,
};

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Page,
    pub refusal: String,
    pub send: Callback<Msg>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Choices {
    only: bool,
    /// Whether the last copy worked.
    copied: Option<bool>,
}

/// A link to a game or a run, in every form that helps it into other hands.
#[component]
pub fn Share(Props { page, refusal, send }: &Props) -> Html {
    let choices = use_state(Choices::default);
    let Choices { only, copied } = *choices;
    let url = AttrValue::from(address::absolute(&Route { page: page.clone(), only }));
    let (game, seed) = match page {
        Page::Game(Slot::Linked(link)) => (Some(link), Some(&link.seed)),
        Page::Lab(link) => (None, link.seed.as_ref()),
        _ => (None, None),
    };

    let copy = {
        let (url, choices) = (url.clone(), choices.setter());
        let done =
            Callback::from(move |worked| choices.set(Choices { only, copied: Some(worked) }));
        Callback::from(move |_| sharing::copy(&url, done.clone()))
    };
    let open_sheet = {
        let url = url.clone();
        Callback::from(move |_| sharing::open_share_sheet(&url))
    };
    let toggle_only = Callback::from(move |_| choices.set(Choices { only: !only, copied: None }));
    let copy_label = match copied {
        None => "Copy link",
        Some(true) => "Copied",
        Some(false) => "Copying is blocked: select the link instead",
    };

    html! {
        <div class="share">
            { qr_code(&url) }
            <div class="stack">
                <p class="seed" translate="no">
                    { text("small", "caption", "Seed") }
                    { span(seed.map_or("", Seed::as_str)) }
                </p>
                if let Some(link) = game {
                    { text("p", "", &link.setup.to_string()) }
                }
                <label class="text-box">
                    { span("Link") }
                    <input type="text" readonly=true value={url} />
                </label>
                <div class="buttons">
                    { button("primary", copy_label, copy) }
                    if sharing::has_share_sheet() {
                        { button("", "Send with an app", open_sheet) }
                    }
                </div>
                { switch("Hide the other games", only, toggle_only) }
                if let Some(link) = game {
                    { in_step(link, send) }
                }
                { note(refusal) }
            </div>
        </div>
    }
}

/// Two ways to start at a seed's first deal: this link's, or one that is typed.
fn in_step(link: &GameLink, send: &Callback<Msg>) -> Html {
    let setup = link.setup;
    let onsubmit = send.reform(move |event: SubmitEvent| {
        match Seed::new(&Form::submitted(&event).text("seed")) {
            Ok(seed) => Msg::Rewind(GameLink { setup, seed }).asking(),
            Err(cause) => Msg::Refuse(cause.to_string()),
        }
    });
    html! {
        <>
            { text("p", "quiet", "The link starts at the first deal. A device that has played it before carries on where it was.") }
            { button("", "Start me there too", sends(send, Msg::Rewind(link.clone()).asking())) }
            <form class="inline" {onsubmit}>
                { text_box("", "Or type a seed", "seed", "") }
                { submit("", "Play this seed") }
            </form>
        </>
    }
}

fn qr_code(url: &str) -> Html {
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else {
        return text("p", "", "This link is too long for a QR code.");
    };
    let mut d = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            d += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label="QR code of the link">
            <path {d} />
        </svg>
    }
}
