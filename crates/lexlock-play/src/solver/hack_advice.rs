//! What the Hack solver says of a position.

use lexlock_core::hack::{self, Advice, Board, Contradiction, Helper, TrickTiming, View};
use lexlock_core::text::percent;
use lexlock_sight::Outline;
use serde::Serialize;

use super::Chance;
use super::doubts::DoubtView;
use super::picture::Places;
use crate::message;
use crate::message::{Message, Value, all_of};
use crate::view::BoardWord;

/// Longer lists of words are cut short for people.
const MOST_NAMED: usize = 24;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HackAdvice {
    pub words: Vec<BoardWord>,
    /// Each word that was tried, with its likeness.
    pub clues: Vec<(String, usize)>,
    pub duds: Vec<String>,
    pub length: usize,
    pub tries: usize,
    pub full_tries: usize,
    /// Every word that can be guessed, best first.
    pub ratings: Vec<Rating>,
    /// Whether the wins are proved. It is false while there is a doubt.
    pub is_exact: bool,
    /// Whether no word fits every clue.
    pub is_contradiction: bool,
    /// Whether a clue says that the password was found.
    pub is_solved: bool,
    /// The position in one line.
    pub summary: Message,
    /// What to guess and why, or which clues to check.
    pub advice: Message,
    /// What each answer to the best guess would leave.
    pub outcomes: Vec<Message>,
    /// The guesses, grouped by how good they are.
    pub rankings: Vec<Message>,
    /// What may have been misread. While there is any, no chance should be shown.
    pub doubts: Vec<DoubtView>,
    pub tricks: Vec<TrickAt>,
    /// When the tricks are best spent.
    pub trick_advice: Option<Message>,
    /// What the last note changed.
    pub noted: Option<Message>,
    /// Where each word lies in the picture, if there is one.
    #[cfg_attr(feature = "typescript", tsify(type = "SeenOutline[][]"))]
    pub word_outlines: Vec<Vec<Outline>>,
    #[cfg_attr(feature = "typescript", tsify(type = "SeenOutline[]"))]
    pub trick_outlines: Vec<Outline>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rating {
    pub word: usize,
    /// How many of the words that fit are found by the best plan that starts with it.
    pub wins: usize,
    pub chance: Chance,
    /// The likenesses that it can still get.
    pub likenesses: Vec<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TrickAt {
    pub address: String,
    pub text: String,
}

impl HackAdvice {
    pub(super) fn of(helper: &Helper, places: &Places, noted: Option<Message>) -> Self {
        let view = helper.view();
        let board = view.board();
        let solved = view.solve();
        let advice = solved.as_ref().ok();
        let doubts = helper.doubts();
        let is_doubtful = !doubts.is_empty();
        let is_exact = advice.is_some_and(Advice::is_exact) && !is_doubtful;
        let basis = match (is_exact, is_doubtful) {
            (true, _) => message!("basis-exact"),
            (_, true) => message!("basis-doubtful"),
            _ => message!("basis-inexact"),
        };
        let shows_tricks = !helper.tricks().is_empty();
        let trick_timing = advice
            .filter(|advice| advice.candidates().len() > 1)
            .and_then(|advice| helper.trick_timing(advice))
            .filter(|&timing| shows_tricks || timing != TrickTiming::NotNeeded);
        let words = board.words().iter();
        let tricks = helper.tricks().iter();
        Self {
            words: BoardWord::all(view),
            clues: BoardWord::clues(view),
            duds: view
                .duds()
                .iter()
                .map(|&word| board.list(&[word]))
                .collect(),
            length: board.length(),
            tries: view.tries(),
            full_tries: helper.full_tries(),
            ratings: advice
                .map(|advice| ratings(board, advice))
                .unwrap_or_default(),
            is_exact,
            is_contradiction: solved.is_err(),
            is_solved: solved.is_ok()
                && view
                    .clues()
                    .iter()
                    .any(|clue| clue.likeness == board.length()),
            summary: summary(view, basis),
            advice: match &solved {
                Ok(advice) if is_doubtful => doubtful_sentence(view, advice),
                Ok(advice) => advice_sentence(view, advice),
                Err(contradiction) => contradiction_sentence(board, contradiction),
            },
            outcomes: advice
                .map(|advice| outcomes(board, advice))
                .unwrap_or_default(),
            rankings: advice
                .map(|advice| rankings(board, advice, is_doubtful))
                .unwrap_or_default(),
            doubts: doubts
                .iter()
                .map(|doubt| DoubtView::of(doubt, board))
                .collect(),
            trick_advice: trick_timing.map(trick_sentence),
            noted,
            word_outlines: words.map(|word| places.of(word.as_str())).collect(),
            trick_outlines: places.tricks.clone(),
            tricks: tricks
                .map(|trick| TrickAt {
                    address: trick.address().into(),
                    text: trick.text().into(),
                })
                .collect(),
        }
    }

    /// The index of the word to guess; `None` when no try is left or no word fits.
    pub fn best(&self) -> Option<usize> {
        self.ratings.first().map(|rating| rating.word)
    }

    /// Whether a word should be checked against the screen.
    pub fn is_doubted(&self, word: usize) -> bool {
        self.doubts.iter().any(|doubt| doubt.word == Some(word))
    }

    pub fn candidates(&self) -> Vec<&str> {
        self.words
            .iter()
            .filter(|word| word.is_candidate)
            .map(|word| word.text.as_str())
            .collect()
    }
}

fn ratings(board: &Board, advice: &Advice) -> Vec<Rating> {
    let candidates = advice.candidates();
    let rate = |rating: &hack::Rating| {
        let word = rating.word();
        let mut is_possible = vec![false; board.length() + 1];
        for &candidate in candidates {
            is_possible[board.likeness(word, candidate)] = true;
        }
        Rating {
            word,
            wins: rating.wins(),
            chance: (rating.wins() as f64 / candidates.len() as f64).into(),
            likenesses: (0..=board.length())
                .filter(|&likeness| is_possible[likeness])
                .collect(),
        }
    };
    advice.ratings().iter().map(rate).collect()
}

fn some_words(board: &Board, words: &[usize], most: usize) -> Value {
    match words.split_at_checked(most) {
        Some((named, rest @ [_, ..])) => {
            message!("and-more", words = board.list(named), count = rest.len()).into()
        }
        _ => board.list(words).into(),
    }
}

fn summary(view: &View, basis: Message) -> Message {
    let clues = BoardWord::clues(view).into_iter();
    let clues: String = clues
        .map(|(word, likeness)| format!(", {word}={likeness}"))
        .collect();
    message!(
        "solver-summary",
        words = view.board().words().len(),
        clues = clues,
        candidates = view.candidates().len(),
        tries = view.tries(),
        basis = basis,
    )
}

pub(crate) fn advice_sentence(view: &View, advice: &Advice) -> Message {
    let Some(best) = advice.best() else {
        return message!("advice-no-tries");
    };
    let word = view.board().words()[best].as_str();
    let candidates = advice.candidates();
    let wins = advice.wins();
    let plan = if candidates.len() == 1 {
        return message!("advice-password", word = word);
    } else if advice.is_sure() {
        message!("advice-sure")
    } else if advice.is_exact() {
        message!("advice-best")
    } else {
        message!("advice-best-seen")
    };
    let plan = plan
        .with("word", word)
        .with("wins", wins)
        .with("all", candidates.len())
        .with("tries", view.tries())
        .with("chance", percent(wins as f64 / candidates.len() as f64));
    if candidates.contains(&best) {
        return plan;
    }
    let rival = advice
        .ratings()
        .iter()
        .find(|rating| candidates.contains(&rating.word()));
    plan.then([
        match rival.map(hack::Rating::wins).filter(|&rival| rival < wins) {
            Some(rival) => message!("advice-probe-beats", word = word, rival = rival),
            None => message!("advice-probe", word = word),
        },
    ])
}

fn contradiction_sentence(board: &Board, contradiction: &Contradiction) -> Message {
    if contradiction.suspects().next().is_none() {
        return message!("contradiction-all-tried");
    }
    let alternatives = contradiction
        .alternatives()
        .take(MOST_NAMED)
        .map(|(clues, words)| {
            let clues = clues
                .iter()
                .map(|clue| format!("{}={}", board.words()[clue.word], clue.likeness));
            message!(
                "contradiction-without",
                clues = all_of(clues),
                words = some_words(board, words, 4)
            )
        });
    let duds = contradiction.fitting_duds();
    let duds = (!duds.is_empty()).then(|| message!("contradiction-dud", words = board.list(duds)));
    message!("contradiction")
        .then(alternatives)
        .then(duds)
        .then([message!("contradiction-tips")])
}

fn outcomes(board: &Board, advice: &Advice) -> Vec<Message> {
    let Some(best) = advice.best() else {
        return vec![message!(
            "outcome-candidates",
            words = some_words(board, advice.candidates(), MOST_NAMED)
        )];
    };
    let outcome = |(likeness, words): (usize, Vec<usize>)| {
        let words = if words == [best] {
            message!("outcome-in").into()
        } else {
            some_words(board, &words, MOST_NAMED / 2)
        };
        message!(
            "outcome",
            likeness = likeness,
            length = board.length(),
            words = words
        )
    };
    if advice.candidates().len() == 1 {
        Vec::new()
    } else {
        advice.outcomes(best).into_iter().map(outcome).collect()
    }
}

fn rankings(board: &Board, advice: &Advice, is_doubtful: bool) -> Vec<Message> {
    let all = advice.candidates().len();
    let line = |group: &[hack::Rating]| {
        let words: Vec<_> = group.iter().map(hack::Rating::word).collect();
        let line = if is_doubtful {
            message!("ranking-as-read")
        } else if advice.is_exact() {
            message!("ranking")
        } else {
            message!("ranking-at-least")
        };
        line.with("wins", group[0].wins())
            .with("all", all)
            .with("words", some_words(board, &words, MOST_NAMED))
    };
    let groups = advice.ratings().chunk_by(|a, b| a.wins() == b.wins());
    groups.take(if all > 1 { 5 } else { 0 }).map(line).collect()
}

/// The best guess, with no promise.
fn doubtful_sentence(view: &View, advice: &Advice) -> Message {
    let Some(best) = advice.best() else {
        return message!("advice-no-tries");
    };
    let word = view.board().words()[best].as_str();
    message!(
        "advice-doubtful",
        word = word,
        count = advice.candidates().len()
    )
}

fn trick_sentence(timing: TrickTiming) -> Message {
    match timing {
        TrickTiming::NotNeeded => message!("tricks-not-needed"),
        TrickTiming::Later => message!("tricks-later"),
        TrickTiming::BeforeLastTry => message!("tricks-before-last-try"),
        _ => message!("tricks-now"),
    }
}
