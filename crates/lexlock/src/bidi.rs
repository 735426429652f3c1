//! Right-to-left text, for terminals that leave the order to the program.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

/// Invisible, and makes the blanks beside it part of a right-to-left word.
pub const RIGHT_TO_LEFT_MARK: char = '\u{200F}';

pub fn is_right_to_left(text: &str) -> bool {
    text.chars()
        .any(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL))
}

/// One line in the order that it is seen, from left to right.
pub fn visual(line: &str) -> String {
    if !is_right_to_left(line) {
        return line.into();
    }
    let (levels, runs) =
        ParagraphBidiInfo::new(line, Some(Level::ltr())).visual_runs(0..line.len());
    let mut shown = String::new();
    for run in runs {
        if levels[run.start].is_rtl() {
            shown.extend(line[run].graphemes(true).rev());
        } else {
            shown += &line[run];
        }
    }
    shown.replace(RIGHT_TO_LEFT_MARK, "")
}
