//! Putting the log's lines together into clues.

use crate::line::Line;
use crate::log::{Entry, Meaning};
use crate::reading::{Clue, Doubt};
use crate::spelling::{Evidence, Known, SURE_MARGIN, score, spellings};
use crate::words::Board;

/// A guess is taken for a word of the board unless another spelling leads that by this much.
const BOARD_LEAD: f32 = 7.0;

pub fn read(log: &[Entry], board: &Board, is_known: Known, doubts: &mut Vec<Doubt>) -> Vec<Clue> {
    let mut clues = Vec::new();
    let mut rest = log;
    while let [first, after @ ..] = rest {
        // The likeness is the best sign of a clue: its guess is two lines up, however it looks.
        if let Some(Meaning::Likeness(likeness, next)) = rest.get(2).map(|entry| entry.meaning)
            && matches!(first.meaning, Meaning::Guess | Meaning::Unknown)
        {
            let (clue, word_doubt) = read_guess(&first.line, likeness, board, is_known);
            doubts.extend(word_doubt);
            doubts.extend(next.map(|likeness| Doubt::Clue {
                clue: clue.clone(),
                alternative: Some(Clue {
                    likeness,
                    ..clue.clone()
                }),
            }));
            clues.push(clue);
            rest = &rest[3..];
            continue;
        }
        if !matches!(
            first.meaning,
            Meaning::Blank | Meaning::Remark | Meaning::Restore
        ) {
            let text = first.line.text();
            doubts.push(Doubt::LogLine { text });
        }
        rest = after;
    }
    let fits = |word: &str| {
        let mut clues = clues.iter();
        clues.all(|clue| likeness(word, &clue.word) == clue.likeness)
    };
    if !clues.is_empty() && !board.words.iter().any(|word| fits(&word.text)) {
        doubts.push(Doubt::Contradiction);
    }
    clues
}

fn likeness(first: &str, second: &str) -> usize {
    let pairs = first.bytes().zip(second.bytes());
    pairs.filter(|(a, b)| a == b).count()
}

fn read_guess(line: &Line, count: usize, board: &Board, is_known: Known) -> (Clue, Option<Doubt>) {
    let cells: Vec<Evidence> = line.glyphs[..board.length]
        .iter()
        .map(Evidence::new)
        .collect();
    let is_on_board = |text: &str| board.words.iter().any(|word| word.text == text);
    let spelt = spellings(&cells, is_known);
    let on_board = board.words.iter().map(|word| word.text.as_str());
    let off_board = spelt.iter().filter(|spelling| !is_on_board(&spelling.text));
    let mut readings: Vec<(&str, f32)> = on_board
        .map(|text| (text, score(&cells, text, is_known) + BOARD_LEAD))
        .chain(off_board.map(|spelling| (spelling.text.as_str(), spelling.score)))
        .collect();
    readings.sort_by(|a, b| b.1.total_cmp(&a.1));

    let clue = |word: &str| Clue {
        word: word.into(),
        likeness: count,
    };
    let (word, best) = readings[0];
    let rival = readings.get(1).filter(|next| best - next.1 < SURE_MARGIN);
    let is_explained = is_on_board(word) || board.has_dud;
    let doubt = (rival.is_some() || !is_explained).then(|| Doubt::Clue {
        clue: clue(word),
        alternative: rival.map(|next| clue(next.0)),
    });
    (clue(word), doubt)
}
