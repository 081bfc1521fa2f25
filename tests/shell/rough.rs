//! Seeded rough handling of the real activities through the shell.

use hunch::{
    activities::RELEASE,
    games::{
        Kind,
        asterisks::activity::Asterisks,
        guess::activity::Guess,
        lotto::activity::{Lotto, Move as LottoMove},
    },
    link::{GameLink, Page, Route, Slot},
    shell::{link::Address, model::Msg},
    table::{Move, Setup},
};

use crate::{
    common::{Monkey, seed},
    page::{Disk, Tab, size},
};

fn any_link(monkey: &mut Monkey) -> (String, Setup) {
    let kind = monkey.pick(&[Kind::Asterisks, Kind::Guess, Kind::Lotto]);
    let link =
        GameLink { setup: monkey.setup(kind), seed: seed(&monkey.number(0, 40).to_string()) };
    let (slot, setup) = match monkey.number(0, 2) {
        0 => (Slot::Own(kind), Setup::classic(kind)),
        _ => (Slot::Linked(link.clone()), link.setup),
    };
    (Route::from(Page::Game(slot)).to_string(), setup)
}

fn any_move(monkey: &mut Monkey, setup: Setup) -> Msg {
    match monkey.action(setup) {
        _ if monkey.number(0, 9) == 0 => Msg::TimeUp,
        Move::Asterisks(action) => Msg::play::<Asterisks>(action),
        Move::Guess(action) => Msg::play::<Guess>(action),
        Move::Lotto(action) => Msg::play::<Lotto>(LottoMove::Act(action)),
    }
}

fn play(monkey: &mut Monkey, tab: &mut Tab, games: usize) {
    for _ in 0..games {
        let (hash, setup) = any_link(monkey);
        tab.visit(&hash);
        (0..40).for_each(|_| _ = tab.send(any_move(monkey, setup)));
    }
}

#[test]
fn any_played_game_resumes_and_the_save_stays_small() {
    let (mut monkey, disk) = (Monkey::new(10), Disk::default());
    let mut tab = disk.open("#/");
    for _ in 0..150 {
        play(&mut monkey, &mut tab, 1);
        // A flash is the one thing that a reload ends.
        if tab.view::<Asterisks>().is_some_and(|board| board.view.flashing) {
            tab.send(Msg::TimeUp);
        }
        let reloaded = disk.open(&tab.address_bar.hash);
        assert_eq!(reloaded.notices, []);
        assert_eq!(reloaded.view::<Asterisks>(), tab.view::<Asterisks>());
        assert_eq!(reloaded.view::<Guess>(), tab.view::<Guess>());
        assert_eq!(reloaded.view::<Lotto>(), tab.view::<Lotto>());
    }
    assert!(size(&disk.contents()) < 25_000, "{}", size(&disk.contents()));
}

#[test]
fn no_mangled_record_or_file_panics_and_what_is_left_is_sound() {
    let (mut monkey, played) = (Monkey::new(11), Disk::default());
    let mut tab = played.open("#/");
    play(&mut monkey, &mut tab, 8);
    let shelf = played.contents();
    let records: Vec<_> = shelf.iter().collect();
    for _ in 0..400 {
        _ = RELEASE.import(monkey.mangle(&tab.export()).as_bytes());
        let (disk, (key, text)) = (Disk::default(), monkey.pick(&records));
        disk.shelf.replace(shelf.clone());
        disk.put(key, &monkey.mangle(text));
        let mut mended = disk.open("#/");
        play(&mut monkey, &mut mended, 1);
        assert!(RELEASE.import(mended.export().as_bytes()).is_ok());
    }
}

#[test]
fn no_mangled_link_panics_and_what_is_read_is_written_the_same() {
    let mut monkey = Monkey::new(12);
    let parse = |hash: &str| Address::parse(hash, RELEASE.activities);
    for _ in 0..10_000 {
        let (game, _) = any_link(&mut monkey);
        let hash = monkey.pick(&[&game, "#/lab?seed=a&tickets=5200&price=3&numbers=1-2-3-4-5-6", "#/lesson?counts=7-9-200&layout=rows3-dice-groups12&flash=500-off-0&title=%C3%A9&mode=quiz&close=1", "#/lesson?secret=73133f11&mode=quiz&versions=4"]);
        match parse(&monkey.mangle(hash)) {
            Ok(address) => assert_eq!(parse(&address.to_string()), Ok(address)),
            Err(broken) => assert!(!broken.cause.to_string().is_empty()),
        }
    }
}
