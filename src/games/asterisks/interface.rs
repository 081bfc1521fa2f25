//! Connects Asterisks to the page.

use super::{
    Action, Game, GameResult, Mode, Refusal, Reveal, Setup, Stage, Statistics, View, saved::Saved,
    words,
};
use crate::{
    games,
    games::{
        About, Context, Next, Progress,
        duel::{Score, Seat, Tally},
    },
    i18n::{msgid, sentences},
    json,
    json::Value,
    picture::words::spoken_flash,
    random::Seed,
    sound::{Sound, Tone},
    timer::Timer,
};

impl games::Game for Game {
    const ABOUT: &'static About =
        &About { spans_deals: true, ..About::for_pair("asterisks", msgid!("Asterisks")) };

    type Setup = Setup;
    type Action = Action;
    type Error = Refusal;
    type View = View;
    type Statistics = Statistics;

    fn start(setup: &Setup, seed: &Seed) -> Self {
        setup.game(0, seed)
    }

    fn restart(&self, setup: &Setup, seed: &Seed) -> Self {
        Setup { answer_shown: setup.answer_shown || self.answer_shown, ..*setup }
            .game(self.deal + 1, seed)
    }

    fn setup(&self) -> Setup {
        Setup { rules: self.rules, answer_shown: self.answer_shown }
    }

    fn reduce(&self, action: &Action, context: Context) -> Result<Next<Self>, Refusal> {
        let mut next = self.reduce(action, context.seed)?;
        if let (None, Some(winner)) = (self.winner(), next.winner()) {
            next.winner_name = Some(context.settings.players[winner as usize].clone());
        }
        Ok(Next { request: Tally::after_move(self.winner(), next.winner()), state: next })
    }

    fn view(&self, context: Context) -> View {
        self.view(context.seed)
    }

    fn announcement(&self, context: Context) -> String {
        let Context { seed, settings, hears_ticks, .. } = context;
        let view = self.view(seed);
        let flash = view.flash().filter(|_| !hears_ticks).map(spoken_flash);
        let stage = words::announcement(&view, &view.names(&settings.players));
        let said = sentences(flash.into_iter().chain([stage]).chain(self.talk.announcement()));
        context.with_tally(said, games::Game::progress(self))
    }

    fn sound(&self, Context { seed, settings, .. }: Context) -> Sound {
        let (view, names) = (self.view(seed), &settings.players);
        match (&view.stage, view.flash(), self.timer()) {
            (_, Some(picture), Some((timer, _))) => Sound::of_flash(&[picture], timer),
            // The end of a flash is silent, since its ticks may still be running.
            (&Stage::Turn(seat), ..) if view.picture.is_some() || seat == Seat::Two => {
                Sound::new(Tone::Step, words::prompt(view.rules.mode, names, seat))
            }
            (Stage::Revealed { count, reveal }, ..) => {
                let tone = match *reveal {
                    Reveal::Duel { game_winner: Some(_), .. } => Tone::Win,
                    Reveal::Duel { round_winner: Some(_), .. } => Tone::Right,
                    Reveal::Practice { guess } | Reveal::PracticeOver { guess, .. }
                        if guess == *count =>
                    {
                        Tone::Right
                    }
                    _ => Tone::Gentle,
                };
                Sound::new(tone, words::announcement(&view, names))
            }
            _ => Sound::default(),
        }
    }

    fn progress(&self) -> Progress {
        Progress {
            is_under_way: self.is_under_way(),
            exposed_deal: self.is_revealed().then_some(self.deal),
            final_deal: self.is_over().then_some(self.deal),
            has_entries: self.rules.mode == Mode::Class && self.round > 1,
            winner: self.winner(),
            is_scoreless: self.rules.mode == Mode::Duel && self.score() == Score::default(),
            ..Progress::default()
        }
    }

    fn timer(&self) -> Option<(Timer, Action)> {
        self.wait()
    }

    fn interruption(&self) -> Option<Action> {
        (self.is_flashing() && !self.talk.is_held).then_some(Action::Interrupt)
    }

    fn save(&self) -> Value {
        json::to_value(Saved::of(self))
    }

    fn restore(setup: &Setup, saved: &Value, seed: &Seed) -> Option<Self> {
        json::read::<Saved>(saved)?.replay(setup.rules, seed)
    }

    fn outcome(&self, Context { settings, .. }: Context) -> Option<GameResult> {
        self.result(&settings.players)
    }
}
