//! The command line. This one definition feeds the help, the man page and the completions.

mod games;
mod shared;

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::error::ContextKind;
use clap::{Args, Parser, Subcommand, ValueEnum};
use lexlock_core::{Date, Kind};
use lexlock_play::message;

use crate::failure::{Failure, Result};
use games::{HackArgs, HangmanArgs};
use shared::{ListArgs, LookArgs};

const AFTER_HELP: &str = "\
Exit status: 0 done (a game won or lost), 1 no answer, 2 wrong usage or unreadable input.
LEXLOCK_HOME overrides the data folder. NO_COLOR is honoured.";

/// Two word games and their solvers: Hack, the terminal game from Fallout, and Hangman.
///
/// With no command, opens the menu.
#[derive(Debug, Parser)]
#[command(name = "lexlock", version, after_help = AFTER_HELP, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Give the same puzzles every time, on every platform
    #[arg(long, global = true, value_name = "N", display_order = 50)]
    pub seed: Option<u64>,
    /// Play line by line, as for a screen reader; automatic off a terminal
    #[arg(long, global = true, display_order = 51)]
    pub plain: bool,
    /// Print one JSON object a line (for a game: its puzzle, in place of playing)
    #[arg(long, global = true, display_order = 52)]
    pub json: bool,
    #[command(flatten)]
    pub list: ListArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Find the password among words of one length, told only how many letters are in place
    Hack(HackArgs),
    /// Find the word a letter at a time
    Hangman(HangmanArgs),
    /// Play today's puzzle, the same for everyone
    Daily {
        game: GameArg,
        /// Play another day's puzzle
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<Date>,
    },
    /// Play the puzzle that a code spells out
    Play {
        /// A code or link from `deal`, a finished game or a friend
        #[arg(required_unless_present = "batch")]
        code: Vec<String>,
        /// Let a bot play whole games: answer JSON requests, one a line
        #[arg(long, conflicts_with = "code")]
        batch: bool,
    },
    /// Go on with the last game that was interrupted
    Resume,
    /// Show the ending and the review of the last finished game again
    Last,
    /// Get the best guess for a game that you are playing elsewhere
    #[command(subcommand)]
    Solve(Solve),
    /// Print puzzles with their answers and codes
    Deal {
        #[command(subcommand)]
        game: Deal,
        /// How many puzzles
        #[arg(
            short = 'n',
            long = "number",
            global = true,
            default_value_t = 1,
            value_name = "N"
        )]
        number: u64,
    },
    /// Show your games, wins and streaks
    Stats,
    /// Say what a word list holds, and what was skipped and why
    Words(WordsArgs),
    /// Measure a solver over a whole list
    #[command(subcommand)]
    Bench(Bench),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
    /// Print the licences of the built-in words
    Licenses,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum GameArg {
    Hack,
    Hangman,
}

impl From<GameArg> for Kind {
    fn from(game: GameArg) -> Self {
        match game {
            GameArg::Hack => Self::Hack,
            GameArg::Hangman => Self::Hangman,
        }
    }
}

#[derive(Debug, Subcommand)]
pub enum Deal {
    /// Deal boards
    Hack(HackArgs),
    /// Deal words
    Hangman(HangmanArgs),
}

#[derive(Debug, Subcommand)]
pub enum Solve {
    /// The best word at a Fallout terminal; with no words, asks for them and guides you through
    Hack(SolveHackArgs),
    /// The best letter for a pattern
    Hangman(SolveHangmanArgs),
}

#[derive(Debug, Subcommand)]
pub enum Bench {
    /// Play every word with the solver, beside the most-frequent-letter baseline
    Hangman(BenchArgs),
}

#[derive(Debug, Args)]
pub struct SolveHackArgs {
    /// The words on the screen, split by spaces or commas
    #[arg(value_name = "WORD")]
    pub words: Vec<String>,
    /// Read words or a whole pasted screen from a file; - is standard input
    #[arg(long, value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// A word that you tried and its likeness
    #[arg(long, value_name = "WORD=N")]
    pub clue: Vec<String>,
    /// A word that a bracket trick removed
    #[arg(long, value_name = "WORD")]
    pub dud: Vec<String>,
    /// The tries left now [default: 4 less the clues]
    #[arg(long, value_name = "N", value_parser = between(0, 99))]
    pub tries: Option<usize>,
    /// Guide you guess by guess, even when words are given or input is a pipe
    #[arg(long, short)]
    pub interactive: bool,
    /// Answer JSON requests, one a line
    #[arg(long, conflicts_with_all = ["words", "file", "clue", "dud", "tries", "interactive"])]
    pub batch: bool,
}

#[derive(Debug, Args)]
pub struct SolveHangmanArgs {
    /// The word so far, with _ . ? or - for each blank, like _a__
    #[arg(allow_hyphen_values = true)]
    pub pattern: Option<String>,
    /// The rest of a pattern that was typed with spaces
    #[arg(hide = true)]
    pub more: Vec<String>,
    /// The letters that are not in the word
    #[arg(
        long,
        value_name = "LETTERS",
        default_value = "",
        hide_default_value = true
    )]
    pub wrong: String,
    /// The lives left now [default: 7 less the wrong letters]
    #[arg(long, value_name = "N", value_parser = between(0, 99))]
    pub lives: Option<usize>,
    /// The chance, from 0 to 1, that the word is not in the list
    #[arg(long, value_name = "P", default_value_t = 0.0, value_parser = chance)]
    pub unknown: f64,
    /// Answer JSON requests, one a line
    #[arg(long, conflicts_with_all = ["pattern", "wrong", "lives"])]
    pub batch: bool,
}

#[derive(Debug, Args)]
pub struct BenchArgs {
    /// The words to find [default: the solver's own list]
    #[arg(long, value_name = "FILE")]
    pub secrets: Option<PathBuf>,
    /// The miss that loses a game
    #[arg(long, value_name = "N", default_value_t = lexlock_core::hangman::LIVES, value_parser = between(1, 99))]
    pub lives: usize,
    /// The chance, from 0 to 1, that a word is not in the solver's list
    #[arg(long, value_name = "P", default_value_t = 0.0, value_parser = chance)]
    pub unknown: f64,
}

#[derive(Debug, Args)]
pub struct WordsArgs {
    /// Print the words, one a line
    #[arg(long = "list")]
    pub print_all: bool,
    /// Only words of this many letters
    #[arg(long, value_name = "N", value_parser = between(1, 128))]
    pub length: Option<usize>,
    /// Print this many different words at random, in one pass over a file of any size
    #[arg(long, value_name = "N")]
    pub sample: Option<usize>,
}

fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

fn chance(text: &str) -> std::result::Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or("a chance is a number from 0 to 1")
}

/// Reads the arguments. Help and the version are printed here, and a mistake becomes one line.
pub fn parse() -> Result<Cli> {
    use clap::error::ErrorKind::{
        DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand, DisplayVersion,
    };
    Cli::try_parse().map_err(|error| {
        if matches!(
            error.kind(),
            DisplayHelp | DisplayVersion | DisplayHelpOnMissingArgumentOrSubcommand
        ) {
            error.exit();
        }
        // The usage and the pointer to --help would bury the cause.
        let mut error = error.with_cmd(&clap::Command::new("lexlock").disable_help_flag(true));
        error.remove(ContextKind::Usage);
        Failure::usage(message!(
            "verbatim",
            text = error.to_string().trim().replace("\n\n", "; ")
        ))
    })
}
