use serde::{Deserialize, Serialize};

use crate::{i18n::msgid, input::Choice};

/// A shape with a colour. There is one for each player who can be remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Token {
    Circle,
    Star,
    Heart,
    Triangle,
    Square,
    Moon,
    Diamond,
    Flower,
    Drop,
    Bolt,
    Fish,
    House,
}

impl Choice for Token {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        // Translators: the shapes of the players' tokens. Each also stands in for a blank name.
        (Self::Circle, "circle", msgid!("Circle")),
        (Self::Star, "star", msgid!("Star")),
        (Self::Heart, "heart", msgid!("Heart")),
        (Self::Triangle, "triangle", msgid!("Triangle")),
        (Self::Square, "square", msgid!("Square")),
        (Self::Moon, "moon", msgid!("Moon")),
        (Self::Diamond, "diamond", msgid!("Diamond")),
        (Self::Flower, "flower", msgid!("Flower")),
        (Self::Drop, "drop", msgid!("Drop")),
        (Self::Bolt, "bolt", msgid!("Bolt")),
        (Self::Fish, "fish", msgid!("Fish")),
        (Self::House, "house", msgid!("House")),
    ];
}
