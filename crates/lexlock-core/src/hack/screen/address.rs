//! Finding the addresses that rows start with, such as `0xF5C0`, or `GxF5CO` after a bad copy.

use std::ops::Range;

const LENGTH: usize = "0xF5C0".len();

/// An address on a line.
pub(super) struct Address {
    pub(super) bytes: Range<usize>,
    /// `None` if its digits are not legible.
    pub(super) value: Option<u16>,
}

/// Every address on a line.
pub(super) fn all_in(line: &str) -> Vec<Address> {
    let mut found: Vec<Address> = Vec::new();
    let mut starts_token = true;
    for (at, c) in line.char_indices() {
        let is_free = found.last().is_none_or(|last| last.bytes.end <= at);
        if is_free {
            let rest = &line[at..];
            let garbled = || starts_token.then(|| garbled(rest)).flatten();
            found.extend(
                garbled()
                    .or_else(|| exact(rest))
                    .map(|(length, value)| Address {
                        bytes: at..at + length,
                        value,
                    }),
            );
        }
        starts_token = c == ' ';
    }
    found
}

/// The length and value of an address that is written right, wherever it stands.
fn exact(text: &str) -> Option<(usize, Option<u16>)> {
    let (prefix, digits) = text.get(..LENGTH)?.split_at_checked(2)?;
    let is_exact =
        ["0x", "Ox", "0X"].contains(&prefix) && digits.bytes().all(|b| b.is_ascii_hexdigit());
    is_exact.then(|| (LENGTH, value(digits)))
}

/// The same for one with wrong, lost or spaced characters, which has to stand alone.
fn garbled(text: &str) -> Option<(usize, Option<u16>)> {
    let mut chars = text.chars();
    let zero = chars.next()?;
    let mut chars = chars
        .as_str()
        .strip_prefix(' ')
        .unwrap_or(chars.as_str())
        .chars();
    let times = chars.next()?;
    let rest = chars.as_str().strip_prefix(' ').unwrap_or(chars.as_str());
    let digits = rest.split(' ').next()?;
    let is_token = (zero.is_alphanumeric() || "@©®".contains(zero))
        && "xX×хХ".contains(times)
        && (3..=5).contains(&digits.chars().take(6).count())
        && digits.chars().all(char::is_alphanumeric);
    if !is_token {
        return None;
    }
    let length = text.len() - rest.len() + digits.len();
    let token = &text[..length];
    // EXCEED, excess and `1 xenon` are no addresses.
    let has_digit = token.contains(|c: char| c.is_ascii_digit());
    let is_address = if token.contains(' ') {
        "0O".contains(zero) && value(digits).is_some()
    } else if times.is_uppercase() {
        has_digit && (zero == '0' || value(digits).is_some())
    } else {
        let is_in_capitals = digits.is_ascii() && !digits.contains(char::is_lowercase);
        is_in_capitals || zero == '0' || (has_digit && value(digits).is_some())
    };
    // Five digits may be four and the first letter of a row.
    let runs_on = digits.len() == 5 && exact(text).is_some() && rest.len() == digits.len();
    (is_address && !runs_on).then(|| (length, value(digits)))
}

fn value(digits: &str) -> Option<u16> {
    let digit = |c: char| match c {
        'O' | 'o' | 'Q' | 'Ø' => Some(0),
        'I' | 'l' | 'i' => Some(1),
        'Z' | 'z' => Some(2),
        'S' | 's' => Some(5),
        'G' => Some(6),
        _ => c.to_digit(16),
    };
    if digits.chars().count() != 4 {
        return None;
    }
    digits
        .chars()
        .try_fold(0, |value, c| Some(value * 16 + digit(c)? as u16))
}
