use super::{
    controls::radios, copy_button::CopyButton, language::link_language, qr_code::qr_code,
    text::PageLanguage,
};
use crate::{
    frame::{ShareChange, ShareView},
    random::Seed,
    ui::{
        browser::{form::typed_seed, history, sharing},
        prelude::*,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: ShareView,
    /// The sender may leave the seed out, so that each device draws its own.
    #[prop_or_default]
    pub may_omit_seed: bool,
    #[prop_or_default]
    pub introduction: Html,
    /// What the page adds to the folded part.
    #[prop_or_default]
    pub for_a_class: Html,
    pub error: String,
    pub dispatch: FrameDispatch,
}

/// A link to a game or a run: as text, as a QR code, and as code to embed.
#[component]
pub fn Share(
    Props { view, may_omit_seed, introduction, for_a_class, error, dispatch }: &Props,
) -> Html {
    let in_use = use_context::<PageLanguage>().flatten();
    let url = AttrValue::from(history::absolute(&view.hash));
    let link = &view.options;
    let is_large = use_state(|| false);
    let enlarge = {
        let is_large = is_large.clone();
        Callback::from(move |_| is_large.set(!*is_large))
    };
    let toggle = |label, is_on: bool, change: fn(bool) -> ShareChange| {
        switch(label, is_on, dispatch.on(move |_| FrameMsg::ChangeShare(change(!is_on))))
    };

    let for_a_class = html! {
        <div class="stack">
            <div>
                { toggle(tr("Hide the other games"), link.only, ShareChange::Only) }
                if *may_omit_seed {
                    { toggle(tr("Different draws on each device"), link.is_unseeded, ShareChange::Unseeded) }
                }
                { link_language(link.language.as_ref(), in_use, &dispatch.on(|tag| FrameMsg::ChangeShare(ShareChange::Language(tag)))) }
            </div>
            { for_a_class.clone() }
            { note(error) }
            { embedding(&url) }
        </div>
    };

    html! {
        <div class="share">
            <div class="stack">
                { introduction.clone() }
                { modes(view, dispatch) }
                { text("p", "quiet", &view.summary) }
                <div class="buttons">
                    if sharing::has_share_sheet() {
                        <CopyButton class="primary" label={tr("Send with an app")} text="" link={url.clone()} />
                    }
                    <CopyButton class="primary" label={tr("Copy link")} text={url.clone()} />
                </div>
                <label class="text-box">
                    { text("span", "visually-hidden", tr("Link")) }
                    <input type="text" readonly=true translate="no" value={url.clone()} />
                </label>
            </div>
            <div class={classes!("code", is_large.then_some("enlarged"))}>
                { qr_code(&url) }
                { button(if *is_large { "" } else { "plain" }, if *is_large { tr("Make the QR code small") } else { tr("Fill the screen with the QR code") }, enlarge) }
            </div>
            { details(tr("For a class"), false, for_a_class) }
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

/// What the others will play, if there is a choice.
fn modes(view: &ShareView, dispatch: &FrameDispatch) -> Html {
    let modes = view.modes.iter().enumerate();
    let options: Vec<_> = modes.map(|(place, &label)| (place.to_string(), label.into())).collect();
    let onchange = dispatch.on(|event: Event| {
        let place = Form::of(&event).checked("mode").and_then(|place| place.parse().ok());
        FrameMsg::ChangeShare(ShareChange::Mode(place.unwrap_or(0)))
    });
    html! {
        if !options.is_empty() {
            <form {onchange}>{ radios(tr("The link opens as"), "mode", &options, &view.options.mode.to_string()) }</form>
        }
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
