//! The letters beyond ASCII that each language writes, and the legacy encodings it was saved in.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, IBM866, ISO_8859_2, ISO_8859_3, ISO_8859_5, ISO_8859_6,
    ISO_8859_7, ISO_8859_13, ISO_8859_15, ISO_8859_16, KOI8_R, KOI8_U, MACINTOSH, SHIFT_JIS,
    WINDOWS_874, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254,
    WINDOWS_1255, WINDOWS_1256, WINDOWS_1257,
};

pub(super) struct Alphabet {
    /// Language tags, between spaces.
    languages: &'static str,
    /// The top-level domain by which the detector knows the language.
    pub domain: &'static str,
    /// In lower case; `a-z` is a range.
    letters: &'static str,
    /// Letters that make up much of any text, where a wrong reading would give letters too.
    common: &'static str,
    /// The most used comes first.
    pub encodings: &'static [&'static Encoding],
}

impl Alphabet {
    pub fn of(language: &str) -> Option<&'static Self> {
        ALPHABETS
            .iter()
            .find(|alphabet| alphabet.languages.split(' ').any(|tag| tag == language))
    }

    const fn mostly(self, common: &'static str) -> Self {
        Self { common, ..self }
    }

    /// Whether two letters in five are common ones. In real text about two in three are.
    pub fn is_typical(&self, text: &str) -> bool {
        let letters = || {
            text.chars()
                .filter(|c| !c.is_ascii() && c.is_alphabetic())
                .flat_map(char::to_lowercase)
        };
        self.common.is_empty()
            || letters().filter(|&c| self.common.contains(c)).count() * 5 >= letters().count() * 2
    }

    pub fn has(&self, letter: char) -> bool {
        let lower = if letter == 'İ' {
            'ı'
        } else {
            letter.to_lowercase().next().unwrap_or(letter)
        };
        let mut ranges = self.letters.match_indices('-').map(|(at, _)| {
            (
                self.letters[..at].chars().next_back(),
                self.letters[at + 1..].chars().next(),
            )
        });
        self.letters.contains(lower)
            || ranges.any(|(first, last)| (first..=last).contains(&Some(lower)))
    }
}

const fn alphabet(
    languages: &'static str,
    domain: &'static str,
    letters: &'static str,
    encodings: &'static [&'static Encoding],
) -> Alphabet {
    Alphabet {
        languages,
        domain,
        letters,
        common: "",
        encodings,
    }
}

static WESTERN: [&Encoding; 3] = [WINDOWS_1252, ISO_8859_15, MACINTOSH];
static CENTRAL: [&Encoding; 2] = [WINDOWS_1250, ISO_8859_2];
static BALTIC: [&Encoding; 2] = [WINDOWS_1257, ISO_8859_13];

/// For a list that mixes the languages of western Europe.
pub(super) static ANY_WESTERN: Alphabet = alphabet("", "", "ß-ïñ-öø-üœ", &WESTERN);

pub(super) static ALPHABETS: [Alphabet; 30] = [
    alphabet("en", "uk", "àâçéèêëïñôöü", &WESTERN),
    alphabet("fr", "fr", "àâæçéèêëîïôœùûü", &WESTERN),
    alphabet("de nds", "de", "äöüßé", &WESTERN),
    alphabet("es eu gl ga", "es", "áéíñóúü", &WESTERN),
    alphabet("ca", "es", "àçéèíïòóúü", &WESTERN),
    alphabet("pt", "pt", "àáâãçéêíóôõúü", &WESTERN),
    alphabet("it", "it", "àéèìòù", &WESTERN),
    alphabet("nl af", "nl", "éèêëïöü", &WESTERN),
    alphabet("sv fi", "se", "åäöé", &WESTERN),
    alphabet("da nb nn no", "dk", "æøåé", &WESTERN),
    alphabet("is fo", "is", "áðéíóúýþæöø", &[WINDOWS_1252]),
    alphabet(
        "et",
        "ee",
        "äöõüšž",
        &[WINDOWS_1257, ISO_8859_15, WINDOWS_1252],
    ),
    alphabet("pl", "pl", "ąćęłńóśźż", &CENTRAL),
    alphabet("cs", "cz", "áčďéěíňóřšťúůýž", &CENTRAL),
    alphabet("sk", "sk", "áäčďéíĺľňóôŕšťúýž", &CENTRAL),
    alphabet("hu", "hu", "áéíóöőúüű", &CENTRAL),
    alphabet("hr bs sl", "hr", "čćđšž", &CENTRAL),
    alphabet(
        "ro",
        "ro",
        "ăâîşţșț",
        &[WINDOWS_1250, ISO_8859_2, ISO_8859_16],
    ),
    alphabet("tr az", "tr", "âçğıîöşûü", &[WINDOWS_1254]),
    alphabet("lt", "lt", "ąčęėįšųūž", &BALTIC),
    alphabet("lv", "lv", "āčēģīķļņšūž", &BALTIC),
    alphabet("eo", "", "ĉĝĥĵŝŭ", &[ISO_8859_3]),
    alphabet(
        "ru uk be bg mk",
        "ru",
        "а-џґ",
        &[WINDOWS_1251, KOI8_U, KOI8_R, IBM866, ISO_8859_5],
    )
    .mostly("оеаинтсрвлкі"),
    alphabet("el", "gr", "ΐά-ώ", &[WINDOWS_1253, ISO_8859_7]).mostly("αάοόιίεέτσςνρη"),
    alphabet("he yi", "il", "\u{5B0}-ײ", &[WINDOWS_1255]).mostly("יוהלמארתבש"),
    alphabet("ar fa ur", "ir", "ء-ے", &[WINDOWS_1256, ISO_8859_6]).mostly("اليمونرتدهب"),
    alphabet("th", "th", "ก-๎", &[WINDOWS_874]).mostly("านรอกเงมยลวัี่้"),
    alphabet("zh", "cn", "一-鿿", &[GBK, BIG5]),
    alphabet("ja", "jp", "々ぁ-ヾ一-鿿", &[SHIFT_JIS, EUC_JP]),
    alphabet("ko", "kr", "가-힣", &[EUC_KR]),
];
