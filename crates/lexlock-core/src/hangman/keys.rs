//! The letters that are offered for a secret. They always include what it needs.

use crate::letter::Script;
use crate::word::{cells, tidy};
use crate::{Letter, LetterRules, Rng, Word, sort};

/// With seven lives, a bank of this size is seldom won by luck.
const BANK_SIZE: usize = 24;
/// Decoys from everyday words, among which a secret's own letters do not stand out.
const HANGUL: &str = "가간갈감강개거건게경계고곰공과관교구국귀그금기까꽃나난날남너노농눈늑늘니다단달담당대\
    도독돌동돼두드등디딸라람랑래러레로루르리린림마만말망매머메면모목무문물미바박반발밥방배버벌보복볼부북불\
    브비빵사산살상새생서선설성세소손수숭스시식신실아악안야약양어얼에여연열영오옷와요용우운원유은음의이인일\
    자잠장재저전접정제조종주중즈지진집차참창책철청체초추축치침카커컵케코콩크키타탕터테토통트티파판페포표프\
    피하학한항해행호화활회후";
const HAN: &str = "一人大小中上下山川水火木金土日月天雨風雪花草竹米茶肉魚鳥馬牛羊犬虫貝石田家門車船電機学校\
    生先手足目耳口心力子女男王国本文字書筆紙刀弓糸衣服食飲道海空星光白黒赤青高長新古明時年春夏秋冬東西南北\
    工場店院室台球具物動自不有来出入行言事意成相同地面头发开无为见气";

/// Whether a secret's script has too many letters to offer them all.
pub(super) fn needs_bank(secret: &Word) -> bool {
    secret.letters().any(|l| !l.script().is_alphabet())
}

/// The alphabet or else a bank, which is the same whenever the secret is played.
pub(super) fn keys(secret: &Word) -> Vec<Letter> {
    let own = secret.distinct_letters();
    if !needs_bank(secret) {
        return secret.rules().alphabet(&own);
    }
    let mut rng = Rng::new(crc32fast::hash(secret.as_str().as_bytes()).into());
    let size = BANK_SIZE.max(2 * own.len());
    let mut bank = own.clone();
    // A script may have too few letters to fill the bank.
    for model in own.iter().cycle().take(50 * size) {
        if bank.len() == size {
            break;
        }
        let decoy = decoy(model, secret.rules(), &mut rng);
        bank.extend(decoy.filter(|decoy| !bank.contains(decoy)));
    }
    sort::by(&mut bank, Ord::cmp);
    bank
}

/// A letter of the same kind as `model`.
fn decoy(model: &Letter, rules: LetterRules, rng: &mut Rng) -> Option<Letter> {
    let mut parts = model.as_str().chars();
    let base = parts.next()?;
    let others: Vec<char> = match (model.script(), base) {
        (Script::Hangul, _) => HANGUL.chars().collect(),
        (Script::Han, 'ぁ'..='ゟ') => ('あ'..='ん').collect(),
        (Script::Han, 'ァ'..='ヿ') => ('ア'..='ン').collect(),
        (Script::Han, _) => HAN.chars().collect(),
        (Script::Latin, _) => ('a'..='z').collect(),
        // Syllabic scripts keep their consonants together, near the start of a block.
        _ => {
            let code = u32::from(base);
            let near = code.saturating_sub(20)..=code + 20;
            near.filter_map(char::from_u32).collect()
        }
    };
    let other = rng.pick(&others);
    // A decoy takes the model's vowel signs or none, so that they tell nothing.
    let signs = if rng.below(3) == 0 {
        ""
    } else {
        parts.as_str()
    };
    // A mark would join the letter in front, and is no letter by itself.
    match &cells(&format!("a{other}{signs}"), rules)[..] {
        [front, cell] if front.text() == "a" => cell
            .letter()
            .filter(|letter| letter.script() == model.script())
            .filter(|letter| is_composed(letter.as_str()))
            .cloned(),
        _ => None,
    }
}

/// Typed text is composed, so a key that is not would play another letter.
fn is_composed(text: &str) -> bool {
    tidy(text).is_ok_and(|tidied| tidied == text)
}
