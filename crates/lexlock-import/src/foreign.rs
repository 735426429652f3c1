//! Naming the files that people mistake for word lists.

use memchr::memmem;

use crate::ImportError;

const SAVE: &str = "save it as CSV or plain text";
const UNPACK: &str = "unpack it, and give the CSV or plain text inside";
const CHOOSE: &str = "give a CSV or plain text file";

const SIGNATURES: [(&[u8], &str, &str); 13] = [
    (b"%PDF-", "a PDF document", SAVE),
    (b"\xD0\xCF\x11\xE0", "an Excel or Word document", SAVE),
    (b"SQLite format 3\0", "an SQLite database", SAVE),
    (b"\x1F\x8B", "a gzip archive", UNPACK),
    (b"\xFD7zXZ\0", "an xz archive", UNPACK),
    (b"\x28\xB5\x2F\xFD", "a Zstandard archive", UNPACK),
    (b"7z\xBC\xAF\x27\x1C", "a 7z archive", UNPACK),
    (b"Rar!\x1A\x07", "a RAR archive", UNPACK),
    (b"BZh91AY&SY", "a bzip2 archive", UNPACK),
    (b"\x89PNG", "a PNG image", CHOOSE),
    (b"\xFF\xD8\xFF\xE0", "a JPEG image", CHOOSE),
    (b"\xFF\xD8\xFF\xE1", "a JPEG image", CHOOSE),
    (b"\x7FELF", "a program", CHOOSE),
];

/// Office files are zip archives, told apart by the names inside.
const ZIP_MEMBERS: [(&[u8], &str); 5] = [
    (b"opendocument.spreadsheet", "an OpenDocument spreadsheet"),
    (b"opendocument.text", "an OpenDocument text"),
    (b"xl/work", "an Excel workbook"),
    (b"word/document", "a Word document"),
    (b"Index/Document.iwa", "a Numbers or Pages document"),
];

/// Refuses a file that starts with a known signature.
pub(crate) fn check_signature(start: &[u8]) -> Result<(), ImportError> {
    let binary = |kind, advice| Err(ImportError::Binary { kind, advice });
    if start.starts_with(b"PK\x03\x04") || start.starts_with(b"PK\x05\x06") {
        return match ZIP_MEMBERS
            .iter()
            .find(|(name, _)| memmem::find(start, name).is_some())
        {
            Some((_, kind)) => binary(kind, SAVE),
            None => binary("a zip archive", UNPACK),
        };
    }
    if start.starts_with(b"\xFF\xFE\0\0") || start.starts_with(b"\0\0\xFE\xFF") {
        return Err(ImportError::OtherText("text in UTF-32"));
    }
    if start
        .get(257..)
        .is_some_and(|rest| rest.starts_with(b"ustar\0") || rest.starts_with(b"ustar  \0"))
    {
        return binary("a tar archive", UNPACK);
    }
    let known = SIGNATURES
        .iter()
        .find(|(signature, ..)| start.starts_with(signature));
    known.map_or(Ok(()), |(_, kind, advice)| binary(kind, advice))
}

/// Refuses bytes that are control codes throughout. A few damaged lines are only skipped.
pub(crate) fn check_controls(start: &[u8]) -> Result<(), ImportError> {
    // Bell, backspace and escape are left out: they come from terminals, in what is otherwise text.
    let is_control = |byte: &u8| matches!(byte, 0..=6 | 0x0E..=0x19 | 0x1C..=0x1F);
    let (mut clean, mut damaged) = (0, 0);
    for line in start.split(|byte| matches!(byte, b'\n' | b'\r')) {
        *(if line.iter().any(is_control) {
            &mut damaged
        } else {
            &mut clean
        }) += line.len();
    }
    let controls = start.iter().filter(|byte| is_control(byte)).count();
    let has_many = controls >= 8 || clean == 0;
    if has_many && damaged > 2 * clean && controls * 100 > start.len() {
        return Err(ImportError::Binary {
            kind: "of unknown kind",
            advice: CHOOSE,
        });
    }
    Ok(())
}

/// Refuses markup, whose every line would otherwise pass for a phrase.
pub(crate) fn check_markup(start: &str) -> Result<(), ImportError> {
    let opening: String = start
        .chars()
        .filter(|c| !c.is_whitespace())
        .take(16)
        .collect();
    let opening = opening.to_ascii_lowercase();
    let opens = |marks: &[&str]| marks.iter().any(|mark| opening.starts_with(mark));
    Err(ImportError::OtherText(match () {
        () if opens(&["{\\rtf"]) => "a Rich Text document",
        () if opens(&["<!doctypehtml", "<html"]) => "a web page",
        () if opens(&["<?xml"]) => "XML other than KVTML",
        () if opens(&["{\"", "[\"", "[{", "[[\""]) => "JSON",
        () => return Ok(()),
    }))
}
