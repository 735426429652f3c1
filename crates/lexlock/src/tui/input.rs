//! From the terminal's events to what a screen can be told.

use std::cell::RefCell;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;
use tui_input::InputRequest;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Only a key that types text. Arrows, function keys and shortcuts never come as this.
    Char(char),
    Paste(String),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
    Help,
    /// A key that only a text box uses.
    Edit(InputRequest),
    /// The mouse, until the app looks up what is under it.
    Mouse {
        at: Position,
        clicked: bool,
    },
    /// The mouse is over, or has clicked, the thing to which a screen gave this number.
    Hover(usize),
    Pick(usize),
    /// A key with no meaning, which still skips typing text.
    OtherKey,
    Nothing,
    Repaint,
    Suspend,
    Quit,
}

thread_local! {
    /// The letters outside ASCII whose keys are down, for the one thread that reads events.
    static HELD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Windows reports releases too. They type nothing, except that an Alt code has no press.
fn types(key: KeyEvent, held: &mut Vec<String>) -> bool {
    let is_press = key.kind != KeyEventKind::Release;
    let letter = match key.code {
        // Shift can be let go first, which changes the case.
        KeyCode::Char(c) if c.is_alphabetic() && !c.is_ascii() => c.to_lowercase().to_string(),
        _ => return is_press,
    };
    let was_held = held.contains(&letter);
    held.retain(|other| *other != letter);
    held.extend(is_press.then_some(letter));
    is_press || !was_held
}

impl Input {
    pub fn from_event(event: Event) -> Option<Self> {
        Some(match event {
            Event::Key(key) if HELD.with_borrow_mut(|held| types(key, held)) => Self::from_key(key),
            Event::Paste(text) => Self::Paste(text),
            Event::Resize(..) => Self::Repaint,
            Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Self::Mouse { at, clicked: true },
                    MouseEventKind::Moved => Self::Mouse { at, clicked: false },
                    MouseEventKind::ScrollUp => Self::Up,
                    MouseEventKind::ScrollDown => Self::Down,
                    _ => return None,
                }
            }
            _ => return None,
        })
    }

    fn from_key(key: KeyEvent) -> Self {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let alt = key.modifiers.contains(KeyModifiers::ALT);
        match key.code {
            // Both together are AltGr on Windows, which types letters such as ł.
            KeyCode::Char(c) if control == alt && !c.is_control() => Self::Char(c),
            // No shortcut has such a letter, so Option on a Mac or an Alt code has typed it.
            KeyCode::Char(c) if alt && !c.is_ascii() => Self::Char(c),
            KeyCode::Char('c' | 'd' | 'q') if control => Self::Quit,
            KeyCode::Char('z') if control => Self::Suspend,
            KeyCode::Char('l') if control => Self::Repaint,
            KeyCode::Char('h') if control => Self::Backspace,
            KeyCode::Char('j') if control => Self::Enter,
            KeyCode::Char('w') if control => Self::Edit(InputRequest::DeletePrevWord),
            KeyCode::Char('u') if control => Self::Edit(InputRequest::DeleteLine),
            KeyCode::Home => Self::Edit(InputRequest::GoToStart),
            KeyCode::End => Self::Edit(InputRequest::GoToEnd),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::F(1) => Self::Help,
            _ => Self::OtherKey,
        }
    }

    /// The Latin letter on the same key of a Persian keyboard, for a screen that takes no text.
    pub fn as_shortcut(&self) -> Self {
        const PERSIAN: &str = "ضصثقفغعهخحشسیبلاتنمظطزرذدپ";
        const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
        let mut keys = PERSIAN.chars().zip(LATIN.chars());
        let key = keys.find(|&(persian, _)| *self == Self::Char(persian));
        key.map_or(self.clone(), |(_, latin)| Self::Char(latin))
    }

    /// The same input with h, j, k and l as arrows.
    pub fn with_vi_keys(self) -> Self {
        match self.as_shortcut() {
            Self::Char('h') => Self::Left,
            Self::Char('j') => Self::Down,
            Self::Char('k') => Self::Up,
            Self::Char('l') => Self::Right,
            other => other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_counts_once_however_it_is_typed() {
        use KeyEventKind::{Press, Release};
        let input = |c, modifiers, kind| {
            let key = KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind);
            Input::from_event(Event::Key(key))
        };
        let (none, alt) = (KeyModifiers::NONE, KeyModifiers::ALT);
        assert_eq!(input('É', none, Press), Some(Input::Char('É')));
        assert_eq!(input('é', none, Release), None);
        assert_eq!(input('é', none, Release), Some(Input::Char('é')));
        assert_eq!(input('e', none, Release), None);
        assert_eq!(input('ß', alt, Press), Some(Input::Char('ß')));
        assert_eq!(input('s', alt, Press), Some(Input::OtherKey));
    }
}
