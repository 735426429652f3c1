//! Naming the files that people mistake for word lists.

use crate::error::{ImportError, Result};

/// Whether a file is a container of the sort that Office programs write.
pub(crate) fn is_container(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xD0\xCF\x11\xE0")
}

/// Tells containers apart by the names inside, since programs store those in any order.
pub(crate) fn of_container(bytes: &[u8]) -> &'static str {
    const KINDS: [(&str, &str); 7] = [
        ("word/document", "Word"),
        ("W\0o\0r\0d\0D\0o\0c", "Word"),
        ("xl/workbook", "xlsx"),
        ("W\0o\0r\0k\0b\0o\0o\0k\0", "xls"),
        ("opendocument.spreadsheet", "ods"),
        ("opendocument.text", "OpenDocument"),
        ("Index/Document.iwa", "Numbers, Pages"),
    ];
    let has = |name: &str| memchr::memmem::find(bytes, name.as_bytes()).is_some();
    let found = KINDS.iter().find(|(name, _)| has(name));
    found.map_or(signature(bytes).unwrap_or("Office"), |(_, kind)| kind)
}

pub(crate) fn binary(kind: &'static str) -> ImportError {
    let advice = "save it as CSV or plain text, or unpack it if it is an archive";
    ImportError::Binary { kind, advice }
}

fn signature(start: &[u8]) -> Option<&'static str> {
    infer::get(start).map(|kind| kind.extension())
}

/// A binary file has control codes throughout, or some behind a signature, since a word may open
/// with one as short as `BM`. A few damaged lines are only skipped.
pub(crate) fn check_text(start: &[u8], text: &str) -> Result<()> {
    // Bell, backspace and escape are left out: they come from terminals, in what is otherwise text.
    let is_control = |c: char| matches!(c, '\0'..='\x06' | '\x0E'..='\x19' | '\x1C'..='\x1F');
    let clean = text.split(['\n', '\r']).filter(|l| !l.contains(is_control));
    let clean: usize = clean.map(str::len).sum();
    let controls = text.matches(is_control).count();
    let has_many = (controls >= 8 || clean == 0) && controls * 100 > text.len();
    match signature(start) {
        _ if start.starts_with(b"\xFF\xFE\0\0") || start.starts_with(b"\0\0\xFE\xFF") => {
            Err(ImportError::OtherText("UTF-32"))
        }
        Some("pdf") => Err(binary("PDF")),
        Some("png") => Err(binary("PNG image")),
        Some("jpg") => Err(binary("JPEG image")),
        Some(kind) if controls > 0 => Err(binary(kind)),
        _ if has_many && clean * 3 < text.len() => Err(binary("unknown")),
        _ => Ok(()),
    }
}

/// Markup, whose every line would otherwise pass for a phrase.
pub(crate) fn of_markup(start: &str) -> Option<&'static str> {
    let opening = start[..start.floor_char_boundary(5)].to_ascii_lowercase();
    match opening.as_str() {
        "<!doc" | "<html" => Some("HTML"),
        "<?xml" => Some("XML"),
        "{\\rtf" => Some("RTF"),
        _ => None,
    }
}
