//! Saved runs: a header that says how to start, and an input script. `docs/commands.md` has the format.

use std::fmt;

use super::input::{Action, Button, Controls, Input};
use super::script::{Script, Step};
use super::setup::{Choices, Orientation, Players};
use super::text_file::LineError;
use super::words::{look_up, quoted};

const FORMAT: u32 = 1;
/// Room for a long run, so that recording one does not allocate.
const EXPECTED_STEPS: usize = 8192;
const KEYS: [&str; 10] =
    ["format", "program", "mode", "rules", "seed", "orientation", "players", "ticks", "score", "hash"];

/// How a run stood when it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ticks: u64,
    pub score: u64,
    pub hash: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub program: String,
    pub seed: u64,
    pub choices: Choices,
    pub claim: Outcome,
    pub script: Script,
}

impl Replay {
    pub fn parse(text: &str) -> Result<Replay, LineError> {
        let header = Header::parse(text)?;
        let format: u32 = header.number("format")?;
        if format != FORMAT {
            return Err(header.error(
                "format",
                format!("format {format} is not one that this version reads; upgrade neon-cabinet"),
            ));
        }
        if let Some(unknown) = header.unknown {
            return Err(unknown);
        }
        let orientations = Orientation::BOTH.into_iter().map(|orientation| (orientation.name(), orientation));
        let orientation = look_up("orientation", header.value("orientation")?, orientations);
        let players = look_up(
            "number of players",
            header.value("players")?,
            Players::ALL.into_iter().map(|players| (players.digit(), players)),
        );
        let hash = u64::from_str_radix(header.value("hash")?, 16);
        Ok(Replay {
            program: header.value("program")?.to_lowercase(),
            seed: header.number("seed")?,
            choices: Choices {
                revision: Some(header.number("rules")?),
                mode: header.value("mode").ok().map(str::to_lowercase),
                players: players.map_err(|message| header.error("players", message))?,
                orientation: orientation.map_err(|message| header.error("orientation", message))?,
                ..Choices::default()
            },
            claim: Outcome {
                ticks: header.number("ticks")?,
                score: header.number("score")?,
                hash: hash
                    .map_err(|_| header.error("hash", "the hash must be 16 hexadecimal digits".into()))?,
            },
            script: Script::parse_after(text, header.lines)?,
        })
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Replay { program, seed, choices, claim, script } = self;
        writeln!(formatter, "format {FORMAT}\nprogram {program}")?;
        if let Some(mode) = &choices.mode {
            writeln!(formatter, "mode {mode}")?;
        }
        writeln!(formatter, "rules {}\nseed {seed}", choices.revision.unwrap_or(1))?;
        writeln!(
            formatter,
            "orientation {}\nplayers {}",
            choices.orientation.name(),
            choices.players.digit()
        )?;
        write!(
            formatter,
            "ticks {}\nscore {}\nhash {:016x}\n\n{script}",
            claim.ticks, claim.score, claim.hash
        )
    }
}

/// The `key value` lines before the first step.
struct Header<'a> {
    /// Each of [`KEYS`], with its line and value.
    found: Vec<(&'static str, usize, &'a str)>,
    /// Held back, since in a newer format the version is the better thing to report.
    unknown: Option<LineError>,
    lines: usize,
}

impl<'a> Header<'a> {
    fn parse(text: &'a str) -> Result<Header<'a>, LineError> {
        let mut header = Header { found: Vec::new(), unknown: None, lines: 0 };
        for line in text
            .lines()
            .take_while(|line| !line.trim_start().starts_with(|first: char| first.is_ascii_digit()))
        {
            header.lines += 1;
            let line = line.split('#').next().unwrap_or(line).trim();
            let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let error = |message| LineError { line: header.lines, message };
            match KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key)) {
                Some(key) if header.found.iter().any(|found| found.0 == key) => {
                    return Err(error(format!("'{key}' is given twice; keep one")));
                }
                Some(key) => header.found.push((key, header.lines, value.trim())),
                None if line.is_empty() || header.unknown.is_some() => {}
                None => {
                    header.unknown =
                        look_up("key", key, KEYS.into_iter().map(|key| (key, ()))).err().map(error)
                }
            }
        }
        Ok(header)
    }

    fn error(&self, key: &str, message: String) -> LineError {
        LineError { line: self.found.iter().find(|found| found.0 == key).map_or(1, |found| found.1), message }
    }

    fn value(&self, key: &str) -> Result<&'a str, LineError> {
        let missing = || {
            self.error(
                key,
                format!("the header has no '{key}' line; a replay is made by 'sim --record' or by playing"),
            )
        };
        self.found.iter().find(|found| found.0 == key).map(|found| found.2).ok_or_else(missing)
    }

    fn number<T: std::str::FromStr>(&self, key: &str) -> Result<T, LineError> {
        let value = self.value(key)?;
        value
            .parse()
            .map_err(|_| self.error(key, format!("{key} must be a whole number, not {}", quoted(value))))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// For a replay file, which this keeps small: the buttons, and the pointer while it is down.
    Buttons,
    Everything,
}

/// Writes down a run's input. The program is fed from what was written, so a
/// replay cannot differ from the run, whatever was pressed during a pause.
#[derive(Clone, Debug)]
pub struct Recorder {
    detail: Detail,
    steps: Vec<Step>,
    controls: Controls,
    pub ticks: u64,
}

impl Recorder {
    pub fn new(detail: Detail) -> Recorder {
        Recorder {
            detail,
            steps: Vec::with_capacity(EXPECTED_STEPS),
            controls: Controls::default(),
            ticks: 0,
        }
    }

    pub fn record(&mut self, input: &Input) -> &Input {
        let is_thorough = self.detail == Detail::Everything;
        let pointer = input.pointer().filter(|&now| {
            (is_thorough || input.is_held(Button::Click)) && self.controls.last_input().pointer() != Some(now)
        });
        if let Some(pointer) = pointer {
            self.write(Action::Point(pointer.x as i32, pointer.y as i32));
        }
        for button in Button::all().filter(|button| {
            matches!(button, Button::Of(..) | Button::Click) || is_thorough && *button == Button::AltClick
        }) {
            let (was_held, is_held) = (self.controls.last_input().is_held(button), input.is_held(button));
            if was_held && (!is_held || input.was_pressed(button)) {
                self.write(Action::Release(button));
            }
            if is_held && (!was_held || input.was_pressed(button)) {
                self.write(Action::Press(button));
            }
        }
        if is_thorough && !input.typed.is_empty() {
            self.write(Action::Type(input.typed.clone()));
        }
        self.ticks += 1;
        self.controls.tick()
    }

    pub fn script(&self) -> Script {
        Script::from_steps(&self.steps)
    }

    fn write(&mut self, action: Action) {
        self.controls.apply(&action);
        self.steps.push(Step { tick: self.ticks, action });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text_file::decode;

    const SAMPLE: &str = "format 1\nprogram dodger\nrules 1\nseed 7\norientation portrait\nplayers 2\nticks 90\nscore 1\nhash 00000000000000ff\n\n3 press left\n9 point 4 -5\n";

    #[test]
    fn a_replay_is_written_as_it_was_read() {
        assert_eq!(Replay::parse(SAMPLE).unwrap().to_string(), SAMPLE);
        assert_eq!(Replay::parse(&SAMPLE.to_uppercase().replace('\n', " \n\n")), Replay::parse(SAMPLE));
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (good, bad, line, cause) in [
            ("format 1", "format 2\nweather rain", 1, "upgrade"),
            ("seed 7", "sead 7", 4, "did you mean 'seed'?"),
            ("score 1", "score lots", 8, "whole number"),
            ("score 1", "score 1\nscore 9", 9, "twice"),
            ("ticks 90\n", "", 1, "no 'ticks' line"),
            ("press left", "press lift", 11, "unknown button"),
        ] {
            let error = Replay::parse(&SAMPLE.replace(good, bad)).unwrap_err();
            assert!(error.line == line && error.message.contains(cause), "{error}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::seeded(2000))]

        #[test]
        fn any_bytes_spliced_into_a_replay_never_panic(start in 0..SAMPLE.len(), length in 0..SAMPLE.len(), noise: Vec<u8>) {
            let mut bytes = SAMPLE.as_bytes().to_vec();
            bytes.splice(start..(start + length).min(SAMPLE.len()), noise);
            if let Ok(replay) = decode(&bytes).and_then(|text| Replay::parse(&text)) {
                prop_assert_eq!(Replay::parse(&replay.to_string()), Ok(replay));
            }
        }

        #[test]
        fn a_recording_plays_back_the_input_that_the_program_got(
            ticks in prop::collection::vec((prop::collection::vec((0..4_u8, 0..26_usize), 0..4), any::<bool>()), 0..30)
        ) {
            let (mut outer, mut recorder, mut given) = (Controls::default(), Recorder::new(Detail::Buttons), Vec::new());
            for (actions, is_paused) in ticks {
                for (verb, number) in actions {
                    let button = Button::all().nth(number).unwrap();
                    outer.apply(&[Action::Press(button), Action::Release(button), Action::Tap(button), Action::Point(number as i32, 0)][verb as usize]);
                }
                let input = outer.tick();
                if !is_paused {
                    let recorded = recorder.record(input).clone();
                    prop_assert_eq!(recorded.across(crate::input::Player::One), input.across(crate::input::Player::One));
                    given.push(recorded);
                }
            }
            let (mut script, mut controls) = (Script::parse(&recorder.script().to_string()).unwrap(), Controls::default());
            for (tick, given) in (0..).zip(&given) {
                script.play(tick, &mut controls);
                prop_assert_eq!(controls.tick(), given);
            }
        }
    }
}
