use super::token::token;
use crate::{
    games::{
        GameKind,
        family::{Player, Roster, words},
    },
    question::LEVELS,
    ui::{
        components::{
            chart::{Axis, Chart, Series, Style},
            tables::table,
        },
        pages::games::{prelude::*, shared::statistics::card},
    },
};

pub fn statistics(roster: &Roster) -> Html {
    let played = roster.players().iter().filter(|player| !player.history().is_empty());
    let invitation = tr("No games yet. Pass the phone round: everyone has a chance.");
    card(GameKind::Family, played.map(progress).collect(), invitation)
}

fn progress(player: &Player) -> Html {
    let (name, levels) = (player.display_name(), || player.numbered_history());
    let rows: Vec<_> = levels().map(|(game, level)| vec![numeral(game), numeral(level)]).collect();
    let first = player.earlier_games as usize + 1;
    let title = phrase!("{name}: level after each game", name);
    let chart = Chart {
        title: &title,
        summary: phrase!("{name} {ability}.", name, ability = words::ability(player.skill)),
        x_title: tr("Game"),
        x: Axis::slots(first, first + player.history().len().max(5) - 1),
        y: Axis::spanning(0.0, LEVELS.into(), Axis::short),
        series: &[Series {
            label: tr("Level"),
            style: Style::Bars,
            points: levels().map(|(game, level)| (game as f64, level.into())).collect(),
        }],
        table: table(&title, &[tr("Game"), tr("Level")], &rows),
    };
    html! {
        <div class="stack" data-token={player.token.word()}>
            <h3 class="with-token">{ token(player.token) }{ span(name) }</h3>
            { chart.html() }
        </div>
    }
}
