//! Input scripts: one timed [`Action`] a line. `docs/commands.md` has the format.

use std::fmt;
use std::sync::Arc;

use super::input::{Action, Button, Controls, FARTHEST_POINTER};
use super::text_file::LineError;
use super::words::{look_up, quoted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// It acts on the tick from this one to the next.
    pub tick: u64,
    pub action: Action,
}

/// Steps in tick order, and how far they have been played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    steps: Arc<[Step]>,
    played: usize,
}

#[derive(Clone, Copy)]
enum Verb {
    Button(fn(Button) -> Action),
    Point,
    Type,
}

const VERBS: [(&str, Verb); 5] = [
    ("press", Verb::Button(Action::Press)),
    ("release", Verb::Button(Action::Release)),
    ("tap", Verb::Button(Action::Tap)),
    ("point", Verb::Point),
    ("type", Verb::Type),
];

impl Script {
    pub fn from_steps(steps: &[Step]) -> Script {
        Script { steps: steps.into(), played: 0 }
    }

    pub fn parse(text: &str) -> Result<Script, LineError> {
        Script::parse_after(text, 0)
    }

    /// Reads what follows the first `skipped` lines.
    pub fn parse_after(text: &str, skipped: usize) -> Result<Script, LineError> {
        let buttons: Vec<(String, Button)> =
            Button::all().map(|button| (button.to_string(), button)).collect();
        let mut steps: Vec<Step> = Vec::new();
        for (index, line) in text.lines().enumerate().skip(skipped) {
            let fail = |message| LineError { line: index + 1, message };
            let line = line.split('#').next().unwrap_or(line).trim();
            if line.is_empty() {
                continue;
            }
            let step = parse_step(line, &buttons).map_err(fail)?;
            if let Some(last) = steps.last().filter(|last| last.tick > step.tick) {
                return Err(fail(format!(
                    "tick {} comes after tick {}; put the steps in tick order",
                    step.tick, last.tick
                )));
            }
            steps.push(step);
        }
        Ok(Script { steps: steps.into(), played: 0 })
    }

    /// The steps up to `tick` that have not been taken yet.
    pub fn take_due(&mut self, tick: u64) -> &[Step] {
        let first = self.played;
        self.played += self.steps[first..].iter().take_while(|step| step.tick <= tick).count();
        &self.steps[first..self.played]
    }

    /// Sends `controls` the steps up to `tick`.
    pub fn play(&mut self, tick: u64, controls: &mut Controls) {
        for step in self.take_due(tick) {
            controls.apply(&step.action);
        }
    }
}

impl fmt::Display for Script {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.steps.iter().try_for_each(|step| writeln!(formatter, "{} {}", step.tick, step.action))
    }
}

/// The first word of `text`, and the rest.
fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn parse_step(line: &str, buttons: &[(String, Button)]) -> Result<Step, String> {
    let (tick, rest) = split_word(line);
    let tick = tick.parse().map_err(|_| {
        format!("{} is not a tick; a step starts with a whole number, as in '30 press left'", quoted(tick))
    })?;
    let (verb, rest) = split_word(rest);
    if verb.is_empty() {
        return Err(format!("the tick has no action; write it like '{tick} press left'"));
    }
    let action = match look_up("action", verb, VERBS.into_iter())? {
        Verb::Button(_) if rest.is_empty() => {
            return Err(format!("the button is missing; write it like '{tick} {verb} left'"));
        }
        Verb::Button(_) if !split_word(rest).1.is_empty() => {
            return Err(format!("{} follows the button; write one step a line", quoted(split_word(rest).1)));
        }
        Verb::Button(action) => {
            let name = rest
                .get(..3)
                .filter(|prefix| prefix.eq_ignore_ascii_case("p1."))
                .map_or(rest, |_| &rest[3..]);
            action(look_up("button", name, buttons.iter().map(|(name, button)| (name, *button)))?)
        }
        Verb::Point => {
            let coordinate = |word: &str| {
                word.parse().ok().filter(|value| (-FARTHEST_POINTER..=FARTHEST_POINTER).contains(value))
            };
            let (x, y) = split_word(rest);
            let place = coordinate(x).zip(coordinate(y));
            let (x, y) = place.ok_or_else(|| {
                format!(
                    "{} is not a place; give two whole numbers, as in '{tick} point 480 270'",
                    quoted(rest)
                )
            })?;
            Action::Point(x, y)
        }
        Verb::Type if rest.is_empty() => {
            return Err(format!("there is nothing to type; write it like '{tick} type frog'"));
        }
        Verb::Type => Action::Type(rest.chars().filter(|character| !character.is_control()).collect()),
    };
    Ok(Step { tick, action })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::input::{Control, Player};
    use crate::text_file::decode;

    #[test]
    fn reads_every_kind_of_step_however_it_is_spaced_or_capitalised() {
        let text = "# a run\n 0\tPRESS  Right \n\n30 release p1.right\n45 tap P2.a # once\n60 point 480 -7\n70 type Frog legs\n";
        let actions: Vec<_> = Script::parse(text)
            .expect("it is valid")
            .steps
            .iter()
            .map(|step| (step.tick, step.action.clone()))
            .collect();
        let expected = [
            (0, Action::Press(Control::Right.button())),
            (30, Action::Release(Control::Right.button())),
            (45, Action::Tap(Button::Of(Player::Two, Control::A))),
            (60, Action::Point(480, -7)),
            (70, Action::Type("Frog legs".into())),
        ];
        assert_eq!(actions, expected);
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (line, cause) in [
            ("press left", "'press' is not a tick"),
            ("-1 press left", "'-1' is not a tick"),
            ("9", "no action"),
            ("9 pres left", "did you mean 'press'?"),
            ("9 press", "button is missing"),
            ("9 press lfet", "did you mean 'left'?"),
            ("9 press left right", "'right' follows the button"),
            ("9 point 1.5 2", "two whole numbers"),
            ("9 point 1 2 3", "two whole numbers"),
            ("9 type", "nothing to type"),
            ("4 tap a", "tick 4 comes after tick 5"),
        ] {
            let error = Script::parse(&format!("5 tap a\n\n{line}")).expect_err(line);
            assert!(error.line == 3 && error.message.contains(cause), "{line}: {error}");
        }
    }

    /// Steps in any order, a few of them wrong, among blank lines and comments.
    fn nearly_a_script() -> impl Strategy<Value = String> {
        let line = prop_oneof![
            6 => "[1-3] ((press|release|tap) (p[12]\\.)?(left|a|coin)|point -?[0-9]{1,3} [0-9]|type \\PC{1,4})",
            2 => " ?(#\\PC{0,4})?",
            1 => "[0-9]{1,21} (press|tap|point|type) (p[12].|\\PC){0,4}( -?[0-9]{1,11})?",
            1 => "\\PC{0,3}\\x00?",
        ];
        prop::collection::vec(line, 0..6).prop_map(|lines| lines.join("\n"))
    }

    fn read(bytes: &[u8]) -> Result<Script, LineError> {
        Script::parse(&decode(bytes)?)
    }

    /// No fewer than it has in any encoding: each line but the last ends in one of these bytes.
    fn most_lines(bytes: &[u8]) -> usize {
        let unended = bytes.strip_suffix(b"\n").unwrap_or(bytes);
        unended.split(|byte| b"\r\n".contains(byte)).count()
    }

    proptest! {
        #![proptest_config(crate::seeded::seeded(2000))]
        #[test]
        fn any_bytes_give_a_script_or_a_line_that_exists(
            bytes in prop_oneof![any::<Vec<u8>>(), nearly_a_script().prop_map(String::into_bytes)]
        ) {
            match read(&bytes) {
                Ok(script) => prop_assert_eq!(read(script.to_string().as_bytes()), Ok(script)),
                Err(error) => prop_assert!((1..=most_lines(&bytes)).contains(&error.line), "{error}"),
            }
        }

        #[test]
        fn the_line_that_is_named_is_the_first_one_at_fault(text in nearly_a_script()) {
            let lines: Vec<&str> = text.lines().collect();
            let is_faulty = |&count: &usize| Script::parse(&lines[..count].join("\n")).is_err();
            let named = Script::parse(&text).err().map(|error| error.line);
            prop_assert_eq!(named, (1..=lines.len()).find(is_faulty));
        }
    }
}
