//! Advice for someone who sits at a real terminal.

use lexlock_core::hack::{Advice, Helper, TRIES};
use lexlock_core::text::percent;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Failure;
use crate::hack::BoardWord;
use crate::library::rules_of;

/// All that the player has reported. To undo is to drop the last step.
#[derive(Deserialize, Tsify)]
pub struct HackNotes {
    /// Typed words, or a pasted screen.
    text: String,
    language: String,
    steps: Vec<HackStep>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum HackStep {
    Clue(String, usize),
    Dud(String),
    Add(String),
    Tries(usize),
    Restore,
}

/// The position, and what to do in it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HackAdvice {
    words: Vec<BoardWord>,
    /// For each word that can be guessed, the chance to win by starting with it.
    chances: Vec<Option<String>>,
    /// For each word, the likenesses that it can still get.
    likenesses: Vec<Vec<usize>>,
    length: usize,
    tries: usize,
    full_tries: usize,
    best: Option<usize>,
    advice: String,
    is_contradiction: bool,
    warning: Option<String>,
    tricks: Vec<String>,
}

pub fn solve(notes: &HackNotes) -> Result<HackAdvice, Failure> {
    let mut helper = Helper::read(&notes.text, rules_of(&notes.language)?)?;
    for step in &notes.steps {
        match step {
            HackStep::Clue(word, likeness) => helper.clue(word, *likeness)?,
            HackStep::Dud(word) => helper.dud(word)?,
            HackStep::Add(words) => helper.add_words(words)?,
            HackStep::Tries(tries) => helper.set_tries(*tries),
            HackStep::Restore => helper.set_tries(TRIES),
        }
    }
    let (view, solved) = (helper.view(), helper.view().solve());
    let count = view.board().words().len();
    let (mut chances, mut likenesses) = (vec![None; count], vec![Vec::new(); count]);
    if let Ok(advice) = &solved {
        for rating in advice.ratings() {
            let word = rating.word();
            chances[word] = Some(percent(
                rating.wins() as f64 / advice.candidates().len() as f64,
            ));
            likenesses[word] = advice
                .outcomes(word)
                .into_iter()
                .map(|(likeness, _)| likeness)
                .collect();
        }
    }
    Ok(HackAdvice {
        words: BoardWord::all(view),
        chances,
        likenesses,
        length: view.board().length(),
        tries: view.tries(),
        full_tries: TRIES.max(view.tries()),
        best: solved.as_ref().ok().and_then(Advice::best),
        advice: solved
            .as_ref()
            .map_or_else(ToString::to_string, ToString::to_string),
        is_contradiction: solved.is_err(),
        warning: helper.warning(),
        tricks: helper.tricks().iter().map(ToString::to_string).collect(),
    })
}
