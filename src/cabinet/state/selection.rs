//! Which program is chosen, and how a run of it would be set up.

use engine::date::Date;
use engine::digest::Digest;
use engine::game::{Cartridge, Catalogue, Custom, Label, Purpose};
use engine::setup::{Choices, Mode, Orientation, Players, Setup};
use raster::{Point, Rect, point, rect};

use crate::checkpoints::Checkpoint;
use crate::scores::Table;
use crate::widgets::page::{TALL_STAGE, WIDE_STAGE, fitted};

/// The most that the short side of a menu's stage grows to, for a screen of 5 by 4.
const SQUAREST_SIDE: f32 = 768.0;

/// Where each run's seed comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeding {
    Fresh,
    Chosen(u64),
    /// From the date, so that everyone has the same.
    Daily,
}

#[derive(Clone)]
pub struct Selection {
    pub catalogue: Catalogue,
    /// The program that is selected or running.
    pub chosen: Cartridge,
    pub choices: Choices,
    pub seeding: Seeding,
    /// Runs start here, unranked, in a mode that can be practised.
    pub practice_from_tick: Option<u64>,
    /// Runs of the chosen program start like this, unscored.
    pub custom: Option<Custom>,
    /// The size of a kiosk's screen, in any unit. Its menus grow to fill it.
    pub kiosk_screen: Option<Point>,
    pub today: Date,
}

fn at_origin(size: Point) -> Rect {
    rect(0.0, 0.0, size.x, size.y)
}

impl Selection {
    pub fn label(&self) -> &'static Label {
        self.chosen.label
    }

    pub fn setup(&self, seed: u64) -> Setup {
        let is_daily = self.seeding == Seeding::Daily && !self.label().keeps_replays();
        Setup { is_daily, ..self.label().setup(&self.choices, seed) }
    }

    pub fn mode(&self) -> &'static Mode {
        self.setup(0).mode
    }

    pub fn choose_mode(&mut self, mode: &Mode) {
        self.choices.mode = Some(mode.name.to_owned());
        self.choices.revision = None;
        self.practice_from_tick = None;
    }

    /// Chooses what the run of `checkpoint` began with, which was `setup`.
    pub fn follow(&mut self, checkpoint: &Checkpoint, setup: &Setup) {
        let label = self.label();
        let mut choices = label.choices(setup);
        // What this program has no choice of stays as it is, for the others.
        if label.portrait_stage.is_none() {
            choices.orientation = self.choices.orientation;
        }
        if !label.is_for_two() {
            choices.players = self.choices.players;
        }
        self.choices = choices;
        self.seeding = match checkpoint.day() {
            Some(_) => Seeding::Daily,
            None if checkpoint.entry.chosen_seed => Seeding::Chosen(setup.seed),
            None => Seeding::Fresh,
        };
    }

    /// That of a run started now.
    pub fn purpose(&self) -> Purpose {
        if self.custom.is_some() {
            return Purpose::Custom;
        }
        match self.practice_from_tick {
            Some(from_tick) if self.mode().can_be_practised() => Purpose::Practice { from_tick },
            _ => Purpose::Play,
        }
    }

    /// How many would play.
    pub fn players(&self) -> Players {
        self.setup(0).players
    }

    /// Today, if this is the daily run.
    pub fn day(&self) -> Option<Date> {
        (self.seeding == Seeding::Daily).then_some(self.today)
    }

    pub fn daily_seed(&self) -> u64 {
        Digest::EMPTY.bytes(self.today.to_string().as_bytes()).finish()
    }

    /// The table that a run started now would enter.
    pub fn table(&self) -> Table {
        self.table_of(self.label(), self.choices.players)
    }

    pub fn table_of(&self, label: &Label, players: Players) -> Table {
        let setup = label.setup(&Choices { players, ..self.choices.clone() }, 0);
        Table::of(label, &setup, self.day())
    }

    /// 16 by 9, wide or tall.
    pub fn usual_stage(&self) -> Rect {
        match self.choices.orientation {
            Orientation::Landscape => at_origin(WIDE_STAGE),
            Orientation::Portrait => at_origin(TALL_STAGE),
        }
    }

    pub fn menu_stage(&self) -> Rect {
        let Some(screen) = self.kiosk_screen else { return self.usual_stage() };
        let short_side = |share: f32| (WIDE_STAGE.x * share).round().clamp(WIDE_STAGE.y, SQUAREST_SIDE);
        at_origin(match self.choices.orientation {
            Orientation::Landscape => point(WIDE_STAGE.x, short_side(screen.y / screen.x)),
            Orientation::Portrait => point(short_side(screen.x / screen.y), TALL_STAGE.y),
        })
    }

    pub fn game_stage(&self) -> Rect {
        at_origin(self.label().stage(self.choices.orientation))
    }

    /// For what is written over a game on the stage `game`. It has that shape, so the game stays where it was.
    /// A kiosk's has the units of its menus, so that words stay large where the game has to be shrunk.
    pub fn stage_over(&self, game: Point) -> Rect {
        let shown = fitted(game, self.menu_stage());
        let shown = point(shown.width, shown.height);
        at_origin(if shown.x < game.x && self.kiosk_screen.is_some() { shown } else { game })
    }

    pub fn pause_stage(&self) -> Rect {
        self.stage_over(self.label().stage(self.choices.orientation))
    }

    /// For a title and results, which fit a tall screen even where their game does not.
    pub fn poster_stage(&self) -> Rect {
        let fits = self.choices.orientation == self.setup(0).orientation;
        if fits && self.kiosk_screen.is_none() { self.game_stage() } else { self.menu_stage() }
    }
}
