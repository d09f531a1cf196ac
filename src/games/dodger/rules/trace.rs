//! The rules as the trace and replays see them.

use engine::digest::Digest;
use serde_json::{Value, json};

use super::Rules;
use super::field::{Bit, Progress, Variant};
use super::runner::Runner;

/// Saved runs hold this, so what it covers of classic for one can never change.
pub fn hash(rules: &Rules) -> u64 {
    let first = &rules.runners[0];
    let counts =
        [rules.rain.tick, first.steps as u64, first.score, first.combo.into(), rules.is_over().into()];
    let mut digest = Digest::EMPTY.numbers(&counts).numbers(&rules.rain.spawner_words());
    for bit in &rules.rain.bits {
        let numbers = [bit.x.to_bits(), bit.size.to_bits(), bit.spawn_tick, standing(bit, first)];
        digest = digest.numbers(&numbers).bytes(bit.glyph.as_bytes());
    }
    if rules.is_for_two() || rules.rain.variant == Variant::Meltdown {
        for Runner { steps, score, heat, hit, .. } in &rules.runners {
            let hit_tick = hit.map_or(0, |hit| hit.tick);
            digest = digest.numbers(&[*steps as u64, *score, hit_tick]);
            digest = digest.numbers(&[heat.multiplier, heat.grazes.into(), heat.dashes.into()]);
        }
    }
    digest.finish()
}

pub fn events(rules: &Rules) -> Vec<Value> {
    let mut lines = Vec::new();
    for (event, player) in &rules.events.0 {
        let mut line = json!(event);
        if let Some(player) = player.filter(|_| rules.is_for_two()) {
            line["player"] = player.number().into();
        }
        lines.push(line);
    }
    lines
}

pub fn state(rules: &Rules) -> Value {
    let rain = &rules.rain;
    let is_meltdown = rain.variant == Variant::Meltdown;
    let place =
        |runner: &Runner| json!({ "x": rain.field.player_x(runner.steps), "y": rain.field.player_y() });
    let add_heat = |runner: &Runner, fields: &mut Value| {
        if is_meltdown {
            fields["multiplier"] = runner.heat.multiplier.into();
            fields["dashes"] = runner.heat.dashes.into();
        }
    };
    let player = |runner: &Runner| {
        let mut fields = place(runner);
        fields["alive"] = runner.is_alive().into();
        fields["score"] = runner.score.into();
        add_heat(runner, &mut fields);
        fields
    };
    let bit = |bit: &Bit| {
        let mut fields = json!({ "x": bit.x, "y": bit.y(rain.tick), "size": bit.size, "glyph": bit.glyph });
        if is_meltdown {
            fields["shattered"] = (bit.progress == Progress::Shattered).into();
        }
        fields
    };
    let mut state = json!({
        "speed": rain.speed(),
        "score": rules.score(),
        "combo": rules.leader().combo,
        "player": place(&rules.runners[0]),
        "bits": rain.bits.iter().map(bit).collect::<Value>(),
        "players": rules.runners.iter().map(player).collect::<Value>(),
    });
    add_heat(&rules.runners[0], &mut state);
    state
}

/// How `bit` stands with `runner`, as a number.
fn standing(bit: &Bit, runner: &Runner) -> u64 {
    match bit.progress {
        Progress::Falling if runner.hit.is_some_and(|hit| hit.bit.is(bit)) => 3,
        Progress::Falling => bit.came_close[runner.player as usize].into(),
        Progress::Dodged => 2,
        Progress::Shattered => 4,
    }
}
