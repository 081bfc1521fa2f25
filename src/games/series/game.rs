//! The state and the reducer. The game in play has its own, and this only passes moves on to it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    games,
    games::{
        Context, GameKind, Next, State, asterisks,
        duel::{Score, Seat, Tally},
        guess,
    },
    i18n::msgid,
    input::Message,
    random::Seed,
};

/// The games that win a match.
pub const TARGET: u8 = 3;

/// One of the games that a match is made of. They come round in this order, so a fifth is Face-off again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    FaceOff,
    Guess,
    Lotto,
    QuickEyes,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// In the game in play.
    Play(Box<games::Action>),
    /// The next game, or the champion after the last.
    Next,
    /// Leaves this game out of the match, before its first move.
    Pass,
    Rematch,
}

#[derive(Clone)]
pub struct Game {
    /// How many games this seed has dealt before the one in play.
    pub(super) deal: u64,
    /// The games before the one in play, with their winners.
    pub(super) earlier: Vec<(Event, Seat)>,
    pub(super) passed: Vec<Event>,
    pub(super) event: Event,
    pub(super) state: Rc<State>,
    /// Of the game in play.
    pub(super) seed: Seed,
    pub(super) is_crowned: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Of the game in play, from 1.
    pub number: usize,
    pub event: Event,
    pub game: Box<games::View>,
    /// With the game in play, once it has been won.
    pub results: Vec<(Event, Seat)>,
    pub score: Score,
    pub can_pass: bool,
    /// Once the last game's own result has been shown.
    pub champion: Option<Seat>,
}

impl Event {
    const ALL: [Self; 4] = [Self::FaceOff, Self::Guess, Self::Lotto, Self::QuickEyes];

    pub fn setup(self) -> games::Setup {
        match self {
            Self::FaceOff => GameKind::FaceOff.classic(),
            Self::Guess => {
                guess::duel::Setup { range: guess::Rules::CLASSIC.range(), target: 1 }.into()
            }
            Self::Lotto => GameKind::LottoDuel.classic(),
            Self::QuickEyes => asterisks::Setup::from(asterisks::QUICK_EYES.rules).into(),
        }
    }

    /// In English.
    pub fn title(self) -> &'static str {
        match self {
            Self::QuickEyes => asterisks::QUICK_EYES.name,
            _ => self.setup().kind().route_owner().about().title,
        }
    }
}

/// Frozen. Each game has a seed of its own, so that what it deals does not depend on those before it.
pub(super) fn seed_of_game(seed: &Seed, deal: u64) -> Seed {
    Seed::new(&format!("{:x} {deal}", seed.key())).expect("it is short and not empty")
}

impl Game {
    pub fn new(deal: u64, seed: &Seed) -> Self {
        Self::at(Event::FaceOff, deal, seed)
    }

    fn at(event: Event, deal: u64, seed: &Seed) -> Self {
        let (seed, (earlier, passed)) = (seed_of_game(seed, deal), Default::default());
        Self {
            deal,
            earlier,
            passed,
            event,
            state: event.setup().start(&seed).into(),
            seed,
            is_crowned: false,
        }
    }

    pub(super) fn reduce(&self, action: &Action, context: Context) -> Result<Next<Self>, Message> {
        let is_won = self.state.progress().winner.is_some();
        Ok(Next::from(match action {
            Action::Play(action) if !is_won => {
                let Some(next) = self.state.reduce(action, self.context(context)) else {
                    return Ok(self.clone().into());
                };
                let Next { state, request } = next?;
                return Ok(Next { state: Self { state: state.into(), ..self.clone() }, request });
            }
            Action::Next if self.winner().is_some() => Self { is_crowned: true, ..self.clone() },
            Action::Next if is_won => self.next_game(self.passed.clone(), context.seed),
            Action::Pass if self.can_pass() => {
                self.next_game([&self.passed[..], &[self.event]].concat(), context.seed)
            }
            Action::Rematch if self.is_crowned => Self::new(self.deal + 1, context.seed),
            _ => {
                return Err(Message::fixed(msgid!(
                    "That cannot be done at this point in the game."
                )));
            }
        }))
    }

    fn next_game(&self, passed: Vec<Event>, seed: &Seed) -> Self {
        let following = Event::ALL.into_iter().cycle().skip(self.event as usize + 1);
        let event = following
            .take(Event::ALL.len())
            .find(|event| !passed.contains(event))
            .unwrap_or(self.event);
        Self { earlier: self.results(), passed, ..Self::at(event, self.deal + 1, seed) }
    }

    /// For the game in play.
    pub(super) fn context<'a>(&'a self, context: Context<'a>) -> Context<'a> {
        Context { seed: &self.seed, tally: Tally::default(), ..context }
    }

    /// One game has to be left.
    fn can_pass(&self) -> bool {
        let progress = self.state.progress();
        !progress.is_under_way
            && progress.winner.is_none()
            && self.passed.len() + 1 < Event::ALL.len()
    }

    pub(super) fn results(&self) -> Vec<(Event, Seat)> {
        let latest = self.state.progress().winner.map(|winner| (self.event, winner));
        self.earlier.iter().copied().chain(latest).collect()
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        score_of(&self.results()).winner(TARGET)
    }

    pub(super) fn view(&self, context: Context) -> View {
        let results = self.results();
        View {
            number: self.earlier.len() + 1,
            event: self.event,
            game: self.state.view(self.context(context)).into(),
            score: score_of(&results),
            results,
            can_pass: self.can_pass(),
            champion: self.winner().filter(|_| self.is_crowned),
        }
    }
}

pub(super) fn score_of(results: &[(Event, Seat)]) -> Score {
    results.iter().fold(Score::default(), |score, result| score.after(Some(result.1)))
}
