use hunch::{
    chance::Seed,
    language::tr,
    shell::{
        link::{Address, Link, Place},
        model::Msg,
    },
};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{address, form::Form, sharing},
    components::{
        controls::{button, submit, switch, text_box},
        qr_code::qr_code,
        text::{note, span, text},
    },
    sender::Sender,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    /// Offer ways to start at the same deal as those who get the link.
    pub can_join: bool,
    pub refusal: String,
    pub send: Sender,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Choices {
    only: bool,
    /// Whether the last copy worked.
    copied: Option<bool>,
}

/// A link to a game or a run, in every form that helps it into other hands.
#[component]
pub fn Share(Props { link, can_join, refusal, send }: &Props) -> Html {
    let choices = use_state(Choices::default);
    let Choices { only, copied } = *choices;
    let url =
        AttrValue::from(address::absolute(&Address { place: Place::Linked(link.clone()), only }));

    let copy = {
        let (url, choices) = (url.clone(), choices.setter());
        Callback::from(move |_| {
            let (url, choices) = (url.clone(), choices.clone());
            spawn_local(async move {
                choices.set(Choices { only, copied: Some(sharing::copy(&url).await) })
            });
        })
    };
    let open_sheet = {
        let url = url.clone();
        Callback::from(move |_| {
            let url = url.clone();
            spawn_local(async move { sharing::open_share_sheet(&url).await });
        })
    };
    let toggle_only = Callback::from(move |_| choices.set(Choices { only: !only, copied: None }));
    let copy_label = match copied {
        None => tr("Copy link"),
        Some(true) => tr("Copied"),
        Some(false) => tr("Copying is blocked: select the link instead"),
    };

    html! {
        <div class="share">
            { qr_code(&url) }
            <div class="stack">
                <p class="seed">
                    { text("small", "caption", tr("Seed")) }
                    <bdi translate="no">{ span(link.seed.as_ref().map_or("", Seed::as_str)) }</bdi>
                </p>
                if *can_join {
                    { text("p", "", &link.setup.description()) }
                }
                <label class="text-box">
                    { span(tr("Link")) }
                    <input type="text" readonly=true translate="no" value={url} />
                </label>
                <div class="buttons">
                    { button("primary", copy_label, copy) }
                    if sharing::has_share_sheet() {
                        { button("", tr("Send with an app"), open_sheet) }
                    }
                </div>
                { switch(tr("Hide the other games"), only, toggle_only) }
                if *can_join {
                    { in_step(link, send) }
                }
                { note(refusal) }
            </div>
        </div>
    }
}

/// Two ways to start at a seed's first deal: this link's, or one that is typed.
fn in_step(link: &Link, send: &Sender) -> Html {
    let setup = link.setup.clone();
    let onsubmit =
        send.on(move |event: SubmitEvent| match Seed::new(&Form::submitted(&event).text("seed")) {
            Ok(seed) => Msg::Rewind(Link { setup: setup.clone(), seed: Some(seed) }).asking(),
            Err(cause) => Msg::refuse(cause),
        });
    html! {
        <>
            { text("p", "quiet", tr("The link starts at the first deal. A device that has played it before carries on where it was.")) }
            { button("", tr("Start me there too"), send.on_click(Msg::Rewind(link.clone()).asking())) }
            <form class="inline" {onsubmit}>
                { text_box("", tr("Or type a seed"), "seed", "") }
                { submit("", tr("Play this seed")) }
            </form>
        </>
    }
}
