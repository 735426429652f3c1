//! The format that a text declares by its start or its name.

use crate::text::lines::is_comment;
use crate::{Format, Options};

pub(crate) fn format(start: &str, options: &Options) -> Option<Format> {
    let lines = || start.split(['\n', '\r']).take(400).map(str::trim);
    let opens =
        |marks: &[&str]| lines().any(|line| marks.iter().any(|mark| line.starts_with(mark)));
    let uncommented = lines().filter(|line| !is_comment(line));
    let letters = uncommented
        .flat_map(str::split_whitespace)
        .flat_map(str::chars);
    let opening: String = letters.take(3).collect();
    let is_named_json = options.extension.starts_with("json") && opening.starts_with(['[', '{']);
    let is_json = ["{\"", "[\"", "[{", "[[\""]
        .iter()
        .any(|m| opening.starts_with(m));
    // Older versions of Anki write no settings, and leave their HTML between the tabs.
    let has_html = |line: &str| {
        ["<br", "<div>", "&nbsp;", "[sound:"]
            .iter()
            .any(|m| line.contains(m))
    };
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
