//! The rows that are no entries: the title, the header, and the headings that name categories.

use crate::cell::{Name, marks, names, notes};
use crate::cell::{has_letters, is_capital, is_number, is_small, share, word_count};
use crate::table::profile::{Kind, Profile};
use crate::{Answer, Format, Header, MOST_COLUMNS, Options, Question, Result, Row};

/// The header of a table lies within this many rows, and that of a plain list within fewer.
const MOST_TITLE_ROWS: usize = 12;
const MOST_TITLE_LINES: usize = 4;

/// How many rows at the top are a title, and whether a header follows them.
pub(crate) fn find(rows: &[Row], options: &Options) -> Result<(usize, bool)> {
    let is_table = rows.iter().any(Row::is_wide) || options.word_column().is_some();
    let find = if is_table { of_table } else { of_list };
    let header = find(rows, options)?;
    let narrow = rows.iter().take_while(|row| !row.is_wide());
    let mut top = 0..narrow.take(MOST_TITLE_LINES).count();
    let titles = top.rfind(|&at| ends_title(rows, at)).map_or(0, |at| at + 1);
    Ok((header.unwrap_or(titles), header.is_some()))
}

/// Whether a row is plainly made of the names of columns.
pub(crate) fn is_named(row: &Row) -> bool {
    let names: Vec<_> = row.filled().take(MOST_COLUMNS).map(names::name).collect();
    let known = names.iter().flatten().count();
    let is_key = |name: &Name| matches!(name, Name::Word | Name::Hint | Name::Category);
    let are_short = row.filled().all(|c| word_count(c) <= 4 && !is_number(c));
    // `week,semana` is an entry, and so are `hint,a small clue` and `word,noun`.
    let is_translation = known == 2 && names[0] == names[1] && names[0] != Some(Name::Language);
    let has_key = names.iter().skip((known < 2).into()).flatten().any(is_key);
    (known >= 2 && known == names.len() && !is_translation) || (are_short && has_key)
}

fn stands_apart(rows: &[Row], at: usize) -> bool {
    matches!(&rows[at..], [own, next, ..] if next.line > own.line + 1)
}

fn has_name(row: &Row, name: Name) -> bool {
    row.filled().any(|cell| names::name(cell) == Some(name))
}

fn of_table(rows: &[Row], options: &Options) -> Result<Option<usize>> {
    let top = || 0..rows.len().min(MOST_TITLE_ROWS);
    let asked = options.columns.iter().map(|(_, column)| column);
    let asked: Vec<_> = asked.filter(|c| c.number().is_none()).collect();
    let is_asked = |&at: &usize| asked.iter().any(|c| c.find(&rows[at].cells).is_some());
    // Further down, a row of names is an entry such as `definition,meaning`.
    let is_header = |&at: &usize| {
        let has = |name| has_name(&rows[at], name);
        let is_certain = has(Name::Hint) || has(Name::Other);
        let is_phrase =
            |row: &Row| row.text().contains(char::is_numeric) || row.first().contains([' ', ':']);
        let is_remark = |row: &Row| has(Name::Word) && (is_certain || is_phrase(row));
        let is_narrower = |row: &Row| row.filled().count() < rows[at].filled().count();
        let is_title = |row: &Row| is_narrower(row) || (is_remark(row) && !is_small(row.first()));
        is_named(&rows[at]) && (rows[..at].iter().all(is_title) || stands_apart(rows, at - 1))
    };
    if let Some(at) = top().find(is_asked).or(top().find(is_header)) {
        return Ok(Some(at));
    }
    let at = top().find(|&at| rows[at].is_wide()).unwrap_or(0);
    let body: Vec<&Row> = rows.iter().skip(at + 1).collect();
    if options.header == Header::Yes || options.format == Format::Columns {
        let is_full = share(&body, |row| !row.is_wide()) <= 0.5;
        return Ok(Some(if is_full { at } else { 0 }));
    }
    Ok((!body.is_empty() && stands_out(&rows[at], &body, options)?).then_some(at))
}

/// Whether the first full row differs from those under it in the way that a header does.
fn stands_out(first: &Row, body: &[&Row], options: &Options) -> Result<bool> {
    let recurs = !first.cell(0).is_empty() && body.iter().any(|row| row.cell(0) == first.cell(0));
    if first.filled().any(|c| word_count(c) > 4 || is_number(c)) || recurs {
        return Ok(false);
    }
    let profiles = Profile::all(body);
    let count = |test: &dyn Fn(usize, &Profile) -> bool| {
        let passes = |&at: &usize| has_letters(first.cell(at)) && test(at, &profiles[at]);
        (0..profiles.len()).filter(passes).count()
    };
    let is_lesson = |at| names::is_numbered_title(first.cell(at));
    let over_numbers =
        count(&|at, p| p.kind == Kind::Numbers || (p.kind == Kind::Lessons && !is_lesson(at)));
    let over_small = count(&|_, profile| profile.is_terse() && profile.is_small);
    let are_phrases = |at| body.iter().all(|row| word_count(row.cell(at)) != 1);
    let is_single = |at| word_count(first.cell(at)) == 1;
    let over_phrases = count(&|at, p| is_single(at) && p.words >= 3.0 && are_phrases(at)) > 0;
    let are_capitals = first.filled().all(is_capital);
    let are_single = first.filled().all(|cell| word_count(cell) == 1);
    let has_word = has_name(first, Name::Word);
    let has_capitals = are_capitals && over_small > 0;
    let is_other = names::name(first.first()) == Some(Name::Other) && profiles.len() > 2;
    let mut labels = first.filled().skip(is_other.into());
    let are_lists = labels.all(names::is_list_name) && (are_capitals || profiles.len() > 2);
    let is_about_things = are_capitals && names::name(first.first()) == Some(Name::Topic);
    let is_expected = options.is_spreadsheet() && are_single && (has_word || is_about_things);
    // One row with capitals may be a name and its translation, but hardly in three columns.
    let is_clear = match has_word {
        true => has_capitals || over_phrases,
        false => has_capitals && body.len() >= 2 && (over_phrases || over_small > 2),
    };
    let is_likely =
        has_word || (over_phrases && body.len() >= 5) || (has_capitals && over_small > 1);
    let answers = [true, false].map(Answer::Header);
    match over_numbers > 0 || are_lists || is_expected || is_clear {
        false if are_single && is_likely => Err(first.ask(Question::HeaderOrWord, &answers)),
        is_header => Ok(is_header),
    }
}

fn has_number(text: &str) -> bool {
    text.contains(char::is_numeric) && word_count(text) > 1
}

fn could_be_title(rows: &[Row], at: usize) -> bool {
    let text = rows[at].first();
    let is_long = word_count(text) > 1 + usize::from(is_small(text));
    is_long || stands_apart(rows, at) || !has_letters(text)
}

/// `word` is a header only in a spreadsheet, where people expect to name their column.
fn of_list(rows: &[Row], options: &Options) -> Result<Option<usize>> {
    let is_header = |&at: &usize| {
        let text = marks::unquoted(rows[at].first());
        let most = |test: fn(&str) -> bool| share(&rows[at + 1..], |r| test(r.first())) >= 0.8;
        let are_names = text.contains(' ') && text.split(' ').all(|own| names::name(own).is_some());
        let stands_out = is_capital(text) && most(is_small);
        let is_name = names::name(text).is_some_and(|name| name == Name::Word || stands_out);
        let is_expected = is_name && (options.header == Header::Yes || options.is_spreadsheet());
        let is_header = is_expected || (are_names && most(has_number));
        is_header && (0..at).all(|at| could_be_title(rows, at))
    };
    let found = (0..MOST_TITLE_LINES.min(rows.len())).find(is_header);
    Ok(found.or((options.header == Header::Yes).then_some(0)))
}

/// Whether a row is the last of a title. Nothing that could be the list's first word is.
fn ends_title(rows: &[Row], at: usize) -> bool {
    let text = marks::unquoted(rows[at].first());
    let below = || rows[at + 1..].iter().filter(|r| !r.first().ends_with(':'));
    let below_share = |test: &dyn Fn(&str) -> bool| share(below(), |row| test(row.first()));
    let is_rule = |text: &str| text.len() >= 3 && text.chars().all(|c| "-=_*".contains(c));
    let is_underlined = at == 1 && is_rule(text) && below_share(&is_rule) == 0.0;
    let over_marked = below().count() >= 2 && below_share(&marks::is_marked) == 1.0;
    let over_table = share(below(), Row::is_wide) == 1.0;
    let over_short = over_table || below_share(&|t| word_count(t) == 1 || has_number(t)) >= 0.6;
    let is_only_gap = (0..rows.len()).rfind(|&at| stands_apart(rows, at)) == Some(at);
    let is_shared = |test: &dyn Fn(&str) -> bool| test(text) && below_share(test) >= 0.8;
    let is_like_the_rest = is_shared(&has_number) || is_shared(&|t| notes::word(t) != t);
    let differs = over_short && !is_small(text) && (!is_like_the_rest || stands_apart(rows, at));
    let is_called_so = names::is_title(text) && (is_only_gap || differs);
    let signs = [is_only_gap, word_count(text) > 3, over_table];
    let is_remark = differs && signs.into_iter().filter(|&sign| sign).count() >= 2;
    let is_title = text.ends_with(':') || is_called_so || is_remark;
    let is_title = is_title && (0..at).all(|at| could_be_title(rows, at));
    let is_unmarked = !rows[..=at].iter().any(|row| marks::is_marked(row.first()));
    is_unmarked && (over_marked || is_underlined || is_title)
}

/// The lines of the rows that are headings because they stand out from the rest of the list.
pub(crate) fn standing_out(rows: &[Row]) -> Vec<u64> {
    let after_gap = |at: usize| at == 0 || rows[at].line > rows[at - 1].line + 1;
    let opens_block = |at: usize| after_gap(at) && !is_small(rows[at].first());
    let openers = (1..rows.len()).filter(|&at| after_gap(at));
    let openers = || openers.clone().map(|at| rows[at].first());
    let is_shouted = |text: &str| !text.contains(char::is_lowercase);
    let are_named = share(openers(), names::is_list_name) >= 0.5;
    let are_shouted = openers().all(is_shouted);
    let differs = |row: &Row| {
        let is_quiet = are_shouted && !is_shouted(row.first());
        row.is_wide() || is_small(row.first()) || are_named || is_quiet
    };
    let find = |fits: &dyn Fn(usize) -> bool, is_entry: &dyn Fn(&Row) -> bool| {
        let is_heading = |at: &usize| !rows[*at].is_wide() && fits(*at);
        let (own, rest): (Vec<_>, Vec<_>) = (0..rows.len()).partition(is_heading);
        // The first three rows may be a title, its remark and the first heading.
        let have_entries = own.windows(2).all(|at| at[1] < 3 || at[1] > at[0] + 1);
        let are_few = own.len() >= 2 && own.len() < rest.len() && own.last() < rest.last();
        let holds = are_few && own[0] < 2 && have_entries;
        let holds = holds && share(rest, |at| is_entry(&rows[at])) >= 0.8;
        holds.then(|| own.iter().map(|&at| rows[at].line).collect())
    };
    let is_small_pair = |row: &Row| row.is_wide() && is_small(row.first());
    let is_marked = |row: &Row| marks::is_marked(row.first());
    find(&|at| !is_marked(&rows[at]), &is_marked)
        .or_else(|| find(&opens_block, &differs))
        .or_else(|| find(&|at| is_capital(rows[at].first()), &is_small_pair))
        .unwrap_or_default()
}

/// The category that a row names, if it is a heading: `Pets:`, `[Pets]`, `Week 3`, or one of `lines`.
pub(crate) fn heading<'a>(row: &'a Row, lines: &[u64]) -> Option<&'a str> {
    let text = row.first();
    let is_framed =
        text.starts_with(['[', '=', '-', '【']) && text.ends_with([']', '=', '-', '】']);
    let is_heading = text.ends_with([':', '：'])
        || (is_framed && has_letters(text) && !text.starts_with("- "))
        || (is_capital(text) && names::is_numbered_title(text))
        || lines.binary_search(&row.line).is_ok();
    (is_heading && !row.is_wide()).then(|| text.trim_matches(|c| "[]=-*:： 【】".contains(c)))
}
