mod common;

use common::{Monkey, fixture, seed, slot};
use hunch::{
    games::{Kind, asterisks, guess, lotto},
    link::Slot,
    save::*,
    table::{Game, Move, Setup},
};
use serde_json::{Value, json};

/// Exported from the page.
fn format_1() -> String {
    fixture("save-format-1.json")
}

fn sound(text: &str) -> Save {
    let loaded = Save::load(text).unwrap();
    assert_eq!(loaded.damaged, [], "{text}");
    loaded.save
}

fn edited(pointer: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(&format_1()).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

#[test]
fn format_1_opens_whole() {
    let save = sound(&format_1());
    assert_eq!(save.to_text(), format_1().trim_end());
    assert_eq!((save.settings.theme, save.settings.players[0].or("")), (Theme::Dark, "Red"));
    let stats = save.stats();
    assert_eq!(
        (stats.duels, stats.practice.len(), stats.hunts[0].wins(), stats.draws.tickets()),
        ([1, 0], 1, 1, 3)
    );

    let game = |hash| save.table(&slot(hash)).unwrap().game();
    let (Game::Asterisks(duel), Game::Guess(hunt), Game::Lotto(draw)) =
        (game("#/asterisks"), game("#/guess"), game("#/lotto"))
    else {
        panic!("an own game is of the wrong kind");
    };
    assert_eq!(
        (duel.view().score.0, duel.view().stage),
        ([1, 0], asterisks::Stage::Turn(asterisks::Seat::Two))
    );
    assert!(matches!(hunt.view().stage, guess::Stage::Hunting { tries_left: 4, .. }));
    assert!(draw.view().draw.is_some() && draw.view().totals.tickets() == 3);
}

#[test]
fn any_played_game_survives_a_save_and_a_load() {
    Monkey::new(5).play(&mut Save::default(), 9_000, |save, slot| {
        let loaded = sound(&save.to_text());
        // A flash is the one thing that a load ends.
        save.leave(slot);
        assert_eq!(loaded, *save);
    });
}

#[test]
fn a_save_stays_small_however_long_people_play() {
    let mut save = Save::default();
    Monkey::new(6).play(&mut save, 60_000, |_, _| ());
    assert!(save.to_text().len() < 10_000, "{}", save.to_text().len());
}

#[test]
fn no_mangled_save_panics_and_what_loads_can_be_played() {
    let mut monkey = Monkey::new(7);
    let mut played = Save::default();
    for _ in 0..40 {
        monkey.play(&mut played, 120, |_, _| ());
        let text = played.to_text();
        for _ in 0..100 {
            let Ok(Loaded { mut save, .. }) = Save::load(&monkey.mangle(&text)) else { continue };
            assert_eq!(sound(&save.to_text()), save);
            for kind in [Kind::Asterisks, Kind::Guess, Kind::Lotto] {
                save.open(&Slot::Own(kind), &seed("own"));
                let action = monkey.action(save.table(&Slot::Own(kind)).unwrap().rules());
                _ = save.play(&Slot::Own(kind), &action);
            }
        }
    }
}

#[test]
fn a_save_cut_anywhere_says_so_and_keeps_its_start() {
    let (text, whole) = (format_1().trim_end().to_owned(), sound(&format_1()));
    let own_guess = Slot::Own(Kind::Guess);
    let guess_ends = text.find("\"link\":\"#/lotto").unwrap();
    for end in (0..text.len()).filter(|&end| text.is_char_boundary(end)) {
        let loaded = Save::load(&text[..end]).unwrap();
        assert!(!loaded.damaged.is_empty(), "{end}");
        if end >= guess_ends {
            assert_eq!(
                (loaded.save.stats(), loaded.save.table(&own_guess)),
                (whole.stats(), whole.table(&own_guess))
            );
        }
    }
}

#[test]
fn an_impossible_part_is_named_and_the_rest_is_kept() {
    let whole = sound(&format_1());
    for (pointer, value, part) in [
        ("/lotto/lotto/picks", json!([3, 3, 19, 27, 35, 43]), Part::Game(Kind::Lotto)),
        ("/lotto/lotto/picks", json!([3, 11]), Part::Game(Kind::Lotto)),
        ("/lotto/lotto/totals/won/0", json!(5), Part::Game(Kind::Lotto)),
        ("/asterisks/asterisks/score", json!([3, 0]), Part::Game(Kind::Asterisks)),
        ("/asterisks/asterisks/guesses", json!([99]), Part::Game(Kind::Asterisks)),
        ("/asterisks/deal", json!(-1), Part::Game(Kind::Asterisks)),
        ("/guess/guess/guesses", json!([0, 0, 0, 0, 0, 0]), Part::Game(Kind::Guess)),
        ("/guess/link", json!("#/guess?seed=a&min=9&max=1"), Part::Game(Kind::Guess)),
        ("/guess", json!("text"), Part::Game(Kind::Guess)),
        ("/linked/0", json!([]), Part::LinkedGames),
        ("/hunts/0/streak", json!(50), Part::Statistics),
        ("/settings/players/0", json!("x".repeat(41)), Part::Settings),
    ] {
        let loaded = Save::load(&edited(pointer, value)).unwrap();
        assert_eq!(loaded.damaged, [part], "{pointer}");
        for kind in [Kind::Asterisks, Kind::Guess, Kind::Lotto] {
            let kept = whole.table(&Slot::Own(kind)).filter(|_| part != Part::Game(kind));
            assert_eq!(loaded.save.table(&Slot::Own(kind)), kept, "{pointer}");
        }
        assert_eq!(loaded.save.stats().draws, whole.stats().draws);
    }
}

#[test]
fn a_newer_format_is_recognised_whatever_else_it_holds() {
    assert_eq!(Save::load(r#"{"games":{"a":[1]},"format":2}"#), Err(NewerFormat(2)));
    assert!(
        Save::import(edited("/format", json!(2)).as_bytes())
            .unwrap_err()
            .to_string()
            .contains("Please update")
    );
}

#[test]
fn totals_past_32_bits_are_exact() {
    let totals = json!({"tickets": [5_000_000_001_i64, 0, 0, 1, 0, 0, 43], "won": [0, 0, 0, 5, 0, 0, 4_300_000_000_i64]});
    let save = Save::import(sound(&edited("/draws", totals)).to_text().as_bytes()).unwrap();
    assert_eq!(
        (save.stats().draws.won(), save.stats().draws.tickets()),
        (hunch::lottery::Cents::dollars(4_300_000_005), 5_000_000_045)
    );
}

#[test]
fn an_export_saved_again_by_an_editor_imports_the_same() {
    let sorted_and_indented =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(&format_1()).unwrap()).unwrap();
    let windows =
        format!("\u{feff}{}\r\n", sorted_and_indented.replace("  ", "\t").replace('\n', "\r\n"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let escaped = format_1().replace("#/", "#\\/").replace("Red", "\\u0052ed");
    for bytes in [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        windows.into(),
        sorted_and_indented.into(),
        escaped.into(),
    ] {
        assert_eq!(Save::import(&bytes), Ok(sound(&format_1())));
    }
}

#[test]
fn any_other_file_is_refused_with_its_cause() {
    let padded = |length| format_1() + &" ".repeat(length - format_1().len());
    assert!(Save::import(padded(LARGEST_FILE).as_bytes()).is_ok());
    assert_eq!(Save::import(padded(LARGEST_FILE + 1).as_bytes()), Err(ImportError::TooLarge));
    assert_eq!(Save::import(b"\x89PNG"), Err(ImportError::Unreadable));
    for text in ["", "a,b\n1,2", "[]", r#"{"app":"other","format":1}"#, &"[".repeat(100_000)] {
        assert_eq!(Save::import(text.as_bytes()), Err(ImportError::NotASave));
    }
    let damaged = Save::import(edited("/duels", json!([-1, 0])).as_bytes()).unwrap_err();
    assert_eq!(damaged.to_string(), "That file is damaged (statistics).");
    assert_eq!(
        Save::import(format_1().repeat(2).as_bytes()),
        Err(ImportError::Damaged(vec![Part::Ending]))
    );
}

#[test]
fn linked_games_leave_the_own_game_alone_and_the_last_ten_are_kept() {
    let mut save = sound(&format_1());
    let before = save.clone();
    let links: Vec<Slot> = (0..11).map(|n| slot(&format!("#/lotto?seed={n}"))).collect();
    for link in &links {
        save.open(link, &seed("unused"));
        save.play(link, &Move::Lotto(lotto::Action::QuickPick)).unwrap();
    }
    assert!(
        save.table(&links[0]).is_none() && links[1..].iter().all(|link| save.table(link).is_some())
    );
    assert_eq!(
        (&save.settings, save.table(&slot("#/lotto"))),
        (&before.settings, before.table(&slot("#/lotto")))
    );
}

#[test]
fn new_rules_for_a_linked_game_are_another_link_and_an_abandoned_deal_is_skipped() {
    use guess::Deals;
    let (mut save, first) = (Save::default(), slot("#/guess?seed=otter"));
    save.open(&first, &seed("unused"));
    assert_eq!(save.restart(&first, Setup::Lotto), first);
    let fair = guess::PRESETS[2].rules;
    let second = save.restart(&first, fair.into());
    assert_eq!(second, slot("#/guess?seed=otter&tries=7"));
    let secret = seed("otter").secret(fair.range(), 1);
    save.play(&second, &Move::Guess(guess::Action::Guess(secret.to_string()))).unwrap();
    assert_eq!(save.stats().hunts[2].wins(), 1);
}

#[test]
fn new_rules_never_overwrite_another_linked_game() {
    let (mut save, classic, fair) =
        (Save::default(), slot("#/guess?seed=cat"), slot("#/guess?seed=cat&tries=7"));
    save.open(&classic, &seed("unused"));
    save.play(&classic, &Move::Guess(guess::Action::Guess("0".into()))).unwrap();
    let before = save.table(&classic).cloned();
    save.open(&fair, &seed("unused"));
    assert_eq!(save.restart(&fair, Setup::classic(Kind::Guess)), classic);
    assert_eq!(save.table(&classic), before.as_ref());
}
