//! Turning a stream of bytes into text.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};
use lexlock_core::text::excerpt;

use crate::cell::paired;
use crate::{ImportError, Result};

pub(crate) const BLOCK_BYTES: usize = 256 << 10;

/// Labels that the web does not know, in lower case and without dashes.
const ALIASES: &str = "utf8sig:utf-8 utf8bom:utf-8 utf16:utf-16 utf16le:utf-16le utf16be:utf-16be \
    ansi:windows-1252 latin9:iso-8859-15 macroman:macintosh maccyrillic:x-mac-cyrillic \
    tis6202533:tis-620 cp874:tis-620 cp932:shift_jis cp936:gbk cp949:euc-kr cp950:big5";
/// chardetng takes a language as the domain of a country, which is mostly the same two letters.
const DOMAINS: &str = "ar:sa be:by ca:es cs:cz cy:uk da:dk el:gr en:uk et:ee eu:es fa:ir ga:ie \
    gl:es he:il ja:jp ko:kr sl:si sr:rs sv:se uk:ua ur:pk vi:vn zh:cn";

/// The encoding of a label, as the web, Python, iconv or Hunspell spell it.
pub(crate) fn for_label(label: &str) -> Result<&'static Encoding> {
    let dashed = label.trim().to_ascii_lowercase().replace(['_', ' '], "-");
    let bare = dashed.replace('-', "");
    let usual = paired(ALIASES, bare.trim_start_matches("microsoft"));
    let known = |label: &&str| Encoding::for_label_no_replacement(label.as_bytes());
    let found = [label, &dashed, usual].iter().find_map(known);
    found.ok_or_else(|| ImportError::UnknownEncoding(excerpt(label)))
}

/// A byte-order mark wins over the `given` encoding, and that over an XML declaration.
pub(crate) fn known(start: &[u8], given: Option<&'static Encoding>) -> Option<&'static Encoding> {
    let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
    marked.or(given).or(declared_in_xml(start))
}

fn declared_in_xml(start: &[u8]) -> Option<&'static Encoding> {
    let rest = start.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = str::from_utf8(rest.split(|&byte| byte == b'>').next()?).ok()?;
    let (_, rest) = declaration.split_once("encoding")?;
    let label = rest.split(['"', '\'']).nth(1)?;
    // UTF-8 is XML's default, which editors leave standing. UTF-16 could not have been read as ASCII.
    let encoding = for_label(label).ok()?;
    (encoding.output_encoding() != UTF_8).then_some(encoding)
}

/// Decodes a block at a time. ASCII says nothing about the encoding, so the choice waits for more.
#[derive(Default)]
pub(crate) struct TextReader<'a> {
    /// `None` once it has ended.
    reader: Option<Box<dyn Read + 'a>>,
    domain: String,
    decoder: Option<Decoder>,
    pub is_guessed: bool,
}

impl<'a> TextReader<'a> {
    /// Without a `known` encoding chardetng names it, given the tag of a language.
    pub fn new(reader: impl Read + 'a, known: Option<&'static Encoding>, tag: &str) -> Self {
        Self {
            reader: Some(Box::new(reader)),
            domain: paired(DOMAINS, tag).into(),
            decoder: known.map(Encoding::new_decoder_with_bom_removal),
            is_guessed: false,
        }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.decoder.as_ref().map_or(UTF_8, Decoder::encoding)
    }

    pub fn is_done(&self) -> bool {
        self.reader.is_none()
    }

    /// Appends the next block, with U+FFFD for bytes that are not valid.
    pub fn read_into(&mut self, text: &mut String) -> Result<()> {
        let mut block = Vec::new();
        self.fill(&mut block)?;
        if self.decoder.is_none() && !block.is_ascii() {
            // The first accent may be the block's last byte.
            self.fill(&mut block)?;
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&block, self.is_done());
            let domain = Some(self.domain.as_bytes()).filter(|domain| !domain.is_empty());
            let encoding = detector.guess(domain, Utf8Detection::Allow);
            self.is_guessed = encoding != UTF_8;
            self.decoder = Some(encoding.new_decoder_without_bom_handling());
        }
        match &mut self.decoder {
            None => text.push_str(&String::from_utf8_lossy(&block)),
            Some(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(block.len()).unwrap_or(0));
                _ = decoder.decode_to_string(&block, text, self.reader.is_none());
            }
        }
        Ok(())
    }

    /// Reads whole blocks, so that the result does not depend on how a pipe delivers them.
    fn fill(&mut self, block: &mut Vec<u8>) -> Result<()> {
        if let Some(reader) = &mut self.reader
            && reader.take(BLOCK_BYTES as u64).read_to_end(block)? < BLOCK_BYTES
        {
            self.reader = None;
        }
        Ok(())
    }
}
