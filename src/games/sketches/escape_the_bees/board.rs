//! The table: a ball, a board game, a card, and then a great many pieces of board game.

use super::cast::{CORAL, CREAM, GOLD, INK, PLUM, TEAL};
use super::*;
use raster::internal::TextExtras;

pub const HONEY: Color = Color::hex(0xf7b733);
pub const HOP_SECONDS: f32 = 0.8;
const LAWN: Color = Color::hex(0x7cc46a);
const HEDGE: Color = Color::hex(0x3c9458);

const CAPTION: &str = "Escape the Bees";
const BOARD: Rect = rect(40.0, 54.0, 880.0, 392.0);
const FLOOR_Y: f32 = 440.0;
const BOUNCE_SECONDS: f32 = 1.5;
pub const UNFOLDING_SECONDS: f32 = 1.5;
/// How far into overshooting the board gives way.
pub const CRACK_SECONDS: f32 = 3.2;

/// The middle of each step, from the start.
#[rustfmt::skip]
const STEPS: [(f32, f32); 26] = [
    (104.0, 396.0), (172.0, 402.0), (240.0, 398.0), (307.0, 388.0), (375.0, 388.0), (442.0, 398.0), (510.0, 400.0),
    (576.0, 384.0), (620.0, 332.0), (600.0, 270.0), (536.0, 250.0), (468.0, 252.0), (400.0, 260.0), (332.0, 262.0),
    (264.0, 256.0), (196.0, 246.0), (134.0, 216.0), (116.0, 152.0), (164.0, 106.0), (232.0, 100.0), (300.0, 106.0),
    (368.0, 110.0), (436.0, 104.0), (504.0, 98.0), (572.0, 102.0), (640.0, 110.0),
];

/// The peculiar thing is that on every third bounce it stops at the top, to think.
pub fn bouncing_ball(seconds: f32) -> Target {
    // Both are counted in bounces.
    const THINKS_AT: f32 = 1.5;
    const THINKS_FOR: f32 = 0.6;
    let bounces = seconds / BOUNCE_SECONDS % (3.0 + THINKS_FOR);
    let bounces = bounces - (bounces - THINKS_AT).clamp(0.0, THINKS_FOR);
    let height = 4.0 * bounces.fract() * (1.0 - bounces.fract());
    let centre = point(MIDDLE.x + 230.0 * ease::wave(seconds, 13.0), FLOOR_Y - 32.0 - 150.0 * height);
    Target::new("ball", centre, 120.0, 120.0)
}

pub fn draw(game: &EscapeTheBees, story: &Story<Beat>, scene: &mut Scene) {
    draw_table(story, scene);
    let unfolded = match story.beat {
        Beat::Ball => 0.0,
        Beat::Unfolding => ease::out(story.progress(0.0, UNFOLDING_SECONDS)),
        _ => 1.0,
    };
    let damage = match story.beat {
        Beat::Overshooting => 0.012 * story.progress(CRACK_SECONDS, 0.3),
        Beat::Broken => 0.012 + story.progress(0.0, 4.3) * story.progress(0.0, 4.3),
        _ => 0.0,
    };
    let board = Board { offset: point(0.0, 14.0 * (1.0 - unfolded)), damage };
    let car = Pose::at(piece_position(game, story) + board.offset);
    if unfolded > 0.5 {
        board.draw_lawn(scene);
        board.draw_scenery(scene);
        board.draw_road(scene);
    }
    // It comes up through the honey. Sliding in, all its little squares would flicker.
    scene.flash(HONEY.faded(ease::there_and_back(unfolded)));
    board.draw_caption(unfolded, scene);

    // The ball bounces until there is a car to get into.
    let bouncing = bouncing_ball(story.clock()).centre();
    let squash = 0.22 * (1.0 - unfolded) * ease::progress(bouncing.y - (FLOOR_Y - 52.0), 20.0);
    scene.haze(point(bouncing.x, FLOOR_Y), bouncing.y / 6.0, 12.0, INK.faded(0.5 * (1.0 - unfolded)));
    let seat = cast::seat(Pose::at(car.centre - board.offset));
    cast::ball(Pose::at(bouncing).towards(seat, unfolded), Ball { squash, ..game.ball(story) }, scene);
    if unfolded > 0.5 {
        cast::car(car, scene);
        board.draw_dice(game, story, scene);
    }

    match story.beat {
        Beat::Question | Beat::Correct => question::draw_card(game.pointer, story, scene),
        Beat::Banned => {
            question::draw_card(game.pointer, story, scene);
            question::draw_ban(story, scene);
        }
        Beat::Overshooting | Beat::Broken if damage > 0.0 => {
            let notice = board.pose(point(440.0, 324.0)).turned(-0.05);
            notice.block(430.0, 54.0, INK, scene);
            notice.write(
                format_args!("error: step {} not found", 4 + BIG_ROLL),
                Text::new(24.0, GOLD),
                scene,
            );
        }
        _ => {}
    }
    if story.beat == Beat::Broken {
        let arrival = ease::out(story.progress(1.5, 3.0));
        let pose = Pose::at(point(1040.0, 120.0)).turned(-4.0).towards(space::adrift(story), arrival);
        cast::space_car(pose, game.ball(story), 0.0, scene);
    }
    // The narrator keeps going for as long as there is anything to stand on.
    let presence = 1.0 - ease::progress(damage - 0.2, 0.15);
    subtitle(SUBTITLE_Y + 2.0, Text::new(23.0, INK.faded(presence)), CREAM.faded(presence), story, scene);
}

/// Honeycomb, vacant. It turns out to have had space behind it.
fn draw_table(story: &Story<Beat>, scene: &mut Scene) {
    let night = if story.beat == Beat::Broken { story.progress(0.2, 2.6) } else { 0.0 };
    let dusk = CORAL.mixed(PLUM, 2.0 * night).mixed(space::NIGHT, 2.0 * night - 1.0);
    scene.clear(HONEY.mixed(dusk, 2.5 * night));
    let wax = Color::hex(0xfcc64c).mixed(dusk, 1.5 * night);
    for (row, column) in (0..8).flat_map(|row| (0..12).map(move |column| (row, column))) {
        let centre = point(90.0 * column as f32 - 45.0 * (row % 2) as f32, 78.0 * row as f32);
        let is_hidden =
            story.beat > Beat::Unfolding && story.beat < Beat::Broken && BOARD.grown(-46.0).contains(centre);
        if !is_hidden {
            honeycomb_cell(centre, 47.0, wax, scene);
        }
    }
    space::draw_stars(night, 0.0, scene);
}

pub fn honeycomb_cell(centre: Point, radius: f32, color: Color, scene: &mut Scene) {
    let corners =
        [0.5, 1.5, 2.5, 3.5, 4.5, 5.5].map(|sixth| centre + Point::towards(sixth * TAU / 6.0) * radius);
    scene.fill(Shape::polygon(&corners), color);
}

fn step_position(step: usize) -> Point {
    // Steps that do not exist are assumed to be further to the right.
    let last = STEPS.len() - 1;
    let (x, y) = STEPS[step.min(last)];
    point(x + 68.0 * step.saturating_sub(last) as f32, y)
}

fn piece_position(game: &EscapeTheBees, story: &Story<Beat>) -> Point {
    let done: usize = TURNS[..game.turns_taken].iter().map(|(roll, _)| roll).sum();
    let under_way = match story.beat {
        Beat::Moving => story.seconds() / HOP_SECONDS,
        Beat::Overshooting => (3.0 * story.seconds() * story.seconds()).min(BIG_ROLL as f32),
        Beat::Broken => BIG_ROLL as f32,
        _ => 0.0,
    };
    let (step, hop) = (done + under_way as usize, under_way.fract());
    let (from, to) = (step_position(step), step_position(step + 1));
    from + (to - from) * hop - point(0.0, 24.0 + 110.0 * hop * (1.0 - hop))
}

struct Board {
    offset: Point,
    /// From 0, as new, to 1, when the last piece has left the stage.
    damage: f32,
}

impl Board {
    /// Where the thing that belongs at `home` has got to.
    fn pose(&self, home: Point) -> Pose {
        let (outward, whim) = (home - point(470.0, 240.0), ease::wave(home.x * 7.0 + home.y * 13.0, 97.0));
        let flight = outward * (1.5 + (760.0 + 120.0 * whim) / outward.length().max(1.0));
        Pose::at(home + self.offset + flight * self.damage).turned(5.0 * whim * self.damage)
    }

    fn draw_lawn(&self, scene: &mut Scene) {
        if self.damage == 0.0 {
            let bounds = BOARD.moved(self.offset);
            scene.fill(
                Shape::rounded(
                    rect(bounds.left - 4.0, bounds.bottom() - 30.0, bounds.width + 8.0, 42.0),
                    22.0,
                ),
                INK.faded(0.35),
            );
            scene.fill(Shape::rounded(bounds, 18.0), LAWN);
            scene.fill(Shape::rounded(bounds, 18.0).stroked(7.0), CREAM);
            return;
        }
        let corner = |column: usize, row: usize| {
            let is_inside = (1..7).contains(&column) && (1..4).contains(&row);
            let jag = Point::towards((column * 5 + row * 11) as f32) * if is_inside { 30.0 } else { 0.0 };
            BOARD.at(column as f32 / 7.0, row as f32 / 4.0) + jag
        };
        for (column, row) in (0..7).flat_map(|column| (0..4).map(move |row| (column, row))) {
            let home = BOARD.at((column as f32 + 0.5) / 7.0, (row as f32 + 0.5) / 4.0);
            let shard = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| corner(column + x, row + y) - home);
            let green = LAWN.mixed(HEDGE, 0.12 * ((column + row * 2) % 3) as f32);
            self.pose(home).polygon(shard.map(|corner| (corner.x, corner.y)), green, scene);
        }
    }

    fn draw_road(&self, scene: &mut Scene) {
        if self.damage == 0.0 {
            let road = STEPS.map(|(x, y)| point(x, y) + self.offset);
            scene.fill(Shape::curve(&road, 62.0), CREAM);
        }
        for step in 0..STEPS.len() {
            let heading = step_position(step + 1) - step_position(step.saturating_sub(1));
            let pose = self.pose(step_position(step));
            let tile = pose.turned(libm::atan2f(heading.y, heading.x));
            let color = if step == 4 { PLUM } else { [TEAL, CORAL, Color::hex(0xe88a1c)][step % 3] };
            tile.block(54.0, 46.0, color, scene);
            let (label, style) = (pose.moved(0.0, if step <= 4 { 9.0 } else { 0.0 }), Text::new(20.0, CREAM));
            match step {
                0 => write_sharply(label, "GO", style, scene),
                4 => write_sharply(label, "4?", style, scene),
                _ if step == STEPS.len() - 1 => write_sharply(label, "END", style, scene),
                _ => write_sharply(label, step, style, scene),
            }
        }
    }

    fn draw_scenery(&self, scene: &mut Scene) {
        for (x, y, size) in [(790.0, 172.0, 1.0), (856.0, 176.0, 0.72), (728.0, 180.0, 0.55)] {
            let peak = self.pose(point(x, y)).scaled(size);
            peak.polygon([(-66.0, 0.0), (0.0, -98.0), (66.0, 0.0)], HEDGE, scene);
            peak.polygon([(18.0, 0.0), (0.0, -98.0), (66.0, 0.0)], INK.faded(0.18), scene);
            peak.polygon(
                [(-21.0, -67.0), (0.0, -98.0), (21.0, -67.0), (7.0, -73.0), (-3.0, -63.0)],
                CREAM,
                scene,
            );
        }
        let pond = [(-52.0, 2.0), (-24.0, -18.0), (34.0, -20.0), (56.0, 4.0), (10.0, 20.0)];
        self.pose(point(516.0, 326.0)).blob(pond, Color::hex(0x62c4ec), scene);
        self.pose(point(516.0, 326.0)).curve(
            [(-20.0, 0.0), (-6.0, -4.0), (8.0, 0.0), (22.0, -4.0)],
            2.5,
            CREAM,
            scene,
        );
        for (x, y) in [
            (70.0, 110.0),
            (206.0, 190.0),
            (610.0, 196.0),
            (648.0, 214.0),
            (668.0, 424.0),
            (428.0, 338.0),
            (896.0, 226.0),
            (72.0, 256.0),
        ] {
            draw_tree(self.pose(point(x, y)), scene);
        }
        for (x, y, roof) in [(272.0, 330.0, CORAL), (334.0, 332.0, PLUM)] {
            draw_house(self.pose(point(x, y)), roof, scene);
        }
        let hive = self.pose(point(100.0, 318.0));
        for (y, half_width) in [(-30.0, 6.0), (-20.0, 14.0), (-10.0, 19.0), (0.0, 20.0)] {
            hive.curve([(-half_width, y), (half_width, y)], 13.0, Color::hex(0xc8861c), scene);
            hive.curve([(-half_width, y - 1.0), (half_width, y - 1.0)], 9.0, GOLD, scene);
        }
        hive.disc(0.0, -3.0, 6.0, INK, scene);
        let sign = hive.moved(68.0, -8.0).turned(0.06);
        sign.curve([(0.0, 0.0), (0.0, 24.0)], 4.0, INK, scene);
        sign.block(64.0, 22.0, CREAM, scene);
        write_sharply(sign, "VACANT", Text::new(14.0, INK), scene);

        let tray = self.pose(dice::TRAY);
        tray.disc(0.0, 0.0, 106.0, CREAM, scene);
        tray.disc(0.0, 0.0, 88.0, Color::hex(0x2a7458), scene);
        for stud in 0..18 {
            let color = [TEAL, CORAL, GOLD][stud % 3];
            tray.turned(stud as f32 * TAU / 18.0).disc(97.0, 0.0, 5.0, color, scene);
        }
    }

    fn draw_caption(&self, unfolded: f32, scene: &mut Scene) {
        let (style, home) = (Text::new(76.0, INK), point(408.0, 180.0));
        let small = 0.5;
        if self.damage == 0.0 {
            let pose = Pose::at(point(MIDDLE.x, 136.0)).towards(Pose::at(home).scaled(small), unfolded);
            pose.moved(0.0, 5.0).write(CAPTION, Text::new(style.size(), CREAM), scene);
            pose.write(CAPTION, style, scene);
            return;
        }
        for (index, letter) in CAPTION.chars().enumerate() {
            let across = (index as f32 - (CAPTION.len() / 2) as f32) * style.width(" ") * small;
            self.pose(home + point(across, 0.0)).scaled(small).write(letter, style, scene);
        }
    }

    fn draw_dice(&self, game: &EscapeTheBees, story: &Story<Beat>, scene: &mut Scene) {
        let tray = self.pose(dice::TRAY);
        let showing = game.turns_taken.checked_sub(1).map_or(5, |turn| TURNS[turn].0);
        let next = TURNS.get(game.turns_taken).map_or(showing, |turn| turn.0);
        match story.beat {
            Beat::Rolling => {
                dice::draw_die(tray, showing, next, story.progress(0.0, dice::ROLL_SECONDS), scene)
            }
            Beat::Moving => dice::draw_die(tray, next, next, 0.0, scene),
            beat if beat < Beat::BigDie => dice::draw_die(tray, showing, showing, 0.0, scene),
            Beat::BigDie => {
                // There is only room for one of them.
                let evicted = story.progress(dice::DROP_SECONDS * ease::FIRST_BOUNCE, 0.6);
                dice::draw_die(tray.moved(300.0 * evicted, 0.0), showing, showing, evicted, scene);
                dice::draw_dropped_big_die(tray, story.seconds(), scene);
            }
            Beat::BigRoll => dice::draw_big_die(tray, story.progress(0.0, dice::BIG_ROLL_SECONDS), scene),
            Beat::Broken => dice::draw_flying_big_die(tray, story.seconds(), scene),
            _ => dice::draw_big_die(tray, 1.0, scene),
        }
    }
}

pub fn draw_tree(tree: Pose, scene: &mut Scene) {
    tree.curve([(0.0, 0.0), (0.0, -14.0)], 5.0, INK, scene);
    tree.disc(0.0, -24.0, 15.0, HEDGE, scene);
    tree.disc(-4.0, -28.0, 8.0, LAWN.mixed(HEDGE, 0.55), scene);
}

pub fn draw_house(house: Pose, roof: Color, scene: &mut Scene) {
    house.block(34.0, 24.0, CREAM, scene);
    house.polygon([(-23.0, -11.0), (0.0, -29.0), (23.0, -11.0)], roof, scene);
    house.moved(0.0, 5.0).block(9.0, 14.0, roof, scene);
}
