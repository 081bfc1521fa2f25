//! Connects the match to the page.

use derive_more::Display;

use super::{Action, Game, View, saved::Saved, words};
use crate::{
    frame::Dialog,
    games,
    games::{About, Context, GameSetup, Next, Progress, duel::Wins},
    i18n::{msgid, phrase, sentences, tr},
    input::{Message, Name},
    json,
    json::Value,
    link::Query,
    random::Seed,
    sound::{Sound, Tone},
    timer::Timer,
};

/// How long the deciding game's own result shows.
const BEFORE_CHAMPION_MS: u32 = 4_000;

/// The rules are fixed, so a link carries only its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", tr(words::RULES))]
pub struct Setup;

fn play(action: games::Action) -> Action {
    Action::Play(action.into())
}

impl games::Game for Game {
    const ABOUT: &'static About = &About {
        tools: &[Dialog::Help, Dialog::Share],
        spans_deals: true,
        // Translators: a noun: several games in turn, until someone has won three.
        ..About::for_pair("match", msgid!("Match"))
    };

    type Setup = Setup;
    type Action = Action;
    type Error = Message;
    type View = View;
    type Statistics = Wins;

    fn start(_: &Setup, seed: &Seed) -> Self {
        Self::new(0, seed)
    }

    fn restart(&self, _: &Setup, seed: &Seed) -> Self {
        Self::new(self.deal + 1, seed)
    }

    fn setup(&self) -> Setup {
        Setup
    }

    fn reduce(&self, action: &Action, context: Context) -> Result<Next<Self>, Message> {
        self.reduce(action, context)
    }

    fn view(&self, context: Context) -> View {
        self.view(context)
    }

    fn announcement(&self, context: Context) -> String {
        let (view, progress) = (self.view(context), self.state.progress());
        let standing = phrase!("{standing}.", standing = words::standing(&view));
        let said = self.state.announcement(self.context(context));
        sentences(match view.champion {
            Some(champion) => vec![words::champion(context.names, champion), standing],
            None if progress.winner.is_some() => vec![said, standing],
            None if !progress.is_under_way => {
                vec![words::game_and_title(view.number, view.event), said]
            }
            None => vec![said],
        })
    }

    fn sound(&self, context: Context) -> Sound {
        match self.is_crowned {
            true => Sound::new(Tone::Win, self.announcement(context)),
            false => self.state.sound(self.context(context)),
        }
    }

    fn progress(&self) -> Progress {
        let game = self.state.progress();
        Progress {
            is_under_way: !self.is_crowned && (game.is_under_way || !self.results().is_empty()),
            has_entries: !self.is_crowned && !self.passed.is_empty(),
            exposed_deal: game.winner.map(|_| self.deal),
            final_deal: self.is_crowned.then_some(self.deal),
            winner: self.winner().filter(|_| self.is_crowned),
            ..Progress::default()
        }
    }

    /// A game that has been won does not start again by itself, as Asterisks would.
    fn timer(&self) -> Option<(Timer, Action)> {
        match (self.state.progress().winner, self.winner()) {
            (None, _) => self.state.timer().map(|(timer, action)| (timer, play(action))),
            (_, Some(_)) if !self.is_crowned => {
                Some((Timer::new(BEFORE_CHAMPION_MS, self.deal), Action::Next))
            }
            _ => None,
        }
    }

    fn interruption(&self) -> Option<Action> {
        self.state.interruption().map(play)
    }

    fn save(&self) -> Value {
        json::to_value(Saved::of(self))
    }

    fn restore(_: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        json::read::<Saved>(saved)?.replay(seed)
    }

    fn outcome(&self, context: Context) -> Option<Name> {
        Some(Wins::name(context.names, self.winner()?))
    }
}

impl GameSetup for Setup {
    fn read(_: &Query) -> Result<Self, Message> {
        Ok(Self)
    }
}
