//! A lesson's Class results on the screen.

use std::rc::Rc;

use super::{ClassResults, PARAMETER, PasteReport, StoredResult, link::Sent, paste::paste};
use crate::{
    frame::{Confirmation, Focus, Frame, Page, Stop},
    i18n::{msgid, phrase, plural, tr},
    input::Message,
    lesson::{GivenQuiz, Mode, OpenLesson, Opened, SavedLesson, Setup},
    random::Seed,
    storage::Save,
};

#[derive(Clone)]
pub struct Screen {
    /// The lesson's, in the editor's mode.
    pub setup: Setup,
    pub seed: Seed,
    /// The quiz that the link named.
    linked: Option<u64>,
    /// The newest first. One for a set of cards is left out until it has a result.
    pub tables: Rc<Vec<ClassResults>>,
    /// What the last paste on this screen did.
    pub report: Option<Rc<PasteReport>>,
}

#[derive(Clone)]
pub enum Msg {
    /// Add the results in this text.
    Paste(String),
    /// Give the quiz with this id another label.
    Relabel(u64, String),
    /// Open and keep this lesson, which was made from a table.
    Make(Setup),
    Remove(Rc<ClassResults>, usize),
    RemoveAll(Rc<ClassResults>),
}

/// Opens a result's link. On the teacher's device that adds it to its table.
pub fn receive(code: &str, frame: &mut Frame) -> Result<Opened, Message> {
    let damaged =
        Message::fixed(msgid!("This result’s link was cut or changed. Ask for it again."));
    let (sent, tables) =
        (Sent::read(code).ok_or(damaged)?, ClassResults::on_device(&mut frame.save));
    let Some((index, _)) = sent.find_table(&tables) else {
        let name = sent.result.pupil.name;
        return Ok(Opened::Undelivered(Message::with(move || {
            phrase!(
                "This is the quiz result of {name}. It is for their teacher, and opens only on the device that gave the quiz.",
                name = name.or(tr("No name"))
            )
        })));
    };
    let (table, link) = (&tables[index], format!("lesson?{PARAMETER}={code}"));
    let mut screen = Screen::new(&table.setup, &table.seed, table.quiz.clone(), &mut frame.save);
    screen.paste(&link, &mut frame.save)?;
    frame.show_address(table.address(), false);
    Ok(Opened::Results(screen.into()))
}

impl Screen {
    /// A quiz that comes by its table's link is kept, with a lesson to find it under.
    pub(crate) fn new(
        setup: &Setup,
        seed: &Seed,
        linked: Option<GivenQuiz>,
        save: &mut Save,
    ) -> Self {
        let (mut setup, mut seed) = (setup.in_mode(Mode::Edit), seed.clone());
        if let Some(linked) = &linked {
            let stored = GivenQuiz::load(save, linked.id());
            match stored
                .and_then(|quiz| SavedLesson::all(save).into_iter().find(|it| quiz.is_of(it)))
            {
                Some(lesson) => (setup, seed) = (lesson.setup, lesson.seed),
                None => {
                    let mut library = OpenLesson::find(save, &setup, &seed);
                    library.store(save, &setup, &seed, true);
                    let mut quiz = linked.clone();
                    quiz.lesson = library.id();
                    quiz.store(save);
                }
            }
        }
        let mut screen = Self {
            setup,
            seed,
            linked: linked.map(|it| it.id()),
            tables: Rc::default(),
            report: None,
        };
        screen.load(save);
        screen
    }

    /// Without their results.
    fn all_tables(&self, save: &mut Save) -> Vec<ClassResults> {
        let mut tables = match OpenLesson::find(save, &self.setup, &self.seed).saved {
            Some(lesson) => ClassResults::of_lesson(&lesson, &GivenQuiz::all(save)),
            None => vec![ClassResults::of_cards(&self.setup, &self.seed)],
        };
        let linked = self.linked.filter(|&id| tables.iter().all(|table| table.id != id));
        tables.splice(
            ..0,
            linked.and_then(|id| GivenQuiz::load(save, id)).map(ClassResults::of_quiz),
        );
        tables
    }

    fn load(&mut self, save: &mut Save) {
        let tables = self.all_tables(save).into_iter().map(|table| table.loaded(save));
        self.tables =
            Rc::new(tables.filter(|it| it.quiz.is_some() || !it.results.is_empty()).collect());
    }

    fn paste(&mut self, text: &str, save: &mut Save) -> Result<(), Message> {
        let shown = self.all_tables(save);
        let tables = [&shown[..], &ClassResults::on_device(save)].concat();
        self.report = Some(paste(text, &tables, shown.len(), save)?.into());
        self.load(save);
        Ok(())
    }

    pub fn update(&mut self, msg: Msg, frame: &mut Frame) -> Result<(), Stop> {
        match msg {
            Msg::Paste(text) => {
                self.paste(&text, &mut frame.save)?;
                frame.announce(self.describe(frame));
                frame.move_focus(Focus::Note);
                return Ok(());
            }
            Msg::Relabel(id, label) => {
                if let Some(mut quiz) = GivenQuiz::load(&mut frame.save, id) {
                    quiz.relabel(&label, &mut frame.save)?;
                    quiz.store(&mut frame.save);
                    frame.clear_note();
                }
            }
            Msg::Make(setup) => {
                OpenLesson::store_made(&mut frame.save, &setup, &self.seed);
                frame.go_to(setup.address(&self.seed));
            }
            Msg::Remove(table, row) => {
                let Some(result) = table.results.get(row).cloned() else { return Ok(()) };
                let mut removed = table.stored(&mut frame.save);
                removed.retain(|it| it.result == result);
                frame.confirm(Confirmation::removal(Message::with(move || {
                    result.pupil.name.or(tr("No name")).into()
                })))?;
                StoredResult::remove(&removed, &mut frame.save);
                self.after_removal(frame);
            }
            Msg::RemoveAll(table) => {
                let count = table.results.len();
                let name = Message::with(move || match count {
                    0 => tr("Quiz").into(),
                    _ => plural!("{count} class result", "{count} class results", count),
                });
                frame.confirm(Confirmation::removal(name))?;
                StoredResult::remove(&table.stored(&mut frame.save), &mut frame.save);
                // Its pupils may still hand in, so the quiz goes only when it is removed empty.
                if count == 0 {
                    table.remove(&mut frame.save);
                    frame
                        .show_address(self.setup.in_mode(Mode::Results).address(&self.seed), false);
                }
                self.after_removal(frame);
            }
        }
        self.load(&mut frame.save);
        Ok(())
    }

    fn after_removal(&mut self, frame: &mut Frame) {
        self.report = None;
        frame.after_removal();
    }
}

impl Page for Screen {
    fn describe(&self, _: &Frame) -> String {
        self.report.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    fn reload(&mut self, frame: &mut Frame) {
        self.load(&mut frame.save);
    }
}
