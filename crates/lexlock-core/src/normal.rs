//! Unicode's normal forms. In a browser they can come from the host, which has the tables already.

#[cfg(not(all(feature = "js-normalization", target_arch = "wasm32")))]
pub(crate) use unicode_normalization::{UnicodeNormalization, char::compose};

#[cfg(all(feature = "js-normalization", target_arch = "wasm32"))]
pub(crate) use host::{UnicodeNormalization, compose};

/// The parts of `unicode-normalization` that the core uses. Unicode never changes the normal form
/// of an assigned character, so both give the same text.
#[cfg(all(feature = "js-normalization", target_arch = "wasm32"))]
mod host {
    use std::vec::IntoIter;

    fn normalize(text: String, form: &str) -> IntoIter<char> {
        let text = if text.is_ascii() {
            text
        } else {
            js_sys::JsString::from(text).normalize(form).into()
        };
        text.chars().collect::<Vec<_>>().into_iter()
    }

    /// `Source` only keeps the three implementations apart.
    pub(crate) trait UnicodeNormalization<Source>: Sized {
        fn into_text(self) -> String;

        fn nfc(self) -> IntoIter<char> {
            normalize(self.into_text(), "NFC")
        }

        fn nfd(self) -> IntoIter<char> {
            normalize(self.into_text(), "NFD")
        }

        fn nfkc(self) -> IntoIter<char> {
            normalize(self.into_text(), "NFKC")
        }
    }

    impl UnicodeNormalization<String> for &str {
        fn into_text(self) -> String {
            self.into()
        }
    }

    impl UnicodeNormalization<char> for char {
        fn into_text(self) -> String {
            self.into()
        }
    }

    impl<I: Iterator<Item = char>> UnicodeNormalization<()> for I {
        fn into_text(self) -> String {
            self.collect()
        }
    }

    pub(crate) fn compose(base: char, mark: char) -> Option<char> {
        let mut composed = [base, mark].into_iter().nfc();
        composed.next().filter(|_| composed.next().is_none())
    }
}
