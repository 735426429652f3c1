//! A view in the numbers of one list, with the words that fit it.

use crate::hangman::View;
use crate::lexicon::{Shelf, Symbol};
use crate::{Entry, Letter, Lexicon, Word};

/// One position of a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Blank,
    Shown(u16),
    /// A shown symbol that no word of the list has.
    Foreign,
}

pub(crate) struct Position<'a> {
    pub lexicon: &'a Lexicon,
    pub view: &'a View,
    pub shelf: &'a Shelf,
    pub slots: Vec<Slot>,
    /// For each symbol, whether a blank may hold it.
    pub is_open: Vec<bool>,
    /// The candidates, as rows of the shelf, in order.
    pub rows: Vec<u32>,
}

impl<'a> Position<'a> {
    pub fn new(lexicon: &'a Lexicon, view: &'a View) -> Self {
        Self::among(lexicon, view, 0..lexicon.shelves().shelf(view.slots.len()).len() as u32)
    }

    /// The same as [`Self::new`], for a caller who knows that no other row can fit.
    pub fn among(lexicon: &'a Lexicon, view: &'a View, rows: impl Iterator<Item = u32>) -> Self {
        let shelves = lexicon.shelves();
        let number = |symbol| shelves.number(symbol).map_or(Slot::Foreign, Slot::Shown);
        let slots: Vec<Slot> =
            view.slots.iter().map(|slot| slot.as_ref().map_or(Slot::Blank, number)).collect();
        let mut is_open: Vec<bool> =
            shelves.symbols().iter().map(|s| matches!(s, Symbol::Letter(_))).collect();
        let wrong = view.wrong.iter().map(|letter| Symbol::Letter(letter.clone()));
        for symbol in wrong.filter_map(|symbol| shelves.number(&symbol)) {
            is_open[usize::from(symbol)] = false;
        }
        for slot in &slots {
            if let Slot::Shown(symbol) = *slot {
                is_open[usize::from(symbol)] = false;
            }
        }
        let shelf = shelves.shelf(slots.len());
        let mut position = Self { lexicon, view, shelf, slots, is_open, rows: Vec::new() };
        let refused: Vec<_> = view.wrong_words.iter().filter_map(|word| position.letters_of(word)).collect();
        let is_refused = |row| refused.iter().any(|letters| position.is_spelled(row, letters));
        position.rows =
            rows.filter(|&row| position.fits(position.spelling(row)) && !is_refused(row)).collect();
        position
    }

    fn fits(&self, spelling: &[u16]) -> bool {
        self.slots.iter().zip(spelling).all(|(&slot, &symbol)| match slot {
            Slot::Blank => self.is_open[usize::from(symbol)],
            _ => slot == Slot::Shown(symbol),
        })
    }

    /// A word's letters as numbers; `None` if the list lacks one of them.
    pub fn letters_of(&self, word: &Word) -> Option<Vec<u16>> {
        word.letters().map(|letter| self.number(letter)).collect()
    }

    /// Whether a row has just these letters, whatever its signs.
    pub fn is_spelled(&self, row: u32, letters: &[u16]) -> bool {
        let symbols = self.lexicon.shelves().symbols();
        let is_letter = |&&symbol: &&u16| matches!(symbols[usize::from(symbol)], Symbol::Letter(_));
        self.spelling(row).iter().filter(is_letter).eq(letters)
    }

    pub fn spelling(&self, row: u32) -> &'a [u16] {
        self.shelf.row(row as usize)
    }

    pub fn entry(&self, row: u32) -> Entry<'a> {
        self.lexicon.entry(self.shelf.entry(row as usize))
    }

    pub fn weight(&self, row: u32) -> u32 {
        self.entry(row).weight()
    }

    pub fn total_weight(&self) -> u64 {
        self.rows.iter().map(|&row| u64::from(self.weight(row))).sum()
    }

    pub fn number(&self, letter: &Letter) -> Option<u16> {
        self.lexicon.shelves().number(&Symbol::Letter(letter.clone()))
    }

    /// The letter that an open symbol stands for.
    pub fn letter(&self, symbol: u16) -> &'a Letter {
        match &self.lexicon.shelves().symbols()[usize::from(symbol)] {
            Symbol::Letter(letter) => letter,
            Symbol::Sign(_) => unreachable!("signs are never open"),
        }
    }

    /// The list's letters that have not been tried.
    pub fn open_symbols(&self) -> impl Iterator<Item = u16> {
        (0..=u16::MAX).zip(&self.is_open).filter(|&(_, &is_open)| is_open).map(|(symbol, _)| symbol)
    }

    /// For each symbol, the summed `weight` of the candidates that hide it.
    pub fn tally(&self, weight: impl Fn(u32) -> u32) -> Vec<u64> {
        let mut sums = vec![0; self.is_open.len()];
        let mut last_row = vec![u32::MAX; self.is_open.len()];
        for &row in &self.rows {
            let weight = u64::from(weight(row));
            for symbol in self.spelling(row).iter().map(|&symbol| usize::from(symbol)) {
                sums[symbol] += weight * u64::from(self.is_open[symbol] & (last_row[symbol] != row));
                last_row[symbol] = row;
            }
        }
        sums
    }

    /// The untried letter that the most candidates have, and of those the first in the alphabet.
    pub fn most_frequent(&self) -> Option<u16> {
        let counts = self.tally(|_| 1);
        let key = |&symbol: &u16| (std::cmp::Reverse(counts[usize::from(symbol)]), self.letter(symbol));
        self.open_symbols().min_by_key(key)
    }
}

/// The positions at which a spelling has a symbol, as bits.
pub(crate) fn places(spelling: &[u16], symbol: u16) -> u128 {
    spelling.iter().rev().fold(0, |places, &held| places << 1 | u128::from(held == symbol))
}
