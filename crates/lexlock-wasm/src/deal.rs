//! The ways to start a game.

use lexlock_core::hack::Style;
use lexlock_core::{
    Date, Game, Kind, LetterRules, Level, Lexicon, Puzzle, Rng, Word, hack, hangman,
};
use serde::Deserialize;
use tsify::Tsify;

use crate::Failure;
use crate::game::{GameView, Remark};
use crate::library::{Library, List};

/// What to deal. A missing number is the usual one.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DealRequest {
    #[tsify(type = "'hack' | 'hangman'")]
    kind: Kind,
    list: List,
    seed: u64,
    level: Option<u8>,
    length: Option<usize>,
    /// Tries in Hack, and lives in Hangman.
    chances: Option<usize>,
    has_adversary: bool,
    is_unfair: bool,
    is_fallout_4: bool,
    has_book_rules: bool,
    #[tsify(optional)]
    secret: Option<String>,
    #[tsify(optional)]
    hint: Option<String>,
}

/// A puzzle that is the same for everyone.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Code(String),
    DailyHack(String),
    DailyHangman(String),
}

fn style(is_fallout_4: bool) -> Style {
    if is_fallout_4 {
        Style::Fallout4
    } else {
        Style::Fallout3
    }
}

pub fn deal(library: &mut Library, request: DealRequest) -> Result<GameView, Failure> {
    let lexicon = library.for_dealing(&request.list)?;
    let rng = &mut Rng::new(request.seed);
    let (puzzle, note) = match request.kind {
        Kind::Hack => deal_hack(&lexicon, &request, rng)?,
        Kind::Hangman => (deal_hangman(&lexicon, &request, rng)?, None),
    };
    Ok(GameView::of(
        &Game::new(puzzle, style(request.is_fallout_4)),
        Remark::saying(note),
    ))
}

fn deal_hack(
    lexicon: &Lexicon,
    asked: &DealRequest,
    rng: &mut Rng,
) -> Result<(Puzzle, Option<String>), Failure> {
    let mut request = hack::Request::default();
    request.level = asked.level.and_then(Level::new).unwrap_or_default();
    request.length = asked.length;
    request.tries = asked.chances;
    request.unfair = asked.is_unfair;
    request.adversary = asked.has_adversary;
    request.secret.clone_from(&asked.secret);
    let dealt = hack::Dealer::new(lexicon, request)?.deal(rng)?;
    Ok((Puzzle::Hack(dealt.puzzle), dealt.note))
}

fn deal_hangman(lexicon: &Lexicon, asked: &DealRequest, rng: &mut Rng) -> Result<Puzzle, Failure> {
    let rules = if asked.has_book_rules {
        hangman::Rules::Book
    } else {
        hangman::Rules::Standard
    };
    if let Some(secret) = &asked.secret {
        let word = Word::new(secret, lexicon.rules())
            .map_err(|cause| Failure::Refused(format!("that cannot be the secret: {cause}")))?;
        let mut puzzle = hangman::Puzzle::from_list(word, lexicon);
        if let Some(hint) = &asked.hint {
            puzzle = puzzle.with_hint(hint);
        }
        return Ok(Puzzle::Hangman(
            puzzle.with_terms(rules, asked.chances.unwrap_or(hangman::LIVES))?,
        ));
    }
    let mut request = hangman::Request::default();
    request.level = asked.level.and_then(Level::new);
    request.length = asked.length;
    request.lives = asked.chances;
    request.rules = rules;
    request.adversary = asked.has_adversary;
    Ok(Puzzle::Hangman(
        hangman::Dealer::new(lexicon, request)?.deal(rng),
    ))
}

pub fn start(library: &mut Library, order: Order, is_fallout_4: bool) -> Result<GameView, Failure> {
    let mut daily = |date: &str, kind| {
        let english = library.for_dealing(&List::built_in(LetterRules::default()))?;
        let puzzle = date.parse::<Date>()?.puzzle(kind, &english);
        puzzle.ok_or_else(|| Failure::Refused("the list gives no puzzle for this day".into()))
    };
    let puzzle = match order {
        Order::Code(code) => Puzzle::from_code(&code)?,
        Order::DailyHack(date) => daily(&date, Kind::Hack)?,
        Order::DailyHangman(date) => daily(&date, Kind::Hangman)?,
    };
    Ok(GameView::of(
        &Game::new(puzzle, style(is_fallout_4)),
        Remark::default(),
    ))
}
