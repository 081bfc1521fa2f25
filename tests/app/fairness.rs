//! Simulated players, through the real reducer. None of this is a trial with children.

use hunch::{
    games::{
        Setting,
        family::{Action, Start, TURNS},
    },
    picture::Picture,
    question::{LEVELS, QuestionKind, QuestionView},
};

use crate::{
    common::Monkey,
    disk::Disk,
    family::{TOKENS, counts, lobby, nearest},
    tab::Tab,
};

const WEBER_FRACTIONS: [f64; 3] = [0.5, 0.25, 0.12];
const SEEN_EXACTLY: f64 = 4.0;

pub fn perceived(count: f64, weber: f64, monkey: &mut Monkey) -> f64 {
    let normal = (0..12).map(|_| monkey.number(-500, 500) as f64 / 1000.0).sum::<f64>();
    if count <= SEEN_EXACTLY { count } else { count * (1.0 + weber * normal) }
}

/// Each player's points.
fn game(tab: &mut Tab, monkey: &mut Monkey) -> Vec<usize> {
    tab.send(Action::Start);
    for &weber in WEBER_FRACTIONS.iter().cycle().take(3 * TURNS) {
        let asked = tab.send(Action::Ready).asked();
        let seen: Vec<_> =
            counts(&asked).into_iter().map(|count| perceived(count, weber, monkey)).collect();
        tab.send(Action::Answer(nearest(&asked, &seen))).send(Action::Next);
    }
    tab.family_view().scores.iter().map(|score| score.points()).collect()
}

#[test]
fn after_three_games_everyone_is_right_as_often_and_has_a_real_chance() {
    use Start::*;
    let (mut monkey, mut is_fair) = (Monkey::new(14), true);
    for starts in
        [[ToTen, ToHundred, GrownUp], [GrownUp, Beginner, Beginner], [Beginner, GrownUp, ToTen]]
    {
        let mut games = Vec::new();
        for family in 0..150 {
            let mut tab = lobby(&Disk::default(), &family.to_string(), &starts);
            games.extend(
                (0..6).map(|_| game(&mut tab, &mut monkey)).collect::<Vec<_>>().split_off(3),
            );
        }
        for one in 0..3 {
            let right = games.iter().map(|points| points[one]).sum::<usize>() as f64
                / (games.len() * TURNS) as f64;
            let beats = |one: usize, other: usize| {
                games.iter().filter(|points| points[one] > points[other]).count() as f64
            };
            let other = (one + 1) % 3;
            let wins = beats(one, other) / (beats(one, other) + beats(other, one));
            println!(
                "{starts:?}, {}: right {right:.3}, takes {wins:.3} against the next",
                WEBER_FRACTIONS[one]
            );
            is_fair &= (0.68..=0.85).contains(&right) && (0.35..=0.65).contains(&wins);
        }
    }
    assert!(is_fair);
}

/// Ink, spread, density and the size of a mark.
fn cues(picture: &Picture) -> [f64; 4] {
    let marks = || picture.marks.iter();
    let extent = |centre: fn(&hunch::picture::Mark) -> i32| {
        let ends = |side: i32| marks().map(move |mark| centre(mark) + side * mark.size / 2);
        f64::from(ends(1).max().unwrap() - ends(-1).min().unwrap())
    };
    let (ink, spread) = (
        marks().map(|mark| f64::from(mark.size.pow(2))).sum(),
        extent(|mark| mark.x) * extent(|mark| mark.y),
    );
    [ink, spread, marks().count() as f64 / spread, ink / marks().count() as f64]
}

/// Many questions at one level, each with the place of its answer.
fn questions(level: u8, many: usize) -> Vec<(QuestionView, usize)> {
    let mut tab = lobby(&Disk::default(), &level.to_string(), &[Start::Beginner]);
    let roster = tab.roster().shifted(TOKENS[0], i32::from(level) - 1);
    tab.send(Setting::Roster(roster));
    let question = |_| {
        let asked = tab.send(Action::Start).send(Action::Ready).asked();
        tab.send(Action::ToLobby);
        let answer = nearest(&asked, &counts(&asked));
        (asked, answer)
    };
    (0..many).map(question).collect()
}

#[test]
fn no_shortcut_beats_chance_by_ten_points() {
    let (mut gains, mut totals) =
        (std::collections::BTreeMap::new(), std::collections::BTreeMap::new());
    for level in 1..=LEVELS {
        let questions = questions(level, if (5..=6).contains(&level) { 6_000 } else { 800 });
        for kind in [QuestionKind::HowMany, QuestionKind::More, QuestionKind::About] {
            let all: Vec<_> = questions.iter().filter(|(asked, _)| asked.kind == kind).collect();
            let Some(choices) = all.first().map(|(asked, _)| asked.choices.len().max(2)) else {
                continue;
            };
            let mut score = |shortcut: String, picks: &[(usize, usize)]| {
                let right = picks.iter().filter(|(pick, answer)| pick == answer).count() as f64;
                let key = format!("{kind:?} by {shortcut}");
                *gains.entry(key.clone()).or_insert(0.0) +=
                    right - picks.len() as f64 / choices as f64;
                *totals.entry(key).or_insert(0.0) += picks.len() as f64;
            };
            // The choices are in order, so a place is also a rank.
            for place in 0..choices {
                score(
                    format!("place {place}"),
                    &all.iter().map(|(_, answer)| (place, *answer)).collect::<Vec<_>>(),
                );
            }
            let is_scatter =
                |asked: &QuestionView| asked.pictures[0].marks.iter().any(|mark| mark.turn != 0);
            let scatters: Vec<_> = all.iter().filter(|(asked, _)| is_scatter(asked)).collect();
            for (cue, name) in ["ink", "spread", "density", "size"]
                .iter()
                .enumerate()
                .filter(|_| !scatters.is_empty())
            {
                let of = |asked: &QuestionView, field: usize| cues(&asked.pictures[field])[cue];
                // One field is ranked among all those that had the same choices' worth of room.
                let strength = |asked: &QuestionView| {
                    of(asked, 0) / f64::from(asked.choices[choices - 1]).powi([0, 0, 1, -1][cue])
                };
                let mut strengths: Vec<_> = scatters
                    .iter()
                    .filter(|_| kind != QuestionKind::More)
                    .map(|(asked, _)| strength(asked))
                    .collect();
                strengths.sort_by(f64::total_cmp);
                let pick = |asked: &QuestionView| match kind {
                    QuestionKind::More => usize::from(of(asked, 1) > of(asked, 0)),
                    _ => {
                        strengths.partition_point(|&other| other < strength(asked)) * choices
                            / strengths.len()
                    }
                };
                score(
                    format!("more {name}"),
                    &scatters
                        .iter()
                        .map(|(asked, answer)| (pick(asked), *answer))
                        .collect::<Vec<_>>(),
                );
                score(
                    format!("less {name}"),
                    &scatters
                        .iter()
                        .map(|(asked, answer)| (choices - 1 - pick(asked), *answer))
                        .collect::<Vec<_>>(),
                );
            }
        }
    }
    for (shortcut, gain) in gains {
        let gain = gain / totals[&shortcut];
        println!("{shortcut}: {gain:+.3}");
        assert!(gain < 0.1, "{shortcut}");
    }
}

#[test]
fn no_marks_overlap_or_leave_their_board() {
    for (asked, _) in [1, 5, 9, LEVELS].into_iter().flat_map(|level| questions(level, 200)) {
        for Picture { width, height, marks, .. } in asked.pictures {
            for (place, mark) in marks.iter().enumerate() {
                assert!(
                    (mark.size / 2..=width - mark.size / 2).contains(&mark.x)
                        && (mark.size / 2..=height - mark.size / 2).contains(&mark.y)
                );
                assert!(
                    marks[..place]
                        .iter()
                        .all(|other| (other.x - mark.x).pow(2) + (other.y - mark.y).pow(2)
                            >= mark.size.pow(2))
                );
            }
        }
    }
}
