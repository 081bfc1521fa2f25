use super::{
    query::{Query, Writer},
    secret,
};
use crate::{
    chance::Seed,
    games::{Choice, Kind, Span, asterisks, guess},
    table::Setup,
    typed::BadValue,
};

/// A game from its first deal. It carries no names and no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    pub setup: Setup,
    pub seed: Seed,
}

impl GameLink {
    pub(super) fn read(kind: Kind, query: &Query, fresh: &Seed) -> Result<Self, BadValue> {
        let seed = query.seed()?.unwrap_or_else(|| fresh.clone());
        let setup = match kind {
            Kind::Asterisks => read_asterisks(query)?,
            Kind::Guess => read_guess(query)?,
            Kind::Lotto => Setup::Lotto,
        };
        Ok(Self { setup, seed })
    }

    pub(super) fn write(&self) -> Writer {
        let mut link = Writer::new(self.setup.kind().word());
        link.put("seed", &self.seed.as_str());
        match self.setup {
            Setup::Asterisks { rules, answer_shown } => {
                write_span(&mut link, rules.counts());
                link.put("target", &rules.target());
                link.choice("layout", rules.layout);
                if let Some(flash) = rules.flash() {
                    link.put("flash", &flash);
                }
                link.choice("win", rules.win);
                link.choice("mode", rules.mode);
                link.switch("answer", answer_shown);
            }
            Setup::Guess { rules, secret } => {
                write_span(&mut link, rules.range());
                link.put("tries", &rules.tries());
                link.choice("mode", rules.mode);
                if let Some(secret) = secret {
                    link.put("secret", &secret::encode(secret));
                }
            }
            Setup::Lotto => {}
        }
        link
    }
}

fn write_span(link: &mut Writer, span: Span) {
    link.put("min", &span.min());
    link.put("max", &span.max());
}

fn read_asterisks(query: &Query) -> Result<Setup, BadValue> {
    use asterisks::Rules;
    let classic = Rules::CLASSIC;
    let mut rules = Rules::new(
        query.number("min", &Rules::MIN)?.unwrap_or(classic.counts().min().into()),
        query.number("max", &Rules::MAX)?.unwrap_or(classic.counts().max().into()),
        query.number("target", &Rules::TARGET)?.unwrap_or(classic.target().into()),
        query.number("flash", &Rules::FLASH)?,
    )?;
    rules.layout = query.choice("layout")?;
    rules.win = query.choice("win")?;
    rules.mode = query.choice("mode")?;
    Ok(Setup::Asterisks { rules, answer_shown: query.switch("answer")? })
}

fn read_guess(query: &Query) -> Result<Setup, BadValue> {
    use guess::Rules;
    let classic = Rules::CLASSIC;
    let mut rules = Rules::new(
        query.number("min", &Rules::MIN)?.unwrap_or(classic.range().min().into()),
        query.number("max", &Rules::MAX)?.unwrap_or(classic.range().max().into()),
        query.number("tries", &Rules::TRIES)?.unwrap_or(classic.tries().into()),
    )?;
    rules.mode = query.choice("mode")?;
    let secret = query.read("secret", |code| match secret::decode(code.trim()) {
        _ if rules.mode == guess::Mode::Reverse => {
            Err(BadValue::because("There is no secret when the computer guesses."))
        }
        Some(secret) if rules.can_hide(secret) => Ok(secret as i32),
        _ => Err(BadValue::because(format!(
            "That is not the code of a number from {}.",
            rules.range()
        ))),
    })?;
    Ok(Setup::Guess { rules, secret })
}
