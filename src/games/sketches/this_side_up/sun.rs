//! The sun, who is very pleased for you, and has been watching all along.

use super::*;

/// The sun is drawn with a radius of 100.
pub const HOME: Pose = Pose::at(point(MIDDLE.x, 128.0)).scaled(0.9);
const LOOMING: Pose = Pose::at(point(MIDDLE.x, 264.0)).scaled(4.1);
const BLOOD: Color = Color::hex(0xc81c10);
const BONE: Color = Color::hex(0xd8c8a8);
const TEETH: usize = 15;

/// As `suspicion` goes from 0 to 1, the smile goes, and the sunglasses slide down.
pub fn draw(pose: Pose, suspicion: f32, pointer: Point, scene: &mut Scene) {
    scene.particle(pose.centre, 170.0 * pose.scale, GOLD.faded(0.8 * (1.0 - suspicion)));
    let shine =
        Paint::gradient((pose.place(0.0, -60.0), GOLD), (pose.place(0.0, 100.0), GOLD.mixed(ORANGE, 0.6)));
    disc(pose.centre, 100.0 * pose.scale, shine, scene);

    let gape = 1.0 - suspicion;
    let lip = |x: f32, depth: f32| (x * (0.6 + 0.4 * gape), 24.0 + 38.0 * suspicion + depth * gape);
    let mouth = |top: f32, bottom: f32| {
        [
            lip(-58.0, 0.0),
            lip(-58.0, 0.0),
            lip(0.0, top),
            lip(58.0, 0.0),
            lip(58.0, 0.0),
            lip(34.0, 0.75 * bottom),
            lip(0.0, bottom),
            lip(-34.0, 0.75 * bottom),
        ]
    };
    pose.blob(mouth(6.0, 54.0), NIGHT, scene);
    pose.blob(mouth(6.0, 24.0), Color::WHITE, scene);
    pose.curve([lip(-58.0, 0.0), lip(0.0, 6.0), lip(58.0, 0.0)], 6.0, NIGHT, scene);

    let glasses = pose.moved(0.0, -24.0 + 40.0 * suspicion);
    glasses.curve([(-94.0, -14.0), (94.0, -14.0)], 7.0, NIGHT, scene);
    for side in [-1.0, 1.0] {
        let eye = pose.moved(40.0 * side, -26.0);
        let glance = (pointer - eye.centre).normalized() * 7.0;
        oval(eye.centre, point(22.0, 13.0) * pose.scale, Color::WHITE, scene);
        eye.disc(1.6 * glance.x, 0.6 * glance.y, 8.0, NIGHT, scene);
        eye.curve([(-24.0 * side, -7.0), (24.0 * side, -13.0)], 6.0, NIGHT, scene);
        let lens = glasses.moved(42.0 * side, 0.0);
        lens.blob(
            [(-36.0, -17.0), (-36.0, -17.0), (36.0, -17.0), (36.0, -17.0), (24.0, 20.0), (-24.0, 20.0)],
            NIGHT,
            scene,
        );
        lens.curve([(-16.0, 10.0), (-2.0, -9.0)], 5.0, LASER.faded(gape), scene);
    }
}

/// It comes nearer and goes out, as `progress` goes from 0 to 1.
pub fn draw_eclipse(progress: f32, pointer: Point, scene: &mut Scene) {
    let pose = HOME.towards(LOOMING, progress * progress * (3.0 - 2.0 * progress));
    scene.particle(pose.centre, 190.0 * pose.scale, BLOOD.faded(progress));
    if progress < 0.5 {
        draw(pose, 1.0, pointer, scene);
    }
    pose.disc(0.0, 0.0, 101.5, BLOOD.mixed(ORANGE, 0.4).faded(2.0 * progress - 1.0), scene);
    pose.disc(0.0, 0.0, 100.5, Color::BLACK.faded(2.0 * progress), scene);
}

/// What was in the dark. Its eyes open and follow the pointer, and then it is happy, so the game works.
pub fn draw_menace(story: &Story<Beat>, pointer: Point, scene: &mut Scene) {
    let open = ease::out(story.progress(0.7, 1.1));
    let grin = ease::out(story.progress(2.0, 2.2));
    for side in [-1.0, 1.0] {
        let eye = LOOMING.moved(38.0 * side, -30.0).turned(-0.24 * side);
        let lids = [(-25.0, 0.0), (-25.0, 0.0), (0.0, -9.0), (25.0, 0.0), (25.0, 0.0), (0.0, 12.0)];
        let iris = eye.centre + (pointer - eye.centre).normalized() * 12.0 + point(0.0, 6.0 * open);
        scene.haze(eye.centre, 190.0, 100.0, BLOOD.faded(0.5 * open));
        eye.blob(lids.map(|(x, y)| (x, y * open)), ORANGE.mixed(GOLD, 0.4), scene);
        oval(iris, point(30.0, 30.0 * open), BLOOD, scene);
        oval(iris, point(7.0, 28.0 * open), Color::BLACK, scene);
    }
    for tooth in 0..TEETH {
        let across = 2.0 * tooth as f32 / (TEETH - 1) as f32 - 1.0;
        let length = (15.0 - 9.0 * across * across) * ease::progress(1.3 * grin - across.abs(), 0.3);
        let gum = LOOMING.moved(66.0 * across, 34.0 - 20.0 * across * across).turned(-0.5 * across);
        gum.polygon([(-4.8, 0.0), (4.8, 0.0), (0.0, length)], BONE, scene);
        if tooth + 1 < TEETH {
            let jaw = gum.moved(4.8, 23.0 - 15.0 * across * across);
            jaw.polygon([(-4.6, 0.0), (4.6, 0.0), (0.0, -0.9 * length)], BONE.mixed(BLOOD, 0.25), scene);
        }
    }
}
