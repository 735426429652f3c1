//! A session that goes from puzzle to puzzle.

use lexlock_core::hack::Style;
use lexlock_core::{Game, Status};

use super::{Play, Session, clue_of};
use crate::library::Library;
use crate::list::List;
use crate::message;
use crate::origin::Origin;
use crate::problem::{Problem, Result};
use crate::series::{Bests, RunResult, Series, SeriesView, SharedRound, State, share_round};

impl Session {
    pub(crate) fn in_series(
        game: Game,
        list: List,
        series: Series,
        library: &Library,
    ) -> Result<Self> {
        let (origin, shows_clue) = match &series.0 {
            State::Round(round) => (Origin::Round, round.shows_clues),
            State::Run(_) => (Origin::Run, false),
        };
        let mut session = Self::new(game, list, origin);
        session.series = Some(series);
        session.prepare(library)?;
        if let (true, Play::Guessing(Game::Hangman(game))) = (shows_clue, &session.play) {
            session.clue = clue_of(game.puzzle(), library)?;
        }
        Ok(session)
    }

    fn with_series(&self) -> Option<(&Game, &Series)> {
        match &self.play {
            Play::Guessing(game) => Some((game, self.series.as_ref()?)),
            Play::Answering(..) => None,
        }
    }

    pub(super) fn moved_on(&self, to_missed: bool, library: &Library) -> Result<Self> {
        let refused = || Problem::invalid(message!("series-not-now"));
        let ended = self
            .with_series()
            .filter(|(game, _)| game.status() != Status::Playing);
        let (game, series) = ended.ok_or_else(refused)?;
        let mut series = series.clone();
        let puzzle = match &mut series.0 {
            State::Round(round) if to_missed => {
                *round = round.after(game);
                if !(round.is_over() && round.begin_missed()) {
                    return Err(refused());
                }
                round.puzzle()?
            }
            State::Run(_) if to_missed => return Err(refused()),
            _ => series.advance(game, &self.list, library)?,
        };
        let style = match game {
            Game::Hack(game) => game.dump().style(),
            Game::Hangman(_) => Style::default(),
        };
        Self::in_series(Game::new(puzzle, style), self.list.clone(), series, library)
    }

    pub(super) fn series_view(&self) -> Option<SeriesView> {
        self.with_series()
            .map(|(game, series)| series.view(game, &self.list))
    }

    /// `None` for a game that stands alone.
    pub(super) fn is_series_over(&self) -> Option<bool> {
        self.with_series()
            .map(|(game, series)| series.is_over(game))
    }

    /// Tells a run which score it has to beat.
    pub fn compare_with(&mut self, bests: &Bests) {
        let best = bests.of(self.kind());
        if let Some(Series(State::Run(run))) = &mut self.series {
            run.best = best;
        }
    }

    /// A run's score so far. It counts towards the best at once, so leaving a run loses nothing.
    pub fn run_result(&self) -> Option<RunResult> {
        let (game, Series(State::Run(run))) = self.with_series()? else {
            return None;
        };
        Some(RunResult {
            kind: game.kind(),
            score: run.after(game).score,
        })
    }

    /// The code of the round that is being played.
    pub fn shared_round(&self) -> Result<SharedRound> {
        let round = match &self.series {
            Some(Series(State::Round(round))) => round.round(),
            _ => None,
        };
        share_round(&round.ok_or_else(|| Problem::invalid(message!("series-not-now")))?)
    }
}
