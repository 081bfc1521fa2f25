//! Keeping the lesson on the screen and its saved record in step.

use super::{Focus, Model};
use crate::{
    activities::{
        State, {self},
    },
    activity::Activity,
    lesson::{Lesson, Mode, Setup, default_seed},
    random::Seed,
    storage::{OpenLesson, StoredGame},
};

/// Takes the game alone, so that the model's other fields can be changed meanwhile.
pub(super) fn lesson_in(game: &Option<StoredGame>) -> Option<(&Lesson, &Seed)> {
    let game = game.as_ref()?;
    let State::Lesson(lesson) = &*game.state else { return None };
    Some((lesson, &game.seed))
}

impl Model {
    /// A bare `#/lesson` opens the lesson that was edited last.
    pub(super) fn open_latest_lesson(&mut self) {
        match self.save.lessons().into_iter().next() {
            Some(latest) => {
                self.open_editor(latest.setup, &latest.seed);
                self.show_open_link(false);
            }
            None => self.open_editor(Setup::default(), &default_seed()),
        }
    }

    fn open_editor(&mut self, setup: Setup, seed: &Seed) {
        let game = self.save.linked_game(&setup.into(), seed);
        self.open(game);
    }

    /// Finds the saved lesson that the game which has just been opened shows. A quiz is never
    /// saved as one, since a pupil could then open it in the editor.
    pub(super) fn find_lesson(&mut self) {
        let open = lesson_in(&self.game).map(|(lesson, seed)| (lesson.setup(), seed));
        if let Some((setup, _)) = &open {
            self.is_with_pupils = setup.mode == Mode::Quiz;
            if setup.mode == Mode::Results {
                self.save.record_earlier_results();
            }
        }
        let open = open.filter(|(setup, _)| setup.mode != Mode::Quiz);
        self.lesson = open.as_ref().map(|(setup, seed)| self.save.find_lesson(setup, seed));
        let saved = self.lesson.as_ref().and_then(|lesson| lesson.saved.as_ref());
        if let (Some((setup, _)), Some(saved)) = (open, saved)
            && setup.mode == Mode::Edit
            && setup != saved.setup
        {
            self.show_in_editor(saved.setup.clone());
        }
    }

    /// Takes over another tab's edit, and returns whether there was one. A presentation or a sheet
    /// stays as it is, and no longer stands for the saved lesson.
    pub(super) fn follow_lesson(&mut self) -> bool {
        let edited = self.lesson.as_mut().and_then(|open| self.save.reload_lesson(open));
        let Some(setup) = edited else { return false };
        let is_editing = lesson_in(&self.game).is_some_and(|(it, _)| it.setup().mode == Mode::Edit);
        match is_editing {
            true => self.show_in_editor(setup),
            false => self.lesson = None,
        }
        is_editing
    }

    fn show_in_editor(&mut self, setup: Setup) {
        if let Some(game) = &mut self.game {
            let setup = activities::Setup::from(setup);
            (game.state, game.link) = (setup.start(&game.seed).into(), Some(setup));
        }
        self.show_open_link(false);
    }

    pub(super) fn reload_lesson_list(&mut self) {
        if let Some(open) = &mut self.lesson {
            self.save.reload_other_lessons(open);
        }
    }

    /// Stores the open lesson, if there is one. Only in the editor is it not in use.
    pub(super) fn save_lesson(&mut self, is_used: bool, fresh: &Seed) {
        if let (Some((lesson, seed)), Some(open)) = (lesson_in(&self.game), &mut self.lesson) {
            let setup = lesson.setup();
            let is_used = (is_used || setup.mode != Mode::Edit) && !setup.deck.cards().is_empty();
            self.save.save_lesson(open, (&setup, seed), is_used, fresh);
        }
    }

    /// Before a lesson is shared, presented or printed. Returns false if a box holds a refused
    /// text, since the lesson is then not what the teacher sees.
    pub(super) fn use_lesson(&mut self, fresh: &Seed) -> bool {
        if !self.is_lesson_accepted() {
            return false;
        }
        self.save_lesson(true, fresh);
        true
    }

    fn is_lesson_accepted(&mut self) -> bool {
        let refusal = lesson_in(&self.game).and_then(|(lesson, _)| lesson.refusal());
        let Some(refusal) = refusal.map(ToString::to_string) else { return true };
        self.announce(refusal);
        self.move_focus(Focus::RefusedBox);
        false
    }

    pub(super) fn new_lesson(&mut self) {
        self.open_editor(Setup::default(), &default_seed());
        self.show_open_link(true);
        self.share_link = None;
        self.after_move();
    }

    pub(super) fn copy_lesson(&mut self, fresh: &Seed) {
        if !self.is_lesson_accepted() {
            return;
        }
        self.save_lesson(false, fresh);
        let (Some((lesson, _)), Some(open)) = (lesson_in(&self.game), &self.lesson) else {
            return;
        };
        let OpenLesson { saved, others, .. } = open;
        let titles: Vec<_> = others.iter().chain(saved).map(|it| it.setup.deck.title()).collect();
        let setup = lesson.setup();
        self.make_lesson(Setup { deck: setup.deck.copied(&titles), ..setup }, fresh);
    }

    /// Opens and keeps a lesson that was made from the open one.
    pub(super) fn make_lesson(&mut self, setup: Setup, fresh: &Seed) {
        let Some(seed) = self.game.as_ref().map(|game| game.seed.clone()) else { return };
        self.open_editor(setup, &seed);
        self.save_lesson(false, fresh);
        self.show_open_link(true);
        self.show_new_screen();
    }
}
