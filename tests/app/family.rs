//! The family game's players, turns and saving.

use hunch::{
    frame::{Msg, settings::Setting as PageSetting},
    games::{
        GameKind, Setting, asterisks,
        family::{
            Action, Ending, Player, Roster, RosterError, Stage, Start, Token, View, seating, words,
        },
    },
    input::Name,
    question::{QuestionKind, QuestionView},
    site::Route,
    sound::{Sound, Tone},
};

use crate::{
    common::{Monkey, seed as seed_of},
    disk::Disk,
    tab::Tab,
};

pub const TOKENS: [Token; 5] = [Token::Circle, Token::Star, Token::Heart, Token::Moon, Token::Fish];

impl Tab {
    pub fn roster(&self) -> Roster {
        self.players().roster
    }

    pub fn player_names(&self) -> String {
        self.roster().players().iter().map(Player::display_name).collect::<Vec<_>>().join(" ")
    }

    pub fn add_player(&mut self, token: Token, name: &str, start: Start) -> &mut Self {
        let player = Player::new(
            token,
            Name::new(name).unwrap(),
            start,
            &seed_of(&self.save.clone().new_id().to_string()),
        );
        if self.route() != Some(Route::Game(GameKind::Family)) {
            self.visit("#/family");
        }
        self.send(Setting::Roster(self.roster().added(player).unwrap()))
    }

    pub fn asked(&self) -> QuestionView {
        let Stage::Asking(_, asked) = self.family_view().stage else { panic!("nothing is asked") };
        asked
    }

    /// One turn, answered rightly or not.
    pub fn take_turn(&mut self, is_right: bool) -> &mut Self {
        let asked = self.send(Action::Ready).asked();
        let right = nearest(&asked, &counts(&asked));
        self.send(Action::Answer(if is_right { right } else { usize::from(right == 0) }))
            .send(Action::Next)
    }
}

pub fn counts(asked: &QuestionView) -> Vec<f64> {
    asked.pictures.iter().map(|picture| picture.marks.len() as f64).collect()
}

/// The answer of someone who takes the fields to hold this many.
pub fn nearest(asked: &QuestionView, seen: &[f64]) -> usize {
    if asked.kind == QuestionKind::More {
        return usize::from(seen[1] > seen[0]);
    }
    let distance = |place: &usize| (f64::from(asked.choices[*place]) - seen[0]).abs();
    (0..asked.choices.len()).min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap()
}

/// A lobby with these players tapped.
pub fn lobby(disk: &Disk, seed: &str, starts: &[Start]) -> Tab {
    let players = TOKENS
        .iter()
        .zip(starts)
        .map(|(&token, &start)| Player::new(token, Name::default(), start, &seed_of("id")));
    let roster = players.fold(Roster::default(), |roster, player| roster.added(player).unwrap());
    let mut tab = disk.open(&format!("#/family?seed={seed}"));
    tab.send(Setting::Roster(roster));
    TOKENS[..starts.len()].iter().for_each(|&token| _ = tab.send(Action::Toggle(token)));
    tab
}

#[test]
fn after_an_answer_one_press_shows_the_next_player_s_question() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::Beginner; 2]);
    tab.send(Action::Start).send(Action::Ready);
    for turn in 1..16 {
        let next = tab.send(Action::Answer(0)).family_view().next_seat;
        assert!(tab.announcement.ends_with(["Circle, your turn!", "Star, your turn!"][turn % 2]));
        assert!(
            matches!(tab.send(Action::Ready).family_view().stage, Stage::Asking(seat, _) if Some(seat) == next)
        );
    }
    assert_eq!(tab.send(Action::Answer(0)).family_view().next_seat, None);
}

#[test]
fn every_newcomer_is_asked_where_they_start_whatever_they_are_called() {
    let mut tab = Disk::default().open("#/family");
    TOKENS[..3].iter().for_each(|&token| _ = tab.send(Action::Toggle(token)));
    let renamed = tab.roster().renamed(Token::Star, Name::new("Dad").unwrap()).unwrap();
    tab.send(Setting::Roster(renamed));
    for (token, name) in [(Token::Heart, "Heart"), (Token::Star, "Dad"), (Token::Circle, "Circle")]
    {
        assert!(tab.announcement.ends_with(&format!("Where does {name} start?")));
        tab.send(Action::StartAt(token, Start::GrownUp));
    }
    assert_eq!(tab.family_view().newcomer, None);
    assert!(tab.roster().players().iter().all(|it| it.skill.start() == Some(Start::GrownUp)));
}

#[test]
fn an_added_player_is_seated_and_a_removed_one_s_seat_takes_its_first_tap() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::Beginner]);
    tab.send(Action::Add(Token::Moon, Name::default(), Start::ToTen));
    tab.send(Action::Remove(Token::Circle)).send(Action::Toggle(Token::Circle));
    assert_eq!(tab.family_view().stage, Stage::Lobby(vec![Token::Moon, Token::Circle]));
}

#[test]
fn no_two_players_are_shown_under_one_name() {
    let (mut tab, star) = (Disk::default().open("#/family"), Name::new("Star").unwrap());
    tab.send(Action::Add(Token::Moon, star.clone(), Start::ToTen))
        .send(Action::Toggle(Token::Star));
    assert_eq!(tab.player_names(), "Star Star 2");
    let taken = Err(RosterError::NameTaken("Star".into()));
    assert_eq!(tab.roster().renamed(Token::Star, Name::default()), taken);
    let roster = lobby(&Disk::default(), "otter", &[Start::Beginner; 2]).roster();
    assert_eq!(roster.renamed(Token::Circle, star), taken);
}

#[test]
fn a_game_that_reached_its_goal_counts_once_wherever_it_is_ended() {
    for (turns, counted) in [(4, 0), (5, 1), (6, 1), (8, 1)] {
        let mut tab = lobby(&Disk::default(), "otter", &[Start::Beginner]);
        tab.send(Action::Together(true)).send(Action::Start);
        for _ in 0..turns {
            if tab.family_view().stage == Stage::AtGoal {
                tab.send(Action::Next);
            }
            tab.take_turn(true);
        }
        assert_eq!(tab.send(Action::ToLobby).roster().players()[0].history().len(), counted);
    }
}

#[test]
fn one_to_four_play() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::Beginner; 5]);
    assert_eq!(tab.note(), "At most 4 can play at once.");
    let nobody = TOKENS.iter().fold(tab.roster(), |roster, &token| roster.without(token));
    tab.send(Setting::Roster(nobody)).send(Action::Start);
    assert_eq!(tab.note(), "First tap who is playing.");
}

#[test]
fn twelve_are_remembered_each_with_a_token_and_a_name_of_their_own() {
    let named =
        |token, name| Player::new(token, Name::new(name).unwrap(), Start::ToTen, &seed_of("id"));
    let roster = Roster::default().added(named(Token::Star, "Zoë")).unwrap();
    assert_eq!(roster.added(named(Token::Star, "")), Err(RosterError::TokenTaken));
    assert_eq!(roster.added(named(Token::Moon, "ZOË")), Err(RosterError::NameTaken("ZOË".into())));
    let full = roster
        .free_tokens()
        .into_iter()
        .fold(roster, |roster, token| roster.added(named(token, "")).unwrap());
    assert_eq!((full.players().len(), full.free_tokens().len()), (12, 0));
    let ability = |levels| words::ability(full.shifted(Token::Star, levels).players()[0].skill);
    assert_eq!(
        [ability(-9), ability(2), ability(99)],
        ["counts up to 3", "sees up to 6 at a glance", "estimates up to 180 at a glance"]
    );
}

#[test]
fn each_has_eight_turns_and_the_most_points_win_or_share() {
    let mut tab =
        lobby(&Disk::default(), "otter", &[Start::Beginner, Start::GrownUp, Start::ToTen]);
    tab.send(Action::Start);
    (0..24).for_each(|turn| _ = tab.take_turn(turn != 1));
    assert_eq!(tab.family_view().stage, Stage::Over(Ending::Won(vec![0, 2])));
    assert!(
        tab.announcement
            .starts_with("A shared win: Circle, Heart! Circle has 8 points. Star has 7")
    );
    assert_eq!(tab.roster().players()[0].history(), [5]);
    tab.send(Action::Start);
    (0..24).for_each(|turn| _ = tab.take_turn(turn % 3 == 1));
    assert!(tab.announcement.starts_with("Star wins the game!"));
}

#[test]
fn together_the_goal_is_five_each() {
    for (right, said) in [(10, "You did it, together!"), (9, "Only 1 point short.")] {
        let mut tab = lobby(&Disk::default(), "otter", &[Start::Beginner, Start::GrownUp]);
        tab.send(Action::Together(true)).send(Action::Start);
        (0..16).for_each(|turn| _ = tab.take_turn(turn >= 16 - right));
        assert!(tab.announcement.starts_with(said), "{}", tab.announcement);
    }
}

#[test]
fn at_the_first_level_each_mark_counts_once_and_a_miss_is_counted_up() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::Beginner]);
    let asked = tab.send(Action::Start).send(Action::Ready).asked();
    let count = asked.pictures[0].marks.len();
    assert!(asked.shows_dots && tab.timer().is_none() && count <= 3);
    (0..9).for_each(|tap| _ = tab.send(Action::Count(0, tap / 2)));
    assert_eq!(tab.asked().counted.len(), count);
    tab.send(Action::Answer(1 - nearest(&asked, &counts(&asked))));
    assert!(tab.announcement.starts_with("Let’s look. There"));
}

#[test]
fn a_reload_resumes_covered_and_the_level_is_remembered() {
    let disk = Disk::default();
    let mut tab = lobby(&disk, "otter", &[Start::GrownUp]);
    tab.send(Action::Start).take_turn(true).take_turn(true).send(Action::Ready);
    assert!(tab.asked().is_flashing);
    let reloaded = disk.open("#/family?seed=otter");
    assert_eq!(
        (reloaded.asked().pictures, reloaded.asked().choices),
        (vec![], tab.asked().choices)
    );
    assert_eq!(disk.open("#/family").roster().players()[0].skill.level(), 12);
}

#[test]
fn a_family_that_comes_back_is_told_who_goes_first_and_needs_no_ready() {
    let disk = Disk::default();
    let mut tab = lobby(&disk, "otter", &[Start::Beginner]);
    assert_eq!(tab.send(Action::Start).family_view().stage, Stage::Waiting(0));
    assert_eq!(tab.take_turn(true).send(Action::ToLobby).family_view().first, None);
    let mut back = disk.open("#/family?seed=otter");
    assert_eq!(back.family_view().first.unwrap().token, Token::Circle);
    assert!(back.announcement.ends_with("Circle goes first."));
    assert!(matches!(back.send(Action::Start).family_view().stage, Stage::Asking(0, _)));
}

#[test]
fn any_run_of_taps_resumes_exactly_and_no_mangled_record_panics() {
    let (mut monkey, disk) = (Monkey::new(13), Disk::default());
    let mut tab = lobby(&disk, "otter", &[Start::Beginner, Start::ToHundred, Start::GrownUp]);
    for _ in 0..3_000 {
        use Action::*;
        let (place, token) = (monkey.number(0, 4) as usize, monkey.pick(&TOKENS));
        let rare = monkey.pick(&[ToLobby, Toggle(token), Together(place > 2), Count(0, place)]);
        let usual = monkey.pick(&[Start, Ready, Answer(place), Next]);
        tab.send(if monkey.number(0, 80) == 0 { rare } else { usual.clone() }).send(Msg::TimeUp);
        let (contents, mut reloaded) =
            (disk.contents(), disk.open("#/family?seed=otter").family_view());
        if let (Stage::Asking(_, asked), Stage::Asking(_, live)) =
            (&mut reloaded.stage, tab.family_view().stage)
        {
            asked.counted = live.counted;
        }
        assert_eq!(View { first: None, ..reloaded }, tab.family_view());

        let (other, (key, text)) = (disk.copy(), monkey.pick(&contents.iter().collect::<Vec<_>>()));
        other.put(key, &monkey.mangle(text));
        other.open("#/family?seed=otter").send(usual).family_view();
    }
}

#[test]
fn there_is_no_sound_until_it_is_asked_for() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::Beginner]);
    assert_eq!(tab.send(Action::Start).sound, Some(Sound::default()));
    tab.send(PageSetting::Sound(true));
    assert_eq!(tab.send(Action::Ready).sound.clone().unwrap().speech, "How many?");
    assert_eq!(tab.send(Action::Count(0, 0)).sound.clone().unwrap().speech, "1");
    assert!(matches!(
        tab.send(Action::Answer(0)).sound.clone().unwrap().tone,
        Some(Tone::Right | Tone::Gentle)
    ));
}

#[test]
fn a_flash_can_be_heard_as_a_tick_for_each_mark_instead_of_its_addends() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::GrownUp]);
    tab.send(PageSetting::Sound(true))
        .send(PageSetting::Ticks(true))
        .send(Action::Start)
        .send(Action::Ready);
    let ticks = tab.sound.clone().unwrap().ticks;
    assert_eq!(ticks.len() as f64, counts(&tab.asked()).iter().sum::<f64>());
    assert!(ticks.windows(2).any(|pair| pair[1].at_ms - pair[0].at_ms < 100), "too quick to count");
    assert!(!tab.announcement.contains("groups"));

    tab.visit("#/asterisks?seed=otter&flash=2000").send(asterisks::Action::Show);
    assert_eq!(
        (tab.sound.clone().unwrap().ticks.len(), tab.announcement.contains("groups")),
        (51, false)
    );
}

#[test]
fn what_a_seed_asks_is_frozen() {
    let mut tab = lobby(
        &Disk::default(),
        "otter",
        &[Start::Beginner, Start::ToTen, Start::ToHundred, Start::GrownUp],
    );
    tab.send(Action::Start);
    let turn = |_| {
        let asked = tab.send(Action::Ready).asked();
        tab.send(Action::Answer(0)).send(Action::Next);
        format!("{:?}{:?}{}", asked.choices, counts(&asked), asked.pictures[0].marks[0].x)
    };
    assert_eq!(
        (0..8).map(turn).collect::<Vec<_>>().join(" "),
        "[1, 2][2.0]325 [2, 3, 4][4.0]75 [9, 12, 15][9.0]95 [30, 40, 50][51.0]740 \
         [2, 3][2.0]325 [1, 2][2.0]175 [][9.0, 6.0]609 [6, 9, 12][6.0]75"
    );
}

#[test]
fn each_of_two_flashes_is_spoken_with_its_side() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::GrownUp]);
    tab.send(Action::Start);
    while tab.send(Action::Ready).asked().kind != QuestionKind::More {
        tab.send(Action::Answer(0)).send(Action::Next);
    }
    let [left, right] =
        [0, 1].map(|side| hunch::picture::words::spoken_flash(&tab.asked().pictures[side]));
    assert_eq!(
        tab.announcement,
        format!("Which has more? Left: {left} Right: {right} Choices: Left, Right.")
    );
}

#[test]
fn reaching_the_goal_is_the_win_and_they_can_stop_or_go_on() {
    let disk = Disk::default();
    let mut tab = lobby(&disk, "otter", &[Start::Beginner, Start::GrownUp]);
    tab.send(PageSetting::Sound(true)).send(Action::Together(true)).send(Action::Start);
    (0..10).for_each(|_| _ = tab.take_turn(true));
    assert!(tab.announcement.starts_with("You did it, together!"));
    assert_eq!(tab.sound.clone().unwrap().tone, Some(Tone::Win));

    let mut stopping = disk.copy().open("#/family?seed=otter");
    assert_eq!(stopping.family_view().stage, Stage::AtGoal);
    assert_eq!(stopping.ask(Action::ToLobby).open_dialogs(), 0);

    tab.send(Action::Next);
    (0..6).for_each(|turn| _ = tab.take_turn(turn > 0));
    assert_eq!(words::total(&tab.family_view()), "Goal reached, and 5 more!");
    assert_eq!([tab, stopping].map(|tab| tab.roster().players()[0].history().len()), [1, 1]);
}

fn level(tab: &Tab) -> u8 {
    tab.roster().players()[0].skill.level()
}

#[test]
fn nobody_drops_more_than_three_levels_in_a_game() {
    for start in [Start::ToTen, Start::ToHundred, Start::GrownUp] {
        for pattern in 0..256 {
            let mut tab = lobby(&Disk::default(), "otter", &[start]);
            let at_start = level(tab.send(Action::Start));
            let levels = (0..8).map(|turn| level(tab.take_turn(pattern >> turn & 1 == 1)));
            let lowest = levels.min().unwrap();
            assert!(lowest + 3 >= at_start && (pattern > 0 || lowest + 3 == at_start));
        }
    }
}

#[test]
fn a_game_saved_before_that_limit_resumes_with_its_score_and_question() {
    let disk = Disk::holding("save", r#"{"app":"hunch","format":2}"#);
    disk.put("family:game", &crate::common::fixture("family-game-format-2.json"));
    let mut tab = disk.open("#/family");
    let seen = |tab: &Tab| (tab.family_view().scores[0].results.clone(), tab.asked().choices);
    assert_eq!(seen(&tab), (vec![false, false, false, true], vec![1, 2]));
    tab.send(Action::Answer(0)).send(Action::Next).send(Action::Ready);
    assert_eq!(seen(&disk.open("#/family")), seen(&tab));
}

#[test]
fn by_ear_a_question_has_its_marks_and_choices_and_a_flash_s_end_cuts_nothing_off() {
    let mut tab = lobby(&Disk::default(), "otter", &[Start::Beginner, Start::ToHundred]);
    tab.send(Action::Start).send(Action::Ready);
    assert_eq!(tab.announcement, "How many? Group 1: star, star. Choices: 1, 2.");
    let told =
        tab.send(Action::Answer(0)).send(Action::Next).send(Action::Ready).announcement.clone();
    assert!(told.contains("Stars in groups of") && told.contains("Choices: "), "{told}");
    assert_eq!((tab.send(Msg::TimeUp).asked().pictures.len(), &tab.announcement), (0, &told));
}

#[test]
fn games_keep_their_numbers_past_the_thirty_that_are_kept() {
    let disk = Disk::default();
    let mut tab = lobby(&disk, "otter", &[Start::Beginner]);
    for _ in 0..33 {
        tab.send(Action::Start);
        (0..8).for_each(|_| _ = tab.take_turn(false));
    }
    let numbers = disk.open("#/stats").roster().players()[0]
        .numbered_history()
        .map(|it| it.0)
        .collect::<Vec<_>>();
    assert_eq!(numbers, Vec::from_iter(4..=33));
}

#[test]
fn the_usual_tokens_keep_their_seats_and_others_take_unused_ones_first() {
    use Token::*;
    let roster = lobby(&Disk::default(), "otter", &[Start::Beginner; 5]).roster();
    assert_eq!(seating(&roster, &[Heart]), [Circle, Star, Heart, Triangle]);
    assert_eq!(seating(&roster, &[Moon]), [Circle, Star, Heart, Moon]);
    assert_eq!(seating(&roster, &[Moon, Circle, Fish]), [Circle, Fish, Heart, Moon]);
}
