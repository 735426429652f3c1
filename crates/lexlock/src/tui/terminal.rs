//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::{panic, thread};

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::alt_codes::AltCodes;
use super::input::Input;
use super::theme::Depth;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// Whether the terminal was given back for a stop, and is to be taken again after it.
#[cfg(unix)]
static IS_LENT: AtomicBool = AtomicBool::new(false);

pub struct Terminal(ratatui::Terminal<CrosstermBackend<Frame>>);

impl Terminal {
    /// Goes full-screen, and sends everything that happens to `inputs`.
    pub fn open(depth: Depth, inputs: Sender<Input>) -> io::Result<Self> {
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report_panic(info);
        }));
        #[cfg(unix)]
        watch_signals(inputs.clone())?;
        let terminal = Self(ratatui::Terminal::new(CrosstermBackend::new(Frame {
            bytes: Vec::new(),
            depth,
        }))?);
        take()?;
        thread::spawn(move || {
            let mut alt_codes = AltCodes::default();
            while let Ok(event) = event::read() {
                _ = Input::from_event(alt_codes.plain(event)).map(|input| inputs.send(input));
            }
            _ = inputs.send(Input::Quit);
        });
        Ok(terminal)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.0.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Makes the next frame draw everything, since something else has been on the screen.
    pub fn forget(&mut self) -> io::Result<()> {
        let size = self.0.size()?;
        self.0.resize(Rect::new(0, 0, size.width, size.height))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        EnableMouseCapture,
        cursor::Hide
    )?;
    // The old Windows console has no bracketed paste, and pasting works without it.
    _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Whether the terminal had been taken.
fn give_back() -> bool {
    let was_taken = IS_TAKEN.swap(false, Ordering::SeqCst);
    if was_taken {
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            LeaveAlternateScreen,
            cursor::Show
        );
        _ = disable_raw_mode();
    }
    was_taken
}

/// In raw mode Ctrl-Z is only a key, so it is turned back into a stop for the whole process group.
pub fn suspend() {
    #[cfg(unix)]
    {
        // The shell takes over as soon as a script around us stops, so the terminal goes back first.
        IS_LENT.store(give_back(), Ordering::SeqCst);
        // Unlike SIGTSTP this needs no handler, so a quick `fg` cannot come before the stop.
        _ = rustix::process::kill_current_process_group(rustix::process::Signal::STOP);
    }
}

/// Signals get their own thread, so that they work while the solver is thinking.
#[cfg(unix)]
fn watch_signals(inputs: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            // Holding the output keeps a frame from being drawn on the shell's screen.
            let _output = io::stdout().lock();
            if signal != SIGCONT {
                IS_LENT.fetch_or(give_back(), Ordering::SeqCst);
                _ = signal_hook::low_level::emulate_default_handler(signal);
            } else if IS_LENT.swap(false, Ordering::SeqCst) {
                _ = inputs.send(take().map_or(Input::Quit, |()| Input::Repaint));
            }
        }
    });
    Ok(())
}

/// Gathers a frame and writes it at once, which avoids flicker.
struct Frame {
    bytes: Vec<u8>,
    depth: Depth,
}

impl Write for Frame {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut bytes = std::mem::take(&mut self.bytes);
        if self.depth == Depth::Sixteen {
            bytes = with_basic_colours(&String::from_utf8_lossy(&bytes)).into_bytes();
        }
        let mut out = io::stdout().lock();
        if IS_TAKEN.load(Ordering::SeqCst) {
            out.write_all(&bytes)?;
        }
        out.flush()
    }
}

/// crossterm writes even the 16 basic colours as 256-colour codes, which such terminals lack.
fn with_basic_colours(frame: &str) -> String {
    (0..16).fold(frame.into(), |frame, colour| {
        let basic = if colour < 8 { 30 + colour } else { 82 + colour };
        frame.replace(
            &format!("\x1b[38;5;{colour};48;5;0m"),
            &format!("\x1b[{basic};40m"),
        )
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// The test runs itself again inside a pseudo-terminal, where it panics on purpose.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        if std::env::var_os("PANIC_FULL_SCREEN").is_some() {
            let _terminal = Terminal::open(Depth::None, std::sync::mpsc::channel().0).unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        command.env("PANIC_FULL_SCREEN", "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master
            .try_clone_reader()
            .unwrap()
            .read_to_string(&mut output)
            .unwrap();
        child.wait().unwrap();
        assert!(output.find("\x1b[?1049l").unwrap() < output.find("on purpose").unwrap());
        assert_eq!(pty.master.get_termios(), before);
    }
}
