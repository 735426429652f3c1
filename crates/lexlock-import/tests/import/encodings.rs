use encoding_rs::Encoding;
use lexlock_import::decode;

use super::*;

fn saved(list: &str, label: &str) -> Vec<u8> {
    let lines = list.replace('|', "\r\n");
    let (bytes, _, lossy) = Encoding::for_label(label.as_bytes())
        .unwrap()
        .encode(&lines);
    assert!(!lossy);
    bytes.into_owned()
}

#[test]
fn unicode_in_any_form() {
    for list in [
        "crème|Größe|cat",
        "кошка|собака|лиса",
        "کیک|آب|نان",
        "一心一意|三心二意|四面八方",
        "cat",
    ] {
        let text = list.replace('|', "\r\n");
        let marked = format!("\u{FEFF}{text}");
        let wide = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&marked, order));
        all_give(list, &txt(), &wide);
        all_give(list, &txt(), &[text, marked]);
    }
    gives("cre\u{300}me\ncrème", &txt(), "crème");
}

#[test]
fn legacy_encodings_are_recognised() {
    for (list, label) in [
        ("café", "latin1"),
        ("garçon|bâton", "latin1"),
        ("apple|crème|pear", "latin1"),
        ("crème|Bär|niño|Größe|naïve|façade", "latin1"),
        ("Bär|Größe|Übung|Haus", "latin1"),
        ("niño|corazón|árbol", "latin1"),
        ("blåbær|øl|smørbrød", "latin1"),
        ("cœur|aujourd’hui|élève", "windows-1252"),
        ("żółw|gęś|książka|łódź|słoń", "windows-1250"),
        ("żółw|gęś|książka|łódź|słoń", "iso-8859-2"),
        ("kočka|řeka|kůň|žába|město", "windows-1250"),
        ("erdő|tűz|kávé|szőlő", "windows-1250"),
        ("ılık|ağaç|şeker|kuş|göz", "windows-1254"),
        (
            "кошка|собака|лошадь|корова|медведь|заяц|волк|лиса",
            "windows-1251",
        ),
        (
            "кошка|собака|лошадь|корова|медведь|заяц|волк|лиса",
            "koi8-r",
        ),
        (
            "λόγος|θάλασσα|ήλιος|σπίτι|νερό|βιβλίο|γάτα|σκύλος",
            "windows-1253",
        ),
        (
            "一心一意|三心二意|四面八方|画蛇添足|对牛弹琴|马到成功|自言自语|千方百计",
            "gbk",
        ),
        (
            "ねこ|いぬ|さくら|学校|先生|ともだち|でんしゃ|りんご|電車|水|山|テレビ|パン|みかん|図書館|くるま",
            "shift_jis",
        ),
    ] {
        gives(saved(list, label), &txt(), list);
        assert!(
            import(saved(list, label), &txt())
                .report
                .is_encoding_guessed()
        );
    }
}

#[test]
fn the_language_or_the_option_settles_a_short_list() {
    for (list, label, tag) in [
        ("kočka|pes", "windows-1250", "cs"),
        ("ılık|iki", "windows-1254", "tr"),
        ("кот", "windows-1251", "ru"),
    ] {
        gives(saved(list, label), &language(tag), list);
        gives(saved(list, label), &txt().encoding(label), list);
    }
    gives(saved("crème|Bär", "latin1"), &language("de"), "crème|Bär");
}

#[test]
fn labels_are_taken_as_people_write_them() {
    for label in ["latin-1", "Latin1", "ISO8859-1", "cp1252", "iso_8859_15"] {
        gives(b"caf\xE9", &txt().encoding(label), "café");
    }
    gives(
        utf16("café", u16::to_be_bytes),
        &txt().encoding("utf-16be"),
        "café",
    );
    refused(
        "cat",
        &txt().encoding("klingon"),
        "'klingon' is not a known encoding",
    );
}

#[test]
fn a_few_bad_bytes_cost_only_their_lines() {
    let list = import(
        ["crème\nBär\n".as_bytes(), b"caf\xE9\ncat"].concat(),
        &txt().encoding("utf-8"),
    );
    assert_eq!(
        (listed(&list).as_str(), list.report.encoding()),
        ("crème|Bär|cat", "UTF-8")
    );
    assert_eq!(skipped(&list), [("invalid_bytes", 1)]);
}

#[test]
fn utf16_without_a_mark_needs_the_option() {
    let file = utf16("apple\r\npear\r\n", u16::to_le_bytes);
    refused(&file, &txt(), "save it as CSV or plain text");
    gives(&file, &txt().encoding("utf-16"), "apple|pear");
}

#[test]
fn a_first_accent_far_into_the_file_is_read() {
    let start: String = many_words(150_000).map(|word| word + "\n").collect();
    let list = import([start.as_bytes(), b"caf\xE9\ncr\xE8me"].concat(), &txt());
    assert_eq!(list.lexicon.entries().last().unwrap().text(), "crème");
}

#[test]
fn characters_and_line_ends_survive_the_seams_between_blocks() {
    let words: String = many_words(40_000).map(|word| word + "語\r\n").collect();
    for padding in 0..10 {
        let list = import(format!("{}{words}42", " ".repeat(padding)), &txt());
        assert_eq!(
            (list.lexicon.len(), skipped(&list)),
            (40_000, vec![("no_letters", 1)])
        );
        assert_eq!(list.report.skipped()[0].examples()[0].line(), 40_001);
    }
}

#[test]
fn small_files_are_decoded() {
    assert_eq!(
        decode(&utf16("\u{FEFF}0xF5C0 {é}\r\nMIND\r", u16::to_le_bytes)).unwrap(),
        "0xF5C0 {é}\nMIND\n"
    );
    assert_eq!(decode(b"\xEF\xBB\xBFMIND").unwrap(), "MIND");
    assert_eq!(decode(b"\x93MIND\x94 caf\xE9").unwrap(), "“MIND” café");
    assert_eq!(decode(b"").unwrap(), "");
    assert!(
        decode(b"\x89PNG\r\n")
            .unwrap_err()
            .to_string()
            .contains("PNG image")
    );
}
