//! A result as a link. Its answers cannot be read at a glance, which is obfuscation and not encryption.
//!
//! The code is base 32 of a four-byte checksum and a line of text, scrambled by that checksum. It has
//! only letters and digits, so mail and chat leave it whole. Frozen: an older copy of Hunch must be able
//! to hand in to a newer one.

use crate::{
    i18n::joined,
    input::Name,
    lesson::{AttemptId, ClassResults, PATH, Pupil, QuizResult, Setup, quiz::LARGEST_ANSWER},
    link::{Address, Params},
    random::hash,
};

pub const PARAMETER: &str = "result";
const DIGITS: &str = "0123456789abcdefghjkmnpqrstvwxyz";

/// A result that has come by link.
pub(super) struct Sent {
    quiz: u64,
    cards_check: u16,
    had_feedback: bool,
    pub(super) result: QuizResult,
}

/// `setup` is that of the link on which it was answered.
pub fn address(setup: &Setup, result: &QuizResult) -> Address {
    let QuizResult { pupil: Pupil { name, attempt, id }, answers, second_looks, .. } = result;
    let options = u8::from(setup.close_enough) + 2 * u8::from(setup.feedback);
    let text = format!(
        "{:x} {:x} {options} {attempt} {} {} {} {}",
        setup.quiz_id(),
        setup.cards_check(),
        id.as_ref().map_or("", AttemptId::as_str),
        joined(answers, ","),
        joined(second_looks, ","),
        name.or(""),
    );
    let mut params = Params::default();
    params.put(PARAMETER, &encode(&text));
    Address::new(PATH, None, params)
}

impl Sent {
    /// `None` if a character is missing or has changed.
    pub(super) fn read(code: &str) -> Option<Self> {
        fn numbers<T: std::str::FromStr>(list: &str) -> Option<Vec<T>> {
            list.split_terminator(',').map(|number| number.parse().ok()).collect()
        }
        let text = decode(&code.to_ascii_lowercase())?;
        let [quiz, check, options, attempt, id, answers, looks, name] =
            text.splitn(8, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (options, attempt) = (options.parse::<u8>().ok()?, attempt.parse::<u32>().ok()?.into());
        let result = QuizResult {
            pupil: Pupil { name: Name::new(name).ok()?, attempt, id: AttemptId::read(id) },
            answers: numbers(answers)
                .filter(|all| all.iter().all(|it| (0..=LARGEST_ANSWER).contains(it)))?,
            close_enough: options & 1 > 0,
            second_looks: numbers::<u8>(looks)?.into_iter().map(usize::from).collect(),
        };
        let (quiz, cards_check) =
            (u64::from_str_radix(quiz, 16).ok()?, u16::from_str_radix(check, 16).ok()?);
        Some(Self { quiz, cards_check, had_feedback: options & 2 > 0, result })
    }

    /// The index of the table that takes it, and the quiz's link as the pupil had it.
    pub(super) fn find_table(&self, tables: &[ClassResults]) -> Option<(usize, Setup)> {
        let (close_enough, feedback) = (self.result.close_enough, self.had_feedback);
        let mut of_quiz = tables.iter().enumerate().filter(|(_, table)| table.id == self.quiz);
        of_quiz.find_map(|(index, table)| {
            let setup = Setup { close_enough, feedback, ..table.setup.clone() };
            let has_cards = setup.cards_check() == self.cards_check
                && setup.deck.cards().len() == self.result.answers.len();
            (has_cards && table.takes(&setup)).then_some((index, setup))
        })
    }
}

fn checksum(text: &str) -> [u8; 4] {
    let hash = hash(text);
    ((hash ^ hash >> 32) as u32).to_be_bytes()
}

/// Doing it twice undoes it.
fn scrambled(bytes: &[u8], checksum: [u8; 4]) -> Vec<u8> {
    let mask = |place: usize| (hash(&format!("{place} {checksum:?}")) >> 24) as u8;
    bytes.iter().enumerate().map(|(place, byte)| byte ^ mask(place)).collect()
}

/// The same bits, from the highest, in groups of another size. The last group is filled up with zeros.
fn regrouped(groups: &[u8], from: usize, to: usize) -> Vec<u8> {
    let bits: Vec<_> =
        groups.iter().flat_map(|group| (0..from).rev().map(move |bit| group >> bit & 1)).collect();
    bits.chunks(to)
        .map(|bits| bits.iter().fold(0, |group, bit| group << 1 | bit) << (to - bits.len()))
        .collect()
}

fn encode(text: &str) -> String {
    let bytes = [&checksum(text)[..], &scrambled(text.as_bytes(), checksum(text))].concat();
    regrouped(&bytes, 8, 5)
        .into_iter()
        .map(|digit| char::from(DIGITS.as_bytes()[usize::from(digit)]))
        .collect()
}

fn decode(code: &str) -> Option<String> {
    let digits: Vec<_> =
        code.chars().map(|c| Some(DIGITS.find(c)? as u8)).collect::<Option<_>>()?;
    let bytes = regrouped(&digits, 5, 8);
    let (&checksum, rest) = bytes[..digits.len() * 5 / 8].split_first_chunk()?;
    String::from_utf8(scrambled(rest, checksum)).ok().filter(|text| encode(text) == code)
}
