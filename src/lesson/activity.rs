//! A lesson's state and reducer, which pass each action to the editor, the presentation or the quiz.

use derive_more::From;
use serde::{Deserialize, Serialize};

use super::{
    Edit, EditorView, Mode, QuizAction, QuizView, Setup, Slide, Step, Version,
    editor::Editor,
    present::Presentation,
    quiz::{Phase, Quiz},
    sheet::versions,
};
use crate::{
    activity::{Activity, Context, Progress, Sound, Timer, Tone},
    i18n::plural,
    input::{InputError, Name},
    json::{self, Value},
    picture::Look,
    random::Seed,
};

#[derive(Clone)]
pub struct Lesson {
    setup: Setup,
    state: State,
}

#[derive(Clone)]
enum State {
    /// In the editor or on the sheet.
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
    Sheet { setup: Setup, seed: Seed, versions: Vec<Version> },
    Present { setup: Setup, seed: Seed, slide: Slide },
    Quiz { title: String, view: QuizView },
}

/// A presentation keeps only its place. A lesson that is being edited is all in its setup.
#[derive(Default, Serialize, Deserialize)]
struct Saved {
    place: usize,
    name: Name,
    attempts: u64,
    answers: Vec<i64>,
    since: i64,
    #[serde(default, skip_serializing_if = "Look::is_first")]
    look: Look,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    second_looks: Vec<usize>,
}

impl Activity for Lesson {
    type Setup = Setup;
    type Action = Action;
    type Error = InputError;
    type View = View;

    fn start(setup: &Setup, _: &Seed) -> Self {
        let state = match (setup.mode, Presentation::at(0, &setup.deck)) {
            (Mode::Present, Some(presentation)) => State::Presenting(presentation),
            (Mode::Quiz, _) => State::Quizzing(Quiz::new()),
            _ => State::Preparing(Editor::new(setup)),
        };
        Self { setup: setup.clone(), state }
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn reduce(&self, action: &Action, _: Context) -> Result<Self, InputError> {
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

    fn view(&self, context: Context) -> View {
        let (setup, seed) = (self.setup.clone(), context.seed.clone());
        match &self.state {
            State::Preparing(_) if setup.mode == Mode::Sheet => {
                View::Sheet { versions: versions(&setup, &seed), setup, seed }
            }
            State::Preparing(editor) => View::Editor(editor.view(setup, seed)),
            State::Presenting(shown) => {
                View::Present { slide: shown.slide(&setup.deck, &seed), setup, seed }
            }
            State::Quizzing(quiz) => {
                View::Quiz { title: setup.deck.title().into(), view: quiz.view(&setup, &seed) }
            }
        }
    }

    fn announcement(&self, context: Context) -> String {
        let ticks = context.settings.hears_ticks();
        match self.view(context) {
            View::Present { slide, .. } => slide.announcement(ticks),
            View::Quiz { view, .. } => view.announcement(ticks),
            _ => match self.refusal() {
                Some(refusal) => refusal.to_string(),
                None => plural!("{count} card.", "{count} cards.", self.setup.deck.cards().len()),
            },
        }
    }

    fn sound(&self, context: Context) -> Sound {
        match (self.view(context), self.timer()) {
            (
                View::Present { slide: Slide { picture: Some(picture), .. }, .. }
                | View::Quiz { view: QuizView::Asking { picture: Some(picture), .. }, .. },
                Some((timer, _)),
            ) => Sound::of_flash(&[&picture], timer),
            (View::Quiz { view: QuizView::Marked { marked, count, .. }, .. }, _) => Sound::new(
                if marked.is_right { Tone::Right } else { Tone::Gentle },
                marked.feedback(count),
            ),
            _ => Sound::default(),
        }
    }

    fn progress(&self) -> Progress {
        match &self.state {
            State::Preparing(_) => Progress::default(),
            State::Presenting(shown) => {
                let is_part_way = (1..self.setup.deck.cards().len() - 1).contains(&shown.place);
                Progress { has_entries: is_part_way, ..Progress::default() }
            }
            State::Quizzing(quiz) => Progress {
                is_under_way: quiz.phase != Phase::Welcome,
                has_entries: quiz.attempts > 0,
                is_result: quiz.attempts > 0 && matches!(quiz.phase, Phase::Welcome | Phase::Done),
                ..Progress::default()
            },
        }
    }

    fn timer(&self) -> Option<(Timer, Action)> {
        let (milliseconds, turn, action) = match &self.state {
            State::Preparing(_) => return None,
            State::Presenting(shown) => (
                shown.flash_ms(&self.setup.deck)?,
                shown.flashes.into(),
                Action::Present(Step::Cover),
            ),
            State::Quizzing(quiz) => (
                quiz.flash_ms(&self.setup)?,
                quiz.answers.len() as u64,
                Action::Quiz(QuizAction::Cover),
            ),
        };
        Some((Timer::of_flash(milliseconds.into(), turn), action))
    }

    /// A presenter can flash again in any case.
    fn interruption(&self) -> Option<Action> {
        match self.timer()?.1 {
            Action::Quiz(_) => Some(QuizAction::Interrupt.into()),
            cover => Some(cover),
        }
    }

    fn save(&self) -> Value {
        json::to_value(match &self.state {
            State::Preparing(_) => Saved::default(),
            State::Presenting(shown) => Saved { place: shown.place, ..Saved::default() },
            State::Quizzing(quiz) => Saved {
                place: 0,
                name: quiz.name.clone(),
                attempts: quiz.attempts as u64,
                answers: quiz.answers.clone(),
                since: quiz.since(&self.setup),
                look: quiz.look.left(quiz.flash_ms(&self.setup).is_some()),
                second_looks: quiz.second_looks.clone(),
            },
        })
    }

    fn restore(setup: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        let Saved { place, name, attempts, answers, since, look, second_looks } =
            json::read(saved)?;
        let mut lesson = Self::start(setup, seed);
        match &mut lesson.state {
            State::Preparing(_) => {}
            State::Presenting(shown) => *shown = Presentation::at(place, &setup.deck)?,
            State::Quizzing(quiz) => {
                let replayed = Quiz::restore(name, attempts as i64, &answers, since, setup)?;
                *quiz = Quiz { look, second_looks, ..replayed }
            }
        }
        Some(lesson)
    }
}

impl Lesson {
    /// Why the lesson cannot be used yet: a box in its editor holds a text that was refused.
    pub(crate) fn refusal(&self) -> Option<&InputError> {
        let State::Preparing(editor) = &self.state else { return None };
        editor.refusal()
    }
}
