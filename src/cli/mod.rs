//! The command line: one file a command. This layer wires the others together.

mod arguments;
mod errands;
mod failure;
mod list;
mod pacing;
mod play;
mod session;
mod shot;
mod sim;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use arguments::Common;
use failure::Failure;

/// Nick Land Dodger: a neon arcade game, drawn without a GPU.
///
/// With no command, it plays: 'neon-cabinet --portrait' is 'neon-cabinet play --portrait'.
#[derive(Parser)]
#[command(name = "neon-cabinet", version)]
struct CommandLine {
    #[command(flatten)]
    common: Common,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window and play
    Play(play::Arguments),
    /// List the programs
    List(list::Arguments),
    /// Run without a window, and print a trace as JSON Lines
    Sim(sim::Arguments),
    /// Save one frame as a PNG picture
    Shot(shot::Arguments),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let outcome = match CommandLine::try_parse_from(with_default_command(std::env::args_os().collect())) {
        Ok(CommandLine { common, command }) => match command {
            Command::Play(arguments) => play::run(&arguments, &common),
            Command::List(arguments) => list::run(&arguments),
            Command::Sim(arguments) => sim::run(&arguments, &common),
            Command::Shot(arguments) => shot::run(&arguments, &common),
        },
        Err(error) if error.use_stderr() => Err(Failure::from(error)),
        Err(help) => help.print().map_err(Failure::from),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Inserts `play` unless the words name a command, or nearly do.
fn with_default_command(mut words: Vec<OsString>) -> Vec<OsString> {
    const MOST_TYPOS: usize = 1;
    let definition = CommandLine::command();
    let mut rest = words.iter().skip(1).map(|word| word.to_string_lossy());
    let mut first = rest.next();
    // Step over the options that may come before a command.
    while let Some(option) = first.as_ref().and_then(|word| word.strip_prefix("--")) {
        let name = option.split('=').next();
        if !definition.get_arguments().any(|argument| argument.get_long() == name) {
            break;
        }
        first = rest.nth(usize::from(!option.contains('=')));
    }
    let is_command = first.is_some_and(|word| {
        let mut commands = definition.get_subcommands().map(clap::Command::get_name);
        ["help", "-h", "--help", "-V", "--version"].contains(&&*word)
            || commands.any(|command| strsim::damerau_levenshtein(command, &word) <= MOST_TYPOS)
    });
    if !is_command {
        words.insert(words.len().min(1), "play".into());
    }
    words
}
