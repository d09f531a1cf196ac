//! How a command goes wrong, and how that is told.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::files::FileError;
use crate::screen::window::WindowError;
use engine::words::printable;

#[derive(Debug)]
pub enum Failure {
    Usage(String),
    Failed(String),
    /// Whoever was reading our output has had enough, which is no fault.
    ClosedPipe,
}

/// Says something on standard error, with no control code but the ends of its lines.
/// Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: impl Display) {
    let lines: Vec<String> = message.to_string().split('\n').map(printable).collect();
    let _ = writeln!(io::stderr(), "neon-cabinet: {}", lines.join("\n"));
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Failure::ClosedPipe => return ExitCode::SUCCESS,
            Failure::Failed(message) => (message, 1),
            Failure::Usage(message) => (message, 2),
        };
        warn(message);
        ExitCode::from(status)
    }
}

/// From writing to standard output; other files have a [`FileError`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Failed(format!("cannot write to standard output: {error}")),
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Failure {
        Failure::Failed(error.to_string())
    }
}

impl From<WindowError> for Failure {
    fn from(error: WindowError) -> Failure {
        Failure::Failed(error.to_string())
    }
}

/// clap's message, cut down to the cause and any tip.
impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Failure {
        let text = error.to_string();
        let is_cause = |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more information");
        let is_useful = |line: &&str| !line.is_empty() && !line.starts_with("tip: to pass");
        let cause =
            text.lines().map(str::trim).take_while(is_cause).filter(is_useful).collect::<Vec<_>>().join(" ");
        let cause = cause.trim_start_matches("error: ").replace(" tip: ", "; ");
        Failure::Usage(format!("{cause}\nAdd --help to see the commands and options."))
    }
}
