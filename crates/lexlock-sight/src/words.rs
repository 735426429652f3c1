//! Choosing the words among the dump's punctuation.

use std::ops::{Range, RangeInclusive};

use crate::glyph::Glyph;
use crate::line::Line;
use crate::reading::{Doubt, Word};
use crate::screen::Screen;
use crate::spelling::{Evidence, Known, SURE_MARGIN, Spelling, spellings};

const LENGTHS: RangeInclusive<usize> = 4..=15;
/// The log odds against a word starting at any one cell.
const START_COST: f32 = 4.5;
/// Cells whose odds of being letters are below this are not worth spelling out.
const HOPELESS: f32 = -8.0;
/// A word must be in, or out, by this margin. It exceeds [`START_COST`], so that a stretch which
/// shows nothing either way is a doubt.
const PLACE_MARGIN: f32 = 5.5;
/// The log odds of a letter that make it one beyond doubt.
const PLAIN_LETTER: f32 = 5.0;
/// The log odds of a letter that a cell which shows nothing does not reach.
const FAINT_LETTER: f32 = 0.5;

pub struct Board {
    pub length: usize,
    pub words: Vec<Word>,
    /// Whether each cell of the dump is in a word.
    pub is_letter: Vec<bool>,
    /// Whether a row of dots shows that a trick has removed a word.
    pub has_dud: bool,
}

pub fn read(screen: &Screen, prompt: &Line, is_known: Known, doubts: &mut Vec<Doubt>) -> Board {
    let cells: Vec<Evidence> = screen.glyphs.iter().map(Evidence::new).collect();
    let (length, is_length_sure) = choose_length(&cells);
    let cells = with_echo(cells, screen, prompt, length);
    let spell = |start: usize| spellings(&cells[start..start + length], is_known);
    let mut gains = gains(&cells, length);
    for (start, gain) in gains.iter_mut().enumerate() {
        if *gain + START_COST > HOPELESS {
            *gain = gain.max(spell(start)[0].score - START_COST);
        }
    }
    let placing = Placing::new(&gains, length);

    let mut words: Vec<Word> = Vec::new();
    let mut is_letter = vec![false; cells.len()];
    for &start in &placing.starts {
        let spelt = spell(start);
        let text = spelt[0].text.clone();
        is_letter[start..start + length].fill(true);
        // No board has a word twice, so one of the two is misread.
        if words.iter().any(|word| word.text == text) {
            doubts.push(Doubt::MissedWord {
                guess: spelt.get(1).unwrap_or(&spelt[0]).text.clone(),
                outlines: screen.outlines(start..start + length),
            });
            continue;
        }
        doubts.extend(doubt_word(&spelt, start, &gains, &placing, spell));
        words.push(Word {
            text,
            outlines: screen.outlines(start..start + length),
        });
    }
    let is_hidden = hidden_cells(screen, prompt);
    for missed in missed_stretches(&cells, &gains, &is_letter, &is_hidden, length) {
        if is_worth_a_guess(&cells[missed.clone()]) {
            doubts.push(Doubt::MissedWord {
                guess: spell(missed.start).swap_remove(0).text,
                outlines: screen.outlines(missed),
            });
        } else if !doubts.contains(&Doubt::CutOff) {
            doubts.push(Doubt::CutOff);
        }
    }
    if !is_length_sure || words.is_empty() {
        doubts.push(Doubt::WordLength);
    }
    let mut stretches = screen.glyphs.windows(length);
    Board {
        length,
        words,
        is_letter,
        has_dud: stretches.any(|cells| cells.iter().all(|cell| cell.chance(b'.') > 0.3)),
    }
}

/// With no letters to go by, the best spelling is only the commonest letter over and over.
fn is_worth_a_guess(cells: &[Evidence]) -> bool {
    let letters = cells
        .iter()
        .filter(|cell| cell.letter_odds() > FAINT_LETTER);
    2 * letters.count() >= cells.len()
}

/// The length whose words explain the most letters, and whether it leads by far.
fn choose_length(cells: &[Evidence]) -> (usize, bool) {
    let mut totals: Vec<(usize, f32)> = LENGTHS
        .map(|length| (length, Placing::new(&gains(cells, length), length).total))
        .collect();
    totals.sort_by(|a, b| b.1.total_cmp(&a.1));
    (totals[0].0, totals[0].1 - totals[1].1 > PLACE_MARGIN)
}

/// For each start, the log odds of a word there against punctuation.
fn gains(cells: &[Evidence], length: usize) -> Vec<f32> {
    let odds: Vec<f32> = cells.iter().map(Evidence::letter_odds).collect();
    let gain = |odds: &[f32]| odds.iter().sum::<f32>() - START_COST;
    odds.windows(length).map(gain).collect()
}

/// The pointer hides the word under it, but the prompt repeats that word in the clear.
fn with_echo(
    mut cells: Vec<Evidence>,
    screen: &Screen,
    prompt: &Line,
    length: usize,
) -> Vec<Evidence> {
    let echo: Vec<Evidence> = prompt.glyphs[..length].iter().map(Evidence::new).collect();
    if echo.iter().map(Evidence::letter_odds).sum::<f32>() < PLAIN_LETTER {
        return cells;
    }
    let highlight = |start: usize| -> f32 {
        let glyphs = &screen.glyphs[start..start + length];
        glyphs
            .iter()
            .map(|glyph| glyph.highlight.clamp(-6.0, 6.0))
            .sum()
    };
    let joined = |start: usize| {
        let mut word = cells[start..start + length].to_vec();
        for (cell, echo) in word.iter_mut().zip(&echo) {
            cell.add(echo);
        }
        word
    };
    let fit = |start: usize| {
        highlight(start) + joined(start).iter().map(Evidence::letter_odds).sum::<f32>()
    };
    let lit = (0..=cells.len() - length).filter(|&start| highlight(start) > -(length as f32));
    if let Some(start) = lit.max_by(|&a, &b| fit(a).total_cmp(&fit(b))) {
        let word = joined(start);
        cells[start..start + length].clone_from_slice(&word);
    }
    cells
}

/// The best choice of starts, with punctuation between every two words.
struct Placing {
    starts: Vec<usize>,
    total: f32,
    length: usize,
}

impl Placing {
    fn new(gains: &[f32], length: usize) -> Self {
        // The best total of the words that start at or after each cell.
        let mut best = vec![0.0_f32; gains.len() + length + 1];
        for (start, gain) in gains.iter().enumerate().rev() {
            best[start] = best[start + 1].max(gain + best[start + length + 1]);
        }
        let mut starts = Vec::new();
        let mut start = 0;
        while start < gains.len() {
            if best[start] > best[start + 1] {
                starts.push(start);
                start += length;
            }
            start += 1;
        }
        Self {
            starts,
            total: best[0],
            length,
        }
    }

    /// The best choice that has no word at one start.
    fn without(&self, gains: &[f32], start: usize) -> Self {
        let mut gains = gains.to_vec();
        gains[start] = -1.0;
        Self::new(&gains, self.length)
    }
}

fn doubt_word(
    spelt: &[Spelling],
    start: usize,
    gains: &[f32],
    placing: &Placing,
    spell: impl Fn(usize) -> Vec<Spelling>,
) -> Option<Doubt> {
    let best = &spelt[0];
    let rival = placing.without(gains, start);
    let alternative = if placing.total - rival.total < PLACE_MARGIN {
        let shifted = rival
            .starts
            .iter()
            .find(|other| other.abs_diff(start) < placing.length);
        shifted.map(|&other| spell(other).swap_remove(0).text)
    } else {
        let next = spelt
            .get(1)
            .filter(|next| best.score - next.score < SURE_MARGIN)?;
        Some(next.text.clone())
    };
    Some(Doubt::Word {
        word: best.text.clone(),
        alternative,
    })
}

/// Whether each cell is too poor to tell that it is punctuation.
/// Glare looks like a highlight, so a highlight counts too, unless the prompt shows a trick.
fn hidden_cells(screen: &Screen, prompt: &Line) -> Vec<bool> {
    let is_trick_lit = prompt.glyphs[0].chance_of_any(b"([{<") > 0.5;
    let is_hidden =
        |glyph: &Glyph| glyph.clarity() < 0.35 || (glyph.highlight > 0.0 && !is_trick_lit);
    screen.glyphs.iter().map(is_hidden).collect()
}

/// Stretches outside the words that nearly made a word, are hidden, or have plain letters in them.
fn missed_stretches(
    cells: &[Evidence],
    gains: &[f32],
    is_letter: &[bool],
    is_hidden: &[bool],
    length: usize,
) -> Vec<Range<usize>> {
    let is_stray = |cell: usize| !is_letter[cell] && cells[cell].letter_odds() > PLAIN_LETTER;
    let is_suspect = |&start: &usize| {
        let is_free = !is_letter[start..start + length].contains(&true);
        let strays = (start..start + length)
            .filter(|&cell| is_stray(cell))
            .count();
        let shown = (start..start + length)
            .filter(|&cell| !is_hidden[cell])
            .count();
        (is_free && (gains[start] > -PLACE_MARGIN || shown <= length / 4)) || strays >= 2
    };
    let mut suspects: Vec<usize> = (0..gains.len()).filter(is_suspect).collect();
    suspects.sort_by(|&a, &b| gains[b].total_cmp(&gains[a]));
    let mut missed: Vec<Range<usize>> = Vec::new();
    for start in suspects {
        if missed
            .iter()
            .all(|other| other.start.abs_diff(start) > length)
        {
            missed.push(start..start + length);
        }
    }
    missed
}
