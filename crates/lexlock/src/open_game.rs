//! A session with the name that the store knows it by.

use std::hash::{BuildHasher, RandomState};

use lexlock_play::Session;

/// A number that differs on every call and in every process.
pub fn random_number() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

#[derive(Clone)]
pub struct OpenGame {
    /// Names the saved game and its line in the history, so that it is never counted twice.
    pub id: u64,
    pub session: Session,
}

impl From<Session> for OpenGame {
    fn from(session: Session) -> Self {
        Self {
            id: random_number(),
            session,
        }
    }
}
