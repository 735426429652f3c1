//! The words that one deal may choose from, as integers.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::hack::Puzzle;
use crate::word::cells;
use crate::{Letter, Lexicon, Rng, Word};

/// A word as its (position, letter) pairs, numbered so that equal pairs get equal numbers.
pub(super) type Marks = [u16; Puzzle::MAX_LENGTH];

/// More words than this make a deal no easier, only slower to set up.
const MOST_WORDS: usize = 3000;
/// One word in this many, those that share least with the others, counts as a loner.
const LONERS: usize = 25;

pub(super) struct Pool<'a> {
    length: usize,
    texts: Vec<&'a str>,
    marks: Vec<Marks>,
    /// For each mark, the words that have it.
    holders: Vec<Vec<u16>>,
    /// Whether word 0 is the secret, which has to stay on the board.
    pub(super) has_secret: bool,
}

impl<'a> Pool<'a> {
    /// A random part of a group. Words that differ only in accents are taken once.
    pub(super) fn draw(
        lexicon: &'a Lexicon,
        group: &[u32],
        secret: Option<&'a Word>,
        rng: &mut Rng,
    ) -> Self {
        let length = lexicon.entry(group[0]).length();
        let mut pool = Self {
            length,
            texts: Vec::new(),
            marks: Vec::new(),
            holders: Vec::new(),
            has_secret: secret.is_some(),
        };
        let mut ids = group.to_vec();
        let drawn = rng
            .sample(&mut ids, MOST_WORDS)
            .iter()
            .map(|&id| lexicon.entry(id).text());
        let mut numbers: FxHashMap<(usize, Letter), u16> = FxHashMap::default();
        let mut ascii_numbers = [[None; 128]; Puzzle::MAX_LENGTH];
        let mut number = |position: usize, letter: &Letter| {
            let next = numbers.len() as u16;
            *numbers.entry((position, letter.clone())).or_insert(next)
        };
        let mut seen = FxHashSet::default();
        let mut words = Vec::new();
        for text in secret.map(Word::as_str).into_iter().chain(drawn) {
            let mut marks = Marks::default();
            let known = |(at, byte): (usize, u8)| {
                ascii_numbers[at][usize::from(byte)].map(|mark| marks[at] = mark)
            };
            if !text.is_ascii()
                || text
                    .bytes()
                    .enumerate()
                    .map(known)
                    .any(|mark| mark.is_none())
            {
                for (at, cell) in cells(text, lexicon.rules()).iter().enumerate().take(length) {
                    marks[at] = cell.letter().map_or(0, |letter| number(at, letter));
                    if let &[byte] = cell.text().as_bytes() {
                        ascii_numbers[at][usize::from(byte)] = Some(marks[at]);
                    }
                }
            }
            if seen.insert(marks) {
                words.push((text, marks));
            }
        }
        let sits_out = pool.loners_sitting_out(&words, numbers.len(), rng);
        for (_, (text, marks)) in words
            .into_iter()
            .enumerate()
            .filter(|(word, _)| !sits_out.contains(word))
        {
            pool.add(text, marks);
        }
        pool
    }

    /// Loners suit hard boards so well that the search would put the same few on most of them.
    /// So the lonelier a word is, the more deals it sits out.
    fn loners_sitting_out(
        &self,
        words: &[(&str, Marks)],
        mark_count: usize,
        rng: &mut Rng,
    ) -> Vec<usize> {
        let mut uses = vec![0u32; mark_count];
        let marks_of = |word: usize| {
            words[word].1[..self.length]
                .iter()
                .map(|&mark| usize::from(mark))
        };
        (0..words.len())
            .flat_map(marks_of)
            .for_each(|mark| uses[mark] += 1);
        let company = |word| (marks_of(word).map(|mark| uses[mark]).sum::<u32>(), word);
        let mut ranked: Vec<_> = (usize::from(self.has_secret)..words.len())
            .map(company)
            .collect();
        ranked.sort_unstable();
        let loners = ranked.len() / LONERS;
        let sits_out = |rank: usize| rng.index(loners + loners / 4) > rank + loners / 4;
        let sitting_out = (0..loners)
            .map(sits_out)
            .zip(ranked)
            .filter(|&(sits_out, _)| sits_out);
        sitting_out.map(|(_, (_, word))| word).collect()
    }

    fn add(&mut self, text: &'a str, marks: Marks) {
        for mark in marks[..self.length].iter().map(|&mark| usize::from(mark)) {
            self.holders
                .resize(self.holders.len().max(mark + 1), Vec::new());
            self.holders[mark].push(self.texts.len() as u16);
        }
        self.texts.push(text);
        self.marks.push(marks);
    }

    pub(super) fn len(&self) -> usize {
        self.texts.len()
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    pub(super) fn text(&self, word: usize) -> &'a str {
        self.texts[word]
    }

    pub(super) fn marks(&self, word: usize) -> &[u16] {
        &self.marks[word][..self.length]
    }

    pub(super) fn mark_count(&self) -> usize {
        self.holders.len()
    }

    /// The words that have the same letter as `word`, once for each position where they do.
    pub(super) fn relatives(&self, word: usize) -> impl Iterator<Item = usize> {
        self.marks(word)
            .iter()
            .flat_map(|&mark| &self.holders[usize::from(mark)])
            .map(|&other| other.into())
    }

    /// A random word that has the same letter as `word` in some position.
    pub(super) fn relative(&self, word: usize, rng: &mut Rng) -> usize {
        let mark = rng.pick(self.marks(word));
        rng.pick(&self.holders[usize::from(mark)]).into()
    }
}
