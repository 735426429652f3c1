//! Letters typed with Alt or Option, which would otherwise be taken for shortcuts or lost.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Windows reports an Alt code only as the release of a key that was never pressed.
#[derive(Default)]
pub struct AltCodes {
    pressed: Vec<char>,
}

impl AltCodes {
    pub fn plain(&mut self, event: Event) -> Event {
        let Event::Key(KeyEvent {
            code: KeyCode::Char(c),
            kind,
            modifiers,
            ..
        }) = event
        else {
            return event;
        };
        // No shortcut uses a letter outside ASCII.
        if c.is_ascii() || modifiers == KeyModifiers::CONTROL {
            return event;
        }
        // Shift may be let go before its letter.
        let key = c.to_lowercase().next().unwrap_or(c);
        let was_pressed = self.pressed.contains(&key);
        self.pressed.retain(|&other| other != key);
        match kind {
            KeyEventKind::Release if was_pressed => return event,
            KeyEventKind::Release => {}
            _ => self.pressed.push(key),
        }
        Event::Key(KeyCode::Char(c).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::input::Input;

    fn typed(keys: &[(char, KeyModifiers, KeyEventKind)]) -> Vec<Input> {
        let mut codes = AltCodes::default();
        let event = |&(c, modifiers, kind)| {
            Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind))
        };
        keys.iter()
            .map(event)
            .filter_map(|event| Input::from_event(codes.plain(event)))
            .collect()
    }

    #[test]
    fn a_letter_counts_once_however_it_is_typed() {
        use KeyEventKind::{Press, Release};
        let none = KeyModifiers::NONE;
        assert_eq!(typed(&[('é', none, Release)]), [Input::Char('é')]);
        assert_eq!(
            typed(&[('ß', KeyModifiers::ALT, Press)]),
            [Input::Char('ß')]
        );
        assert_eq!(
            typed(&[('É', KeyModifiers::SHIFT, Press), ('é', none, Release)]),
            [Input::Char('É')]
        );
        assert_eq!(typed(&[('f', KeyModifiers::ALT, Press)]), [Input::OtherKey]);
    }
}
