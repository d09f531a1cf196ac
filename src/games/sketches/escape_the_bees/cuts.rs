//! Where the camera is. It cuts to whoever speaks, and goes wide whenever there is something to click.

use super::*;

/// In a close-up of the martian, the side of their head is this far right of the middle of the screen.
const ROOM_FOR_WORDS: f32 = 160.0;
/// How long the camera stays on the martian when they first see the roll.
pub const TOUCHED_SECONDS: f32 = 2.2;

pub fn shot(game: &EscapeTheBees, story: &Story<Beat>) -> Shot {
    let line = story.lines_left() as f32;
    let on_martian = |zoom: f32| Shot::of(visit::MARTIAN.place(-44.0 - ROOM_FOR_WORDS / zoom, -32.0), zoom);
    let head_to_foot = Shot::of(visit::MARTIAN.place(20.0, -36.0), 2.1);
    match story.beat {
        Beat::Moving | Beat::Encouragement if game.targets(story).is_empty() => {
            Shot::of(point(270.0, 372.0), 2.0)
        }
        Beat::BigRoll if story.is_after(dice::BIG_ROLL_SECONDS) => Shot::of(dice::TRAY, 2.4),

        Beat::Language => on_martian(2.6),
        Beat::Teapot => {
            Shot::WIDE.towards(Shot::of(visit::MARTIAN.place(-40.0, -62.0), 1.9), story.progress(0.4, 2.2))
        }
        Beat::English => on_martian(2.8),
        Beat::Bathroom if line > 1.0 => on_martian(3.6),
        Beat::Bathroom => head_to_foot,
        Beat::Pondering => {
            let zoom = 6.0 - line;
            Shot::of(cast::seat(visit::PARKED).centre + point(270.0 / zoom, -4.0), zoom)
        }
        Beat::Reply => head_to_foot,
        Beat::Offence if line > 1.0 => on_martian(3.2),
        Beat::Offence => Shot::of(visit::MARTIAN.place(-36.0, -32.0), 5.4),

        Beat::Drafting if !story.is_after(TOUCHED_SECONDS) => {
            Shot::of(game.fight.saucer().centre.mixed(game.fight.car().centre, 0.4) - point(0.0, 10.0), 2.4)
        }
        Beat::MartianDies | Beat::BallDies if story.is_after(MOURNING_SECONDS) => {
            Shot::of(war::remains(game, story).centre, 2.6)
        }
        _ => Shot::WIDE,
    }
}
