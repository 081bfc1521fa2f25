//! Everything that the family game says. No sentence in play names a level.

use std::fmt;

use super::{Ending, MOST_SEATS, Named, Refusal, Score, Skill, Stage, TURNS, View};
use crate::{
    i18n::{facts, list, msgid, phrase, plural, sentences, tr},
    question,
    question::{Level, QuestionKind},
};

/// In English, for the page to translate.
pub const HOW_TO_PLAY: &[&str] = &[
    msgid!(
        "Tap who is playing, then pass the phone round. Each player gets eight turns, and every right answer scores."
    ),
    msgid!(
        "The questions follow each player, so a four-year-old and a grown-up both have a real chance. At first the marks stay, and tapping one counts it. Later they only flash."
    ),
    msgid!("The most points win. Or play together, for a total of five points for each player."),
];

pub fn rules(together: bool) -> String {
    let aim = if together { tr("Together") } else { tr("The most points win") };
    facts([plural!("{count} turn each", "{count} turns each", TURNS), aim.into()])
}

/// What a player can do, for a parent.
pub fn ability(skill: Skill) -> String {
    let level = Level::numbered(skill.level().into());
    let most = level.most;
    match level.flash_ms {
        None => phrase!("counts up to {most}", most),
        Some(_) if level.kinds.contains(&QuestionKind::About) => {
            phrase!("estimates up to {most} at a glance", most)
        }
        Some(_) if most > 6 => phrase!("sees up to {most} at a glance, in groups", most),
        Some(_) => phrase!("sees up to {most} at a glance", most),
    }
}

pub fn turn(score: &Score) -> String {
    phrase!("{name}, your turn!", name = &score.name)
}

pub fn points(score: &Score) -> String {
    plural!(
        "{name} has {count} point.",
        "{name} has {count} points.",
        score.points(),
        name = &score.name
    )
}

pub fn total(view: &View) -> String {
    let (points, goal) = (view.total(), view.goal());
    match points.saturating_sub(goal) {
        0 => phrase!("Together: {points} of {goal}", points, goal),
        extra => phrase!("Goal reached, and {extra} more!", extra),
    }
}

pub fn ending(view: &View, ending: &Ending) -> String {
    match (ending, &view.scores[..]) {
        (&Ending::Together { points, goal }, _) if points >= goal => {
            tr("You did it, together!").into()
        }
        (&Ending::Together { points, goal }, _) => {
            plural!(
                "Only {count} point short. Try again!",
                "Only {count} points short. Try again!",
                goal - points
            )
        }
        (_, [alone]) => plural!(
            "{name} scored {count} point!",
            "{name} scored {count} points!",
            alone.points(),
            name = &alone.name
        ),
        (Ending::Won(seats), scores) => match seats[..] {
            [seat] => phrase!("{name} wins the game!", name = &scores[seat].name),
            _ => phrase!(
                "A shared win: {names}!",
                names = list(seats.iter().map(|&seat| &scores[seat].name))
            ),
        },
    }
}

pub fn goes_first(player: &Named) -> String {
    phrase!("{name} goes first.", name = &player.name)
}

pub fn where_to_start(player: &Named) -> String {
    phrase!("Where does {name} start?", name = &player.name)
}

/// What the live region says on reaching this view. With `ticks`, a flash's groups are not spoken.
pub fn announcement(view: &View, ticks: bool) -> String {
    let prompts = [
        view.newcomer.as_ref().map(where_to_start),
        view.first.as_ref().map(goes_first),
        view.next_seat.map(|seat| turn(&view.scores[seat])),
    ];
    sentences([stage(view, ticks)].into_iter().chain(prompts.into_iter().flatten()))
}

fn stage(view: &View, ticks: bool) -> String {
    match &view.stage {
        Stage::Lobby(chosen) if chosen.is_empty() => tr("Tap who is playing.").into(),
        Stage::Lobby(chosen) => {
            plural!("{count} player is playing.", "{count} players are playing.", chosen.len())
        }
        &Stage::Waiting(seat) => {
            let number = view.scores[seat].results.len() + 1;
            sentences([
                turn(&view.scores[seat]),
                phrase!("Turn {number} of {turns}.", number, turns = TURNS),
            ])
        }
        Stage::Asking(_, asked) => question::words::task(asked, ticks),
        Stage::Answered(seat, asked, given) => {
            let mut said = vec![question::words::verdict(given), points(&view.scores[*seat])];
            said.extend(asked.look.remark().map(String::from));
            if view.together && given.is_right() && view.total() == view.goal() {
                said.push(ending(view, &view.ending()));
            }
            sentences(said)
        }
        Stage::AtGoal => sentences([
            ending(view, &view.ending()),
            tr("You can stop here, or keep playing.").into(),
        ]),
        Stage::Over(end) => {
            sentences([ending(view, end)].into_iter().chain(view.scores.iter().map(points)))
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Roster(error) => error.fmt(f),
            Self::NoOnePlaying => f.write_str(tr("First tap who is playing.")),
            Self::TooMany => f.write_str(&plural!(
                "At most {count} can play at once.",
                "At most {count} can play at once.",
                MOST_SEATS
            )),
            Self::NotNow => f.write_str(tr("That cannot be done at this point in the game.")),
        }
    }
}
