//! Widening the search until it is exact or its budget is spent.

use super::candidates::Candidate;
use super::search::{FULL_WIDTH, Query, Search, letters_at, search};

/// The work for one move. Ten times as much wins hardly more.
pub(super) const BUDGET: u64 = 6_000_000;
/// With this many candidates or fewer, the search goes on until it is exact.
const FEW: usize = 30;
/// Stops even that on a list built to defeat it, where the answer is then not called exact.
const FEW_BUDGET: u64 = 50 * BUDGET;
/// The first move matters most, so more letters are tried there than the width allows.
const EXTRA_FIRST_LETTERS: usize = 3;

/// The best first letter that was found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub symbol: u16,
    /// What the plan wins, so the best plan wins at least as much.
    pub chance: f64,
    pub is_exact: bool,
}

pub(super) struct Planner<'a> {
    search: Box<dyn Search + 'a>,
    total: u64,
    lives: usize,
    is_few: bool,
}

impl<'a> Planner<'a> {
    /// See [`search`]. There must be a candidate.
    pub fn new(candidates: &'a [Candidate<'a>], symbols: &'a [u16], lives: usize) -> Self {
        let total = candidates.iter().map(|candidate| candidate.weight).sum();
        Self {
            search: search(candidates, symbols),
            total,
            lives,
            is_few: candidates.len() <= FEW,
        }
    }

    /// The best plan within [`BUDGET`]. It starts with `favourite` unless another wins more.
    pub fn best(&mut self, favourite: u16) -> Plan {
        let deadline = self.deadline(BUDGET);
        let (rivals, are_all) = self.search.contenders();
        let loss = self.greedy_loss(favourite);
        let mut plan = self.widen(favourite, loss, &rivals, deadline);
        plan.is_exact &= are_all || plan.chance == 1.0;
        plan
    }

    /// The best plan that starts with `symbol`. Following the most frequent letters is always
    /// afforded, and `budget` bounds the search for better.
    pub fn starting_with(&mut self, symbol: u16, budget: u64) -> Plan {
        let deadline = self.deadline(budget);
        let loss = self.greedy_loss(symbol);
        self.widen(symbol, loss, &[], deadline)
    }

    /// The chance to win with `symbol` and then always the most frequent letter.
    pub fn greedy_chance(&mut self, symbol: u16) -> f64 {
        let loss = self.greedy_loss(symbol);
        self.chance(loss)
    }

    /// Whether every search is exact, whatever the budget.
    pub fn is_few(&self) -> bool {
        self.is_few
    }

    pub fn work(&self) -> u64 {
        self.search.work()
    }

    fn deadline(&self, budget: u64) -> u64 {
        if self.is_few {
            FEW_BUDGET
        } else {
            self.work() + budget
        }
    }

    fn chance(&self, loss: u64) -> f64 {
        (self.total - loss) as f64 / self.total as f64
    }

    fn greedy_loss(&mut self, symbol: u16) -> u64 {
        let query = Query {
            first: Some(symbol),
            lives: self.lives,
            limit: u64::MAX,
            width: 0,
            deadline: u64::MAX,
        };
        self.search
            .ask(query)
            .map_or(self.total, |bound| bound.loss)
    }

    fn widen(&mut self, mut symbol: u16, mut limit: u64, rivals: &[u16], deadline: u64) -> Plan {
        let mut is_exact = false;
        'widths: for width in 0..=FULL_WIDTH {
            let tried = letters_at(width).saturating_add(EXTRA_FIRST_LETTERS);
            let mut is_proved = tried >= rivals.len();
            // The holder goes first, so that it is never compared with a wider search of a rival.
            let holder = symbol;
            for first in [holder]
                .into_iter()
                .chain(rivals.iter().copied().take(tried).filter(|&s| s != holder))
            {
                if limit == 0 {
                    break 'widths;
                }
                let query = Query {
                    first: Some(first),
                    lives: self.lives,
                    limit,
                    width,
                    deadline,
                };
                let Some(bound) = self.search.ask(query) else {
                    break 'widths;
                };
                is_proved &= bound.is_proved;
                if bound.loss < limit {
                    symbol = first;
                    limit = bound.loss;
                }
            }
            if is_proved {
                is_exact = true;
                break;
            }
        }
        Plan {
            symbol,
            chance: self.chance(limit),
            is_exact: is_exact || limit == 0,
        }
    }
}
