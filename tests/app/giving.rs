//! A quiz that a teacher gives: its day, its table, and who can open that.

use hunch::{
    frame::{Dialog, Msg, ShareChange},
    lesson::{
        Edit, Msg as LessonMsg, QuizAction, gate::EndQuiz, quiz::Msg as QuizMsg,
        results::Msg as ResultsMsg,
    },
    save::Msg as SaveMsg,
    site::ToolsPage,
};

use crate::{class_results::sent, disk::Disk, tab::Tab};

const LESSON: &str = "#/lesson?counts=7-9&title=Monday";
const DAY_MS: u64 = 86_400_000;

impl Tab {
    /// Shares the open lesson's quiz, and returns the pupils' link.
    pub fn give(&mut self) -> String {
        self.send(Msg::OpenDialog(Dialog::Share)).send(ShareChange::Mode(1)).share()
    }

    fn is_at_gate(&self) -> bool {
        matches!(self.tools_page(), Some(ToolsPage::Gate(_)))
    }

    fn end_quiz(&mut self) -> &mut Self {
        let Some(ToolsPage::Gate(gate)) = self.tools_page() else { panic!("no quiz is running") };
        let answer: u32 =
            gate.question().split(" × ").map(|it| it.parse::<u32>().unwrap()).product();
        self.send(EndQuiz(answer.to_string()))
    }

    /// Each table's label and names.
    fn classes(&mut self) -> Vec<String> {
        let tables = self.visit("#/lesson").results().tables();
        let names = |table: &hunch::lesson::ClassResults| {
            let names = table
                .results
                .iter()
                .map(|it| format!(" {}{}", it.pupil.name.or(""), it.pupil.attempt));
            names.fold(table.quiz.as_ref().unwrap().label.clone() + ":", |all, name| all + &name)
        };
        tables.iter().map(names).collect()
    }
}

fn answered(link: &str, name: &str) -> String {
    sent(&Disk::default().open(link).sit(name, &[7, 8]))
}

#[test]
fn it_is_the_same_quiz_all_day_unless_its_cards_or_options_change() {
    let disk = Disk::default();
    let mut tab = disk.open(LESSON);
    tab.send(Msg::OpenDialog(Dialog::Options))
        .send(Edit::Feedback(true))
        .send(Edit::Feedback(false));
    assert!(tab.classes().is_empty(), "it has been neither shared nor started");
    let first = tab.visit(LESSON).give();
    assert_eq!(disk.open(LESSON).give(), first);
    let id = |link: &str| link.split_once("quiz=").unwrap().1[..12].to_owned();
    assert_eq!(id(&tab.send(Edit::Title("Mon".into())).give()), id(&first));

    let mut links =
        vec![first, tab.send(Edit::CloseEnough(true)).give(), tab.type_numbers("7 9 3").give()];
    links.push(tab.send(Msg::OpenDialog(Dialog::Options)).send(LessonMsg::GiveAgain).give());
    disk.clock.set(DAY_MS);
    links.push(tab.give());
    assert_eq!(links.iter().map(|it| id(it)).collect::<std::collections::BTreeSet<_>>().len(), 5);
}

#[test]
fn each_quiz_has_its_own_table_and_attempts_and_a_copy_has_none() {
    let (mut teacher, mut tablet) = (Disk::default().open(LESSON), Disk::default().open("#/"));
    let mut text = String::new();
    for label in ["1A", "1B"] {
        teacher.send(Msg::OpenDialog(Dialog::Options));
        if label == "1B" {
            teacher.send(LessonMsg::GiveAgain);
        }
        text += &sent(
            &tablet
                .visit(&teacher.send(LessonMsg::LabelQuiz(label.into())).give())
                .sit("Sam", &[7, 8]),
        );
        text += "\n";
    }
    assert_eq!(teacher.results().paste(&text).classes(), ["1B: Sam1", "1A: Sam1"]);
    let id = teacher.tables()[1].quiz.as_ref().unwrap().id();
    assert_eq!(
        teacher.send(ResultsMsg::Relabel(id, "2A".into())).classes(),
        ["1B: Sam1", "2A: Sam1"]
    );

    teacher.visit(LESSON).send(LessonMsg::Copy);
    assert!(teacher.classes().is_empty());
    assert!(
        teacher.visit("#/lesson").ask(LessonMsg::Remove).confirmation().unwrap().details.is_none()
    );
    teacher.send(Msg::Confirm).visit(LESSON).ask(LessonMsg::Remove);
    assert_eq!(teacher.to_be_erased(), "2 quiz results go with it.");
    assert!(!teacher.send(Msg::Confirm).export().contains("lesson:"));
}

#[test]
fn a_copy_has_no_results_of_an_older_link_either() {
    let mut tab = Disk::default().open(&format!("{LESSON}&mode=quiz"));
    tab.sit("Sam", &[7, 8]);
    assert!(tab.visit(LESSON).send(LessonMsg::Copy).results().rows().is_empty());
    assert_eq!(
        tab.visit("#/lesson").send(LessonMsg::Remove).visit(LESSON).results().rows(),
        ["Sam 1"]
    );
}

#[test]
fn it_keeps_the_cards_and_the_marking_that_it_was_given_with() {
    let mut tab = Disk::default().open(&format!("{LESSON}&close=1&feedback=1"));
    let link = tab.give();
    tab.send(Edit::CloseEnough(false)).send(Edit::Feedback(false)).type_numbers("7 9 4");
    let mut pupil = Disk::default().open(&link);
    let result = sent(&pupil.sit("Sam", &[3, 8]));
    assert_eq!(tab.results().paste(&result).rows(), ["Sam 1"]);
    let again = tab.tables()[0].to_teach_again(&tab.setup()).unwrap();
    assert!(again.close_enough && again.feedback && again.quiz.is_none());

    for easier in [link.replace("&close=1", ""), link.replace("&mode", "&layout=dice&mode")] {
        assert!(tab.paste(&answered(&easier, "Jo")).announcement.contains("is for another quiz"));
    }
}

#[test]
fn its_table_opens_only_with_her_device_her_export_or_its_own_link() {
    let mut teacher = Disk::default().open(LESSON);
    let (link, mut tablet) = (teacher.give(), Disk::default().open("#/"));
    let card = tablet.visit(&link).sit("Sam", &[7, 8]);
    let id = &link.split_once("quiz=").unwrap().1[..12];
    for guess in [String::new(), format!("&quiz={id}"), format!("&table={id}")] {
        assert!(tablet.visit(&format!("{LESSON}&mode=results{guess}")).rows().is_empty());
    }
    assert!(
        tablet
            .visit(&card.link.to_string())
            .announcement
            .starts_with("This is the quiz result of Sam.")
    );
    assert!(tablet.visit("#/saved").saved().results[0].address.to_string().ends_with("mode=quiz"));

    assert_eq!(teacher.visit("#/").visit(&card.link.to_string()).rows(), ["Sam 1"]);
    assert_eq!(teacher.announcement, "Results added: 1.");
    let table = teacher.tables()[0].address().to_string();
    assert_eq!(tablet.visit(&table).rows(), ["Sam 1"]);
    let mut laptop = Disk::default().open(&table);
    assert_eq!(laptop.paste(&answered(&link, "Jo")).classes(), [": Jo1"]);
    assert_eq!(laptop.import(&teacher.export()).classes(), [": Jo1 Sam1"]);
    assert_eq!(Disk::default().open("#/").import(&teacher.export()).classes(), [": Sam1"]);
}

#[test]
fn on_her_own_tablet_the_lesson_results_and_settings_wait_until_she_ends_it() {
    let disk = Disk::default();
    let (mut tab, mut other_tab) = (disk.open(LESSON), disk.open("#/settings"));
    let link = tab.give();
    tab.visit(&link).sit("Sam", &[7, 8]);
    assert!(other_tab.send(SaveMsg::Erase).is_at_gate());
    for hash in [
        LESSON,
        "#/lesson",
        "#/teachers",
        "#/saved",
        "#/settings",
        "#/lesson?counts=1&mode=results",
    ] {
        let tab = disk.open(hash);
        assert!(tab.is_at_gate() && !tab.address_bar.hash.contains("counts"), "{hash}");
    }
    assert!(tab.visit(LESSON).send(EndQuiz("7".into())).is_at_gate() && !tab.note().is_empty());
    assert_eq!(tab.end_quiz().address_bar.hash, LESSON);
    assert_eq!(tab.results().rows(), ["Sam 1"]);
    assert!(!other_tab.send(Msg::Refresh).is_at_gate());
    assert!(!Disk::default().open(&link).visit("#/settings").is_at_gate());
}

#[test]
fn handing_in_carries_every_result_on_the_device_once() {
    let mut teacher = Disk::default().open(&format!("{LESSON}&flash=500-off"));
    let mut tablet = Disk::default().open(&teacher.give());
    tablet
        .send(QuizMsg::Start("Jo".into()))
        .send(QuizAction::Ready)
        .send(Msg::Hidden)
        .send(QuizAction::Ready);
    tablet.send(QuizAction::Answer("7".into())).send(QuizAction::Answer("9".into()));
    tablet.send(QuizMsg::NextPupil).sit("", &[7, 8]);
    let finished = tablet.send(QuizMsg::NextPupil).quiz_screen().finished.clone();
    let text: String = finished.iter().map(|(_, link)| format!("{link}\n")).collect();
    assert_eq!(teacher.results().paste(&text).paste(&text).rows(), ["? 1", "Jo 2"]);
    assert_eq!(teacher.announcement, "Results added: 0. Here already, and counted once: 2.");
    assert_eq!(teacher.tables()[0].results[1].second_looks, [0]);
}
