//! How many columns of a terminal a text takes.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// A terminal gives each letter its own cell, also the two of a ligature such as لا.
pub fn width(text: &str) -> u16 {
    let columns = if text.is_ascii() {
        text.len()
    } else {
        text.graphemes(true).map(str::width).sum()
    };
    columns.try_into().unwrap_or(u16::MAX)
}

/// Text with spaces after it, up to a width in columns, which `format!` would count in characters.
pub fn padded(text: &str, columns: u16) -> String {
    text.to_string() + &" ".repeat(columns.saturating_sub(width(text)).into())
}

pub fn centred_in(text: &str, columns: u16) -> String {
    let before = padded("", columns.saturating_sub(width(text)) / 2);
    padded(&(before + text), columns)
}

/// Text with spaces before it, up to a width in columns.
pub fn flush_right(text: &str, columns: u16) -> String {
    padded("", columns.saturating_sub(width(text))) + text
}
