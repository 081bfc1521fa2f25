mod common;

use common::{seed, slot};
use hunch::{
    games::{asterisks, guess, lotto},
    link::Slot,
    save::Save,
    stats::Stats,
    table::Move,
};

// The seed "otter" deals these first: see fixtures/deals.json.
const SECRETS: [&str; 3] = ["42", "39", "82"];

fn hunt(save: &mut Save, hash: &str, moves: &[&str]) {
    save.open(&slot(hash), &seed("otter"));
    for &text in moves {
        let action = match text {
            "hint" => guess::Action::Hint,
            "again" => guess::Action::PlayAgain,
            _ => guess::Action::Guess(text.into()),
        };
        save.play(&slot(hash), &Move::Guess(action)).unwrap();
    }
}

fn count(save: &mut Save, hash: &str, moves: &[asterisks::Action]) {
    save.open(&slot(hash), &seed("otter"));
    moves
        .iter()
        .for_each(|action| save.play(&slot(hash), &Move::Asterisks(action.clone())).unwrap());
}

fn rewind(save: &mut Save, hash: &str) {
    let Slot::Linked(link) = slot(hash) else { panic!("{hash} is an own game") };
    save.rewind(&link);
}

#[test]
fn hunts_are_kept_apart_for_each_preset_with_their_streaks() {
    let mut save = Save::default();
    hunt(
        &mut save,
        "#/guess",
        &[SECRETS[0], "again", "0", SECRETS[1], "again", "0", "0", "0", "0", "0"],
    );
    hunt(&mut save, "#/guess?seed=other&tries=7", &["0"; 7]);
    hunt(&mut save, "#/guess?seed=custom&tries=1", &["0"]);
    let [classic, little, fair, _] = &save.stats().hunts;
    assert_eq!(classic.wins_by_tries, [1, 1, 0, 0, 0]);
    assert_eq!((classic.losses, classic.streak, classic.best_streak), (1, 0, 2));
    assert_eq!((little.games(), fair.games(), fair.wins()), (0, 1, 0));
}

#[test]
fn a_hint_a_chosen_secret_or_a_shown_answer_sets_no_record() {
    use asterisks::Action::*;
    let mut save = Save::default();
    hunt(&mut save, "#/guess", &["hint", SECRETS[0]]);
    hunt(&mut save, "#/guess?secret=2ddfa38ad2", &["45"]);
    let peek = [ShowAnswer(true), ShowAnswer(false), Guess("1".into()), Guess("2".into())];
    count(&mut save, "#/asterisks?min=1&max=2&target=1", &peek);
    assert_eq!(*save.stats(), Stats::default());

    count(
        &mut save,
        "#/asterisks?min=1&max=2&target=1",
        &[Next, Guess("1".into()), Guess("2".into())],
    );
    assert_eq!(save.stats().duels.iter().sum::<i64>(), 1);
}

#[test]
fn a_replayed_seed_sets_no_record_until_it_reaches_new_deals() {
    let (mut save, hash) = (Save::default(), "#/guess?seed=otter");
    hunt(&mut save, hash, &[SECRETS[0], "again", "50"]);
    rewind(&mut save, hash);
    hunt(&mut save, hash, &[SECRETS[0], "again", SECRETS[1]]);
    hunt(&mut save, "#/guess?seed=otter&tries=7", &[SECRETS[0]]);
    assert_eq!(save.stats().hunts.each_ref().map(|hunts| hunts.games()), [1, 0, 0, 0]);
    hunt(&mut save, hash, &["again", SECRETS[2]]);
    assert_eq!(save.stats().hunts[0].wins(), 2);
}

#[test]
fn each_draw_counts_once() {
    let (mut save, hash) = (Save::default(), "#/lotto?seed=otter");
    for draws in [3, 5] {
        rewind(&mut save, hash);
        save.play(&slot(hash), &Move::Lotto(lotto::Action::QuickPick)).unwrap();
        (0..draws).for_each(|_| save.play(&slot(hash), &Move::Lotto(lotto::Action::Draw)).unwrap());
        assert_eq!(save.stats().draws.tickets(), draws);
    }
}

#[test]
fn the_last_hundred_practices_are_kept() {
    use asterisks::Action::*;
    let mut save = Save::default();
    for _ in 0..1030 {
        count(&mut save, "#/asterisks?mode=practice", &[Guess("40".into()), Next]);
    }
    let kept = save.stats().practice.clone();
    (0..10)
        .for_each(|_| count(&mut save, "#/asterisks?mode=practice", &[Guess("20".into()), Next]));
    assert_eq!((kept.len(), &kept[1..]), (100, &save.stats().practice[..99]));
    assert!(save.stats().practice[99].lean < 0);
}
