//! Finding what parts the cells of plain text, and splitting a line there.
//!
//! Lists are often typed by hand, so this is more forgiving than a CSV parser: a space may stand
//! before a quote, and a quote that is never closed is text instead of swallowing the rest of the file.

use crate::cell::{has_letters, is_han, is_small, names, notes, share, word_count};
use crate::text::{Line, SEPARATORS};

/// What stands between a word and its meaning in a typed list. The meaning may hold it again.
const DASHES: [char; 6] = ['-', '–', '—', '=', ':', '：'];

/// A cell that was in quotes, and what follows its separator.
type Quoted<'a> = (String, Option<&'a str>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    Text(String),
    Dash,
    /// Two or more spaces, in columns that are lined up.
    Gap,
}

impl Separator {
    pub fn of(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn is(&self, wanted: &str) -> bool {
        matches!(self, Self::Text(text) if text == wanted)
    }

    /// The text on either side of where it first occurs outside brackets.
    pub fn split_once<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let mut from = 0;
        loop {
            let (at, length) = self.find(&text[from..])?;
            match notes::end_of_open(&text[from..], at).filter(|_| !self.is("\t")) {
                Some(end) => from += end,
                None => return Some((&text[..from + at], &text[from + at + length..])),
            }
        }
    }

    /// Its place and its length.
    fn find(&self, text: &str) -> Option<(usize, usize)> {
        match self {
            Self::Text(own) => Some((text.find(own)?, own.len())),
            Self::Dash => text.match_indices(DASHES).find_map(|(at, sign)| {
                let length = sign.len() + usize::from(text[at..].starts_with("--"));
                let opens = sign == ":" || text[..at].ends_with(char::is_whitespace);
                let closes = text[at + length..].starts_with(char::is_whitespace);
                ((opens && closes) || sign == "：").then_some((at, length))
            }),
            Self::Gap => {
                let at = text.find("  ")?;
                Some((at, text[at..].len() - text[at..].trim_start().len()))
            }
        }
    }

    /// Up to `most` cells, the last of which takes the rest, and how many `following` lines they took.
    pub fn cells(&self, text: &str, following: &[Line], most: usize) -> (Vec<String>, usize) {
        let mut cells: Vec<String> = Vec::new();
        let mut unused = following;
        let mut rest = Some(if self.is("\t") { text } else { text.trim() });
        while let Some(text) = rest {
            let opened = text.trim_start_matches([' ', '\u{A0}', '\u{FEFF}']);
            let mut lines = unused;
            if let Some((cell, after)) = self.quoted(opened, &mut lines) {
                cells.push(cell.trim().into());
                unused = lines;
                rest = after;
                continue;
            }
            let is_meaning =
                *self == Self::Dash && cells.last().is_some_and(|cell| has_letters(cell));
            let is_last = is_meaning || cells.len() + 1 >= most;
            let parts = self.split_once(text).filter(|_| !is_last);
            let cell = parts.map_or(text, |(cell, _)| cell);
            cells.push(cell.trim_start_matches('\u{FEFF}').trim().into());
            rest = parts.map(|(_, after)| after);
        }
        (cells, following.len() - unused.len())
    }

    /// The closing quote has to end the cell.
    fn quoted<'a>(&self, text: &'a str, lines: &mut &'a [Line]) -> Option<Quoted<'a>> {
        let mut text = text.strip_prefix('"')?;
        let mut cell = String::new();
        loop {
            let Some((before, after)) = text.split_once('"') else {
                cell.extend([text, " "]);
                text = &lines.split_off_first()?.text;
                continue;
            };
            cell.push_str(before);
            if let Some(after) = after.strip_prefix('"') {
                cell.push('"');
                text = after;
                continue;
            }
            let spaces = after.len() - after.trim_start().len();
            let near = self.find(&after[..after.ceil_char_boundary(spaces + 8)]);
            let next = near.filter(|&(at, _)| at <= spaces);
            let rest = next.map(|(at, length)| &after[at + length..]);
            return (rest.is_some() || spaces == after.len()).then_some((cell, rest));
        }
    }
}

pub(crate) fn find(texts: &[&str]) -> Option<Separator> {
    let is_entry = |text: &&&str| !text.ends_with(':') && !names::is_title(text);
    let entries = || texts.iter().filter(is_entry);
    let leads = |separator: &Separator, text: &str| {
        let (word, hint) = separator.split_once(text).unwrap_or_default();
        // `Hund, der - dog`
        let is_word = vote(word).is_none() || (word.contains(", ") && word_count(word) == 2);
        let is_time = separator.is(":") && !has_letters(word) && hint.starts_with(char::is_numeric);
        is_word && !word.is_empty() && !hint.is_empty() && !is_time
    };
    // Phrases hold colons and signs too, so nearly every entry has to have one, and first.
    let is_usual = |own: &Separator| share(entries(), |text| leads(own, text)) >= 0.75;
    let mut candidates = vec![Separator::Dash, Separator::of(" / "), Separator::of("- ")];
    candidates.extend(entries().take(3).flat_map(|text| signs(text)));
    let has_gaps = texts.iter().any(|text| text.contains("   "));
    candidates.extend(has_gaps.then_some(Separator::Gap));
    // Chinese words hold no space, so the first one ends them.
    let is_glossed = |(word, rest): (&str, &str)| word.ends_with(is_han) && is_small(rest);
    let glossed = share(entries(), |t| t.split_once(' ').is_some_and(is_glossed));
    candidates.extend((glossed >= 0.75).then(|| Separator::of(" ")));
    // A title has a capital on each side of its colon, and hardly ever a dash.
    let is_title = |text: &str| text.contains(": ") && !text.split(": ").any(is_small);
    let hinted = share(entries(), |t| !is_title(t) && leads(&Separator::Dash, t));
    let has_some_hints = hinted >= 0.1 && share(entries(), |text| vote(text).is_some()) <= 0.5;

    if share(texts, |text| text.contains('\t')) > 0.5 {
        return Some(Separator::of("\t"));
    }
    let usual = candidates.into_iter().find(is_usual);
    let usual = usual.filter(|_| entries().count() > 1);
    let dash = has_some_hints.then_some(Separator::Dash);
    usual.or(dash).or(commonest(texts))
}

/// The comma, semicolon or the like that most lines hold.
pub(crate) fn commonest(texts: &[&str]) -> Option<Separator> {
    let votes: Vec<char> = texts.iter().filter_map(|text| vote(text)).collect();
    let score = |&c: &char| {
        let lines = texts.iter().filter(|text| text.contains(c)).count();
        (lines, votes.iter().filter(|&&vote| vote == c).count())
    };
    let voted = SEPARATORS.into_iter().filter(|c| votes.contains(c));
    voted.rev().max_by_key(score).map(Separator::of)
}

/// The runs of signs, such as `::` or `=>`, that no word or sentence would hold.
fn signs(text: &str) -> impl Iterator<Item = Separator> {
    const SIGNS: &str = ": = > ~ → @ # $ ^ ** %% // -- __";
    let is_odd = |run: &&str| SIGNS.split(' ').any(|sign| run.contains(sign));
    let is_marked_up = text.starts_with(['<', '>', '→', '*']);
    let text = if is_marked_up { "" } else { text };
    let runs = text.split(|c: char| c.is_alphanumeric() || c.is_whitespace() || c == '"');
    let runs = runs.filter(|run| !run.contains(SEPARATORS));
    runs.filter(is_odd).take(3).map(Separator::of)
}

/// A line's first separator with no space after it, as programs write them, or else its first.
pub(crate) fn vote(text: &str) -> Option<char> {
    let parts_cells = |&(at, mark): &(usize, &str)| {
        let (before, after) = (&text[..at], &text[at + mark.len()..]);
        let is_quoted = text.starts_with('"') && before.matches('"').count() % 2 == 1;
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let ends_line = digits > 0 && digits == after.len() && before.contains(' ');
        let is_in_number =
            mark == "," && before.ends_with(char::is_numeric) && (digits == 3 || ends_line);
        // An escape sequence holds semicolons of its own.
        let is_inside = is_quoted || is_in_number || before.contains('\x1b');
        !is_inside && (mark == "\t" || notes::end_of_open(text, at).is_none())
    };
    let marks = text.match_indices(SEPARATORS).take(50).filter(parts_cells);
    let is_spaced =
        |&(at, mark): &(usize, &str)| !mark.is_ascii() || text[at + 1..].starts_with(' ');
    marks.min_by_key(is_spaced)?.1.chars().next()
}

/// The separator inside lines that are each one quoted cell, where a phrase would have a space after it.
pub(crate) fn within_quotes(texts: &[&str]) -> Option<Separator> {
    let mark_inside = |text: &str| {
        let inside = text.strip_prefix('"')?.strip_suffix('"')?;
        let mark = vote(inside).filter(|mark| is_tight(inside, &mark.to_string()));
        mark.filter(|_| !inside.replace("\"\"", "").contains('"'))
    };
    let mark = mark_inside(texts.get(1)?)?;
    (share(texts, |text| mark_inside(text) == Some(mark)) >= 0.9).then(|| Separator::of(mark))
}

/// Whether a line's first mark has no space after it. People type one, and programs do not.
pub(crate) fn is_tight(text: &str, mark: &str) -> bool {
    text.split(mark).nth(1).is_some_and(|s| !s.starts_with(' '))
}
