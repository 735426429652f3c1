//! The candidates of one search, and how a letter splits them into families.

use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxHashMap;

use super::cover::Cover;
use super::letter_set::LetterSet;

/// A spelling that the secret may have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    pub spelling: &'a [u16],
    pub weight: u64,
}

/// The positions at which a spelling has a symbol, as bits.
pub(crate) fn places(spelling: &[u16], symbol: u16) -> u128 {
    spelling
        .iter()
        .rev()
        .fold(0, |places, &held| places << 1 | u128::from(held == symbol))
}

/// Joins candidates that are spelled alike, such as `résumé` and `resume`.
pub(crate) fn distinct<'a>(candidates: impl Iterator<Item = Candidate<'a>>) -> Vec<Candidate<'a>> {
    let hash =
        |spelling: &[u16]| std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, spelling);
    let mut seen = HashTable::<u32>::with_capacity(candidates.size_hint().0);
    let mut kept: Vec<Candidate> = Vec::with_capacity(candidates.size_hint().0);
    for candidate in candidates {
        let is_same = |&at: &u32| kept[at as usize].spelling == candidate.spelling;
        let entry = seen.entry(hash(candidate.spelling), is_same, |&at| {
            hash(kept[at as usize].spelling)
        });
        let at = *entry.or_insert(kept.len() as u32).get();
        match kept.get_mut(at as usize) {
            Some(earlier) => earlier.weight += candidate.weight,
            None => kept.push(candidate),
        }
    }
    kept
}

#[derive(Clone, Copy)]
struct Member<const N: usize> {
    letters: LetterSet<N>,
    weight: u64,
    key: u64,
}

/// Candidates that have had the same answers. It is valid until [`Families`] is rewound past it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Family {
    start: u32,
    len: u32,
    pub weight: u64,
    /// The sum of its members' random keys, which names the set however it was reached.
    pub key: u64,
}

impl Family {
    pub fn len(&self) -> usize {
        self.len as usize
    }

    fn range(&self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

/// A letter that is worth trying on a family.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub letter: usize,
    /// The weight of the members that have it.
    pub hits: u64,
    /// Every member that has it also has an earlier choice, which is therefore at least as good.
    pub is_dominated: bool,
}

/// How far the stacks of [`Families`] reached.
#[derive(Clone, Copy)]
pub(crate) struct Mark(usize, usize, usize);

/// Candidates over letters numbered from 0, with stacks for their subsets.
pub(crate) struct Families<'a, const N: usize> {
    candidates: &'a [Candidate<'a>],
    /// The list's symbol for each letter.
    symbols: &'a [u16],
    members: Vec<Member<N>>,
    /// For each letter that has been played, a number for each candidate's answer; 0 is a miss.
    answers: Vec<Vec<u32>>,
    stack: Vec<u32>,
    pub families: Vec<Family>,
    pub choices: Vec<Choice>,
    /// Steps taken, each of about the time that it takes to look at one candidate.
    pub work: u64,
    // Scratch space.
    by_answer: Vec<Family>,
    met: Vec<u32>,
    by_letter: Vec<(u64, LetterSet<N>)>,
    ranking: Vec<u64>,
    holders: Vec<u64>,
    cover: Cover,
}

impl<'a, const N: usize> Families<'a, N> {
    /// `symbols` are the letters in play; those that a [`LetterSet`] has no room for are ignored.
    pub fn new(candidates: &'a [Candidate<'a>], symbols: &'a [u16]) -> Self {
        let symbols = &symbols[..symbols.len().min(LetterSet::<N>::CAPACITY)];
        let mut letters = vec![
            None;
            symbols
                .iter()
                .max()
                .map_or(0, |&last| usize::from(last) + 1)
        ];
        for (letter, &symbol) in symbols.iter().enumerate() {
            letters[usize::from(symbol)] = Some(letter);
        }
        let member = |(at, candidate): (u64, &Candidate)| {
            let letters = candidate
                .spelling
                .iter()
                .filter_map(|&symbol| *letters.get(usize::from(symbol))?);
            let letters = letters.fold(LetterSet::EMPTY, LetterSet::with);
            Member {
                letters,
                weight: candidate.weight,
                key: scramble(at),
            }
        };
        Self {
            candidates,
            symbols,
            members: (1..).zip(candidates).map(member).collect(),
            answers: vec![Vec::new(); symbols.len()],
            stack: (0..candidates.len() as u32).collect(),
            families: Vec::new(),
            choices: Vec::new(),
            work: 0,
            by_answer: Vec::new(),
            met: Vec::new(),
            by_letter: vec![(0, LetterSet::FULL); symbols.len()],
            ranking: Vec::new(),
            holders: vec![0; symbols.len()],
            cover: Cover::default(),
        }
    }

    pub fn everyone(&self) -> Family {
        let weight = self.members.iter().map(|member| member.weight).sum();
        let key = self
            .members
            .iter()
            .fold(0u64, |key, member| key.wrapping_add(member.key));
        Family {
            start: 0,
            len: self.members.len() as u32,
            weight,
            key,
        }
    }

    pub fn symbol(&self, letter: usize) -> u16 {
        self.symbols[letter]
    }

    pub fn letter(&self, symbol: u16) -> Option<usize> {
        self.symbols.iter().position(|&held| held == symbol)
    }

    fn members(&self, family: Family) -> &[u32] {
        &self.stack[family.range()]
    }

    pub fn mark(&self) -> Mark {
        Mark(self.stack.len(), self.families.len(), self.choices.len())
    }

    /// Drops the families and choices that were made after a mark.
    pub fn rewind(&mut self, Mark(stack, families, choices): Mark) {
        self.stack.truncate(stack);
        self.families.truncate(families);
        self.choices.truncate(choices);
    }

    /// The weight of the `count` heaviest members.
    pub fn heaviest(&mut self, family: Family, count: usize) -> u64 {
        let mut weights: Vec<u64> = self
            .members(family)
            .iter()
            .map(|&at| self.members[at as usize].weight)
            .collect();
        self.work += weights.len() as u64;
        weights.sort_unstable();
        weights.iter().rev().take(count).sum()
    }

    /// The letters that every member has.
    pub fn common(&self, family: Family) -> LetterSet<N> {
        self.members(family)
            .iter()
            .fold(LetterSet::FULL, |all, &at| {
                all.and(self.members[at as usize].letters)
            })
    }

    /// Stacks the letters that some member has, but for `tried`, with the most hits first.
    pub fn rank(&mut self, family: Family, tried: LetterSet<N>) -> Range<usize> {
        let mut present = LetterSet::EMPTY;
        let mut steps = 0;
        for &at in &self.stack[family.range()] {
            let member = &self.members[at as usize];
            let letters = member.letters.minus(tried);
            present = present.or(letters);
            letters.for_each(|letter| {
                let (hits, companions) = &mut self.by_letter[letter];
                *hits += member.weight;
                *companions = companions.and(letters);
                steps += 1;
            });
        }
        self.ranking.clear();
        // One integer sorts by falling hits and then by letter.
        present.for_each(|letter| {
            self.ranking
                .push(!self.by_letter[letter].0 << 16 | letter as u64)
        });
        self.ranking.sort_unstable();
        self.work += N as u64 * (steps / 2 + family.len as u64 + 4 * self.ranking.len() as u64);

        let start = self.choices.len();
        let mut earlier = LetterSet::EMPTY;
        for letter in self.ranking.iter().map(|&rank| (rank & 0xFFFF) as usize) {
            let (hits, companions) =
                std::mem::replace(&mut self.by_letter[letter], (0, LetterSet::FULL));
            self.choices.push(Choice {
                letter,
                hits,
                is_dominated: companions.and(earlier) != LetterSet::EMPTY,
            });
            earlier = earlier.with(letter);
        }
        start..self.choices.len()
    }

    /// False if no `count` of the `choices` are held by members of `needed` weight between them.
    pub fn may_cover(
        &mut self,
        family: Family,
        choices: Range<usize>,
        count: usize,
        needed: u64,
    ) -> bool {
        const BUDGET: u64 = 200_000;
        if family.len() > Cover::MEMBERS {
            return true;
        }
        let choices = &self.choices[choices];
        choices
            .iter()
            .for_each(|choice| self.holders[choice.letter] = 0);
        let members = self.stack[family.range()]
            .iter()
            .map(|&at| &self.members[at as usize]);
        for (bit, member) in members.clone().enumerate() {
            member
                .letters
                .for_each(|letter| self.holders[letter] |= 1 << bit);
        }
        let sets = choices
            .iter()
            .filter(|choice| !choice.is_dominated)
            .map(|choice| self.holders[choice.letter]);
        let may = self.cover.reaches(
            members.map(|member| member.weight),
            sets,
            (count, needed),
            BUDGET,
        );
        self.work += self.cover.work + 4 * family.len as u64;
        may
    }

    /// The members that lack a letter.
    pub fn missed(&mut self, family: Family, letter: usize) -> Family {
        let start = self.stack.len();
        self.stack.extend_from_within(family.range());
        let copy = &mut self.stack[start..];
        let mut len = 0;
        let mut weight = 0;
        let mut key = 0u64;
        // Without a branch, which would be mispredicted half the time.
        for from in 0..copy.len() {
            let member = &self.members[copy[from] as usize];
            let lacks = u64::from(!member.letters.has(letter));
            copy[len] = copy[from];
            len += lacks as usize;
            weight += lacks * member.weight;
            key = key.wrapping_add(lacks * member.key);
        }
        self.stack.truncate(start + len);
        self.work += family.len as u64 / 2 + 4;
        Family {
            start: start as u32,
            len: len as u32,
            weight,
            key,
        }
    }

    /// Stacks the families of more than `ignored` members that have a letter in the same places.
    pub fn hit(&mut self, family: Family, letter: usize, ignored: usize) -> Range<usize> {
        if self.answers[letter].is_empty() {
            self.number_answers(letter);
        }
        let answers = &self.answers[letter];
        self.met.resize(self.met.len().max(family.len() + 1), 0);
        let mut met = 0;
        for &at in &self.stack[family.range()] {
            let answer = answers[at as usize];
            let member = &self.members[at as usize];
            let part = &mut self.by_answer[answer as usize];
            self.met[met] = answer;
            met += usize::from(part.len == 0);
            part.len += 1;
            part.weight += member.weight;
            part.key = part.key.wrapping_add(member.key);
        }

        let first = self.families.len();
        let mut end = self.stack.len() as u32;
        for &answer in &self.met[..met] {
            let part = &mut self.by_answer[answer as usize];
            part.start = end;
            end += part.len;
            if answer != 0 && part.len() > ignored {
                self.families.push(*part);
            }
        }
        if self.families.len() > first {
            self.stack.resize(end as usize, 0);
            for from in family.range() {
                let at = self.stack[from];
                let part = &mut self.by_answer[answers[at as usize] as usize];
                self.stack[part.start as usize] = at;
                part.start += 1;
            }
        }
        for &answer in &self.met[..met] {
            self.by_answer[answer as usize] = Family::default();
        }
        self.work += 2 * family.len as u64 + 8;
        first..self.families.len()
    }

    fn number_answers(&mut self, letter: usize) {
        let mut numbers = FxHashMap::default();
        let answer = |(candidate, member): (&Candidate, &Member<N>)| {
            if !member.letters.has(letter) {
                return 0;
            }
            let next = numbers.len() as u32 + 1;
            *numbers
                .entry(places(candidate.spelling, self.symbols[letter]))
                .or_insert(next)
        };
        self.answers[letter] = self
            .candidates
            .iter()
            .zip(&self.members)
            .map(answer)
            .collect();
        self.by_answer.resize(
            self.by_answer.len().max(numbers.len() + 1),
            Family::default(),
        );
        self.work += 2 * self.members.len() as u64;
    }
}

/// The SplitMix64 sequence, which gives each number a key that looks random.
pub(crate) fn scramble(number: u64) -> u64 {
    let bits = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
