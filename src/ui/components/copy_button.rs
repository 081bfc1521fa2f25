use crate::i18n::tr;
use yew::{platform::spawn_local, prelude::*};

use super::controls::button;
use crate::ui::browser::sharing;

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or_default]
    pub class: Classes,
    pub label: &'static str,
    pub text: AttrValue,
    /// What it says if the browser will not copy.
    pub if_blocked: &'static str,
}

/// It says how the copying went, until the text changes.
#[component]
pub fn CopyButton(Props { class, label, text, if_blocked }: &Props) -> Html {
    let copied = use_state(|| None::<(AttrValue, bool)>);
    let label = match &*copied {
        Some((last, worked)) if last == text => {
            if *worked {
                tr("Copied")
            } else {
                if_blocked
            }
        }
        _ => label,
    };
    let text = text.clone();
    let copy = Callback::from(move |_| {
        let (text, copied) = (text.clone(), copied.setter());
        spawn_local(async move { copied.set(Some((text.clone(), sharing::copy(&text).await))) });
    });
    button(class.clone(), label, copy)
}
