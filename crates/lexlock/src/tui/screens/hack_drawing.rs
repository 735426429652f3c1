//! Hack: the memory dump, the log and the cards beside them.

use lexlock_core::Status;
use lexlock_core::hack::{Dump, Event, Game, Move, Spot, Style};
use lexlock_core::text::counted;
use ratatui::layout::Rect;

use super::hack::Hack;
use crate::bidi::is_right_to_left;
use crate::store::Direction;
use crate::tui::canvas::Canvas;
use crate::tui::field::draw_end;
use crate::tui::input::Input;

const TOP: u16 = 4;
const COLUMNS: [u16; 2] = [1, 22];
const SIDE: Rect = Rect::new(44, TOP, 35, 13);
/// In columns a second.
const DUMP_SPEED: usize = 1100;
const LOG_SPEED: usize = 140;

const RULES: &str = "\
One word is the password. A wrong
guess shows its likeness: letters
right and in the right place.
   guess     M E N D
   password  M I N D
             ✓ · ✓ ✓  likeness 3
Pairs like (..) or <..> in a row
remove a dud or restore tries.";

pub fn draw(screen: &Hack, canvas: &mut Canvas, notebook: bool) {
    let (game, table) = (screen.game(), &screen.table);
    table.draw_edges(canvas, game.puzzle().has_adversary());
    let whole = |canvas: &mut Canvas| {
        draw_header(game, canvas);
        draw_dump(screen, canvas, notebook);
    };
    if screen.is_opening {
        canvas.typed(DUMP_SPEED, whole)
    } else {
        whole(canvas)
    }

    let card_end = match &table.hint {
        _ if table.is_over() => draw_ending(screen, canvas),
        Some(hint) => canvas.card(SIDE, "HINT", hint),
        None if table.shows_rules => draw_rules(canvas),
        None => TOP,
    };
    draw_log(screen, canvas, card_end);
    if !table.is_over() {
        canvas.keys(&[
            ("←↑↓→", "move", Input::Nothing),
            ("Tab", "word", Input::Tab),
            ("Enter", "try", Input::Enter),
            ("?", "hint", Input::Char('?')),
            (
                "#",
                if notebook { "notebook on" } else { "notebook" },
                Input::Char('#'),
            ),
            ("/", "rules", Input::Help),
            ("Esc", "menu", Input::Escape),
        ]);
    }
}

fn draw_rules(canvas: &mut Canvas) -> u16 {
    let height = RULES.lines().count() as u16 + 2;
    let inside = canvas.frame(
        Rect::new(SIDE.x - 1, SIDE.y - 2, SIDE.width + 2, height),
        "HOW TO PLAY",
    );
    canvas.paragraph(inside, RULES, canvas.theme.plain);
    SIDE.y - 2 + height
}

fn draw_header(game: &Game, canvas: &mut Canvas) {
    let (theme, tries) = (canvas.theme, game.view().tries());
    let (line, style) = match game.status() {
        Status::Won => ("ACCESS GRANTED. WELCOME BACK.", theme.bright),
        Status::Lost => ("TERMINAL LOCKED.", theme.alert),
        Status::Playing if tries == 1 => ("!!! LAST TRY: A MISS LOCKS YOU OUT !!!", theme.alert),
        Status::Playing => ("MEMORY EXPOSED. PASSWORD REQUIRED.", theme.plain),
    };
    canvas.text(1, 1, line, style);
    let label = match game.dump().style() {
        Style::Fallout4 => {
            format!(
                "Tries remaining: {}",
                if tries > 10 {
                    format!("{tries} ")
                } else {
                    String::new()
                }
            )
        }
        _ => format!("{} LEFT: ", counted(tries, "TRY", "TRIES")),
    };
    let end = canvas.text(1, 2, &label, theme.plain);
    let end = canvas.text(
        end,
        2,
        &"■ ".repeat(tries.min(10)),
        if tries == 1 {
            theme.alert
        } else {
            theme.bright
        },
    );
    canvas.text(
        end,
        2,
        &"□ ".repeat(game.puzzle().tries().min(10).saturating_sub(tries)),
        theme.dim,
    );
}

fn draw_dump(screen: &Hack, canvas: &mut Canvas, notebook: bool) {
    let (game, theme) = (screen.game(), canvas.theme);
    let (dump, view) = (game.dump(), game.view());
    let lit = match game.password() {
        Some(password) => dump.cells_of(password),
        None => dump.spot(screen.cursor).map(|spot| spot.cells()),
    };
    let (lit, candidates) = (lit.unwrap_or_default(), view.candidates());
    for line in 0..dump.rows() {
        for (side, left) in COLUMNS.into_iter().enumerate() {
            let (row, y) = (side * dump.rows() + line, TOP + line as u16);
            let left = canvas.text(left, y, &dump.address(row), theme.dim) + 1;
            let cells = row * Dump::WIDTH..(row + 1) * Dump::WIDTH;
            for (x, cell) in (left..).zip(cells.clone()) {
                canvas.button(x, y, 1, Input::Pick(cell));
                let (mut text, mut style) = (dump.text(cell..cell + 1), theme.plain);
                if let Some(Spot::Word(word, whole)) = dump.spot(cell) {
                    if canvas.direction == Direction::Reversed && is_right_to_left(&text) {
                        let mirrored =
                            whole.start.max(cells.start) + whole.end.min(cells.end) - 1 - cell;
                        text = dump.text(mirrored..mirrored + 1);
                    }
                    let was_tried = view.clues().iter().any(|clue| clue.word == word);
                    style = if was_tried || (notebook && !candidates.contains(&word)) {
                        theme.struck
                    } else {
                        theme.bright
                    };
                    // Not every terminal dims or strikes out, so the notebook changes the case too.
                    if notebook && style == theme.struck {
                        text = view.board().rules().lower(&text);
                    }
                }
                canvas.text(
                    x,
                    y,
                    &text,
                    if lit.contains(&cell) {
                        theme.selected
                    } else {
                        style
                    },
                );
            }
        }
    }
}

fn draw_ending(screen: &Hack, canvas: &mut Canvas) -> u16 {
    let (game, table) = (screen.game(), &screen.table);
    let password = table.sitting.answer().unwrap_or_default();
    let (title, verdict) = match game.status() {
        Status::Won => (
            "ACCESS GRANTED",
            format!(
                "You win, in {}.",
                counted(game.view().clues().len(), "try", "tries")
            ),
        ),
        _ => (
            "LOCKED OUT",
            format!("You lose. The password was {password}."),
        ),
    };
    let text: Vec<_> = [verdict].into_iter().chain(table.meaning.clone()).collect();
    canvas.card(SIDE, title, &text.join("\n\n"))
}

fn log_entry(game: &Game, step: Move, event: Event) -> [String; 2] {
    let (board, dump) = (game.view().board(), game.dump());
    let chosen = match step {
        Move::Guess(word) => board.words()[word].to_string(),
        Move::Trick(cell) => dump.trick_text(cell),
        _ => String::new(),
    };
    let reply = match event {
        Event::Likeness(clue) if clue.likeness == board.length() => "Password accepted.".into(),
        Event::Likeness(_) => format!("Denied. {}", game.reply(event)),
        _ => game.reply(event),
    };
    [chosen, reply]
}

/// The log grows upward from the prompt, and the latest entry types itself out.
fn draw_log(screen: &Hack, canvas: &mut Canvas, top: u16) {
    let (game, theme) = (screen.game(), canvas.theme);
    let prompt = TOP + game.dump().rows() as u16 - 1;
    let mut y = prompt - 1;
    for (age, &(step, event)) in game.history().iter().rev().enumerate() {
        let lines = log_entry(game, step, event);
        let Some(start) = y
            .checked_sub(lines.len() as u16)
            .filter(|&start| start >= top)
        else {
            break;
        };
        let entry = |canvas: &mut Canvas| {
            for (y, line) in (start..).zip(&lines) {
                canvas.text(
                    SIDE.x,
                    y,
                    &format!(">{line}"),
                    if y == start {
                        theme.bright
                    } else {
                        theme.plain
                    },
                );
            }
        };
        if age == 0 && !screen.is_opening {
            canvas.typed(LOG_SPEED, entry)
        } else {
            entry(canvas)
        }
        y = start;
    }
    if !screen.table.is_over() {
        let text = match game.dump().spot(screen.cursor) {
            Some(spot) if screen.typed.text.is_empty() => game.dump().text(spot.cells()),
            _ => game.view().board().rules().upper(&screen.typed.text),
        };
        canvas.text(SIDE.x, prompt, ">", theme.plain);
        draw_end(
            canvas,
            Rect::new(SIDE.x + 1, prompt, SIDE.width - 1, 1),
            &text,
            true,
        );
    }
}
