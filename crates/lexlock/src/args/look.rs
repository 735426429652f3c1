//! Options for how things look, which every command takes.

use clap::builder::BoolishValueParser;
use clap::{Args, ValueEnum};
use lexlock_core::hangman::Drawing;

use crate::preferences::{Direction, Preferences, Terminal, ThemeName};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ThemeArg {
    Green,
    Amber,
    HighContrast,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum StyleArg {
    /// Fallout 3 and New Vegas
    Fallout3,
    /// Fallout 4
    Fallout4,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum DirectionArg {
    /// As it is read, for terminals that put it in order
    Logical,
    /// Turned round, for terminals that do not
    Reversed,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum DrawingArg {
    Gallows,
    /// It melts
    Snowman,
    /// It loses its petals
    Flower,
}

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Look")]
pub struct LookArgs {
    /// Print the review after a game in line mode, without asking
    #[arg(long, global = true, hide_short_help = true)]
    pub review: bool,
    /// The language of menus and messages [default: the setting or the locale; English off a terminal]
    #[arg(long, global = true, value_name = "TAG")]
    pub ui: Option<String>,
    /// The full-screen colours (remembered)
    #[arg(long, global = true, value_enum, hide_short_help = true)]
    pub theme: Option<ThemeArg>,
    /// Which game's terminal Hack looks like (remembered)
    #[arg(long, global = true, value_enum, hide_short_help = true)]
    pub style: Option<StyleArg>,
    /// Whether text types itself out (remembered)
    #[arg(long, global = true, value_name = "on|off", value_parser = BoolishValueParser::new())]
    #[arg(hide_short_help = true, hide_possible_values = true)]
    pub motion: Option<bool>,
    /// Whether Hack dims the words that the clues rule out (remembered)
    #[arg(long, global = true, value_name = "on|off", value_parser = BoolishValueParser::new())]
    #[arg(hide_short_help = true, hide_possible_values = true)]
    pub notebook: Option<bool>,
    /// The picture that shows Hangman's lives (remembered)
    #[arg(long, global = true, value_enum, value_name = "NAME")]
    pub drawing: Option<DrawingArg>,
    /// Whether Hangman draws a picture at all; off suits a screen reader (remembered)
    #[arg(long, global = true, value_name = "on|off", value_parser = BoolishValueParser::new())]
    #[arg(hide_short_help = true, hide_possible_values = true)]
    pub gallows: Option<bool>,
    /// How right-to-left text such as Persian is written to the terminal (remembered)
    #[arg(long, global = true, value_enum, hide_short_help = true)]
    pub rtl: Option<DirectionArg>,
}

impl LookArgs {
    pub fn drawing(&self) -> Option<Drawing> {
        self.drawing.map(|drawing| match drawing {
            DrawingArg::Gallows => Drawing::Gallows,
            DrawingArg::Snowman => Drawing::Snowman,
            DrawingArg::Flower => Drawing::Flower,
        })
    }

    pub fn applied_to(&self, mut preferences: Preferences) -> Preferences {
        preferences.theme = match self.theme {
            Some(ThemeArg::Green) => ThemeName::Green,
            Some(ThemeArg::Amber) => ThemeName::Amber,
            Some(ThemeArg::HighContrast) => ThemeName::HighContrast,
            None => preferences.theme,
        };
        preferences.style = match self.style {
            Some(StyleArg::Fallout3) => Terminal::Fallout3,
            Some(StyleArg::Fallout4) => Terminal::Fallout4,
            None => preferences.style,
        };
        preferences.rtl = match self.rtl {
            Some(DirectionArg::Logical) => Direction::Logical,
            Some(DirectionArg::Reversed) => Direction::Reversed,
            None => preferences.rtl,
        };
        preferences.drawing = self.drawing().unwrap_or(preferences.drawing);
        preferences.motion = self.motion.unwrap_or(preferences.motion);
        preferences.notebook = self.notebook.unwrap_or(preferences.notebook);
        preferences.gallows = self.gallows.unwrap_or(preferences.gallows);
        preferences
    }
}
