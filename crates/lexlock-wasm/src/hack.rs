//! A game of Hack, laid out for drawing.

use lexlock_core::hack::{Dump, Event, Game, Move, Refusal, Spot, View};
use serde::Serialize;
use tsify::Tsify;

use crate::Failure;
use crate::game::{Action, Remark};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HackView {
    words: Vec<BoardWord>,
    length: usize,
    tries: usize,
    full_tries: usize,
    /// Down the left column, and then down the right.
    rows: Vec<Row>,
    log: Vec<LogEntry>,
    password: Option<String>,
    warning: Option<String>,
    has_adversary: bool,
}

/// A word, and what the player knows of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardWord {
    text: String,
    likeness: Option<usize>,
    is_dud: bool,
    is_candidate: bool,
}

#[derive(Serialize, Tsify)]
struct Row {
    address: String,
    /// The right half of a wide letter is empty.
    cells: Vec<String>,
    spans: Vec<Span>,
}

/// A bracket trick, or as much of a word as lies on one row.
#[derive(Serialize, Tsify)]
struct Span {
    /// The cell of the dump at which the whole word or trick starts.
    cell: usize,
    word: Option<usize>,
    column: usize,
    width: usize,
}

#[derive(Serialize, Tsify)]
struct LogEntry {
    entry: String,
    answer: String,
}

impl BoardWord {
    pub fn all(view: &View) -> Vec<Self> {
        let candidates = view.candidates();
        let describe = |(at, word): (usize, &lexlock_core::Word)| Self {
            text: word.to_string(),
            likeness: view
                .clues()
                .iter()
                .rfind(|clue| clue.word == at)
                .map(|clue| clue.likeness),
            is_dud: view.duds().contains(&at),
            is_candidate: candidates.binary_search(&at).is_ok(),
        };
        view.board()
            .words()
            .iter()
            .enumerate()
            .map(describe)
            .collect()
    }
}

impl HackView {
    pub fn of(game: &Game) -> Self {
        let (view, dump) = (game.view(), game.dump());
        Self {
            words: BoardWord::all(view),
            length: view.board().length(),
            tries: view.tries(),
            full_tries: game.puzzle().tries(),
            rows: (0..2 * dump.rows())
                .map(|number| row(dump, number))
                .collect(),
            log: game
                .history()
                .iter()
                .map(|&(step, event)| log_entry(game, step, event))
                .collect(),
            password: game.password().map(|word| view.board().list(&[word])),
            warning: game.puzzle().warning(),
            has_adversary: game.puzzle().has_adversary(),
        }
    }
}

fn row(dump: &Dump, number: usize) -> Row {
    let cells = number * Dump::WIDTH..(number + 1) * Dump::WIDTH;
    let span = |cell| {
        let (word, covered) = match dump.spot(cell)? {
            Spot::Word(word, covered) => (Some(word), covered),
            Spot::Trick(covered) => (None, covered),
            _ => return None,
        };
        let width = covered.end.min(cells.end) - cell;
        let span = Span {
            cell: covered.start,
            word,
            column: cell - cells.start,
            width,
        };
        (cell == covered.start.max(cells.start)).then_some(span)
    };
    Row {
        address: dump.address(number),
        cells: cells
            .clone()
            .map(|cell| dump.text(cell..cell + 1))
            .collect(),
        spans: cells.clone().filter_map(span).collect(),
    }
}

fn log_entry(game: &Game, step: Move, event: Event) -> LogEntry {
    let board = game.view().board();
    let entry = if let Move::Guess(word) = step {
        board.list(&[word])
    } else {
        "Bracket trick".into()
    };
    LogEntry {
        entry,
        answer: game.reply(event),
    }
}

pub fn act(game: &mut Game, action: Action) -> Result<Remark, Failure> {
    match action {
        Action::Guess(text) => game.guess(&text)?,
        Action::Trick(cell) => game.play(Move::Trick(cell))?,
        Action::Hint => {
            let advice = game.hint();
            let advised = advice.best().map(|word| game.view().board().list(&[word]));
            return Ok(Remark {
                said: Some(advice.to_string()),
                advised,
            });
        }
        Action::Describe => Err(Refusal::Nothing)?,
    };
    let last = game
        .history()
        .last()
        .map(|&(step, event)| log_entry(game, step, event));
    Ok(Remark::saying(last.map(|LogEntry { entry, answer }| {
        format!("{entry}: {answer}")
    })))
}
