//! Telling typed words from what else gets pasted with them or in their place.

/// Signs that fill a memory dump and seldom stand together in a list of words.
const JUNK: &str = "!@#$%^&*_+=<>?/\\|{};:`";
/// What parts a word in capitals from a remark on it.
const REMARK_MARKS: [&str; 9] = [" - ", " – ", " — ", "#", "//", "<-", "->", "←", "→"];

/// Whether some text has several rows of a memory dump.
pub(super) fn looks_like_a_dump(text: &str) -> bool {
    let kinds_of_junk = |token: &str| JUNK.chars().filter(|&sign| token.contains(sign)).count();
    let tokens = text.split_whitespace();
    tokens.filter(|token| kinds_of_junk(token) >= 3).count() >= 3
}

/// The text without remarks such as `MINT (ruled out)`, and the remarks.
pub(super) fn without_remarks(text: &str) -> (String, Vec<&str>) {
    let mut kept = String::new();
    let mut remarks = Vec::new();
    for line in text.split(['\n', '\r']) {
        let mut rest = line;
        if !line.trim_start().starts_with('#') {
            while let Some((before, remark, after)) = bracketed(rest) {
                kept.push_str(before);
                kept.push(' ');
                remarks.push(remark);
                rest = after;
            }
            if let Some((before, remark)) = trailing(rest) {
                remarks.push(remark);
                rest = before;
            }
        }
        kept.push_str(rest);
        kept.push('\n');
    }
    (kept, remarks)
}

/// Words in brackets straight after a word. A number there is a likeness, and stays.
fn bracketed(line: &str) -> Option<(&str, &str, &str)> {
    let mut start = 0;
    loop {
        let opener = start + line[start..].find(['(', '['])?;
        let closer = opener + line[opener..].find([')', ']'])?;
        let inside = &line[opener + 1..closer];
        let follows_a_word = line[..opener].trim_end().ends_with(char::is_alphanumeric);
        let follows_a_number = !line[..opener].contains(char::is_alphabetic);
        if follows_a_word && !follows_a_number && inside.contains(char::is_alphabetic) {
            return Some((&line[..opener], inside.trim(), &line[closer + 1..]));
        }
        start = closer;
    }
}

/// Dashes also part the words of a list, so a remark has to differ from its word in case.
fn trailing(line: &str) -> Option<(&str, &str)> {
    REMARK_MARKS.iter().find_map(|mark| {
        let (word, remark) = line.split_once(mark)?;
        let is_in_capitals =
            word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
        (is_in_capitals && remark.contains(char::is_lowercase)).then(|| (word, remark.trim()))
    })
}
