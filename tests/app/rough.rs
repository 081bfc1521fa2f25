//! Seeded rough handling of every activity through the page's model.

use std::collections::{HashMap, HashSet};

use hunch::{
    frame::Msg,
    games::{GameKind, GameLink, Totals, family},
    input::{Choice, Message},
    lab, lesson,
    link::{Location, Parameters},
    save::read_export,
    site::Route,
};
use serde_json::{Value, json};

use crate::{
    common::Monkey,
    disk::{Disk, size},
    family::TOKENS,
    fuzz,
    tab::Tab,
};

/// A link, or else the visitor's own game.
fn any_hash(monkey: &mut Monkey, kind: Route) -> String {
    match monkey.number(0, 2) {
        0 => kind.address().to_string(),
        _ => fuzz::link(monkey, kind),
    }
}

fn any_move(monkey: &mut Monkey, tab: &mut Tab) {
    let is_time_up = monkey.number(0, 9) == 0;
    tab.send(if is_time_up { Msg::TimeUp.into() } else { fuzz::message(monkey, tab) });
}

fn play(monkey: &mut Monkey, kind: Route, tab: &mut Tab) {
    tab.visit(&any_hash(monkey, kind));
    (0..40).for_each(|_| any_move(monkey, tab));
}

/// A reload cuts a flash short, so a view is compared after that, and after any other timer.
fn settled_view(tab: &mut Tab) -> String {
    fuzz::stored_view(tab.send(Msg::Hidden).send(Msg::TimeUp))
}

#[test]
fn any_game_resumes_after_a_reload_and_on_a_device_that_imports_it() {
    let (mut monkey, disk) = (Monkey::new(10), Disk::default());
    let mut tab = disk.open("#/");
    for kind in fuzz::routes() {
        let mut views = HashSet::new();
        for _ in 0..25 {
            play(&mut monkey, kind, &mut tab);
            let (hash, export) = (tab.address_bar.hash.clone(), tab.export());
            let mut reloaded = disk.copy().open(&hash);
            let mut imported = Disk::default().open("#/settings");
            imported.import(&export).visit(&hash);

            let view = settled_view(&mut tab);
            for other in [&mut reloaded, &mut imported] {
                assert_eq!(other.storage_errors(), [], "{hash}");
                assert_eq!(settled_view(other), view, "{hash}");
            }
            views.insert(view);
        }
        assert!(views.len() > 10, "{kind:?} was hardly played");
    }
    assert!(size(&disk.contents()) < 25_000 * fuzz::routes().len(), "{}", size(&disk.contents()));
}

#[test]
fn two_tabs_that_take_turns_at_one_game_agree() {
    let mut monkey = Monkey::new(17);
    for kind in fuzz::routes() {
        for _ in 0..10 {
            let disk = Disk::default();
            let first = disk.open(&any_hash(&mut monkey, kind));
            let second = disk.open(&first.address_bar.hash);
            let mut tabs = [first, second];
            for _ in 0..60 {
                tabs.rotate_left(monkey.number(0, 1) as usize);
                let [mover, other] = &mut tabs;
                any_move(&mut monkey, mover);
                let (view, hash) = (settled_view(mover), &mover.address_bar.hash);
                // A tab in the background may not hear of a move before it makes its own.
                if *hash != other.address_bar.hash {
                    other.visit(hash);
                } else if monkey.number(0, 2) == 0 {
                    continue;
                }
                other.send(Msg::Refresh);
                assert_eq!(settled_view(other), view, "{hash}");
                assert_eq!((mover.notice(), other.notice()), Default::default(), "{hash}");
            }
        }
    }
}

#[test]
fn between_1_000_and_10_000_moves_the_save_does_not_grow() {
    let (mut monkey, disk) = (Monkey::new(18), Disk::default());
    let mut tab = disk.open("#/");
    // Seen seeds, the results that wait to be folded, and the dates of a player's last games have
    // bounds of their own, which take long to reach.
    let sizes = |tab: &Tab| -> Vec<(String, usize)> {
        let mut records = disk.contents();
        for (key, text) in records.extract_if(.., |key, _| key.ends_with(":seen")) {
            assert!(text.parse::<Value>().unwrap().as_array().unwrap().len() <= 100, "{key}");
        }
        assert!(records.extract_if(.., |key, _| key.contains(":result:")).count() <= 200);
        records.retain(|key, _| !key.ends_with(":totals"));
        let totals = Totals::all().map(|totals| json!(totals.load(&mut tab.save.clone()).0));
        records.insert("totals".into(), totals.collect::<Value>().to_string());
        let size = |text: &str| {
            let dates = text.split(r#""times":["#).skip(1);
            let dates: Vec<_> = dates.map(|rest| rest.split_once(']').unwrap().0).collect();
            assert!(dates.iter().all(|list| list.split(',').count() <= 30), "{dates:?}");
            text.len() - dates.concat().len()
        };
        records.into_iter().map(|(key, text)| (key.clone(), key.len() + size(&text))).collect()
    };
    // Chance may not seat everyone in the first 1,000 moves.
    tab.visit("#/family");
    for token in &TOKENS[..3] {
        tab.send(family::Action::Toggle(*token));
    }
    tab.send(family::Action::Start);
    let mut largest_save = |moves: usize| -> usize {
        let mut largest = HashMap::new();
        for kind in GameKind::all().map(Route::Game) {
            tab.visit(&kind.address().to_string());
            for _ in 0..moves / 3 {
                any_move(&mut monkey, &mut tab);
                for (key, size) in sizes(&tab) {
                    let so_far = largest.entry(key).or_default();
                    *so_far = size.max(*so_far);
                }
            }
        }
        largest.values().sum()
    };
    let (early, late) = (largest_save(1_000), largest_save(9_000));
    assert!(late < early + 400, "{early} grew to {late}");
    assert!(tab.lotto_statistics().tickets() > 300);
    assert!(disk.contents().keys().filter(|key| key.starts_with("lotto:result:")).count() <= 48);
}

#[test]
fn no_mangled_record_or_file_panics_and_what_is_left_is_valid() {
    let mut monkey = Monkey::new(11);
    for kind in fuzz::routes() {
        let played = Disk::default();
        let mut tab = played.open("#/lotto");
        (0..3).for_each(|_| play(&mut monkey, kind, &mut tab));
        let contents = played.contents();
        let records: Vec<_> = contents.iter().collect();
        let export = tab.export();
        for _ in 0..60 {
            _ = read_export(monkey.mangle(&export).as_bytes());
            let (disk, (key, text)) = (played.copy(), monkey.pick(&records));
            disk.put(key, &monkey.mangle(text));
            let mut mended = disk.open(&tab.address_bar.hash);
            (0..5).for_each(|_| any_move(&mut monkey, &mut mended));
            assert!(read_export(mended.export().as_bytes()).is_ok());
        }
    }
}

/// The hash that the page would write for what it reads here.
fn rewritten(route: Route, location: &Location) -> Result<String, Message> {
    let address = match route {
        Route::Game(kind) => {
            let Parameters { setup, seed, .. } = location.read(|query| kind.read_setup(query))?;
            GameLink { setup, seed }.address()
        }
        Route::Lab => {
            location.read(lab::Setup::read).map(|it| it.setup.address(it.seed.as_ref()))?
        }
        Route::Lesson => {
            let Parameters { setup, seed, .. } = location.read(lesson::Setup::read)?;
            setup.address(&seed.unwrap_or_else(lesson::default_seed))
        }
        _ => route.address(),
    };
    Ok(address.to_string())
}

#[test]
fn no_mangled_link_panics_and_what_is_read_is_written_the_same() {
    const RARE_LINKS: [&str; 3] = [
        "#/lab?seed=a&tickets=5200&price=3&numbers=1-2-3-4-5-6",
        "#/lesson?counts=7-9-200&flash=500-off-0&title=%C3%A9&mode=quiz&close=1",
        "#/lesson?secret=73133f11&mode=quiz&versions=4",
    ];
    let mut monkey = Monkey::new(12);
    for _ in 0..20_000 {
        let hash = match monkey.number(0, 2) {
            0 => monkey.pick(&RARE_LINKS).into(),
            _ => {
                let kind = monkey.pick(&fuzz::routes());
                fuzz::link(&mut monkey, kind)
            }
        };
        let location = Location::parse(&monkey.mangle(&hash));
        let Some(route) = Route::at(&location) else { continue };
        match rewritten(route, &location) {
            Ok(hash) => assert_eq!(rewritten(route, &Location::parse(&hash)), Ok(hash)),
            Err(cause) => assert!(!cause.to_string().is_empty()),
        }
    }
}
