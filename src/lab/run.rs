//! Shares a run out as jobs, and adds their tallies in draw order however they come back.

use super::{Job, Length, Plan, Tally};

/// The balance curve keeps at most this many points.
const POINTS: u64 = 256;
/// A job this long takes well under a second on a slow device.
const LONGEST_JOB: u64 = 1 << 22;
/// Small enough that an early jackpot still has a curve.
const JACKPOT_JOB: u64 = 1 << 16;
/// No job is given out further ahead of the count than this, so a slow worker cannot make the
/// others' tallies pile up.
const MOST_AHEAD: u64 = 256;

/// Dollars won after some number of tickets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub tickets: i64,
    pub won: i64,
}

/// What has been counted: always an unbroken stretch from the first draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub plan: Plan,
    pub tally: Tally,
    /// Evenly spaced points, which [`Report::curve`] completes.
    points: Vec<Point>,
}

impl Report {
    pub fn is_complete(&self) -> bool {
        let until_jackpot = self.plan.length.tickets().is_none();
        self.tally.totals.tickets() == self.plan.length.at_most()
            || until_jackpot && self.tally.has_jackpot()
    }

    /// The winnings over the run, from no tickets to the latest.
    pub fn curve(&self) -> Vec<Point> {
        let latest = self.latest();
        let earlier = self.points.iter().copied().filter(|&point| point != latest);
        earlier.chain([latest]).collect()
    }

    /// The plan whose whole run gives just this result, even if this one was stopped.
    pub fn reproducing_plan(&self) -> Plan {
        let counted = Length::stopped_at(self.tally.totals.tickets());
        Plan {
            length: if self.is_complete() { self.plan.length } else { counted },
            ..self.plan.clone()
        }
    }

    fn latest(&self) -> Point {
        Point { tickets: self.tally.totals.tickets(), won: self.tally.totals.won() }
    }
}

#[derive(Debug)]
pub struct Run {
    report: Report,
    /// Draws in a job. It depends on the plan alone, so the curve does too.
    job_size: u64,
    /// Draws between the curve's points.
    spacing: u64,
    given_out: u64,
    /// Tallies that came back before an earlier one, by their first draw.
    early: Vec<(u64, Tally)>,
}

impl Run {
    pub fn new(plan: Plan) -> Self {
        let job_size = plan.length.tickets().map_or(JACKPOT_JOB, |tickets| {
            (tickets as u64).div_ceil(POINTS).next_power_of_two().min(LONGEST_JOB)
        });
        let points = vec![Point { tickets: 0, won: 0 }];
        let report = Report { plan, tally: Tally::default(), points };
        Self { report, job_size, spacing: job_size, given_out: 0, early: Vec::new() }
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The next job, if there is one to give out just now.
    pub fn next_job(&mut self) -> Option<Job> {
        let plan = &self.report.plan;
        let start = self.given_out;
        let end = (start + self.job_size).min(plan.length.at_most() as u64);
        if start == end
            || self.report.is_complete()
            || start >= self.counted() + MOST_AHEAD * self.job_size
        {
            return None;
        }
        self.given_out = end;
        let until_jackpot = plan.length.tickets().is_none();
        Some(Job { key: plan.seed.key(), ticket: plan.ticket, start, end, until_jackpot })
    }

    pub fn accept(&mut self, job: &Job, tally: Tally) {
        self.early.push((job.start, tally));
        while !self.report.is_complete()
            && let Some(place) = self.early.iter().position(|early| early.0 == self.counted())
        {
            self.report.tally.add(&self.early.swap_remove(place).1);
            self.plot();
        }
    }

    fn counted(&self) -> u64 {
        self.report.tally.totals.tickets() as u64
    }

    /// When the curve is full, every other point goes and the spacing doubles.
    fn plot(&mut self) {
        if self.counted().is_multiple_of(self.spacing) {
            self.report.points.push(self.report.latest());
        }
        if self.report.points.len() as u64 > POINTS {
            self.spacing *= 2;
            self.report.points.retain(|point| (point.tickets as u64).is_multiple_of(self.spacing));
        }
    }
}
