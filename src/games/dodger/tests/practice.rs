//! Starting in the middle.

use super::*;
use crate::rules::practice;

#[test]
fn practice_has_the_seeds_own_rain_from_a_place_where_he_can_live_and_earns_no_rank() {
    for (mode, orientation) in MODES.into_iter().flat_map(|mode| ORIENTATIONS.map(|way| (mode, way))) {
        let setup = setup(mode, 7, orientation);
        let mut whole = Rules::new(&setup);
        let mut controls = Controls::default();
        for from_tick in (0..12_300).step_by(437) {
            while whole.rain.tick < from_tick {
                bot::drive(&whole, Skill::Perfect, &mut controls);
                whole.tick(controls.tick());
            }
            let mut practised = practice::start(&setup, from_tick);
            assert_eq!(practised.events.0, [(Event::GameStart, None)], "he is in place, with no entrance");
            let rain = |rules: &Rules| {
                rules.rain.bits.iter().map(|bit| (bit.x, bit.y(from_tick))).collect::<Vec<_>>()
            };
            assert_eq!(rain(&practised), rain(&whole));
            let events = play(&mut practised, from_tick + 620, bot(Skill::Perfect));
            assert!(!practised.is_over(), "{} {orientation:?}, from {from_tick}", mode.name);
            assert!(!events.iter().any(|(_, event)| matches!(event, Event::Rank { .. })));
        }
    }
}
