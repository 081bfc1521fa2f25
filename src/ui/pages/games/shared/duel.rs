//! What the pages of the games for two have in common.

use super::{
    player_name::{PlayerName, name_label},
    statistics::section,
};
use crate::{
    games::{
        GameKind, Setting,
        duel::{Score, Seat, Tally, Wins, check_names, words},
    },
    input::Name,
    ui::{
        components::{
            celebration::{pips, victory},
            text::with_names,
        },
        pages::games::prelude::*,
    },
};

/// As many as fit a phone in one row.
const MOST_OFFERED: usize = 3;

/// What a game for two takes from the screen that it is on.
#[derive(Clone, PartialEq)]
pub struct Surroundings {
    /// For its sentences. A game that is over keeps those that it ended under.
    pub names: [Name; 2],
    /// A match has its own score, and leaves this empty.
    pub tally: Tally,
    /// The link hides the way to the other games.
    pub stands_alone: bool,
    pub in_match: Option<MatchControls>,
}

/// What a match puts in place of a game's own.
#[derive(Clone, PartialEq)]
pub struct MatchControls {
    pub next: Html,
    pub foot: Html,
}

impl Surroundings {
    /// What leads on from a game that has been won.
    pub fn rematch(&self, onclick: Callback<MouseEvent>) -> Html {
        match &self.in_match {
            Some(controls) => controls.next.clone(),
            // Translators: another game between the same two players.
            None => button(MAIN_BUTTON, tr("Rematch"), onclick),
        }
    }

    /// Under the board: the other games once it is won, and until then whatever the game has there.
    pub fn foot(&self, kind: GameKind, is_won: bool, usual: Html) -> Html {
        let foot = match &self.in_match {
            Some(controls) => controls.foot.clone(),
            None if is_won && !self.stands_alone => other_games(kind),
            None => usual,
        };
        element("div", "foot", foot)
    }

    /// The way from a duel to its game for one.
    pub fn one_player(&self, kind: GameKind) -> Option<Html> {
        (!self.stands_alone)
            .then(|| link("button plain", tr("One player"), kind.route_owner().address()))
    }
}

/// The class that makes a player's colour the accent.
pub fn colour(seat: Seat) -> &'static str {
    match seat {
        Seat::One => "player-one",
        Seat::Two => "player-two",
    }
}

/// The two seats and the score, which the style sheet sets round a board.
pub struct Scoreboard<'a> {
    pub names: &'a [Name; 2],
    pub score: Score,
    pub target: u8,
    pub tally: Tally,
    pub turn: Option<Seat>,
    /// Who has just scored.
    pub scorer: Option<Seat>,
    /// A line to stand beside the tally.
    pub remark: Option<String>,
}

impl Scoreboard<'_> {
    pub fn html(self, dispatch: &Dispatch) -> Html {
        let seat = |seat: Seat| {
            let is_lit = self.turn.or(self.scorer) == Some(seat);
            html! {
                <div class={classes!("seat", colour(seat), is_lit.then_some("lit"))}>
                    <PlayerName {seat} dispatch={dispatch.clone()} />
                    { pips(self.score.0[seat as usize].into(), self.target.into(), self.scorer == Some(seat)) }
                </div>
            }
        };
        let clear = dispatch.on_click(Msg::ClearTally);
        html! {
            <div class="scoreboard" role="group" aria-label={tr("Score")}>
                { seat(Seat::One) }
                { text("p", "score", &self.score.to_string()) }
                { seat(Seat::Two) }
                <div class="earlier-games">
                    if let Some(remark) = &self.remark {
                        { text("p", "", remark) }
                    }
                    if !self.tally.is_empty() {
                        <div class="tally">
                            <p>{ span(tr("Games won")) }{ element("b", "", with_names(&words::tally(self.names, self.tally), self.names)) }</p>
                            { icon_button("tool", icons::CLOSE, tr("Clear the games won"), clear) }
                        </div>
                    }
                </div>
            </div>
        }
    }
}

pub fn round_result(names: &[Name; 2], winner: Option<Seat>) -> Html {
    text("p", "headline round-result", &words::round_result(names, winner))
}

pub fn game_won(names: &[Name; 2], winner: Seat) -> Html {
    victory(&words::game_result(names, winner), Html::default())
}

/// The way from a game for one to its duel.
pub fn two_players(duel: GameKind) -> Html {
    link("button plain", tr("Two players"), duel.address())
}

/// Links that start the pair's other games.
fn other_games(playing: GameKind) -> Html {
    let game = |kind: GameKind| {
        html! { <a class="button" data-accent={kind.about().path} href={kind.next_game_address().to_string()}>{ span(kind.route_owner().label()) }</a> }
    };
    let others = GameKind::all()
        .filter(|&kind| kind.about().is_for_pair && kind != playing)
        .take(MOST_OFFERED);
    html! { <nav class={classes!("other-games", KEEPS_FOCUS)} aria-label={tr("Play another game")}>{ for others.map(game) }</nav> }
}

/// For Options, to be read with [`read_names`].
pub fn name_boxes([one, two]: &[Name; 2], error: &FormError) -> Html {
    html! {
        <>
            <div class="fields">
                { text_box("", name_label(Seat::One), "one", one.or("")) }
                { text_box("", name_label(Seat::Two), "two", two.or("")) }
            </div>
            { error.under(&["one", "two"]) }
        </>
    }
}

pub fn read_names(form: &Form) -> Result<Setting, FieldError> {
    let players = [form.read("one", Name::new)?, form.read("two", Name::new)?];
    check_names(&players).map_err(|cause| FieldError("two", cause))?;
    Ok(Setting::Players(players))
}

/// A section of a game's statistics.
pub fn games_won(wins: &Wins) -> Option<Html> {
    let wins: Vec<_> = wins.iter().map(|(name, wins)| (name, numeral(wins))).collect();
    (!wins.is_empty()).then(|| section(tr("Games won"), &wins, Html::default()))
}
