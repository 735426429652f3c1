//! Naming the files that people mistake for word lists.

use memchr::memmem;

/// What to do with a file that is no list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Save it as CSV or plain text.
    SaveAsText,
    /// Unpack it.
    Unpack,
    /// Choose another file.
    ChooseAnother,
}

impl Advice {
    pub(crate) fn text(self) -> &'static str {
        match self {
            Self::SaveAsText => "save it as CSV or plain text",
            Self::Unpack => "unpack it, and give the CSV or plain text inside",
            Self::ChooseAnother => "give a CSV or plain text file",
        }
    }
}

/// A kind of file that is no list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileKind {
    /// Its usual extension, such as `pdf`, or else `elf`, `utf32` or `unknown`.
    pub key: &'static str,
    /// What to do with it.
    pub advice: Advice,
    pub(crate) name: &'static str,
}

impl FileKind {
    pub(crate) fn is_text(self) -> bool {
        matches!(self.key, "rtf" | "html" | "xml" | "utf32")
    }
}

const KINDS: [(&str, &str, Advice); 22] = [
    ("unknown", "of unknown kind", Advice::SaveAsText),
    ("pdf", "a PDF document", Advice::SaveAsText),
    ("doc", "an Excel or Word document", Advice::SaveAsText),
    ("docx", "a Word document", Advice::SaveAsText),
    ("odt", "an OpenDocument text", Advice::SaveAsText),
    ("pages", "a Numbers or Pages document", Advice::SaveAsText),
    ("sqlite", "an SQLite database", Advice::SaveAsText),
    ("rtf", "a Rich Text document", Advice::SaveAsText),
    ("html", "a web page", Advice::SaveAsText),
    ("xml", "XML other than KVTML", Advice::SaveAsText),
    ("utf32", "text in UTF-32", Advice::SaveAsText),
    ("zip", "a zip archive", Advice::Unpack),
    ("gz", "a gzip archive", Advice::Unpack),
    ("xz", "an xz archive", Advice::Unpack),
    ("zst", "a Zstandard archive", Advice::Unpack),
    ("7z", "a 7z archive", Advice::Unpack),
    ("rar", "a RAR archive", Advice::Unpack),
    ("bz2", "a bzip2 archive", Advice::Unpack),
    ("tar", "a tar archive", Advice::Unpack),
    ("png", "a PNG image", Advice::ChooseAnother),
    ("jpg", "a JPEG image", Advice::ChooseAnother),
    ("elf", "a program", Advice::ChooseAnother),
];

fn kind(wanted: &str) -> Option<FileKind> {
    let &(key, name, advice) = KINDS.iter().find(|(key, ..)| *key == wanted)?;
    Some(FileKind { key, advice, name })
}

/// The kinds of workbook that are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Workbook {
    Xlsx,
    Xls,
    Ods,
}

/// Whether a file is a container of the sort that Office programs write.
pub(crate) fn is_container(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xD0\xCF\x11\xE0")
}

/// Tells containers apart by the names inside, since programs store those in any order.
pub(crate) fn of_container(bytes: &[u8]) -> Result<Workbook, FileKind> {
    let has = |name: &[u8]| memmem::find(bytes, name).is_some();
    let is_zip = bytes.starts_with(b"PK");
    let key = match is_zip {
        false if has(b"W\0o\0r\0k\0b\0o\0o\0k\0") => return Ok(Workbook::Xls),
        false => "doc",
        true if has(b"word/document") => "docx",
        true if has(b"xl/workbook") => return Ok(Workbook::Xlsx),
        true if has(b"opendocument.spreadsheet") => return Ok(Workbook::Ods),
        true if has(b"opendocument.text") => "odt",
        true if has(b"Index/Document.iwa") => "pages",
        true => "zip",
    };
    Err(kind(key).expect("each key is in the table"))
}

/// The kind that a signature shows. Short ones such as `BM` also open words, and are not listed.
pub(crate) fn by_signature(start: &[u8]) -> Option<FileKind> {
    if start.starts_with(b"\xFF\xFE\0\0") || start.starts_with(b"\0\0\xFE\xFF") {
        return kind("utf32");
    }
    let found = kind(infer::get(start)?.extension())?;
    let may_be_list = matches!(found.key, "html" | "xml");
    let may_be_word =
        matches!(found.key, "tar" | "bz2") && str::from_utf8(start).is_ok() && !start.contains(&0);
    (!may_be_list && !may_be_word).then_some(found)
}

/// A binary file is control codes throughout. A few damaged lines are only skipped.
pub(crate) fn by_controls(start: &str) -> Option<FileKind> {
    // Bell, backspace and escape are left out: they come from terminals, in what is otherwise text.
    let is_control = |c: char| matches!(c, '\0'..='\x06' | '\x0E'..='\x19' | '\x1C'..='\x1F');
    let lines = || start.split(['\n', '\r']);
    let clean: usize = lines()
        .filter(|line| !line.contains(is_control))
        .map(str::len)
        .sum();
    let controls = start.matches(is_control).count();
    let has_many = (controls >= 8 || clean == 0) && controls * 100 > start.len();
    kind("unknown").filter(|_| has_many && clean * 3 < start.len())
}

/// Markup, whose every line would otherwise pass for a phrase.
pub(crate) fn by_markup(start: &str) -> Option<FileKind> {
    let opening = start[..start.floor_char_boundary(16)].to_ascii_lowercase();
    let marks = [
        ("<!doctype html", "html"),
        ("<html", "html"),
        ("<?xml", "xml"),
        ("{\\rtf", "rtf"),
    ];
    kind(marks.iter().find(|(mark, _)| opening.starts_with(mark))?.1)
}
