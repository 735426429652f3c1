//! What is said of a player's list.
