//! Everything that Face-off says.

use super::{Stage, TARGET, View};
use crate::{
    games::duel::{Seat, words as duel},
    i18n::{facts, list, msgid, phrase, plural, sentences, tr},
    input::Name,
    picture::Picture,
    question,
};

/// In English, for the page to translate.
pub const RULE: &str =
    msgid!("The first answer decides. If it is wrong, the other player gets the point.");
pub const HOW_TO_PLAY: &[&str] = &[
    RULE,
    msgid!(
        "Each of you has three buttons. On a keyboard, use the keys where A S D and J K L are. The first to 7 points wins."
    ),
    msgid!("This is a race by sight. To play by ear, choose Asterisks."),
];

pub(super) fn rules() -> String {
    facts([tr("Two players").into(), duel::first_to(TARGET)])
}

/// The name of a player's buttons.
pub fn answers(names: &[Name; 2], seat: Seat) -> String {
    phrase!("{name}’s answers", name = duel::name(names, seat))
}

pub fn truth(picture: &Picture) -> String {
    plural!("There is {count}.", "There are {count}.", picture.marks.len())
}

pub fn head_start(names: &[Name; 2], seat: Seat, points: u8) -> Option<String> {
    let name = duel::name(names, seat);
    (points > 0).then(|| {
        plural!(
            "In the rematch, {name} starts with {count} point.",
            "In the rematch, {name} starts with {count} points.",
            points,
            name
        )
    })
}

/// What the live region says on reaching this view.
pub(super) fn announcement(view: &View, names: &[Name; 2]) -> String {
    let score = phrase!("{score}.", score = view.score.to_string());
    sentences(match &view.stage {
        Stage::Unstarted => vec![tr(RULE).into()],
        Stage::Paused => vec![tr("Paused.").into(), score],
        Stage::Cue => Vec::new(),
        Stage::Asking { kind, choices, .. } => {
            vec![
                question::words::question(*kind).into(),
                phrase!("Choices: {choices}.", choices = list(choices.iter().copied())),
            ]
        }
        Stage::Answered { picture, scorer, .. } => {
            vec![truth(picture), duel::round_result(names, Some(*scorer)), score]
        }
        &Stage::Won { winner, head_start: points } => [duel::game_result(names, winner), score]
            .into_iter()
            .chain(head_start(names, winner.other(), points))
            .collect(),
    })
}
