//! The worksheet, with its answer key on a page of its own.

use gloo::utils::window;
use hunch::{
    app::Route,
    lesson::{Edit, Setup, Version},
    random::Seed,
};

use super::cards::CardPicture;
use crate::ui::{components::controls::radios, prelude::*};

pub fn sheet(
    setup: &Setup,
    seed: &Seed,
    versions: &[Version],
    edit_link: Option<Route>,
    dispatch: &Dispatch<Edit>,
) -> Html {
    let counts: Vec<_> = (0..4).map(|extra: u8| (extra.to_string(), numeral(extra + 1))).collect();
    let onchange = dispatch.on(|event: Event| {
        Edit::ExtraVersions(
            Form::of(&event).checked("versions").and_then(|extra| extra.parse().ok()).unwrap_or(0),
        )
    });
    let heading = |title: &str, version: Option<&Version>| {
        html! {
            <h2>
                { text("bdi", "", title) }
                if let Some(version) = version.filter(|_| versions.len() > 1) {
                    { letter(version) }
                }
            </h2>
        }
    };
    let task = tr("How many?");
    let title = Some(setup.deck.title()).filter(|title| !title.is_empty()).unwrap_or(task);
    let page = |version: &Version| {
        html! {
            <section class="paper">
                { heading(title, Some(version)) }
                <div class="under-title">
                    { text("p", "name-line", tr("Name")) }
                    if title != task {
                        { text("b", "", task) }
                    }
                </div>
                <ol class="sheet-cards">{ for version.order.iter().enumerate().map(|(place, &card)| question(setup, seed, place, card)) }</ol>
            </section>
        }
    };
    html! {
        <div class="page sheet">
            <form class="card on-screen keeps-focus" {onchange}>
                { radios(tr("Versions"), "versions", &counts, &setup.extra_versions.to_string()) }
                <div class="buttons">
                    if let Some(route) = edit_link {
                        { link("button", tr("Edit the lesson"), route) }
                    }
                    { button("primary next", tr("Print"), Callback::from(|_| _ = window().print())) }
                </div>
            </form>
            <>{ for versions.iter().map(page) }</>
            <section class="paper">
                { heading(&phrase!("Answer key: {title}", title), None) }
                <>{ for versions.iter().map(|version| key(setup, version, versions.len() > 1)) }</>
            </section>
        </div>
    }
}

fn letter(version: &Version) -> Html {
    html! { <b class="version" translate="no">{ span(&version.letter.to_string()) }</b> }
}

/// `card` is its place in the lesson, which decides its picture.
fn question(setup: &Setup, seed: &Seed, place: usize, card: usize) -> Html {
    html! {
        <li>
            { text("b", "", &numeral(place + 1)) }
            <CardPicture card={setup.deck.cards()[card]} place={card} seed={seed.clone()} />
            <i />
        </li>
    }
}

fn key(setup: &Setup, version: &Version, is_lettered: bool) -> Html {
    let answer = |(number, &card): (usize, &usize)| {
        html! { <li>{ text("small", "", &numeral(number)) }{ text("b", "", &numeral(setup.deck.cards()[card].count())) }</li> }
    };
    html! { <div class="key">{ is_lettered.then(|| letter(version)) }{ element("ol", "", (1..).zip(&version.order).map(answer).collect()) }</div> }
}
