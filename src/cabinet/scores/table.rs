//! What tells one score table from another, and how that is spelled on disk.

use std::fmt;

use engine::date::Date;
use engine::game::{BotRun, Label};
use engine::setup::{Choices, Difficulty, Orientation, Players, Setup};
use serde::{Deserialize, Serialize};

const DAILY: &str = "-daily-";

/// Runs share a table only if they were played under the same conditions.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Table {
    /// A file may name a program that this build lacks.
    pub program: String,
    #[serde(rename = "table")]
    pub name: TableName,
}

/// Spelled like `landscape-1p-normal-r1`, and then any mode but the first, and any `-daily-2026-01-31`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum TableName {
    Known {
        choices: Choices,
        day: Option<Date>,
    },
    /// From a later version. It is kept just as it is.
    Unknown(String),
}

impl Table {
    /// `day` is for the daily run.
    pub fn of(label: &Label, setup: &Setup, day: Option<Date>) -> Table {
        Table { program: label.id.to_string(), name: TableName::Known { choices: label.choices(setup), day } }
    }

    /// Whether both are daily tables, and differ only in the day.
    pub fn is_another_day_of(&self, other: &Table) -> bool {
        let TableName::Known { choices, day: Some(day) } = &self.name else { return false };
        let TableName::Known { choices: other_choices, day: Some(other_day) } = &other.name else {
            return false;
        };
        self.program == other.program && choices == other_choices && day != other_day
    }

    /// The bots' runs under the same conditions.
    pub fn bot_runs(&self, label: &Label) -> &'static [BotRun] {
        let TableName::Known { choices, .. } = &self.name else { return &[] };
        let setup = label.setup(choices, 0);
        if label.choices(&setup) == *choices { label.bot_runs(&setup) } else { &[] }
    }

    /// Its name for players, after its program's, without the parts that go without saying.
    pub fn describe(&self, label: &Label) -> String {
        let TableName::Known { choices, day } = &self.name else {
            return format!("{} · {}", label.title, self.name);
        };
        let mut parts = vec![label.title.to_owned()];
        parts.extend(choices.mode.clone());
        if label.portrait_stage.is_some() {
            parts.push(choices.orientation.name().into());
        }
        if choices.players != Players::One {
            parts.push(format!("{} players", choices.players.digit()));
        }
        if label.mode(choices).is_none_or(|mode| mode.has_choice_of_difficulty()) {
            parts.push(choices.difficulty.name().into());
        }
        let revision = choices.revision.unwrap_or(1);
        if let Some(mode) = label.mode(choices).filter(|mode| mode.revision != revision) {
            parts.push(format!(
                "{} rules ({revision})",
                if revision < mode.revision { "older" } else { "newer" }
            ));
        }
        if let Some(day) = day {
            parts.push(format!("daily {day}"));
        }
        parts.join(" · ")
    }
}

impl fmt::Display for TableName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (choices, day) = match self {
            TableName::Known { choices, day } => (choices, day),
            TableName::Unknown(spelling) => return formatter.write_str(spelling),
        };
        let Choices { orientation, players, difficulty, revision, mode } = choices;
        write!(
            formatter,
            "{}-{}p-{}-r{}",
            orientation.name(),
            players.digit(),
            difficulty.name(),
            revision.unwrap_or(1)
        )?;
        if let Some(mode) = mode {
            write!(formatter, "-{mode}")?;
        }
        if let Some(day) = day {
            write!(formatter, "{DAILY}{day}")?;
        }
        Ok(())
    }
}

fn parse(spelling: &str) -> Option<TableName> {
    let (conditions, day) = match spelling.split_once(DAILY) {
        Some((conditions, day)) => (conditions, Some(day.parse().ok()?)),
        None => (spelling, None),
    };
    let mut parts = conditions.splitn(5, '-');
    let orientation = parts.next()?;
    let players = parts.next()?.strip_suffix('p')?;
    let difficulty = parts.next()?;
    let choices = Choices {
        orientation: Orientation::BOTH.into_iter().find(|known| known.name() == orientation)?,
        players: Players::ALL.into_iter().find(|known| known.digit() == players)?,
        difficulty: Difficulty::ALL.into_iter().find(|known| known.name() == difficulty)?,
        revision: Some(parts.next()?.strip_prefix('r')?.parse().ok()?),
        mode: parts.next().map(String::from),
    };
    Some(TableName::Known { choices, day })
}

impl From<String> for TableName {
    fn from(spelling: String) -> TableName {
        parse(&spelling).filter(|name| name.to_string() == spelling).unwrap_or(TableName::Unknown(spelling))
    }
}

impl From<TableName> for String {
    fn from(name: TableName) -> String {
        name.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_keeps_its_spelling_whether_or_not_it_is_understood() {
        for (spelling, is_known) in [
            ("landscape-1p-normal-r1", true),
            ("portrait-2p-easy-r12-two-words-daily-2026-01-31", true),
            ("landscape-3p-normal-r1", false),
            ("landscape-1p-normal-r01", false),
            ("landscape-1p-normal-r1-daily-2026-1-31", false),
            ("", false),
        ] {
            let name = TableName::from(spelling.to_owned());
            assert_eq!(name.to_string(), spelling);
            assert_eq!(matches!(name, TableName::Known { .. }), is_known, "{spelling}");
        }
    }
}
