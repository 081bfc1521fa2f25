//! What was refused is never saved, and its refusal stays until it is mended.

use hunch::{
    frame::{Dialog, FieldError, Focus, Msg, settings::Setting as PageSetting},
    games::{Msg as GameMsg, Setting},
    input::{Message, Name},
    lesson::{Edit, EditorBox, Mode, Msg as LessonMsg, View},
};

use crate::{
    disk::Disk,
    documents::type_over,
    tab::{AnyMsg, Tab},
};

fn refused(tab: &Tab) -> Vec<EditorBox> {
    let View::Editor(editor) = tab.lesson_view() else { panic!("not in the editor") };
    editor.refused.iter().map(|refused| refused.of).collect()
}

fn names(one: &str, two: &str) -> GameMsg {
    GameMsg::Draft(Ok(vec![Setting::Players([one, two].map(|name| Name::new(name).unwrap()))]))
}

#[test]
fn refused_numbers_leave_the_lesson_as_it_was_before_the_typing() {
    let mut tab = Disk::default().open("#/lesson");
    assert_eq!(type_over(&mut tab, "7 9 250").lessons(), ["7 9"]);
    tab.type_numbers("7 9 12").share();
    assert_eq!(type_over(&mut tab, "1 2 250").lessons(), ["7 9 12"]);
    type_over(tab.type_numbers("7 9 12").send(Edit::EndTyping), "1 2 250");
    assert_eq!(tab.lessons(), ["7 9 12"]);
    assert_eq!(tab.address_bar.hash, "#/lesson?counts=7-9-12");
}

#[test]
fn a_refusal_outlasts_other_edits_and_blocks_every_use() {
    let mut tab = Disk::default().open("#/lesson?counts=7-9");
    tab.type_numbers("7 9 250").send(Edit::Title("Monday".into())).send(Edit::Swap(0, 1));
    let screen = tab.screen;
    for msg in [
        AnyMsg::from(Msg::OpenDialog(Dialog::Share)),
        Msg::OpenDialog(Dialog::Options).into(),
        LessonMsg::Start(tab.setup().in_mode(Mode::Present)).into(),
        LessonMsg::Copy.into(),
    ] {
        tab.send(msg);
        assert_eq!((tab.dialog, tab.screen, tab.focus), (None, screen, Some(Focus::RefusedBox)));
        assert!(tab.announcement.contains("not “250”"));
    }
    assert_eq!((refused(&tab), tab.counts()), (vec![EditorBox::Numbers], vec![7, 9]));
    assert!(tab.type_numbers("7 9 25").share().contains("counts=7-9-25&title"));
}

#[test]
fn a_title_that_grows_too_long_leaves_the_one_before() {
    let mut tab = Disk::default().open("#/");
    tab.make_lesson("7", "Monday");
    (1..=81).for_each(|length| _ = tab.send(Edit::Title("x".repeat(length))));
    assert_eq!((tab.lessons(), refused(&tab)), (vec!["Monday 7".into()], vec![EditorBox::Title]));
}

#[test]
fn a_name_is_stored_when_its_typing_ends_and_never_if_it_was_refused() {
    let disk = Disk::default();
    let stored = || disk.get("asterisks:setting:players").unwrap_or_default();
    let mut tab = disk.open("#/asterisks");
    tab.send(Msg::OpenDialog(Dialog::Options)).send(names("Sam", "")).send(Msg::EndTyping);
    tab.send(names("Sam", "Sa")).send(Msg::Refresh);
    tab.send(GameMsg::Draft(Err(FieldError("two", Message::new("Alike.")))));
    tab.send(Msg::EndTyping).send(PageSetting::Ticks(true));
    assert_eq!(tab.form_error(), ("Alike.".into(), Some("two")));
    tab.send(Msg::CloseDialog);
    assert_eq!((stored().as_str(), tab.form_error().0.as_str()), (r#"["Sam",""]"#, ""));

    for leave in [Msg::CloseDialog, Msg::Back, Msg::Navigate("#/".into())] {
        let name = tab.screen.to_string() + &disk.messages.get().to_string();
        tab.send(Msg::OpenDialog(Dialog::Options)).send(names("Sam", &name)).send(leave);
        assert!(stored().contains(&name));
    }
}
