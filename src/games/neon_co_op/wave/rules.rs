//! Neon Wave's rules: the same setup and input always give the same run.

use serde_json::{Value, json};

use super::event::{Event, Weapon};
use super::formation::first_revisions_wave;
use super::hazard::{Hazard, Kind};
use super::tides::{self, RUN_TICKS, TIDES};
use super::tuning::*;
use crate::edition::Edition;
use crate::sparks;
use engine::digest::Digest;
use engine::input::{Button, Control, Input, Player};
use engine::random::Random;
use engine::setup::{Players, Setup};
use engine::{TICK_SECONDS, ease};
use raster::{Point, Rect, point};

#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub centre: Point,
    pub age_ticks: u32,
}

impl Blast {
    pub fn radius(self) -> f32 {
        ease::between(BLAST_RADII.start, BLAST_RADII.end, self.age_ticks as f32 / BLAST_TICKS as f32)
    }
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub edition: Edition,
    pub field: Rect,
    pub tick: u64,
    pub players: Vec<Point>,
    pub hazards: Vec<Hazard>,
    pub health: u32,
    pub immunity_ticks: u32,
    pub score: u64,
    pub sparks: u64,
    /// The sparks that count towards the multiplier.
    pub streak: u32,
    /// Since the last spark, or the multiplier's last fall.
    pub cold_ticks: u32,
    /// The sparks that count towards a blast.
    pub charge: u32,
    pub blast: Option<Blast>,
    /// What the last tick brought.
    pub events: Vec<Event>,
    is_tide_flawless: bool,
    random: Random,
}

/// Where a tick's move in `direction` takes a player. A diagonal is no faster.
pub fn moved(player: Point, direction: Point, field: Rect) -> Point {
    let wanted = player + direction * (PLAYER_SPEED * TICK_SECONDS / direction.length().max(1.0));
    field.grown(-EDGE_MARGIN).clamp(wanted)
}

fn distance_to_line([from, to]: [Point; 2], place: Point) -> f32 {
    let along = (place - from).dot((to - from).normalized()).clamp(0.0, from.distance(to));
    place.distance(from + (to - from).normalized() * along)
}

impl Rules {
    pub fn new(setup: &Setup) -> Rules {
        let edition = Edition::of(setup);
        let (field, pair) = match edition {
            Edition::First => (first::FIELD, first::PAIR_STARTS),
            Edition::Second => (FIELD, PAIR_STARTS),
        };
        Rules {
            edition,
            field,
            tick: 0,
            players: if setup.players == Players::Two { pair.into() } else { vec![LONE_START] },
            hazards: Vec::new(),
            health: HEALTH,
            immunity_ticks: 0,
            score: 0,
            sparks: 0,
            streak: 0,
            cold_ticks: 0,
            charge: 0,
            blast: None,
            events: Vec::new(),
            is_tide_flawless: true,
            random: Random::new(setup.seed, "rules"),
        }
    }

    pub fn is_over(&self) -> bool {
        self.health == 0 || self.edition == Edition::Second && self.tick >= RUN_TICKS
    }

    /// From 0. In the first revision, how often the waves have grown.
    pub fn tide(&self) -> usize {
        match self.edition {
            Edition::First => (self.tick / first::TICKS_PER_EXTRA_SPIKE) as usize,
            Edition::Second => (self.tick.min(RUN_TICKS - 1) / TIDE_TICKS) as usize,
        }
    }

    pub fn multiplier(&self) -> u64 {
        (1 + self.streak / SPARKS_PER_STEP).into()
    }

    pub fn is_charged(&self) -> bool {
        self.charge == SPARKS_PER_BLAST
    }

    /// Its ends, while it cuts.
    pub fn tether(&self) -> Option<[Point; 2]> {
        let ends = <[Point; 2]>::try_from(&self.players[..]).ok()?;
        (self.edition == Edition::Second && ends[0].distance(ends[1]) <= TETHER_LENGTH).then_some(ends)
    }

    pub fn tick(&mut self, input: &Input) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        self.obey(input);
        self.fly();
        self.announce_wave();
        self.tick += 1;
        self.destroy();
        self.collide();
        if self.health > 0 {
            self.spark();
            self.score += 1;
            self.cool();
            if self.edition == Edition::Second && self.tick.is_multiple_of(TIDE_TICKS) {
                self.ebb();
            }
        }
        if self.is_over() {
            self.events.push(Event::GameOver { score: self.score });
        }
    }

    fn obey(&mut self, input: &Input) {
        for (index, player) in (0..self.players.len()).zip(Player::BOTH) {
            let position = self.players[index];
            let follows_pointer = player == Player::One && input.is_held(Button::Click);
            let direction = match input.pointer().filter(|_| follows_pointer) {
                Some(pointer) => (pointer - position) * (1.0 / (PLAYER_SPEED * TICK_SECONDS)),
                None => point(input.across(player) as f32, input.down(player) as f32),
            };
            self.players[index] = moved(position, direction, self.field);
            if input.was_pressed(Button::Of(player, Control::A)) && self.is_charged() {
                self.charge = 0;
                self.blast = Some(Blast { centre: self.players[index], age_ticks: 0 });
                self.events.push(Event::Blast { player: player.number() });
            }
        }
    }

    fn fly(&mut self) {
        let mut shards = Vec::new();
        self.hazards.retain_mut(|hazard| {
            hazard.fly(&self.players);
            match (hazard.kind, hazard.age_ticks) {
                (Kind::Dart, 1) => self.events.push(Event::Dart),
                (Kind::Mine, MINE_FUSE_TICKS) => {
                    shards.extend(hazard.shards());
                    self.events.push(Event::MineBurst { position: hazard.position });
                    return false;
                }
                _ => {}
            }
            !hazard.has_left(self.field)
        });
        self.hazards.append(&mut shards);
    }

    fn announce_wave(&mut self) {
        let wave = match self.edition {
            Edition::First if self.tick.is_multiple_of(first::WAVE_TICKS) => {
                first_revisions_wave(first::WAVE_SIZE + self.tide(), &mut self.random)
            }
            Edition::First => return,
            Edition::Second => {
                let tide = &TIDES[self.tide()];
                let Some(formation) = tide.formation_at(self.tick) else { return };
                self.events.push(Event::Formation { name: formation });
                formation.muster(tide.speed, self.random.pick(&self.players), &mut self.random)
            }
        };
        self.events.push(Event::Wave { size: wave.len() });
        self.hazards.extend((0..).zip(wave).map(|(rank, hazard)| Hazard {
            rank,
            wave_tick: self.tick,
            ..hazard
        }));
    }

    /// The blast destroys every kind, and the tether only spikes.
    fn destroy(&mut self) {
        let (tether, points) = (self.tether(), DESTROYED_POINTS * self.multiplier());
        self.hazards.retain(|hazard| {
            let Hazard { kind, position, .. } = *hazard;
            let by = if !hazard.is_live() {
                return true;
            } else if self.blast.is_some_and(|blast| position.distance(blast.centre) < blast.radius()) {
                Weapon::Blast
            } else if kind == Kind::Spike
                && tether.is_some_and(|ends| distance_to_line(ends, position) < HAZARD_RADIUS)
            {
                Weapon::Tether
            } else {
                return true;
            };
            self.score += points;
            self.events.push(Event::Destroyed { kind, by, points, position });
            false
        });
        let lasting = self.blast.filter(|blast| blast.age_ticks < BLAST_TICKS);
        self.blast = lasting.map(|blast| Blast { age_ticks: blast.age_ticks + 1, ..blast });
    }

    fn collide(&mut self) {
        self.immunity_ticks = self.immunity_ticks.saturating_sub(1);
        let touches = |hazard: &Hazard| hazard.is_live() && hazard.gap(&self.players) < 0.0;
        if self.immunity_ticks == 0
            && let Some(index) = self.hazards.iter().position(touches)
        {
            self.health -= 1;
            self.immunity_ticks = IMMUNITY_TICKS;
            self.streak /= 2;
            self.is_tide_flawless = false;
            self.events
                .push(Event::Hit { health: self.health, position: self.hazards.remove(index).position });
        }
    }

    fn spark(&mut self) {
        for index in 0..self.hazards.len() {
            let hazard = &mut self.hazards[index];
            let (position, gap) = (hazard.position, hazard.gap(&self.players));
            if !hazard.is_live() || !hazard.passing.advance(gap, self.immunity_ticks > 0) {
                continue;
            }
            let points = (self.edition == Edition::Second).then(|| SPARK_POINTS * self.multiplier());
            self.score += points.unwrap_or(sparks::POINTS);
            self.sparks += 1;
            self.events.push(Event::Spark { points, position });
            if self.edition == Edition::Second {
                self.streak = (self.streak + 1).min((HIGHEST_MULTIPLIER - 1) * SPARKS_PER_STEP);
                self.cold_ticks = 0;
                self.events.extend((self.charge + 1 == SPARKS_PER_BLAST).then_some(Event::Charged));
                self.charge = (self.charge + 1).min(SPARKS_PER_BLAST);
            }
        }
    }

    /// The multiplier waits while there is nothing to pass close to.
    fn cool(&mut self) {
        self.cold_ticks += u32::from(!tides::is_rest(self.tick) && self.hazards.iter().any(Hazard::is_live));
        if self.cold_ticks == COOLING_TICKS {
            self.cold_ticks = 0;
            self.streak = self.streak.saturating_sub(SPARKS_PER_STEP);
        }
    }

    fn ebb(&mut self) {
        let flawless = std::mem::replace(&mut self.is_tide_flawless, true);
        let points = TIDE_POINTS * self.multiplier();
        self.hazards.clear();
        self.cold_ticks = 0;
        self.health = (self.health + u32::from(flawless)).min(HEALTH);
        self.score += points;
        self.events.push(Event::Ebb { tide: (self.tick / TIDE_TICKS) as usize, points, flawless });
        if self.is_over() {
            let points = POINTS_PER_HEALTH_LEFT * u64::from(self.health) * self.multiplier();
            self.score += points;
            self.events.push(Event::Victory { points });
        }
    }

    pub fn hash(&self) -> u64 {
        let mut digest = Digest::EMPTY.numbers(&[
            self.tick,
            self.score,
            self.health.into(),
            self.immunity_ticks.into(),
            self.random.clone().word(),
        ]);
        if self.edition == Edition::Second {
            digest = digest.numbers(&[self.streak, self.cold_ticks, self.charge].map(u64::from));
        }
        let places = self.players.iter().chain(self.hazards.iter().map(|hazard| &hazard.position));
        places
            .fold(digest, |digest, place| {
                digest.numbers(&[place.x, place.y].map(|value| value.to_bits().into()))
            })
            .finish()
    }

    pub fn state(&self) -> Value {
        let place = |place: &Point| json!({ "x": place.x, "y": place.y });
        let describe = |hazard: &Hazard| {
            let mut description = place(&hazard.position);
            if self.edition == Edition::Second {
                description["kind"] = json!(hazard.kind);
            }
            description
        };
        let mut state = json!({
            "score": self.score,
            "health": self.health,
            "players": self.players.iter().map(place).collect::<Value>(),
            "hazards": self.hazards.iter().filter(|hazard| hazard.is_live()).map(describe).collect::<Value>(),
        });
        if self.edition == Edition::Second {
            state["tide"] = json!(self.tide() + 1);
            state["multiplier"] = json!(self.multiplier());
            state["charge"] = json!(self.charge);
        }
        state
    }
}
