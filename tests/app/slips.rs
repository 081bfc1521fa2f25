//! One slip costs nothing, and what is typed is what is played.

use hunch::{
    frame::{Dialog, Msg},
    games::{
        GameKind, Msg as GameMsg, asterisks,
        asterisks::Action,
        duel::{check_names, check_range},
        lotto,
    },
    input::Name,
    lottery::{Price, Ticket},
    random::Seed,
};

use crate::{
    common::{seed, ticket},
    disk::Disk,
    tab::Tab,
};

#[test]
fn a_timer_leaves_dialogs_and_refusals_alone() {
    let mut tab = Disk::default().open("#/asterisks?seed=otter&flash=500&target=1");
    tab.send(Action::Show).send(Action::Guess("0".into())).send(Msg::TimeUp);
    assert_eq!((tab.note().as_str(), tab.timer()), ("Guess a number from 20 to 63.", None));

    tab.send(Action::Guess("51".into())).send(Action::Guess("20".into()));
    tab.send(Msg::OpenDialog(Dialog::Options)).ask(GameMsg::ClearTally).send(Msg::TimeUp);
    assert_eq!((tab.open_dialogs(), tab.focus, tab.asterisks_view().deal), (2, None, 1));
    assert_eq!(tab.send(Msg::Back).dialog, Some(Dialog::Options));
    assert_eq!(tab.send(Msg::Back).open_dialogs(), 0);
}

#[test]
fn custom_rules_are_remembered_past_any_preset() {
    let disk = Disk::default();
    let custom = asterisks::Setup::from(asterisks::Rules::new(7, 9, 3, None).unwrap());
    let mut tab = disk.open("#/asterisks");
    let custom_rules = |tab: &mut Tab| {
        tab.send(Msg::OpenDialog(Dialog::Options)).game_screen().custom_rules.clone()
    };
    assert_eq!(custom_rules(&mut tab), None);
    tab.restart(custom).restart(GameKind::Asterisks.classic());
    tab.restart(asterisks::Setup::from(asterisks::PRESETS[1].rules));
    assert_eq!(custom_rules(&mut disk.open("#/asterisks")), Some(custom.into()));
}

#[test]
fn a_ticket_reads_as_people_write_it_and_never_as_something_else() {
    for text in [
        "3 11 19 27 35 43.",
        "03/11/19/27/35/43",
        "3.11.19.27.35.43",
        "3. 11. 19. 27. 35. 43.",
        "3, 11, 19, 27, 35 and 43",
        "3, 11, 19, 27, 35 & 43",
        "[3, 11, 19, 27, 35, 43]",
        "3 | 11 | 19 | 27 | 35 | 43",
        "3 – 11 – 19 – 27 – 35 – 43",
        "3 / 11 / 19 / 27 / 35 / 43",
    ] {
        assert_eq!(Ticket::parse(text), Ok(ticket("3 11 19 27 35 43")), "{text}");
    }
    for (text, cause) in [
        ("-5 10 20 30 40 50", "-5 is outside 1 to 55."),
        ("5, 10, −20, 30, 40, 50", "−20 is outside 1 to 55."),
        ("3.5 11 19 27 35", "3.5 is not a whole number."),
        ("1/2 11 19 27 35", "1/2 is not a whole number."),
    ] {
        assert_eq!(Ticket::parse(text).unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_price_may_have_no_cents_written_out() {
    for text in ["2.00", "$2.00", "2,00", "2.0"] {
        assert_eq!(Price::parse(text).unwrap().dollars(), 2);
    }
    assert!(["2.000", "2.05", ".00"].iter().all(|text| Price::parse(text).is_err()));
}

#[test]
fn picked_and_typed_numbers_make_one_ticket_and_a_tap_starts_the_next() {
    let mut tab = Disk::default().open("#/lotto");
    let picks = |tab: &Tab| tab.lotto_view().picks.iter().collect::<Vec<_>>();
    let toggle = |ball| lotto::Edit::Toggle(ball);
    let enter = |text: &str| lotto::Edit::Enter(text.into());
    tab.send(toggle(1)).send(toggle(2));
    assert_eq!(picks(tab.send(enter("3")).send(enter("11"))), [1, 2, 3, 11]);
    assert_eq!(tab.send(enter("2 4")).note(), "2 is repeated.");
    assert_eq!(picks(tab.send(enter("1. 4 2. 5"))), [1, 2, 3, 4, 5, 11]);
    assert!(tab.send(enter("7")).note().starts_with("No room for 7"));
    assert_eq!(picks(tab.send(lotto::Action::Draw("7".into()))), [1, 2, 3, 4, 5, 11]);
    assert_eq!(picks(tab.send(enter("8"))), [8]);
    assert_eq!(picks(tab.send(enter("“1·2·3·4·5·6”")).draw().send(toggle(9))), [9]);
}

#[test]
fn the_ticket_that_is_shown_is_the_ticket_that_is_drawn() {
    let (mut monkey, mut drawn) = (crate::common::Monkey::new(21), 0);
    for _ in 0..2_000 {
        let mut numbers = |most| -> String {
            (0..monkey.number(0, most)).map(|_| format!("{} ", monkey.number(0, 56))).collect()
        };
        let picks = lotto::shown_ticket(Default::default(), &numbers(7));
        let typed = numbers(7);
        if let Ok(ticket) = lotto::ticket_to_play(picks, &typed) {
            assert_eq!(ticket.balls(), lotto::shown_ticket(picks, &typed));
            drawn += 1;
        }
    }
    assert!(drawn > 200);
}

#[test]
fn options_refuse_a_duel_that_cannot_be_won_and_one_name_twice() {
    let counts = |max| asterisks::Rules::new(7, max, 2, None).unwrap().counts();
    assert_eq!([7, 8].map(|max| check_range(counts(max)).is_ok()), [false, true]);
    let are_fine =
        |names: [&str; 2]| check_names(&names.map(|name| Name::new(name).unwrap())).is_ok();
    assert_eq!([["Zoë", " ZOË"], ["Player 2", ""], ["", ""]].map(are_fine), [false, false, true]);
}

#[test]
fn typed_seeds_that_look_alike_are_alike_and_a_link_s_are_not() {
    for text in ["Sam’s", "sam\u{200b}'s"] {
        assert_eq!(Seed::typed(text), Ok(seed("sam's")));
        assert_ne!(seed(text), seed("sam's"));
    }
}

#[test]
fn many_rows_stand_in_two_stacks_with_every_mark_inside() {
    let board = Disk::default().open("#/asterisks?min=200&max=200").asterisks_view();
    let field = board.picture.unwrap();
    assert_eq!((&field.parts, field.height), (&vec![8; 25], 1300));
    assert!(field.marks.iter().all(|mark| mark.x < field.width && mark.y < field.height));
}
