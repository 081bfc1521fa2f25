//! Face-off's rules, and simulated players through its reducer. None of this is a trial with people.

mod common;

use common::{Monkey, seed};
use hunch::{
    games::{
        Game as _,
        duel::{
            Seat,
            Seat::{One, Two},
        },
        face_off::{Action::*, Answer as Press, Game, Setup, Stage},
    },
    question::QuestionKind,
    random::Seed,
};

struct Table {
    game: Game,
    seed: Seed,
}

impl Table {
    /// At its first question's cue.
    fn new(name: &str) -> Self {
        let mut table = Self { game: Game::new(0), seed: seed(name) };
        table.act(Start);
        table
    }

    fn act(&mut self, action: hunch::games::face_off::Action) -> &mut Self {
        self.game = self.game.reduce(action, &self.seed).unwrap();
        self
    }

    fn press(&mut self, seat: Seat, pick: usize, microseconds: u32) -> &mut Self {
        self.act(Answer(Press { seat, pick, microseconds }))
    }

    fn stage(&self) -> Stage {
        self.game.view(&self.seed).stage
    }

    fn score(&self) -> [u8; 2] {
        self.game.view(&self.seed).score.0
    }

    /// Shows the marks. Returns how many there are, and the choices.
    fn show(&mut self) -> (f64, Vec<i32>) {
        let Stage::Asking { kind, choices, picture } = self.act(Advance).stage() else {
            panic!("nothing is asked")
        };
        assert!(kind != QuestionKind::More && choices.len() == 3);
        (picture.unwrap().marks.len() as f64, choices)
    }

    /// Returns how many marks there were.
    fn round(&mut self, seat: Seat, is_right: bool) -> f64 {
        let (count, choices) = self.show();
        self.press(seat, (nearest(count, &choices) + usize::from(!is_right)) % 3, 1).act(Advance);
        count
    }

    fn win(&mut self, seat: Seat) -> &mut Self {
        while self.stage() == Stage::Cue {
            self.round(seat, true);
        }
        self
    }

    fn reloaded(&self) -> Self {
        Self {
            game: Game::restore(&Setup, &self.game.save(), &self.seed).unwrap(),
            seed: self.seed.clone(),
        }
    }
}

fn nearest(seen: f64, choices: &[i32]) -> usize {
    let distance = |place: &usize| (f64::from(choices[*place]) - seen).abs();
    (0..choices.len()).min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap()
}

#[test]
fn right_scores_wrong_gives_the_point_away_and_seven_wins() {
    let mut table = Table::new("otter");
    table.round(One, true);
    table.round(One, false);
    table.round(Two, true);
    assert_eq!(table.score(), [1, 2]);
    assert_eq!(
        (table.win(Two).stage(), table.score()),
        (Stage::Won { winner: Two, head_start: 0 }, [1, 7])
    );
}

#[test]
fn a_seed_s_questions_are_frozen() {
    let mut table = Table::new("otter");
    assert_eq!([0; 7].map(|_| table.round(One, true) as u8), [5, 5, 9, 12, 30, 30, 61]);
}

#[test]
fn the_earlier_press_counts_whichever_arrives_first_and_the_seats_share_dead_heats() {
    let mut table = Table::new("otter");
    let mut first_of = |presses: [(Seat, u32); 2]| {
        table.show();
        presses.into_iter().for_each(|(seat, time)| _ = table.press(seat, 0, time));
        let Stage::Answered { given, .. } = table.stage() else { panic!("not answered") };
        table.act(Advance);
        given.seat
    };
    assert_eq!([first_of([(One, 9), (Two, 8)]), first_of([(Two, 8), (One, 9)])], [Two, Two]);
    assert_ne!(first_of([(One, 5), (Two, 5)]), first_of([(One, 5), (Two, 5)]));
}

#[test]
fn a_press_before_the_marks_does_nothing() {
    let mut table = Table::new("otter");
    assert_eq!((table.press(One, 0, 0).stage(), table.score()), (Stage::Cue, [0, 0]));
}

#[test]
fn it_gets_harder_after_right_answers_and_easier_after_misses() {
    let mut table = Table::new("otter");
    let rising =
        [One, Two].repeat(4).into_iter().map(|seat| table.round(seat, true)).last().unwrap();
    let falling = [One, Two, One, Two].map(|seat| table.round(seat, false))[3];
    assert!(rising > 30.0 && falling <= 10.0, "{rising} {falling}");
}

#[test]
fn it_pauses_if_no_one_answers_and_a_reload_keeps_the_score() {
    let mut table = Table::new("otter");
    table.round(One, true);
    let (count, choices) = table.show();
    assert_eq!(table.reloaded().stage(), Stage::Paused);
    assert_eq!(table.press(Two, nearest(count, &choices), 1).reloaded().score(), [1, 1]);
    let deal = table.act(Advance).game.view(&seed("otter")).deal;
    assert_eq!(table.act(Advance).act(Advance).act(Advance).stage(), Stage::Paused);
    assert_eq!(
        table.act(Start).game.view(&seed("otter")).deal,
        deal + 1,
        "the marks that were seen do not come again"
    );
}

#[test]
fn a_head_start_grows_with_each_loss_up_to_five_and_ends_with_a_win() {
    let mut table = Table::new("otter");
    assert_eq!(table.win(One).act(Rematch).score(), [0, 0]);
    assert_eq!(table.win(One).act(EvenItOut).score(), [0, 1]);
    assert_eq!([0; 5].map(|_| table.win(One).act(Rematch).reloaded().score()[1]), [2, 3, 4, 5, 5]);
    assert_eq!(table.win(Two).act(Rematch).score(), [0, 0]);
}

/// As in the family game's fairness test: up to four marks are seen exactly, and more with an error
/// of this share.
#[derive(Clone, Copy)]
enum Player {
    Careful(f64),
    Random,
}

impl Player {
    /// A careful player takes 900 ms, give or take 200. A random one takes 150, give or take 30.
    fn answer(self, count: f64, choices: &[i32], monkey: &mut Monkey) -> (usize, u32) {
        let mut normal = || (0..12).map(|_| monkey.number(-500, 500) as f64 / 1000.0).sum::<f64>();
        let (pick, milliseconds) = match self {
            Self::Careful(weber) => {
                let seen = if count <= 4.0 { count } else { count * (1.0 + weber * normal()) };
                (nearest(seen, choices), 900.0 + 200.0 * normal())
            }
            Self::Random => {
                let milliseconds = 150.0 + 30.0 * normal();
                (monkey.number(0, 2) as usize, milliseconds)
            }
        };
        // A browser's clock ticks in whole milliseconds or so, which makes some dead heats.
        (pick, 1_000 * milliseconds.max(1.0) as u32)
    }
}

/// The share of games that player 1 wins.
fn share_won(players: [Player; 2], monkey: &mut Monkey) -> f64 {
    const GAMES: usize = 4_000;
    let mut is_won = |number: &usize| {
        let mut table = Table::new(&number.to_string());
        while table.stage() == Stage::Cue {
            let (count, choices) = table.show();
            for seat in Seat::BOTH {
                let (pick, time) = players[seat as usize].answer(count, &choices, monkey);
                table.press(seat, pick, time);
            }
            table.act(Advance);
        }
        table.score()[0] == 7
    };
    (0..GAMES).filter(&mut is_won).count() as f64 / GAMES as f64
}

#[test]
fn skill_decides_it() {
    let mut monkey = Monkey::new(33);
    for weber in [0.5, 0.25, 0.12] {
        let share = share_won([Player::Careful(weber); 2], &mut monkey);
        println!("equal at {weber}: {share}");
        assert!((0.47..=0.53).contains(&share));
    }
    let careful = Player::Careful(0.25);
    let random = [
        share_won([Player::Random, careful], &mut monkey),
        1.0 - share_won([careful, Player::Random], &mut monkey),
    ];
    let sharper = share_won([Player::Careful(0.12), careful], &mut monkey);
    println!("random: {random:?}, sharper: {sharper}");
    assert!(random.iter().all(|&share| share <= 0.125) && sharper > 0.55);
}
