//! Hunch's rules, with no browser in them: no clock, no `localStorage` and no entropy. The Yew app
//! in `src/ui` and the tests drive these same reducers.
//!
//! A game is a value. Its `reduce` takes an action and gives the next game or a refusal, and its
//! `view` gives what a player may see. All chance comes from a [`Seed`](random::Seed).
//!
//! A round of Asterisks:
//!
//! ```
//! use hunch::games::asterisks::{Action, Game, Rules};
//! use hunch::random::Seed;
//!
//! let seed = Seed::new("otter").unwrap();
//! let game = Game::new(Rules::CLASSIC, 0, &seed);
//! assert_eq!(game.view(&seed).picture.unwrap().marks.len(), 51);
//!
//! let game = game.reduce(&Action::Guess("51".into()), &seed).unwrap();
//! let refusal = game.reduce(&Action::Guess("99".into()), &seed).unwrap_err();
//! assert_eq!(refusal.to_string(), "Guess a number from 20 to 63.");
//!
//! let game = game.reduce(&Action::Guess("48".into()), &seed).unwrap();
//! assert_eq!(game.view(&seed).score.to_string(), "1 to 0");
//! ```
//!
//! Guess the number:
//!
//! ```
//! use hunch::games::guess::{Action, Game, Rules, Stage, Verdict};
//! use hunch::random::Seed;
//!
//! let seed = Seed::new("billy 293").unwrap();
//! let game = Game::new(Rules::CLASSIC, 0, &seed);
//!
//! let game = game.reduce(&Action::Guess("20".into()), &seed).unwrap();
//! assert_eq!(game.view().steps[0].clue.verdict, Verdict::TooLow);
//!
//! let game = game.reduce(&Action::Guess("45".into()), &seed).unwrap();
//! assert_eq!(game.view().stage, Stage::Won { secret: 45 });
//! ```
//!
//! Super Lotto:
//!
//! ```
//! use hunch::games::lotto::{Action, Game, words};
//! use hunch::random::Seed;
//!
//! let seed = Seed::new("otter").unwrap();
//! let game = Game::new(0).reduce(&Action::Draw("4 13 21 1 2 3".into()), &seed).unwrap();
//! assert_eq!(game.view().draw(), None, "the balls are still to land");
//!
//! let draw = game.reduce(&Action::Finish, &seed).unwrap().view().draw().unwrap();
//! assert_eq!(words::matched(&draw), "You matched 3 numbers.");
//! assert_eq!(words::prize(&draw), "You win $5.00!");
//! ```
//!
//! [`frame::Model`] is the reducer of a whole page, and `docs/architecture.md` maps the modules.

pub mod contents;
pub mod csv;
pub mod frame;
pub mod games;
pub mod i18n;
pub mod input;
pub mod json;
pub mod lab;
pub mod lesson;
pub mod link;
pub mod lottery;
pub mod picture;
pub mod question;
pub mod random;
pub mod save;
pub mod session;
pub mod site;
pub mod sound;
pub mod storage;
pub mod timer;
#[cfg(all(target_arch = "wasm32", feature = "app"))]
pub mod ui;
pub mod version;
