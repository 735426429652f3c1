//! From bytes to lines, and from plain lines to rows.

pub(crate) mod encoding;
mod items;
mod lines;
pub(crate) mod rows;
mod separator;
pub(crate) mod shape;

pub(crate) use lines::{Line, Lines, SEPARATORS, is_comment};
pub(crate) use separator::Separator;
