//! Choosing a role for each column.
//!
//! The user's word counts first, then the format's, then the header's, and last the look of the cells.

use lexlock_core::text::{counted, excerpt};

use crate::cell::{Name, is_han, names, share};
use crate::table::profile::{Kind, Profile};
use crate::{Answer, Column, Format, ImportError, Options, Question, Result, Role, Row, Sheet};

/// The roles that the names in a header give, the surest first.
const BY_NAME: [(Name, Role); 7] = [
    (Name::Word, Role::Word),
    (Name::MaybeWord, Role::Word),
    (Name::Hint, Role::Hint),
    (Name::Category, Role::Category),
    (Name::Lesson, Role::Category),
    (Name::MaybeCategory, Role::Category),
    (Name::Reading, Role::Reading),
];

struct Table<'a> {
    /// Empty where a column has no name.
    names: &'a [String],
    rows: &'a [&'a Row],
    profiles: Vec<Profile>,
    roles: Vec<Option<Role>>,
}

/// A role for each of the sheet's named columns, judged from some rows.
pub(crate) fn choose(sheet: &Sheet, rows: &[&Row], options: &Options) -> Result<Vec<Role>> {
    let mut table = Table {
        names: &sheet.names,
        rows,
        profiles: Profile::all(rows),
        roles: vec![None; sheet.names.len()],
    };
    table.by_options(&sheet.roles, options)?;
    table.by_names();
    table.by_cells()?;
    let roles = table.roles.iter().map(|role| role.unwrap_or(Role::Ignored));
    Ok(roles.collect())
}

fn missing(role: Role, column: &Column, names: &[String]) -> ImportError {
    let names: Vec<_> = names.iter().map(|name| excerpt(name)).collect();
    let named = (1..).zip(&names).filter(|(_, name)| !name.is_empty());
    let named = Vec::from_iter(named.take(8).map(|(at, name)| format!("{at} '{name}'")));
    let count = counted(names.len(), "column", "columns");
    ImportError::NoSuchColumn {
        option: match role {
            Role::Word => "--column",
            Role::Hint => "--hint-column",
            Role::Category => "--category-column",
            Role::Reading => "--reading-column",
            Role::Ignored => "--ignore-column",
        },
        wanted: column.to_string(),
        found: match named[..] {
            [] => format!("it has {count} and no header"),
            _ => format!("it has {count}: {}", named.join(", ")),
        },
        names,
    }
}

impl Table<'_> {
    fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|own| *own == Some(role))
    }

    /// Gives a role to the first of some columns, unless another has it.
    fn give(&mut self, role: Role, columns: &[usize]) {
        if let (None, [first, ..]) = (self.column(role), columns) {
            self.roles[*first] = Some(role);
        }
    }

    fn give_all(&mut self, role: Role, columns: &[usize]) {
        columns.iter().for_each(|&at| self.roles[at] = Some(role));
    }

    /// The columns without a role that hold something and pass a test.
    fn free(&self, test: impl Fn(usize, &Profile) -> bool) -> Vec<usize> {
        let is_free = |&at: &usize| self.roles[at].is_none() && self.profiles[at].filled > 0;
        let free = (0..self.profiles.len()).filter(is_free);
        free.filter(|&at| test(at, &self.profiles[at])).collect()
    }

    fn of_kind(&self, kind: Kind) -> Vec<usize> {
        self.free(|_, profile| profile.kind == kind)
    }

    fn name(&self, column: usize) -> Option<Name> {
        names::name(&self.names[column])
    }

    fn is_plural(&self, column: usize) -> bool {
        self.name(column) == Some(Name::Topic) && self.names[column].ends_with('s')
    }

    fn named(&self, name: Name) -> Vec<usize> {
        // Lessons are often bare numbers.
        let fits = |profile: &Profile| name == Name::Lesson || profile.kind != Kind::Numbers;
        self.free(|at, profile| self.name(at) == Some(name) && fits(profile))
    }

    fn by_options(&mut self, declared: &[Option<Role>], options: &Options) -> Result<()> {
        let are_lists = self.are_lists();
        for (role, column) in &options.columns {
            let at = column.find(self.names);
            self.roles[at.ok_or_else(|| missing(*role, column, self.names))?] = Some(*role);
        }
        for (at, role) in declared.iter().enumerate().take(self.roles.len()) {
            let is_open = |&role: &Role| role == Role::Ignored || self.column(role).is_none();
            self.roles[at] = self.roles[at].or(role.filter(is_open));
        }
        self.give_all(Role::Ignored, &self.named(Name::Other));
        if are_lists || matches!(options.format, Format::Columns | Format::Inline) {
            let chosen = self.column(Role::Word);
            let role = chosen.map_or(Role::Word, |_| Role::Ignored);
            self.give_all(role, &self.of_kind(Kind::Text));
        }
        Ok(())
    }

    /// Whether each column is a list of its own, as under `Week 1,Week 2` or `Animals,Fruits`.
    fn are_lists(&self) -> bool {
        let texts = self.free(|at, p| p.kind == Kind::Text && self.name(at) != Some(Name::Other));
        let is_list = |&at: &usize| names::is_list_name(&self.names[at]);
        let known = share(&texts, is_list);
        // `Fruit,Colour` heads words and their hints.
        let is_thing = |&at: &usize| self.name(at) == Some(Name::Topic) && !self.is_plural(at);
        let may_be_list = |&at: &usize| self.name(at).is_none() || is_list(&at);
        let is_terse = |&at: &usize| self.profiles[at].words < 2.5;
        let is_likely = known >= 0.5 && texts.iter().all(|at| may_be_list(at) && is_terse(at));
        match texts.len() {
            0 | 1 => false,
            2 => known == 1.0 && !texts.iter().all(is_thing),
            _ => known == 1.0 || is_likely,
        }
    }

    fn by_names(&mut self) {
        // Nothing else is played in place of a column of words that was left empty.
        let is_empty = |at| self.rows.iter().all(|row| row.cell(at).is_empty());
        let is_blank = |&at: &usize| self.name(at) == Some(Name::Word) && is_empty(at);
        if self.named(Name::Word).is_empty() {
            let blank: Vec<_> = (0..self.names.len()).filter(is_blank).collect();
            self.give(Role::Word, &blank);
        }
        for (name, role) in BY_NAME {
            let columns = self.named(name);
            let is_open = self.column(role).is_none();
            // A second column of topics or of pinyin is no hint.
            let spare = (!matches!(role, Role::Word | Role::Hint)).then_some(Role::Ignored);
            for &at in &columns {
                // Lists that stand side by side repeat their headers.
                let fits = is_open && self.names[at] == self.names[columns[0]];
                self.roles[at] = fits.then_some(role).or(spare);
            }
        }
    }

    fn by_cells(&mut self) -> Result<()> {
        self.give(Role::Reading, &self.of_kind(Kind::Pinyin));
        self.give(Role::Category, &self.of_kind(Kind::Lessons));
        self.give(Role::Category, &self.categories());
        // Each row may be a list, after its name: `Animals,cat,dog,hen`.
        let named = share(self.rows, |row| names::is_list_name(row.cell(0)));
        let terse = self.free(|at, profile| at > 0 && profile.is_terse());
        let is_open = self.column(Role::Word).is_none() && self.names.concat().is_empty();
        if is_open && named > 0.5 && terse.len() > 2 && !self.profiles[0].repeats() {
            self.give(Role::Category, &[0]);
            self.give_all(Role::Word, &terse);
        } else if self.column(Role::Word).is_none() {
            self.give_all(Role::Word, &self.words()?);
        }
        self.give(Role::Hint, &self.named(Name::Language));
        self.give(Role::Hint, &self.named(Name::MaybeHint));
        self.give(Role::Hint, &self.hints());
        self.give(Role::Hint, &self.of_kind(Kind::Grammar));
        Ok(())
    }

    /// The columns whose few values repeat, or stand only where each group begins.
    fn categories(&self) -> Vec<usize> {
        let texts = self.of_kind(Kind::Text);
        let has_words = self.column(Role::Word).is_some();
        let different = self.profiles.iter().fold(0, |n, p| p.different.max(n));
        let terse = self.free(|_, profile| profile.is_terse());
        self.free(|at, own| {
            let is_first = texts.len() > 1 && texts[0] == at && !has_words;
            let opens_group = |at| !self.rows[0].cell(at).is_empty();
            let is_sparse =
                own.filled * 2 <= self.rows.len() && opens_group(at) && opens_group(at + 1);
            let repeats = own.repeats() && own.different * 3 <= different * 2;
            // A glossary also repeats its words, once for each of a few senses.
            let has_senses = own.filled < own.different * 4 && (own.is_small || own.different > 50);
            let fits = match is_first {
                true => is_sparse || (repeats && !(has_senses && terse == [at])),
                false if has_words && at == 0 => own.may_be_topics() || repeats,
                false => repeats && own.words < 3.0 && (has_words || texts.len() > 1),
            };
            fits && texts.contains(&at) && matches!(self.name(at), None | Some(Name::Topic))
        })
    }

    /// The first column of text, unless another is as likely.
    fn words(&self) -> Result<Vec<usize>> {
        let texts = self.of_kind(Kind::Text);
        let Some(&first) = texts.first() else {
            let others = self.free(|_, profile| profile.kind != Kind::Numbers);
            let taken = self.roles.iter().position(Option::is_some);
            return Ok(vec![others.first().copied().or(taken).unwrap_or(0)]);
        };
        // The column that the pinyin reads.
        let chinese = self.free(|at, _| self.rows[0].cell(at).contains(is_han));
        if let (Some(_), Some(&at)) = (self.column(Role::Reading), chinese.first()) {
            return Ok(vec![at]);
        }
        let is_full = |profile: &Profile| profile.filled * 2 > self.rows.len();
        let terse = self.free(|_, profile| profile.is_terse() && is_full(profile));
        let is_open = |&at: &usize| self.name(at).is_none() || self.is_plural(at);
        let is_unnamed = texts.iter().all(is_open);
        let own = &self.profiles[first];
        let is_unlikely = !is_full(own) || self.name(first) == Some(Name::MaybeHint);
        let are_clues = own.words >= 2.5 && self.name(first).is_none();
        let is_grid = terse == texts && is_unnamed && self.roles.iter().all(Option::is_none);
        let in_one = |row: &Row, at| row.cell(first).is_empty() != row.cell(at).is_empty();
        let may_be_topics = is_unnamed && own.may_be_topics() && !own.repeats();
        let which = |at: usize| (Question::WhichColumn, Answer::Column(at + 1));
        let many = match self.names[first].is_empty() {
            true => Format::Inline,
            false => Format::Columns,
        };
        let take_turns = |at| self.rows.iter().all(|row| in_one(row, at));
        let (question, answer) = match (&texts[1..], &terse[..]) {
            // `Masculine` and `Feminine` take turns.
            (&[second, ..], _) if take_turns(second) => return Ok(vec![first, second]),
            (_, &[other, ..]) if is_unlikely => return Ok(vec![other]),
            (_, &[other, ..]) if are_clues => which(other),
            (&[second, ..], _) if may_be_topics => which(second),
            ([_, _, ..], _) if is_grid => (Question::RowOrWords, Answer::Format(many)),
            _ => return Ok(vec![first]),
        };
        Err(self.rows[0].ask(question, &[answer, Answer::Column(first + 1)]))
    }

    /// The columns with most to say first. Examples, which give the word away, come last.
    fn hints(&self) -> Vec<usize> {
        let words = self.column(Role::Word).unwrap_or(0);
        let gives_away = |hint: &str, word: &str| {
            let is_respelling =
                hint.len() == word.len() && hint.contains(is_han) && word.contains(is_han);
            is_respelling || hint.to_lowercase().contains(&word.to_lowercase())
        };
        // Short capitals before a column called `Word` are the names of pupils.
        let is_named = self.name(words) == Some(Name::Word);
        let are_names = |own: &Profile| is_named && !own.is_small && own.words <= 2.0;
        let is_grouped = self.column(Role::Category).is_some();
        let is_level = |cell| is_grouped && names::name(cell) == Some(Name::Level);
        let mut columns = self.free(|at, p| p.kind == Kind::Text && !(at < words && are_names(p)));
        columns.retain(|&at| !self.rows.iter().all(|row| is_level(row.cell(at))));
        columns.sort_by_cached_key(|&at| {
            let given_away = share(self.rows, |row| gives_away(row.cell(at), row.cell(words)));
            let amount = self.profiles[at].words * self.profiles[at].filled as f64;
            (given_away >= 0.5, -amount.round() as i64)
        });
        columns
    }
}
