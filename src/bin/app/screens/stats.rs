use hunch::{
    figures::{estimate, grouped, percent},
    games::{
        Choice, Kind, Preset,
        asterisks::{Marks, Player, words},
        guess::{PRESETS, Rules},
        lotto::{PRICE, Totals},
    },
    link::{Page, Slot},
    stats::{Hunts, Stats},
    typed::Name,
};
use yew::prelude::*;

use crate::components::{
    chart::{self, Axis, Chart, Series, Style},
    controls::link,
    tables::{figures, matches_table, money, table},
    text::{element, text},
};

const WHAT_COUNTS: &str = "Games with the answer shown, a hint, a chosen secret or a replayed seed set no records. \
    Guessing games count under the four presets.";

pub fn screen(stats: &Stats, players: &[Name; 2]) -> Html {
    let asterisks = duels(stats.duels, players).into_iter().chain(practice(&stats.practice));
    let guessing =
        PRESETS.iter().zip(&stats.hunts).filter_map(|(preset, record)| hunts(preset, record));
    html! {
        <div class="page stats">
            { section(Kind::Asterisks, asterisks.collect(), "No games yet. Challenge a friend, or try ten rounds of Practice.") }
            { section(Kind::Guess, guessing.collect(), "No games yet. Can you find the number in five tries?") }
            { section(Kind::Lotto, draws(&stats.draws).into_iter().collect(), "No tickets yet. The money is pretend, so have a go.") }
            { text("p", "quiet", WHAT_COUNTS) }
        </div>
    }
}

fn section(kind: Kind, parts: Vec<Html>, invitation: &str) -> Html {
    html! {
        <section class="card stack" data-accent={kind.word()}>
            { text("h2", "", kind.label()) }
            if parts.is_empty() {
                { text("p", "", invitation) }
                { link("button primary", &format!("Play {}", kind.label()), Page::Game(Slot::Own(kind))) }
            } else {
                { element("div", "stack", parts.into_iter().collect()) }
            }
        </section>
    }
}

fn part(heading: &str, headline: &[(&str, String)], chart: Html) -> Html {
    html! { <div class="stack">{ text("h3", "", heading) }{ figures(headline) }{ chart }</div> }
}

fn count(number: i64) -> String {
    grouped(number).to_string()
}

fn duels(wins: [i64; 2], players: &[Name; 2]) -> Option<Html> {
    let won_by = |player| (words::name(players, player), count(wins[player as usize]));
    (wins != [0, 0])
        .then(|| part("Games won", &[won_by(Player::One), won_by(Player::Two)], Html::default()))
}

fn practice(history: &[Marks]) -> Option<Html> {
    let latest = history.last()?;
    let errors = || history.iter().map(|marks| marks.error);
    let points: Vec<_> = (1..)
        .zip(errors())
        .map(|(place, error)| (f64::from(place), f64::from(error) / 10.0))
        .collect();
    let rows: Vec<_> = (1..)
        .zip(errors())
        .map(|(place, error)| vec![count(place), words::error_size(error)])
        .collect();
    let chart = Chart {
        title: "Typical error over time",
        x_title: "Practice",
        x: Axis::slots(1, history.len()),
        y: Axis::spanning(0.0, f64::from(errors().max()?) / 10.0, |error| format!("{error}%")),
        series: &[Series {
            label: "Typical error: lower is better",
            style: if points.len() > 1 { Style::Line } else { Style::Dots },
            points,
        }],
        table: Some(table("Practices", &["Practice", "Typical error"], &rows)),
    };
    let headline = [
        ("Latest error", words::error_size(latest.error)),
        ("Best", words::error_size(errors().min()?)),
    ];
    Some(part("Practice", &headline, chart.html()))
}

fn hunts(Preset { name, rules }: &Preset<Rules>, record: &Hunts) -> Option<Html> {
    let games = Some(record.games() as f64).filter(|&games| games > 0.0)?;
    let (mut yours, mut best, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    for (tries, &wins) in (1..).zip(&record.wins_by_tries) {
        let found = rules.found_within(tries) - rules.found_within(tries - 1);
        let expected = games * f64::from(found) / f64::from(rules.range().size());
        yours.push((tries.into(), wins as f64));
        best.push((tries.into(), expected));
        rows.push(vec![tries.to_string(), count(wins), estimate(expected)]);
    }
    let tallest = yours.iter().chain(&best).map(|point| point.1).fold(0.0, f64::max);
    let chart = Chart {
        title: &format!("{name}: wins by tries"),
        x_title: "Tries",
        x: Axis::slots(1, rules.tries().into()),
        y: Axis::spanning(0.0, tallest, Axis::short),
        series: &[
            Series { label: "Your wins", style: Style::Bars, points: yours },
            Series { label: "Best play, in as many games", style: Style::Dashes, points: best },
        ],
        table: Some(table(&format!("{name}: wins"), &["Tries", "Your wins", "Best play"], &rows)),
    };
    let headline = [
        ("Wins", format!("{} of {}", count(record.wins()), count(record.games()))),
        ("Best play", percent(rules.best_chance())),
        ("Streak", count(record.streak)),
        ("Best streak", count(record.best_streak)),
    ];
    Some(part(name, &headline, chart.html()))
}

fn draws(totals: &Totals) -> Option<Html> {
    let chart = || chart::lotto::matches(totals, Some(matches_table("Your tickets", totals)));
    (totals.tickets() > 0).then(|| part("All your tickets", &money(totals, PRICE), chart()))
}
