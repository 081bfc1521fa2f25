//! The texts in the lottery form, valid or not. A text is kept even while its box is hidden.

use super::{BadField, Cents, Extra, Lottery, LotteryKind, Numbers, Price, Shape};
use crate::{
    i18n::{grouped, joined, msgid, notation},
    input::{Choice, Message, tidied_list},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    kind: LotteryKind,
    texts: Vec<Entry>,
    /// The last valid shape.
    shape: Shape,
    shown: Lottery,
}

/// What one box holds for one kind of lottery.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    kind: LotteryKind,
    name: &'static str,
    text: String,
    /// A person typed it. Any other text is Hunch's own, perhaps in a language that the page has left.
    is_typed: bool,
}

impl Choice for Extra {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        // Translators: a lottery has no extra balls.
        (Self::None, "none", msgid!("No more")),
        (Self::Bonus, "bonus", msgid!("A bonus ball")),
        (Self::SMALL_DRUM, "drum", msgid!("A second drum")),
    ];
}

impl Extra {
    /// The default second drum.
    const SMALL_DRUM: Self = Self::Drum { pick: 1, from: 10 };
}

impl Draft {
    pub fn new(lottery: &Lottery, ticket: Option<Numbers>) -> Self {
        let kind = LotteryKind::of(lottery);
        let mut draft = Self { kind, texts: Vec::new(), shape: lottery.shape(), shown: *lottery };
        draft.start_from(lottery);
        draft.set(
            "numbers",
            ticket
                .map(|ticket| joined(ticket.all().into_iter().map(grouped), " "))
                .unwrap_or_default(),
        );
        draft
    }

    pub fn kind(&self) -> LotteryKind {
        self.kind
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The lottery whose odds are in view.
    pub fn shown(&self) -> &Lottery {
        &self.shown
    }

    pub fn text(&self, name: &str) -> &str {
        self.entry(name).map_or("", |entry| &entry.text)
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.texts.iter().find(|entry| entry.kind == self.kind && entry.name == name)
    }

    /// One of [`Extra::ALL`].
    pub fn extra(&self) -> Extra {
        Extra::from_word(self.text("extra")).unwrap_or(Extra::None)
    }

    /// Updates the draft from the boxes that are showing.
    pub fn filled(mut self, boxes: &dyn Fn(&str) -> Option<String>) -> Self {
        for name in Lottery::field_names().chain(["extra", "numbers"]) {
            if let Some(text) = boxes(name).filter(|text| text != self.text(name)) {
                self.put(Entry { kind: self.kind, name, text, is_typed: true });
            }
        }
        self.settled()
    }

    pub fn choosing(mut self, kind: LotteryKind) -> Self {
        self.kind = kind;
        if self.texts.iter().all(|entry| entry.kind != kind) {
            self.start_from(&kind.lottery());
        }
        self.settled()
    }

    pub fn lottery(&self) -> Result<Lottery, BadField> {
        if self.kind == LotteryKind::SuperLotto {
            return Price::parse(self.text("price"))
                .map(Lottery::super_lotto)
                .map_err(|cause| ("price", cause));
        }
        let amounts = self.shape.outcomes().map(|outcome| outcome.prize_field()).chain(["price"]);
        for entry in amounts.filter_map(|name| self.entry(name)).filter(|entry| entry.is_typed) {
            Cents::check_typed(&entry.text).map_err(|cause| (entry.name, cause))?;
        }
        Lottery::read(&|name| self.field(name))
    }

    /// `None` asks for a quick pick.
    pub fn ticket(&self) -> Result<Option<Numbers>, BadField> {
        let text = Some(self.text("numbers")).filter(|text| !text.trim().is_empty());
        text.map(|text| self.shown.read_ticket(&tidied_list(text).map_err(Message::new)?))
            .transpose()
            .map_err(|cause| ("numbers", cause))
    }

    fn field(&self, name: &str) -> Option<String> {
        match (name, self.extra()) {
            ("bonus", extra) => (extra == Extra::Bonus).then(|| "1".into()),
            ("pick2" | "from2", Extra::None | Extra::Bonus) => None,
            _ => Some(self.text(name).into()),
        }
    }

    fn start_from(&mut self, lottery: &Lottery) {
        let extra = match lottery.shape().extra() {
            Extra::Drum { .. } => Extra::SMALL_DRUM,
            extra => extra,
        };
        self.set("extra", extra.word().into());
        let second_drum = [("pick2", "1".into()), ("from2", "10".into())];
        for (name, plain) in second_drum.into_iter().chain(lottery.fields()) {
            self.set(name, notation().number(&plain));
        }
    }

    fn set(&mut self, name: &'static str, text: String) {
        self.put(Entry { kind: self.kind, name, text, is_typed: false });
    }

    fn put(&mut self, new: Entry) {
        self.texts.retain(|entry| (entry.kind, entry.name) != (new.kind, new.name));
        self.texts.push(new);
    }

    fn settled(mut self) -> Self {
        self.shape = Shape::read(&|name| self.field(name)).unwrap_or(self.shape);
        self.shown = self.lottery().unwrap_or(self.shown);
        self
    }
}
