//! Why a list could not be read.

/// Why a list could not be read. Each message is one safe line, to follow the file's name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// It is past the limit on its size.
    #[error("it is larger than the limit of {} MB", limit >> 20)]
    TooLarge {
        /// In bytes.
        limit: usize,
    },
    /// It has no word.
    #[error("it holds no words")]
    Empty,
}
