//! Plays the lab's runs without workers.

use hunch::{
    lab::{Batch, BatchResult, Length, Results, RunConfig, Scheduler, Setup, Simulator},
    lottery::Lottery,
    random::Seed,
};

/// A lottery as a link spells it.
pub fn design(parameters: &str) -> Lottery {
    let pairs = || parameters.split('&').filter_map(|pair| pair.split_once('='));
    Lottery::read(&|name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.into())).unwrap()
}

pub fn config(lottery: Lottery, tickets: &str, people: i64) -> RunConfig {
    Setup::new(lottery, Length::parse(tickets).unwrap(), people, None)
        .config(&Seed::new("otter").unwrap())
        .unwrap()
}

/// Each round of batches goes through words, and comes back last first.
pub fn finish(mut scheduler: Scheduler, workers: usize) -> Results {
    let mut simulator = Simulator::default();
    while !scheduler.results().is_complete() {
        let round: Vec<_> = (0..workers).map_while(|_| scheduler.next_batch()).collect();
        for batch in round.iter().rev() {
            let words = simulator.play(&Batch::decode(&batch.encode()).unwrap()).encode();
            scheduler.accept(batch, BatchResult::decode(&words, batch).unwrap());
        }
    }
    scheduler.results().clone()
}

pub fn run(config: RunConfig, workers: usize) -> Results {
    finish(Scheduler::new(config), workers)
}
