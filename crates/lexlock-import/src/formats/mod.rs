//! The formats that have a syntax of their own.

pub(crate) mod anki;
pub(crate) mod hunspell;
pub(crate) mod json;
pub(crate) mod kind;
pub(crate) mod kvtml;
pub(crate) mod markdown;
#[cfg(feature = "workbooks")]
pub(crate) mod workbook;
