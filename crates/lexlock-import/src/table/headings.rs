//! Rows that name the category of those under them.

use crate::cell::{has_letters, is_capital, is_small, marks, names, share};
use crate::sheet::Row;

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
pub(crate) fn name<'a>(row: &'a Row, lines: &[u64]) -> Option<&'a str> {
    let text = row.first();
    let is_framed =
        text.starts_with(['[', '=', '-', '【']) && text.ends_with([']', '=', '-', '】']);
    let is_heading = text.ends_with([':', '：'])
        || (is_framed && has_letters(text) && !text.starts_with("- "))
        || (is_capital(text) && names::is_numbered_title(text))
        || lines.binary_search(&row.line).is_ok();
    (is_heading && !row.is_wide()).then(|| text.trim_matches(|c| "[]=-*:： 【】".contains(c)))
}
