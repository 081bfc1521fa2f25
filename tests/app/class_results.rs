//! Class results: what comes by itself, what is pasted, and what the table says.

use hunch::{
    frame::Msg,
    lesson::{Msg as LessonMsg, quiz::Msg as QuizMsg, *},
    save::Msg as SaveMsg,
};

use crate::{disk::Disk, tab::Tab};
use serde_json::json;

pub const LESSON: &str = "#/lesson?counts=7-8p5-7to10&title=Monday";

fn quiz(options: &str) -> String {
    format!("{LESSON}&mode=quiz{options}")
}

/// As a pupil copies it, on a device of their own.
pub fn line(options: &str, name: &str, answers: &[i32]) -> String {
    let mut tab = Disk::default().open(&quiz(options));
    (0..answers.iter().sum()).for_each(|_| _ = tab.send(Msg::Refresh));
    tab.sit(name, answers).line()
}

/// As the last release wrote it.
fn without_id(line: &str) -> &str {
    line.rsplit_once('\t').unwrap().0
}

impl Tab {
    pub fn results(&mut self) -> &mut Self {
        self.send(LessonMsg::Start(self.setup().in_mode(Mode::Results)))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(LessonMsg::AddResults(text.into()))
    }

    fn tables(&self) -> Vec<ClassResults> {
        self.lesson_screen().results.to_vec()
    }

    /// Each as its name and how many it has right.
    pub fn rows(&self) -> Vec<String> {
        let rows = |class: &ClassResults| -> Vec<_> {
            let row = |it: &QuizResult| {
                format!(
                    "{} {}",
                    it.pupil.name.or("?"),
                    Marked::count_right(&it.marked(&class.deck))
                )
            };
            class.results.iter().map(row).collect()
        };
        self.tables().iter().flat_map(rows).collect()
    }
}

fn teacher() -> Tab {
    let mut tab = Disk::default().open(LESSON);
    tab.results();
    tab
}

#[test]
fn every_quiz_finished_on_the_device_is_there_under_its_own_marking() {
    let mut tab = Disk::default().open(&quiz(""));
    let sam = tab.sit("Sam", &[7, 12, 3]).line();
    tab.send(QuizMsg::NextPupil).sit("", &[7, 13, 3]);
    tab.visit(&quiz("&close=1")).sit("Jo", &[7, 12, 3]);
    tab.visit(&quiz("&feedback=1"))
        .send(QuizMsg::Start("Kim".into()))
        .send(QuizAction::Answer("7".into()));
    assert_eq!(tab.visit(LESSON).results().rows(), ["? 3", "Jo 3", "Sam 2"]);
    assert_eq!(
        tab.paste(&sam).announcement,
        "Results added: 0. Here already, and counted once: 1."
    );
}

#[test]
fn a_result_that_the_last_release_stored_is_there_once_and_can_be_removed() {
    let disk = Disk::holding("save", r#"{"app":"hunch","format":3}"#);
    let link = json!({"counts": "7-8p5-7to10", "title": "Monday", "mode": "quiz"});
    let state =
        json!({"place": 0, "name": "Sam", "attempts": 2, "answers": [7, 13, 4], "since": 1});
    let record = json!({"seed": "lesson", "link": link, "setup": link, "state": state, "played": 1, "finished": 0});
    disk.put("lesson:link:1", &record.to_string());
    let mut tab = disk.open(LESSON);
    assert_eq!(tab.results().visit(LESSON).results().rows(), ["Sam 2"]);
    tab.send(LessonMsg::RemoveResults {
        deck: tab.setup().deck,
        identity: None,
        name: String::new().into(),
    });
    assert!(tab.visit(&quiz("")).visit(LESSON).results().rows().is_empty());
}

#[test]
fn a_line_is_read_as_class_pages_and_spreadsheets_give_it_back() {
    let clean = line("", "Sam “CDFH” 2", &[7, 12, 3]);
    let cells = || clean.split('\t');
    let code = cells().nth(2).unwrap();
    let expected = teacher().paste(&clean).tables();
    assert_eq!(expected[0].results[0].pupil.name.or(""), "Sam “CDFH” 2");
    for text in [
        clean.replace('\t', " "),
        clean.replace(['\t'], "\u{a0}\u{a0}"),
        format!("\u{feff}\r\n{clean}\t\t\r\n\r\n"),
        format!("12/01/2027 10:32:07\tsam@school\t\"{clean}\"\t5"),
        format!("Sam Lee, 10:32: {clean} thanks!"),
        cells().map(|cell| format!("\"{cell}\"")).collect::<Vec<_>>().join(";"),
        clean.replace('✓', "✔\u{fe0f}").replace('✗', "❌"),
        clean.replace(['✓', '✗'], "?"),
        clean.replace('✗', "✓").replace("2 of 3", "3 of 3"),
        clean.replace("2 of 3 right", "答对 2 题").replace("Attempt 1", "第1次作答"),
        format!(
            "“Sam “CDFH” 2”\t٢ من ٣\t{code}\tالمحاولة ١\t\u{200f}٧ ✓\t١٢ ✗\t٣ ✓\t{}",
            cells().next_back().unwrap()
        ),
    ] {
        assert_eq!(teacher().paste(&text).tables(), expected, "{text}");
    }
    let straightened = line("", "Jo", &[7, 13, 3]).replace(['“', '”'], "\"");
    assert_eq!(teacher().paste(&straightened).rows(), ["Jo 3"]);
    assert_eq!(
        teacher().paste(&format!("{} {clean}", line("", "Jo", &[7, 13, 3]))).rows().len(),
        2
    );
}

#[test]
fn two_pupils_of_one_name_count_twice_unless_their_lines_are_old_and_identical() {
    let disk = Disk::default();
    let one = disk.open(&quiz("")).sit("Sam", &[7, 13, 3]).line();
    let other = disk
        .open("#/settings")
        .send(SaveMsg::Erase)
        .visit(&quiz(""))
        .sit("Sam", &[7, 13, 3])
        .line();
    assert_eq!(without_id(&one), without_id(&other));
    assert_eq!(teacher().paste(&[&*one, &other, &one].join("\n")).rows(), ["Sam 3", "Sam 3"]);
    let mut tab = teacher();
    assert_eq!(tab.paste(&[without_id(&one), without_id(&other)].join("\n")).rows(), ["Sam 3"]);
    assert!(tab.announcement.ends_with("counted once even if they are from different pupils: 1."));
}

#[test]
fn a_line_that_does_not_belong_is_named_and_the_rest_are_taken() {
    let stranger =
        Disk::default().open("#/lesson?counts=1-2-3&mode=quiz").sit("Kim", &[1, 2, 3]).line();
    let good = line("&close=1", "Jo", &[8, 13, 3]);
    let cut = &good[..good.rfind("3 ✓").unwrap()];
    let mut tab = teacher();
    assert_eq!(tab.paste(&format!("Here is mine\n\n{stranger}\n{cut}\n{good}")).rows(), ["Jo 3"]);
    let report = tab.lesson_screen().paste_report.clone().unwrap();
    let starts = [
        "Results added: 1.",
        "Line 1 cannot be read as a result: Here is mine",
        "Line 3 is for another quiz: “Kim”",
        "Line 4 cannot be read",
    ];
    assert!(
        report.sentences().iter().zip(starts).all(|(said, start)| said.starts_with(start)),
        "{report}"
    );
    assert_eq!(report.left_over(), format!("Here is mine\n{stranger}\n{cut}"));
    assert_eq!(
        tab.paste(&"x".repeat(1_000_001)).note(),
        "A list can have at most 1,000,000 characters."
    );
}

#[test]
fn an_edit_neither_loses_nor_marks_again_what_was_answered_before_it() {
    let edits = [
        Edit::Numbers("6 8+5 7+?=10".into()),
        Edit::Flash(Some(500)),
        Edit::CloseEnough(true),
        Edit::Swap(0, 1),
    ];
    for edit in edits {
        for is_shared in [true, false] {
            let mut tab = Disk::default().open(&quiz(""));
            tab.sit("Sam", &[7, 12, 3]);
            tab.visit(LESSON);
            if is_shared {
                tab.share();
            }
            tab.send(edit.clone()).results().visit("#/").visit("#/lesson").results();
            assert_eq!(
                tab.paste(&line("", "Jo", &[6, 13, 3])).rows(),
                ["Jo 2", "Sam 2"],
                "{edit:?}"
            );
        }
    }
}

#[test]
fn the_table_finds_the_hardest_card_and_makes_a_lesson_of_the_missed_ones() {
    let lines = [("=1+1", [7, 12, 10]), ("B", [7, 13, 10]), ("C", [7, 14, 4]), ("D", [7, 13, 3])];
    let mut tab = teacher();
    let class = tab
        .paste(&lines.map(|(name, answers)| line("", name, &answers)).join("\n"))
        .tables()
        .remove(0);
    let summaries = class.summaries().into_iter().map(|card| (card.right, card.commonest_wrong));
    assert_eq!(summaries.collect::<Vec<_>>(), [(4, vec![]), (2, vec![12, 14]), (1, vec![10])]);
    assert_eq!(class.verdict(), "Card 3 (7+?=10) was hardest: 1 of 4 right.");
    assert!(class.csv().starts_with(
        "\u{feff}Name,Attempt,Right answers,Card 1: 7,Card 2: 8+5,Card 3: 7+?=10\r\n\"“=1+1”\",1,1,7,12,10\r\n"
    ));

    let identity = Some(class.results[1].identity());
    tab.send(LessonMsg::RemoveResults {
        deck: class.deck.clone(),
        identity,
        name: String::new().into(),
    });
    assert_eq!(tab.rows(), ["=1+1 1", "C 1", "D 3"]);
    assert_eq!(tab.tables()[0].verdict(), "Cards 2, 3 were hardest: 1 of 3 right on each.");
    tab.send(LessonMsg::Make(class.to_teach_again(&tab.setup()).unwrap()));
    assert_eq!(tab.lessons(), ["Monday (once more) 7+?=10 8+5", "Monday 7 8+5 7+?=10"]);
}

#[test]
fn results_are_exported_merged_and_erased_with_the_rest() {
    let (mut one, mut other) = (teacher(), teacher());
    let [sam, jo] = [line("", "Sam", &[7, 12, 3]), line("", "Jo", &[7, 13, 3])];
    one.paste(&sam).paste(&jo);
    other.paste(&sam).visit("#/settings").import(&one.export());
    assert_eq!(other.note(), "The save was imported. Added: 1 quiz result.");
    assert_eq!(other.visit(LESSON).results().rows(), ["Jo 3", "Sam 2"]);
    other.visit("#/settings").ask(SaveMsg::Erase);
    assert_eq!(other.to_be_erased(), "That is: 1 lesson, 2 quiz results.");
    assert!(other.send(SaveMsg::Erase).visit(LESSON).results().rows().is_empty());
}
