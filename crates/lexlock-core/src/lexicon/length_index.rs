//! A list's Hangman spellings as small integers, sorted by length.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::Entry;
use crate::word::{cells, is_simple_letter};
use crate::{Cell, Letter, LetterRules, Word};

/// What a position holds, as far as Hangman can tell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    Letter(Letter),
    /// A space, digit or sign, which is shown from the start.
    Sign(SmolStr),
}

impl From<&Cell> for Symbol {
    fn from(cell: &Cell) -> Self {
        match (cell.letter(), cell.text()) {
            (Some(letter), _) => Self::Letter(letter.clone()),
            (None, "’" | "ʼ") => Self::Sign("'".into()),
            (None, text) => Self::Sign(text.into()),
        }
    }
}

/// The words with one number of positions.
#[derive(Debug, Default)]
pub(crate) struct LengthGroup {
    width: usize,
    symbols: Vec<u16>,
    entries: Vec<u32>,
}

impl LengthGroup {
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn row(&self, row: usize) -> &[u16] {
        &self.symbols[row * self.width..][..self.width]
    }

    /// The id of a row's word in the lexicon.
    pub(crate) fn entry(&self, row: usize) -> u32 {
        self.entries[row]
    }
}

/// Every spelling of a list, over one numbered set of symbols.
#[derive(Debug)]
pub(crate) struct LengthIndex {
    symbols: Vec<Symbol>,
    numbers: FxHashMap<Symbol, u16>,
    by_width: Vec<LengthGroup>,
}

impl LengthIndex {
    pub(crate) fn new<'a>(entries: impl Iterator<Item = Entry<'a>>, rules: LetterRules) -> Self {
        let by_width = (0..=Word::MAX_LENGTH)
            .map(|width| LengthGroup {
                width,
                ..LengthGroup::default()
            })
            .collect();
        let mut by_length = Self {
            symbols: Vec::new(),
            numbers: FxHashMap::default(),
            by_width,
        };
        let mut simple = [None; 0x480];
        let mut row = Vec::new();
        for entry in entries {
            row.clear();
            if by_length
                .spell(entry.spelling(), rules, &mut simple, &mut row)
                .is_some()
            {
                let group = &mut by_length.by_width[row.len()];
                group.symbols.extend_from_slice(&row);
                group.entries.push(entry.id());
            }
        }
        by_length
    }

    /// Fails only past 65,535 different symbols, which no language comes near.
    fn spell(
        &mut self,
        text: &str,
        rules: LetterRules,
        simple: &mut [Option<u16>],
        row: &mut Vec<u16>,
    ) -> Option<()> {
        let known = |byte: u8| {
            simple
                .get(usize::from(byte))
                .copied()
                .flatten()
                .filter(|_| byte.is_ascii())
        };
        row.extend(text.bytes().map_while(known));
        if row.len() == text.len() {
            return Some(());
        }
        row.clear();
        if text.chars().all(is_simple_letter) {
            for c in text.chars() {
                if simple[c as usize].is_none() {
                    simple[c as usize] = self.intern(Symbol::Letter(rules.fold(&c.to_string())?));
                }
                row.push(simple[c as usize]?);
            }
        } else {
            for cell in cells(text, rules) {
                row.push(self.intern(Symbol::from(&cell))?);
            }
        }
        Some(())
    }

    fn intern(&mut self, symbol: Symbol) -> Option<u16> {
        self.number(&symbol).or_else(|| {
            let number = u16::try_from(self.symbols.len()).ok()?;
            self.symbols.push(symbol.clone());
            self.numbers.insert(symbol, number);
            Some(number)
        })
    }

    /// The symbols by number, in order of first use in the list.
    pub(crate) fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    pub(crate) fn number(&self, symbol: &Symbol) -> Option<u16> {
        self.numbers.get(symbol).copied()
    }

    /// The words with `width` positions, up to [`Word::MAX_LENGTH`].
    pub(crate) fn group(&self, width: usize) -> &LengthGroup {
        &self.by_width[width]
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &LengthGroup> {
        self.by_width.iter().filter(|group| group.len() > 0)
    }
}
