//! Estimating the chance to win by playing some likely secrets out.

use rustc_hash::FxHashMap;

use super::Solver;
use super::belief::Belief;
use super::candidates::{places, scramble};
use super::position::{Position, answer};
use super::spelling::Effort;
use crate::Letter;
use crate::hangman::View;

/// The most secrets to play.
const GAMES: usize = 128;
/// No game is begun after this much [`Effort::work`], or a part of it for part of the belief.
const BUDGET: u64 = 4_000_000;

/// The share of `secrets`, by probability, that the solver finds after trying `first`.
///
/// Each move is chosen from a fresh sample, so the player has not been fitted to the secrets.
pub(super) fn chance<'a>(
    solver: &Solver,
    belief: &Belief,
    secrets: impl Iterator<Item = (&'a [u16], f64)> + Clone,
    first: &Letter,
) -> f64 {
    let share: f64 = secrets.clone().map(|(_, mass)| mass).sum();
    let budget = (BUDGET as f64 * share.min(1.0)) as u64;
    let secrets = draw(secrets, share);
    let mut player = Player {
        solver,
        start: belief.position,
        first,
        moves: FxHashMap::default(),
        work: 0,
    };
    let mut games = 0;
    let mut wins = 0;
    // Reversing the bits spreads the games evenly over the draw, wherever they stop.
    let order =
        (0..GAMES as u32).map(|game| (game.reverse_bits() >> (u32::BITS - GAMES.ilog2())) as usize);
    for secret in order.filter_map(|at| secrets.get(at)) {
        games += 1;
        wins += u32::from(player.finds(secret));
        if player.work > budget {
            break;
        }
    }
    // A sample cannot show that a win is sure.
    (f64::from(wins) / f64::from(games.max(1))).min(0.999)
}

/// [`GAMES`] secrets at even steps of probability.
fn draw<'a>(secrets: impl Iterator<Item = (&'a [u16], f64)>, total: f64) -> Vec<&'a [u16]> {
    let mut drawn = Vec::new();
    let mut passed = 0.0;
    for (spelling, mass) in secrets {
        passed += mass / total;
        drawn.resize(
            ((passed * GAMES as f64 + 0.5) as usize).clamp(drawn.len(), GAMES),
            spelling,
        );
    }
    drawn
}

struct Player<'a> {
    solver: &'a Solver,
    start: &'a Position<'a>,
    first: &'a Letter,
    /// The move after each series of answers, and the candidates there.
    moves: FxHashMap<u64, (Option<u16>, Vec<u32>)>,
    work: u64,
}

impl Player<'_> {
    fn finds(&mut self, secret: &[u16]) -> bool {
        let mut view = self.start.view.clone();
        let mut letter = self.first;
        let mut symbol = self.start.number(self.first);
        let mut answers = None;
        while view.lives > 0 {
            let places = symbol.map_or(0, |symbol| places(secret, symbol));
            answer(&mut view, letter, places);
            if view.is_complete() || view.lives == 0 {
                break;
            }
            let next =
                scramble(scramble(answers.unwrap_or(1) ^ (places >> 64) as u64) ^ places as u64);
            if !self.moves.contains_key(&next) {
                let rows = answers.map_or(&self.start.rows, |answers| &self.moves[&answers].1);
                let position = Position::among(self.start.lexicon, &view, rows.iter().copied());
                self.work += Effort::Quick.work(&position) + 4 * rows.len() as u64;
                let symbol = self.solver.belief(&position, Effort::Quick).likely_letter();
                self.moves.insert(next, (symbol, position.rows));
            }
            let Some(chosen) = self.moves[&next].0.filter(|_| self.work < 2 * BUDGET) else {
                // A game that outlasts the budget is judged by how it has gone so far.
                return self.is_on_course(&view);
            };
            letter = self.start.letter(chosen);
            symbol = Some(chosen);
            answers = Some(next);
        }
        view.is_complete()
    }

    /// Whether the lives will last if blanks go on being filled at the same cost.
    fn is_on_course(&self, view: &View) -> bool {
        let blanks = view.slots.iter().filter(|slot| slot.is_none()).count();
        (self.start.view.lives - view.lives + 1) * blanks
            < view.lives * (self.start.blanks() - blanks)
    }
}
