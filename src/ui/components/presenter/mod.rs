//! The screen that a class watches, in a lesson's Present and in Asterisks' Whole class.

mod controls;

use yew::prelude::*;

pub use self::controls::{BACKWARD, Control, hold, regroup};
use super::{
    asterisk_field::AsteriskField,
    text::{element, text},
};
use crate::{
    i18n::{phrase, tr},
    picture::{Colouring, NumberTalk, Picture, TalkAction},
};

pub struct Presenter<'a> {
    pub title: &'a str,
    pub position: String,
    /// `None` while `cover` stands in for it.
    pub picture: Option<&'a Picture>,
    pub cover: &'a str,
    pub is_flash: bool,
    /// The flash is heard as ticks, and is not also spelt out.
    pub is_mute: bool,
    pub shows_totals: bool,
    /// The number of marks, once it has been revealed.
    pub total: Option<usize>,
    /// Large, under the picture.
    pub sum: Option<String>,
    /// Beside the picture, above the controls.
    pub caption: Html,
    /// The most wanted first.
    pub controls: Vec<Control<'a>>,
    pub talk: &'a NumberTalk,
    pub on_talk: &'a Callback<TalkAction>,
}

impl Presenter<'_> {
    /// The heading, the stage and the panel of a `.play`.
    pub fn html(mut self) -> Html {
        let (talk, on_talk, blank) = (self.talk, self.on_talk, [Colouring::default()]);
        let ways = if talk.ways.is_empty() { &blank[..] } else { &talk.ways };
        let stage = match self.picture {
            Some(picture) => {
                ways.iter().enumerate().map(|(place, way)| self.way(picture, place, way)).collect()
            }
            None => text("p", "cover", self.cover),
        };
        self.controls
            .push(controls::colour(self.picture.is_some() && !talk.is_colouring(), on_talk));
        html! {
            <>
                <div class="lesson-heading">{ text("bdi", "", self.title) }{ text("b", "", &self.position) }</div>
                // The marks slide when they are regrouped, but not from one card to the next.
                <div key={self.position} class="stage card">
                    { element("div", "pupils-ways", stage) }
                    if let Some(sum) = &self.sum {
                        { text("p", "sum", sum) }
                    }
                </div>
                <div class="panel">
                    { element("div", "beside", self.caption) }
                    { controls::steps(self.controls) }
                    if let Some(picture) = self.picture {
                        if !picture.is_covered() {
                            { controls::regroupings(talk, on_talk) }
                        }
                        { controls::colouring(talk, on_talk) }
                    }
                </div>
            </>
        }
    }

    /// One pupil's way of seeing the picture, over its sum.
    fn way(&self, picture: &Picture, place: usize, way: &Colouring) -> Html {
        let is_last = place + 1 >= self.talk.ways.len();
        let highlighted = self.talk.pointer.filter(|_| is_last).map_or(0..0, |mark| mark..mark + 1);
        let on_tap = self.on_talk.reform(move |mark| TalkAction::Colour(place, mark));
        let label: String = match place {
            0 => tr("The asterisks").into(),
            _ => phrase!("Way {number}", number = place + 1),
        };
        html! {
            <div class="side">
                <AsteriskField
                    {label}
                    picture={picture.clone()}
                    is_flash={self.is_flash}
                    is_mute={place > 0 || self.is_mute}
                    shows_totals={self.shows_totals}
                    colouring={way.clone()}
                    {highlighted}
                    {on_tap}
                />
                if !self.talk.ways.is_empty() {
                    { text("p", "sum", &way.sum(self.total)) }
                }
            </div>
        }
    }
}
