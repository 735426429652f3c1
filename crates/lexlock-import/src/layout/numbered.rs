//! Several numbered or bulleted entries on a line: `1. apple  2. banana`.

use super::marks::{BULLETS, after_label, label_number, split_leading, value};
use super::plain::bare_line;
use super::row::{SEPARATORS, has_letters};
use crate::lines::Line;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Number,
    /// `1 -` or `1:`, which is also how `catch 22 - a novel` goes on.
    DashedNumber,
    BareNumber,
    Letter,
    Bullet,
}

/// The mark that opens an entry.
#[derive(Clone, Copy)]
struct Label<'a> {
    kind: Kind,
    number: f64,
    after: &'a str,
}

fn label(text: &str) -> Option<Label<'_>> {
    let (kind, number, after) = match (after_label(text), label_number(text)) {
        (Some(after), Some(number)) => {
            let is_dashed = text[..text.len() - after.len()].contains(['-', '–', ':']);
            (
                if is_dashed {
                    Kind::DashedNumber
                } else {
                    Kind::Number
                },
                number,
                after,
            )
        }
        (Some(after), None) => (
            Kind::Letter,
            u32::from(text.chars().find(char::is_ascii_alphabetic)?).into(),
            after,
        ),
        _ => match text.strip_prefix(BULLETS) {
            Some(after) => (Kind::Bullet, 0.0, after.trim_start()),
            None if text.starts_with(char::is_numeric) => {
                let (number, after) = split_leading(text)?;
                after
                    .starts_with(char::is_alphabetic)
                    .then(|| (Kind::BareNumber, value(number), after))?
            }
            None => return None,
        },
    };
    Some(Label {
        kind,
        number,
        after,
    })
}

/// The labels of a line, each with its entry alone; empty if the line opens with none.
fn labelled(line: &Line) -> Vec<Label<'_>> {
    let text = bare_line(line);
    let after_heading =
        || label(text.split_once(": ")?.1.trim_start()).filter(|first| first.number == 1.0);
    let Some(mut current) = label(text).or_else(after_heading) else {
        return Vec::new();
    };
    let is_gap = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    let mut labels = Vec::new();
    loop {
        let rest = current.after;
        let starts = rest.match_indices(is_gap).map(|(at, gap)| at + gap.len());
        let next = starts
            .filter(|&at| !rest[at..].starts_with(is_gap))
            .find_map(|at| {
                // In `catch 22. 2. pear` the label is the one that a word follows.
                let is_like =
                    |next: &Label| next.kind == current.kind && after_label(next.after).is_none();
                label(&rest[at..]).filter(is_like).map(|next| (at, next))
            });
        let end = next.map_or(rest.len(), |(at, _)| at);
        labels.push(Label {
            after: rest[..end].trim_matches(is_gap),
            ..current
        });
        match next {
            Some((_, next)) => current = next,
            None => return labels,
        }
    }
}

/// The entries of a line, without their labels.
pub(crate) fn entries(line: &Line) -> Vec<&str> {
    let labels = labelled(line);
    if labels.is_empty() {
        vec![bare_line(line)]
    } else {
        labels.iter().map(|label| label.after).collect()
    }
}

/// How many lines of title stand over such a list; `None` if it is of another kind.
pub(super) fn detect(lines: &[&Line]) -> Option<usize> {
    let rows: Vec<_> = lines.iter().map(|line| labelled(line)).collect();
    let titles = rows.iter().take(5).position(|row| !row.is_empty())?;
    let labels = || rows.iter().flatten();
    let mut numbers: Vec<f64> = labels().map(|label| label.number).collect();
    numbers.sort_by(f64::total_cmp);
    numbers.dedup();
    let rises = |pair: &[Label]| pair[0].kind == Kind::Bullet || pair[0].number < pair[1].number;
    let gaps = numbers
        .windows(2)
        .filter(|pair| pair[1] != pair[0] + 1.0)
        .count();
    let is_exact = gaps == 0 && numbers.len() == labels().count();
    let count_with = |least: usize| rows.iter().filter(|row| row.len() >= least).count();
    // Phrases, counts and hints hold numbers too, so weak signs need a flawless run.
    let is_run = if labels().any(|label| label.kind == Kind::BareNumber) {
        is_exact && numbers.len() >= 3 && numbers[0] == 1.0
    } else {
        is_exact || (gaps * 4 <= numbers.len() && count_with(2) * 2 >= count_with(1))
    };
    let is_list = count_with(2) > 0
        && count_with(1) * 2 >= rows.len() - titles
        && !lines.iter().any(|line| line.is_cut)
        && rows.iter().all(|row| row.windows(2).all(rises))
        && labels().all(|label| has_letters(label.after));
    (is_list && is_run).then_some(titles)
}
