//! All text goes through here. A browser's translation swaps text nodes for its own, after which
//! Yew would update nodes that are no longer in the page. So each text has an element of its own,
//! keyed by the text, which is replaced whole when the text changes.

use yew::prelude::*;

use crate::{
    frame::Frame,
    i18n::{Blank, Count, Tag},
    input::Name,
};

pub type PageLanguage = Option<Tag>;

/// Draws a component again when the language changes, though its properties have not.
#[hook]
pub fn use_language() {
    use_context::<PageLanguage>();
}

pub fn span(text: &str) -> Html {
    html! { <span key={text}>{ keeping_signs(text) }</span> }
}

/// A line may break between a minus and a dollar sign, and the loss then reads as a gain.
fn keeping_signs(text: &str) -> Html {
    const LOSS: &str = "−$";
    match text.split_once(LOSS) {
        Some((before, after)) => {
            // Browsers do not break between this comma and a minus, so a list would break inside a figure.
            let gap = before.ends_with('、').then(|| html! { <wbr /> });
            html! { <>{ before }{ gap }<span class="unbroken">{ LOSS }</span>{ keeping_signs(after) }</> }
        }
        None => text.into(),
    }
}

/// The same, inside an SVG `<text>`.
pub fn tspan(text: &str) -> Html {
    html! { <tspan key={text}>{ text }</tspan> }
}

/// An element that holds only text.
pub fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    element(tag, class, span(text))
}

/// An element with no attribute but its class.
pub fn element(tag: &'static str, class: &'static str, children: Html) -> Html {
    html! { <@{tag} class={classes!((!class.is_empty()).then_some(class))}>{ children }</@> }
}

/// A whole number as the language writes it.
pub fn numeral(number: impl Count) -> String {
    number.to_i64().text()
}

pub fn paragraphs<'a>(texts: impl IntoIterator<Item = &'a str>) -> Html {
    element("div", "prose", texts.into_iter().map(|paragraph| text("p", "", paragraph)).collect())
}

/// Why something was refused. It is always there, so that nothing moves when it fills.
pub fn note(note: &str) -> Html {
    html! { <p class={classes!("note", (!note.is_empty()).then_some("said"))} tabindex="-1">{ span(note) }</p> }
}

/// Why input was refused. A form of several boxes shows it under the one that it is about.
#[derive(Clone, Default, PartialEq)]
pub struct FormError {
    pub text: String,
    pub field: Option<&'static str>,
}

impl FormError {
    pub fn of_dialog(frame: &Frame) -> Self {
        let (text, field) = frame.form_error();
        Self { text, field }
    }

    /// While a dialog is open, any error is shown there.
    pub fn of_page(frame: &Frame) -> Self {
        if frame.dialog.is_none() { Self::of_dialog(frame) } else { Self::default() }
    }

    /// The note for a row of boxes.
    pub fn under(&self, names: &[&str]) -> Html {
        note(if self.field.is_some_and(|name| names.contains(&name)) { &self.text } else { "" })
    }

    /// The note for whatever is about no box.
    pub fn in_general(&self) -> Html {
        note(if self.field.is_none() { &self.text } else { "" })
    }
}

/// A sentence in which a long name is cut short, and never the words around it.
pub fn with_names(sentence: &str, names: &[Name]) -> Html {
    const LONGEST_LEFT_WHOLE: usize = 10;
    let long = names
        .iter()
        .map(|name| name.or(""))
        .filter(|name| name.chars().count() > LONGEST_LEFT_WHOLE);
    match long.filter_map(|name| Some((name, sentence.split_once(name)?))).next() {
        Some((name, (before, after))) => html! {
            <span key={sentence}>{ with_names(before, names) }<bdi class="long-name">{ name }</bdi>{ with_names(after, names) }</span>
        },
        None => span(sentence),
    }
}
