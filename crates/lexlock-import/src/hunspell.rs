//! Hunspell's `.dic` lines, and the few settings of the `.aff` file that bear on them.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};

use crate::limits::MAX_AFFIX_BYTES;
use crate::lines::Line;
use crate::{ImportError, Options, encoding};

/// How a run of flags is split.
#[derive(Clone, Copy, Default)]
enum FlagStyle {
    #[default]
    Single,
    Pairs,
    Numbers,
}

#[derive(Default)]
pub(crate) struct Affixes {
    pub encoding: Option<&'static Encoding>,
    pub language: Option<String>,
    style: FlagStyle,
    /// Flags that mark a misspelling, or a stem that never stands alone.
    not_words: Vec<String>,
    /// Runs of flags that a `.dic` line can refer to by number.
    aliases: Vec<String>,
}

impl Affixes {
    pub fn read(options: &Options) -> Result<Self, ImportError> {
        let mut affixes = Self::default();
        let Some(bytes) = &options.affixes else {
            return Ok(affixes);
        };
        if bytes.len() > MAX_AFFIX_BYTES {
            return Err(ImportError::TooLarge {
                what: "its .aff file",
                limit: MAX_AFFIX_BYTES,
            });
        }
        if let Some((_, label)) =
            settings(&WINDOWS_1252.decode(bytes).0).find(|(name, _)| *name == "SET")
        {
            affixes.encoding = match encoding::for_label(label) {
                Err(error) if options.encoding.is_none() => return Err(error),
                known => known.ok().filter(|encoding| encoding.is_ascii_compatible()),
            };
        }
        for (name, value) in settings(&affixes.encoding.unwrap_or(WINDOWS_1252).decode(bytes).0) {
            match (name, value) {
                ("LANG", _) => affixes.language = Some(value.into()),
                ("FLAG", "long") => affixes.style = FlagStyle::Pairs,
                ("FLAG", "num") => affixes.style = FlagStyle::Numbers,
                ("AF", _) => affixes.aliases.push(value.into()),
                ("FORBIDDENWORD" | "NEEDAFFIX" | "PSEUDOROOT" | "ONLYINCOMPOUND", _)
                    if affixes.not_words.len() < 8 && !value.contains('\u{FFFD}') =>
                {
                    affixes.not_words.push(value.into());
                }
                _ => {}
            }
        }
        Ok(affixes)
    }

    pub fn rules_out(&self, flags: &str) -> bool {
        // The first AF line holds their count, so the aliases are numbered from 1.
        let alias = flags
            .parse()
            .ok()
            .and_then(|number: usize| self.aliases.get(number));
        let flags = alias.map_or(flags, String::as_str);
        self.not_words.iter().any(|flag| match self.style {
            FlagStyle::Single => flags.contains(flag),
            FlagStyle::Pairs => flags
                .char_indices()
                .step_by(2)
                .any(|(at, _)| flags[at..].starts_with(flag)),
            FlagStyle::Numbers => flags.split(',').any(|number| number == flag),
        })
    }
}

fn settings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split(['\n', '\r']).filter_map(|line| {
        let mut parts = line.split_ascii_whitespace();
        parts.next().zip(parts.next())
    })
}

/// Whether a line is the count that opens a `.dic` file. Its value is often wrong, and is not used.
pub(crate) fn is_count(line: &Line) -> bool {
    let mut parts = line.trimmed().split_whitespace();
    parts
        .next()
        .is_some_and(|count| count.bytes().all(|byte| byte.is_ascii_digit()))
        && parts
            .next()
            .is_none_or(|rest| rest.starts_with('#') || !rest.contains(char::is_alphabetic))
}

/// Whether the first lines, without comments, are those of a `.dic` file.
pub(crate) fn is_dic(head: &[&Line], options: &Options) -> bool {
    let Some((first, rest)) = head.split_first() else {
        return false;
    };
    let flagged = head
        .iter()
        .filter(|line| entry(line).is_some_and(|(_, flags)| !flags.is_empty()))
        .count();
    if options.affixes.is_some() || options.extension == "dic" {
        // Word processors keep plain lists under the same extension.
        return options.affixes.is_some() || is_count(first) || flagged > 0;
    }
    is_count(first) && flagged > 0 && flagged * 5 >= rest.len()
}

/// A line's word and flags, without its fields such as `po:noun`; `None` for a comment.
pub(crate) fn entry(line: &Line) -> Option<(Cow<'_, str>, &str)> {
    let text = line.trimmed();
    let is_indented_prose =
        line.text.starts_with([' ', '\t']) && !text.contains('/') && text.split(' ').count() > 2;
    let field = text.match_indices(' ').map(|(at, _)| at).find(|&at| {
        matches!(
            text.as_bytes()[at + 1..],
            [b'a'..=b'z', b'a'..=b'z', b':', ..] | [b'#' | b'[', ..]
        )
    });
    if text.starts_with('/')
        || line.text.starts_with('\t')
        || (is_indented_prose && field.is_none())
    {
        return None;
    }
    let text = text[..field.unwrap_or(text.len())].split('\t').next()?;
    let slash = text
        .match_indices('/')
        .map(|(at, _)| at)
        .find(|&at| !text[..at].ends_with('\\'));
    let (word, flags) = slash.map_or((text, ""), |at| (&text[..at], &text[at + 1..]));
    let word = word.trim_end();
    let word = if word.contains('\\') {
        word.replace("\\/", "/").into()
    } else {
        word.into()
    };
    Some((word, flags.split(' ').next()?))
}
