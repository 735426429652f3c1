//! The largest input that is read. Each limit lies well above real use.

/// Bytes in a list that is [`read`](crate::read) whole. [`sample`](crate::sample) has no such limit.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// Bytes in a Hunspell `.aff` file.
pub const MAX_AFFIX_BYTES: usize = 32 << 20;

/// Bytes in one line, or in one row of a table. A list of words on one line may be longer.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// Bytes in a KVTML file.
pub const MAX_XML_BYTES: usize = 16 << 20;

/// Elements open at once in a KVTML file.
pub const MAX_XML_DEPTH: usize = 64;

/// Bytes in a workbook, packed or unpacked, and in a JSON, Markdown or Anki file.
pub const MAX_DOCUMENT_BYTES: usize = 64 << 20;

/// Cells in a workbook, values in a JSON file, or lines in a JSON, Markdown or Anki file.
pub const MAX_CELLS: usize = 2_000_000;

/// Lists and objects open at once in a JSON file.
pub const MAX_JSON_DEPTH: usize = 16;

/// A limit that a file is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// [`MAX_FILE_BYTES`].
    #[error("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    File,
    /// [`MAX_AFFIX_BYTES`].
    #[error("its .aff file is larger than the limit of {} MiB", MAX_AFFIX_BYTES >> 20)]
    Affixes,
    /// [`MAX_XML_BYTES`].
    #[error("its XML is larger than the limit of {} MiB", MAX_XML_BYTES >> 20)]
    Xml,
    /// [`MAX_DOCUMENT_BYTES`].
    #[error("its content is larger than the limit of {} MiB", MAX_DOCUMENT_BYTES >> 20)]
    Document,
    /// [`MAX_CELLS`].
    #[error("it has more than the limit of {MAX_CELLS} cells, values or lines")]
    Cells,
    /// [`MAX_JSON_DEPTH`].
    #[error("its JSON nests deeper than the limit of {MAX_JSON_DEPTH}")]
    JsonDepth,
}

impl Limit {
    /// The most that is read, in bytes, cells or levels.
    pub fn most(self) -> usize {
        match self {
            Self::File => MAX_FILE_BYTES,
            Self::Affixes => MAX_AFFIX_BYTES,
            Self::Xml => MAX_XML_BYTES,
            Self::Document => MAX_DOCUMENT_BYTES,
            Self::Cells => MAX_CELLS,
            Self::JsonDepth => MAX_JSON_DEPTH,
        }
    }
}
