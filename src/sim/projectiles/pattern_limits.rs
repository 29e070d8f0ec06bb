//! Keeps the patterns of a stage within their limits, and reports each one's faults once.

use hitframe_core::sprite::Id;

use crate::content::Content;
use crate::pattern::{Budget, MAX_STEPS_OF_ALL, Pattern, Runaway};
use crate::sim::Event;
use crate::sim::tick::Tick;

#[derive(Clone, Copy, Debug)]
struct Account {
    /// What the pattern may still do in this tick. It is `None` once the pattern has been stopped.
    budget: Option<Budget>,
    has_reported_not_finite: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct PatternLimits {
    /// These share the patterns' indices.
    accounts: Vec<Account>,
    /// The steps that all the patterns have taken in this tick.
    steps_of_all: u64,
}

/// What a script may do in this tick.
pub(super) enum Allowance<'a> {
    Run(&'a mut Budget),
    /// The patterns have used up this tick, so it waits for the next.
    Wait,
    /// Its pattern has been stopped for the rest of the stage.
    End,
}

impl PatternLimits {
    pub fn new(content: &Content) -> Self {
        // Each tick replaces these budgets before any script runs.
        let account = Account { budget: Some(Budget::new(true)), has_reported_not_finite: false };
        Self { accounts: vec![account; content.patterns.items().len()], steps_of_all: 0 }
    }

    pub fn start_tick(&mut self, tick: &mut Tick) {
        if self.are_used_up(tick) {
            self.stop_the_busiest(tick);
        }
        self.steps_of_all = 0;
        for budget in self.accounts.iter_mut().filter_map(|account| account.budget.as_mut()) {
            *budget = Budget::new(tick.corrections.counts_all_pattern_work);
        }
    }

    fn are_used_up(&self, tick: &Tick) -> bool {
        self.steps_of_all > MAX_STEPS_OF_ALL.into() && tick.corrections.counts_all_pattern_work
    }

    /// Stops patterns, from the one that took most steps in the last tick, until the rest are within the limit.
    fn stop_the_busiest(&mut self, tick: &mut Tick) {
        let running = self.accounts.iter().enumerate();
        let mut running: Vec<_> =
            running.filter_map(|(index, account)| Some((account.budget?.steps_taken(), index))).collect();
        running.sort_unstable();
        let mut steps_so_far = 0;
        for (steps, index) in running {
            steps_so_far += u64::from(steps);
            if steps_so_far > MAX_STEPS_OF_ALL.into() {
                self.stop(tick, Id::new(index), Runaway::StepsOfAll);
            }
        }
    }

    #[inline]
    pub fn allowance(&mut self, tick: &Tick, pattern: Id<Pattern>) -> Allowance<'_> {
        let are_used_up = self.are_used_up(tick);
        match &mut self.accounts[pattern.index()].budget {
            None => Allowance::End,
            Some(_) if are_used_up => Allowance::Wait,
            Some(budget) => Allowance::Run(budget),
        }
    }

    /// Counts the steps that a script has taken from its pattern's budget toward those of all.
    #[inline]
    pub fn count_steps(&mut self, steps: u32) {
        self.steps_of_all += u64::from(steps);
    }

    pub fn stop(&mut self, tick: &mut Tick, pattern: Id<Pattern>, why: Runaway) {
        self.accounts[pattern.index()].budget = None;
        tick.events.push(Event::PatternStopped { pattern, why });
    }

    pub fn report_not_finite(&mut self, tick: &mut Tick, pattern: Id<Pattern>) {
        if !std::mem::replace(&mut self.accounts[pattern.index()].has_reported_not_finite, true) {
            tick.events.push(Event::PatternNotFinite { pattern });
        }
    }
}
