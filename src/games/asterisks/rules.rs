use crate::{
    games::Preset,
    i18n::msgid,
    input::{Choice, Limit, Message, Span},
    picture::{FLASH_MS, MAX_COUNT, MIN_COUNT, Picture},
    random::{Dealer, Seed, Stream},
};

const SCATTER_STREAM: Stream = Stream(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Rows,
    Frames,
    Scatter,
}

impl Choice for Layout {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Rows, "rows", msgid!("Rows of 8")),
        (Self::Frames, "frames", msgid!("Ten-frames")),
        // Translators: a noun: the marks lie about at random.
        (Self::Scatter, "scatter", msgid!("Scatter")),
    ];
}

/// What takes a round between two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Win {
    Exact,
    Closest,
}

impl Choice for Win {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        // Translators: a rule: only the exact number wins.
        (Self::Exact, "exact", msgid!("Exact guess wins")),
        // Translators: a rule: the guess that is nearer wins.
        (Self::Closest, "closest", msgid!("Closest wins")),
    ];
}

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Duel,
    Practice,
    Class,
}

impl Choice for Mode {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Duel, "duel", msgid!("Two players")),
        (Self::Practice, "practice", msgid!("Solo practice")),
        (Self::Class, "class", msgid!("A whole class")),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    counts: Span,
    target: u8,
    flash: Option<u16>,
    pub layout: Layout,
    pub win: Win,
    pub mode: Mode,
}

impl Rules {
    pub const TARGET: Limit = Limit::new(msgid!("The target score"), 1, 10);

    pub const CLASSIC: Self = Self {
        counts: Span::of(20, 63),
        target: 2,
        flash: None,
        layout: Layout::Rows,
        win: Win::Exact,
        mode: Mode::Duel,
    };

    /// The classic game with these numbers. Layout, win and mode can then be set freely.
    pub fn new(min: i64, max: i64, target: i64, flash: Option<i64>) -> Result<Self, Message> {
        Ok(Self {
            counts: Span::ordered(MIN_COUNT.check(min)?, MAX_COUNT.check(max)?)?,
            target: Self::TARGET.check(target)? as u8,
            flash: flash.map(|ms| FLASH_MS.check(ms)).transpose()?.map(|ms| ms as u16),
            ..Self::CLASSIC
        })
    }

    pub fn is_preset(&self) -> bool {
        PRESETS.iter().any(|preset| preset.rules == *self)
    }

    pub fn counts(&self) -> Span {
        self.counts
    }

    /// The score that wins a game.
    pub fn target(&self) -> u8 {
        self.target
    }

    /// How long the field shows, in milliseconds. Without a flash it stays.
    pub fn flash(&self) -> Option<u16> {
        self.flash
    }

    /// The asterisks as the players first see them.
    pub fn picture(&self, count: i32, seed: &Seed, deal: u64) -> Picture {
        if self.layout != Layout::Scatter {
            return self.grouped_picture(count);
        }
        let dealer = &mut Dealer::new(seed.key(), SCATTER_STREAM, deal);
        Picture::scatter(count, self.counts.max(), dealer)
    }

    /// The asterisks in groups that can be counted up. A scatter is gathered into ten-frames.
    pub fn grouped_picture(&self, count: i32) -> Picture {
        match self.layout {
            Layout::Rows => Picture::rows_of_eight(count),
            Layout::Frames | Layout::Scatter => Picture::ten_frames(count),
        }
    }
}

pub const QUICK_EYES: Preset<Rules> = Preset {
    // Translators: the name of a set of rules, in which the asterisks show only for a moment.
    name: msgid!("Quick eyes"),
    rules: Rules {
        layout: Layout::Scatter,
        flash: Some(2000),
        win: Win::Closest,
        ..Rules::CLASSIC
    },
};

pub const PRESETS: [Preset<Rules>; 4] = [
    Preset { name: msgid!("Classic"), rules: Rules::CLASSIC },
    Preset {
        // Translators: the name of a set of rules for small children.
        name: msgid!("Little ones"),
        rules: Rules { counts: Span::of(1, 10), layout: Layout::Frames, ..Rules::CLASSIC },
    },
    QUICK_EYES,
    Preset {
        name: msgid!("Whole class"),
        rules: Rules {
            counts: Span::of(5, 30),
            flash: Some(3000),
            layout: Layout::Frames,
            mode: Mode::Class,
            ..Rules::CLASSIC
        },
    },
];
