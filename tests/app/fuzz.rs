//! Random links and moves for each game, the lab and lessons. A new game does not compile until it is here too.

use hunch::lesson::quiz::Msg as QuizMsg;
use std::rc::Rc;

use hunch::{
    frame::Msg,
    games,
    games::{
        GameKind, GameLink, Setting, View, asterisks, climb,
        duel::Seat,
        face_off, family,
        family::{Player, Roster, Start, Token},
        guess, lotto, series,
    },
    input::{Choice, Name, Span},
    lab,
    lab::{Lab, Msg as LabMsg, Scheduler, Simulator},
    lesson,
    lesson::{Edit, QuizAction, Step},
    picture::{Pattern, TalkAction},
    site::{Route, ToolsPage},
};

use crate::{
    common::{Monkey, seed},
    tab::{AnyMsg, Tab},
};

/// Every route that has a state.
pub fn routes() -> Vec<Route> {
    GameKind::all().map(Route::Game).chain([Route::Lab, Route::Lesson]).collect()
}

/// A hash that opens the route.
pub fn link(monkey: &mut Monkey, route: Route) -> String {
    let seed = Some(seed(&monkey.number(0, 40).to_string()));
    let setup = match route {
        Route::Game(GameKind::Asterisks) => asterisks_setup(monkey).into(),
        Route::Game(GameKind::Guess) => guess_setup(monkey).into(),
        Route::Game(GameKind::GuessDuel) => {
            guess::duel::Setup::from(guess_setup(monkey).rules.range()).into()
        }
        Route::Game(kind) => kind.classic(),
        Route::Lab => return lab_link(monkey),
        _ => return lesson_link(monkey),
    };
    GameLink { setup, seed }.address().to_string()
}

/// Something that the open page could send, and that is often accepted.
pub fn message(monkey: &mut Monkey, tab: &Tab) -> AnyMsg {
    match tab.route() {
        Some(Route::Lab) => lab_message(monkey, &tab.lab_view()),
        _ if is_quiz(tab) => quiz_message(monkey).into(),
        Some(Route::Lesson) => lesson_action(monkey, &tab.lesson_view()).into(),
        _ => game_message(monkey, tab.view(), tab).into(),
    }
}

pub fn game_message(monkey: &mut Monkey, view: View, tab: &Tab) -> games::Msg {
    match view {
        View::Asterisks(view) => asterisks_action(monkey, view.rules).into(),
        View::Climb(view) => climb_action(monkey, &view).into(),
        View::Guess(view) => guess_action(monkey, view.rules).into(),
        View::GuessDuel(view) => guess_duel_action(monkey, &view).into(),
        View::Lotto(_) => lotto_action(monkey).into(),
        View::LottoDuel(_) => lotto_duel_action(monkey).into(),
        View::FaceOff(_) => face_off_action(monkey),
        View::Match(view) => {
            use series::Action::*;
            let games::Msg::Play(action) = game_message(monkey, *view.game, tab) else {
                unreachable!()
            };
            if monkey.number(0, 9) == 0 {
                monkey.pick(&[Next, Next, Pass, Rematch])
            } else {
                Play(action.into())
            }
            .into()
        }
        View::Family(view) => family_message(monkey, &view, &tab.players().roster),
    }
}

/// The part of the view that a reload must bring back.
pub fn stored_view(tab: &Tab) -> String {
    match tab.route() {
        Some(Route::Lab) => stored_lab(tab.lab_view()),
        _ if is_quiz(tab) => format!("{:?} {:?}", tab.quiz(), tab.quiz_screen().set_aside()),
        Some(Route::Lesson) => stored_lesson(tab.lesson_view()),
        _ => stored_game(tab.view()),
    }
}

fn stored_game(mut view: View) -> String {
    match &mut view {
        // A presenter's holding and regrouping are not stored, and they change which picture shows.
        View::Asterisks(view) if view.rules.mode == asterisks::Mode::Class => {
            (view.picture, view.flashing, view.talk) = Default::default();
        }
        View::Family(view) => {
            view.first = None;
            if let family::Stage::Asking(_, asked) | family::Stage::Answered(_, asked, _) =
                &mut view.stage
            {
                asked.counted.clear();
            }
        }
        _ => {}
    }
    format!("{view:?}")
}

/// A run that was stopped comes back as a whole run of that many tickets.
fn stored_lab(mut lab: Lab) -> String {
    if let lab::Stage::Ended(results) = &mut lab.stage {
        let results = Rc::make_mut(results);
        results.config = results.reproducing_config();
        // One person is no town, even if they were the first of one.
        if results.config.people == 1 {
            results.town = Default::default();
        }
    }
    format!("{lab:?}")
}

/// A presentation stores only its place, and an editor only what its link holds.
fn stored_lesson(view: lesson::View) -> String {
    match view {
        lesson::View::Present { setup, slide, .. } => {
            let is_finished = slide.place + 1 == slide.cards && slide.revealed.is_some();
            format!("{setup:?} {}", if is_finished { 0 } else { slide.place })
        }
        lesson::View::Ending { setup, .. } => format!("{setup:?} 0"),
        lesson::View::Editor(editor) => format!("{:?}", editor.setup),
        view => format!("{view:?}"),
    }
}

fn choice<T: Choice>(monkey: &mut Monkey) -> T {
    monkey.pick(T::ALL).0
}

/// Mostly a number within the span.
fn typed(monkey: &mut Monkey, span: Span) -> String {
    match monkey.number(0, 9) {
        0 => monkey.text(),
        _ => monkey.number(i64::from(span.min()) - 1, span.max().into()).to_string(),
    }
}

fn talk_action(monkey: &mut Monkey) -> TalkAction {
    use TalkAction::*;
    let (way, mark) = (monkey.number(0, 2) as usize, monkey.number(0, 20) as usize);
    let pattern = monkey.pick(&[None, Some(Pattern::Frames), Some(Pattern::Rows(3))]);
    monkey.pick(&[Hold(mark > 9), Regroup(pattern), Colour(way, mark), NextGroup, AnotherWay])
}

pub fn asterisks_setup(monkey: &mut Monkey) -> asterisks::Setup {
    let min = monkey.number(1, 197);
    let flash = Some(monkey.number(500, 10_000)).filter(|ms| ms % 2 == 0);
    let (max, target) = (min + monkey.number(0, 3), monkey.number(1, 3));
    let mut rules = asterisks::Rules::new(min, max, target, flash).unwrap();
    (rules.layout, rules.win, rules.mode) = (choice(monkey), choice(monkey), choice(monkey));
    asterisks::Setup { rules, answer_shown: monkey.number(0, 3) == 0 }
}

fn asterisks_action(monkey: &mut Monkey, rules: asterisks::Rules) -> asterisks::Action {
    use asterisks::Action::*;
    let guess = Guess(typed(monkey, rules.counts()));
    let rare = [ShowAnswer(monkey.number(0, 9) == 0), Talk(talk_action(monkey))];
    let rare = monkey.pick(&rare);
    monkey.pick(&[guess.clone(), guess, Show, Cover, Interrupt, Reveal, Next, Harder, rare])
}

fn climb_action(monkey: &mut Monkey, view: &climb::View) -> climb::Action {
    use climb::{Action::*, Stage};
    let place = monkey.number(0, 3) as usize;
    let actions: &[_] = match view.stage {
        _ if monkey.number(0, 15) == 0 => &[End, Next, Answer(place), Pause(place > 1)],
        Stage::Unstarted | Stage::Over(_) => &[Start],
        Stage::Asking(_) => &[Answer(place), Answer(0), Interrupt, LookAgain],
        Stage::Answered(..) => &[Next],
    };
    monkey.pick(actions)
}

pub fn guess_setup(monkey: &mut Monkey) -> guess::Setup {
    if monkey.number(0, 2) == 0 {
        return monkey.pick(&guess::PRESETS).rules.into();
    }
    let min = monkey.number(-1_000_000_000, 999_999_000);
    let mut rules =
        guess::Rules::new(min, min + monkey.number(0, 30), monkey.number(1, 8)).unwrap();
    rules.mode = choice(monkey);
    let is_chosen = rules.mode == guess::Mode::Hunt && monkey.number(0, 3) == 0;
    guess::Setup { rules, secret: is_chosen.then_some(min as i32) }
}

fn guess_action(monkey: &mut Monkey, rules: guess::Rules) -> guess::Action {
    use guess::Action::*;
    let (text, index) = (typed(monkey, rules.range()), monkey.number(0, 9) as usize);
    let (answer, rare) = (choice(monkey), monkey.pick(&[Hint, Choose, PlayAgain, TakeBack(index)]));
    monkey.pick(&[Guess(text.clone()), Guess(text.clone()), Hide(text), Answer(answer), rare])
}

fn guess_duel_action(monkey: &mut Monkey, view: &guess::duel::View) -> guess::duel::Action {
    use guess::duel::Action::*;
    let left = view.turn().and_then(|seat| view.hunts[seat as usize].last()?.left);
    let (text, rare) =
        (typed(monkey, left.unwrap_or(view.range)), monkey.pick(&[Choose, LetComputerChoose]));
    monkey.pick(&[Guess(text.clone()), Guess(text.clone()), Hide(text), Next, rare])
}

fn lotto_action(monkey: &mut Monkey) -> lotto::Action {
    use lotto::Action::*;
    let (edit, typed) = ticket_input(monkey);
    let rare = monkey.pick(&[DrawUntilWin, Advance, Finish]);
    monkey.pick(&[edit.clone().into(), edit.into(), Draw(typed), Draw(String::new()), rare])
}

fn lotto_duel_action(monkey: &mut Monkey) -> lotto::duel::Action {
    use lotto::duel::Action::*;
    let (edit, typed) = ticket_input(monkey);
    let rare = monkey.pick(&[Advance, Finish, SameNumbers, TakeBack]);
    monkey.pick(&[Edit(edit), Done(typed), Done(String::new()), Next, rare])
}

/// An edit, and what might be left in the box.
fn ticket_input(monkey: &mut Monkey) -> (lotto::Edit, String) {
    use lotto::Edit::*;
    let (noise, ball) = (monkey.text(), monkey.number(0, 70) as u8);
    let typed = monkey.pick(&["", "7", "1 2 3", "4 5 6 7 8 9", &noise]).to_string();
    (monkey.pick(&[Toggle(ball), Enter(typed.clone()), QuickPick, QuickPick, Clear]), typed)
}

fn face_off_action(monkey: &mut Monkey) -> games::Msg {
    use face_off::Action::*;
    let (seat, pick, microseconds) =
        (monkey.pick(&Seat::BOTH), monkey.number(0, 3) as usize, monkey.number(0, 9) as u32);
    let (answer, rare) = (
        Answer(face_off::Answer { seat, pick, microseconds }),
        monkey.pick(&[Start, Start, Pause, Rematch, EvenItOut]),
    );
    monkey.pick(&[answer, answer, Advance, Advance, rare]).into()
}

fn family_message(monkey: &mut Monkey, view: &family::View, roster: &Roster) -> games::Msg {
    let token = monkey.pick(&Token::ALL[..3]).0;
    if roster.players().is_empty() || monkey.number(0, 60) == 0 {
        let joining = Player::new(token, Name::default(), choice::<Start>(monkey), &seed("id"));
        return Setting::Roster(roster.added(joining).unwrap_or_else(|_| roster.without(token)))
            .into();
    }
    family_action(monkey, view).into()
}

pub fn family_action(monkey: &mut Monkey, view: &family::View) -> family::Action {
    use family::{Action::*, Stage};
    let (place, token) = (monkey.number(0, 3) as usize, monkey.pick(&Token::ALL[..3]).0);
    let actions: &[_] = match view.stage {
        _ if monkey.number(0, 30) == 0 => &[ToLobby, Start, Ready, Answer(place), Next],
        Stage::Lobby(_) => &[Toggle(token), Together(place > 1), Start],
        Stage::Waiting(_) => &[Ready],
        Stage::Asking(..) => &[Answer(place), Answer(0), Count(0, place), Interrupt, Ready],
        Stage::Answered(..) if view.next_seat.is_some() => &[Ready],
        Stage::Answered(..) => &[Next],
        Stage::AtGoal => &[Next, ToLobby],
        Stage::Over(_) => &[Start, ToLobby],
    };
    monkey.pick(actions)
}

fn lab_link(monkey: &mut Monkey) -> String {
    // A real lottery's tables are slow to build, so it is rare.
    let lottery = match monkey.number(0, 19) {
        0 => "price=3",
        _ => monkey.pick(&["pick=2&from=5&bonus=1&prize2=9", "pick=3&from=10"]),
    };
    let (tickets, people) = (monkey.number(1, 300), monkey.pick(&[1, 1, 7]));
    format!("#/lab?seed={}&tickets={tickets}&people={people}&{lottery}", monkey.number(0, 40))
}

/// Plays the run that the link asks for, and often stops it early.
fn lab_message(monkey: &mut Monkey, lab: &Lab) -> AnyMsg {
    let Some(config) = lab.wanted() else { return Msg::Navigate(lab_link(monkey)).into() };
    let (mut scheduler, mut simulator) = (Scheduler::new(config), Simulator::default());
    for _ in 0..monkey.pick(&[0, 20, usize::MAX]) {
        let Some(batch) = scheduler.next_batch() else { break };
        scheduler.accept(&batch, simulator.play(&batch));
    }
    LabMsg::Finish(scheduler.results().clone().into()).into()
}

fn lesson_link(monkey: &mut Monkey) -> String {
    let counts = monkey.pick(&["3", "2-5-27", "7-9-200&layout=rows3-dice-groups12"]);
    let mode = monkey.pick(&["edit", "sheet", "present", "quiz", "quiz&feedback=1&close=1"]);
    format!("#/lesson?counts={counts}&flash={}&mode={mode}", monkey.pick(&["off", "500"]))
}

fn lesson_action(monkey: &mut Monkey, view: &lesson::View) -> lesson::Action {
    let (text, number) = (monkey.text(), monkey.number(1, 9));
    let (place, talk) = (monkey.number(0, 3) as usize, talk_action(monkey));
    match view {
        lesson::View::Editor(_) => {
            use Edit::*;
            let numbers = Numbers(format!("{number} 7+5 {}+?=9", place + 1));
            let rare = monkey.pick(&[Remove(place), Undo, Feedback(place > 1)]);
            monkey
                .pick(&[
                    Title(text.clone()),
                    Numbers(text),
                    numbers,
                    Swap(0, place),
                    EndTyping,
                    rare,
                ])
                .into()
        }
        lesson::View::Sheet { .. } => Edit::ExtraVersions(place as u8).into(),
        lesson::View::Present { .. } | lesson::View::Ending { .. } => {
            use Step::*;
            monkey.pick(&[Flash, Reveal, Next, Back, Ask, Talk(talk)]).into()
        }
    }
}

fn is_quiz(tab: &Tab) -> bool {
    matches!(tab.tools_page(), Some(ToolsPage::Quiz(_)))
}

pub fn quiz_message(monkey: &mut Monkey) -> QuizMsg {
    use QuizAction::{Answer, Interrupt, Next, Ready};
    use QuizMsg::*;
    let (text, number) = (monkey.text(), monkey.number(1, 9));
    let action = monkey.pick(&[
        Answer(text.clone()),
        Answer(number.to_string()),
        Answer(number.to_string()),
        Ready,
        Interrupt,
        Next,
    ]);
    let rare = monkey.pick(&[TryAgain, NextPupil, CarryOn(number as usize % 3)]);
    monkey.pick(&[Act(action.clone()), Act(action), Start(text), rare])
}
