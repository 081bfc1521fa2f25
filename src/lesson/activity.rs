//! A lesson as the shell drives it.

use miniserde::{Deserialize, Serialize};

use super::{
    deck::{Deck, Layout},
    editor::{Edit, RECENT},
    present::{Presentation, Slide, Step},
    quiz::{Phase, Quiz, QuizAction, QuizView},
    setup::{Mode, Setup},
    sheet::{Version, versions},
};
use crate::{
    i18n::{msgid, plural},
    input::{InputError, Name},
    random::Seed,
    shell::{
        activity::{Activity, Context, Timer},
        json::{self, Storable},
        setting::{AnySetting, Change, TICKS},
        sound::{Sound, Tone},
    },
};

#[derive(Clone)]
pub struct Lesson {
    setup: Setup,
    state: State,
}

#[derive(Clone)]
enum State {
    /// In the editor or on the sheet.
    Preparing {
        /// For new cards.
        layout: Layout,
        /// The draft that the last edit replaced. With none, the lesson is there to be used.
        draft: Option<Deck>,
    },
    Presenting(Presentation),
    Quizzing(Quiz),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Edit(Edit),
    Present(Step),
    Quiz(QuizAction),
}

/// A quiz's view holds no setup, whose counts are its answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum View {
    Editor { setup: Setup, seed: Seed, layout: Layout },
    Sheet { setup: Setup, seed: Seed, versions: Vec<Version> },
    Present { setup: Setup, seed: Seed, slide: Slide },
    Quiz { title: String, view: QuizView },
}

/// A presentation keeps only its place. A lesson that is being edited is all in its setup.
#[derive(Default, Serialize, Deserialize)]
pub struct Saved {
    place: i64,
    name: String,
    attempts: i64,
    answers: Vec<i64>,
    since: i64,
}

impl Activity for Lesson {
    const NAME: &str = "lesson";
    const TITLE: &str = msgid!("Lesson");
    const SETTINGS: &[&dyn AnySetting] = &[&RECENT];

    type Setup = Setup;
    type Action = Action;
    type Refusal = InputError;
    type View = View;
    type Saved = Saved;
    type Records = ();

    fn start(setup: &Setup, _: &Seed) -> Self {
        let layout = setup.deck.cards().last().map(|card| card.layout).unwrap_or_default();
        let state = match (setup.mode, Presentation::at(0, &setup.deck)) {
            (Mode::Present, Some(presentation)) => State::Presenting(presentation),
            (Mode::Quiz, _) => State::Quizzing(Quiz::new()),
            _ => State::Preparing { layout, draft: None },
        };
        Self { setup: setup.clone(), state }
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn reduce(&self, action: &Action, _: Context) -> Result<Self, InputError> {
        let mut next = self.clone();
        match (action, &mut next.state) {
            (Action::Edit(edit), State::Preparing { layout, draft }) => {
                next.setup = edit.applied(&self.setup, *layout)?;
                *draft =
                    (!matches!(edit, Edit::Keep | Edit::Clear)).then(|| self.setup.deck.clone());
                match edit {
                    Edit::Layout(chosen) => *layout = *chosen,
                    Edit::Clear => *layout = Layout::default(),
                    _ => {}
                }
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
            State::Preparing { .. } if setup.mode == Mode::Sheet => {
                View::Sheet { versions: versions(&setup, &seed), setup, seed }
            }
            &State::Preparing { layout, .. } => View::Editor { setup, seed, layout },
            State::Presenting(shown) => {
                View::Present { slide: shown.slide(&setup.deck, &seed), setup, seed }
            }
            State::Quizzing(quiz) => {
                View::Quiz { title: setup.deck.title().into(), view: quiz.view(&setup, &seed) }
            }
        }
    }

    fn announcement(&self, context: Context) -> String {
        let ticks = context.settings.get(&TICKS);
        match self.view(context) {
            View::Present { slide, .. } => slide.announcement(ticks),
            View::Quiz { view, .. } => view.announcement(ticks),
            _ => plural!("{count} card.", "{count} cards.", self.setup.deck.cards().len()),
        }
    }

    fn sound(&self, context: Context) -> Sound {
        match (self.view(context), self.timer()) {
            (
                View::Present { slide: Slide { picture: Some(picture), .. }, .. }
                | View::Quiz { view: QuizView::Asking { picture: Some(picture), .. }, .. },
                Some((timer, _)),
            ) => Sound::of_flash(&[picture.parts], timer.milliseconds, timer.turn),
            (View::Quiz { view: QuizView::Marked { marked, count, .. }, .. }, _) => Sound::new(
                if marked.is_right { Tone::Right } else { Tone::Gentle },
                marked.feedback(count),
            ),
            _ => Sound::default(),
        }
    }

    /// A quiz stays off the list, where a pupil could open it in the editor.
    fn changes(&self, context: Context) -> Vec<Change> {
        let draft = match &self.state {
            State::Quizzing(_) => return Vec::new(),
            State::Presenting(_) => None,
            State::Preparing { draft, .. } => draft.as_ref(),
        };
        vec![RECENT.to(&context.settings.get(&RECENT).noting(
            &self.setup.deck,
            draft.is_none(),
            draft,
        ))]
    }

    fn saved(&self) -> Saved {
        match &self.state {
            State::Preparing { .. } => Default::default(),
            State::Presenting(shown) => Saved { place: shown.place as i64, ..Default::default() },
            State::Quizzing(quiz) => Saved {
                name: quiz.name.stored(),
                attempts: quiz.attempts,
                answers: quiz.answers.clone(),
                since: quiz.since(&self.setup),
                ..Default::default()
            },
        }
    }

    fn restore(setup: &Setup, saved: &Saved, seed: &Seed) -> Option<Self> {
        let mut lesson = Self::start(setup, seed);
        match &mut lesson.state {
            State::Preparing { .. } => {}
            State::Presenting(shown) => {
                *shown = Presentation::at(saved.place.try_into().ok()?, &setup.deck)?
            }
            State::Quizzing(quiz) => {
                let attempts = json::count(saved.attempts)?;
                *quiz = Quiz::restore(
                    Name::new(&saved.name).ok()?,
                    attempts,
                    &saved.answers,
                    saved.since,
                    setup,
                )?;
            }
        }
        Some(lesson)
    }

    fn is_under_way(&self) -> bool {
        matches!(&self.state, State::Quizzing(quiz) if quiz.phase != Phase::Welcome)
    }

    fn timer(&self) -> Option<(Timer, Action)> {
        let (milliseconds, turn, action) = match &self.state {
            State::Preparing { .. } => return None,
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
        Some((Timer { milliseconds: milliseconds.into(), turn }, action))
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<Step> for Action {
    fn from(step: Step) -> Self {
        Self::Present(step)
    }
}

impl From<QuizAction> for Action {
    fn from(action: QuizAction) -> Self {
        Self::Quiz(action)
    }
}
