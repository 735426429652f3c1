//! A teacher's choices for a round.

use lexlock_core::Kind;
use lexlock_core::hangman::Drawing;
use lexlock_play::series::{RoundSetup, deal_round, share_round};
use lexlock_play::{List, Setup, Starter, drawing_name, message};

use super::form::{Form, Setting, cycle, on_or_off};
use super::round_code::RoundCode;
use crate::context::Context;
use crate::failure::Result;
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::screen::{Next, Screen};
use crate::wording::worded;

const WORDS: [Option<usize>; 6] = [None, Some(5), Some(10), Some(15), Some(20), Some(30)];
const LIVES: [usize; 9] = [3, 4, 5, 6, 7, 8, 9, 10, 12];
const DRAWINGS: [Drawing; 3] = [Drawing::Snowman, Drawing::Flower, Drawing::Gallows];

const TERMS: [Setting; 5] = [
    Setting {
        name: "round-words",
        about: "setting-round-words-about",
        value: |preferences| match preferences.round.words {
            Some(words) => message!("words-count", words = words),
            None => message!("round-all-words"),
        },
        change: |preferences, back| {
            preferences.round.words = cycle(&WORDS, &preferences.round.words, back)
        },
    },
    Setting {
        name: "round-lives",
        about: "setting-round-lives-about",
        value: |preferences| message!("verbatim", text = preferences.round_lives),
        change: |preferences, back| {
            preferences.round_lives = cycle(&LIVES, &preferences.round_lives, back)
        },
    },
    Setting {
        name: "setting-drawing",
        about: "setting-round-drawing-about",
        value: |preferences| drawing_name(preferences.round.drawing),
        change: |preferences, back| {
            preferences.round.drawing = cycle(&DRAWINGS, &preferences.round.drawing, back)
        },
    },
    Setting {
        name: "round-clues",
        about: "setting-round-clues-about",
        value: |preferences| on_or_off(preferences.round.shows_clues),
        change: |preferences, _| preferences.round.shows_clues ^= true,
    },
    Setting {
        name: "round-shuffled",
        about: "setting-round-shuffled-about",
        value: |preferences| on_or_off(preferences.round.is_shuffled),
        change: |preferences, _| preferences.round.is_shuffled ^= true,
    },
];

pub struct RoundForm {
    form: Form,
    list: List,
    /// One seed, so that the round that is played is the one whose code was shown.
    seed: u64,
}

impl RoundForm {
    pub fn new(context: &mut Context) -> Self {
        Self {
            form: Form::new(&TERMS),
            list: context.menu_list_for(Kind::Hangman),
            seed: context.next_seed(),
        }
    }
}

impl Screen for RoundForm {
    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let preferences = &context.preferences;
        let list = self.list.clone();
        let seed = self.seed;
        let level = preferences.level(Kind::Hangman);
        let round = RoundSetup {
            setup: Setup {
                chances: Some(preferences.round_lives),
                ..Setup::from_menu(Kind::Hangman, level, &list)
            },
            terms: preferences.round.clone(),
        };
        Ok(match input.as_shortcut() {
            Input::Enter => Next::find(context, move |starter| {
                let round = deal_round(&round, &list, seed, starter.library)?;
                Starter { list, ..starter }.round(&round)
            }),
            Input::Char('c') => Next::search(
                move |library| share_round(&deal_round(&round, &list, seed, library)?),
                |_: &mut Self, shared, _| Next::Open(Box::new(RoundCode::new(shared))),
            ),
            input => self.form.update(input, context),
        })
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let names = [worded(&self.list.name())]
            .into_iter()
            .chain(self.list.category.clone());
        canvas.title(&say!("menu-round"), &names.collect::<Vec<_>>().join(" · "));
        self.form.draw(canvas, context);
        canvas.keys(&[
            ("↑↓", say!("key-move"), Input::Down),
            ("←→", say!("key-change"), Input::Right),
            ("Enter", say!("key-start"), Input::Enter),
            ("c", say!("key-code"), Input::Char('c')),
            ("Esc", say!("key-back"), Input::Escape),
        ]);
    }
}
