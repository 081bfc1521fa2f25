use crate::{
    frame::{ShareChange, ShareView},
    random::Seed,
    ui::browser::form::typed_seed,
};
use yew::platform::spawn_local;

use super::{
    controls::radios, copy_button::CopyButton, language::link_language, qr_code::qr_code,
    text::PageLanguage,
};
use crate::ui::{
    browser::{history, sharing},
    prelude::*,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: ShareView,
    /// The sender may leave the seed out, so that each device draws its own.
    #[prop_or_default]
    pub may_omit_seed: bool,
    #[prop_or_default]
    pub slots: Slots,
    pub error: String,
    pub dispatch: FrameDispatch,
}

/// What a page adds to the dialog, from top to bottom.
#[derive(Clone, Default, PartialEq)]
pub struct Slots {
    pub introduction: Html,
    pub beside_copy: Html,
    pub game_code: Html,
    pub form: Html,
}

/// A link to a game or a run: as text, as a QR code, and as code to embed.
#[component]
pub fn Share(Props { view, may_omit_seed, slots, error, dispatch }: &Props) -> Html {
    let in_use = use_context::<PageLanguage>().flatten();
    let url = AttrValue::from(history::absolute(&view.hash));
    let link = &view.options;
    let is_large = use_state(|| false);
    let enlarge = {
        let is_large = is_large.clone();
        Callback::from(move |_| is_large.set(!*is_large))
    };
    let open_sheet = {
        let url = url.clone();
        Callback::from(move |_| {
            let url = url.clone();
            spawn_local(async move { sharing::open_share_sheet(&url).await });
        })
    };
    let toggle = |label, is_on: bool, change: fn(bool) -> ShareChange| {
        switch(label, is_on, dispatch.on(move |_| FrameMsg::ChangeShare(change(!is_on))))
    };

    html! {
        <div class="share">
            <div class="stack">
                { slots.introduction.clone() }
                { modes(view, dispatch) }
                <div class="buttons">
                    <CopyButton class="primary" label={tr("Copy link")} text={url.clone()} />
                    { slots.beside_copy.clone() }
                    if sharing::has_share_sheet() {
                        { button("", tr("Send with an app"), open_sheet) }
                    }
                </div>
            </div>
            <div class={classes!("code", is_large.then_some("enlarged"))}>
                { qr_code(&url) }
                { button("", if *is_large { tr("Make the QR code small") } else { tr("Fill the screen with the QR code") }, enlarge) }
            </div>
            <div class="stack">
                <div class="dealt">{ slots.game_code.clone() }</div>
                <label class="text-box">
                    { span(tr("Link")) }
                    <input type="text" readonly=true translate="no" value={url.clone()} />
                </label>
                <div>
                    { toggle(tr("Hide the other games"), link.only, ShareChange::Only) }
                    if *may_omit_seed {
                        { toggle(tr("Different draws on each device"), link.is_unseeded, ShareChange::Unseeded) }
                    }
                    { link_language(link.language.as_ref(), in_use, &dispatch.on(|tag| FrameMsg::ChangeShare(ShareChange::Language(tag)))) }
                </div>
                { slots.form.clone() }
                { note(error) }
                { embedding(&url) }
            </div>
        </div>
    }
}

/// The seed is offered only if typing it deals what the link deals.
pub fn game_code(seed: &Seed, is_enough: bool, is_classic: bool) -> Html {
    let caption = if is_classic { tr("Game code") } else { tr("Game code, for these rules") };
    html! {
        if is_enough && typed_seed(seed.as_str()).as_ref() == Ok(seed) {
            <p class="seed">{ text("small", "caption", caption) }<bdi translate="no">{ span(seed.as_str()) }</bdi></p>
        } else {
            { text("p", "lead", tr("Only the link or its QR code gives this game.")) }
        }
    }
}

/// What the others will play, with a choice if there is one.
fn modes(view: &ShareView, dispatch: &FrameDispatch) -> Html {
    let modes = view.modes.iter().enumerate();
    let options: Vec<_> = modes.map(|(place, &label)| (place.to_string(), label.into())).collect();
    let onchange = dispatch.on(|event: Event| {
        let place = Form::of(&event).checked("mode").and_then(|place| place.parse().ok());
        FrameMsg::ChangeShare(ShareChange::Mode(place.unwrap_or(0)))
    });
    html! {
        <form {onchange}>
            if !options.is_empty() {
                { radios(tr("The link opens as"), "mode", &options, &view.options.mode.to_string()) }
            }
            { text("p", "quiet", &view.summary) }
        </form>
    }
}

/// The same link as a frame for a class page.
fn embedding(url: &str) -> Html {
    let address = url.replace('&', "&amp;");
    let code = format!(
        r#"<iframe src="{address}" title="Hunch" width="100%" height="640" allow="fullscreen; clipboard-write; web-share; screen-wake-lock"></iframe>"#
    );
    let body = html! {
        <div class="stack">
            <label class="text-box">
                { span(tr("HTML for a class page")) }
                <input type="text" readonly=true translate="no" value={code.clone()} />
            </label>
            <CopyButton label={tr("Copy the HTML")} text={code} />
        </div>
    };
    details(tr("Put it in a class page"), false, body)
}
