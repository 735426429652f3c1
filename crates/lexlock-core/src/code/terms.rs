//! Parts that several kinds of code have.

use super::digits::{Reader, Writer};
use crate::{LetterRules, Level};

/// What both games have: letter rules, a level, an adversary or none, and tries or lives.
pub(super) struct Terms(pub LetterRules, pub Option<Level>, pub bool, pub usize);

impl Terms {
    pub(super) fn write(&self, writer: &mut Writer) {
        let &Self(rules, level, adversary, chances) = self;
        write_optional(
            writer,
            Some(rules.language()).filter(|language| !language.is_empty()),
        );
        writer.flag(rules.keeps_accents());
        writer.choice(level.map_or(0, Level::number).into(), 6);
        writer.flag(adversary);
        writer.number(chances);
    }

    pub(super) fn read(reader: &mut Reader) -> Option<Self> {
        let rules = read_optional(reader)?.map_or(Ok(LetterRules::default()), |tag| {
            LetterRules::for_language(&tag)
        });
        let rules = rules.ok()?.with_accents_kept(reader.flag());
        Some(Self(
            rules,
            Level::new(reader.choice(6) as u8),
            reader.flag(),
            reader.number()?,
        ))
    }
}

pub(super) fn write_optional(writer: &mut Writer, text: Option<&str>) {
    writer.flag(text.is_some());
    text.inspect(|text| writer.text(text));
}

pub(super) fn read_optional(reader: &mut Reader) -> Option<Option<String>> {
    if reader.flag() {
        reader.text().map(Some)
    } else {
        Some(None)
    }
}
