//! KDE's vocabulary files: version 1 (`<e><o>…</o><t>…</t></e>`) and version 2 (`<entry>`).

use lexlock_core::text::{excerpt, printable};
use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use crate::limits::MAX_XML_DEPTH;
use crate::options::{Column, Place};
use crate::{ImportError, Options};

/// More languages than this in one file are not read.
const MOST_SIDES: usize = 64;

pub(crate) fn is_kvtml(start: &str) -> bool {
    start.starts_with('<') && start.contains("<kvtml")
}

pub(crate) struct Entry {
    pub line: u64,
    pub word: String,
    pub hint: String,
}

pub(crate) struct Document {
    pub language: Option<String>,
    pub entries: Vec<Entry>,
}

/// An entry in one of the file's languages, which count as its columns.
#[derive(Default)]
struct Side {
    index: usize,
    text: String,
    comment: String,
}

#[derive(Clone, Default)]
struct Language {
    locale: String,
    name: String,
}

#[derive(Default)]
struct Parser {
    /// The names of the open elements, each after a slash.
    path: String,
    depth: usize,
    has_root: bool,
    languages: Vec<Language>,
    language: usize,
    entries: Vec<(u64, Vec<Side>)>,
}

pub(crate) fn read(text: &str, options: &Options) -> Result<Document, ImportError> {
    let Parser {
        languages, entries, ..
    } = parse(text)?;
    let find = |column: &Option<Column>, option| {
        column
            .as_ref()
            .map(|c| find(c, option, &languages))
            .transpose()
    };
    let words = find(&options.column, "--column")?.unwrap_or(0);
    let hints = find(&options.hint_column, "--hint-column")?;
    let entries = entries.iter().filter_map(|(line, sides)| {
        let filled = || sides.iter().filter(|side| !side.text.trim().is_empty());
        filled().next()?;
        let word = filled().find(|side| side.index == words);
        let comment = word
            .map(|side| &side.comment)
            .filter(|text| hints.is_none() && !text.trim().is_empty());
        let other =
            filled().find(|side| hints.map_or(side.index != words, |index| side.index == index));
        Some(Entry {
            line: *line,
            word: word
                .map(|side| side.text.trim().replace(['\r', '\n'], " "))
                .unwrap_or_default(),
            hint: comment
                .or(other.map(|side| &side.text))
                .cloned()
                .unwrap_or_default(),
        })
    });
    // A locale can carry a script, as in `sr@latin`.
    let language = languages
        .get(words)
        .and_then(|language| language.locale.trim().split('@').next());
    Ok(Document {
        language: language.map(Into::into),
        entries: entries.collect(),
    })
}

fn find(
    column: &Column,
    option: &'static str,
    languages: &[Language],
) -> Result<usize, ImportError> {
    let found = match &column.0 {
        Place::Index(index) => Some(*index).filter(|&index| index < languages.len()),
        Place::Name(name) => languages.iter().position(|language| {
            [&language.locale, &language.name]
                .iter()
                .any(|own| own.trim().to_lowercase() == name.to_lowercase())
        }),
    };
    found.ok_or_else(|| {
        let names: Vec<_> = languages
            .iter()
            .map(|language| language.locale.trim().to_owned())
            .collect();
        ImportError::no_such_column(option, column, &names)
    })
}

fn parse(text: &str) -> Result<Parser, ImportError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut parser = Parser::default();
    let (mut line, mut counted) = (1, 0);
    loop {
        let event = reader.read_event();
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        let bytes = text.as_bytes();
        let ends_line = |&at: &usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        line += (counted..position).filter(ends_line).count() as u64;
        counted = position;
        let result = match event {
            Ok(Event::Eof) if parser.depth > 0 => Err("it ends too early".into()),
            Ok(Event::Eof) if !parser.has_root => Err("no <kvtml> element has begun".into()),
            Ok(Event::Eof) => return Ok(parser),
            Ok(event) => parser.take(&event, line),
            Err(error) => Err(printable(&error.to_string()).chars().take(120).collect()),
        };
        result.map_err(|cause| ImportError::Xml { line, cause })?;
    }
}

impl Parser {
    fn take(&mut self, event: &Event, line: u64) -> Result<(), String> {
        match event {
            Event::Start(element) => self.open(element, line)?,
            Event::End(_) => {
                self.path.truncate(self.path.rfind('/').unwrap_or(0));
                self.depth = self.depth.saturating_sub(1);
            }
            Event::Text(text) => self.write(text),
            Event::CData(text) => self.write(text),
            Event::GeneralRef(reference) => {
                let name: &str = reference;
                match (reference.resolve_char_ref(), resolve_xml_entity(name)) {
                    (Ok(Some(c)), _) => self.write(c.encode_utf8(&mut [0; 4])),
                    (_, Some(text)) => self.write(text),
                    _ if name == "nbsp" => self.write(" "),
                    _ => return Err(format!("the entity &{}; is unknown", excerpt(name))),
                }
            }
            Event::DocType(text) if text.contains("<!ENTITY") => {
                return Err("it defines entities, which are never expanded,".into());
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, element: &BytesStart, line: u64) -> Result<(), String> {
        self.depth += 1;
        if self.depth > MAX_XML_DEPTH {
            return Err(format!(
                "elements nest deeper than the limit of {MAX_XML_DEPTH}"
            ));
        }
        self.path.push('/');
        self.path
            .push_str(&element.local_name().as_ref().replace('/', ""));
        let attribute = |name: &str| {
            let found = element
                .attributes()
                .with_checks(false)
                .map_while(Result::ok)
                .find(|a| a.key.as_ref() == name)?;
            Some(found.value.into_owned())
        };
        let id = || attribute("id").and_then(|id| id.trim().parse().ok());
        let sides = self.entries.last().map_or(0, |(_, sides)| sides.len());
        match self.path.as_str() {
            "/kvtml" => self.has_root = true,
            "/kvtml/identifiers/identifier" => self.turn_to(id().unwrap_or(self.languages.len())),
            "/kvtml/e" | "/kvtml/entries/entry" => self.entries.push((line, Vec::new())),
            "/kvtml/entries/entry/translation" => self.add_side(id().unwrap_or(sides)),
            "/kvtml/e/o" | "/kvtml/e/t" => {
                self.add_side(if self.path.ends_with('o') {
                    0
                } else {
                    sides.max(1)
                });
                if let Some(locale) = attribute("l") {
                    self.languages[self.language].locale = locale;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn turn_to(&mut self, language: usize) {
        self.language = language.min(MOST_SIDES);
        self.languages.resize(
            self.languages.len().max(self.language + 1),
            Language::default(),
        );
    }

    fn add_side(&mut self, index: usize) {
        self.turn_to(index);
        if let Some((_, sides)) = self.entries.last_mut() {
            sides.push(Side {
                index,
                ..Side::default()
            });
        }
    }

    fn write(&mut self, text: &str) {
        let language = self.languages.get_mut(self.language);
        let side = self
            .entries
            .last_mut()
            .and_then(|(_, sides)| sides.last_mut());
        let field = match self.path.as_str() {
            "/kvtml/identifiers/identifier/locale" => language.map(|language| &mut language.locale),
            "/kvtml/identifiers/identifier/name" => language.map(|language| &mut language.name),
            "/kvtml/e/o" | "/kvtml/e/t" | "/kvtml/entries/entry/translation/text" => {
                side.map(|side| &mut side.text)
            }
            "/kvtml/entries/entry/translation/comment" => side.map(|side| &mut side.comment),
            _ => None,
        };
        if let Some(field) = field {
            field.push_str(text);
        }
    }
}
