//! The solvers' conversations.
