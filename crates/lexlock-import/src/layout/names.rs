//! The words that headers and titles are made of.

/// What a header cell says about its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    /// It holds the words.
    Word,
    /// It may hold them, but the name is also a likely first word of a list.
    MaybeWord,
    Hint,
    /// It serves as a hint where there is no better.
    MaybeHint,
    /// It holds words if it comes first, and translations if not.
    Language,
    Other,
}

const NAMES: [(Name, &str); 6] = [
    (
        Name::Word,
        "word words wordlist headword keyword keywords lemma term terms vocab vocabulary phrase phrases wort \
         wörter woerter begriff vokabel vokabeln mot mots palabra palabras palavra palavras parola parole woord \
         woorden ord sana słowo słowa slovo szó kelime sözcük слово слова λέξη λέξεις واژه کلمه كلمة מילה 单词 词语 \
         成语 単語 단어",
    ),
    (
        Name::MaybeWord,
        "name names answer answers solution secret spelling entry item text token front lösung",
    ),
    (
        Name::Hint,
        "hint hints clue clues definition definitions meaning meanings description explanation translation gloss \
         hinweis tipp bedeutung erklärung beschreibung übersetzung indice définition traduction pista definición \
         significado traducción dica definição indizio definizione significato betekenis ledtråd vihje podpowiedź \
         znaczenie nápověda ipucu anlam подсказка значение перевод підказка راهنما معنی معنى 提示 释义 意味",
    ),
    (
        Name::MaybeHint,
        "question back note notes comment comments category topic theme kategorie catégorie categoría",
    ),
    (
        Name::Language,
        "english german french spanish italian portuguese dutch swedish polish russian turkish greek latin \
         persian arabic chinese japanese deutsch englisch französisch français anglais español inglés italiano",
    ),
    (
        Name::Other,
        "id no nr number index rank count counts freq frequency occurrences weight score level difficulty length \
         pos type tag tags example sentence week unit lesson date anzahl häufigkeit",
    ),
];

fn parts(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|part| !part.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn exact(part: &str) -> Option<Name> {
    NAMES
        .iter()
        .find(|(_, names)| names.split(' ').any(|name| name == part))
        .map(|(name, _)| *name)
}

/// Reads names such as `Word`, `spelling_word`, `Word count` and `Hint (optional)`.
pub(super) fn name(cell: &str) -> Option<Name> {
    if cell.len() > 60 {
        return None;
    }
    match &parts(cell.split('(').next()?)[..] {
        [only] => exact(only),
        [first, last] if first == "word" && last == "list" => Some(Name::Word),
        // Both halves have to be names, or the hint `a word` would pass for one.
        [first, last] if first == "target" || first == "sight" || exact(first).is_some() => {
            exact(last).map(|name| {
                if last == "text" {
                    exact(first).unwrap_or(name)
                } else {
                    name
                }
            })
        }
        _ => None,
    }
}

/// Whether a line of several words speaks of the list itself, as in `Spelling words, week 3`.
pub(super) fn is_title(text: &str) -> bool {
    const WORDS: &str = "words wordlist vocabulary vocab spellings wörter wortliste lernwörter vokabeln wortschatz \
                         mots vocabulaire palabras vocabulario";
    const NUMBERED: &str =
        "week unit lesson list chapter grade year class woche lektion klasse semaine semana";
    let parts = parts(text);
    let has = |words: &str| {
        parts
            .iter()
            .any(|part| words.split(' ').any(|word| word == part))
    };
    text.contains(' ')
        && (has(WORDS)
            || (has("list") && has("word spelling"))
            || (has(NUMBERED) && text.contains(char::is_numeric)))
}
