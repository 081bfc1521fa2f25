//! What a quiz needs from the save: the number of an attempt, and the class's results.

use super::{Address, Focus, Model, Route, Status, lessons::lesson_in};
use crate::{
    activities::ActivityKind,
    activity::Activity,
    input::Name,
    lesson::{
        AttemptId, ClassResults, Deck, Mode, Pupil, QuizAction, QuizView, {self},
    },
    random::Seed,
};

impl Model {
    pub(super) fn start_attempt(&mut self, name: &str, fresh: &Seed) {
        let name = match Name::new(name) {
            Ok(name) => name,
            Err(refusal) => return self.refuse(refusal),
        };
        let view = self.view().and_then(|view| view.try_into().ok());
        let (Some((lesson, _)), Some(lesson::View::Quiz { view: QuizView::Welcome { .. }, .. })) =
            (lesson_in(&self.game), view)
        else {
            return;
        };
        let earlier = lesson.pupil().filter(|it| it.name.is_like(&name)).map_or(0, |it| it.attempt);
        let attempt = self.save.count_attempt(&lesson.setup().deck, &name, earlier);
        let pupil = Pupil { name, attempt, id: Some(AttemptId::new(fresh)) };
        self.play(&lesson::Action::from(QuizAction::Start(pupil)).into(), fresh);
    }

    /// Pupils who give no name are told apart only by the handing on.
    pub(super) fn hand_quiz_on(&mut self) {
        if let Some((lesson, _)) = lesson_in(&self.game) {
            self.save.forget_attempts(&lesson.setup().deck, &Name::default());
        }
    }

    /// Back or Forward. From a quiz they lead home in place of a lesson, which shows the answers.
    pub(super) fn revisit(&mut self, hash: String, fresh: &Seed) {
        let shows_answers = Address::parse(&hash).is_ok_and(|address| match address.route {
            Route::Linked(link) => {
                link.setup.kind() == ActivityKind::Lesson && !link.setup.is_quiz()
            }
            route => route == Route::Own(ActivityKind::Lesson),
        });
        let home = Address::from(Route::Home).hash(self.link_language.as_ref());
        self.navigate(if self.is_with_pupils && shows_answers { home } else { hash }, fresh);
    }

    /// For the page of results: each set of cards that the lesson has had, the present one first.
    pub(super) fn quizzes(&mut self) -> Option<(Vec<ClassResults>, Seed)> {
        let (lesson, seed) = lesson_in(&self.game)?;
        let setup = Some(lesson.setup()).filter(|setup| setup.mode == Mode::Results)?;
        let versions = self.lesson.clone().unwrap_or_default().versions(&setup.deck);
        Some((
            versions.iter().map(|deck| self.save.class_results(deck, seed)).collect(),
            seed.clone(),
        ))
    }

    pub(super) fn add_results(&mut self, text: &str) {
        let Some((mut quizzes, seed)) = self.quizzes() else { return };
        match lesson::paste(text, &mut quizzes, &seed) {
            Ok(report) => {
                quizzes.into_iter().for_each(|class| self.save.save_class_results(class, &seed));
                self.note = None;
                self.announce(report.to_string());
                self.paste_report = Some(report.into());
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// The result with this identity on these cards, or else all on them.
    pub(super) fn remove_results(&mut self, deck: &Deck, identity: Option<u64>) {
        let Some((_, seed)) = lesson_in(&self.game) else { return };
        let mut class = self.save.class_results(deck, seed);
        let is_removed =
            |result: &mut lesson::QuizResult| identity.is_none_or(|it| it == result.identity());
        let removed: Vec<_> = class.results.extract_if(.., is_removed).collect();
        for name in removed.iter().map(|result| &result.pupil.name) {
            if !class.results.iter().any(|kept| kept.pupil.name.is_like(name)) {
                self.save.forget_attempts(deck, name);
            }
        }
        self.save.save_class_results(class, seed);
        (self.unconfirmed, self.paste_report) = (None, None);
        self.announce(Status::Removed.to_string());
        self.move_focus(Focus::NextMove);
    }
}
