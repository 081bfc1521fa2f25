use crate::{
    games::{
        GameKind,
        climb::{Statistics, words},
    },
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
    card(GameKind::Climb, climbs(statistics).into_iter().collect(), tr(words::INVITATION))
}

fn climbs(Statistics { best, recent, earlier }: &Statistics) -> Option<Html> {
    let (&latest, first) = (recent.last()?, *earlier as usize + 1);
    let numbered = || (first..).zip(recent.iter().copied());
    let rows: Vec<_> =
        numbered().map(|(climb, height)| vec![numeral(climb), numeral(height)]).collect();
    let chart = Chart {
        title: tr("Your latest climbs"),
        summary: words::result(latest),
        x_title: tr("Game"),
        x: Axis::slots(first, first + recent.len().max(5) - 1),
        y: Axis::spanning(0.0, f64::from(*best).max(5.0), Axis::short),
        series: &[Series {
            label: tr("Steps"),
            style: Style::Bars,
            points: numbered().map(|(climb, height)| (climb as f64, height.into())).collect(),
        }],
        table: table(tr("Your latest climbs"), &[tr("Game"), tr("Steps")], &rows),
    };
    let headline = [(tr("Best climb"), numeral(*best)), (tr("Latest climb"), numeral(latest))];
    Some(section(tr("Steps"), &headline, chart.html()))
}
