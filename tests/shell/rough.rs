//! Seeded rough handling of every activity through the shell.

use std::collections::HashSet;

use hunch::{
    activities::RELEASE,
    games::lotto::activity::Lotto,
    shell::{link::Address, model::Msg},
};
use serde_json::Value;

use crate::{
    common::Monkey,
    fuzz::{FUZZERS, Fuzzer},
    page::{Disk, Tab, size},
};

/// A link, or else the visitor's own game.
fn any_hash(monkey: &mut Monkey, fuzzer: Fuzzer) -> String {
    match monkey.number(0, 2) {
        0 => format!("#/{}", fuzzer.name),
        _ => (fuzzer.link)(monkey),
    }
}

fn any_move(monkey: &mut Monkey, fuzzer: Fuzzer, tab: &mut Tab) {
    let is_time_up = monkey.number(0, 9) == 0;
    tab.send(if is_time_up { Msg::TimeUp } else { (fuzzer.message)(monkey, tab) });
}

fn play(monkey: &mut Monkey, fuzzer: Fuzzer, tab: &mut Tab) {
    tab.visit(&any_hash(monkey, fuzzer));
    (0..40).for_each(|_| any_move(monkey, fuzzer, tab));
}

/// A reload ends a flash, so a view is compared once its timer has run out.
fn settled_view(fuzzer: Fuzzer, tab: &mut Tab) -> String {
    (fuzzer.stored_view)(tab.send(Msg::TimeUp))
}

#[test]
fn any_game_resumes_after_a_reload_and_on_a_device_that_imports_it() {
    let (mut monkey, disk) = (Monkey::new(10), Disk::default());
    let mut tab = disk.open("#/");
    for &fuzzer in FUZZERS {
        let mut views = HashSet::new();
        for _ in 0..25 {
            play(&mut monkey, fuzzer, &mut tab);
            let (hash, export) = (tab.address_bar.hash.clone(), tab.export());
            let mut reloaded = disk.copy().open(&hash);
            let mut imported = Disk::default().open("#/settings");
            imported.import(&export).visit(&hash);

            let view = settled_view(fuzzer, &mut tab);
            for other in [&mut reloaded, &mut imported] {
                assert_eq!(other.notices, [], "{hash}");
                assert_eq!(settled_view(fuzzer, other), view, "{hash}");
            }
            views.insert(view);
        }
        let has_state = (fuzzer.stored_view)(&tab) != "()";
        assert!(!has_state || views.len() > 10, "{} was hardly played", fuzzer.name);
    }
    assert!(size(&disk.contents()) < 60_000, "{}", size(&disk.contents()));
}

#[test]
fn two_tabs_that_take_turns_at_one_game_agree() {
    let mut monkey = Monkey::new(17);
    for &fuzzer in FUZZERS {
        for _ in 0..10 {
            let disk = Disk::default();
            let first = disk.open(&any_hash(&mut monkey, fuzzer));
            let second = disk.open(&first.address_bar.hash);
            let mut tabs = [first, second];
            for _ in 0..60 {
                tabs.rotate_left(monkey.number(0, 1) as usize);
                let [mover, other] = &mut tabs;
                any_move(&mut monkey, fuzzer, mover);
                let (view, hash) = (settled_view(fuzzer, mover), &mover.address_bar.hash);
                // A tab in the background may not hear of a move before it makes its own.
                if *hash != other.address_bar.hash {
                    other.visit(hash);
                } else if monkey.number(0, 2) == 0 {
                    continue;
                }
                other.send(Msg::CatchUp);
                assert_eq!(settled_view(fuzzer, other), view, "{hash}");
                assert_eq!((mover.notice(), other.notice()), Default::default(), "{hash}");
            }
        }
    }
}

#[test]
fn between_1_000_and_10_000_moves_the_save_does_not_grow() {
    let (mut monkey, disk) = (Monkey::new(18), Disk::default());
    let mut tab = disk.open("#/");
    // A game's latest outcomes have a bound of their own, which a slow game takes long to reach.
    let size_without_outcomes = || -> usize {
        let kept = |text: &str| text.find(r#""outcomes":"#).unwrap_or(text.len());
        disk.shelf.borrow().iter().map(|(_, text)| kept(text)).sum()
    };
    let mut largest_save = |moves: usize| {
        let mut largest = 0;
        for &fuzzer in &FUZZERS[..3] {
            tab.visit(&format!("#/{}", fuzzer.name));
            for _ in 0..moves / 3 {
                any_move(&mut monkey, fuzzer, &mut tab);
                largest = largest.max(size_without_outcomes());
            }
        }
        largest
    };
    let (early, late) = (largest_save(1_000), largest_save(9_000));
    assert!(late < early + 200, "{early} grew to {late}");

    let lotto: Value = serde_json::from_str(&disk.get("lotto:game").unwrap()).unwrap();
    assert!(tab.records::<Lotto>().tickets() > 500);
    assert_eq!(lotto["outcomes"].as_array().unwrap().len(), 64);
}

#[test]
fn no_mangled_record_or_file_panics_and_what_is_left_is_sound() {
    let mut monkey = Monkey::new(11);
    for &fuzzer in FUZZERS {
        let played = Disk::default();
        let mut tab = played.open("#/lotto");
        (0..3).for_each(|_| play(&mut monkey, fuzzer, &mut tab));
        let shelf = played.contents();
        let records: Vec<_> = shelf.iter().collect();
        let export = tab.export();
        for _ in 0..60 {
            _ = RELEASE.import(monkey.mangle(&export).as_bytes());
            let (disk, (key, text)) = (played.copy(), monkey.pick(&records));
            disk.put(key, &monkey.mangle(text));
            let mut mended = disk.open(&tab.address_bar.hash);
            (0..5).for_each(|_| any_move(&mut monkey, fuzzer, &mut mended));
            assert!(RELEASE.import(mended.export().as_bytes()).is_ok());
        }
    }
}

#[test]
fn no_mangled_link_panics_and_what_is_read_is_written_the_same() {
    const RARE_LINKS: [&str; 3] = [
        "#/lab?seed=a&tickets=5200&price=3&numbers=1-2-3-4-5-6",
        "#/lesson?counts=7-9-200&flash=500-off-0&title=%C3%A9&mode=quiz&close=1",
        "#/lesson?secret=73133f11&mode=quiz&versions=4",
    ];
    let mut monkey = Monkey::new(12);
    let parse = |hash: &str| Address::parse(hash, RELEASE.activities);
    for _ in 0..20_000 {
        let hash = match monkey.number(0, 2) {
            0 => monkey.pick(&RARE_LINKS).into(),
            _ => (monkey.pick(FUZZERS).link)(&mut monkey),
        };
        match parse(&monkey.mangle(&hash)) {
            Ok(address) => assert_eq!(parse(&address.to_string()), Ok(address)),
            Err(broken) => assert!(!broken.cause.to_string().is_empty()),
        }
    }
}
