//! `fixtures/deals.json` is a promise: these deals may never change.
mod common;

use std::{fs, path::Path};

use common::{assert_fair_draws, assert_uniform, fixture, seed};
use hunch::{
    games::{
        asterisks,
        asterisks::{Deals as _, Layout},
        guess,
        guess::Deals as _,
        lotto::Deals as _,
    },
    lottery::Ticket,
    random::{Seed, SeedError},
};
use serde_json::{Value, json};

fn first<T: Into<Value>>(count: u64, deal: impl Fn(u64) -> T) -> Value {
    (0..count).map(deal).collect()
}

#[test]
fn seeds_deal_the_frozen_vectors() {
    let counts = asterisks::Rules::CLASSIC.counts();
    let widest = guess::Rules::new(-1_000_000_000, 1_000_000_000, 5).unwrap().range();
    let balls = |ticket: Ticket| ticket.balls().iter().collect::<Vec<_>>();
    for frozen in serde_json::from_str::<Vec<Value>>(&fixture("deals.json")).unwrap() {
        let seed = seed(frozen["seed"].as_str().unwrap());
        assert_eq!(first(6, |deal| seed.count(counts, deal)), frozen["counts"]);
        assert_eq!(
            first(6, |deal| seed.secret(guess::Rules::CLASSIC.range(), deal)),
            frozen["secrets"]
        );
        assert_eq!(first(3, |deal| seed.secret(widest, deal)), frozen["widest_secrets"]);
        assert_eq!(first(3, |deal| balls(seed.balls(deal))), frozen["draws"]);
        assert_eq!(first(2, |deal| seed.order(deal)[..10].to_vec()), frozen["orders"]);
        let duel = |deal| guess::duel::dealt_secrets(guess::Rules::CLASSIC.range(), &seed, deal);
        assert_eq!(first(4, duel), frozen["duel_secrets"]);
        assert_eq!(first(2, |deal| balls(seed.quick_pick(deal))), frozen["quick_picks"]);
        assert_eq!(first(3, |deal| seed.multiple(100, deal)), frozen["jackpot_millions"]);

        let mut scatter = asterisks::Rules::CLASSIC;
        scatter.layout = Layout::Scatter;
        let last = scatter.picture(seed.count(counts, 0), &seed, 0).marks.pop().unwrap();
        assert_eq!(json!([last.x, last.y, last.size, last.turn]), frozen["last_scattered"]);
    }
}

#[test]
fn a_seed_has_one_spelling() {
    assert_eq!(seed("  Brave \t OTTER\u{a0}7 ").as_str(), "brave otter 7");
    assert_eq!(seed("ΟΔΟΣ"), seed("οδος"));
    assert_eq!(Seed::new(" "), Err(SeedError::Empty));
    assert!(Seed::new(&"数".repeat(64)).is_ok());
    assert_eq!(
        Seed::new(&"数".repeat(65)).unwrap_err().to_string(),
        "A game code can have at most 64 characters."
    );
}

#[test]
fn fresh_seeds_are_short_and_all_different() {
    let seeds: std::collections::HashSet<String> =
        (0..5000).map(|entropy| Seed::fresh(entropy * 401).as_str().into()).collect();
    assert_eq!(seeds.len(), 5000);
    assert!(seeds.iter().all(|text| text.len() <= 17 && seed(text).as_str() == text));
}

fn histogram(size: usize, value: impl Fn(u64) -> usize) -> Vec<u64> {
    let mut seen = vec![0; size];
    (0..200_000).for_each(|deal| seen[value(deal)] += 1);
    seen
}

#[test]
fn counts_secrets_and_prizes_are_uniform_from_end_to_end() {
    let seed = seed("fair");
    let count = |deal| seed.count(asterisks::Rules::CLASSIC.counts(), deal) as usize - 20;
    let secret = |seed: &Seed, deal| seed.secret(guess::Rules::CLASSIC.range(), deal) as usize;
    assert_uniform("counts", &histogram(44, count));
    assert_uniform("secrets", &histogram(101, |deal| secret(&seed, deal)));
    assert_uniform("prizes", &histogram(25, |deal| seed.multiple(25, deal) as usize - 1));
    assert_uniform(
        "neighbours",
        &histogram(44 * 44, |deal| count(2 * deal) * 44 + count(2 * deal + 1)),
    );
    assert_uniform(
        "two streams",
        &histogram(44 * 101, |deal| count(deal) * 101 + secret(&seed, deal)),
    );
    assert_uniform("similar seeds", &histogram(101, |n| secret(&common::seed(&n.to_string()), 0)));
}

#[test]
fn balls_and_pairs_of_balls_are_uniform() {
    let seed = seed("fair");
    assert_fair_draws((0..200_000).map(|deal| seed.balls(deal).balls().iter().collect()));
    assert_fair_draws((0..50_000).map(|deal| seed.quick_pick(deal).balls().iter().collect()));
}

#[test]
fn an_order_has_the_draw_first_and_any_ball_in_any_place() {
    let seed = seed("fair");
    let (mut ranks, mut sevenths) = ([0; 36], [0; 55]);
    for deal in 0..30_000 {
        let (mut order, drawn) =
            (seed.order(deal), Vec::from_iter(seed.balls(deal).balls().iter()));
        for (place, ball) in order[..6].iter().enumerate() {
            ranks[6 * place + drawn.binary_search(ball).unwrap()] += 1;
        }
        sevenths[usize::from(order[6]) - 1] += 1;
        order.sort();
        assert_eq!(order, Vec::from_iter(1..=55));
    }
    assert_uniform("places", &ranks);
    assert_uniform("seventh balls", &sevenths);
}

/// The numbers in `Stream(…)`, in every file under a folder.
fn streams_in(path: &Path) -> Vec<u64> {
    let Ok(entries) = path.read_dir() else {
        let text = fs::read_to_string(path).unwrap();
        let number = |rest: &str| rest.split(')').next()?.parse().ok();
        return text.split("Stream(").skip(1).filter_map(number).collect();
    };
    entries.flat_map(|entry| streams_in(&entry.unwrap().path())).collect()
}

#[test]
fn streams_are_numbered_from_1_and_no_two_deals_share_one() {
    let mut streams = streams_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    streams.sort();
    assert!(streams.len() >= 16);
    assert_eq!(streams, (1..=streams.len() as u64).collect::<Vec<_>>());
}
