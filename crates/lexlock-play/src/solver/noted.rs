//! Saying what a note changed, so that a slip is seen at once.

use lexlock_core::hack::{Clue, Helper};

use crate::message;
use crate::message::Message;

/// `None` if nothing differs.
pub(super) fn difference(before: &Helper, after: &Helper) -> Option<Message> {
    let (old, new) = (before.view(), after.view());
    let word = |index: usize| new.board().list(&[index]);
    let about = |said: Message, clue: &Clue| {
        said.with("word", word(clue.word))
            .with("likeness", clue.likeness)
    };
    let changed_clue = new.clues().iter().find(|clue| !old.clues().contains(clue));
    Some(if after.steps() < before.steps() {
        message!("noted-undo")
    } else if old.board() != new.board() {
        message!("noted-words", count = new.board().words().len())
    } else if new.clues().len() > old.clues().len() {
        about(message!("noted-clue"), new.clues().last()?)
    } else if let Some(clue) = changed_clue {
        about(message!("noted-correction"), clue)
    } else if new.duds().len() > old.duds().len() {
        message!("noted-dud", word = word(*new.duds().last()?))
    } else if old.tries() != new.tries() {
        message!("noted-tries", count = new.tries())
    } else if before.doubts() != after.doubts() {
        message!("noted-checked")
    } else {
        return None;
    })
}
