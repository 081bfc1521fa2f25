//! Climb. Its players are simulated, as in the family game's test of fairness.

use hunch::{
    frame::{Dialog, Msg},
    games::{
        GameKind, Msg as GameMsg, Record,
        climb::{Action, Game, Stage, Statistics},
    },
    question::{QuestionKind, QuestionView},
};

use crate::{
    common::{Monkey, seed},
    disk::Disk,
    fairness::perceived,
    family::{counts, nearest},
    tab::Tab,
};

const LINK: &str = "#/climb?seed=otter";

impl Tab {
    fn climb_question(&self) -> QuestionView {
        let Stage::Asking(asked) = self.climb_view().stage else { panic!("nothing is asked") };
        asked
    }

    fn answer(&mut self, is_right: bool) -> &mut Self {
        let asked = self.climb_question();
        let right = nearest(&asked, &counts(&asked));
        self.send(Action::Answer(if is_right { right } else { usize::from(right == 0) }))
    }

    /// Starts, climbs to this height, and misses three times.
    pub fn climb_to(&mut self, height: u32) -> &mut Self {
        self.send(Action::Start).climb_on_to(height)
    }

    fn climb_on_to(&mut self, height: u32) -> &mut Self {
        (0..height).for_each(|_| _ = self.answer(true).send(Msg::TimeUp));
        (0..3).for_each(|_| _ = self.answer(false).send(Action::Next));
        self
    }

    fn climbs(&self) -> Statistics {
        self.statistics_of(GameKind::Climb)
    }
}

#[test]
fn a_right_answer_goes_on_by_itself_a_miss_waits_and_the_third_ends_it() {
    let mut tab = Disk::default().open(LINK);
    assert!(tab.send(Action::Start).climb_question().is_flashing);
    assert_eq!(tab.answer(true).announcement, "Yes! 1 step.");
    assert!(tab.send(Msg::TimeUp).announcement.contains("Choices: "));
    for left in ["2 misses left.", "1 miss left.", "0 misses left."] {
        assert!(tab.answer(false).announcement.ends_with(left) && tab.timer().is_none());
        tab.send(Action::Next);
    }
    assert!(tab.announcement.starts_with("You climbed 1 step. A new best! The closest "));
}

#[test]
fn it_never_goes_on_while_it_is_paused_hidden_behind_a_dialog_or_just_reloaded() {
    let leavings: [fn(&mut Tab, &Disk); 4] = [
        |tab, _| _ = tab.send(Action::Pause(true)),
        |tab, _| _ = tab.send(Msg::Hidden),
        |tab, _| _ = tab.send(Msg::OpenDialog(Dialog::Share)).send(Msg::CloseDialog),
        |tab, disk| *tab = disk.open(LINK),
    ];
    for leave in leavings {
        let disk = Disk::default();
        let mut tab = disk.open(LINK);
        leave(tab.send(Action::Start).answer(true), &disk);
        assert!(tab.timer().is_none() && tab.climb_view().is_paused);
        assert!(tab.send(Action::Next).answer(true).timer().is_some());
    }
}

#[test]
fn a_pause_during_a_question_comes_after_it_and_a_paused_climb_can_be_ended() {
    let mut tab = Disk::default().open(LINK);
    let flash = tab.send(Action::Start).timer();
    assert_eq!(tab.send(Action::Pause(true)).timer(), flash);
    assert_eq!(tab.answer(true).timer(), None);
    assert_eq!(tab.send(Action::End).climbs().recent, [1]);
}

#[test]
fn each_climb_has_a_new_seed_and_only_a_higher_one_is_a_new_best() {
    let disk = Disk::default();
    let mut tab = disk.open("#/climb");
    let climbs =
        [4, 4, 2, 5].map(|height| (tab.climb_to(height).climb_view().is_new_best(), tab.seed()));
    assert_eq!(climbs.clone().map(|climb| climb.0), [true, false, false, true]);
    assert!(climbs.windows(2).all(|pair| pair[0].1 != pair[1].1));
    assert_eq!(tab.climbs(), Statistics { best: 5, recent: vec![4, 4, 2, 5], earlier: 0 });
    assert!(disk.open("#/climb").climb_view().is_new_best());
}

#[test]
fn only_the_first_attempt_at_a_day_s_climb_counts() {
    let mut tab = Disk::default().open("#/climb?seed=2027-03-09");
    let first = tab.climb_to(2).challenge().to_send.unwrap();
    assert_eq!(first.text, "Hunch · Climb · 2027-03-09 · I climbed 2 steps.\n🟩🟩⬜⬜⬜");

    let link = tab.game().game_link().unwrap();
    tab.send(GameMsg::StartLink(link)).climb_to(9);
    assert_eq!(tab.challenge().to_send, Some(first));
    assert_eq!((tab.climb_view().is_new_best(), tab.climbs().recent), (false, vec![2]));
}

#[test]
fn a_best_is_new_only_while_no_other_climb_is_higher_or_was_as_high_first() {
    let mut tab = Disk::default().open("#/climb?seed=ended");
    assert!(tab.climb_to(2).climb_view().is_new_best());
    for begun in ["#/climb?seed=lower", "#/climb?seed=level"] {
        tab.visit(begun).send(Action::Start);
    }
    assert!(tab.visit(LINK).climb_to(7).climb_view().is_new_best());
    assert!(!tab.visit("#/climb?seed=ended").climb_view().is_new_best());
    for (begun, height) in [("#/climb?seed=lower", 2), ("#/climb?seed=level", 7)] {
        let view = tab.visit(begun).send(Action::LookAgain).climb_on_to(height).climb_view();
        assert_eq!((view.height, view.record.best, view.is_new_best()), (height, 7, false));
    }
}

#[test]
fn the_end_has_the_closest_two_fields_that_were_told_apart() {
    let mut tab = Disk::default().open(LINK);
    let mut compared = Vec::new();
    tab.send(Action::Start);
    for _ in 0..20 {
        let mut fields = counts(&tab.climb_question());
        fields.sort_by(f64::total_cmp);
        compared.extend(<[f64; 2]>::try_from(fields));
        tab.answer(true).send(Msg::TimeUp);
    }
    let closest =
        compared.iter().min_by(|one, other| (one[1] / one[0]).total_cmp(&(other[1] / other[0])));
    let expected = closest.unwrap().map(|count| count as i32);
    assert_eq!(tab.answer(false).send(Action::End).climb_view().stage, Stage::Over(Some(expected)));
}

#[test]
fn past_the_top_level_it_narrows_to_one_mark() {
    let mut tab = Disk::default().open(LINK);
    let mut gaps = Vec::new();
    tab.send(Action::Start);
    for height in 0..60 {
        let asked = tab.climb_question();
        assert!(asked.choices.is_sorted_by(|one, other| one < other));
        if let (20.., QuestionKind::More, [one, other]) = (height, asked.kind, &counts(&asked)[..])
        {
            gaps.push((one - other).abs());
        }
        tab.answer(true).send(Msg::TimeUp);
    }
    assert!(gaps[0] >= 6.0 && gaps.last() == Some(&1.0), "{gaps:?}");
}

#[test]
fn what_a_seed_asks_is_frozen() {
    let mut tab = Disk::default().open(LINK);
    tab.send(Action::Start);
    let mut asked = Vec::new();
    for place in 0..40 {
        let question = tab.climb_question();
        let first = question.pictures[0].marks[0];
        asked.push(format!("{:?}{:?}{}", question.choices, counts(&question), first.x));
        tab.answer(place != 2).send(Action::Next);
    }
    assert_eq!(
        asked.into_iter().step_by(4).collect::<Vec<_>>().join(" "),
        "[1, 2, 3][3.0]125 [3, 4, 5][3.0]75 [6, 8, 10][6.0]75 [10, 14, 18][14.0]95 \
         [35, 45, 55][34.0]298 [][90.0, 99.0]638 [][121.0, 114.0]81 [][165.0, 158.0]21 \
         [][101.0, 104.0]80 [105, 110, 115, 120][105.0]884"
    );
}

/// The height of one climb by a player with this Weber fraction, or with none, by random taps.
fn simulated(weber: Option<f64>, run: usize, monkey: &mut Monkey) -> u32 {
    let seed = seed(&format!("{weber:?} {run}"));
    let after = |game: &Game, action| game.reduce(action, Record::default(), &seed).unwrap().state;
    let mut game = after(&Game::default(), Action::Start);
    loop {
        let view = game.view(Record::default(), &seed);
        let Stage::Asking(asked) = view.stage else { return view.height };
        let pick = match weber {
            Some(weber) => {
                let seen = counts(&asked).into_iter().map(|count| perceived(count, weber, monkey));
                nearest(&asked, &Vec::from_iter(seen))
            }
            None => monkey.number(0, asked.choices.len().max(2) as i64 - 1) as usize,
        };
        game = after(&after(&game, Action::Answer(pick)), Action::Next);
    }
}

#[test]
fn a_sharper_eye_climbs_higher_and_random_taps_get_nowhere() {
    let mut monkey = Monkey::new(23);
    let [mut sharp, mut dull, mut random] = [Some(0.12), Some(0.25), None]
        .map(|weber| (0..1_000).map(|run| simulated(weber, run, &mut monkey)).collect::<Vec<_>>());
    let wins = sharp.iter().zip(&dull).filter(|(sharp, dull)| sharp > dull).count();
    let medians = [&mut sharp, &mut dull, &mut random].map(|runs| *runs.select_nth_unstable(500).1);
    println!("{wins} wins in 1,000 pairs; medians {medians:?}");
    assert!(wins >= 750 && medians[2] <= 4);
}
