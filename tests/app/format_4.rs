//! An export that the page made in format 4, which every later release must open whole.

use hunch::json::Value;

use crate::{common::fixture, disk::Disk};

#[test]
fn a_real_export_opens_whole() {
    let (file, disk) = (fixture("save-format-4.json"), Disk::default());
    let mut tab = disk.open("#/settings");
    let exported: Value = tab.import(&file).export().parse().unwrap();
    let file: Value = file.parse().unwrap();
    let kept = exported["records"].as_object().unwrap();
    // An attempt gets a new key on each device.
    for (key, record) in file["records"].as_object().unwrap() {
        assert!(kept.values().any(|it| it == record), "{key}");
    }

    for game in ["match", "face-off", "asterisks", "lotto", "family", "saved"] {
        assert_eq!(tab.visit(&format!("#/{game}")).notice(), "", "{game}");
    }
    assert_eq!(tab.visit("#/family").player_names(), "Dad Leo");
    assert_eq!(tab.lotto_statistics().tickets(), 1);
    let standing = tab.visit("#/climb?seed=otter").challenge().standing;
    assert_eq!(standing.unwrap(), "You 0, your friend 4.");
    assert_eq!(tab.lessons(), ["Monday 7 8+5"]);
    assert_eq!(tab.visit("#/lesson?counts=7-8p5&title=Monday&mode=results").rows(), ["Jo 1"]);
}
