//! Two devices, one history: the laws of an import, and the cases that they have to cover.

use std::collections::BTreeSet;

use hunch::{
    games::{
        GameKind, Setting, Totals, asterisks,
        duel::Seat,
        family,
        family::{Start, Token},
        lotto,
    },
    input::{Choice, Name},
    lesson::{Edit, QuizAction, quiz::Msg as QuizMsg},
    save::Msg as SaveMsg,
    site::Route,
};
use serde_json::{Value, json};

use crate::{
    common::{Monkey, fixture},
    disk::Disk,
    duels::round,
    fuzz,
    tab::Tab,
};

fn device() -> Tab {
    Disk::default().open("#/")
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn edit(tab: &mut Tab, numbers: &str) {
    tab.visit("#/lesson").type_numbers(numbers).send(Edit::EndTyping);
}

fn win(tab: &mut Tab, seat: Seat) {
    round(tab.visit("#/asterisks?seed=otter&target=1"), Some(seat));
}

#[test]
fn totals_add_and_a_best_is_the_higher_one() {
    let (mut home, mut school) = (device(), device());
    home.visit("#/guess?seed=otter").guess(42);
    (0..5).for_each(|_| _ = school.visit("#/guess?seed=cat").guess(0));
    for (tab, height) in [(&mut home, 7), (&mut school, 1)] {
        tab.visit(&format!("#/climb?seed={height}")).climb_to(height);
    }
    let file = home.export();
    school.import(&file).import(&file);
    let guessing = &school.guess_statistics().0[0];
    assert_eq!((guessing.wins(), guessing.losses), (1, 1));
    assert_eq!(school.statistics_of::<Value>(GameKind::Climb)["best"], 7);
}

#[test]
fn an_edit_arrives_with_its_result_and_edits_on_both_sides_are_both_kept() {
    let (mut home, mut school) = (device(), device());
    school.import(&home.make_lesson("5 6 7", "Tue").export());
    edit(&mut home, "5 6 7 8");
    home.visit("#/lesson?counts=5-6-7-8&title=Tue&mode=quiz").sit("Jo", &[5, 6, 7, 9]);
    assert_eq!(
        school.import(&home.export()).note(),
        "The save was imported. Added: 1 quiz result. Updated: Tue."
    );
    assert_eq!(school.visit("#/lesson").results().rows(), ["Jo 3"]);

    edit(&mut home, "5 6 7 8 1");
    edit(&mut school, "5 6 7 8 2");
    assert_eq!(school.import(&home.export()).note(), "The save was imported. Kept both: Tue.");
    assert_eq!(
        BTreeSet::from_iter(school.lessons()),
        ["Tue 5 6 7 8 1".into(), "Tue 5 6 7 8 2".into()].into()
    );
}

#[test]
fn a_player_keeps_the_level_of_the_side_with_more_answers_under_the_later_name() {
    let (mut home, mut school) = (device(), device());
    school.import(&home.add_player(Token::Circle, "Dad", Start::Beginner).export());
    let renamed = school.roster().renamed(Token::Circle, name("Papa")).unwrap();
    school.visit("#/family").send(Setting::Roster(renamed));
    for (tab, turns) in [(&mut home, 8), (&mut school, 1)] {
        tab.visit("#/family")
            .send(family::Action::Toggle(Token::Circle))
            .send(family::Action::Start);
        (0..turns).for_each(|_| _ = tab.take_turn(true));
    }
    let at_home = home.roster().players()[0].clone();
    school.import(&home.export());
    let merged = school.roster().players()[0].clone();
    assert_eq!(
        (school.player_names(), merged.skill, merged.history()),
        ("Papa".into(), at_home.skill, at_home.history())
    );
    assert_eq!(home.import(&school.export()).player_names(), "Papa");
}

#[test]
fn a_game_under_way_on_both_sides_is_kept_twice_and_stays_each_side_s_own() {
    let (mut home, mut school) = (device(), device());
    home.visit("#/lotto").draw().draw();
    school.visit("#/lotto").send(lotto::Edit::Toggle(7)).import(&home.export());
    assert_eq!(school.visit("#/lotto").tickets(), 0);
    let games = school.visit("#/saved").saved().games.clone();
    let tickets = games.iter().map(|game| school.visit(&game.address.to_string()).tickets());
    assert_eq!(tickets.collect::<BTreeSet<_>>(), [0, 2].into());
}

#[test]
fn an_older_export_does_not_bring_back_a_game_that_has_since_been_won() {
    let mut tab = Disk::default().open("#/asterisks?seed=otter");
    let last_week = round(&mut tab, Some(Seat::One)).export();
    round(&mut tab, Some(Seat::One));
    assert_eq!(tab.import(&last_week).note(), "There was nothing to add.");
    assert_eq!((tab.players().tally.0, tab.visit("#/saved").saved().games.len()), ([1, 0], 0));
}

#[test]
fn a_tally_belongs_to_its_two_names() {
    let (mut home, mut school) = (device(), device());
    home.visit("#/asterisks").send(Setting::Players([name("Ann"), name("Bob")]));
    [Seat::One, Seat::Two, Seat::One, Seat::Two].into_iter().for_each(|seat| win(&mut home, seat));
    win(&mut school, Seat::One);
    let players = school.import(&home.export()).players();
    assert_eq!((players.players[0].or(""), players.tally.0), ("Ann", [3, 2]));
    assert_eq!(home.import(&school.export()).players().tally.0, [3, 2]);
}

#[test]
fn totals_of_an_older_format_are_compared_and_not_added() {
    let file = fixture("save-format-3-late.json");
    let more = crate::disk::edited(&file, "/records/lotto:records/records/tickets/0", json!(200));
    let mut tab = device();
    let tickets = tab.import(&file).lotto_statistics().tickets();
    assert!(tab.import(&more).note().ends_with("so the larger of each was kept."));
    assert_eq!(tab.import(&file).lotto_statistics().tickets(), tickets + 21);
}

#[test]
fn replacing_everything_does_not_copy_a_device_s_identity() {
    let (mut home, mut school) = (device(), device());
    school.replace_with(&home.visit("#/lotto").draw().make_lesson("1", "A").export());
    for (tab, numbers) in [(&mut home, "1 2"), (&mut school, "1 3")] {
        edit(tab.visit("#/lotto").draw(), numbers);
    }
    school.import(&home.export());
    assert_eq!((school.lotto_statistics().tickets(), school.lessons().len()), (3, 2));
}

#[test]
fn an_attempt_that_was_finished_elsewhere_is_no_longer_under_way() {
    let quiz = "#/lesson?counts=7-9&mode=quiz";
    let (mut home, mut school) = (device(), device());
    let begun = home
        .visit(quiz)
        .send(QuizMsg::Start("Jo".into()))
        .send(QuizAction::Answer("7".into()))
        .export();
    school.import(&begun).visit(quiz).send(QuizAction::Answer("9".into()));
    for tab in [home.import(&school.export()), school.import(&begun)] {
        let saved = tab.visit("#/saved").saved();
        assert_eq!((saved.games.len(), saved.results.len()), (0, 1));
    }
}

/// What the laws are about, without what is each device's own.
#[derive(Debug, PartialEq)]
struct Shown {
    lessons: BTreeSet<String>,
    players: BTreeSet<String>,
    results: BTreeSet<String>,
    statistics: Vec<Value>,
}

fn shown(tab: &mut Tab) -> Shown {
    let roster = tab.roster();
    let players = roster
        .players()
        .iter()
        .map(|it| format!("{:?} {:?} {:?}", it.name, it.skill, it.history()));
    Shown {
        lessons: tab.lessons().into_iter().collect(),
        players: players.collect(),
        results: tab.visit("#/saved").saved().results.iter().map(|it| it.key.clone()).collect(),
        statistics: Totals::all().map(|it| json!(it.load(&mut tab.save.clone()).0)).collect(),
    }
}

/// The state of each game under way.
fn games(tab: &mut Tab) -> BTreeSet<String> {
    let entries = tab.visit("#/saved").saved().games.clone();
    let records = entries
        .iter()
        .filter(|it| !it.key.starts_with("lesson:"))
        .map(|it| tab.save.get(&it.key).unwrap());
    records
        .map(|text| text.parse::<Value>().unwrap())
        .map(|it| format!("{} {}", it["seed"], it["state"]))
        .collect()
}

/// What all the devices together have made, and no one has changed since.
#[derive(Default)]
struct Made {
    lessons: BTreeSet<String>,
    games: BTreeSet<String>,
    tickets: i64,
}

impl Made {
    fn on(tab: &mut Tab) -> Self {
        let (lessons, tickets) =
            (tab.lessons().into_iter().collect(), tab.lotto_statistics().tickets());
        Self { lessons, games: games(tab), tickets }
    }

    fn follow(&mut self, before: Self, after: Self) {
        fn follow(
            all: &BTreeSet<String>,
            before: &BTreeSet<String>,
            after: &BTreeSet<String>,
        ) -> BTreeSet<String> {
            &(all - &(before - after)) | &(after - before)
        }
        self.lessons = follow(&self.lessons, &before.lessons, &after.lessons);
        self.games = follow(&self.games, &before.games, &after.games);
        self.tickets += after.tickets - before.tickets;
    }
}

fn use_device(monkey: &mut Monkey, tab: &mut Tab) {
    let numbers = [0; 4].map(|_| monkey.number(1, 99).to_string()).join(" ");
    match monkey.number(0, 5) {
        0 => _ = tab.make_lesson(&numbers, monkey.pick(&["Mon", "Tue"])),
        1 => edit(tab, &numbers),
        2 => {
            let mut pupil = Disk::default().open(&tab.visit("#/lesson?counts=3-4").give());
            tab.visit(&pupil.sit("Jo", &[3, 5]).link.to_string())
                .visit("#/lesson?counts=3-4&mode=quiz");
            (0..20).for_each(|_| _ = tab.send(fuzz::quiz_message(monkey)));
        }
        3 => {
            let (roster, (token, ..)) = (tab.roster(), monkey.pick(&Token::ALL[..4]));
            let called = monkey.pick(&["Mia", "Leo", "Dad", "Papa", "Sam", "Kim"]);
            match roster.get(token) {
                None if !tab.player_names().contains(called) => {
                    _ = tab.add_player(token, called, Start::Beginner)
                }
                _ => {
                    _ = tab.visit("#/family").send(Setting::Roster(
                        roster.renamed(token, name(called)).unwrap_or(roster),
                    ))
                }
            }
            if !tab.roster().players().is_empty() {
                tab.visit("#/family").send(family::Action::Start);
                (0..60).for_each(|_| _ = tab.send(fuzz::family_action(monkey, &tab.family_view())));
            }
        }
        _ => {
            let kind = monkey.pick(&[
                GameKind::Asterisks,
                GameKind::Climb,
                GameKind::Guess,
                GameKind::Lotto,
                GameKind::LottoDuel,
            ]);
            let link = fuzz::link(monkey, Route::Game(kind));
            tab.visit(&monkey.pick(&[kind.address().to_string(), link]));
            (0..30).for_each(|_| _ = tab.send(fuzz::message(monkey, tab)));
        }
    }
}

#[test]
fn the_laws_hold_over_random_play_on_three_devices() {
    let mut monkey = Monkey::new(31);
    for _ in 0..12 {
        // The clocks disagree by hours.
        let disks: [Disk; 3] = Default::default();
        disks.iter().for_each(|disk| disk.clock.set(monkey.number(0, 9) as u64 * 3_600_000));
        let mut tabs = disks.each_ref().map(|disk| disk.open("#/"));
        let (mut exports, mut made) = ([vec![], vec![], vec![]], Made::default());
        for _ in 0..12 {
            for tab in &mut tabs {
                let before = Made::on(tab);
                use_device(&mut monkey, tab);
                made.follow(before, Made::on(tab));
            }
            let one = monkey.number(0, 2) as usize;
            let other = (one + monkey.number(1, 2) as usize) % 3;
            let [ours, theirs] = tabs.get_disjoint_mut([one, other]).unwrap();

            let (before, file, back) =
                ([shown(ours), shown(theirs)], theirs.export(), ours.export());
            let after = shown(ours.import(&file));
            assert!(before.iter().all(|it| it.results.is_subset(&after.results)));

            exports[one].push(back.clone());
            let stored = disks[one].contents();
            for again in [&file, &monkey.pick(&exports[one])] {
                assert!(
                    ours.import(again).note().starts_with("There was nothing to add."),
                    "{}",
                    ours.note()
                );
                assert_eq!(disks[one].contents(), stored);
            }

            theirs.import(&if monkey.number(0, 1) == 0 { back } else { ours.export() });
            assert_eq!(shown(theirs), after);
        }
        let files = tabs.each_ref().map(Tab::export);
        files.iter().for_each(|file| _ = tabs[0].import(file));
        let all = Made::on(&mut tabs[0]);
        assert_eq!((all.lessons, all.tickets), (made.lessons, made.tickets));
        assert_eq!(&made.games - &all.games, BTreeSet::new());
    }
}

#[test]
fn an_import_brings_back_what_was_removed() {
    let mut tab = device();
    tab.make_lesson("1", "A").visit("#/lotto").draw().add_player(Token::Star, "Mia", Start::ToTen);
    tab.visit("#/lesson?counts=1&mode=quiz").sit("Jo", &[1]);
    tab.visit("#/asterisks").send(asterisks::Action::Guess("30".into()));
    let (file, before) = (tab.export(), (shown(&mut tab), games(&mut tab)));
    let saved = tab.saved();
    let all = [&saved.games, &saved.lessons, &saved.players, &saved.statistics, &saved.results]
        .map(Vec::clone)
        .concat();
    all.into_iter().for_each(|it| _ = tab.send(SaveMsg::Remove(it.key, it.name)));
    assert!(
        tab.saved().is_empty() && !["Jo", "Mia"].iter().any(|name| tab.export().contains(name))
    );
    tab.import(&file);
    assert_eq!((shown(&mut tab), games(&mut tab)), before);
}
