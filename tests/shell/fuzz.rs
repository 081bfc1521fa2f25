//! Random links and moves for each activity. One that is in the list of activities must be here
//! too, or this does not compile.

use std::{fmt::Debug, rc::Rc};

use hunch::{
    each_activity,
    games::{
        Kind,
        asterisks::{self, activity::Asterisks},
        family::{self, Family, Player, ROSTER, Start, Token},
        guess::activity::Guess,
        lotto::activity::{Lotto, Move as LottoMove},
    },
    input::{Choice, Name},
    lab::{Scheduler, Simulator, activity::Lab},
    lesson::{self, Edit, Lesson, QuizAction, Step},
    link::{GameLink, Page, Route, Slot},
    picture::{NumberTalk, Pattern, TalkAction},
    shell::{activity::Activity, model::Msg},
    table::{Move, Setup},
    teachers::Teachers,
};

use crate::{
    common::{Monkey, seed},
    page::Tab,
};

pub const FUZZERS: &[Fuzzer] = &each_activity!(Fuzzer::of);

/// An activity's [`Fuzz`], with its types hidden.
#[derive(Clone, Copy)]
pub struct Fuzzer {
    pub name: &'static str,
    pub link: fn(&mut Monkey) -> String,
    pub message: fn(&mut Monkey, &Tab) -> Msg,
    pub stored_view: fn(&Tab) -> String,
}

impl Fuzzer {
    const fn of<A: Fuzz>() -> Self {
        Self {
            name: A::NAME,
            link: A::link,
            message: |monkey, tab| A::message(monkey, &tab.view::<A>().unwrap(), tab),
            stored_view: |tab| format!("{:?}", A::stored_view(tab.view::<A>().unwrap())),
        }
    }
}

trait Fuzz: Activity<View: Debug> {
    /// A hash that opens it.
    fn link(monkey: &mut Monkey) -> String;

    /// Something that its screen could send, and that is often accepted.
    fn message(monkey: &mut Monkey, view: &Self::View, tab: &Tab) -> Msg;

    /// The part of a view that a reload must bring back.
    fn stored_view(view: Self::View) -> impl Debug {
        view
    }
}

fn classic_link(monkey: &mut Monkey, kind: Kind) -> String {
    let link =
        GameLink { setup: monkey.setup(kind), seed: seed(&monkey.number(0, 40).to_string()) };
    Route::from(Page::Game(Slot::Linked(link))).to_string()
}

fn classic_move(monkey: &mut Monkey, setup: Setup) -> Msg {
    match monkey.action(setup) {
        Move::Asterisks(action) => Msg::play::<Asterisks>(action),
        Move::Guess(action) => Msg::play::<Guess>(action),
        Move::Lotto(action) => Msg::play::<Lotto>(LottoMove::Act(action)),
    }
}

fn talk(monkey: &mut Monkey) -> TalkAction {
    use TalkAction::*;
    let (way, mark) = (monkey.number(0, 2) as usize, monkey.number(0, 20) as usize);
    let pattern = monkey.pick(&[None, Some(Pattern::Frames), Some(Pattern::Rows(3))]);
    monkey.pick(&[Hold(mark > 9), Regroup(pattern), Colour(way, mark), NextGroup, AnotherWay])
}

impl Fuzz for Asterisks {
    fn link(monkey: &mut Monkey) -> String {
        classic_link(monkey, Kind::Asterisks)
    }

    fn message(monkey: &mut Monkey, board: &Self::View, _: &Tab) -> Msg {
        match monkey.number(0, 19) {
            0 => Msg::play::<Self>(asterisks::activity::Move::Talk(talk(monkey))),
            _ => classic_move(monkey, board.view.rules.into()),
        }
    }

    /// A presenter's holding and regrouping are not stored, and they change which field shows.
    fn stored_view(board: Self::View) -> impl Debug {
        (board.view, board.rounds, board.picture.filter(|_| board.talk == NumberTalk::default()))
    }
}

impl Fuzz for Guess {
    fn link(monkey: &mut Monkey) -> String {
        classic_link(monkey, Kind::Guess)
    }

    fn message(monkey: &mut Monkey, view: &Self::View, _: &Tab) -> Msg {
        classic_move(monkey, view.rules.into())
    }
}

impl Fuzz for Lotto {
    fn link(monkey: &mut Monkey) -> String {
        classic_link(monkey, Kind::Lotto)
    }

    fn message(monkey: &mut Monkey, _: &Self::View, _: &Tab) -> Msg {
        let typed = monkey.pick(&["", "7", "1 2 3", "4 5 6 7 8 9"]).to_string();
        match monkey.number(0, 9) {
            0 => Msg::play::<Self>(LottoMove::Enter(typed)),
            1 => Msg::play::<Self>(LottoMove::DrawTyped(typed)),
            _ => classic_move(monkey, Setup::Lotto),
        }
    }
}

impl Fuzz for Family {
    fn link(monkey: &mut Monkey) -> String {
        format!("#/family?seed={}", monkey.number(0, 40))
    }

    fn message(monkey: &mut Monkey, view: &Self::View, tab: &Tab) -> Msg {
        use family::Action::*;
        let (place, token) = (monkey.number(0, 3) as usize, monkey.pick(&Token::ALL[..3]).0);
        let roster = tab.settings().get(&ROSTER);
        let joining = Player::new(token, Name::default(), monkey.pick(self::Start::ALL).0);
        let edited = roster.added(joining).unwrap_or_else(|_| roster.without(token));
        let actions: &[_] = match view.stage {
            _ if roster.players().is_empty() || monkey.number(0, 60) == 0 => {
                return Msg::Configure(vec![ROSTER.to(&edited)]);
            }
            _ if monkey.number(0, 30) == 0 => &[ToLobby, Start, Ready, Answer(place), Next],
            family::Stage::Lobby(_) => &[Toggle(token), Together(place > 1), Start],
            family::Stage::Waiting(_) => &[Ready],
            family::Stage::Asking(..) => &[Answer(place), Answer(0), Count(0, place)],
            family::Stage::Answered(..) => &[Next],
            family::Stage::Over(_) => &[Start, ToLobby],
        };
        Msg::play::<Self>(monkey.pick(actions))
    }

    fn stored_view(mut view: Self::View) -> impl Debug {
        if let family::Stage::Asking(_, asked) | family::Stage::Answered(_, asked, _) =
            &mut view.stage
        {
            asked.counted.clear();
        }
        view
    }
}

impl Fuzz for Lab {
    fn link(monkey: &mut Monkey) -> String {
        // A real lottery's tables are slow to build, so it is rare.
        let lottery = match monkey.number(0, 19) {
            0 => "price=3",
            _ => monkey.pick(&["pick=2&from=5&bonus=1&prize2=9", "pick=3&from=10"]),
        };
        let (tickets, people) = (monkey.number(1, 300), monkey.pick(&[1, 1, 7]));
        let seed = monkey.number(0, 40);
        format!("#/lab?seed={seed}&tickets={tickets}&people={people}&{lottery}")
    }

    /// Plays the run that the link asks for, and often stops it early.
    fn message(monkey: &mut Monkey, lab: &Self, _: &Tab) -> Msg {
        let Some(config) = lab.wanted() else { return Msg::Visit(Self::link(monkey)) };
        let (mut scheduler, mut simulator) = (Scheduler::new(config), Simulator::default());
        for _ in 0..monkey.pick(&[0, 20, usize::MAX]) {
            let Some(batch) = scheduler.next_batch() else { break };
            scheduler.accept(&batch, simulator.play(&batch));
        }
        lab.ending(scheduler.results())
    }

    /// A run that was stopped comes back as a whole run of that many tickets.
    fn stored_view(mut lab: Self) -> impl Debug {
        if let Stage::Ended(findings) = &mut lab.stage {
            Rc::make_mut(findings).question = findings.reproducing_question();
        }
        lab
    }
}

impl Fuzz for Lesson {
    fn link(monkey: &mut Monkey) -> String {
        let counts = monkey.pick(&["3", "2-5-27", "7-9-200&layout=rows3-dice-groups12"]);
        let mode = monkey.pick(&["edit", "sheet", "present", "quiz", "quiz&feedback=1&close=1"]);
        format!("#/lesson?counts={counts}&flash={}&mode={mode}", monkey.pick(&["off", "500"]))
    }

    fn message(monkey: &mut Monkey, view: &Self::View, _: &Tab) -> Msg {
        let (text, number) = (monkey.text(), monkey.number(1, 9));
        let (place, talk) = (monkey.number(0, 3) as usize, talk(monkey));
        let action: lesson::Action = match view {
            lesson::View::Editor { .. } => {
                use Edit::*;
                let numbers = Numbers(format!("{number} 12 {}", place + 1));
                let edits = [Title(text.clone()), Numbers(text), numbers, Swap(0, place), Keep];
                let rare = monkey.pick(&[Remove(place), Clear, Feedback(place > 1)]);
                monkey.pick(&[&edits[..], &[rare]].concat()).into()
            }
            lesson::View::Sheet { .. } => Edit::ExtraVersions(place as u8).into(),
            lesson::View::Present { .. } => {
                use Step::*;
                monkey.pick(&[Flash, Reveal, Next, Back, Talk(talk)]).into()
            }
            lesson::View::Quiz { .. } => {
                use QuizAction::*;
                let answers = [Answer(text.clone()), Answer(number.to_string())];
                let others = [Start(text), Ready, Next, TryAgain, NextPupil];
                monkey.pick(&[&answers[..], &others].concat()).into()
            }
        };
        Msg::play::<Self>(action)
    }

    /// A presentation stores only its place, and an editor only what its link holds.
    fn stored_view(view: Self::View) -> impl Debug {
        match view {
            lesson::View::Present { setup, slide, .. } => format!("{setup:?} {}", slide.place),
            lesson::View::Editor { setup, .. } => format!("{setup:?}"),
            view => format!("{view:?}"),
        }
    }
}

impl Fuzz for Teachers {
    fn link(_: &mut Monkey) -> String {
        "#/teachers".into()
    }

    fn message(_: &mut Monkey, (): &(), _: &Tab) -> Msg {
        Msg::CatchUp
    }
}
