//! Turning a stream of bytes into text.

mod alphabets;
mod guess;

use std::io::Read;

use encoding_rs::{CoderResult, Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use lexlock_core::LetterRules;
use lexlock_core::text::excerpt;

use crate::{ImportError, foreign};

const BLOCK_BYTES: usize = 256 << 10;

/// The encoding of a label, as the web, Python, iconv or Hunspell spell it.
pub(crate) fn for_label(label: &str) -> Result<&'static Encoding, ImportError> {
    let dashed = label.trim().to_ascii_lowercase().replace(['_', ' '], "-");
    let bare = dashed.replace('-', "");
    let usual = match bare.trim_start_matches("microsoft") {
        "utf8sig" | "utf8bom" => "utf-8",
        "utf16" => "utf-16",
        "utf16le" => "utf-16le",
        "utf16be" => "utf-16be",
        "ansi" => "windows-1252",
        "latin9" => "iso-8859-15",
        "macroman" => "macintosh",
        "maccyrillic" => "x-mac-cyrillic",
        "tis6202533" | "cp874" => "tis-620",
        "cp932" => "shift_jis",
        "cp936" => "gbk",
        "cp949" => "euc-kr",
        "cp950" => "big5",
        other => other,
    };
    let known = |label: &&str| Encoding::for_label_no_replacement(label.as_bytes());
    [label, &dashed, usual]
        .iter()
        .find_map(known)
        .ok_or_else(|| ImportError::UnknownEncoding(excerpt(label)))
}

/// What is known about the encoding before the bytes are seen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clues {
    /// By the user. Only a byte-order mark overrules it.
    pub chosen: Option<&'static Encoding>,
    /// By an `.aff` file or an XML declaration, which go stale when a file is saved again as UTF-8.
    pub declared: Option<&'static Encoding>,
    /// For the language that the user or the file names.
    pub rules: LetterRules,
}

/// Decodes a block at a time. While all is ASCII, the choice of encoding is put off.
pub(crate) struct TextReader<R> {
    reader: R,
    clues: Clues,
    block: Vec<u8>,
    at_end: bool,
    decoder: Option<Decoder>,
    guessed: bool,
}

impl<R: Read> TextReader<R> {
    /// Looks at the first block, and refuses what is not text.
    pub fn open(reader: R, clues: Clues) -> Result<Self, ImportError> {
        let mut this = Self {
            reader,
            clues,
            block: Vec::new(),
            at_end: false,
            decoder: None,
            guessed: false,
        };
        this.fill()?;
        foreign::check_signature(&this.block)?;
        let is_wide = |encoding: &&Encoding| [UTF_16LE, UTF_16BE].contains(encoding);
        let known = match (Encoding::for_bom(&this.block), clues.chosen) {
            (Some((marked, _)), _) => Some(marked),
            (None, Some(chosen)) if !is_wide(&chosen) => Some(chosen),
            (None, chosen) => unmarked_utf16(&this.block).or(chosen),
        };
        if known.filter(is_wide).is_none() {
            foreign::check_controls(&this.block)?;
        }
        this.decoder = known.map(Encoding::new_decoder_with_bom_removal);
        this.clues.declared = clues.declared.or_else(|| xml_declaration(&this.block));
        Ok(this)
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.decoder.as_ref().map_or(UTF_8, Decoder::encoding)
    }

    pub fn is_guessed(&self) -> bool {
        self.guessed
    }

    pub fn is_done(&self) -> bool {
        self.at_end && self.block.is_empty()
    }

    /// Appends the next block, with U+FFFD for bytes that are not valid.
    pub fn read_into(&mut self, text: &mut String) -> Result<(), ImportError> {
        if self.is_done() {
            return Ok(());
        }
        if self.decoder.is_none() && !self.block.is_ascii() {
            // The first accent may be the block's last byte, so gather more evidence.
            self.fill()?;
            let encoding = guess::encoding(&self.block, self.at_end, self.clues)?;
            self.guessed = encoding != UTF_8 && self.clues.declared.is_none();
            self.decoder = Some(encoding.new_decoder_without_bom_handling());
        }
        match &mut self.decoder {
            None => text.push_str(&String::from_utf8_lossy(&self.block)),
            Some(decoder) => {
                let mut rest = &self.block[..];
                loop {
                    text.reserve(rest.len() + 16);
                    let (result, used, _) = decoder.decode_to_string(rest, text, self.at_end);
                    rest = &rest[used..];
                    if result == CoderResult::InputEmpty {
                        break;
                    }
                }
            }
        }
        self.block.clear();
        self.fill()
    }

    /// Reads whole blocks, so that the result does not depend on how a pipe delivers them.
    fn fill(&mut self) -> Result<(), ImportError> {
        if !self.at_end {
            let read = self
                .reader
                .by_ref()
                .take(BLOCK_BYTES as u64)
                .read_to_end(&mut self.block)?;
            self.at_end = read < BLOCK_BYTES;
        }
        Ok(())
    }
}

/// UTF-16 without a byte-order mark shows in the zero byte beside each line end or ASCII letter.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let start = &start[..start.len().min(4096)];
    let is_line_end = |byte: u8| matches!(byte, b'\n' | b'\r');
    let line_ends = start.iter().filter(|&&byte| is_line_end(byte)).count();
    let evidence = |low: usize| {
        let narrow: Vec<u8> = start
            .chunks_exact(2)
            .filter(|unit| unit[1 - low] == 0)
            .map(|unit| unit[low])
            .collect();
        let controls = narrow
            .iter()
            .filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
        let wide_line_ends = narrow.iter().filter(|&&byte| is_line_end(byte)).count();
        let is_likely = narrow.len() * 3 > start.len()
            || (wide_line_ends >= 2 && wide_line_ends * 2 > line_ends);
        if is_likely && controls.count() * 10 <= narrow.len() {
            narrow.len()
        } else {
            0
        }
    };
    match (evidence(0), evidence(1)) {
        (0..=1, 0..=1) => None,
        (little, big) => Some(if little >= big { UTF_16LE } else { UTF_16BE }),
    }
}

fn xml_declaration(start: &[u8]) -> Option<&'static Encoding> {
    let declaration = start
        .trim_ascii_start()
        .strip_prefix(b"<?xml")?
        .split(|&byte| byte == b'>')
        .next()?;
    let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    for_label(rest.split(['"', '\'']).nth(1)?)
        .ok()
        .filter(|encoding| encoding.is_ascii_compatible() && *encoding != UTF_8)
}
