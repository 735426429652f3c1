//! Lists without columns: one entry a line, or many.

use std::borrow::Cow;

use super::marks::{are_marked, is_marked};
use super::names::{self, Name};
use super::notes;
use super::row::{Row, Separator, has_letters, word_count};
use crate::lines::Line;
use crate::{Header, Options};

/// A title, and the header under it, lie within this many lines.
const MOST_TITLE_LINES: usize = 4;

/// With one capital, as in `And Then There Were None`, they open a name.
pub(super) const CONJUNCTIONS: [&str; 8] = ["and", "or", "&", "and/or", "AND", "OR", "und", "oder"];

/// A line without a comment at its end, and without the separators of empty cells.
pub(crate) fn bare_line(line: &Line) -> &str {
    // `C#` and `we're #1` hold no comment.
    let text = &line.text;
    let opens_comment = |&at: &usize| {
        text[..at].ends_with([' ', '\t']) && !text[at + 1..].starts_with(char::is_numeric)
    };
    let end = memchr::memchr_iter(b'#', text.as_bytes())
        .find(opens_comment)
        .unwrap_or(text.len());
    text[..end]
        .trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '\u{FEFF}'))
}

/// The entries of a line that has many, between separators or else between spaces.
pub(crate) fn items(line: &Line, separator: Option<Separator>) -> Vec<Cow<'_, str>> {
    let text = bare_line(line);
    // The last full stop of `D.C.` ends no sentence.
    let is_whole = |rest: &&str| {
        rest.ends_with(')') || !rest.rsplit([' ', ',']).next().unwrap_or(rest).contains('.')
    };
    let text = text
        .strip_suffix(['.', '。'])
        .filter(is_whole)
        .unwrap_or(text);
    let Some(separator) = separator else {
        return spaced_items(text);
    };
    let mut items = Row::split_text(line, text, &[], separator).cells;
    // In `Animals: cat, dog` the label is an item of its own, to be skipped as a heading.
    if let Some(Cow::Borrowed(first)) = items.first().cloned()
        && let Some(at) = first
            .find(": ")
            .filter(|&at| items.len() > 1 && has_letters(&first[..at]))
    {
        items.splice(
            ..1,
            [first[..=at].into(), first[at + 1..].trim_start().into()],
        );
    }
    if let Some(last) = items.last_mut().filter(|_| !line.is_cut)
        && let Some(word) = after_conjunction(last)
    {
        *last = word.to_owned().into();
    }
    items
}

/// The words between spaces, each with the note that follows it.
fn spaced_items(mut text: &str) -> Vec<Cow<'_, str>> {
    let mut items = Vec::new();
    while !text.is_empty() {
        let mut end = text.find(char::is_whitespace).unwrap_or(text.len());
        let next = text.len() - text[end..].trim_start().len();
        end = notes::end_of_open(text, text.ceil_char_boundary(next + 1)).unwrap_or(end);
        items.push(text[..end].into());
        text = text[end..].trim_start();
    }
    items
}

/// The `cherry` of a list that ends in `and cherry`.
pub(super) fn after_conjunction(item: &str) -> Option<&str> {
    const SAYINGS: [&str; 4] = ["and so on", "and so forth", "or else", "und so weiter"];
    let (first, rest) = item.split_once(' ').filter(|_| !SAYINGS.contains(&item))?;
    CONJUNCTIONS.contains(&first).then(|| rest.trim_start())
}

/// How many lines at the top are a title, and whether a header follows them.
///
/// Nothing that could be the list's first word is passed over: `word` is a header only in a
/// spreadsheet's file, where people expect to name their column.
pub(super) fn preamble(lines: &[&Line], options: &Options) -> (usize, bool) {
    let texts: Vec<&str> = lines
        .iter()
        .map(|line| bare_line(line).trim_matches('"'))
        .collect();
    if options.header == Header::No || texts.is_empty() {
        return (0, false);
    }
    let stands_apart = |at: usize| {
        lines
            .get(at + 1)
            .is_some_and(|next| next.number > lines[at].number + 1)
    };
    let is_rule = |text: &str| text.len() >= 3 && text.chars().all(|c| "-=_*".contains(c));
    let below = |at: usize| texts[at + 1..].iter().filter(|text| !text.ends_with(':'));
    let mostly_below = |at: usize, test: &dyn Fn(&str) -> bool| {
        below(at).next().is_some()
            && below(at).filter(|text| test(text)).count() * 10 >= below(at).count() * 8
    };
    let has_number = |text: &str| text.contains(char::is_numeric) && word_count(text) > 1;
    let top = || 0..MOST_TITLE_LINES.min(texts.len());

    let is_header = |at: usize| {
        let text = texts[at];
        let names_counts = word_count(text) > 1
            && text
                .split_whitespace()
                .all(|part| names::name(part).is_some());
        let is_capital = text.starts_with(char::is_uppercase)
            && mostly_below(at, &|t| t.starts_with(char::is_lowercase));
        let is_expected = options.header == Header::Yes || super::is_sheet(options);
        (names_counts && !has_number(text) && mostly_below(at, &has_number))
            || match names::name(text) {
                Some(Name::Word) => is_expected,
                Some(_) => is_expected && is_capital,
                None => false,
            }
    };
    let could_be_title = |at: usize| {
        let is_long = word_count(texts[at])
            > if texts[at].starts_with(char::is_lowercase) {
                2
            } else {
                1
            };
        stands_apart(at) || texts[at].is_empty() || names::is_title(texts[at]) || is_long
    };
    if let Some(at) = top().find(|&at| is_header(at) && (0..at).all(could_be_title)) {
        return (at, true);
    }
    if options.header == Header::Yes {
        return (0, true);
    }

    let ends_title = |at: usize| {
        let text = texts[at];
        let over_marked_list = below(at).count() >= 2 && are_marked(below(at).copied());
        let over_short_entries =
            mostly_below(at, &|text| word_count(text) == 1 || has_number(text));
        let is_only_gap = stands_apart(at) && !(at + 1..lines.len()).any(stands_apart);
        let is_small = text.starts_with(char::is_lowercase);
        let is_shared = |test: &dyn Fn(&str) -> bool| test(text) && mostly_below(at, test);
        let has_note = |text: &str| notes::word(text) != text;
        let is_like_the_rest =
            (is_shared(&has_number) || is_shared(&has_note)) && !stands_apart(at);
        !texts[..=at]
            .iter()
            .any(|text| is_marked(text) || text.starts_with("1 "))
            && (over_marked_list
                || (at == 1 && is_rule(text) && !below(at).any(|text| is_rule(text)))
                || ((0..at).all(could_be_title)
                    && (text.ends_with(':')
                        || (names::is_title(text)
                            && (is_only_gap
                                || (over_short_entries && !is_like_the_rest && !is_small)))
                        || (is_only_gap && word_count(text) > 3 && over_short_entries))))
    };
    (
        top()
            .rev()
            .find(|&at| ends_title(at))
            .map_or(0, |at| at + 1),
        false,
    )
}
