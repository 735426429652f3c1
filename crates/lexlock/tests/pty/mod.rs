//! The program in a real pseudo-terminal, for tests and benchmarks.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a program that has hung takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Session {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
}

impl Session {
    pub fn start(home: &Path, args: &str, environment: &[(&str, &str)]) -> Self {
        let args: Vec<_> = args.split_whitespace().collect();
        Self::of(env!("CARGO_BIN_EXE_lexlock"), home, &args, environment)
    }

    pub fn of(program: &str, home: &Path, args: &[&str], environment: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("LEXLOCK_HOME", home);
        environment
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, chunks)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            child,
            master: pty.master,
            parser: vt100::Parser::new(24, 80, 0),
            output: Vec::new(),
            keyboard,
            chunks,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&Self) -> bool) {
        while !is_ready(self) {
            let Ok(chunk) = self.chunks.recv_timeout(PATIENCE) else {
                panic!(
                    "the screen stayed like this:\n{}",
                    self.parser.screen().contents()
                );
            };
            self.parser.process(&chunk);
            self.output.extend(chunk);
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|session| session.parser.screen().contents().contains(text));
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            _ = self.child.kill();
        }
    }
}
