//! This is the easy one, so whoever waits is told more and more.

use super::*;

/// How long a player is left in peace before each hint.
const PATIENCE_SECONDS: f32 = 6.0;

fn hints(game: &EscapeTheBees, story: &Story<Beat>) -> Lines {
    match story.beat {
        Beat::Ball if game.pokes > 0 => {
            &["They have more colours than that.", "Click the ball until they are happy."]
        }
        Beat::Ball => &["No bees so far. That ball looks touchable.", "Click the ball. They like that."],
        Beat::Welcome | Beat::Encouragement => &["The die is the one with the spots.", "Click the die."],
        Beat::Question => &[
            "Careful. I don't like the look of any of those four.",
            "There are five questions on this card.",
            "Click the question itself, at the top.",
        ],
        Beat::BigDie => &["It is perfectly safe.", "Click the enormous die."],
        Beat::Meteorites => &[
            "One of these is the right one.",
            "Somebody has left a light on.",
            "Click the meteorite with the lamp.",
        ],
        Beat::Choice => &["It would be rude not to say something.", "Click a reply. You know which."],
        Beat::Fight if game.fight.is_offering_peace() => &["Carry it over to the martian, and don't shoot."],
        Beat::Fight => {
            &["That roll would make a fine white flag.", "For peace, stop shooting and fly into the roll."]
        }
        Beat::Drafting => &["It only needs your mark.", "Click the dotted line."],
        _ => &[],
    }
}

pub fn draw(game: &EscapeTheBees, story: &Story<Beat>, scene: &mut Scene) {
    // Someone who has been banned has suffered enough.
    let has_suffered = story.beat == Beat::Question && story.recall("ending.banned") > 0;
    let head_start =
        if has_suffered || game.fight.is_offering_peace() && story.beat == Beat::Fight { 2.0 } else { 0.0 };
    let waited = game.waited_seconds.min(story.seconds()) / PATIENCE_SECONDS + head_start;
    let (hints, targets) = (hints(game, story), game.targets(story));
    let given = hints.len().min(waited as usize);
    let (Some(hint), Some(target)) = (hints[..given].last(), targets.first()) else { return };

    scene.fixed_layer("hint");
    let (style, centre) = (Text::new(16.0, cast::CREAM), point(MIDDLE.x, 517.0));
    scene.fill(Shape::rounded(Rect::around(centre, style.width(hint) + 32.0, 28.0), 14.0), cast::PLUM);
    scene.text(hint, style, centre);

    // The last hint also rings what to click, unless it is a matter of opinion, or a click would shoot it.
    if given == hints.len()
        && !matches!(story.beat, Beat::Choice | Beat::Fight)
        && target.name != space::WRONG_ONE
    {
        let halo = target.bounds.grown(4.0 + 3.0 * ease::wave(story.clock(), 1.4));
        let color = if story.beat == Beat::Ball { cast::CREAM } else { cast::CORAL };
        scene.fill(Shape::rounded(halo, halo.height).stroked(4.0), color);
    }
}
