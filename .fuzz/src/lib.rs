//! What the fuzz targets share.

/// Panics if a terminal would take some of the text as a command.
pub fn assert_safe(text: &str) {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    assert!(!text.contains(is_unsafe), "{text:?}");
}
