//! The worksheet or its exit slips, with the answer key on a page of its own.

use gloo::utils::window;

use super::{cards::CardPicture, prelude::*};
use crate::{
    lesson::{Edit, Setup, Version},
    link::Address,
    random::Seed,
    ui::components::controls::radios,
};

/// Both fit A4 and Letter. Each page is an element of its own, so that it has its heading.
const CARDS_ON_A_PAGE: usize = 12;
const SLIPS_ON_A_PAGE: usize = 4;

struct Sheet<'a> {
    setup: &'a Setup,
    seed: &'a Seed,
    versions: &'a [Version],
}

pub fn sheet(
    setup: &Setup,
    seed: &Seed,
    versions: &[Version],
    edit_link: Option<Address>,
    dispatch: &Dispatch<Edit>,
) -> Html {
    let (sheet, slips) = (Sheet { setup, seed, versions }, setup.slips);
    let counts: Vec<_> = (0..4).map(|extra: u8| (extra.to_string(), numeral(extra + 1))).collect();
    let onchange = dispatch.on(|event: Event| {
        Edit::ExtraVersions(
            Form::of(&event).checked("versions").and_then(|extra| extra.parse().ok()).unwrap_or(0),
        )
    });
    html! {
        <div class="page sheet">
            <div class={classes!("card", "on-screen", KEEPS_FOCUS)}>
                // Translators: copies of a sheet with the cards in different orders.
                <form {onchange}>{ radios(tr("Versions"), "versions", &counts, &setup.extra_versions.to_string()) }</form>
                // Translators: small sheets that pupils hand in at the end of a lesson.
                { switch(tr("Exit slips"), slips, dispatch.on(move |_| Edit::Slips(!slips))) }
                <div class="buttons">
                    if let Some(address) = edit_link {
                        { link("button", tr("Edit the lesson"), address) }
                    }
                    { button(["primary", NEXT], tr("Print"), Callback::from(|_| _ = window().print())) }
                </div>
            </div>
            { if slips { sheet.slips() } else { sheet.pages() } }
            <section class="paper">
                { sheet.heading(&phrase!("Answer key: {title}", title = sheet.title()), None) }
                <>{ for versions.iter().map(|version| sheet.key(version)) }</>
            </section>
        </div>
    }
}

impl Sheet<'_> {
    fn title(&self) -> &str {
        Some(self.setup.deck.title()).filter(|title| !title.is_empty()).unwrap_or(tr("How many?"))
    }

    /// Cards with parts ask different things, so then each card has its question.
    fn has_one_question(&self) -> bool {
        self.setup
            .deck
            .tasks()
            .take(self.versions[0].order.len())
            .all(|task| task.parts().is_none())
    }

    /// A short sheet uses its page for larger pictures.
    fn size(&self) -> Option<&'static str> {
        match self.setup.deck.cards().len() {
            _ if self.setup.slips => None,
            ..=4 => Some("huge"),
            5..=6 => Some("large"),
            _ => None,
        }
    }

    fn pages(&self) -> Html {
        let firsts = || (0..self.setup.deck.cards().len()).step_by(CARDS_ON_A_PAGE);
        let pages = self
            .versions
            .iter()
            .flat_map(|version| firsts().map(move |first| self.part(version, first)));
        pages.map(|page| element("section", "paper", page)).collect()
    }

    /// Neighbours get different versions.
    fn slips(&self) -> Html {
        let versions = self.versions.iter().cycle().take(SLIPS_ON_A_PAGE);
        element(
            "section",
            "paper slips",
            versions.map(|version| element("div", "slip", self.part(version, 0))).collect(),
        )
    }

    /// A page's worth of a version, from its card at `first`.
    fn part(&self, version: &Version, first: usize) -> Html {
        let cards = version.order.iter().enumerate().skip(first).take(CARDS_ON_A_PAGE);
        html! {
            <>
                { self.heading(self.title(), Some(version)) }
                <div class="under-title">
                    { text("p", "name-line", tr("Name")) }
                    if self.has_one_question() && self.title() != tr("How many?") {
                        { text("b", "", tr("How many?")) }
                    }
                </div>
                <ol class="sheet-cards" data-size={self.size()}>{ for cards.map(|(index, &place)| self.card(index + 1, place)) }</ol>
            </>
        }
    }

    fn heading(&self, title: &str, version: Option<&Version>) -> Html {
        html! { <h2>{ text("bdi", "", title) }{ version.and_then(|version| self.letter(version)) }</h2> }
    }

    fn letter(&self, version: &Version) -> Option<Html> {
        (self.versions.len() > 1).then(|| html! { <b class="version" translate="no">{ span(&version.letter.to_string()) }</b> })
    }

    /// `place` is its place in the lesson, which decides its picture.
    fn card(&self, number: usize, place: usize) -> Html {
        let card = self.setup.deck.cards()[place];
        html! {
            <li>
                <CardPicture {card} {place} seed={self.seed.clone()} />
                if !self.has_one_question() {
                    { text("p", "", &card.task.question()) }
                }
                { text("b", "", &numeral(number)) }
                <i />
            </li>
        }
    }

    fn key(&self, version: &Version) -> Html {
        let answer = |(number, &place): (usize, &usize)| {
            let answer = self.setup.deck.cards()[place].task.answer();
            html! { <li>{ text("small", "", &numeral(number)) }{ text("b", "", &numeral(answer)) }</li> }
        };
        html! { <div class="key">{ self.letter(version) }{ element("ol", "", (1..).zip(&version.order).map(answer).collect()) }</div> }
    }
}
