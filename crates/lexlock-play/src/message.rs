//! What is said to a player: an id in the Fluent file, and the values that it takes.

use serde::{Serialize, Serializer};

/// Makes a [`Message`], as in `message!("tries-left", count = 3_usize)`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Message {
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: &'static str,
    #[cfg_attr(feature = "typescript", tsify(type = "[string, Value][]"))]
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = "string | number | Message")
)]
pub enum Value {
    Text(String),
    Number(usize),
    /// It is worded first, and then put in as text.
    Message(Message),
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self {
            id,
            values: Vec::new(),
        }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// Sentences as one text; `None` if there are none.
    pub fn joined(sentences: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut sentences = sentences.into_iter();
        Some(sentences.next()?.then(sentences))
    }

    /// This sentence and then any others.
    #[must_use]
    pub fn then(self, others: impl IntoIterator<Item = Self>) -> Self {
        others.into_iter().fold(self, |first, second| {
            message!("sentences", first = first, second = second)
        })
    }
}

/// Values as `a and b and c`.
pub(crate) fn all_of<T: Into<Value>>(values: impl IntoIterator<Item = T>) -> Value {
    let both =
        |first: Value, second: Value| message!("both", first = first, second = second).into();
    values
        .into_iter()
        .map(Into::into)
        .reduce(both)
        .unwrap_or_else(|| "".into())
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => text.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::Message(message) => message.serialize(serializer),
        }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
