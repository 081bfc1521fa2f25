//! Which of a device's voices should speak the page's language.

/// A Mac lists these among its ordinary voices, some of them first.
const NOVELTIES: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Eddy,Flo,Fred,\
    Good News,Grandma,Grandpa,Hysterical,Jester,Junior,Kathy,Organ,Pipe Organ,Ralph,Reed,Rocko,\
    Sandy,Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox";

pub struct Voice {
    pub name: String,
    /// Such as `en-US`, `en_US` or Android's `eng-US-f000`.
    pub tag: String,
    /// That tag's language in its shortest form: `en` for `eng`.
    pub language: String,
    pub is_default: bool,
}

impl Voice {
    /// Higher is better: the device's default, and then a voice of the locale's region. `None` if it
    /// speaks another language.
    pub fn rank(&self, locale: &str) -> Option<impl Ord + use<>> {
        let has_part = |wanted: &str| {
            self.tag.split(['-', '_']).skip(1).any(|part| part.eq_ignore_ascii_case(wanted))
        };
        let mut parts = locale.split('-').take_while(|part| part.len() > 1);
        let language = parts.next()?;
        // The Chinese translation is Mandarin, whichever region reads it.
        let is_cantonese = language == "zh" && ["HK", "MO", "yue"].into_iter().any(has_part);
        let is_of_region = parts.filter(|part| part.len() < 4).any(has_part);
        let name = self.name.split(" (").next().unwrap_or_default();
        let is_ordinary = NOVELTIES.split(',').all(|novelty| novelty != name);
        (self.language.eq_ignore_ascii_case(language) && !is_cantonese).then_some((
            is_ordinary,
            self.is_default,
            is_of_region,
        ))
    }
}
