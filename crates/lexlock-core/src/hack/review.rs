//! A look back at each guess of a game.

use std::fmt;

use super::game::apply;
use super::{Board, Clue, Event, Game, Move, Puzzle, View};
use crate::text::counted;

/// One guess beside the best that there was. Displayed, it is a line for the player.
#[derive(Clone, Debug)]
pub struct Step {
    board: Board,
    clue: Clue,
    before: usize,
    after: usize,
    wins: usize,
    best: usize,
    best_wins: usize,
}

impl Step {
    /// The guess and its likeness.
    pub fn clue(&self) -> Clue {
        self.clue
    }

    /// How many candidates there were before the guess, and after it.
    pub fn candidates(&self) -> (usize, usize) {
        (self.before, self.after)
    }

    /// Whether the guess kept the win sure; `None` if it was not sure before.
    pub fn kept_sure_win(&self) -> Option<bool> {
        (self.best_wins == self.before).then_some(self.wins == self.before)
    }

    /// How many of the candidates the best plan finds that starts with this guess.
    pub fn wins(&self) -> usize {
        self.wins
    }

    /// How many of the candidates the best plan of all finds.
    pub fn best_wins(&self) -> usize {
        self.best_wins
    }

    /// A word that wins more often, if there was one.
    pub fn better(&self) -> Option<usize> {
        (self.wins < self.best_wins).then_some(self.best)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            before,
            wins,
            best_wins,
            ..
        } = *self;
        let words = self.board.words();
        let length = self.board.length();
        write!(
            f,
            "{} {}/{length}: ",
            words[self.clue.word], self.clue.likeness
        )?;
        if self.clue.likeness == length {
            write!(
                f,
                "the password, out of {}. ",
                counted(before, "candidate", "candidates")
            )?;
        } else {
            write!(
                f,
                "{} of {} left. ",
                self.after,
                counted(before, "candidate", "candidates")
            )?;
        }
        let best = &words[self.best];
        match (self.kept_sure_win(), self.better()) {
            (Some(true), _) => write!(f, "Kept the sure win."),
            (Some(false), _) => {
                write!(
                    f,
                    "Gave up the sure win: it finds {wins} of the {before} in time. {best} would have kept it."
                )
            }
            (None, None) => {
                write!(
                    f,
                    "No win was sure, and no word finds more than its {wins} of the {before}."
                )
            }
            (None, Some(_)) => {
                write!(
                    f,
                    "No win was sure, but {best} finds {best_wins} of the {before} in time, and this only {wins}."
                )
            }
        }
    }
}

/// Every guess of a game, judged by what the player knew at the time.
#[derive(Clone, Debug)]
pub struct Review {
    steps: Vec<Step>,
}

impl Game {
    /// Each guess so far, judged by the solver.
    pub fn review(&self) -> Review {
        Review::new(self.puzzle(), self.history())
    }
}

impl Review {
    fn new(puzzle: &Puzzle, history: &[(Move, Event)]) -> Self {
        let mut view = View::new(puzzle.board().clone(), puzzle.tries());
        let mut steps = Vec::new();
        for &(_, event) in history {
            let advice = view.solve();
            apply(&mut view, event, puzzle.tries());
            let (Event::Likeness(clue), Ok(advice)) = (event, advice) else {
                continue;
            };
            let rating = advice
                .ratings()
                .iter()
                .find(|rating| rating.word() == clue.word);
            steps.push(Step {
                board: view.board.clone(),
                clue,
                before: advice.candidates().len(),
                after: view.candidates().len(),
                wins: rating.map_or(0, |rating| rating.wins()),
                best: advice.best().unwrap_or(clue.word),
                best_wins: advice.wins(),
            });
        }
        Self { steps }
    }

    /// The guesses, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether no guess gave up a sure win; `None` if the first guess had none to keep.
    pub fn kept_sure_win(&self) -> Option<bool> {
        self.steps.first()?.kept_sure_win()?;
        Some(
            self.steps
                .iter()
                .all(|step| step.kept_sure_win() != Some(false)),
        )
    }
}
