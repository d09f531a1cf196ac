//! Starting in the middle of a seed's rain.

use engine::TICKS_PER_SECOND;
use engine::setup::Setup;

use super::Rules;
use super::escape::Forecast;
use super::event::{Event, Events};
use super::field::Variant;
use super::rain::Rain;

/// What he would like of his first place, best first: how long he can stand there, and with what room in his widths.
const COMFORTS: [(u64, f64); 5] = [(90, 0.2), (60, 0.1), (30, 0.1), (15, 0.0), (1, 0.0)];

/// An unranked run as it stands at `tick`, with everyone on a place from which they can survive.
pub fn start(setup: &Setup, tick: u64) -> Rules {
    let mut rules = Rules { is_ranked: false, ..Rules::new(setup) };
    let mut unheard = Events::default();
    while rules.rain.tick < tick {
        unheard.0.clear();
        rules.rain.begin_tick(&mut unheard);
        rules.rain.end_tick();
    }
    let steps = safe_place(&rules.rain);
    for runner in &mut rules.runners {
        runner.steps = steps;
        if rules.rain.variant == Variant::Classic {
            runner.score = tick / u64::from(TICKS_PER_SECOND);
        }
    }
    rules.events.0.retain(|&(event, _)| event == Event::GameStart);
    rules
}

pub fn safe_place(rain: &Rain) -> i32 {
    let field = rain.field;
    if let Some(steps) = rain.formations.as_ref().and_then(|formations| formations.safe_place(rain.tick)) {
        return steps;
    }
    let central_place = |(rest_ticks, margin): (u64, f64)| {
        let forecast = Forecast::new(field, margin * field.player_width(), rain.hazards().copied());
        let restful = forecast.restful(rain.tick..rain.tick + rest_ticks);
        (-field.most_steps..=field.most_steps)
            .filter(|&steps| restful.contains(steps))
            .min_by_key(|steps| steps.abs())
    };
    // The last of them asks for no more than the rain guarantees.
    COMFORTS.into_iter().find_map(central_place).unwrap_or(0)
}
