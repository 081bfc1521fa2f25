//! What surrounds every page: the bar, the dialogs and the notices.

mod confirmation;
mod notices;

pub use notices::notices;

use super::{
    browser::{focus, page},
    components::{
        dialog::Modal,
        language::language_list,
        sound::{sound_tool, voice_remark},
    },
    prelude::*,
};
use crate::frame::{BrokenLink, Confirmation, Frame};

/// A page, with what it asks of its surroundings.
#[derive(Default)]
pub struct Screen {
    /// Home has none, and no bar.
    pub heading: AttrValue,
    /// The name of its colours in the style sheet.
    pub accent: &'static str,
    /// The dialogs that the bar has buttons for.
    pub tools: &'static [Dialog],
    pub has_sound: bool,
    /// It opens where it was left, and not at its next move.
    pub restores_scroll: bool,
    pub is_hidden: bool,
    pub body: Html,
    /// The title and body of the open dialog, unless what that was about is gone.
    pub dialog: Option<(&'static str, Html)>,
    /// A third button for the open confirmation.
    pub alternative: Html,
}

pub fn tool_name(dialog: Dialog) -> &'static str {
    match dialog {
        Dialog::Help => tr("How to play"),
        // Translators: a verb: give someone the link.
        Dialog::Share => tr("Share"),
        _ => tr("Options"),
    }
}

/// Names the fault, and offers the page that was meant.
pub fn broken_link(BrokenLink { cause, instead, label }: &BrokenLink) -> Screen {
    let body = html! {
        <div class="page narrow">
            <section class="card stack">
                { text("p", "lead", &cause.to_string()) }
                { link("button primary", tr(label), instead.clone()) }
            </section>
        </div>
    };
    Screen { heading: tr("That link does not work").into(), body, ..Screen::default() }
}

impl Screen {
    pub fn is_home(&self) -> bool {
        self.heading.is_empty()
    }

    pub fn title(&self) -> String {
        match self.is_home() {
            true => tr("Hunch: Games of number sense").into(),
            false => phrase!("{screen} · Hunch", screen = self.heading.as_str()),
        }
    }

    pub fn html(
        self,
        frame: &Frame,
        confirmation: Option<&Confirmation>,
        dispatch: &FrameDispatch,
    ) -> Html {
        if self.is_home() {
            return self.body;
        }
        let class = classes!((frame.dialog == Some(Dialog::Share)).then_some("wide"));
        html! {
            <div key={frame.screen} class="screen" data-accent={self.accent}>
                { self.bar(frame, dispatch) }
                <main key={frame.moves_elsewhere} hidden={self.is_hidden}>
                    if self.has_sound {
                        { voice_remark(&frame.settings) }
                    }
                    { self.body }
                </main>
                if let Some((title, body)) = self.dialog {
                    <Modal key={title} {class} {title} on_close={dispatch.on(|()| FrameMsg::CloseDialog)}>{ body }</Modal>
                }
                if let Some(question) = confirmation {
                    { confirmation::dialog(question, self.alternative, dispatch) }
                }
            </div>
        }
    }

    fn bar(&self, frame: &Frame, dispatch: &FrameDispatch) -> Html {
        let tool = |&dialog| {
            let path = match dialog {
                Dialog::Help => icons::HELP,
                Dialog::Share => icons::SHARE,
                _ => icons::OPTIONS,
            };
            icon_button(
                "tool",
                path,
                tool_name(dialog),
                dispatch.on_click(FrameMsg::OpenDialog(dialog)),
            )
        };
        html! {
            <header class="bar">
                if !frame.stands_alone {
                    // Translators: the site's first page. Keep it apart from “Start”.
                    <a class="button tool" href="#/">{ icon(icons::HOME) }{ span(tr("Home")) }</a>
                }
                <h1 tabindex="-1">{ span(&self.heading) }</h1>
                if self.has_sound {
                    { sound_tool(&frame.settings, dispatch) }
                }
                <>{ for self.tools.iter().map(tool) }</>
                // With no way home, there would be no other way to it.
                if frame.stands_alone {
                    <div class="compact">{ language_list(&frame.requested_languages(), dispatch.on(FrameMsg::ChooseLanguage)) }</div>
                }
                if page::can_fill_screen() {
                    { icon_button("tool wide-only", icons::FULL_SCREEN, tr("Full screen"), Callback::from(full_screen)) }
                }
            </header>
        }
    }
}

/// The focus goes back to the game, where its keys work.
fn full_screen(_: MouseEvent) {
    page::set_full_screen(!page::is_full_screen());
    focus::next_move();
}
