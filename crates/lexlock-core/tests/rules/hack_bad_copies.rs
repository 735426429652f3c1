//! Screens as text recognition and careless copying leave them: read right, or else doubted.

use lexlock_core::hack::{Doubt, Dump, Game, Helper, HelperError, Puzzle, Style};
use lexlock_core::{LetterRules, Rng};

use crate::board;

const WORDS: &str =
    "BUTTON MUTTON COTTON KITTEN BITTEN ROTTEN LESSON RIBBON CARBON MITTEN EXCEED DENIED";
const HEADER: &str = "Welcome to the terminal\nPassword Required\nAttempts Remaining: ■ ■ ■\n";
const LOG: [&str; 3] = ["KITTEN", "Entry denied.", "Likeness=3"];

fn read(text: &str) -> Result<Helper, HelperError> {
    Helper::read(text, LetterRules::default())
}

/// The rows of a dump with their addresses. Each seed lays the words out anew.
fn rows(seed: usize) -> Vec<(String, String)> {
    let mut words: Vec<_> = WORDS.split(' ').collect();
    words.rotate_left(seed % 12);
    words.swap(0, seed / 12 % 12);
    let puzzle = Puzzle::new(board(&words.join(" ")), 0, 4).unwrap();
    let game = Game::new(puzzle, Style::Fallout4);
    let cells = |row| game.dump().text(row * Dump::WIDTH..(row + 1) * Dump::WIDTH);
    (0..32)
        .map(|row| (game.dump().address(row), cells(row)))
        .collect()
}

fn screen(header: &str, rows: &[(String, String)], log: &[&str]) -> String {
    let mut text = header.to_string();
    for line in 0..16 {
        for (address, cells) in [&rows[line], &rows[line + 16]] {
            text += &format!("{address} {cells} ");
        }
        if let Some(entry) = (line + log.len()).checked_sub(16) {
            text += &format!(">{}", log[entry]);
        }
        text.push('\n');
    }
    text
}

fn with_log(log: &[&str]) -> Helper {
    read(&screen(HEADER, &rows(0), log)).unwrap()
}

fn clues(helper: &Helper) -> Vec<(&str, usize)> {
    let words = helper.view().board().words();
    let clues = helper.view().clues().iter();
    clues
        .map(|clue| (words[clue.word].as_str(), clue.likeness))
        .collect()
}

fn has_the_words(helper: &Helper) -> bool {
    let board = helper.view().board();
    board.words().len() == 12 && WORDS.split(' ').all(|word| board.find(word).is_ok())
}

fn is_right(helper: &Helper) -> bool {
    has_the_words(helper) && clues(helper) == [("KITTEN", 3)] && helper.view().tries() == 3
}

#[test]
fn a_screen_is_read_without_doubt_however_its_parts_were_put_together() {
    for seed in 0..48 {
        let rows = rows(seed);
        let clean = screen(HEADER, &rows, &LOG);
        let dump = &clean[HEADER.len()..];
        let log = ">KITTEN\n>Entry denied.\n>Likeness=3\n";
        let in_turn: String = rows
            .iter()
            .map(|(at, row)| format!("{at} {row}\n"))
            .collect();
        let block = |column: &[(String, String)]| {
            let addresses = column.iter().map(|(address, _)| format!("{address}\n"));
            let cells = column.iter().map(|(_, cells)| format!("{cells}\n"));
            addresses.chain(cells).collect::<String>()
        };
        let escaped = clean
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        for copy in [
            clean.clone(),
            format!("{HEADER}{}", dump.replace('\n', " ")),
            format!("{HEADER}{}", dump.replace(" 0x", "\n0x")),
            format!("{HEADER}{in_turn}{log}"),
            format!("{HEADER}{in_turn}{}", log.replace('>', "")),
            format!("{HEADER}{}{}{log}", block(&rows[..16]), block(&rows[16..])),
            clean.replace('\n', "<br>\n"),
            clean.replace('\n', "<BR />"),
            format!("<pre class=\"screen\">{escaped}</pre>"),
            clean.lines().map(|line| format!("│ {line} │\n")).collect(),
            clean.replace("0x", "Gx"),
            clean.replace("0x", "0 x"),
            clean.replace("0x", "Ø×").replace("0 ", "O "),
            clean.replace('■', "◼\u{FE0F}"),
            clean.replace("Remaining: ", "Remaining:\n"),
            format!("{clean}\n ←↑↓→ bewegen  Enter wählen  Esc Menü"),
        ] {
            let helper = read(&copy).unwrap();
            assert!(is_right(&helper), "{copy}");
            assert_eq!(helper.doubts(), [], "{copy}");
        }
    }
}

/// One slip of text recognition. None turns a letter into another, which only a dictionary shows.
fn garble(text: &str, rng: &mut Rng) -> String {
    const CONFUSED: [(&str, &str); 17] = [
        ("O", "0"),
        ("I", "l"),
        ("I", "|"),
        ("I", "1"),
        ("S", "5"),
        ("B", "8"),
        ("T", "Т"),
        ("0", "O"),
        ("0", "6"),
        ("C", "("),
        ("$", "S"),
        ("|", "l"),
        ("■", "I"),
        ("=", "-"),
        (">", "›"),
        ("e", "c"),
        ("x", "×"),
    ];
    let mut below = |bound: usize| rng.below(bound as u64) as usize;
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    // Losing the line of the tries, or the whole log, leaves a screen that could be real.
    let at = 3 + below(lines.len() - 3);
    let mut chars: Vec<char> = lines[at].chars().collect();
    let place = below(chars.len() + 1);
    match below(12) {
        0 => _ = lines.remove(at),
        1 | 2 => {
            let most = [1, 12][below(2)];
            chars.drain(place..chars.len().min(place + 1 + below(most)));
            lines[at] = chars.into_iter().collect();
        }
        3 | 4 => {
            chars.insert(place, [' ', ' ', '.', '\n'][below(4)]);
            lines[at] = chars.into_iter().collect();
        }
        _ => {
            let (from, to) = CONFUSED[below(CONFUSED.len())];
            let places: Vec<_> = text.match_indices(from).map(|(at, _)| at).collect();
            let mut text = text.to_string();
            if let Some(&at) = places.get(below(places.len().max(1))) {
                text.replace_range(at..at + from.len(), to);
            }
            return text;
        }
    }
    lines.join("\n")
}

/// Run with `--nocapture` for the figures in the docs.
#[test]
fn a_garbled_screen_is_read_right_or_doubted() {
    let mut rng = Rng::new(1);
    let mut right = 0;
    let mut falsely_sure = Vec::new();
    for seed in 0..2000 {
        let mut text = screen(HEADER, &rows(seed), &LOG);
        for _ in 0..=seed % 4 {
            text = garble(&text, &mut rng);
        }
        match read(&text) {
            Ok(helper) if is_right(&helper) => right += 1,
            Ok(helper) if helper.doubts().is_empty() => falsely_sure.push(text),
            _ => {}
        }
    }
    println!("{right} right, {} wrong with no doubt", falsely_sure.len());
    assert!(falsely_sure.is_empty(), "{}", falsely_sure.join("\n\n"));
    assert!(right > 1000);
}

#[test]
fn look_alikes_in_a_word_are_mended_and_named() {
    for seen in ["R1BB0N", "RlBBON", "R|BBON", "RIВВON"] {
        let text = format!("0xF400 #$CARBON%^*; 0xF40C :!{seen}.,-_");
        let helper = read(&text).unwrap();
        let word = "RIBBON".to_string();
        let seen = seen.to_string();
        assert_eq!(helper.doubts(), [Doubt::Misread { seen, word }]);
    }
    let twice = read("0xF400 #$CARBON%^*; 0xF40C :!CARBON.,-_").unwrap();
    assert_eq!(twice.doubts(), [Doubt::Repeated("CARBON".into())]);
}

#[test]
fn half_a_dump_is_doubted() {
    let left = &rows(0)[..16];
    let text: String = left
        .iter()
        .map(|(at, row)| format!("{at} {row}\n"))
        .collect();
    assert!(
        read(&text)
            .unwrap()
            .doubts()
            .contains(&Doubt::PartOfDump(16))
    );
}

#[test]
fn a_log_gives_what_is_legible_and_doubts_the_rest() {
    let misread = with_log(&["KIITEN", "Entry denied.", "Likeness=3"]);
    assert!(is_right(&misread));
    assert!(matches!(misread.doubts()[..], [Doubt::MisreadGuess { .. }]));

    for answer in ["3/6 richtig.", "Ähnlichkeit=3", "相似度=3"] {
        let foreign = with_log(&["KITTEN", "Zugriff verweigert", answer]);
        assert!(is_right(&foreign));
        assert!(foreign.doubts().contains(&Doubt::UnreadLine(answer.into())));
    }
    for answer in ["Likeness=", "Likeness=9", "3/7 correct."] {
        let unread = with_log(&["KITTEN", "Entry denied.", answer]);
        assert_eq!(clues(&unread), []);
        assert!(
            unread
                .doubts()
                .contains(&Doubt::NoLikeness("KITTEN".into()))
        );
    }
    let unknown = with_log(&["WALNUT", "Entry denied.", "Likeness=0"]);
    assert_eq!(unknown.doubts(), [Doubt::UnknownGuess("WALNUT".into())]);
}

#[test]
fn replies_tricks_and_the_prompt_are_not_guesses() {
    let helper = with_log(&[
        "DENIED",
        "Entry denied",
        "1/6 correct.",
        "<.>",
        "Dud removed.",
        "(#$)",
        "Allowance",
        "replenished.",
        ";",
        "Entry denied",
        "0/6 correct.",
        "LESSON",
    ]);
    assert_eq!(clues(&helper), [("DENIED", 1)]);
    assert_eq!(helper.doubts(), []);
    assert_eq!(with_log(&["kit█"]).doubts(), []);
}

#[test]
fn the_header_gives_the_tries_left_and_those_at_the_start() {
    for (header, tries, full_tries, is_clear) in [
        ("Attempts Remaining: ■ ■ ■ ■", 4, 5, true),
        ("3 ATTEMPT(S) LEFT: ■ ■ ■", 3, 4, true),
        ("3 ATTEMPT(5) LEFT: I I I", 3, 4, true),
        ("Verbleibende Versuche: ■ ■", 2, 4, true),
        ("Tries remaining: ■ ■ □", 2, 3, true),
        ("12 TRIES LEFT: ■ ■ ■ ■ ■ ■ ■ ■ ■ ■", 12, 12, true),
        (
            "5 TRIES LEFT: ■ ■ ■ ■ ■ □   ╭─ HOW TO PLAY ─╮\n │ its likeness │",
            5,
            6,
            true,
        ),
        ("Attempts Remaining: 0 0 0", 3, 4, false),
        ("Attempts Remaining:", 3, 4, false),
        ("8 ATTEMPT(S) LEFT: ■ ■ ■", 8, 8, false),
        ("2 VERSUCHE ÜBRIG", 2, 4, false),
    ] {
        let helper = read(&screen(&format!("{header}\n"), &rows(0), &LOG)).unwrap();
        assert_eq!(
            (
                helper.view().tries(),
                helper.full_tries(),
                helper.doubts().is_empty()
            ),
            (tries, full_tries, is_clear),
            "{header}"
        );
    }
}

#[test]
fn a_dump_without_addresses_is_not_read_as_typed_words() {
    let text: String = rows(0).iter().map(|(_, row)| format!("{row}\n")).collect();
    assert_eq!(read(&text).unwrap_err(), HelperError::NoAddresses);
    for typed in [
        "EXCEED EXCESS exotic",
        "1 xenon\n2 XEROX",
        "УХВАТ ухват ОХОТА",
    ] {
        assert_eq!(read(typed).unwrap().doubts(), [], "{typed}");
    }
}

#[test]
fn remarks_beside_typed_words_are_not_words() {
    let helper = read("MINT (dead)\nMOLD - best\nHINT [ruled out] BOLD (2)").unwrap();
    assert_eq!(
        helper.view().board().list(&[0, 1, 2, 3]),
        "MINT, MOLD, HINT, BOLD"
    );
    assert_eq!(clues(&helper), [("BOLD", 2)]);
    assert_eq!(
        helper.doubts(),
        [Doubt::Remarks("dead, best, ruled out".into())]
    );
    for list in [
        "[mint, mold]",
        "(mint) (mold)",
        "mint - mold",
        "1 (mint)\n2 (mold)",
    ] {
        assert_eq!(read(list).unwrap().view().board().words().len(), 2);
    }
}
