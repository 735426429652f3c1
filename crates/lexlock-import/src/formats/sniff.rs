//! The format that a text declares by its start or its name.

use crate::error::{ImportError, Result};
use crate::formats::hunspell;
use crate::sheet::HEAD_ROWS;
use crate::text::lines::{Lines, is_comment};
use crate::{Format, Options, kind};

const JSON_OPENINGS: [&str; 4] = ["{\"", "[\"", "[{", "[[\""];
const ANKI_MARKUP: [&str; 5] = ["<br", "<div>", "<b>", "&nbsp;", "[sound:"];

/// The kinds of plain text are told apart later, from its lines.
pub(crate) fn format(lines: &mut Lines, options: &Options) -> Result<Format> {
    Ok(match (options.format, declared(lines.start(), options)) {
        // The rows of any format can hold a list in each column.
        (Format::Auto | Format::Columns | Format::Inline, Some(format)) => format,
        (Format::Workbook, _) => Format::Table,
        (Format::Auto, None) => match kind::of_markup(lines.start()) {
            Some(kind) => return Err(ImportError::OtherText(kind)),
            None if hunspell::is_dic(lines.peek(HEAD_ROWS)?, options) => Format::Hunspell,
            None => Format::Auto,
        },
        (chosen, _) => chosen,
    })
}

fn declared(start: &str, options: &Options) -> Option<Format> {
    let lines = || start.split(['\n', '\r']).take(400).map(str::trim);
    let opens =
        |marks: &[&str]| lines().any(|line| marks.iter().any(|mark| line.starts_with(mark)));
    let code = lines()
        .filter(|line| !is_comment(line))
        .flat_map(str::chars);
    let opening: String = code.filter(|c| !c.is_whitespace()).take(3).collect();
    let is_named_json = options.extension.starts_with("json") && opening.starts_with(['[', '{']);
    let is_json = JSON_OPENINGS.iter().any(|mark| opening.starts_with(mark));
    // Older versions of Anki write no settings, and leave their HTML between the tabs.
    let has_html = |line: &str| ANKI_MARKUP.iter().any(|mark| line.contains(mark));
    let is_old_anki = lines().any(|line| line.contains('\t') && has_html(line));
    // Pasted Markdown has no name, so it is known by a table's rule, or by subheadings over a list.
    let is_rule = |line: &str| line.contains("-|") || line.contains("- |");
    let has_table = lines().any(|line| is_rule(line) && line.chars().all(|c| "|-: ".contains(c)));
    let is_markdown = has_table || (opens(&["## "]) && opens(&["- ", "* ", "1. "]));
    if start.starts_with('<') && start.contains("<kvtml") {
        Some(Format::Kvtml)
    } else if is_json || is_named_json {
        Some(Format::Json)
    } else if is_old_anki || opens(&["#separator:", "#html:", "#columns:", "#notetype"]) {
        Some(Format::Anki)
    } else {
        let is_named = matches!(options.extension.as_str(), "md" | "markdown");
        (is_named || is_markdown).then_some(Format::Markdown)
    }
}
