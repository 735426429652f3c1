//! Measures how often the legacy encoding of a short list is found, asked about, or misread.
//!
//! Each argument is `LANGUAGE:ENCODING:FILE`, where the file is a word list to draw from.

use std::error::Error;

use encoding_rs::Encoding;
use lexlock_core::{LetterRules, Rng};
use lexlock_import::{Options, read};

const SIZES: [usize; 3] = [5, 20, 100];
const LISTS: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "Of {LISTS} lists, refused / misread, for {SIZES:?} words, and then with the language given"
    );
    for argument in std::env::args().skip(1) {
        let [language, label, path] = argument.splitn(3, ':').collect::<Vec<_>>()[..] else {
            return Err("give LANGUAGE:ENCODING:FILE".into());
        };
        let encoding = Encoding::for_label(label.as_bytes()).ok_or("unknown encoding")?;
        let source = read(&std::fs::read(path)?, &Options::new())?.lexicon;
        let words: Vec<_> = source
            .entries()
            .map(|entry| entry.text())
            .filter(|word| !encoding.encode(word).2)
            .collect();
        if words.iter().all(|word| word.is_ascii()) {
            return Err(format!("{path} has no word that needs {label}").into());
        }
        print!("| {language}, {label} |");
        for options in [
            Options::new(),
            Options::new().rules(LetterRules::for_language(language)?),
        ] {
            for size in SIZES {
                let mut rng = Rng::new(1);
                let mut draw = || {
                    (0..size)
                        .map(|_| words[rng.below(words.len() as u64) as usize])
                        .collect::<Vec<_>>()
                        .join("\n")
                };
                let (mut refused, mut misread) = (0, 0);
                for text in std::iter::repeat_with(&mut draw)
                    .filter(|text| !text.is_ascii())
                    .take(LISTS)
                {
                    let bytes = encoding.encode(&text).0;
                    match read(&bytes, &options)
                        .map(|list| Encoding::for_label(list.report.encoding().as_bytes()))
                    {
                        Ok(Some(found)) if found.decode(&bytes).0 == text => {}
                        Ok(Some(found)) if !found.decode(&bytes).2 => misread += 1,
                        // Lines skipped as invalid are reported, so they count as a refusal.
                        _ => refused += 1,
                    }
                }
                print!(" {refused} / {misread} |");
            }
        }
        println!();
    }
    Ok(())
}
