//! Reading the text of one cell.

mod looks;
pub(crate) mod marks;
pub(crate) mod names;
pub(crate) mod notes;

pub(crate) use looks::*;
pub(crate) use notes::word_count;
