//! A game on the screen: playing it, and storing each move. It names no game.

use std::rc::Rc;

use super::{
    Action, Context, GameLink, Next, Progress, Record, Request, Setting, Settings, Setup,
    StoredGame, Totals, View, duel::Tally, records, replay, totals::FOLDED_AT_ONCE,
};
use crate::{
    frame::{Dialog, FieldError, Frame, Page, Stop},
    i18n::{msgid, sentences},
    input::{Message, Name},
    timer::Timer,
};

#[derive(Clone)]
pub struct Screen {
    pub game: StoredGame,
    pub settings: Rc<Settings>,
    record: Record,
    /// How many games have ended on this screen.
    endings: usize,
    /// What a box that is being typed in would change.
    draft: Vec<Setting>,
    /// Rules have been typed in Options, and they are not those in force.
    has_unsaved_rules: bool,
    draft_rules: Option<Setup>,
    /// Loaded when Options opens.
    pub custom_rules: Option<Setup>,
}

#[derive(Clone)]
pub enum Msg {
    Play(Action),
    /// Start the game again, under these rules.
    Restart(Setup),
    /// A preset: go back to a game under way with these rules, or else restart under them.
    ChooseRules(Setup),
    /// Open this link at its first deal, even if it has been played here.
    StartLink(GameLink),
    Configure(Vec<Setting>),
    /// What boxes hold as they are typed in. It is stored once the typing has ended.
    Draft(Draft),
    /// The rules that Options' boxes hold, unless they are refused.
    DraftRules(Option<Setup>),
    /// A move that a box holds. It is not made yet, but a reload finds it made.
    DraftMove(Action),
    ClearTally,
    /// The challenge has been sent, so a reply may come.
    ChallengeSent,
}

pub type Draft = Result<Vec<Setting>, FieldError>;

impl<A: Into<Action>> From<A> for Msg {
    fn from(action: A) -> Self {
        Self::Play(action.into())
    }
}

impl From<Setting> for Msg {
    fn from(setting: Setting) -> Self {
        Self::Configure(vec![setting])
    }
}

impl Screen {
    pub(super) fn new(game: StoredGame, frame: &mut Frame) -> Self {
        let mut screen = Self {
            game,
            settings: Settings::load(&mut frame.save).into(),
            record: Record::default(),
            endings: 0,
            draft: Vec::new(),
            has_unsaved_rules: false,
            draft_rules: None,
            custom_rules: None,
        };
        screen.after_opening(frame);
        screen
    }

    /// A game that is stored already is not written until it changes.
    pub(super) fn after_opening(&mut self, frame: &mut Frame) {
        if !self.game.session.is_stored() {
            self.game.store(&mut frame.save);
        }
        self.reload(frame);
    }

    pub fn view(&self, frame: &Frame) -> View {
        self.game.state.view(self.context(frame))
    }

    /// The pair's. A game that is over keeps those that it ended under.
    pub fn names(&self) -> &[Name; 2] {
        self.game.names.as_ref().unwrap_or(&self.settings.players)
    }

    fn context<'a>(&'a self, frame: &'a Frame) -> Context<'a> {
        let (hears_ticks, record) = (frame.settings.hears_ticks(), self.record);
        Context {
            seed: self.game.seed(),
            fresh: &frame.fresh,
            settings: &self.settings,
            names: self.names(),
            tally: self.settings.tally,
            hears_ticks,
            record,
        }
    }

    pub fn update(&mut self, msg: Msg, frame: &mut Frame) -> Result<(), Stop> {
        if !matches!(msg, Msg::Draft(_)) {
            self.end_typing(frame);
        }
        match msg {
            Msg::Play(action) => {
                self.game.state.confirmation(&action).map_or(Ok(()), |it| frame.confirm(it))?;
                if self.play(&action, frame)? {
                    frame.after_move(self.describe(frame));
                }
            }
            Msg::Restart(setup) => self.restart(&setup, false, frame)?,
            Msg::ChooseRules(rules) => self.choose_rules(&rules, frame)?,
            Msg::StartLink(link) => self.start_link(link, frame)?,
            Msg::Configure(settings) => {
                let before = self.describe(frame);
                frame.clear_note();
                self.configure(settings, frame);
                if frame.dialog.is_none() && self.describe(frame) != before {
                    frame.after_move(self.describe(frame));
                }
            }
            Msg::Draft(draft) => {
                // Typing that mends a refused text also clears the refusal that Save gave for it.
                if frame.typing_error.is_some() {
                    frame.clear_note();
                }
                (self.draft, frame.typing_error) = (draft.clone().unwrap_or_default(), draft.err());
            }
            Msg::DraftRules(rules) => {
                self.has_unsaved_rules = rules.as_ref() != Some(&self.game.setup().rules_only());
                self.draft_rules = rules;
            }
            Msg::DraftMove(action) => {
                if let Some(Ok(next)) = self.game.state.reduce(&action, self.context(frame)) {
                    let shown = std::mem::replace(&mut self.game.state, next.state.into());
                    self.game.store(&mut frame.save);
                    self.game.state = shown;
                }
            }
            Msg::ChallengeSent => self.keep_for_reply(&mut frame.save),
            Msg::ClearTally => {
                frame.confirm(Tally::clearing())?;
                Rc::make_mut(&mut self.settings).clear_tally(&mut frame.save);
                frame.after_move(self.describe(frame));
            }
        }
        Ok(())
    }

    fn configure(&mut self, settings: Vec<Setting>, frame: &mut Frame) {
        let before = self.settings.clone();
        settings.into_iter().for_each(|setting| self.set(setting, frame));
        if self.settings != before {
            frame.save.insist();
        }
    }

    fn set(&mut self, setting: Setting, frame: &mut Frame) {
        Rc::make_mut(&mut self.settings).set(setting, &mut frame.save);
    }

    /// Reduces and stores one action. Returns whether it was for this game.
    fn play(&mut self, action: &Action, frame: &mut Frame) -> Result<bool, Message> {
        let Some(next) = self.game.state.reduce(action, self.context(frame)) else {
            return Ok(false);
        };
        let Next { state, request } = next?;
        match request {
            Some(Request::NewSeed) => {
                self.start_on_new_seed(&state.setup(), frame);
                return self.play(action, frame);
            }
            Some(Request::Change(setting)) => self.set(setting, frame),
            Some(Request::CountWin(seat)) => {
                Rc::make_mut(&mut self.settings).count_win(seat, &mut frame.save)
            }
            None => {}
        }
        let before = std::mem::replace(&mut self.game.state, state.into());
        // A link's seed stands for its secret too, so another secret needs another seed.
        if self.game.setup().has_chosen_secret() != before.setup().has_chosen_secret() {
            frame.share = None;
            if self.game.setup().has_chosen_secret() {
                frame.offer_share(frame.fresh.clone());
            }
        }
        frame.play(&|frame| self.game.state.sound(self.context(frame)));
        self.store_move(before.progress(), frame);
        Ok(true)
    }

    fn store_move(&mut self, before: Progress, frame: &mut Frame) {
        let (totals, finished) = (Totals::Of(self.game.kind()), self.game.finished);
        let counts = self.game.ends_unseen(before, &mut frame.save);
        if let Some(outcome) =
            counts.then(|| self.game.state.outcome(self.context(frame))).flatten()
        {
            totals.record(&mut frame.save, &outcome);
        }
        let now = self.game.state.progress();
        let is_over =
            self.game.kind().about().is_for_pair && now.final_deal.is_some() && !now.is_under_way;
        self.game.names = is_over.then(|| self.names().clone());
        self.game.keep_first_attempt();
        self.game.store(&mut frame.save);
        // Folding lists every key, so it is not tried at every ending.
        if self.game.finished > finished {
            if self.endings.is_multiple_of(FOLDED_AT_ONCE) {
                [totals, Totals::Pair].iter().for_each(|each| each.fold(&mut frame.save));
            }
            self.endings += 1;
        }
    }
}

impl Page for Screen {
    fn describe(&self, frame: &Frame) -> String {
        let said = self.game.state.announcement(self.context(frame));
        sentences([said].into_iter().chain(self.spoken_challenge()))
    }

    fn catch_up(&mut self, frame: &mut Frame) -> bool {
        if frame.save.denial().is_none() {
            self.settings =
                Settings { tally: self.settings.tally, ..Settings::load(&mut frame.save) }.into();
        }
        let has_moved = self.game.catch_up(&mut frame.save);
        if has_moved || frame.save.was_cleared {
            self.reload(frame);
        }
        has_moved
    }

    fn reload(&mut self, Frame { save, .. }: &mut Frame) {
        let kind = self.game.kind();
        if kind.about().is_for_pair {
            Rc::make_mut(&mut self.settings).load_tally(save);
        }
        if kind.about().reads_record {
            let best = Totals::Of(kind).load(save).0.best();
            self.record =
                Record { best, is_replay: replay::has_seen(save, kind, self.game.seed()) };
        }
    }

    fn timer(&self) -> Option<Timer> {
        Some(self.game.state.timer()?.0)
    }

    fn time_up(&mut self, frame: &mut Frame) {
        _ = self.game.state.timer().map(|(_, action)| self.play(&action, frame));
    }

    fn interrupt(&mut self, frame: &mut Frame) -> bool {
        self.game.state.interruption().is_some_and(|action| self.play(&action, frame).is_ok())
    }

    fn end_typing(&mut self, frame: &mut Frame) {
        let draft = std::mem::take(&mut self.draft);
        self.configure(draft, frame);
    }

    fn prepare_dialog(&mut self, dialog: Dialog, frame: &mut Frame) -> bool {
        self.custom_rules = records::custom_rules(&frame.save, self.game.kind());
        (self.has_unsaved_rules, self.draft_rules) = (false, None);
        if dialog == Dialog::Share {
            frame.offer_share(self.seed_to_share(&frame.fresh));
        }
        true
    }

    /// Typed rules are offered next time as "Your own rules".
    fn after_dialog(&mut self, frame: &mut Frame) {
        if std::mem::take(&mut self.has_unsaved_rules) {
            self.draft_rules
                .iter()
                .for_each(|rules| records::remember_if_custom(&mut frame.save, rules));
            frame.show_note(Message::fixed(msgid!(
                "The rules have not changed. To change them, press “Save” in Options."
            )));
        }
    }

    fn key(&self) -> &str {
        &self.game.session.key
    }
}
