//! The program, used from outside as a player or a script would use it.

mod bots;
mod corpus;
mod dealing;
mod games;
mod lists;
mod run;
mod solvers;
mod storage;
#[cfg(unix)]
mod terminal;
