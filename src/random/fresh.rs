//! Words for fresh seeds: short, kind, and spelled one way. The lists are free to change.

const ADJECTIVES: &str = "big bold brave brisk calm clever cool early eager fancy fast fluffy \
    fresh funny gentle glad golden grand green happy jolly keen kind lucky merry mighty misty \
    neat noble pink polite proud quick quiet rosy shy silver sleepy smart snowy soft sunny super \
    swift tall tidy tiny warm wild wise";

const ANIMALS: &str = "ant badger bat bee bison camel cat crab crow dingo dog dove duck eagle elk \
    finch fish fox frog gecko goat goose hen heron hippo koala lamb lemur lion mole moth mouse \
    otter owl panda parrot pony puffin puma rabbit robin seal shark sheep snail swan tiger wolf \
    yak zebra";

pub(super) fn text(mut entropy: u32) -> String {
    let mut pick = |words: &'static str| {
        let choices = words.split_whitespace().count() as u32;
        let word = words.split_whitespace().nth((entropy % choices) as usize);
        entropy /= choices;
        word.unwrap_or_default()
    };
    let (adjective, animal) = (pick(ADJECTIVES), pick(ANIMALS));
    format!("{adjective} {animal} {}", 100 + entropy % 900)
}

/// Whether `text` could have made this.
pub(super) fn is_text(text: &str) -> bool {
    let is_in = |words: &str, word| words.split_whitespace().any(|each| each == word);
    matches!(text.split(' ').collect::<Vec<_>>()[..], [adjective, animal, number]
        if is_in(ADJECTIVES, adjective) && is_in(ANIMALS, animal) && matches!(number.parse(), Ok(100..1000)))
}
