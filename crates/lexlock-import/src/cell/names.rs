//! The words that headers and titles are made of.

use std::collections::HashMap;
use std::iter::repeat;
use std::sync::LazyLock;

/// What a header cell says about its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    Word,
    /// It may hold the words, but the name is also a likely first word of a list.
    MaybeWord,
    Hint,
    /// It serves as a hint where there is no better.
    MaybeHint,
    /// It holds words if it comes first, and translations if not.
    Language,
    Category,
    /// A part of a course. With a number, as in `Week 3`, it names one.
    Lesson,
    /// It serves as the category where there is no better.
    MaybeCategory,
    Reading,
    /// What a list is often about, such as `Animals`.
    Topic,
    /// How hard a list is.
    Level,
    /// It is never played or shown.
    Other,
}

const WORD: &str = "word words wordlist headword keyword keywords lemma term terms vocab \
    vocabulary phrase phrases idiom expression wort wörter woerter begriff vokabel vokabeln mot \
    mots palabra palabras palavra palavras parola parole woord woorden ord sana słowo słowa hasło \
    slovo szó kelime sözcük kata слово слова λέξη λέξεις واژه کلمه كلمة الكلمة מילה 单词 词语 生词 汉字 成语 \
    hanzi simplified 単語 단어 lernwort lernwörter";
const MAYBE_WORD: &str = "name names answer answers solution secret spelling entry item text token \
    front puzzle title lösung antwort réponse respuesta resposta risposta ответ nom nombre nome";
const HINT: &str = "hint hints clue clues tip definition definitions def meaning meanings \
    description explanation translation translations gloss hinweis tipp bedeutung erklärung \
    beschreibung übersetzung indice définition traduction pista definición definicion significado \
    traducción traduccion dica definição tradução indizio definizione significato traduzione \
    betekenis vertaling ledtråd vihje podpowiedź znaczenie tłumaczenie nápověda ipucu anlam \
    подсказка значение перевод підказка راهنما معنی معنى 提示 释义 意思 意味 뜻 omschrijving";
const MAYBE_HINT: &str = "question back note notes comment comments capital capitals synonym \
    synonyms opposite frage pregunta pergunta";
const LANGUAGE: &str = "english german french spanish italian portuguese dutch swedish polish \
    russian turkish greek latin persian arabic chinese japanese korean deutsch englisch \
    französisch spanisch latein français anglais allemand espagnol español inglés italiano inglese \
    português inglês 中文 英文";
const CATEGORY: &str = "category categories topic theme subject group genre deck section kategorie \
    thema gruppe catégorie categorie thème categoría categoria tema grupo kategoria kategori \
    категория тема دسته موضوع 类别 分类 主题";
const LESSON: &str = "week unit lesson list chapter set grade year woche lektion kapitel semaine \
    leçon unité chapitre liste semana unidad lección lista lezione settimana урок درس";
const MAYBE_CATEGORY: &str = "level difficulty tag tags class klasse niveau nivel dificultad \
    schwierigkeit";
const READING: &str = "pinyin reading pronunciation 拼音 读音";
const TOPIC: &str = "animal animals fruit fruits vegetables food foods color colors colour colours \
    country countries city cities state sport sports job jobs clothes movie movies film films \
    nouns verbs adjectives tiere obst farben animaux couleurs pays animales frutas colores país \
    países animais cores element instrument planet inventor painter river";
const LEVEL: &str = "easy medium hard expert beginner intermediate advanced leicht mittel schwer \
    facile moyen difficile fácil medio difícil";
const OTHER: &str = "id no nr number index rank count counts freq frequency occurrences weight \
    score points length pos type gender article plural ipa example examples sentence date page \
    image audio url source author student students pupil child teacher email traditional anzahl \
    häufigkeit artikel beispiel schüler élève exemple alumno estudiante ejemplo aluno vorname \
    nachname timestamp";

const NAMES: [(Name, &str); 12] = [
    (Name::Word, WORD),
    (Name::MaybeWord, MAYBE_WORD),
    (Name::Hint, HINT),
    (Name::MaybeHint, MAYBE_HINT),
    (Name::Language, LANGUAGE),
    (Name::Category, CATEGORY),
    (Name::Lesson, LESSON),
    (Name::MaybeCategory, MAYBE_CATEGORY),
    (Name::Reading, READING),
    (Name::Topic, TOPIC),
    (Name::Level, LEVEL),
    (Name::Other, OTHER),
];

fn parts(text: &str) -> Vec<String> {
    let lower = text.to_lowercase();
    let parts = lower.split(|c: char| !c.is_alphabetic());
    parts.filter(|p| !p.is_empty()).map(Into::into).collect()
}

fn exact(part: &str) -> Option<Name> {
    static BY_TEXT: LazyLock<HashMap<&str, Name>> = LazyLock::new(|| {
        let pairs = |(name, texts): (Name, &'static str)| texts.split(' ').zip(repeat(name));
        NAMES.into_iter().flat_map(pairs).collect()
    });
    BY_TEXT.get(part).copied()
}

/// Reads names such as `Word`, `spelling_word`, `topicName`, `Word count` and `Hint (optional)`.
pub(crate) fn name(cell: &str) -> Option<Name> {
    let cell = Some(cell).filter(|cell| cell.len() <= 60 && !is_numbered_title(cell))?;
    let parts = parts(&cell.split('(').next()?.replace("Name", " name"));
    match parts.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["word", "list"] => Some(Name::Word),
        [_, "list"] => None,
        ["part", "of", "speech"] | ["word", "class"] | ["first", "name"] => Some(Name::Other),
        [own] | ["target" | "sight" | "key" | "new" | "your", own] | [own, "text" | "name"] => {
            exact(own)
        }
        // Both halves have to be names, or the hint `a word` would pass for one.
        [first, last] => exact(first).and(exact(last)),
        _ => None,
    }
}

/// Whether a text opens like `Week 3` or `Level 2: animals`.
pub(crate) fn is_numbered_title(text: &str) -> bool {
    let opening = text.split_once(char::is_numeric).map(|pair| pair.0);
    let name = opening.and_then(|o| exact(&o.trim_matches([' ', '#', '_']).to_lowercase()));
    name.is_some_and(|name| [Name::Lesson, Name::Category, Name::MaybeCategory].contains(&name))
}

/// Whether a line of several words speaks of the list itself, as in `Spelling words, week 3`.
pub(crate) fn is_title(text: &str) -> bool {
    const WORDS: &str = "words wordlist vocabulary vocab spellings wörter wortliste lernwörter \
        vokabeln wortschatz mots vocabulaire palabras vocabulario";
    let parts = parts(text);
    let has = |words: &str| parts.iter().any(|p| words.split(' ').any(|word| word == p));
    let has_lesson = parts.iter().any(|part| exact(part) == Some(Name::Lesson));
    let is_dated = has_lesson && text.contains(char::is_numeric);
    let speaks_of_list = has(WORDS) || (has("list") && has("word spelling")) || is_dated;
    is_numbered_title(text) || (text.contains(' ') && speaks_of_list)
}

/// Whether a text names a list of words, as `Animals` and `Week 3` do.
pub(crate) fn is_list_name(text: &str) -> bool {
    name(text).map_or(is_title(text), |n| n == Name::Topic || n == Name::Level)
}
