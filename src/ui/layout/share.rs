use crate::{
    activities::GameLink,
    app::{ShareChange, ShareLink},
};
use yew::platform::spawn_local;

use crate::ui::{
    browser::{form::typed_seed, history, sharing},
    components::{
        controls::radios, copy_button::CopyButton, language::link_language, qr_code::qr_code,
        text::PageLanguage,
    },
    pages::SeedSharing,
    prelude::*,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: ShareLink,
    pub seeds: SeedSharing,
    /// The link is the game on the screen, and not a new one.
    pub is_open_game: bool,
    pub error: String,
    pub dispatch: Dispatch,
}

/// A link to a game or a run: as text, as a QR code, and as code to embed.
#[component]
pub fn Share(Props { link, seeds, is_open_game, error, dispatch }: &Props) -> Html {
    let in_use = use_context::<PageLanguage>().flatten();
    let url = AttrValue::from(history::absolute(&link.hash()));
    let can_join = *seeds == SeedSharing::Joinable;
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
        switch(label, is_on, dispatch.on(move |_| Msg::ChangeShareLink(change(!is_on))))
    };

    html! {
        <div class="share">
            <div class="stack">
                if can_join {
                    { text("p", "", if *is_open_game { tr("The link starts this game from the beginning. A device that has played it before carries on where it was.") } else { tr("This link is a new game. To play it together, send it and start it here too.") }) }
                }
                { modes(link, dispatch) }
                <div class="buttons">
                    <CopyButton class="primary" label={tr("Copy link")} text={url.clone()} if_blocked={tr("Copying is blocked: select the link instead")} />
                    if can_join {
                        { button(if *is_open_game { "" } else { "primary" }, tr("Play it here too"), dispatch.on_click_asking(Msg::StartLink(link.own_link()))) }
                    }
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
                <div class="dealt">
                    { seed(link) }
                    if can_join {
                        { button(REPEATS, tr("Another game"), dispatch.on_click(Msg::ChangeShareLink(ShareChange::NewSeed))) }
                    }
                </div>
                <label class="text-box">
                    { span(tr("Link")) }
                    <input type="text" readonly=true translate="no" value={url.clone()} />
                </label>
                <div>
                    { toggle(tr("Hide the other games"), link.only, ShareChange::Only) }
                    if *seeds == SeedSharing::Optional {
                        { toggle(tr("Different draws on each device"), link.is_unseeded, ShareChange::Unseeded) }
                    }
                    { link_language(link.language.as_ref(), in_use, &dispatch.on(|tag| Msg::ChangeShareLink(ShareChange::Language(tag)))) }
                </div>
                if can_join {
                    { seed_form(link, dispatch) }
                }
                { note(error) }
                { embedding(&url) }
            </div>
        </div>
    }
}

/// The seed is offered only if typing it deals what the link deals.
fn seed(link: &ShareLink) -> Option<Html> {
    let (seed, setup) = (link.seed.as_str(), link.shared_setup());
    if link.is_unseeded || setup.kind().fixed_seed().is_some() {
        return None;
    }
    if setup.has_chosen_secret() || typed_seed(seed).as_ref() != Ok(&link.seed) {
        return Some(text("p", "lead", tr("Only the link or its QR code gives this game.")));
    }
    let is_classic = setup.rules_only() == setup.kind().classic();
    Some(html! {
        <p class="seed">
            { text("small", "caption", if is_classic { tr("Game code") } else { tr("Game code, for these rules") }) }
            <bdi translate="no">{ span(seed) }</bdi>
        </p>
    })
}

/// What the others will play, with a choice if there is one.
fn modes(link: &ShareLink, dispatch: &Dispatch) -> Html {
    let modes = link.setup.share_modes().into_iter().enumerate();
    let options: Vec<_> =
        modes.map(|(place, (label, _))| (place.to_string(), label.into())).collect();
    let onchange = dispatch.on(|event: Event| {
        let place = Form::of(&event).checked("mode").and_then(|place| place.parse().ok());
        Msg::ChangeShareLink(ShareChange::Mode(place.unwrap_or(0)))
    });
    html! {
        <form {onchange}>
            if !options.is_empty() {
                { radios(tr("The link opens as"), "mode", &options, &link.mode.to_string()) }
            }
            { text("p", "quiet", &link.shared_setup().to_string()) }
        </form>
    }
}

/// Starts at the first deal of a seed that is typed.
fn seed_form(link: &ShareLink, dispatch: &Dispatch) -> Html {
    let rules = link.setup.rules_only();
    let onsubmit = dispatch.on(move |event: SubmitEvent| {
        let form = Form::submitted(&event);
        match form.read("seed", typed_seed) {
            Ok(seed) => {
                Msg::StartLink(GameLink { setup: rules.clone(), seed: Some(seed) }).ask_first()
            }
            Err(refused) => form.refuse(refused),
        }
    });
    html! {
        <form class="inline" {onsubmit}>
            { text_box("", tr("Or type a game code"), "seed", "") }
            { submit("", tr("Play that game")) }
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
            <CopyButton label={tr("Copy the HTML")} text={code} if_blocked={tr("Copying is blocked: select the HTML instead")} />
        </div>
    };
    details(tr("Put it in a class page"), false, body)
}
