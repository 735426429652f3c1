//! Taking off the HTML that a screen gets when it is copied from a page's source.

/// Tags that end a line, and tags that do not.
const BREAKS: [&str; 6] = ["br", "p", "div", "tr", "li", "pre"];
const OTHERS: [&str; 13] = [
    "span", "code", "b", "i", "em", "strong", "font", "td", "tbody", "table", "ul", "body", "html",
];
/// `&amp;` is last, so that what it leaves is not read again.
const ENTITIES: [(&str, &str); 9] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&apos;", "'"),
    ("&#39;", "'"),
    ("&#039;", "'"),
    ("&#x27;", "'"),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

/// The text without its tags and entities.
pub(super) fn plain(text: &str) -> String {
    let mut plain = if has_tags(text) {
        without_tags(text)
    } else {
        text.to_string()
    };
    for (entity, sign) in ENTITIES {
        plain = plain.replace(entity, sign);
    }
    plain
}

/// A dump can hold `<SPAN>` by chance, so it takes a line break or a closing tag to be sure.
fn has_tags(text: &str) -> bool {
    text.split('<').skip(1).any(|rest| {
        tag(rest).is_some_and(|(name, _)| {
            name == "br" || (rest.starts_with('/') && !rest.contains(char::is_uppercase))
        })
    })
}

fn without_tags(text: &str) -> String {
    let mut pieces = text.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        match tag(piece) {
            Some((name, rest)) => {
                if BREAKS.contains(&name) {
                    plain.push('\n');
                } else if name == "td" {
                    plain.push(' ');
                }
                plain.push_str(rest);
            }
            None => {
                plain.push('<');
                plain.push_str(piece);
            }
        }
    }
    plain
}

/// The name of the tag that some text after a `<` goes on with, and what follows the tag.
fn tag(text: &str) -> Option<(&'static str, &str)> {
    let (inside, rest) = text.split_once('>')?;
    let name = inside.trim_matches('/').split(' ').next()?;
    if name.eq_ignore_ascii_case("br") {
        return Some(("br", rest));
    }
    let known = BREAKS.into_iter().chain(OTHERS).find(|&tag| tag == name)?;
    Some((known, rest))
}
