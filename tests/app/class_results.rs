//! Class results, on links that have no quiz id: what comes by itself, what is pasted, and what the
//! table says.

use hunch::{
    lesson::{Msg as LessonMsg, quiz::Msg as QuizMsg, results::Msg as ResultsMsg, *},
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
    sent(&tab.sit(name, answers))
}

pub fn sent(card: &ResultCard) -> String {
    format!("https://example.org/hunch/{}", card.link)
}

/// As earlier releases copied it. The first of them had no id.
fn old_line(options: &str, name: &str, answers: &[i32], id: &str) -> String {
    let card = Disk::default().open(&quiz(options)).sit(name, answers);
    let marked = |it: &Marked| format!("{} {}", it.answer, if it.is_right { '✓' } else { '✗' });
    let answers: Vec<_> = card.answers.iter().map(marked).collect();
    format!(
        "“{name}”\t{}\t{}\tAttempt 1\t{}\t{id}",
        card.score(),
        card.code.letters,
        answers.join("\t")
    )
}

impl Tab {
    pub fn results(&mut self) -> &mut Self {
        self.send(LessonMsg::Start(self.setup().in_mode(Mode::Results)))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(ResultsMsg::Paste(text.into()))
    }

    pub fn tables(&self) -> Vec<ClassResults> {
        self.results_screen().tables.iter().map(|it| it.clone().sorted_by_name(&str::cmp)).collect()
    }

    /// Each as its name and how many it has right.
    pub fn rows(&self) -> Vec<String> {
        let rows = |class: &ClassResults| -> Vec<_> {
            let row = |it: &QuizResult| {
                format!(
                    "{} {}",
                    it.pupil.name.or("?"),
                    Marked::count_right(&it.marked(&class.setup.deck))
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
    let sam = sent(&tab.sit("Sam", &[7, 12, 3]));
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
    tab.send(ResultsMsg::RemoveAll(tab.tables().remove(0).into()));
    assert!(tab.visit(&quiz("")).visit(LESSON).results().rows().is_empty());
}

#[test]
fn a_link_is_found_in_whatever_mail_or_chat_makes_of_it() {
    let name = "“نازنین\u{200c}زهرا” 2";
    let link = line("", name, &[7, 12, 3]);
    let wrapped = link.replace('#', "%23").replace('?', "%3F").replace('=', "%3D");
    for text in [
        format!("\u{feff}\r\n{link}\t\r\n"),
        format!("Re: “Monday quiz”\n> Sam · 3 of 3 right\n> <{link}>. can I redo number 2?"),
        format!("12/01/2027;sam@school;\"{link}\";5"),
        format!("https://scanner.example/?url={wrapped}&data=5"),
        format!("{link}&utm_source=chat"),
        link.to_uppercase(),
    ] {
        let mut tab = teacher();
        assert_eq!(tab.paste(&text).rows(), [format!("{name} 2")], "{text}");
        assert_eq!(tab.announcement, "Results added: 1.");
    }
    assert_eq!(teacher().paste(&format!("{link},{}", line("", "Jo", &[7, 13, 3]))).rows().len(), 2);
    assert_eq!(teacher().paste("Hello").announcement, "There is no result’s link in that text.");
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_named() {
    let link = line("", "Sam", &[7, 12, 3]);
    let start = link.find('=').unwrap();
    let changed = (start + 1..link.len()).flat_map(|at| {
        let others = ('0'..='9').chain('a'..='z').filter(|&c| !link[at..].starts_with(c));
        others.map(|c| format!("{}{c}{}", &link[..at], &link[at + 1..])).collect::<Vec<_>>()
    });
    let all: Vec<_> = (start..link.len()).map(|end| link[..end].into()).chain(changed).collect();
    let mut tab = teacher();
    let report = tab.paste(&all.join("\n")).results_screen().report.clone().unwrap();
    assert_eq!((tab.rows(), report.left_over()), (vec![], all.join("\n")));
    assert!(report.sentences()[1].starts_with("Line 1 has a link that was cut or changed"));
}

#[test]
fn a_result_s_link_is_frozen() {
    let link = "#/lesson?result=34p9fw6dkzb6hehqcp11bs6khag4as8rspeaph96gckdyc5j2j8pfk069wtk0bz52mzq8xyfhj0g";
    assert_eq!(teacher().paste(link).rows(), ["Zoë 2"]);
}

#[test]
fn an_earlier_release_s_line_is_read_if_it_is_intact() {
    let frozen = "“=1+1”\t3 of 5 right\tXFTM\tAttempt 1\t6 ✓\t7 ✗\t27 ✓\t34 ✗\t180 ✓\ttrcrvdhf";
    assert_eq!(
        Disk::default().open("#/lesson?counts=5-5-30-30-200&mode=results").paste(frozen).rows(),
        ["=1+1 3"]
    );

    let clean = old_line("", "Sam “CDFH”\u{200c}2", &[7, 12, 3], "trcrvdhf");
    let code = clean.split('\t').nth(2).unwrap();
    for text in [
        format!("\u{feff}\r\n{clean}\t\t\r\n\r\n"),
        clean.replace('✗', "✓").replace("2 of 3", "3 of 3"),
        clean.replace("2 of 3 right", "答对 2 题").replace("Attempt 1", "第1次作答"),
        format!(
            "“Sam “CDFH”\u{200c}2”\t٢ من ٣\t{code}\tالمحاولة ١\t\u{200f}٧ ✓\t١٢ ✗\t٣ ✓\ttrcrvdhf"
        ),
    ] {
        assert_eq!(teacher().paste(&text).rows(), ["Sam “CDFH”\u{200c}2 2"], "{text}");
    }
    for text in [
        clean.replace('\t', " "),
        clean.replace(['“', '”'], "\""),
        clean.replace(['✓', '✗'], "?"),
        format!("Re: “Monday quiz” {clean}"),
        format!("{clean} can I redo number 2?"),
        clean[..clean.rfind("3 ✓").unwrap()].into(),
    ] {
        let mut tab = teacher();
        assert!(tab.paste(&text).rows().is_empty(), "{text}");
        assert!(
            tab.announcement.contains("Line 1 is not a whole result. Use “Hand in” on its device")
        );
    }
}

#[test]
fn two_pupils_of_one_name_count_twice_unless_their_lines_are_old_and_identical() {
    let [one, other] = [0; 2].map(|_| line("", "Sam", &[7, 13, 3]));
    assert_eq!(teacher().paste(&[&*one, &other, &one].join("\n")).rows(), ["Sam 3", "Sam 3"]);
    let (mut tab, old) = (teacher(), old_line("", "Sam", &[7, 13, 3], ""));
    assert_eq!(tab.paste(&[&*old, &old].join("\n")).rows(), ["Sam 3"]);
    assert!(tab.announcement.ends_with("counted once even if they are from different pupils: 1."));
}

#[test]
fn a_line_that_does_not_belong_is_named_and_the_rest_are_taken() {
    let stranger =
        sent(&Disk::default().open("#/lesson?counts=1-2-3&mode=quiz").sit("Kim", &[1, 2, 3]));
    let (good, mut tab) = (line("&close=1", "Jo", &[8, 13, 3]), teacher());
    assert_eq!(tab.paste(&format!("Here is mine\n\n{stranger}\n{good}")).rows(), ["Jo 3"]);
    assert!(tab.announcement.starts_with("Results added: 1. Line 3 is for another quiz"));
    assert_eq!(tab.results_screen().report.as_ref().unwrap().left_over(), stranger);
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
    assert!(class.csv(Default::default()).starts_with(
        "\u{feff}Name,Attempt,Right answers,Card 1: 7,Card 2: 8+5,Card 3: 7+?=10\r\n\"“=1+1”\",1,1,7,12,10\r\n"
    ));

    tab.send(ResultsMsg::Remove(class.clone().into(), 1));
    assert_eq!(tab.rows(), ["=1+1 1", "C 1", "D 3"]);
    assert_eq!(tab.tables()[0].verdict(), "Cards 2, 3 were hardest: 1 of 3 right on each.");
    tab.send(ResultsMsg::Make(class.to_teach_again(&tab.setup()).unwrap()));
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
