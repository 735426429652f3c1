//! Brackets after a word: `apple (a fruit)` has a hint, and `apple (n.)` a part of speech.

const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('（', '）')];
/// A bracket that is not closed within this many bytes is only a sign.
const LONGEST_NOTE: usize = 600;
const PARTS_OF_SPEECH: &str = "n v vb vi vt adj adv prep pron conj interj det art pl sg phr m f nm nf noun verb \
                               adjective adverb preposition pronoun conjunction interjection plural singular";

/// The word, and the hint that its brackets give.
pub(crate) fn split(entry: &str) -> (&str, Option<String>) {
    let Some((word, mut rest)) = at_first_note(entry) else {
        return (entry, None);
    };
    let mut hints = Vec::new();
    while let Some((inside, after)) = bracketed(rest) {
        hints.extend(Some(inside.trim()).filter(|inside| !inside.is_empty() && !is_tag(inside)));
        rest = after.trim_start();
    }
    let meaning = rest.trim_start_matches(['-', '–', '—', ':', '=', '.', ' ']);
    hints.extend(Some(meaning).filter(|meaning| !meaning.is_empty()));
    (word, (!hints.is_empty()).then(|| hints.join("; ")))
}

/// The entry without its notes.
pub(super) fn word(entry: &str) -> &str {
    at_first_note(entry).map_or(entry, |(word, _)| word)
}

/// Where the bracket closes that is open at `at`, so that its commas part nothing.
pub(super) fn end_of_open(text: &str, at: usize) -> Option<usize> {
    let from = text.ceil_char_boundary(at.saturating_sub(LONGEST_NOTE));
    text[from..at]
        .match_indices(is_opening)
        .find_map(|(start, _)| {
            let (inside, after) = bracketed(&text[from + start..])?;
            // The cells of `sad,:(,happy,:)` are no note.
            Some(text.len() - after.len())
                .filter(|&end| end > at && inside.starts_with(char::is_alphanumeric))
        })
}

fn is_opening(c: char) -> bool {
    BRACKETS.iter().any(|&(open, _)| open == c)
}

fn at_first_note(entry: &str) -> Option<(&str, &str)> {
    entry
        .match_indices(is_opening)
        .take(8)
        .find_map(|(at, open)| {
            let (word, rest) = entry.split_at(at);
            let (inside, after) = bracketed(rest)?;
            let is_last = after.is_empty()
                || after.trim_start().starts_with(is_opening) && after.ends_with([')', ']']);
            // `friend(s)` and `f(x)` are spellings.
            let is_apart =
                word.ends_with(char::is_whitespace) || open == "（" || inside.contains([' ', '.']);
            let is_note = is_apart && (is_last || is_tag(inside)) || (is_last && inside.len() > 3);
            (is_note && word.contains(char::is_alphabetic)).then(|| (word.trim_end(), rest))
        })
}

/// What stands inside the bracket that opens `text`, and what follows it.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let &(open, close) = BRACKETS.iter().find(|(open, _)| text.starts_with(*open))?;
    let mut depth = 0;
    let (end, _) = text
        .char_indices()
        .take_while(|&(at, _)| at < LONGEST_NOTE)
        .find(|&(_, c)| {
            depth += i32::from(c == open) - i32::from(c == close);
            depth == 0
        })?;
    Some((&text[open.len_utf8()..end], &text[end + close.len_utf8()..]))
}

fn is_tag(note: &str) -> bool {
    let mut parts = note
        .split(['.', ',', '/', '&', ' '])
        .filter(|part| !part.is_empty())
        .peekable();
    parts.peek().is_some()
        && parts.all(|part| {
            PARTS_OF_SPEECH
                .split(' ')
                .any(|tag| tag.eq_ignore_ascii_case(part))
        })
}
