//! The chance of the next symbol after the last few, smoothed in the manner of Kneser and Ney.

use std::ops::Range;

/// The longest run of symbols that is counted, where the alphabet is small enough.
const ORDER: u32 = 8;
/// How many steps are tabulated, for the shortest contexts. Most look-ups end in one of those.
const TABULATED: usize = 1 << 16;

/// Stands after the last symbol of a word. The symbols of a list are numbered from [`FIRST`].
pub(super) const END: u16 = 1;
const START: u16 = 2;
pub(super) const FIRST: u16 = 3;

/// A context: the longest run of symbols just read that some word of the list has.
pub(super) type State = u32;
/// The empty context.
pub(super) const ROOT: State = 0;

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// Where its children start. They end where those of the next node start.
    children: u32,
    /// The same run without its first symbol.
    shorter: State,
    /// The chance of `symbol` after the parent.
    chance: f32,
    /// What is left for `shorter` to share out.
    backoff: f32,
    symbol: u16,
}

/// A tree of every short run of symbols in a list, stored level by level.
#[derive(Debug)]
pub(super) struct Ngrams {
    nodes: Vec<Node>,
    /// One more than the highest symbol.
    alphabet: usize,
    /// [`Self::step`] for the first states, in rows of `alphabet`.
    table: Vec<(f32, State)>,
}

impl Ngrams {
    pub fn new<W: DoubleEndedIterator<Item = u16>>(
        words: impl Iterator<Item = W>,
        alphabet: usize,
    ) -> Self {
        let bits = usize::BITS - (alphabet - 1).leading_zeros();
        let order = (u64::BITS / bits).min(ORDER);
        // The symbols from each place onwards, packed from the top, with zeros after the end.
        let mut runs = Vec::new();
        for word in words {
            let mut run = 0u64;
            for symbol in [START].into_iter().chain(word).chain([END]).rev() {
                run = run >> bits | u64::from(symbol) << (u64::BITS - bits);
                runs.push(run);
            }
        }
        runs.sort_unstable();
        let mut model = Self {
            nodes: Vec::new(),
            alphabet,
            table: Vec::new(),
        };
        let (mut counts, levels) = model.grow(&runs, bits, order);
        drop(runs);
        model.link(&mut counts, &levels);
        model.smooth(&counts, &levels);
        let states = 0..(TABULATED / alphabet).clamp(1, model.nodes.len() - 1) as State;
        let row = |state| {
            (0..=u16::MAX)
                .take(alphabet)
                .map(move |symbol| (state, symbol))
        };
        model.table = states
            .flat_map(row)
            .map(|(state, symbol)| model.step(state, symbol))
            .collect();
        model
    }

    /// Makes the nodes, and returns how often each occurs and which are on each level.
    fn grow(&mut self, runs: &[u64], bits: u32, order: u32) -> (Vec<u32>, Vec<Range<usize>>) {
        let order = order as usize;
        let whole_symbols: [usize; 129] =
            std::array::from_fn(|width| order.min(width / bits as usize));
        // The runs are sorted, so each adds a node for every symbol past those it shares with the last.
        let spans = runs.iter().scan(0, |last, &run| {
            let shared = (std::mem::replace(last, run) ^ run).leading_zeros();
            let length = u64::BITS - run.trailing_zeros() + bits - 1;
            Some((
                run,
                whole_symbols[shared as usize],
                whole_symbols[length as usize],
            ))
        });
        let mut sizes = vec![0; order];
        spans
            .clone()
            .for_each(|(_, shared, length)| (shared..length).for_each(|depth| sizes[depth] += 1));
        let mut levels = Vec::new();
        let deepest = sizes.into_iter().fold(0..1, |level, size| {
            levels.push(level.clone());
            level.end..level.end + size
        });

        // Where the next node of each depth goes. The deepest have no children.
        let mut next: Vec<usize> = levels
            .iter()
            .map(|level| level.end)
            .chain([deepest.end])
            .collect();
        self.nodes = vec![Node::default(); deepest.end + 1];
        self.nodes[0].children = 1;
        self.nodes[deepest.end].children = deepest.end as u32;
        let mut counts = vec![0; deepest.end];
        counts[0] = runs.len() as u32;
        for (run, shared, length) in spans {
            for depth in shared..length {
                let symbol = (run << (bits * depth as u32) >> (u64::BITS - bits)) as u16;
                let children = next[depth + 1] as u32;
                self.nodes[next[depth]] = Node {
                    symbol,
                    children,
                    backoff: 1.0,
                    ..Node::default()
                };
                next[depth] += 1;
            }
            next[..length]
                .iter()
                .for_each(|after| counts[after - 1] += 1);
        }
        (counts, levels)
    }

    /// Links each run to its tail, and counts a tail by how many different symbols come before it.
    fn link(&mut self, counts: &mut [u32], levels: &[Range<usize>]) {
        let mut extensions = vec![0; counts.len()];
        for parent in 1..levels.last().map_or(0, |level| level.end) {
            let mut tail = self.nodes[self.nodes[parent].shorter as usize].children as usize;
            for child in self.children(parent as State) {
                while self.nodes[tail].symbol != self.nodes[child].symbol {
                    tail += 1;
                }
                self.nodes[child].shorter = tail as State;
                extensions[tail] += 1;
            }
        }
        for (count, extensions) in counts
            .iter_mut()
            .zip(extensions)
            .filter(|&(_, extensions)| extensions > 0)
        {
            *count = extensions;
        }
    }

    fn smooth(&mut self, counts: &[u32], levels: &[Range<usize>]) {
        let even = 1.0 / self.alphabet as f32;
        for level in levels.iter().filter(|level| !level.is_empty()) {
            let below =
                self.nodes[level.start].children as usize..self.nodes[level.end].children as usize;
            let discounts = discounts(&counts[below]);
            let discount = |child: usize| discounts[counts[child].min(3) as usize - 1];
            for parent in level.clone() {
                let children = self.children(parent as State);
                if children.is_empty() {
                    continue;
                }
                let total = children.clone().map(|child| counts[child]).sum::<u32>() as f32;
                let backoff = children.clone().map(discount).sum::<f32>() / total;
                self.nodes[parent].backoff = backoff;
                for child in children {
                    let shorter = if parent == 0 {
                        even
                    } else {
                        self.nodes[self.nodes[child].shorter as usize].chance
                    };
                    self.nodes[child].chance =
                        (counts[child] as f32 - discount(child)) / total + backoff * shorter;
                }
            }
        }
    }

    fn children(&self, state: State) -> Range<usize> {
        self.nodes[state as usize].children as usize
            ..self.nodes[state as usize + 1].children as usize
    }

    fn row(&self, state: State) -> Option<&[(f32, State)]> {
        let start = (state as usize).checked_mul(self.alphabet)?;
        self.table.get(start..)?.get(..self.alphabet)
    }

    /// The context before the first symbol of a word.
    pub fn start(&self) -> State {
        self.step(ROOT, START).1
    }

    /// The chance of a symbol, and the context after it.
    pub fn step(&self, mut state: State, symbol: u16) -> (f32, State) {
        let mut backoff = 1.0;
        loop {
            if let Some(row) = self.row(state) {
                let (chance, next) = row[usize::from(symbol)];
                return (backoff * chance, next);
            }
            let children = self.children(state);
            if let Some(at) = self.nodes[children.clone()]
                .iter()
                .position(|node| node.symbol == symbol)
            {
                return (
                    backoff * self.nodes[children.start + at].chance,
                    (children.start + at) as State,
                );
            }
            backoff *= self.nodes[state as usize].backoff;
            if state == ROOT {
                return (backoff / self.alphabet as f32, ROOT);
            }
            state = self.nodes[state as usize].shorter;
        }
    }

    /// Brings what some states will need into the cache. Memory is the bottleneck, and these
    /// reads do not wait for each other as those of single steps do.
    pub fn prefetch(&self, states: impl Iterator<Item = State>) {
        let mut states: Vec<State> = states.collect();
        let mut read = 0;
        for _ in 0..4 {
            for state in &mut states {
                let node = &self.nodes[*state as usize];
                read ^= self.nodes[node.children as usize].symbol;
                *state = node.shorter;
            }
        }
        std::hint::black_box(read);
    }

    /// The chance of every symbol after `state`, times `scale`.
    pub fn chances(&self, state: State, scale: f32, chances: &mut [f32]) {
        if let Some(row) = self.row(state) {
            return chances
                .iter_mut()
                .zip(row)
                .for_each(|(chance, step)| *chance = scale * step.0);
        }
        let node = &self.nodes[state as usize];
        self.chances(node.shorter, scale * node.backoff, chances);
        for child in &self.nodes[self.children(state)] {
            chances[usize::from(child.symbol)] = scale * child.chance;
        }
    }
}

/// What to take from counts of 1, 2 and more, by Chen and Goodman's estimate.
fn discounts(counts: &[u32]) -> [f32; 3] {
    // Starting from one keeps the estimate sane for a tiny list.
    let mut having = [1u32; 6];
    counts
        .iter()
        .for_each(|&count| having[count.min(5) as usize] += 1);
    let having = having.map(|nodes| nodes as f32);
    let base = having[1] / (having[1] + 2.0 * having[2]);
    [1, 2, 3].map(|count| {
        let whole = count as f32;
        let discount = whole - (whole + 1.0) * base * having[count + 1] / having[count];
        discount.clamp(0.3 * whole, 0.97 * whole)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_after_any_context_sum_to_one_and_agree_with_single_steps() {
        let words = ["abcab", "abca", "bcabcabcabc", "c", "cc", "aab"];
        let coded = words
            .iter()
            .map(|word| word.bytes().map(|b| u16::from(b - b'a') + FIRST));
        let mut model = Ngrams::new(coded, 6);
        let whole_table = std::mem::take(&mut model.table);
        for rows in [1, whole_table.len() / 6] {
            model.table = whole_table[..6 * rows].to_vec();
            for state in 0..model.nodes.len() as State - 1 {
                let mut chances = [0.0; 6];
                model.chances(state, 1.0, &mut chances);
                assert!(
                    (chances.iter().sum::<f32>() - 1.0).abs() < 1e-5,
                    "{chances:?} after {state}"
                );
                assert!(
                    (0..)
                        .zip(chances)
                        .all(|(symbol, chance)| chance == model.step(state, symbol).0)
                );
            }
        }
    }
}
