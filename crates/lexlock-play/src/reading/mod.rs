//! How a player's list was read, in messages.
