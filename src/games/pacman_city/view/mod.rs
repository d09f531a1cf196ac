//! Draws a run, back to front.

pub mod beacons;
pub mod brush;
mod buildings;
mod city;
pub mod figures;
pub mod signs;
mod strip;

use std::f32::consts::PI;
use std::fmt::Display;
use std::sync::LazyLock;

use crate::effects::Effects;
use crate::look::*;
use crate::rules::Rules;
use crate::rules::district::District;
use crate::rules::ghosts::Ghost;
use crate::rules::maze::{Food, HEARTH, Heading, START, Tile};
use crate::rules::tuning::*;
use engine::ease;
use engine::game::Surroundings;
use engine::spectacle::{Floater, Popup, Since, banner};
use engine::style::{CYAN, GOLD, NIGHT, PALE, PINK, caption};
use figures::Stamp;
use raster::{Color, Placement, Rect, Scene, Shape, point, rect};

const DOT_RADIUS: f32 = 3.0;
/// Rush has fewer, so they are larger.
const RUSH_DOT_RADIUS: f32 = 4.2;
const PELLET_RADIUS: f32 = 8.0;
const GHOST_RADIUS: f32 = 16.0;
const LABEL_ROOM: Rect = rect(70.0, STRIP_HEIGHT + 60.0, STAGE.x - 140.0, STAGE.y);
/// What a ghost's points gain in size each time that they double.
const LARGER_PER_DOUBLING: f32 = 4.0;
/// The age at which the engine's banners start to fade.
const BANNER_HELD_SECONDS: f32 = 1.0;

static DOTS: LazyLock<[Stamp; 2]> = LazyLock::new(|| {
    [DOT_RADIUS, RUSH_DOT_RADIUS]
        .map(|radius| Stamp::new(6.0 * radius, |centre, scene| figures::dot(centre, radius, scene)))
});

pub fn view(rules: &Rules, effects: &Effects, surroundings: &Surroundings, scene: &mut Scene) {
    let comfort = surroundings.comfort;
    scene.camera(effects.spectacle.shake_offset(STAGE, comfort), 1.0, STAGE * 0.5);
    // The city stands still in a shake: so many bright edges moving at once would be a flash.
    scene.fixed_layer("city");
    city::view(effects.lighting.shines(comfort), scene);
    scene.fixed_layer("food");
    if !rules.is_over() {
        beacons::view(rules, effects.spectacle.seconds, scene);
    }
    food(rules, effects, scene);
    // A panel, a pad and a phone each have a stick of their own.
    if surroundings.prompts.is_at_desk() || rules.steering.knob.is_some() {
        scene.fixed_layer("joystick");
        joystick(rules, effects, scene);
    }
    scene.layer("particles");
    effects.spectacle.particles.view(scene);
    POWER_WAVE.view(effects.pellet.position, effects.pellet.since, scene);
    DEATH_WAVE.view(effects.death.position, effects.death.since, scene);
    effects.bites.iter().for_each(|bite| BITE_WAVE.view(bite.position, bite.since, scene));
    scene.layer("ghosts");
    rules.ghosts.iter().for_each(|ghost| self::ghost(ghost, rules, effects, scene));
    scene.layer("player");
    if rules.has_survived() {
        party(rules, effects, scene);
    } else {
        player(rules, effects, scene);
        scene.layer("labels");
        labels(rules, effects, scene);
    }
    scene.fixed_layer("score");
    strip::view(rules, surroundings.best, scene);
    scene.fixed_layer("flash");
    scene.flash(DEATH_FLASH.color(effects.death.since).faded(comfort.flash));
}

fn food(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let dot = &DOTS[usize::from(rules.rush.is_some())];
    for tile in Tile::all().filter(|tile| rules.food[tile.index()] != Food::None) {
        if rules.food[tile.index()] == Food::Pellet {
            figures::pellet(tile.centre(), PELLET_RADIUS, effects.spectacle.seconds, scene);
        } else {
            // A new trail drops in from above.
            let landed = ease::out(effects.refills[District::of(tile) as usize].progress(REFILL_SECONDS));
            dot.view(Placement::at(tile.centre() - point(0.0, TILE * (1.0 - landed))).faded(landed), scene);
        }
    }
}

fn player(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let is_dying = rules.dying_ticks > 0;
    let chomp = WIDEST_MOUTH_RADIANS * (0.55 + 0.45 * ease::wave(effects.chomp_seconds, CHOMP_SECONDS));
    let collapse = if is_dying { effects.death.since.progress(COLLAPSE_SECONDS) } else { 0.0 };
    // He starts with his face to a wall, so that he waits for a key; he is drawn facing the street.
    let is_waiting = rules.player.tile == START && rules.player.heading == Heading::Up;
    let facing = if is_waiting { Heading::Right } else { rules.player.heading };
    if collapse < 1.0 {
        figures::player(
            rules.player.position(),
            PLAYER_RADIUS,
            facing.offset(),
            ease::between(chomp, PI, collapse),
            scene,
        );
    }
}

fn ghost(ghost: &Ghost, rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let (bite, seconds) =
        (effects.bites[ghost.mind as usize], effects.spectacle.seconds + ghost.mind as usize as f32 * 0.37);
    let bob = if ghost.waiting_ticks > 0 { 2.5 * ease::wave(seconds, 0.8) } else { 0.0 };
    let position = ghost.walker.position() + point(0.0, bob);
    if ghost.is_eaten {
        let way_home = position - bite.position;
        let flown = ease::out(bite.since.progress(EYES_HOME_SECONDS));
        figures::eyes(
            bite.position + way_home * flown,
            GHOST_RADIUS,
            way_home * (1.0 / way_home.length().max(1.0)),
            scene,
        );
    } else if ghost.is_frightened && rules.dying_ticks == 0 || rules.has_survived() {
        let is_blinking = !rules.is_over()
            && rules.power_ticks <= BLINK_TICKS
            && rules.power_ticks % BLINK_PERIOD_TICKS >= BLINK_PERIOD_TICKS / 2;
        let (body, face) = if is_blinking { (PALE, PINK) } else { (FRIGHTENED_COLOR, Color::WHITE) };
        figures::ghost(position, GHOST_RADIUS, body, seconds, scene);
        figures::scared_face(position, GHOST_RADIUS, face, scene);
    } else {
        figures::ghost(position, GHOST_RADIUS, GHOST_COLORS[ghost.mind as usize], seconds, scene);
        figures::eyes(position, GHOST_RADIUS, ghost.intention.offset(), scene);
    }
}

fn joystick(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let faded =
        if effects.keys.seconds.is_finite() { effects.keys.progress(JOYSTICK_FADE_SECONDS) } else { 0.0 };
    let (strength, knob) = (ease::between(1.0, 0.1, faded), rules.steering.knob.unwrap_or_default());
    let base = Shape::circle(JOYSTICK_CENTRE, JOYSTICK_RADIUS);
    scene.fill(base, NIGHT.faded(0.4 * strength));
    scene.fill(base.stroked(2.0), PALE.faded(0.6 * strength));
    for way in Heading::ALL.map(Heading::offset) {
        let arrow = [point(49.0, 0.0), point(39.0, 8.0), point(39.0, -8.0)]
            .map(|corner| JOYSTICK_CENTRE + corner.turned(way));
        scene.fill(Shape::polygon(&arrow), PALE.faded(0.7 * strength));
    }
    let knob = JOYSTICK_CENTRE + knob * (0.6 * JOYSTICK_RADIUS / knob.length().max(JOYSTICK_RADIUS));
    scene.fill(Shape::circle(knob, 22.0), PALE.faded(0.35 * strength));
    scene.fill(Shape::circle(knob, 22.0).stroked(2.0), PALE.faded(0.9 * strength));
}

fn labels(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let mut points = |label: &Floater, popup: &Popup| {
        if popup.number > 0 {
            // Kept clear of him, of the score and of the edges.
            let position = LABEL_ROOM.clamp(popup.position - point(0.0, TILE));
            label.view(
                format_args!("+{}", popup.number),
                &Popup { position, ..*popup },
                label.bounce(popup),
                scene,
            );
        }
    };
    points(&PELLET_LABEL, &Popup { number: PELLET_POINTS, ..effects.pellet });
    for (clearing, color) in effects.clearings.iter().zip(DISTRICT_COLORS) {
        points(&Floater { color: color.mixed(PALE, 0.5), ..POINTS_LABEL }, clearing);
    }
    // Only the latest, since ghosts are often eaten in a heap.
    if let Some(bite) =
        effects.bites.iter().min_by(|first, second| first.since.seconds.total_cmp(&second.since.seconds))
    {
        let doublings = (bite.number / GHOST_POINTS).max(1).ilog2();
        let size = POINTS_LABEL.size + LARGER_PER_DOUBLING * doublings as f32;
        points(&Floater { size, ..POINTS_LABEL }, bite);
    }
    let level = effects.level;
    announce("GO!", Since { seconds: effects.spectacle.seconds }, GOLD, scene);
    if rules.rush.is_some() {
        announce(format_args!("+{}", CITY_POINTS * level.number.saturating_sub(1)), level.since, GOLD, scene);
    } else {
        announce(format_args!("LEVEL {}", level.number), level.since, CYAN, scene);
    }
    if level.since.seconds > 2.0 {
        announce("HURRY!", effects.hurry, PINK, scene);
    }
}

/// A banner over the ghosts' house, where it hides no street. A shadow lifts it from the roofs.
fn announce(words: impl Display, since: Since, color: Color, scene: &mut Scene) {
    let shadow = 1.0 - ease::progress(since.seconds - BANNER_HELD_SECONDS, 0.4);
    if shadow > 0.0 {
        scene.fill(
            Shape::rounded(Rect::around(HEARTH.centre(), 7.0 * TILE, 3.0 * TILE), 4.0),
            NIGHT.faded(0.75 * shadow),
        );
        banner(words, since, HEARTH.centre(), BANNER_SIZE, color, scene);
    }
}

/// A survivor leaps to the middle of the lit city, and is crowned.
fn party(rules: &Rules, effects: &Effects, scene: &mut Scene) {
    let since = effects.spectacle.since_over();
    let leap = ease::out(since.progress(PARTY_LEAP_SECONDS));
    let middle = STAGE * 0.5;
    for _ in 0..2 {
        scene.haze(middle + point(0.0, 40.0), 480.0, 270.0, NIGHT.faded(0.9 * leap));
    }
    let hop = 16.0 * ease::wave(since.seconds, 0.9).abs();
    let place = rules.player.position().mixed(middle - point(0.0, 30.0 + hop), leap);
    let mouth = WIDEST_MOUTH_RADIANS * (0.6 + 0.2 * ease::wave(since.seconds, 0.45));
    figures::champion(place, ease::between(PLAYER_RADIUS, PARTY_RADIUS, leap), mouth, scene);

    let held = Since { seconds: since.seconds.min(BANNER_HELD_SECONDS) };
    banner("TIME UP", held, middle + point(0.0, 85.0), 1.6 * BANNER_SIZE, GOLD, scene);
    scene.text(
        "THE CITY IS YOURS",
        caption(24.0, PALE),
        Placement::at(middle + point(0.0, 143.0)).faded(leap),
    );
}
