//! The question that comes before anything is discarded or imported.

use crate::{activities::Setup, settings::Setting, storage::Contents};

use crate::ui::{components::dialog::Modal, prelude::*};

/// A child who cannot read presses the bright button, so that one never removes anything.
pub fn confirmation(msg: &Msg, at_stake: Contents, dispatch: &Dispatch) -> Html {
    let (title, warning, yes) = wording(msg);
    let cancel = |class| button(class, tr("Cancel"), dispatch.on_click(Msg::Cancel));
    let confirm = |class| button(class, yes, dispatch.on_click(msg.clone()));
    let is_for_everything = matches!(msg, Msg::Erase | Msg::Replace(_));
    html! {
        <Modal key={title} {title} on_close={dispatch.on(|()| Msg::Cancel)}>
            <div class="stack">
                if let Msg::Remove(_, name) | Msg::RemoveResults { name, .. } = msg {
                    <p class="lead">{ text("bdi", "", name) }</p>
                }
                { text("p", "", warning) }
                if is_for_everything && !at_stake.is_empty() {
                    { text("p", "lead", &phrase!("That is: {things}.", things = at_stake.to_string())) }
                }
                if let Msg::Import(file) = msg {
                    <div class="buttons">{ confirm("primary") }{ cancel("") }</div>
                    { button("plain", tr("Replace everything"), dispatch.on_click_asking(Msg::Replace(file.clone()))) }
                } else {
                    <div class="buttons">
                        { cancel("primary") }
                        if is_for_everything {
                            { button("", tr("Export first"), dispatch.on_click(Msg::Export)) }
                        }
                        { confirm("") }
                    </div>
                }
            </div>
        </Modal>
    }
}

/// The question, what a yes does, and its button.
fn wording(msg: &Msg) -> (&'static str, &'static str, &'static str) {
    let everything = tr("Everything that Hunch keeps in this browser will be gone for good.");
    match msg {
        Msg::Erase => (tr("Erase everything?"), everything, tr("Erase")),
        Msg::Replace(_) => (tr("Replace everything?"), everything, tr("Replace everything")),
        Msg::Import(_) => (
            tr("Import this save?"),
            tr(
                "Its lessons, players, results and games are added to yours. Nothing here is removed.",
            ),
            // Translators: a verb: read a save from a file.
            tr("Import"),
        ),
        Msg::Remove(..) | Msg::RemoveResults { .. } => {
            (tr("Remove this?"), tr("It will be gone for good."), tr("Remove"))
        }
        Msg::Configure(settings) if matches!(settings[..], [Setting::Tally(_)]) => (
            tr("Clear the games won?"),
            tr("Both players start again from nothing. Statistics keeps the wins."),
            tr("Clear"),
        ),
        // Removing a player is the only other change of settings that asks first.
        Msg::Configure(_) => (
            tr("Remove this player?"),
            tr("Their level and progress will be gone for good."),
            tr("Remove"),
        ),
        Msg::Restart(Setup::Lotto(_)) => {
            (tr("Start again?"), tr("The totals will go back to nothing."), tr("Start again"))
        }
        _ => (
            tr("Leave this game?"),
            tr("The game in progress will be discarded."),
            tr("Discard it"),
        ),
    }
}
