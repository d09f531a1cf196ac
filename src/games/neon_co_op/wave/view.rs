//! Draws a run, back to front. Enemies lie over all but the scores, which have a strip of their own.

use std::f32::consts::PI;

use super::effects::{Effects, Explosion, Tint};
use super::hazard::nearest;
use super::hazard_view::{self, streak};
use super::hud;
use super::look::*;
use super::mesh::Mesh;
use super::rules::{Blast, Rules};
use super::tides::TIDES;
use super::tuning::*;
use crate::edition::Edition;
use crate::figures;
use crate::palette::{Palette, VOID};
use crate::sparks::Passing;
use engine::drawing::arc;
use engine::ease;
use engine::game::{Comfort, Surroundings};
use engine::spectacle::{Popup, banner};
use engine::style::{GOLD, PALE, caption, neon};
use raster::{Color, Paint, Placement, Point, Rect, Scene, Shape, point};

/// Multiples of these scatter evenly, with no pattern to be seen.
const GOLDEN_ANGLE: f32 = 2.399_963;
const SCATTER: Point = point(0.754_877_7, 0.569_840_3);
const GLARE_RADIUS: f32 = 90.0;
const STARS: usize = 70;
const TETHER_PIECES: usize = 24;

pub fn view(rules: &Rules, effects: &Effects, surroundings: &Surroundings, scene: &mut Scene) {
    let (palette, comfort) = (Palette::of(surroundings.today), surroundings.comfort);
    scene.camera(effects.spectacle.shake_offset(STAGE, comfort), 1.0, STAGE * 0.5);
    let sea_of = |tide: usize| SEA_COLORS[tide % SEA_COLORS.len()].mixed(palette.grid, 0.2);
    let change = effects.tide_began.progress(SEA_CHANGE_SECONDS);
    let sea = sea_of(effects.tide.saturating_sub(1)).mixed(sea_of(effects.tide), change);
    floor(&effects.mesh, rules.field, sea, comfort, scene);

    scene.layer("explosions");
    for explosion in &effects.explosions {
        explode(explosion, &palette, comfort, scene);
    }
    if let Some(blast) = rules.blast.filter(|_| !rules.is_over()) {
        blast_front(blast, sea, comfort, scene);
    }
    scene.layer("words");
    announcement(rules, effects, &palette, scene);
    if rules.is_charged() && !effects.has_blasted && !rules.is_over() {
        hud::blast_prompts(rules, &palette, surroundings.prompts, scene);
    }
    if rules.health > 0 {
        scene.layer("players");
        tether(rules, &palette, scene);
        players(rules, effects, &palette, scene);
    }
    let gain = Popup { position: rules.field.grown(-36.0).clamp(effects.gain.position), ..effects.gain };
    scene.haze(gain.position, 56.0, 26.0, VOID.faded(0.8 * (1.0 - gain.since.progress(GAIN.seconds))));
    GAIN.view(format_args!("+{}", gain.number), &gain, 1.0, scene);

    scene.layer("enemies");
    let warning_ticks = if rules.edition == Edition::First { first::WARNING_TICKS } else { WARNING_TICKS };
    hazard_view::serpents(&rules.hazards, scene);
    for hazard in rules.hazards.iter().filter(|hazard| hazard.is_shown()) {
        if hazard.is_live() {
            hazard_view::live(hazard, &palette, scene);
        } else {
            let urgency = 1.0 - hazard.warning_ticks as f32 / warning_ticks as f32;
            hazard_view::warning(hazard, urgency, rules.field, &palette, scene);
        }
    }
    scene.fixed_layer("flash");
    scene.flash(HIT_FLASH.color(effects.hit).faded(comfort.flash));
    scene.fixed_layer("score");
    hud::view(rules, &palette, surroundings.best, scene);
}

/// Stars, the grid and its frame.
pub fn floor(mesh: &Mesh, area: Rect, sea: Color, comfort: Comfort, scene: &mut Scene) {
    scene.layer("grid");
    mesh.view(sea, comfort, scene);
    scene.haze(area.centre(), 0.45 * area.width, 0.5 * area.height, sea.faded(0.15).additive());
    for star in 0..STARS {
        let place = SCATTER * (star * star) as f32;
        let light = PALE.faded(0.2 + 0.1 * (star % 4) as f32).additive();
        scene.particle(area.at(place.x.fract(), place.y.fract()), 1.8, light);
    }
    let frame = Shape::rounded(area.grown(-4.0), 8.0);
    scene.fill(frame.stroked(7.0), sea.faded(0.4).additive());
    scene.fill(frame.stroked(1.5), sea.mixed(Color::WHITE, 0.6));
}

/// In each rest: what the last tide paid, and what the next one brings.
fn announcement(rules: &Rules, effects: &Effects, palette: &Palette, scene: &mut Scene) {
    let (middle, since) = (rules.field.at(0.5, 0.3), effects.tide_began);
    if rules.edition == Edition::First {
        let words = format_args!("WAVES OF {}", first::WAVE_SIZE + effects.tide);
        return banner(words, since, middle, BANNER_SIZE, palette.path, scene);
    }
    if rules.is_over() && rules.health > 0 {
        scene.haze(middle + point(0.0, 16.0), 420.0, 150.0, VOID);
        scene.text("CALM SEA", neon(BANNER_SIZE, GOLD).spaced(0.14), middle);
        return scene.text(format_args!("+{}", effects.bonus), neon(24.0, GOLD), middle + point(0.0, 48.0));
    }
    let opacity = ease::progress(since.seconds, 0.3).min(ease::progress(BANNER_SECONDS - since.seconds, 0.4));
    if opacity == 0.0 {
        return;
    }
    let tide = &TIDES[effects.tide];
    let line = |down: f32| Placement::at(middle + point(0.0, down)).faded(opacity);
    let style = neon(BANNER_SIZE, hazard_view::color(tide.emblem, palette)).spaced(0.14);
    scene.haze(middle, 380.0, 110.0, VOID.faded(0.8 * opacity));
    scene.text(tide.name, style, line(0.0));
    let is_for_two = effects.tide == 0 && rules.players.len() > 1;
    let advice = if is_for_two { "PASS CLOSE FOR SPARKS. THE TETHER CUTS SPIKES" } else { tide.advice };
    scene.text(advice, caption(18.0, PALE), line(44.0));
    if effects.tide > 0 {
        let praise = if effects.was_flawless { "FLAWLESS" } else { "SURVIVED" };
        scene.text(format_args!("{praise} +{}", effects.bonus), caption(18.0, GOLD), line(-48.0));
    }
    for side in [-1.0, 1.0] {
        let place = middle + point(side * (style.width(tide.name) / 2.0 + 48.0), 0.0);
        hazard_view::figure(tide.emblem, place, point(-side, 0.0), 1.5 * opacity, palette, scene);
    }
}

fn blast_front(blast: Blast, sea: Color, comfort: Comfort, scene: &mut Scene) {
    let left = 1.0 - blast.age_ticks as f32 / BLAST_TICKS as f32;
    let strength = ease::out(left) * ease::between(0.4, 1.0, comfort.flash);
    for (width, color) in [(24.0, sea.faded(0.45)), (4.0, Color::WHITE)] {
        let ring = Shape::circle(blast.centre, blast.radius() - width / 2.0);
        scene.fill(ring.stroked(width), color.faded(strength).additive());
    }
}

fn explode(explosion: &Explosion, palette: &Palette, comfort: Comfort, scene: &mut Scene) {
    let Explosion { bang, position, .. } = *explosion;
    let color = match explosion.tint {
        Tint::Enemy(kind) => hazard_view::color(kind, palette),
        Tint::Player(index) => palette.players[index],
        Tint::Gold => GOLD,
    };
    let left = 1.0 - explosion.progress();
    let color = color
        .mixed(Color::WHITE, 0.3 * left * left)
        .faded(ease::out(left) * ease::between(0.5, 0.85, comfort.flash));
    if bang.depth > 0.0 {
        let glare = color.faded(0.4 * left * left * comfort.flash).additive();
        scene.particle(position, GLARE_RADIUS.min(0.4 * bang.reach), glare);
    }
    for index in 0..bang.streaks {
        let reach = bang.reach * ease::between(0.35, 1.0, (SCATTER.x * index as f32).fract());
        let way = Point::towards(GOLDEN_ANGLE * index as f32 + position.x) * reach;
        // They slow down, and shorten as they do.
        let flown = 1.0 - 0.9 * left * left * left;
        let tail = (flown - 0.05 - 0.35 * left).max(0.05);
        streak(position + way * flown, position + way * tail, 2.4, color, scene);
    }
}

/// Two bright strands while it cuts, and a faint thread while it is too long to.
fn tether(rules: &Rules, palette: &Palette, scene: &mut Scene) {
    let [from, to] = rules.players[..] else { return };
    let paint = |whiteness: f32, opacity: f32| {
        let [near, far] =
            palette.players.map(|color| color.mixed(Color::WHITE, whiteness).faded(opacity).additive());
        Paint::gradient((from, near), (to, far))
    };
    if rules.tether().is_none() {
        return scene.fill(Shape::line(&[from, to], 1.0), paint(0.0, 0.25));
    }
    scene.fill(Shape::line(&[from, to], 10.0), paint(0.0, 0.14));
    scene.fill(Shape::line(&[from, to], 2.0), paint(0.35, 0.8));
    // The strands draw tight as it nears its full length.
    let slack = 2.0 + 14.0 * (1.0 - from.distance(to) / TETHER_LENGTH);
    for side in [-slack, slack] {
        let strand: [Point; TETHER_PIECES + 1] = std::array::from_fn(|piece| {
            let along = piece as f32 / TETHER_PIECES as f32;
            let swing =
                Point::towards(PI * along).y * Point::towards(4.0 * PI * along - 0.1 * rules.tick as f32).y;
            from.mixed(to, along) + point(0.0, side * swing).turned((to - from).normalized())
        });
        scene.fill(Shape::line(&strand, 1.2), paint(0.0, 0.45));
    }
}

fn players(rules: &Rules, effects: &Effects, palette: &Palette, scene: &mut Scene) {
    // A spark that is being earned reaches for the ship.
    for hazard in rules.hazards.iter().filter(|hazard| hazard.passing == Passing::Close) {
        streak(nearest(&rules.players, hazard.position), hazard.position, 5.0, GOLD, scene);
    }
    let shield = rules.immunity_ticks as f32 / IMMUNITY_TICKS as f32;
    for (ship, color) in effects.ships.iter().zip(palette.players) {
        let position = ship.wake[0];
        ship.view(PLAYER_RADIUS, color, if shield > 0.0 { IMMUNE_OPACITY } else { 1.0 }, scene);
        figures::shield(position, PLAYER_RADIUS, shield, palette.path, scene);
        if !rules.is_charged() {
            continue;
        }
        for quarter in 0..4 {
            let facing = Point::towards(PI / 2.0 * quarter as f32 + 0.03 * rules.tick as f32);
            scene.fill(Shape::line(&arc(position, 2.3 * PLAYER_RADIUS, facing, 0.4), 2.0), GOLD);
        }
    }
}
