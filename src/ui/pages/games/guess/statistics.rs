use crate::{
    games::{
        GameKind, Preset,
        guess::{PRESETS, PresetStatistics, Rules, Statistics},
    },
    i18n::{estimate, percent},
    ui::{
        components::{
            chart::{Axis, Chart, Series, Style},
            tables::table,
        },
        pages::games::{
            prelude::*,
            shared::statistics::{card, section},
        },
    },
};

pub fn statistics(statistics: &Statistics) -> Html {
    let parts =
        PRESETS.iter().zip(&statistics.0).filter_map(|(preset, record)| games(preset, record));
    let invitation = tr("No games yet. Can you find the number in five tries?");
    card(GameKind::Guess, parts.collect(), invitation)
}

fn games(Preset { name, rules }: &Preset<Rules>, record: &PresetStatistics) -> Option<Html> {
    let preset = tr(name);
    let games = Some(record.games() as f64).filter(|&games| games > 0.0)?;
    let (mut yours, mut best, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    for (tries, &wins) in (1..).zip(&record.wins_by_tries) {
        let found = rules.found_within(tries) - rules.found_within(tries - 1);
        let expected = games * f64::from(found) / f64::from(rules.range().size());
        yours.push((tries.into(), wins as f64));
        best.push((tries.into(), expected));
        rows.push(vec![numeral(tries), numeral(wins), estimate(expected)]);
    }
    let tallest = yours.iter().chain(&best).map(|point| point.1).fold(0.0, f64::max);
    let chart = Chart {
        title: &phrase!("{preset}: wins by tries", preset),
        summary: plural!(
            "You won {wins} of {count} game. Always guessing the middle wins {expected} on average.",
            "You won {wins} of {count} games. Always guessing the middle wins {expected} on average.",
            record.games(),
            wins = record.wins(),
            expected = estimate(games * rules.best_chance()),
        ),
        x_title: tr("Tries"),
        x: Axis::slots(1, rules.tries().into()),
        y: Axis::spanning(0.0, tallest, Axis::short),
        series: &[
            Series { label: tr("Your wins"), style: Style::Bars, points: yours },
            Series { label: tr("Always guessing the middle"), style: Style::Dashes, points: best },
        ],
        table: table(
            &phrase!("{preset}: wins", preset),
            &[tr("Tries"), tr("Your wins"), tr("Guessing the middle")],
            &rows,
        ),
    };
    let headline = [
        (tr("Wins"), phrase!("{wins} of {games}", wins = record.wins(), games = record.games())),
        (tr("Guessing the middle"), percent(rules.best_chance())),
        (tr("Wins in a row"), numeral(record.streak)),
        (tr("Most wins in a row"), numeral(record.best_streak)),
    ];
    Some(section(preset, &headline, chart.html()))
}
