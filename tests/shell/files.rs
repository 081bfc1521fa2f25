//! Export and import.

use hunch::{
    activities::RELEASE,
    games::lotto::activity::Lotto,
    save::{ImportError, Save},
    shell::store::FileError,
};
use serde_json::{Value, json};

use crate::{common::fixture, migration::assert_holds, page::Disk};

fn refusal(text: &str) -> String {
    RELEASE.import(text.as_bytes()).unwrap_err().to_string()
}

fn exported() -> String {
    Disk::holding("save", &fixture("save-format-1.json")).open("#/settings").export()
}

#[test]
fn an_export_imports_whole_and_replaces_what_was_there() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lotto?seed=gone");
    tab.draw().visit("#/settings").import(&exported());
    assert_eq!((tab.note().as_str(), tab.export()), ("The save was imported.", exported()));
    assert_holds(&disk, &fixture("save-format-1.json"));
}

#[test]
fn a_real_export_of_format_2_opens_whole() {
    let file = fixture("save-format-2.json");
    let disk = Disk::default();
    let mut tab = disk.open("#/settings");
    let records = |text: &str| serde_json::from_str::<Value>(text).unwrap()["records"].clone();
    assert_eq!(records(&tab.import(&file).export()), records(&file));
    for route in ["asterisks", "guess", "lotto", "family", "lab", "lesson", "stats"] {
        assert_eq!(disk.open(&format!("#/{route}")).notice(), "", "{route}");
    }
}

#[test]
fn records_that_this_release_does_not_know_are_exported_and_imported() {
    let (disk, other) = (Disk::default(), Disk::default());
    let unknown =
        [("chess:game", r#"{"moves":[1]}"#), ("lotto:later", "not JSON"), ("setting:new", "7")];
    unknown.iter().for_each(|(key, text)| disk.put(key, text));
    other.open("#/settings").import(&disk.open("#/lotto").draw().export());
    for (key, text) in unknown {
        assert_eq!([disk.get(key), other.get(key)], [Some(text.into()), Some(text.into())]);
    }
}

#[test]
fn an_import_into_full_storage_says_that_nothing_was_stored() {
    for room in [0, 500, 3000] {
        let disk = Disk::default();
        let mut tab = disk.open("#/lotto");
        tab.draw().visit("#/settings");
        let earlier = disk.contents();
        disk.fill(room);
        assert!(tab.import(&exported()).note().contains("nothing was stored"));
        assert_eq!((disk.contents(), tab.records::<Lotto>().tickets()), (earlier, 1));
    }
}

#[test]
fn another_app_s_file_is_no_save_whatever_its_format() {
    for text in [r#"{"app":"other","format":3}"#, r#"{"format":3}"#, "[]", "", &"[".repeat(100_000)]
    {
        assert_eq!(RELEASE.import(text.as_bytes()), Err(FileError::NotASave));
        assert_eq!(Save::import(text.as_bytes()), Err(ImportError::NotASave));
    }
    assert!(refusal(r#"{"app":"hunch","format":3}"#).contains("Please update"));
}

#[test]
fn any_damage_refuses_the_whole_file() {
    let mut file: Value = serde_json::from_str(&exported()).unwrap();
    file["records"]["guess:game"]["state"]["play"]["guesses"] = json!([0, 0, 0, 0, 0, 0]);
    assert_eq!(refusal(&file.to_string()), "That file is damaged (Guess the number).");
    assert_eq!(refusal(&exported()[..500]), "That file is damaged (its ending).");
}

#[test]
fn a_deeply_nested_record_does_no_harm() {
    let nested = "[".repeat(100_000) + &"]".repeat(100_000);
    let text =
        format!(r#"{{"app":"hunch","format":2,"records":{{"deep":{nested}}},"texts":{{}}}}"#);
    assert_eq!(Disk::default().open("#/settings").import(&text).export(), text);
}
