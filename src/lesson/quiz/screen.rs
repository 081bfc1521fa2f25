//! A quiz on a device that pupils hand on.

use std::rc::Rc;

use derive_more::From;

use super::{
    Disclosure, Pupil, QuizAction, QuizView, StoredAttempt,
    attempt::{Attempt, Phase},
};
use crate::{
    frame::{Frame, Page, Stop},
    input::{Message, Name},
    lesson::{AttemptId, Setup, StoredResult, results},
    link::Address,
    random::Seed,
    storage::Save,
    timer::Timer,
};

/// How long a result stays up, in case its pupil walks away from it.
const RESULT_MS: u32 = 30_000;

#[derive(Clone)]
pub struct Screen {
    open: StoredAttempt,
    /// Its record as this tab last read or wrote it, which shows whether another tab has changed it.
    text: Option<Rc<str>>,
    disclosure: Disclosure,
    /// The other unfinished attempts at this link.
    set_aside: Rc<Vec<StoredAttempt>>,
    /// On the first screen: each result of this quiz that is on the device, as a name and a link.
    pub finished: Rc<Vec<(Name, Address)>>,
    /// The device gave this quiz.
    pub is_teachers: bool,
}

#[derive(Clone, Debug, From)]
pub enum Msg {
    /// With the name that was typed.
    Start(String),
    #[from]
    Act(QuizAction),
    /// Adds the pupil's answers to their result.
    ShowAnswers,
    /// Brings a covered result back.
    ShowResult,
    TryAgain,
    /// An unfinished attempt is set aside for later.
    NextPupil,
    /// With the attempt at this index among those set aside.
    CarryOn(usize),
}

impl Screen {
    /// At the attempt that was left on the screen, if there is one.
    pub fn new(setup: &Setup, seed: &Seed, is_teachers: bool, save: &mut Save) -> Self {
        let open = StoredAttempt::left_open(setup, seed, save);
        let (text, disclosure, set_aside, finished) = Default::default();
        let mut screen =
            Self { open: open.clone(), text, disclosure, set_aside, finished, is_teachers };
        screen.show(open, save);
        screen
    }

    /// A result comes back covered, since anyone may have opened it.
    fn show(&mut self, open: StoredAttempt, save: &mut Save) {
        self.text = save.get(&open.key).map(Rc::from);
        self.disclosure =
            if open.attempt.phase == Phase::Done { Disclosure::Covered } else { Disclosure::Ticks };
        self.open = open;
        self.load_others(save);
    }

    fn load_others(&mut self, save: &mut Save) {
        let StoredAttempt { key, setup, seed, .. } = &self.open;
        let mut others = StoredAttempt::on_quiz(save, setup);
        others.retain(|it| {
            it.key != *key && it.setup == *setup && it.seed == *seed && it.is_under_way()
        });
        let mut finished = StoredResult::on_quiz(save, setup);
        finished.sort_by_cached_key(|it| it.time);
        let link = |it: &StoredResult| {
            (it.result.pupil.name.clone(), results::address(&it.setup, &it.result))
        };
        (self.set_aside, self.finished) =
            (others.into(), Rc::new(finished.iter().map(link).collect()));
    }

    pub fn setup(&self) -> &Setup {
        &self.open.setup
    }

    pub fn view(&self) -> QuizView {
        self.open.attempt.view(&self.open.setup, &self.open.seed, self.disclosure)
    }

    pub fn set_aside(&self) -> Vec<Name> {
        self.set_aside.iter().map(|it| it.attempt.pupil.name.clone()).collect()
    }

    pub fn update(&mut self, msg: Msg, frame: &mut Frame) -> Result<(), Stop> {
        let save = &mut frame.save;
        match (msg, self.open.attempt.phase, self.disclosure) {
            (Msg::Start(name), Phase::Welcome, _) => {
                let pupil = self.pupil(Name::new(&name)?, save);
                self.act(&QuizAction::Start(pupil), frame)?;
            }
            (Msg::Act(action), ..) => self.act(&action, frame)?,
            (Msg::ShowAnswers, Phase::Done, Disclosure::Ticks) => {
                self.disclosure = Disclosure::Answers
            }
            (Msg::ShowResult, Phase::Done, Disclosure::Covered) => {
                self.disclosure = Disclosure::TicksOnly
            }
            (Msg::TryAgain, Phase::Done, _) => {
                let pupil = self.open.attempt.pupil.clone();
                (self.open.attempt, self.disclosure) =
                    (Attempt { pupil, ..Attempt::default() }, Disclosure::Ticks);
                self.store(save);
                self.load_others(save);
            }
            (Msg::NextPupil, ..) => self.hand_on(save),
            (Msg::CarryOn(index), Phase::Welcome, _) => self.carry_on(index, frame),
            _ => return Ok(()),
        }
        frame.after_move(self.describe(frame));
        Ok(())
    }

    fn act(&mut self, action: &QuizAction, frame: &mut Frame) -> Result<(), Message> {
        let was_complete = self.open.is_complete();
        self.open.attempt = self.open.attempt.after(action, &self.open.setup)?;
        if self.open.is_complete() && !was_complete {
            StoredResult::of(&self.open, frame.save.now()).store(&mut frame.save);
        }
        self.store(&mut frame.save);
        frame.play(&|_| self.view().sound(self.timer()));
        Ok(())
    }

    fn store(&mut self, save: &mut Save) {
        self.open.store(save);
        self.text = save.get(&self.open.key).map(Rc::from);
    }

    /// Their attempt follows the last one under that name. Without a name, it follows only one that
    /// has not been handed on.
    fn pupil(&self, name: Name, save: &mut Save) -> Pupil {
        let attempts = StoredAttempt::on_quiz(save, &self.open.setup).into_iter();
        let mut earlier: Vec<_> = attempts
            .filter(|it| !name.is_blank() || !it.is_set_aside)
            .map(|it| it.attempt.pupil)
            .collect();
        if !name.is_blank() {
            earlier.extend(
                StoredResult::on_quiz(save, &self.open.setup).into_iter().map(|it| it.result.pupil),
            );
        }
        let last = earlier.iter().filter(|it| it.name.is_like(&name)).map(|it| it.attempt).max();
        Pupil { name, attempt: last.unwrap_or(0) + 1, id: Some(AttemptId::new(save.new_id())) }
    }

    fn hand_on(&mut self, save: &mut Save) {
        let mut unnamed = StoredAttempt::on_quiz(save, &self.open.setup);
        unnamed.retain(|it| !it.is_set_aside && it.attempt.pupil.name.is_blank());
        unnamed.into_iter().chain([self.open.clone()]).for_each(|it| it.put_away(save));
        self.show(StoredAttempt::new(&self.open.setup, &self.open.seed, save.new_id()), save);
    }

    fn carry_on(&mut self, index: usize, frame: &mut Frame) {
        let save = &mut frame.save;
        let Some(chosen) =
            self.set_aside.get(index).and_then(|it| StoredAttempt::load(save, &it.key))
        else {
            return;
        };
        save.set(&self.open.key, None);
        self.show(StoredAttempt { is_set_aside: false, ..chosen }, save);
        self.store(save);
        frame.play(&|_| self.view().sound(self.timer()));
    }

    /// Ends a flash in this way, or covers a result.
    fn cover(&mut self, ending: QuizAction, frame: &mut Frame) {
        match self.open.attempt.phase {
            Phase::Done => self.disclosure = Disclosure::Covered,
            _ => _ = self.act(&ending, frame),
        }
    }
}

impl Page for Screen {
    fn describe(&self, frame: &Frame) -> String {
        self.view().announcement(frame.settings.hears_ticks())
    }

    /// An attempt that has been removed or set aside elsewhere leaves the screen too.
    fn catch_up(&mut self, Frame { save, .. }: &mut Frame) -> bool {
        let StoredAttempt { key, setup, seed, attempt, .. } = &self.open;
        // The first screen lists other attempts, so it is always read again.
        if attempt.phase != Phase::Welcome && save.get(key).as_deref() == self.text.as_deref() {
            return false;
        }
        let moved = StoredAttempt::load(save, key).filter(|it| !it.is_set_aside);
        let now = moved.unwrap_or_else(|| StoredAttempt::left_open(setup, seed, save));
        let has_moved = now.attempt != *attempt;
        self.show(now, save);
        has_moved
    }

    fn timer(&self) -> Option<Timer> {
        let attempt = &self.open.attempt;
        match (attempt.phase, self.disclosure) {
            (Phase::Done, Disclosure::Covered) => None,
            (Phase::Done, disclosure) => Some(Timer::new(RESULT_MS, disclosure as u64)),
            _ => Some(Timer::of_flash(
                attempt.flash_ms(&self.open.setup)?.into(),
                attempt.answers.len() as u64,
            )),
        }
    }

    fn time_up(&mut self, frame: &mut Frame) {
        self.cover(QuizAction::Cover, frame);
    }

    fn interrupt(&mut self, frame: &mut Frame) -> bool {
        self.timer().map(|_| self.cover(QuizAction::Interrupt, frame)).is_some()
    }
}
