//! Everything that a person reads or hears passes through here, the way gettext does it: the
//! English stands in the source and is its own key.
//!
//! | To say | Write |
//! |---|---|
//! | a fixed text | [`tr`], or [`tr_in`] if the same English has another meaning elsewhere |
//! | a sentence with blanks | [`phrase!`] |
//! | a sentence that depends on a count | [`plural!`] |
//! | a sum or an amount | [`formula`] |
//! | a text in a constant | [`msgid!`] there, and [`tr`] where it is shown |
//!
//! `scripts/phrases` finds these calls, so their texts must be literals. Until a language is
//! [installed](install), all of it is plain English, with no marks of direction.

mod bidi;
mod blank;
mod catalogue;
mod notation;
mod numbers;
mod tag;
mod voice;

use std::cell::Cell;

pub(crate) use bidi::is_direction_control;
pub use bidi::{formula, is_isolate};
pub use blank::{Blank, Count};
pub use catalogue::Catalogue;
pub use notation::{English, Notation};
pub use numbers::{decimal, estimate, grouped, joined, percent, percentage, plain, signed_dollars};
pub(crate) use numbers::{estimate_places, gained_dollars};
pub use tag::Tag;
pub use voice::Voice;

pub use crate::{msgid, phrase, plural};

/// A translation, with the way that its language writes numbers and lists.
pub struct Language {
    pub catalogue: Catalogue,
    pub notation: Box<dyn Notation>,
}

thread_local! {
    static INSTALLED: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

/// Sets this thread's language. `None` is English.
pub fn install(language: Option<&'static Language>) {
    INSTALLED.set(language);
}

/// For text that is stored in English, whatever language is installed.
pub(crate) fn in_english<T>(say: impl FnOnce() -> T) -> T {
    let installed = INSTALLED.take();
    let said = say();
    INSTALLED.set(installed);
    said
}

pub(crate) fn notation() -> &'static dyn Notation {
    INSTALLED.get().map_or(&English, |language| &*language.notation)
}

pub(crate) fn has_decimal_comma() -> bool {
    notation().number("0.5").contains(',')
}

fn catalogue() -> Option<&'static Catalogue> {
    INSTALLED.get().map(|language| &language.catalogue)
}

/// Translates a text with no blanks.
pub fn tr(english: &'static str) -> &'static str {
    tr_in("", english)
}

/// Translates a text whose meaning depends on `context`, which only translators see.
pub fn tr_in(context: &'static str, english: &'static str) -> &'static str {
    catalogue().and_then(|catalogue| catalogue.text(context, english)).unwrap_or(english)
}

/// What [`phrase!`] calls.
pub fn say(english: &'static str, blanks: &[(&str, &dyn Blank)]) -> String {
    blank::fill(tr(english), blanks)
}

/// What [`plural!`] calls.
pub fn say_counted(
    [one, many]: [&'static str; 2],
    count: i64,
    blanks: &[(&str, &dyn Blank)],
) -> String {
    let translated = catalogue().and_then(|catalogue| catalogue.plural(one, count));
    let text = translated.unwrap_or(if count == 1 { one } else { many });
    blank::fill(text, &[&[("count", &count as &dyn Blank)], blanks].concat())
}

/// `3, 11, 19`.
pub fn list(items: impl IntoIterator<Item = impl Blank>) -> String {
    notation().list(&items.into_iter().map(|item| item.text()).collect::<Vec<_>>())
}

/// A number that is not negative, as briefly as the language can put it.
pub fn brief(value: f64) -> String {
    notation().brief(value)
}

/// Whole sentences, one after another. A full-width stop brings its own space.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let join = |before: String, next: String| {
        let space = if before.ends_with(['。', '！', '？']) { "" } else { " " };
        before + space + &next
    };
    sentences.into_iter().reduce(join).unwrap_or_default()
}

/// Joins independent facts into one line.
pub fn facts(facts: impl IntoIterator<Item = String>) -> String {
    joined(facts.into_iter().map(|fact| fact.text()), " · ")
}

/// Marks a text in a constant for translators, and leaves it in English.
#[macro_export]
macro_rules! msgid {
    ($english:literal) => {
        $english
    };
}

/// Translates a sentence and fills its blanks: `phrase!("{name} said {guess}.", name, guess = 7)`.
/// A blank without a value, or a value without a blank, does not compile.
#[macro_export]
macro_rules! phrase {
    ($english:literal $(, $blank:ident $(= $value:expr)?)+ $(,)?) => {{
        _ = || _ = format_args!(concat!($english) $(, $blank = "")+);
        $crate::i18n::say($english, &[$($crate::blank!($blank $(= $value)?)),+])
    }};
}

/// Like [`phrase!`], in the form that suits a count: `plural!("{count} try", "{count} tries", 5)`.
#[macro_export]
macro_rules! plural {
    ($one:literal, $many:literal, $count:expr $(, $blank:ident $(= $value:expr)?)* $(,)?) => {{
        _ = || _ = format_args!(concat!($one, $many, "{count}"), count = "" $(, $blank = "")*);
        $crate::i18n::say_counted(
            [$one, $many],
            $crate::i18n::Count::to_i64($count),
            &[$($crate::blank!($blank $(= $value)?)),*],
        )
    }};
}

/// A blank's name and its value, which is the variable of that name unless it is given.
#[macro_export]
macro_rules! blank {
    ($blank:ident) => {
        $crate::blank!($blank = $blank)
    };
    ($blank:ident = $value:expr) => {
        (stringify!($blank), &$value as &dyn $crate::i18n::Blank)
    };
}
