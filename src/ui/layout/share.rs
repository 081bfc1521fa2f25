use hunch::{
    i18n::tr,
    shell::{
        link::Link,
        model::{Msg, Offer, OfferChange},
    },
};
use yew::{platform::spawn_local, prelude::*};

use super::language;
use crate::ui::{
    browser::{
        address,
        form::{Form, typed_seed},
        sharing,
    },
    components::{
        controls::{button, details, radios, submit, switch, text_box},
        copy_button::CopyButton,
        qr_code::qr_code,
        text::{PageLanguage, note, span, text},
    },
    sender::Sender,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub offer: Offer,
    /// It is a game, which the sender can deal afresh or start along with the others.
    pub can_join: bool,
    /// The label, in English, of a switch that leaves the seed out.
    pub unseeded: Option<&'static str>,
    pub refusal: String,
    pub send: Sender,
}

/// A link to a game or a run, in every form that helps it into other hands.
#[component]
pub fn Share(Props { offer, can_join, unseeded, refusal, send }: &Props) -> Html {
    let in_use = use_context::<PageLanguage>().flatten();
    let url = AttrValue::from(address::absolute(&offer.hash()));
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
    let toggle = |label, is_on: bool, change: fn(bool) -> OfferChange| {
        switch(label, is_on, send.on(move |_| Msg::ChangeOffer(change(!is_on))))
    };

    html! {
        <div class="share">
            <div class={classes!("code", is_large.then_some("enlarged"))}>
                { qr_code(&url) }
                { button("", if *is_large { tr("Make the code small") } else { tr("Fill the screen with the code") }, enlarge) }
            </div>
            <div class="stack">
                <div class="dealt">
                    { seed(offer) }
                    if *can_join {
                        { button("repeats", tr("New seed"), send.on_click(Msg::ChangeOffer(OfferChange::NewSeed))) }
                    }
                </div>
                { ways(offer, send) }
                <label class="text-box">
                    { span(tr("Link")) }
                    <input type="text" readonly=true translate="no" value={url.clone()} />
                </label>
                <div class="buttons">
                    <CopyButton class="primary" label={tr("Copy link")} text={url.clone()} if_blocked={tr("Copying is blocked: select the link instead")} />
                    if sharing::has_share_sheet() {
                        { button("", tr("Send with an app"), open_sheet) }
                    }
                </div>
                <div>
                    { toggle(tr("Hide the other games"), offer.only, OfferChange::Only) }
                    if let Some(label) = unseeded {
                        { toggle(tr(label), offer.is_unseeded, OfferChange::Unseeded) }
                    }
                    { language::of_link(offer.language.as_ref(), in_use, send) }
                </div>
                if *can_join {
                    { in_step(offer, send) }
                }
                { note(refusal) }
                { embedding(&url) }
            </div>
        </div>
    }
}

/// The seed is offered only if typing it deals what the link deals.
fn seed(offer: &Offer) -> Option<Html> {
    let (seed, setup) = (offer.seed.as_str(), offer.their_setup());
    if offer.is_unseeded || (setup.activity().fixed_seed)().is_some() {
        return None;
    }
    if setup.is_chosen() || typed_seed(seed).as_ref() != Ok(&offer.seed) {
        return Some(text("p", "lead", tr("Only the link or its QR code gives this game.")));
    }
    let is_classic = setup.bare() == (setup.activity().classic)();
    Some(html! {
        <p class="seed">
            { text("small", "caption", if is_classic { tr("Seed") } else { tr("Seed, for these rules") }) }
            <bdi translate="no">{ span(seed) }</bdi>
        </p>
    })
}

/// What the others will play, with a choice if there is one.
fn ways(offer: &Offer, send: &Sender) -> Html {
    let ways = offer.setup.for_others().into_iter().enumerate();
    let options: Vec<_> =
        ways.map(|(place, (label, _))| (place.to_string(), label.into())).collect();
    let onchange = send.on(|event: Event| {
        let place = Form::of(&event).checked("way").and_then(|place| place.parse().ok());
        Msg::ChangeOffer(OfferChange::Way(place.unwrap_or(0)))
    });
    html! {
        <form {onchange}>
            if !options.is_empty() {
                { radios(tr("The link opens as"), "way", &options, &offer.way.to_string()) }
            }
            { text("p", "", &offer.their_setup().description()) }
        </form>
    }
}

/// Two ways to start at a seed's first deal: this link's, or one that is typed.
fn in_step(offer: &Offer, send: &Sender) -> Html {
    let rules = offer.setup.bare();
    let onsubmit = send.on(move |event: SubmitEvent| {
        let form = Form::submitted(&event);
        match form.read("seed", typed_seed) {
            Ok(seed) => Msg::Rewind(Link { setup: rules.clone(), seed: Some(seed) }).asking(),
            Err(refused) => form.refuse(refused),
        }
    });
    html! {
        <>
            { text("p", "quiet", tr("The link starts at the first deal. A device that has played it before carries on where it was.")) }
            { button("", tr("Start me there too"), send.on_click(Msg::Rewind(offer.own_link()).asking())) }
            <form class="inline" {onsubmit}>
                { text_box("", tr("Or type a seed"), "seed", "") }
                { submit("", tr("Play this seed")) }
            </form>
        </>
    }
}

/// The same link as a frame for a class page.
fn embedding(url: &str) -> Html {
    let address = url.replace('&', "&amp;");
    let code = format!(
        r#"<iframe src="{address}" title="Hunch" width="100%" height="640" allow="fullscreen; clipboard-write"></iframe>"#
    );
    let body = html! {
        <div class="stack">
            <label class="text-box">
                { span(tr("Code for a class page")) }
                <input type="text" readonly=true translate="no" value={code.clone()} />
            </label>
            <CopyButton class="" label={tr("Copy the code")} text={code} if_blocked={tr("Copying is blocked: select the code instead")} />
        </div>
    };
    details(tr("Put it in a class page"), false, body)
}
