//! Small sets of numbered letters.

/// A set of numbers below `64 * N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LetterSet<const N: usize>([u64; N]);

impl<const N: usize> LetterSet<N> {
    pub const CAPACITY: usize = 64 * N;
    pub const EMPTY: Self = Self([0; N]);
    pub const FULL: Self = Self([u64::MAX; N]);

    pub fn has(&self, letter: usize) -> bool {
        self.0[letter / 64 % N] >> (letter % 64) & 1 == 1
    }

    pub fn with(mut self, letter: usize) -> Self {
        self.0[letter / 64 % N] |= 1 << (letter % 64);
        self
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }

    pub fn minus(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }

    pub fn first(&self) -> Option<usize> {
        let at = self.0.iter().position(|&bits| bits != 0)?;
        Some(64 * at + self.0[at].trailing_zeros() as usize)
    }

    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (at, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(64 * at + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}
