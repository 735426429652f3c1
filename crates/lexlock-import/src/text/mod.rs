//! From bytes to lines, and from plain lines to rows.

pub(crate) mod encoding;
mod items;
mod layout;
pub(crate) mod lines;
pub(crate) mod rows;
mod separator;
pub(crate) mod shape;
pub(crate) mod split;
