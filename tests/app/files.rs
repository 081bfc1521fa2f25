//! Export and import.

use hunch::save::{FileError, LARGEST_FILE, read_export};
use serde_json::{Value, json};

use crate::{
    common::fixture,
    disk::{Disk, edited},
    migration::{format_1, migrated},
};

fn refusal(text: &str) -> String {
    read_export(text.as_bytes()).unwrap_err().to_string()
}

fn exported() -> String {
    Disk::holding("save", &format_1()).open("#/settings").export()
}

#[test]
fn replacing_everything_leaves_only_the_file() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lotto?seed=gone");
    tab.draw().visit("#/settings").replace_with(&exported());
    assert_eq!((tab.note().as_str(), tab.export()), ("The save was imported.", exported()));
    assert_eq!(disk.json(), migrated());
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
        assert_eq!((disk.contents(), tab.lotto_statistics().tickets()), (earlier, 1));
    }
}

#[test]
fn another_app_s_file_is_no_save_whatever_its_format() {
    for text in [
        r#"{"app":"other","format":3}"#,
        r#"{"format":3}"#,
        "[]",
        "",
        "a,b\n1,2",
        &"[".repeat(100_000),
    ] {
        assert_eq!(read_export(text.as_bytes()), Err(FileError::NotASave));
    }
    assert!(refusal(r#"{"app":"hunch","format":5}"#).contains("Please update"));
}

#[test]
fn other_damage_refuses_the_whole_file() {
    let mut file: Value = serde_json::from_str(&exported()).unwrap();
    file["records"]["guess:game"]["state"]["play"]["guesses"] = json!([0, 0, 0, 0, 0, 0]);
    assert_eq!(refusal(&file.to_string()), "That file is damaged (Guess the number).");
    assert_eq!(refusal(&exported()[..500]), "That file is damaged (its ending).");
    assert_eq!(refusal(&format_1().repeat(2)), "That file is damaged (its ending).");
    assert_eq!(
        refusal(&edited(&format_1(), "/duels", json!([-1, 0]))),
        "That file is damaged (statistics)."
    );
}

#[test]
fn a_deeply_nested_record_is_refused() {
    let nested = "[".repeat(100_000) + &"]".repeat(100_000);
    let text =
        format!(r#"{{"app":"hunch","format":2,"records":{{"deep":{nested}}},"texts":{{}}}}"#);
    assert_eq!(refusal(&text), "That file is damaged (none of it could be read).");
}

#[test]
fn an_export_saved_again_by_an_editor_imports_the_same() {
    for original in [format_1(), exported()] {
        let indented = format!("{:#}", original.parse::<Value>().unwrap());
        let windows = format!("\u{feff}{}\r\n", indented.replace("  ", "\t").replace('\n', "\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
        let escaped = original.replace("#/", "#\\/").replace("Red", "\\u0052ed");
        let files: [Vec<u8>; 5] = [
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            windows.into(),
            indented.into(),
            escaped.into(),
        ];
        for bytes in files {
            assert_eq!(read_export(&bytes).unwrap(), read_export(original.as_bytes()).unwrap());
        }
    }
}

#[test]
fn a_whole_number_may_be_written_with_a_point() {
    let original = fixture("save-format-2.json");
    let pointed =
        original.replace("\"format\":2", "\"format\":2.0").replace("\"deal\":0", "\"deal\":0e0");
    let mut tab = Disk::default().open("#/settings");
    assert!(pointed != original && tab.import(&pointed).note().contains("9 12, Monday"));
    assert!(
        refusal(&original.replace("\"format\":2", "\"format\":2.5")).contains("not a Hunch save")
    );
    let disk = Disk::holding("save", r#"{"app":"hunch","format":4.0}"#);
    assert_eq!(disk.open("#/lotto").draw().notice(), "");
}

#[test]
fn a_file_that_is_too_large_or_is_not_text_is_refused() {
    let padded = |length| format_1() + &" ".repeat(length - format_1().len());
    assert!(read_export(padded(LARGEST_FILE).as_bytes()).is_ok());
    assert_eq!(read_export(padded(LARGEST_FILE + 1).as_bytes()), Err(FileError::TooLarge));
    assert_eq!(read_export(b"\x89PNG"), Err(FileError::NotASave));
}
