//! A lesson's state and reducer, which pass each action to the editor, the presentation or the quiz.

use derive_more::From;

use super::{
    Edit, EditorView, Mode, Pupil, QuizAction, QuizResult, QuizView, Setup, Slide, Step, Version,
    attempt::{Phase, Saved},
    editor::Editor,
    present::Presentation,
    quiz::Quiz,
    sheet::versions,
};
use crate::{
    i18n::{plural, tr},
    input::Message,
    json,
    json::Value,
    picture::Picture,
    random::Seed,
    sound::{Sound, Tone},
    timer::Timer,
};

#[derive(Clone)]
pub struct Lesson {
    pub setup: Setup,
    state: State,
}

#[derive(Clone)]
enum State {
    /// In the editor, on the sheet or at the results.
    Preparing(Editor),
    Presenting(Presentation),
    Quizzing(Quiz),
}

#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Action {
    Edit(Edit),
    Present(Step),
    Quiz(QuizAction),
}

/// A quiz's view holds no setup, whose counts are its answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum View {
    Editor(EditorView),
    Sheet {
        setup: Setup,
        seed: Seed,
        versions: Vec<Version>,
    },
    Present {
        setup: Setup,
        seed: Seed,
        slide: Slide,
    },
    /// After the last card.
    Ending {
        setup: Setup,
        seed: Seed,
    },
    Results {
        setup: Setup,
        seed: Seed,
    },
    Quiz {
        title: String,
        view: QuizView,
    },
}

impl Lesson {
    pub(super) fn start(setup: &Setup) -> Self {
        let state = match (setup.mode, Presentation::at(0, &setup.deck)) {
            (Mode::Present, Some(presentation)) => State::Presenting(presentation),
            (Mode::Quiz, _) => State::Quizzing(Quiz::default()),
            _ => State::Preparing(Editor::new(setup)),
        };
        Self { setup: setup.clone(), state }
    }

    pub(super) fn reduce(&self, action: &Action) -> Result<Self, Message> {
        let mut next = self.clone();
        match (action, &mut next.state) {
            (Action::Edit(edit), State::Preparing(editor)) => {
                next.setup = editor.edit(edit, &self.setup)?
            }
            (&Action::Present(step), State::Presenting(shown)) => {
                *shown = shown.after(step, &self.setup.deck)
            }
            (Action::Quiz(action), State::Quizzing(quiz)) => {
                *quiz = quiz.after(action, &self.setup)?
            }
            _ => {}
        }
        Ok(next)
    }

    pub(super) fn view(&self, seed: &Seed) -> View {
        let (setup, seed) = (self.setup.clone(), seed.clone());
        match &self.state {
            State::Preparing(_) if setup.mode == Mode::Sheet => {
                View::Sheet { versions: versions(&setup, &seed), setup, seed }
            }
            State::Preparing(_) if setup.mode == Mode::Results => View::Results { setup, seed },
            State::Preparing(editor) => View::Editor(editor.view(setup, seed)),
            State::Presenting(shown) => match shown.slide(&setup.deck, &seed) {
                Some(slide) => View::Present { setup, seed, slide },
                None => View::Ending { setup, seed },
            },
            State::Quizzing(quiz) => {
                View::Quiz { title: setup.deck.title().into(), view: quiz.view(&setup, &seed) }
            }
        }
    }

    /// With `ticks`, a flash's groups are not spoken.
    pub(super) fn announcement(&self, seed: &Seed, ticks: bool) -> String {
        match self.view(seed) {
            View::Present { slide, .. } => slide.announcement(ticks),
            View::Quiz { view, .. } => view.announcement(ticks),
            View::Ending { .. } => tr("That was the last card.").into(),
            _ => match self.refusal() {
                Some(refusal) => refusal.to_string(),
                None => plural!("{count} card.", "{count} cards.", self.setup.deck.cards().len()),
            },
        }
    }

    pub(super) fn sound(&self, seed: &Seed) -> Sound {
        let ticks = |picture: Option<Picture>| match picture.zip(self.timer()) {
            Some((picture, (timer, _))) => Sound::of_flash(&[&picture], timer),
            None => Sound::default(),
        };
        match self.view(seed) {
            View::Present { slide, .. } => ticks(slide.picture),
            // The question is spoken as its card appears, and not again when that is covered.
            View::Quiz {
                view: QuizView::Asking { turn, picture: picture @ Some(_), .. }, ..
            } => Sound { speech: turn.question, ..ticks(picture) },
            View::Quiz { view: QuizView::Marked { is_right, feedback, .. }, .. } => {
                Sound::new(if is_right { Tone::Right } else { Tone::Gentle }, feedback)
            }
            _ => Sound::default(),
        }
    }

    /// Whether it holds a place or answers that only a person may remove.
    pub(super) fn holds_work(&self) -> bool {
        match &self.state {
            State::Preparing(_) => false,
            State::Presenting(shown) => {
                (1..self.setup.deck.cards().len() - 1).contains(&shown.place_to_resume())
            }
            State::Quizzing(quiz) => quiz.holds_work(),
        }
    }

    pub(super) fn is_finished_quiz(&self) -> bool {
        matches!(&self.state, State::Quizzing(quiz) if quiz.attempt.phase == Phase::Done)
    }

    pub(super) fn timer(&self) -> Option<(Timer, Action)> {
        match &self.state {
            State::Preparing(_) => None,
            State::Presenting(shown) => {
                let flash_ms = shown.flash_ms(&self.setup.deck)?;
                Some((Timer::of_flash(flash_ms.into(), shown.flashes.into()), Step::Cover.into()))
            }
            State::Quizzing(quiz) => Some((quiz.timer(&self.setup)?, QuizAction::Cover.into())),
        }
    }

    /// A presenter can flash again in any case.
    pub(super) fn interruption(&self) -> Option<Action> {
        match self.timer()? {
            (Timer { is_flash: true, .. }, Action::Quiz(_)) => Some(QuizAction::Interrupt.into()),
            (_, cover) => Some(cover),
        }
    }

    pub(super) fn save(&self) -> Value {
        json::to_value(match &self.state {
            State::Preparing(_) => Saved::default(),
            State::Presenting(shown) => Saved::at(shown.place_to_resume()),
            State::Quizzing(quiz) => quiz.save(&self.setup),
        })
    }

    pub(super) fn restore(setup: &Setup, saved: &Value) -> Option<Self> {
        let (saved, mut lesson): (Saved, _) = (json::read(saved)?, Self::start(setup));
        match &mut lesson.state {
            State::Preparing(_) => {}
            State::Presenting(shown) => *shown = Presentation::at(saved.place, &setup.deck)?,
            State::Quizzing(quiz) => *quiz = Quiz::restore(&saved, setup)?,
        }
        Some(lesson)
    }

    /// Why the lesson cannot be used yet: a box in its editor holds a text that was refused.
    pub(super) fn refusal(&self) -> Option<&Message> {
        let State::Preparing(editor) = &self.state else { return None };
        editor.refusal()
    }

    /// On a quiz's first screen: whoever is about to try again, or else a blank pupil.
    pub(super) fn welcomed_pupil(&self) -> Option<&Pupil> {
        let State::Quizzing(quiz) = &self.state else { return None };
        (quiz.attempt.phase == Phase::Welcome).then_some(&quiz.attempt.pupil)
    }

    /// A finished attempt that is not among the class's results yet, and the lesson once it is.
    pub(super) fn unrecorded_result(&self) -> Option<(QuizResult, Self)> {
        let State::Quizzing(quiz) = &self.state else { return None };
        let is_new = quiz.attempt.is_complete(&self.setup) && !quiz.attempt.is_recorded;
        let mut recorded = is_new.then(|| quiz.clone())?;
        recorded.attempt.is_recorded = true;
        Some((
            quiz.result(&self.setup),
            Self { setup: self.setup.clone(), state: State::Quizzing(recorded) },
        ))
    }
}
