//! What differs from one alphabet to the next.

use super::script::Script;

/// Marked letters that a language counts as letters of their own, not as accented ones.
pub(super) fn own_letters(language: &str) -> &'static str {
    match language {
        "az" | "tr" => "çğıöşü",
        "bs" | "hr" | "sl" | "sr" => "čćđšž",
        "cs" => "čďěňřšťž",
        "da" | "nb" | "nn" | "no" => "æøå",
        "de" => "äöü",
        "eo" => "ĉĝĥĵŝŭ",
        "es" | "eu" | "gl" => "ñ",
        "et" => "äöõüšž",
        "fi" | "sv" => "åäö",
        "fo" => "áíóúýæø",
        "hu" => "áéíóöőúüű",
        "is" => "áéíóúýæö",
        "lt" => "ąčęėįšųūž",
        "lv" => "āčēģīķļņšūž",
        "mt" => "ċġħż",
        "pl" => "ąćęłńóśźż",
        "ro" => "ăâîșț",
        "sk" => "äčďľňôšťž",
        "sq" => "çë",
        "vi" => "ăâđêôơư",
        "be" | "ru" => "ё",
        "ar" => "ؤ",
        "zh" => "ü",
        _ => "",
    }
}

/// Languages that list their own letters after z. Others put each after the letter that it marks.
pub(super) const OWN_LETTERS_LAST: [&str; 9] =
    ["da", "de", "et", "fi", "nb", "nn", "no", "sv", "zh"];

/// The lower-case letters of the keyboard that a language is usually typed on.
pub(super) fn base_alphabet(language: &str) -> &'static str {
    match language {
        "fa" => "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیئؤء",
        "ar" => "ابتثجحخدذرزسشصضطظعغفقكلمنهويةئؤء",
        "el" => "αβγδεζηθικλμνξοπρστυφχψω",
        "he" => "אבגדהוזחטיכלמנסעפצקרשת",
        "ru" => "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        "uk" => "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
        "be" => "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
        "bg" => "абвгдежзийклмнопрстуфхцчшщъьюя",
        "mk" => "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
        "sr" => "абвгдђежзијклљмнњопрстћуфхцчџш",
        "hy" => "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքևօֆ",
        "ka" => "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
        _ => "abcdefghijklmnopqrstuvwxyz",
    }
}

/// Letters that a language adds to the Latin ones, and that are no letter with a mark.
pub(super) fn added_letters(language: &str) -> &'static str {
    match language {
        "az" => "ə",
        "de" => "ß",
        "fo" => "ð",
        "is" => "ðþ",
        _ => "",
    }
}

/// Rarer letters of a script, to offer beside one that a word needs so that it does not stand out.
/// Those with accents count only where accents are kept apart.
pub(super) fn spare_letters(script: Script, language: &str) -> &'static str {
    match (script, language) {
        (Script::Latin, "es" | "gl") => "áéíóúü",
        (Script::Latin, "fr") => "àâçèéêëîïôùûœ",
        (Script::Latin, "it") => "àèéìòù",
        (Script::Latin, "pt") => "àáâãçéêíóôõú",
        (Script::Latin, _) => "ßàáâäçèéêíðñóôöúüþ",
        (Script::Greek, _) => "άέήίόύώ",
        (Script::Cyrillic, _) => "ђєіїјљњћўґ",
        (Script::Arabic, _) => "آأإؤةٹڈڑںھہے",
        _ => "",
    }
}

/// Languages whose alphabets stand in for a script when a word comes with no language.
pub(super) const SCRIPT_STAND_INS: [&str; 10] =
    ["en", "el", "ru", "uk", "sr", "fa", "ar", "he", "hy", "ka"];

/// The one form kept for a lower-case letter that is written in several ways.
pub(super) fn usual_form(c: char, language: &str) -> char {
    match (c, language) {
        ('ک', "ar") => 'ك',
        ('ی' | 'ى' | 'ي', "ar") => 'ي',
        ('ك', "ar") => c,
        ('ك', _) => 'ک',
        ('ي' | 'ى', _) => 'ی',
        ('ە', "fa") => 'ه',
        // Pinyin has no v, and keyboards use its key for ü.
        ('v', "zh") => 'ü',
        ('ş', "ro") => 'ș',
        ('ţ', "ro") => 'ț',
        // Outside Turkish, the capital of ı is the capital of i.
        ('ı', "az" | "tr") => c,
        ('ı', _) => 'i',
        ('ς', _) => 'σ',
        ('ſ', _) => 's',
        ('µ', _) => 'μ',
        ('ך', _) => 'כ',
        ('ם', _) => 'מ',
        ('ן', _) => 'נ',
        ('ף', _) => 'פ',
        ('ץ', _) => 'צ',
        _ => c,
    }
}

/// The plain letter under a stroke or a ligature, which Unicode does not decompose.
pub(super) fn unstroked(c: char) -> char {
    match c {
        'æ' => 'a',
        'đ' => 'd',
        'ħ' => 'h',
        'ł' => 'l',
        'ø' | 'œ' => 'o',
        'ۀ' | 'ە' => 'ه',
        _ => c,
    }
}

/// Letters that decompose, yet are letters of their own wherever they are used.
pub(super) const NEVER_ACCENTED: &str = "йїўѓќئ";

/// Whether marks on this base are accents. In other scripts they are vowels or make new letters.
pub(super) fn takes_accents(base: char) -> bool {
    matches!(base, '\0'..='\u{52F}' | '\u{590}'..='\u{6FF}' | '\u{1E00}'..='\u{1FFF}')
}
