//! The ghost of a past run. It is only watched: nothing of it reaches the rules.

use super::rules::Rules;
use super::tuning::RUN_TICKS;
use engine::input::Controls;
use engine::replay::Replay;
use engine::setup::Setup;
use raster::Point;

/// How the past run stood after one tick.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub circuit: u32,
    pub score: u64,
    pub places: [Option<Point>; 2],
}

#[derive(Debug)]
pub struct Ghost(Vec<Moment>);

impl Ghost {
    /// Only a run that finished a circuit leaves one.
    pub fn of(setup: &Setup, replay: &Replay) -> Option<Ghost> {
        let (mut rules, mut script, mut controls) =
            (Rules::new(setup), replay.script.clone(), Controls::default());
        let moment = |rules: &Rules| Moment {
            circuit: rules.circuit,
            score: rules.score,
            places: [0, 1].map(|index| rules.comets.get(index).map(|comet| comet.position)),
        };
        let mut moments = vec![moment(&rules)];
        for tick in 0..replay.claim.ticks.min(RUN_TICKS) {
            script.play(tick, &mut controls);
            rules.tick(controls.tick());
            moments.push(moment(&rules));
        }
        (rules.circuit > 1).then_some(Ghost(moments))
    }

    /// A run that was left early keeps its score, but is nowhere.
    pub fn at(&self, tick: u64) -> Moment {
        let last = self.0[self.0.len() - 1];
        self.0.get(tick as usize).copied().unwrap_or(Moment { places: [None; 2], ..last })
    }
}
