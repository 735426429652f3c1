//! Choosing an encoding from the words alone.
//!
//! `chardetng` is made for pages of prose, and always answers. A short list gives it too little, so
//! its answer is checked: a reading must spell words in the alphabet of one language.

use std::collections::HashSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, WINDOWS_1252, WINDOWS_1257};
use lexlock_core::text::excerpt;

use super::Clues;
use super::alphabets::{ALPHABETS, ANY_WESTERN, Alphabet};
use crate::ImportError;

/// More different words than this change no verdict.
const MOST_WORDS: usize = 400;
const MOST_WORD_BYTES: usize = 200;
/// With this many words, the detector decides between readings that all spell words.
const ENOUGH: usize = 8;
/// With this many, it is trusted even for a language whose alphabet is not known here.
const PLENTY: usize = 100;

/// The encoding of a block that is not all ASCII.
pub(super) fn encoding(
    block: &[u8],
    is_whole: bool,
    clues: Clues,
) -> Result<&'static Encoding, ImportError> {
    // A block can end inside a character.
    if str::from_utf8(block)
        .err()
        .is_none_or(|error| error.error_len().is_none() && !is_whole)
    {
        return Ok(UTF_8);
    }
    let words = || {
        block
            .split(|byte| b" \t\r\n,;/<>".contains(byte))
            .filter(|word| !word.is_empty())
    };
    let invalid = words().filter(|word| str::from_utf8(word).is_err()).count();
    let marked: Vec<&[u8]> = words().filter(|word| !word.is_ascii()).collect();
    if invalid * 2 <= marked.len() {
        return Ok(UTF_8);
    }
    if let Some(declared) = clues.declared {
        return Ok(declared);
    }
    // An even spread, since the start of a sorted list is all names and abbreviations.
    let mut seen = HashSet::new();
    let spread = marked
        .iter()
        .step_by(marked.len().div_ceil(MOST_WORDS))
        .filter(|word| seen.insert(**word));
    let mut evidence = Vec::new();
    for word in spread {
        evidence.extend(word.iter().take(MOST_WORD_BYTES).chain(b" "));
    }
    match legacy(&evidence, Alphabet::of(clues.rules.language())) {
        Verdict::Sure(encoding) => Ok(encoding),
        Verdict::Nonsense if invalid * 3 <= words().count() => Ok(UTF_8),
        Verdict::Nonsense => Err(ImportError::ambiguous(
            "it is not UTF-8, and its encoding could not be worked out",
            "save it as UTF-8, or name the encoding, as in --encoding windows-1252",
        )),
        Verdict::Either(one, other) => {
            let (a, b) = (one.text.split(' '), other.text.split(' '));
            let (a, b) = a.zip(b).find(|(a, b)| a != b).unwrap_or_default();
            Err(ImportError::ambiguous(
                "it is not UTF-8, and its words fit more than one encoding",
                format!(
                    "give --encoding {} for '{}', --encoding {} for '{}', or the language with --lang",
                    one.encoding.name(),
                    excerpt(a),
                    other.encoding.name(),
                    excerpt(b)
                ),
            ))
        }
    }
}

enum Verdict {
    Sure(&'static Encoding),
    Either(Reading, Reading),
    Nonsense,
}

#[derive(Clone)]
struct Reading {
    encoding: &'static Encoding,
    text: String,
    /// The words that the alphabet could not have written.
    misfits: usize,
}

impl Reading {
    fn new(evidence: &[u8], encoding: &'static Encoding, alphabet: &Alphabet) -> Self {
        let text = encoding
            .decode_without_bom_handling(evidence)
            .0
            .into_owned();
        let misfits = text
            .split(' ')
            .filter(|word| !could_write(alphabet, word))
            .count();
        Self {
            encoding,
            text,
            misfits,
        }
    }
}

/// `evidence` is words that are not all ASCII, each followed by a space.
fn legacy(evidence: &[u8], language: Option<&Alphabet>) -> Verdict {
    let words = evidence.iter().filter(|&&byte| byte == b' ').count();
    let Some(alphabet) = language else {
        return in_any_language(evidence, words);
    };
    let usual = Reading::new(evidence, alphabet.encodings[0], &ANY_WESTERN);
    let is_western = usual.encoding == WINDOWS_1252;
    // Western languages borrow each other's words, accents and all.
    if is_western && usual.misfits == 0 {
        return Verdict::Sure(WINDOWS_1252);
    }
    let best = best_readings(evidence, [alphabet], words / 5);
    let detected = detect(evidence, alphabet.domain);
    if let Some(reading) = best
        .iter()
        .find(|reading| reading.text == detected.text)
        .or(best.first())
    {
        return Verdict::Sure(reading.encoding);
    }
    match in_any_language(evidence, words) {
        Verdict::Sure(other) if words < ENOUGH && !is_western => {
            let other = Reading::new(evidence, other, alphabet);
            if other.text == usual.text {
                Verdict::Sure(usual.encoding)
            } else {
                Verdict::Either(usual, other)
            }
        }
        verdict => verdict,
    }
}

fn detect(evidence: &[u8], domain: &str) -> Reading {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(b" ", false);
    detector.feed(evidence, true);
    let domain = Some(domain.as_bytes()).filter(|domain| !domain.is_empty());
    Reading::new(
        evidence,
        detector.guess(domain, Utf8Detection::Deny),
        &ANY_WESTERN,
    )
}

fn in_any_language(evidence: &[u8], words: usize) -> Verdict {
    let western = Reading::new(evidence, WINDOWS_1252, &ANY_WESTERN);
    let could_be_western = western.misfits <= words / 10;
    let detected = detect(evidence, "");
    let mut best = best_readings(evidence, &ALPHABETS, words / 10);
    // Rare encodings turn many a common word into a possible one, so they yield to any other reading.
    if best.iter().any(|reading| reading.encoding != MACINTOSH) {
        best.retain(|reading| reading.encoding != MACINTOSH);
    }
    if words < ENOUGH && could_be_western && best.iter().any(|reading| reading.text == western.text)
    {
        best.retain(|reading| reading.encoding != WINDOWS_1257);
    }
    best.sort_by_key(|reading| reading.text != detected.text);
    let Some(first) = best.first() else {
        return match () {
            () if could_be_western => Verdict::Sure(WINDOWS_1252),
            () if words >= PLENTY && !detected.text.contains('\u{FFFD}') => {
                Verdict::Sure(detected.encoding)
            }
            () => Verdict::Nonsense,
        };
    };
    let (is_agreed, is_alone) = (first.text == detected.text, best.len() == 1);
    if could_be_western && first.text == western.text && (is_agreed || is_alone) {
        return Verdict::Sure(WINDOWS_1252);
    }
    // The Latin encodings share most of their letters, so it takes more words to part them.
    let enough = if first.text.contains(is_latin) {
        ENOUGH
    } else {
        ENOUGH - 2
    };
    if (is_alone && (is_agreed || !could_be_western || words >= 2 * ENOUGH))
        || (is_agreed && words >= enough)
    {
        return Verdict::Sure(first.encoding);
    }
    // The detector cannot tell one vowel from another, such as û from Hungarian ű.
    if could_be_western && western.text == detected.text && !first.text.contains(['ő', 'ű']) {
        return Verdict::Sure(WINDOWS_1252);
    }
    Verdict::Either(first.clone(), best.get(1).cloned().unwrap_or(western))
}

/// The different readings that have the fewest misfits, if those are few enough.
fn best_readings<'a>(
    evidence: &[u8],
    alphabets: impl IntoIterator<Item = &'a Alphabet>,
    most_misfits: usize,
) -> Vec<Reading> {
    let mut best: Vec<Reading> = Vec::new();
    let mut fewest = most_misfits;
    for alphabet in alphabets {
        for reading in alphabet
            .encodings
            .iter()
            .map(|encoding| Reading::new(evidence, encoding, alphabet))
        {
            if !alphabet.is_typical(&reading.text) {
                continue;
            }
            if reading.misfits < fewest {
                fewest = reading.misfits;
                best.clear();
            }
            if reading.misfits == fewest && best.iter().all(|other| other.text != reading.text) {
                best.push(reading);
            }
        }
    }
    best
}

/// Whether a word has only the alphabet's letters, in one script, and no capital after a small letter.
fn could_write(alphabet: &Alphabet, word: &str) -> bool {
    const INSIDE: &str = "’´–—·…\u{A0}\u{AD}\u{200C}،؛，、。";
    const AROUND: &str = "‘“”„«»•¿¡€£°©®™؟";
    let word = word.trim_matches(|c: char| c.is_ascii_punctuation() || AROUND.contains(c));
    let pairs = || {
        word.chars()
            .zip(word.chars().skip(1))
            .filter(|(a, b)| !a.is_ascii() || !b.is_ascii())
    };
    let is_letter = |c: char| c.is_alphabetic() || (!c.is_ascii() && alphabet.has(c));
    let is_all_accents =
        word.chars().count() >= 3 && word.chars().all(|c| ('À'..='ÿ').contains(&c));
    word.chars()
        .all(|c| c.is_ascii() || alphabet.has(c) || INSIDE.contains(c))
        && !is_all_accents
        && !has_misplaced_letter(alphabet, word)
        && !pairs().any(|(a, b)| a.is_lowercase() && a != 'ß' && b.is_uppercase())
        && !pairs().any(|(a, b)| is_letter(a) && is_letter(b) && is_latin(a) != is_latin(b))
}

/// Western and Central European encodings put different letters on one byte: è and č, ò and ň, õ and ő.
fn has_misplaced_letter(alphabet: &Alphabet, word: &str) -> bool {
    let is_consonant = |c: char| c.is_ascii_lowercase() && !"aeiouy".contains(c);
    word.char_indices().any(|(at, c)| {
        let (before, after) = (&word[..at], &word[at + c.len_utf8()..]);
        match c {
            'è' | 'ò' => after.starts_with(['a', 'e', 'o']),
            // An l or an r can carry a syllable, as in krčma.
            'č' | 'ň' | 'ć' => {
                before.ends_with(is_consonant)
                    && !before.ends_with(['l', 'r'])
                    && after.starts_with(is_consonant)
            }
            // Portuguese has it only before e, and Estonian anywhere.
            'õ' => alphabet.has('ã') && !after.starts_with('e'),
            _ => false,
        }
    })
}

fn is_latin(c: char) -> bool {
    c.is_alphabetic() && c < 'ɐ'
}
