//! The cards of an offer, and the build that a pause lists.

use super::super::build::Build;
use super::super::offers::{Choice, Offer, PLACES, READING_TICKS};
use super::super::pickups::Prize;
use super::super::rules::Rules;
use super::super::tuning::STAGE;
use super::hud::{FAINT, PAPER};
use super::{INK, prize_look, shapes};
use engine::ease;
use engine::game::Equipment;
use engine::style::{caption, wrapped};
use raster::{Align, Color, Rect, Scene, Shape, Text, point, rect};

const BUILD: Rect = rect(60.0, 322.0, 840.0, 196.0);
const BUILD_ROWS: usize = 8;

pub fn offer(offer: &Offer, rules: &Rules, equipment: Equipment, scene: &mut Scene) {
    let (shown, color) =
        (ease::out(ease::progress(offer.ticks as f32, READING_TICKS as f32)), prize_look(offer.prize).1);
    scene.fixed_layer("offer");
    // The fight fades into the air. Dimming so pale a picture, just after a busy second, would be a flash.
    scene.flash(rules.world.leg.level.backdrop.air.faded(0.88 * shown));
    let heading = ["CHOOSE A GUN", "CHOOSE A FIELD", "CHOOSE A TECH"][(offer.prize as usize).min(2)];
    scene.text(heading, caption(26.0, INK.faded(shown)), point(STAGE.x / 2.0, 102.0));
    for (index, place) in PLACES.into_iter().enumerate() {
        let is_selected = index == offer.selected;
        let card = place.moved(point(0.0, (40.0 * (1.0 - shown)).round()));
        let ink = INK.faded(shown);
        let (edge, width) = if is_selected { (color.faded(shown), 6.0) } else { (ink.faded(0.55), 1.5) };
        scene.fill(Shape::rounded(card, 11.0), Color::WHITE.faded(shown));
        scene.fill(Shape::rounded(card, 11.0).stroked(width), edge);
        let Some(&choice) = offer.choices.get(index) else {
            scene.text("take nothing", Text::new(17.0, ink), card.centre());
            continue;
        };
        let (name, blurb) = choice.words();
        shapes::orb(
            if let Choice::Heal = choice { Prize::Heal } else { offer.prize },
            card.at(0.5, 0.17),
            1.3 * shown,
            scene,
        );
        scene.text(name, Text::new(20.0, ink), card.at(0.5, 0.39));
        for (row, line) in wrapped(blurb, 24).enumerate() {
            scene.text(
                line,
                Text::new(16.0, ink.faded(0.78)),
                card.at(0.5, 0.55) + point(0.0, 22.0 * row as f32),
            );
        }
        if let Choice::Tech(tech) = choice
            && rules.build.has(tech)
        {
            scene.text(
                format_args!("have {}", rules.build.stacks(tech)),
                Text::new(13.0, color).aligned(Align::Right),
                card.at(0.95, 0.08),
            );
        }
    }
    let (take, reroll) = if equipment == Equipment::Panel {
        ("Button 1", "Button 3")
    } else {
        ("Space or a click", "K or a right click")
    };
    let hint = match rules.build.research {
        0 => format!("{take} takes it."),
        research => format!("{take} takes it.  {reroll} rerolls, for 1 of your {research} research."),
    };
    scene.text(hint, Text::new(16.0, INK.faded(shown)), point(STAGE.x / 2.0, 476.0));
}

pub fn build(build: &Build, scene: &mut Scene) {
    scene.fixed_layer("build");
    scene.fill(Shape::rounded(BUILD, 10.0), INK.faded(0.95));
    let mut tech = build.tech.clone();
    tech.sort_by_key(|&tech| tech as usize);
    let stacks = tech.chunk_by(PartialEq::eq).map(|same| match same.len() {
        1 => same[0].design().name.to_owned(),
        count => format!("{} x{count}", same[0].design().name),
    });
    let guns = build.guns.iter().map(|gun| gun.design.name.to_owned());
    let lists: [(&str, Prize, f32, Vec<String>); 3] = [
        ("GUNS", Prize::Gun, 20.0, guns.collect()),
        ("FIELD", Prize::Field, 160.0, vec![build.field.name.into()]),
        ("TECH", Prize::Tech, 350.0, stacks.collect()),
    ];
    for (row, line) in wrapped(build.field.blurb, 21).enumerate() {
        let place = point(BUILD.left + lists[1].2, BUILD.top + 68.0 + 17.0 * row as f32);
        scene.text(line, Text::new(13.0, FAINT).aligned(Align::Left), place);
    }
    for (heading, prize, x, names) in lists {
        let corner = point(BUILD.left + x, BUILD.top + 22.0);
        scene.text(
            heading,
            caption(13.0, prize_look(prize).1.mixed(PAPER, 0.45)).aligned(Align::Left),
            corner,
        );
        if names.is_empty() {
            scene.text("none yet", Text::new(13.0, FAINT).aligned(Align::Left), corner + point(0.0, 23.0));
        }
        // The longest list there can be fits in three columns, in a little less room for each row.
        let rows = names.len().div_ceil(3).max(BUILD_ROWS);
        for (index, name) in names.iter().enumerate() {
            let offset =
                point(162.0 * (index / rows) as f32, 23.0 + 152.0 * (index % rows) as f32 / rows as f32);
            scene.text(name, Text::new(13.0, PAPER).aligned(Align::Left), corner + offset);
        }
    }
}
