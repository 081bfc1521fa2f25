//! A link's `lang`, and the setting.

use hunch::{
    frame::{Dialog, LanguageInUse, Msg, ShareChange},
    i18n::Tag,
};

use crate::disk::Disk;

fn translated(tag: &str, is_fallback: bool) -> Msg {
    Msg::LanguageLoaded(LanguageInUse { language: Tag::new(tag).unwrap(), is_fallback })
}

#[test]
fn it_changes_neither_the_game_nor_what_is_stored() {
    for hash in ["#/guess?", "#/guess?seed=otter&"] {
        let [plain, german] = ["", "lang=de"].map(|parameter| {
            let disk = Disk::default();
            disk.device.set(1);
            let mut tab = disk.open(&format!("{hash}{parameter}"));
            tab.guess(7);
            (tab.game().address(), tab.guess_view(), disk.contents())
        });
        assert_eq!(plain, german);
    }
}

#[test]
fn it_never_breaks_a_link_and_holds_on_a_broken_one() {
    let disk = Disk::default();
    for odd in ["", "%", "de&lang=fr", "<b>", &"a".repeat(36)] {
        let tab = disk.open(&format!("#/lotto?lang={odd}"));
        assert!(!tab.is_broken());
        assert_eq!(tab.requested_languages(), [None, None], "{odd}");
    }
    for hash in ["#/?lang=pt_BR", "#/nowhere?LANG=pt-br.", "#/guess?min=x&lang=PT-BR"] {
        assert_eq!(disk.open(hash).requested_languages(), [Tag::new("pt-br"), None], "{hash}");
    }
}

#[test]
fn an_address_that_the_page_writes_keeps_it() {
    let tab = Disk::default().open("#/guess?tries=7&lang=uk");
    assert!(tab.address_bar.hash.contains("seed=") && tab.address_bar.hash.ends_with("&lang=uk"));
}

#[test]
fn changing_it_alone_keeps_the_screen() {
    let mut tab = Disk::default().open("#/guess?seed=otter");
    let screen = tab.screen;
    assert_eq!(tab.visit("#/guess?lang=ar&seed=otter").screen, screen);
    assert_ne!(tab.visit("#/guess?lang=zh&seed=seal").screen, screen);
}

#[test]
fn a_choice_is_stored_and_exported_and_takes_over_from_the_link() {
    let mut tab = Disk::default().open("#/settings?lang=de");
    tab.send(Msg::ChooseLanguage(Tag::new("fr")));
    assert_eq!(tab.address_bar.hash, "#/settings");
    let mut elsewhere = Disk::default().open("#/settings");
    assert_eq!(elsewhere.import(&tab.export()).requested_languages(), [None, None]);
    assert_eq!(elsewhere.replace_with(&tab.export()).requested_languages(), [None, Tag::new("fr")]);
}

#[test]
fn share_offers_the_language_in_use() {
    let mut tab = Disk::default().open("#/guess?seed=otter&lang=pt-PT");
    assert!(tab.send(translated("pt", false)).share().ends_with("&tries=5&lang=pt&v=1"));
    tab.send(Msg::OpenDialog(Dialog::Share)).send(Msg::ChangeShare(ShareChange::Language(None)));
    assert!(tab.share().ends_with("&tries=5&v=1"));
}

#[test]
fn share_offers_no_language_that_no_one_chose() {
    for (asked, is_fallback) in [("de", true), ("tlh", false)] {
        let mut tab = Disk::default().open(&format!("#/guess?seed=otter&lang={asked}"));
        assert!(tab.send(translated("en", is_fallback)).share().ends_with("&tries=5&v=1"));
    }
}

#[test]
fn a_missing_translation_is_told_until_it_is_dismissed() {
    let mut tab = Disk::default().open("#/?lang=de");
    let notice = tab.send(translated("en", true)).notice();
    assert!(tab.announcement == notice && notice.contains("carries on in English"));
    assert_eq!(tab.send(Msg::DismissNotices).notice(), "");
}
