//! Right-to-left text, for terminals that leave the order to the program.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

use crate::wording;

/// Invisible, and makes the blanks beside it part of a right-to-left word.
pub const RIGHT_TO_LEFT_MARK: char = '\u{200F}';

pub const LEFT_TO_RIGHT_MARK: char = '\u{200E}';

/// What keeps columns and Latin words in their order, among the words of a right-to-left interface.
pub fn keep_order() -> String {
    wording::is_right_to_left()
        .then_some(LEFT_TO_RIGHT_MARK)
        .into_iter()
        .collect()
}

pub fn without_marks(text: &str) -> String {
    text.replace([RIGHT_TO_LEFT_MARK, LEFT_TO_RIGHT_MARK], "")
}

pub fn is_right_to_left(text: &str) -> bool {
    text.chars()
        .any(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL))
}

/// One line in the order that it is seen, from left to right.
pub fn visual(line: &str) -> String {
    if !is_right_to_left(line) {
        return without_marks(line);
    }
    // A marked line is a row of columns, and any other is a sentence of the interface.
    let is_sentence = wording::is_right_to_left() && !line.contains(LEFT_TO_RIGHT_MARK);
    let base = if is_sentence {
        Level::rtl()
    } else {
        Level::ltr()
    };
    // The spaces around a text are its place on the screen.
    let text = line.trim_matches(' ');
    let (before, after) = line.split_once(text).unwrap_or_default();
    let text = &text
        .split(' ')
        .map(kept_whole)
        .collect::<Vec<_>>()
        .join(" ");
    let (levels, runs) = ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
    let mut shown = before.to_string();
    for run in runs {
        if levels[run.start].is_rtl() {
            shown.extend(text[run].graphemes(true).rev().map(mirrored));
        } else {
            shown += &text[run];
        }
    }
    without_marks(&(shown + after))
}

/// Keeps the signs of a flag or a pattern, such as `--dict` or `_a__`, with its Latin letters.
fn kept_whole(word: &str) -> String {
    let latin = word.trim_end_matches(['.', ':', '،', '؛', '؟']);
    if latin.is_ascii() && latin.contains(['-', '_', '`']) && latin.contains(char::is_alphabetic) {
        format!(
            "{LEFT_TO_RIGHT_MARK}{latin}{LEFT_TO_RIGHT_MARK}{}",
            &word[latin.len()..]
        )
    } else {
        word.into()
    }
}

fn mirrored(sign: &str) -> &str {
    match sign {
        "(" => ")",
        ")" => "(",
        "«" => "»",
        "»" => "«",
        "<" => ">",
        ">" => "<",
        "‹" => "›",
        "›" => "‹",
        other => other,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_persian_sentence_ends_on_the_left_and_keeps_its_flag_whole() {
        crate::wording::switch_to("fa");
        assert_eq!(
            super::visual(" با --dict (یا نه). "),
            " .(هن ای) --dict اب "
        );
    }
}
