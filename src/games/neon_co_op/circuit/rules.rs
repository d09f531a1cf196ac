//! Neon Circuit's rules: the same setup and input always give the same run.

use serde::Serialize;
use serde_json::{Value, json};

use super::board::Board;
use super::comet::{self, Comet, Course, Incident, Leap};
use super::layout::{Layout, Rail, Spot, Way};
use super::spike::Spike;
use super::tuning::*;
use crate::edition::Edition;
use crate::sparks;
use engine::digest::Digest;
use engine::input::{Input, Player};
use engine::random::Random;
use engine::setup::Setup;
use raster::{Point, point};

/// Players count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Orb {
        player: usize,
        points: u64,
        /// How many orbs before this one came in quick succession.
        combo: u32,
    },
    Jump {
        player: usize,
    },
    Hop {
        player: usize,
    },
    Spark {
        #[serde(skip)]
        position: Point,
    },
    Hit {
        player: usize,
        cause: Cause,
    },
    ExitOpen,
    CircuitComplete {
        circuit: u32,
        points: u64,
    },
    GameOver {
        score: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Gap,
    Spike,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub edition: Edition,
    pub tick: u64,
    /// From 1.
    pub circuit: u32,
    pub board: Board,
    pub comets: Vec<Comet>,
    pub spikes: Vec<Spike>,
    pub score: u64,
    pub combo: u32,
    /// For how much longer an orb would add to the combo.
    pub combo_ticks: u32,
    /// What that was counted down from.
    pub combo_allowed_ticks: u32,
    /// All the way that the comets have come, in segments.
    pub light_segments: f32,
    /// What the last tick brought.
    pub events: Vec<Event>,
    seed: u64,
    random: Random,
}

/// Where the players start: on the outer rail, one at the top and one at the bottom.
fn starts(layout: &Layout) -> [Spot; 2] {
    let offset = point(0.5 * CIRCUIT_RADII.x, CIRCUIT_RADII.y + RAIL_SPACING);
    [EXIT - offset, EXIT + offset].map(|position| layout.nearest(Rail::Outer, position))
}

fn board(seed: u64, circuit: u32, edition: Edition, random: &mut Random) -> Board {
    let layout = Layout::new(seed, circuit, edition);
    let start = starts(&layout)[0];
    Board::new(layout, start, random)
}

impl Rules {
    pub fn new(setup: &Setup) -> Rules {
        let mut random = Random::new(setup.seed, "rules");
        let edition = Edition::of(setup);
        let board = board(setup.seed, 1, edition, &mut random);
        let comets = starts(&board.layout)[..=setup.players as usize]
            .iter()
            .map(|&spot| Comet::new(&board, spot))
            .collect();
        let mut rules = Rules {
            edition,
            tick: 0,
            circuit: 1,
            board,
            comets,
            spikes: Vec::new(),
            score: 0,
            combo: 0,
            combo_ticks: 0,
            combo_allowed_ticks: COMBO_TICKS,
            light_segments: 0.0,
            events: Vec::new(),
            seed: setup.seed,
            random,
        };
        rules.populate();
        rules
    }

    pub fn is_over(&self) -> bool {
        self.tick == RUN_TICKS
    }

    /// What the last orb's points were multiplied by, for as long as the combo lasts.
    pub fn multiplier(&self) -> u32 {
        if self.edition == Edition::First || self.combo_ticks == 0 {
            1
        } else {
            (self.combo + 1).min(MOST_MULTIPLIER)
        }
    }

    fn allow_combo(&mut self, ticks: u32) {
        self.combo_ticks = ticks + 1;
        self.combo_allowed_ticks = ticks;
    }

    /// Gives a combo that is alive more time than an orb does.
    fn stretch_combo(&mut self, ticks: u32) {
        if self.edition == Edition::Second && self.combo_ticks > 0 {
            self.allow_combo(ticks);
        }
    }

    pub fn tick(&mut self, input: &Input) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        self.tick += 1;
        self.combo_ticks = self.combo_ticks.saturating_sub(1);
        for (index, player) in Player::BOTH.into_iter().enumerate().take(self.comets.len()) {
            self.ride(index, player, input);
            self.gather(index);
        }
        self.board.tick(&self.occupied());
        self.spikes
            .iter_mut()
            .for_each(|spike| spike.tick(&self.board.layout, &self.comets, &mut self.random));
        self.meet_spikes();
        self.meet_at_exit();
        (0..self.comets.len()).for_each(|index| self.keep_an_orb_in_reach(index));
        if self.is_over() {
            self.events.push(Event::GameOver { score: self.score });
        }
    }

    /// Where the comets are, and where they will land. One player alone fills all four places.
    fn occupied(&self) -> [Point; 4] {
        std::array::from_fn(|index| {
            let comet = &self.comets[index / 2 % self.comets.len()];
            comet
                .spot()
                .filter(|_| index % 2 == 1)
                .map_or(comet.position, |spot| self.board.layout.point(spot))
        })
    }

    /// Gives a new board its spikes and orbs, the first of them straight ahead of each player.
    fn populate(&mut self) {
        let (layout, occupied) = (self.board.layout.clone(), self.occupied());
        let count = (SPIKES.start + self.circuit as usize - 1).min(SPIKES.end - 1);
        let pitch = layout.track(Rail::Inner).segments() as f32 / count as f32;
        let spot = |index: usize| Spot { rail: Rail::Inner, along: pitch * index as f32 };
        self.spikes = (0..count).map(|index| Spike::new(&layout, spot(index), &mut self.random)).collect();
        for start in self.comets.iter().filter_map(Comet::spot) {
            self.board.place_orb(&occupied, &mut self.random, |board, spot| {
                board.ride(start, spot, Way::Clockwise).is_some()
            });
        }
        if self.edition == Edition::First {
            Rail::BOTH.into_iter().for_each(|rail| self.restock(rail));
        }
    }

    fn restock(&mut self, rail: Rail) {
        for _ in self.board.orbs.iter().filter(|orb| orb.spot.rail == rail).count()..ORBS_PER_RAIL {
            self.board.place_orb(&self.occupied(), &mut self.random, |_, spot| spot.rail == rail);
        }
    }

    fn ride(&mut self, index: usize, player: Player, input: &Input) {
        let comet = &mut self.comets[index];
        let from = comet.position;
        let incident = comet.tick(&self.board, input, player);
        self.light_segments += (comet.position - from).length() / SEGMENT_LENGTH;
        match incident {
            Some(Incident::Leapt(Leap::Jump)) => self.events.push(Event::Jump { player: index + 1 }),
            Some(Incident::Leapt(Leap::Hop)) => self.events.push(Event::Hop { player: index + 1 }),
            Some(Incident::MetGap) if comet.immunity_ticks == 0 => self.hit(index, Cause::Gap),
            Some(Incident::MetGap) | None => {}
        }
    }

    fn hit(&mut self, index: usize, cause: Cause) {
        let comet = &mut self.comets[index];
        (comet.trail_segments, comet.immunity_ticks) = ((comet.trail_segments / 2).max(1), IMMUNITY_TICKS);
        if self.edition == Edition::Second {
            self.combo_ticks = 0;
        }
        self.events.push(Event::Hit { player: index + 1, cause });
    }

    fn gather(&mut self, index: usize) {
        let comet = &mut self.comets[index];
        let Some(found) =
            self.board.orbs.iter().position(|orb| (orb.position - comet.position).length() <= ORB_REACH)
        else {
            return;
        };
        let orb = self.board.orbs.remove(found);
        let leap_factor = if std::mem::take(&mut comet.has_leapt) { 2 } else { 1 };
        let is_on_rail = comet.spot().is_some();
        let points = leap_factor * self.count_orb(is_on_rail);
        let comet = &mut self.comets[index];
        self.score += points;
        (comet.charge, comet.orbs) = ((comet.charge + 1).min(MOST_CHARGES), comet.orbs + 1);
        comet.trail_segments += u32::from(comet.orbs.is_multiple_of(ORBS_PER_TRAIL_SEGMENT));
        self.events.push(Event::Orb { player: index + 1, points, combo: self.combo });

        let (occupied, was_open) = (self.occupied(), self.board.is_open());
        self.board.reroute(&occupied, &mut self.random);
        match self.edition {
            _ if was_open => {}
            _ if self.board.is_open() => {
                self.events.push(Event::ExitOpen);
                self.stretch_combo(EXIT_COMBO_TICKS);
            }
            Edition::First => self.restock(orb.spot.rail),
            Edition::Second => self.place_next_orb(index),
        }
    }

    /// Adds it to the combo, and returns its points.
    fn count_orb(&mut self, is_on_rail: bool) -> u64 {
        // Once the exit is open, orbs no longer raise the combo. Those on the rails only charge the hop, or nobody would leave.
        if self.edition == Edition::Second && self.board.is_open() {
            if is_on_rail {
                return ORB_POINTS;
            }
            self.stretch_combo(self.combo_ticks.max(COMBO_TICKS));
            return ORB_POINTS * u64::from(self.multiplier());
        }
        self.combo = if self.combo_ticks > 0 { self.combo + 1 } else { 0 };
        self.allow_combo(COMBO_TICKS);
        match self.edition {
            Edition::First => ORB_POINTS + if self.combo > 0 { COMBO_POINTS } else { 0 },
            Edition::Second => ORB_POINTS * u64::from(self.multiplier()),
        }
    }

    /// Near enough to keep the combo, for a player who sets off the right way. That is often behind.
    fn place_next_orb(&mut self, index: usize) {
        let (comet, occupied) = (&self.comets[index], self.occupied());
        if self.board.orbs.len() >= self.comets.len() {
            return;
        }
        let reach = NEAREST_NEXT_ORB_SEGMENTS
            ..FARTHEST_NEXT_ORB_SHARE * COMBO_TICKS as f32 * comet.segments_per_tick();
        let first_way =
            if self.random.below(100) < ORB_BEHIND_PERCENT { comet.way.reversed() } else { comet.way };
        for way in [first_way, first_way.reversed()] {
            let is_in_reach = |board: &Board, spot| {
                comet.distance_to(spot, way, board).is_some_and(|far| reach.contains(&far))
            };
            if self.board.place_orb(&occupied, &mut self.random, is_in_reach) {
                return;
            }
        }
    }

    /// Adds an orb for a player who could not get to any with the charge in hand.
    fn keep_an_orb_in_reach(&mut self, index: usize) {
        let (comet, occupied) = (&self.comets[index], self.occupied());
        let Some(here) = comet.spot() else { return };
        let has_orb = |from: Spot| self.board.orbs.iter().any(|orb| self.board.are_joined(from, orb.spot));
        // The way to the open exit is a hop, so until that is charged a jump is a step back.
        let may_leap = !self.board.is_open() || comet.charge == MOST_CHARGES;
        let landing = |way| {
            comet::leap(&self.board, here, way, comet.charge).filter(|_| may_leap).map(|(_, landing)| landing)
        };
        if has_orb(here) || Way::BOTH.into_iter().filter_map(landing).any(has_orb) {
            return;
        }
        let is_placed = landing(self.random.pick(&Way::BOTH)).into_iter().chain([here]).any(|from| {
            self.board.place_orb(&occupied, &mut self.random, |board, spot| board.are_joined(from, spot))
        });
        if !is_placed {
            // A short stretch has no room to spare: it goes halfway to the farther end.
            let rooms = Way::BOTH.map(|way| (way, self.board.room(here, way)));
            let (way, room) = if rooms[0].1 > rooms[1].1 { rooms[0] } else { rooms[1] };
            self.board.put_orb(self.board.layout.moved(
                here,
                way,
                room.min(2.0 * SHORTEST_STRETCH_SEGMENTS) / 2.0,
            ));
        }
    }

    fn meet_spikes(&mut self) {
        for index in 0..self.comets.len() {
            let comet = &self.comets[index];
            if comet.is_exposed() && self.spikes.iter().any(|spike| spike.gap(comet.position) < 0.0) {
                self.hit(index, Cause::Spike);
            }
        }
        for spike in &mut self.spikes {
            let gaps = self.comets.iter().map(|comet| (spike.gap(comet.position), comet.is_exposed()));
            let nearest = gaps.min_by(|first, second| first.0.total_cmp(&second.0));
            if nearest.is_some_and(|(gap, is_exposed)| spike.passing.advance(gap, !is_exposed)) {
                self.score += sparks::POINTS;
                self.events.push(Event::Spark { position: spike.position });
            }
        }
    }

    fn meet_at_exit(&mut self) {
        if self.comets.iter().all(|comet| matches!(comet.course, Course::AtExit { .. })) {
            let points = if self.edition == Edition::First {
                0
            } else {
                CIRCUIT_POINTS * u64::from(self.multiplier())
            };
            self.score += points;
            self.events.push(Event::CircuitComplete { circuit: self.circuit, points });
            self.stretch_combo(LAUNCH_COMBO_TICKS);
            self.circuit += 1;
            self.board = board(self.seed, self.circuit, self.edition, &mut self.random);
            for (comet, start) in self.comets.iter_mut().zip(starts(&self.board.layout)) {
                comet.launch(&self.board, start, Way::Clockwise);
            }
            return self.populate();
        }
        // Whoever has waited in vain is put back: behind the partner, if the partner is on the way.
        let layout = &self.board.layout;
        let partner = self
            .comets
            .iter()
            .find_map(|comet| Some((comet.spot()?, comet)).filter(|(spot, _)| spot.rail == Rail::Inner));
        let (landing, way) = partner.map_or(
            (layout.moved(layout.junction, Way::Clockwise, 2.0), Way::Clockwise),
            |(spot, comet)| {
                let flown = (LAUNCH_TICKS * comet.segments_per_tick()).min(layout.distance(
                    spot,
                    layout.junction,
                    comet.way,
                ));
                (layout.moved(spot, comet.way, flown - 2.0), comet.way)
            },
        );
        for comet in &mut self.comets {
            if comet.course == (Course::AtExit { ticks_waited: PARTNER_TICKS }) {
                comet.launch(&self.board, landing, way);
            }
        }
    }

    pub fn hash(&self) -> u64 {
        let counts =
            [self.tick, self.score, self.circuit.into(), self.board.laid as u64, self.random.clone().word()];
        let digest = self.comets.iter().fold(Digest::EMPTY.numbers(&counts), |digest, comet| {
            digest.numbers(
                &[comet.charge, comet.trail_segments, comet.orbs, comet.immunity_ticks].map(u64::from),
            )
        });
        let places = self
            .comets
            .iter()
            .map(|comet| comet.position)
            .chain(self.spikes.iter().map(|spike| spike.position));
        places
            .chain(self.board.orbs.iter().map(|orb| orb.position))
            .chain(self.board.gaps.iter().map(|gap| self.board.layout.point(gap.middle)))
            .fold(digest, |digest, place| {
                digest.numbers(&[place.x, place.y].map(|value| value.to_bits().into()))
            })
            .finish()
    }

    pub fn state(&self) -> Value {
        let place = |place: Point| json!({ "x": place.x, "y": place.y });
        let player = |comet: &Comet| json!({ "x": comet.position.x, "y": comet.position.y, "charge": comet.charge, "trail": comet.trail_segments });
        json!({
            "score": self.score,
            "circuit": self.circuit,
            "multiplier": self.multiplier(),
            "players": self.comets.iter().map(player).collect::<Value>(),
            "hazards": self.spikes.iter().map(|spike| place(spike.position)).collect::<Value>(),
            "orbs": self.board.orbs.iter().map(|orb| place(orb.position)).collect::<Value>(),
            "gaps": self.board.gaps.iter().map(|gap| place(self.board.layout.point(gap.middle))).collect::<Value>(),
        })
    }
}
