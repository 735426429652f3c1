//! Running the program with a data folder of its own.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_lexlock");
pub const BOARD: &str =
    "SCORPION,FLOGGING,CROPPERS,MIGRAINE,FOOTNOTE,REFINERY,VAULTING,VICARAGE,PROTRACT,DESCENTS";

pub struct Home(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        path
    }

    /// Arguments are split at spaces; `~` stands for a space within one.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args.split_whitespace().map(|arg| arg.replace('~', " ")));
        command
            .current_dir(self.path())
            .env("LEXLOCK_HOME", self.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
    Home::new().run(args, input)
}

impl Ran {
    #[track_caller]
    pub fn json_lines(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        let [value] = self.json_lines().try_into().unwrap();
        value
    }

    /// Succeeded, and printed these in order.
    #[track_caller]
    pub fn says(&self, pieces: &[&str]) {
        assert_eq!(self.status, 0, "{self:?}");
        let mut rest = self.out.as_str();
        for piece in pieces {
            rest = rest
                .split_once(piece)
                .unwrap_or_else(|| panic!("no {piece:?} in order in:\n{}", self.out))
                .1;
        }
    }

    /// Failed with this status and one line that names the cause.
    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert_eq!(
            (self.status, self.err.lines().count()),
            (status, 1),
            "{self:?}"
        );
        assert!(self.err.contains(cause), "{self:?}");
    }
}
