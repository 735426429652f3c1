//! What someone sent: a code, a link or a whole command, with whatever a chat program added to it.

use lexlock_core::{Kind, Puzzle};
use serde::Serialize;

use crate::problem::Result;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Invitation {
    /// A code that is known to be valid, in its usual form.
    Code(String),
    /// Today's puzzle. An empty language is English.
    Daily {
        #[cfg_attr(feature = "typescript", tsify(type = "'hack' | 'hangman'"))]
        kind: Kind,
        language: String,
    },
}

impl Invitation {
    pub fn read(text: &str) -> Result<Self> {
        let text = percent_encoding::percent_decode_str(text)
            .decode_utf8_lossy()
            .to_lowercase();
        let text = text.trim_matches(|c: char| !c.is_alphanumeric());
        if let Some(daily) = daily(text) {
            return Ok(daily);
        }
        let last = text.rsplit(['#', '/', '=']).next().unwrap_or(text);
        let code = last.rsplit("lexlock play").next().unwrap_or(last);
        Ok(Self::Code(Puzzle::from_code(code)?.code()))
    }
}

/// The end of a link such as `#/daily/hack/fa`, or of `lexlock daily hack --lang fa`.
fn daily(text: &str) -> Option<Invitation> {
    let parts = text
        .rsplit(['/', ' ', '='])
        .filter(|&part| !part.is_empty() && part != "--lang");
    let (game, language) = match parts.take(3).collect::<Vec<_>>()[..] {
        [game, "daily", ..] => (game, ""),
        [language, game, "daily"] => (game, language),
        _ => return None,
    };
    let kind = match game {
        "hack" => Kind::Hack,
        "hangman" => Kind::Hangman,
        _ => return None,
    };
    Some(Invitation::Daily {
        kind,
        language: language.into(),
    })
}
