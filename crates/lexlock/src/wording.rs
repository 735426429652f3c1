//! Turning messages into text.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use lexlock_play::{Message, Value};

/// The text of a message, as in `say!("tries-left", count = 3_usize)`.
macro_rules! say {
    ($($message:tt)+) => {
        $crate::wording::plain(&lexlock_play::message!($($message)+))
    };
}

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let resource = FluentResource::try_new(lexlock_play::ENGLISH.into());
    let mut bundle =
        FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language tag")]);
    // Terminals draw the isolation marks, and scripts would trip on them.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource.expect("the file is tested"));
    bundle
});

/// A message as every front end words it.
pub fn plain(message: &Message) -> String {
    format(message, false)
}

/// A message with any advice that holds in a terminal alone, such as the flag to add.
pub fn worded(message: &Message) -> String {
    format(message, true)
}

fn format(message: &Message, has_advice: bool) -> String {
    let mut args = FluentArgs::with_capacity(message.values.len());
    for (name, value) in &message.values {
        match value {
            Value::Text(text) => args.set(*name, text.as_str()),
            Value::Number(number) => args.set(*name, *number),
            Value::Message(inner) => args.set(*name, format(inner, has_advice)),
        }
    }
    let entry = BUNDLE
        .get_message(message.id)
        .expect("every id is checked against the file");
    let advice = entry
        .get_attribute("terminal")
        .filter(|_| has_advice)
        .map(|advice| advice.value());
    let mut errors = Vec::new();
    let patterns = entry.value().into_iter().chain(advice);
    let texts: Vec<_> = patterns
        .map(|pattern| BUNDLE.format_pattern(pattern, Some(&args), &mut errors))
        .collect();
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
    texts.join(" ")
}
