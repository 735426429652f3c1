//! What a player says about how a list is to be read.

use std::str::FromStr;

use lexlock_core::LetterRules;
use lexlock_core::text::excerpt;
use lexlock_import::{Format, Options, Role};
use serde::{Deserialize, Serialize};

use crate::message;
use crate::message::Message;
use crate::problem::{Problem, Result};

/// Whatever is missing is worked out from the file. Saved games keep these fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Choices {
    pub encoding: Option<String>,
    pub format: Option<String>,
    pub separator: Option<String>,
    pub header: Option<String>,
    /// Each column is given by its name, or its number from 1.
    pub column: Option<String>,
    pub hint_column: Option<String>,
    pub category_column: Option<String>,
    pub reading_column: Option<String>,
    pub ignored_columns: Vec<String>,
}

impl Choices {
    /// A language in `rules` wins over one that the file shows.
    pub fn options(&self, rules: LetterRules) -> Result<Options> {
        let mut options = Options::new().rules(rules).keep_report();
        if let Some(label) = &self.encoding {
            options = options.encoding(label);
        }
        if let Some(text) = &self.separator {
            options = options.separator(text);
        }
        if let Some(text) = &self.format {
            let names: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
            let wrong = message!("reading-not-a-format", others = names.join(", "));
            options = options.format(parsed(text, wrong)?);
        }
        if let Some(text) = &self.header {
            options = options.header(parsed(text, message!("reading-not-yes-or-no"))?);
        }
        let ignored = self.ignored_columns.iter();
        let ignored = ignored.map(|text| (Role::Ignored, Some(text)));
        for (role, text) in ignored.chain([
            (Role::Reading, self.reading_column.as_ref()),
            (Role::Category, self.category_column.as_ref()),
            (Role::Hint, self.hint_column.as_ref()),
            (Role::Word, self.column.as_ref()),
        ]) {
            if let Some(text) = text {
                options = options.role(role, parsed(text, message!("reading-not-a-column"))?);
            }
        }
        Ok(options)
    }
}

fn parsed<T: FromStr>(text: &str, wrong: Message) -> Result<T> {
    let wrong = |_| Problem::invalid(wrong.with("text", excerpt(text)));
    text.parse().map_err(wrong)
}
