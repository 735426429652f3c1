//! Hangman.

use lexlock_core::hangman::{self, Rules};
use lexlock_core::text::counted;
use lexlock_core::{Game, Status};
use ratatui::layout::Rect;

use super::table::Table;
use super::{Next, Screen, gallows_art, slots};
use crate::bidi::is_right_to_left;
use crate::console::sentence;
use crate::context::Context;
use crate::failure::Result;
use crate::store::Direction;
use crate::tui::canvas::{Canvas, width};
use crate::tui::field::Field;
use crate::tui::input::Input;

const WORD: Rect = Rect::new(24, 2, 55, 8);
const STATUS_ROW: u16 = 10;
const KEYBOARD: Rect = Rect::new(25, 12, 52, 5);
const KEYS_PER_ROW: usize = 13;
const CARD: Rect = Rect::new(1, 17, 78, 6);

pub struct Hangman {
    table: Table,
    /// The key under the mouse or the arrows.
    key: Option<usize>,
    /// A guess at the whole word, while it is being typed.
    word: Option<Field>,
    status: String,
}

impl Hangman {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            key: None,
            word: None,
            status: String::new(),
        }
    }

    fn game(&self) -> &hangman::Game {
        let Game::Hangman(game) = &self.table.sitting.game else {
            unreachable!("this screen is only given Hangman")
        };
        game
    }

    fn guess(&mut self, text: &str, context: &mut Context) {
        match self.table.sitting.guess_letter(text) {
            Ok(event) => {
                self.status = event.to_string();
                // A clue holds for the whole game, but the best letter only for one turn.
                self.table.hint.take_if(|hint| !hint.starts_with("Clue"));
                self.table.moved(context);
            }
            Err(refusal) => self.status = sentence(refusal),
        }
    }

    /// One key makes a guess here, so the wrong keyboard layout would soon lose the game.
    fn is_from_another_script(&self, typed: char) -> bool {
        let script = |c: char| match u32::from(c) {
            ..0x370 | 0x1E00..0x1F00 => 0,
            0x1F00..0x2000 => 3,
            code => code.min(0x2E80) >> 8,
        };
        let puzzle = self.game().puzzle();
        let mut letters = puzzle
            .reading()
            .unwrap_or(puzzle.word())
            .letters()
            .flat_map(|letter| letter.as_str().chars());
        typed.is_alphabetic() && letters.all(|letter| script(letter) != script(typed))
    }

    fn press(&mut self, key: usize, context: &mut Context) {
        if let Some((letter, _)) = self.game().alphabet().get(key) {
            self.guess(letter.as_str(), context);
        }
    }

    fn move_key(&mut self, by: isize) {
        let moved = |key: usize| {
            key.checked_add_signed(by)
                .filter(|&key| key < self.game().alphabet().len())
                .unwrap_or(key)
        };
        self.key = Some(self.key.map_or(0, moved));
    }

    fn draw_word(&self, canvas: &mut Canvas) {
        let (game, theme) = (self.game(), canvas.theme);
        let (shown, characters) = (game.slots(), game.characters());
        let spelling = game
            .answer_key()
            .map(|key| key.reading().unwrap_or(key.word()));
        let is_right_to_left = is_right_to_left(game.puzzle().word().as_str());
        let widest = shown
            .iter()
            .flatten()
            .map(|text| width(text))
            .max()
            .unwrap_or(1)
            .clamp(1, 2);
        let has_tiles = shown.len() <= 13 && characters.is_empty() && !is_right_to_left;
        let pitch = if has_tiles {
            4
        } else {
            2.max(widest + u16::from(shown.len() < 64))
        };
        let places = slots::place(
            &shown,
            WORD,
            pitch,
            2,
            is_right_to_left && canvas.direction == Direction::Reversed,
        );
        for (at, (slot, &(x, y))) in shown.iter().zip(&places).enumerate() {
            if has_tiles && slot.is_none_or(|text| text.starts_with(char::is_alphabetic)) {
                canvas.tile(
                    x,
                    y,
                    widest,
                    if slot.is_some() {
                        theme.plain
                    } else {
                        theme.dim
                    },
                );
            }
            match (slot, spelling) {
                (Some(text), _) => canvas.text(x, y, text, theme.bright),
                (None, Some(word)) => {
                    canvas.text(x, y, word.cells()[at].text(), theme.alert.underlined())
                }
                (None, None) => canvas.text(
                    x,
                    y,
                    slots::blank(is_right_to_left, canvas.direction),
                    theme.plain,
                ),
            };
        }
        // Each Chinese character stands over the middle of its syllable.
        let mut start = 0;
        for (character, syllable) in characters
            .iter()
            .zip(shown.split(|slot| *slot == Some(" ")))
        {
            let (x, y) = places[start + syllable.len().saturating_sub(1) / 2];
            canvas.text(
                x,
                y - 1,
                character.unwrap_or("□"),
                if character.is_some() {
                    theme.bright
                } else {
                    theme.dim
                },
            );
            start += syllable.len() + 1;
        }
    }

    fn draw_keyboard(&self, canvas: &mut Canvas) {
        let (theme, rules, alphabet) = (
            canvas.theme,
            self.game().puzzle().word().rules(),
            self.game().alphabet(),
        );
        let spacing = if alphabet.len() <= 3 * KEYS_PER_ROW {
            2
        } else {
            1
        };
        for (number, (letter, hit)) in alphabet
            .iter()
            .enumerate()
            .take(KEYS_PER_ROW * usize::from(KEYBOARD.height))
        {
            let (x, y) = (
                KEYBOARD.x + 4 * (number % KEYS_PER_ROW) as u16,
                KEYBOARD.y + spacing * (number / KEYS_PER_ROW) as u16,
            );
            let letter = rules.upper(letter.as_str());
            let (text, style) = match hit {
                None => (format!(" {letter} "), theme.plain),
                Some(true) => (format!("[{letter}]"), theme.bright),
                Some(false) => (format!("-{letter}-"), theme.struck),
            };
            let is_selected = self.key == Some(number) && !self.table.is_over();
            canvas.text(
                x,
                y,
                &text,
                if is_selected { theme.selected } else { style },
            );
            if is_right_to_left(&letter) {
                canvas.keep_in_place(x + 3, y);
            }
            canvas.button(x, y, 3, Input::Pick(number));
        }
    }

    fn draw_card(&self, canvas: &mut Canvas) {
        let (game, table) = (self.game(), &self.table);
        let answer = || table.sitting.answer().unwrap_or_default();
        let (title, text) = match (game.status(), &table.hint) {
            (Status::Won, _) => (
                "FOUND",
                format!(
                    "You win, with {}! The word was {}.",
                    counted(game.misses(), "miss", "misses"),
                    answer()
                ),
            ),
            (Status::Lost, _) => ("HANGED", format!("You lose. The word was {}.", answer())),
            (_, Some(hint)) => ("HINT", hint.clone()),
            (_, None) if table.shows_rules => ("HOW TO PLAY", rules(game)),
            (_, None) => return,
        };
        let text: Vec<_> = [text].into_iter().chain(table.meaning.clone()).collect();
        canvas.card(CARD, title, &text.join("\n"));
    }
}

fn rules(game: &hangman::Game) -> String {
    let cost = match game.puzzle().rules() {
        Rules::Book => "Every new letter uses up a guess, right or wrong.",
        _ => "If not, you lose a life. Find the word before the gallows is finished.",
    };
    let adversary = if game.puzzle().has_adversary() {
        " The adversary switches words for as long as it can."
    } else {
        ""
    };
    format!(
        "Type or click a letter. If it is in the word, it shows wherever it occurs. {cost}{adversary}"
    )
}

impl Screen for Hangman {
    fn begin(&mut self, context: &mut Context) -> Option<String> {
        self.table.begin(context)
    }

    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        if matches!(input, Input::Char(_)) && !self.table.is_over() {
            self.status.clear();
        }
        if let Some(mut field) = self.word.take() {
            match input {
                Input::Enter if !field.text.is_empty() => self.guess(&field.text, context),
                Input::Enter | Input::Escape => {}
                _ => {
                    field.edit(&input);
                    self.word = Some(field);
                }
            }
            return Ok(Next::Stay);
        } else if let Some(next) = self.table.update(&input, context)? {
            return Ok(next);
        }
        match (input, self.key) {
            (Input::Char('!' | '！'), _) => {
                self.table.hint = Some(self.table.sitting.describe());
                self.table.moved(context);
            }
            (Input::Pick(key), _) | (Input::Enter | Input::Char(' '), Some(key)) => {
                self.press(key, context)
            }
            (Input::Enter | Input::Char('='), _) => self.word = Some(Field::default()),
            (Input::Char(letter), _) if self.is_from_another_script(letter) => {
                self.status = format!("'{letter}' is from another alphabet, so it costs nothing.");
            }
            (Input::Char(letter), _) => {
                self.key = None;
                self.guess(&letter.to_string(), context);
            }
            (input @ Input::Paste(_), _) => _ = self.word.insert(Field::default()).edit(&input),
            (Input::Hover(key), _) => self.key = Some(key),
            (Input::Left | Input::BackTab, _) => self.move_key(-1),
            (Input::Right | Input::Tab, _) => self.move_key(1),
            (Input::Up, _) => self.move_key(-(KEYS_PER_ROW as isize)),
            (Input::Down, _) => self.move_key(KEYS_PER_ROW as isize),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let game = self.game();
        self.table.draw_edges(canvas, game.puzzle().has_adversary());
        gallows_art::draw(
            canvas,
            game.gallows(),
            (game.lives(), game.puzzle().lives()),
            &game.lives_text(),
        );
        self.draw_word(canvas);
        self.draw_keyboard(canvas);
        self.draw_card(canvas);
        if let Some(field) = &self.word {
            let end = canvas.text(
                KEYBOARD.x + 1,
                STATUS_ROW,
                "The word is: ",
                canvas.theme.plain,
            );
            field.draw(
                canvas,
                Rect::new(end, STATUS_ROW, WORD.right() - end, 1),
                true,
            );
            return canvas.keys(&[
                ("Enter", "guess the word", Input::Enter),
                ("Esc", "back to letters", Input::Escape),
            ]);
        }
        let left = WORD.x + WORD.width.saturating_sub(width(&self.status) + 1) / 2;
        canvas.text(left, STATUS_ROW, &self.status, canvas.theme.plain);
        if !self.table.is_over() {
            canvas.keys(&[
                ("a-z", "guess", Input::Nothing),
                ("=", "whole word", Input::Char('=')),
                ("?", "best letter", Input::Char('?')),
                ("!", "clue", Input::Char('!')),
                ("/", "rules", Input::Help),
                ("Esc", "menu", Input::Escape),
            ]);
        }
    }

    fn is_slow(&self, input: &Input) -> bool {
        self.table.is_slow(input) || *input == Input::Char('?')
    }

    fn parting_words(&self) -> Option<String> {
        Some(self.table.parting_words())
    }
}
