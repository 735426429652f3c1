//! Any code is refused, or gives a puzzle that is safe to print and has a code of its own.

#![no_main]

use lexlock_core::{Puzzle, Rng};
use lexlock_fuzz::assert_safe;

libfuzzer_sys::fuzz_target!(init: assert_can_forge(), |data: &[u8]| {
    check(&String::from_utf8_lossy(data));
    check(&forge(data));
});

fn check(code: &str) {
    let puzzle = match Puzzle::from_code(code) {
        Ok(puzzle) => puzzle,
        Err(error) => return assert_safe(&error.to_string()),
    };
    match &puzzle {
        Puzzle::Hack(hack) => hack
            .board()
            .words()
            .iter()
            .for_each(|word| assert_safe(word.as_str())),
        Puzzle::Hangman(hangman) => {
            hangman
                .reading()
                .into_iter()
                .chain([hangman.word()])
                .for_each(|word| assert_safe(word.as_str()));
            assert_safe(hangman.hint().unwrap_or_default());
        }
    }
    assert_eq!(Puzzle::from_code(&puzzle.code()), Ok(puzzle));
}

/// Puts digits in the envelope of a version 1 code, since a fuzzer cannot find a checksum by itself.
fn forge(data: &[u8]) -> String {
    const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    let digits: Vec<u8> = [1]
        .into_iter()
        .chain(data.iter().map(|byte| byte % 32))
        .collect();
    let crc = crc32fast::hash(&digits);
    let check: Vec<u8> = (0..6).map(|at| (crc >> (5 * at)) as u8 % 32).collect();
    let mut stream = Rng::new(
        check
            .iter()
            .fold(0, |seed, &digit| seed * 32 + u64::from(digit)),
    );
    let hidden = digits[1..]
        .iter()
        .map(|digit| digit ^ stream.below(32) as u8);
    [1].into_iter()
        .chain(check)
        .chain(hidden)
        .map(|digit| char::from(SYMBOLS[usize::from(digit)]))
        .collect()
}

/// If the envelope changed, every input would stop at the checksum and the run would prove nothing.
fn assert_can_forge() {
    assert_ne!(
        Puzzle::from_code(&forge(b"digits")),
        Err(lexlock_core::CodeError::Typo)
    );
}
