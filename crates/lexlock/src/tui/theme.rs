//! Every colour and text style. Whatever a colour says, a mark or a modifier says too.

use std::env;

use ratatui::style::{Color, Modifier, Style};

use crate::preferences::ThemeName;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    pub fn detect() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str())
            || !variable("WT_SESSION").is_empty()
        {
            Self::True
        } else if variable("TERM").contains("256") {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

/// One colour at each depth: RGB, of 256, and of 16.
type Shade = (u32, u8, u8);

/// The background, then dim, plain, bright and alert text.
fn shades(name: ThemeName) -> [Shade; 5] {
    match name {
        ThemeName::Green => [
            (0x06140B, 232, 0),
            (0x2A9150, 29, 2),
            (0x3FDC78, 41, 2),
            (0xB6FFCE, 157, 10),
            (0xFFD75F, 221, 11),
        ],
        ThemeName::Amber => [
            (0x160D02, 232, 0),
            (0xAC741C, 136, 3),
            (0xFFB02E, 214, 3),
            (0xFFE6B0, 223, 11),
            (0xFF7A5C, 209, 9),
        ],
        ThemeName::HighContrast => [
            (0x000000, 16, 0),
            (0xC0C0C0, 250, 7),
            (0xFFFFFF, 231, 15),
            (0xFFFFFF, 231, 15),
            (0xFFFF00, 226, 11),
        ],
    }
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub dim: Style,
    pub plain: Style,
    pub bright: Style,
    pub alert: Style,
    pub selected: Style,
    /// What has been tried or ruled out.
    pub struck: Style,
}

impl Theme {
    pub fn new(name: ThemeName, depth: Depth) -> Self {
        let [background, dim, plain, bright, alert] =
            shades(name).map(|(rgb, indexed, basic)| match depth {
                Depth::None => Color::Reset,
                Depth::Sixteen => Color::Indexed(basic),
                Depth::Indexed => Color::Indexed(indexed),
                Depth::True => Color::from_u32(rgb),
            });
        let style = |colour| Style::reset().fg(colour).bg(background);
        let dim = if dim == plain {
            style(dim).add_modifier(Modifier::DIM)
        } else {
            style(dim)
        };
        Self {
            dim,
            plain: style(plain),
            bright: style(bright).add_modifier(Modifier::BOLD),
            alert: style(alert).add_modifier(Modifier::BOLD),
            selected: style(plain).add_modifier(Modifier::REVERSED | Modifier::BOLD),
            struck: dim.add_modifier(Modifier::CROSSED_OUT),
        }
    }
}
