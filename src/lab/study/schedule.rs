//! Shares a study out as stretches, and adds their scores in draw order however they come back.

use super::{
    Findings, Question, Score, Stretch,
    findings::{COUNT_MARKS, CURVE_MARKS, FOLLOWED},
};
use crate::lottery::Cents;

/// A stretch this long takes well under a second on a slow device, and its cents fit 64 bits.
const LONGEST: i64 = 1 << 22;
/// So many people make a message that the page takes in at once.
const MOST_PEOPLE: i64 = 4096;
/// No more than this wait to be counted, so a slow worker cannot make the others' scores pile up.
const MOST_WAITING: usize = 256;

#[derive(Debug)]
pub struct Study {
    counted: Findings,
    /// In a town, the findings from before the person who is part of the way through.
    whole: Option<Findings>,
    /// What that person has won so far.
    running: Cents,
    given_out: i64,
    /// Scores that came back before an earlier one, by their first draw.
    early: Vec<(u64, Score)>,
}

impl Study {
    pub fn new(question: Question) -> Self {
        Self {
            counted: Findings::new(question),
            whole: None,
            running: Cents(0),
            given_out: 0,
            early: Vec::new(),
        }
    }

    pub fn findings(&self) -> &Findings {
        self.whole.as_ref().unwrap_or(&self.counted)
    }

    /// The next stretch, if there is one to give out just now.
    pub fn next_stretch(&mut self) -> Option<Stretch> {
        let question = &self.counted.question;
        let (start, each) = (self.given_out, question.each());
        let all = each * question.people;
        if start == all || self.early.len() >= MOST_WAITING || self.counted.is_complete() {
            return None;
        }
        let (person, played) = (start / each, start % each);
        let room = (COUNT_MARKS.after(start).min(all) - start).min(LONGEST);
        self.given_out += if person < FOLLOWED as i64 {
            room.min(CURVE_MARKS.after(played).min(each) - played)
        } else if played == 0 && room >= each {
            (room / each).min(MOST_PEOPLE) * each
        } else {
            room.min(each - played)
        };
        Some(Stretch {
            key: question.seed.key(),
            lottery: question.lottery,
            ticket: question.ticket,
            each: each as u64,
            start: start as u64,
            end: self.given_out as u64,
            until_jackpot: question.tickets().is_none(),
        })
    }

    pub fn accept(&mut self, stretch: &Stretch, score: Score) {
        self.early.push((stretch.start, score));
        while !self.counted.is_complete()
            && let next = self.counted.tickets() as u64
            && let Some(place) = self.early.iter().position(|early| early.0 == next)
        {
            let (_, score) = self.early.swap_remove(place);
            let end = next + score.counts.iter().sum::<u64>();
            if !self.counted.is_town() || end.is_multiple_of(stretch.each) {
                self.whole = None;
            } else if self.whole.is_none() {
                self.whole = Some(self.counted.clone());
            }
            self.counted.add(&score, &mut self.running);
        }
    }
}
