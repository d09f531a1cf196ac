//! The cutscene: who says what, and where the camera is when they say it.

use super::cast::{self, Legs, Mouth, Pose, child, mother};
use super::paint::*;
use super::*;
use Speaker::{Child, Mother};

const LETTERBOX_HEIGHT: f32 = 50.0;
const WALLPAPER: Color = Color::hex(0xe8d898);
const BUBBLE: Bubble = Bubble { lettering: Text::new(23.0, BLACK), paper: WHITE, outline: BLACK };
const MOTHERS_CHAIR: Point = point(330.0, 384.0);
const CHILDS_CHAIR: Point = point(678.0, 384.0);
/// How long after the child gets up the mother is seen alone.
const ALONE_SECONDS: f32 = 1.6;

/// What is in the middle of the picture, and how many times it is magnified.
#[derive(Clone, Copy, PartialEq)]
struct Shot {
    centre: Point,
    zoom: f32,
}

const ROOM: Shot = Shot { centre: MIDDLE, zoom: 1.0 };
const TABLE: Shot = Shot { centre: point(505.0, 296.0), zoom: 1.5 };
const HER_FACE: Shot = Shot { centre: point(398.0, 256.0), zoom: 2.5 };
const SMALL_FACE: Shot = Shot { centre: point(630.0, 300.0), zoom: 2.5 };
const PLATES: Shot = Shot { centre: point(508.0, 340.0), zoom: 3.4 };
const LAMP: Shot = Shot { centre: point(720.0, 280.0), zoom: 2.0 };
const WINDOW: Shot = Shot { centre: point(630.0, 250.0), zoom: 1.9 };

#[derive(Clone, Copy, PartialEq)]
enum Speaker {
    Mother,
    Child,
}

type Turn = (Speaker, Shot, &'static [&'static str]);

const BEFORE_THE_TOAST: &[Turn] = &[
    (Mother, ROOM, &["Come and sit down\na minute, love."]),
    (Child, ROOM, &["I am sitting down."]),
    (Mother, HER_FACE, &["So you are.", "Your other parent and I\nare getting a divorce."]),
    (Child, SMALL_FACE, &["Can I have one?"]),
    (Mother, TABLE, &["It isn't that kind of thing.\nIt's more like this toast."]),
];
const AFTER_THE_TOAST: &[Turn] = &[
    (Mother, TABLE, &["See? Two plates. Same toast."]),
    (Child, TABLE, &["I wanted squares."]),
    (Mother, HER_FACE, &["I know. So did I."]),
    (Child, LAMP, &["Is it because\nI broke the lamp?"]),
    (Mother, TABLE, &["No. It is nothing you did.", "We both hated that lamp."]),
    (Child, WINDOW, &["Do gophers have\ntwo houses?"]),
    (
        Mother,
        HER_FACE,
        &["Just one, I think, with a lot of doors.", "We both love you.\nThat part isn't moving."],
    ),
    (Child, SMALL_FACE, &["Okay.", "Can I go outside?"]),
    (Mother, ROOM, &["Take both balls. Try not to lose them."]),
];

#[derive(Clone, Default)]
pub struct Kitchen {
    /// How many turns at talking have been taken in this beat, and the last of them.
    turns: usize,
    turn: Option<Turn>,
    /// When the player last tried to skip the cutscene.
    skipped_at: Option<f32>,
}

impl Kitchen {
    pub fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        if hand.went_down || hand.enters || !hand.typed.is_empty() {
            self.skipped_at = Some(story.clock());
        }
        match story.beat {
            Beat::Kitchen if story.is_after(2.5) => self.talk(BEFORE_THE_TOAST, Beat::Toast, story),
            Beat::Toast if story.is_at(0.6) => story.play(SAWING),
            Beat::Toast if story.is_after(3.2) => story.go(Beat::TwoPlates),
            Beat::TwoPlates => self.talk(AFTER_THE_TOAST, Beat::GoingOut, story),
            Beat::GoingOut if story.is_after(3.2) => story.go(Beat::Gate),
            _ => {}
        }
    }

    fn talk(&mut self, dialogue: &[Turn], afterwards: Beat, story: &mut Story<Beat>) {
        if !story.is_said() {
            return;
        }
        self.turn = dialogue.get(self.turns).copied();
        if let Some((speaker, _, lines)) = self.turn {
            self.turns += 1;
            story.remark(if speaker == Mother { MOTHER_VOICE } else { CHILD_VOICE }, lines);
        } else {
            self.turns = 0;
            story.go(afterwards);
        }
    }

    fn shot(&self, story: &Story<Beat>) -> Shot {
        match (self.turn, story.beat) {
            (Some((_, shot, _)), _) => shot,
            (None, Beat::Toast | Beat::TwoPlates) => PLATES,
            (None, Beat::GoingOut) if story.is_after(ALONE_SECONDS) => HER_FACE,
            (None, _) => ROOM,
        }
    }

    pub fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        let shot = self.shot(story);
        scene.camera(MIDDLE - shot.centre, shot.zoom, shot.centre);
        room(&mut Pen::at(Point::ZERO, scene));
        if shot == WINDOW {
            cast::gopher(point(482.0, 264.0), 0.4, 1.0, scene);
        }
        self.draw_family(story, shot, scene);

        scene.fixed_layer("words");
        if let Some((speaker, ..)) = self.turn {
            let crown = if speaker == Mother {
                MOTHERS_CHAIR - point(0.0, 156.0)
            } else {
                CHILDS_CHAIR - point(0.0, 112.0)
            };
            BUBBLE.draw(story, MIDDLE + (crown - shot.centre) * shot.zoom, scene);
        }
        for top in [0.0, STAGE.height - LETTERBOX_HEIGHT] {
            scene.fill(Shape::rectangle(rect(0.0, top, STAGE.width, LETTERBOX_HEIGHT)), BLACK);
        }
        if let Some(clock) = self.skipped_at {
            let grey = GREY.faded(1.0 - ease::progress(story.clock() - clock - 2.5, 0.6));
            scene.text(
                "This cannot be skipped. She has looked into it.",
                Text::new(17.0, grey),
                point(MIDDLE.x, 515.0),
            );
        }
        if story.beat == Beat::GoingOut {
            scene.flash(WHITE.faded(story.progress(2.7, 0.5)));
        }
    }

    fn draw_family(&self, story: &Story<Beat>, shot: Shot, scene: &mut Scene) {
        let during = |beat: Beat, start: f32, seconds: f32| {
            if story.beat == beat { story.progress(start, seconds) } else { f32::from(story.beat > beat) }
        };
        let is_flapping = story.is_talking() && ease::wave(story.clock(), 0.34) > 0.0;
        let mouth_of = |speaker, at_rest| {
            if is_flapping && self.turn.is_some_and(|turn| turn.0 == speaker) { Mouth::Open } else { at_rest }
        };

        // The toast is cut, and the halves move to their separate plates.
        let (parting, toast) = (ease::out(during(Beat::Toast, 1.7, 1.1)), point(462.0, 342.0));
        let hop = point(0.0, -60.0 * parting * (1.0 - parting));
        if parting == 0.0 {
            Pen::at(toast, scene).block((-20, -20), (20, 20), GOLD);
        } else {
            Pen::at(toast + point(-8.0 * parting, 0.0), scene)
                .shape(&[(-20, -20), (20, 20), (-20, 20)], GOLD);
            Pen::at(toast + point(96.0, 8.0) * parting + hop, scene)
                .shape(&[(-20, -20), (20, -20), (20, 20)], GOLD);
        }
        let is_cutting = story.beat == Beat::Toast && !story.is_after(1.7);
        let saw = if is_cutting { (7.0 * ease::wave(story.seconds(), 0.4)) as i32 } else { 0 };
        let right_hand = if is_cutting { (95 + saw, -76 + saw) } else { (78, -42) };
        let walked = during(Beat::GoingOut, 0.2, 2.6);
        let child_hips = CHILDS_CHAIR + point(340.0 * walked, 48.0 * (8.0 * walked).min(1.0));
        // It lasts until the child is out of the room.
        let is_alone = story.beat == Beat::GoingOut && story.is_after(ALONE_SECONDS + 0.4);
        let brave_face = match story.beat {
            Beat::Kitchen | Beat::Toast => Mouth::Level,
            _ if is_alone => Mouth::Frown,
            _ => Mouth::Smile,
        };
        let pose = Pose {
            hips: MOTHERS_CHAIR,
            legs: Legs::Sitting { facing: 1.0, kick: 0.0 },
            hands: [(30, -22), right_hand],
            mouth: mouth_of(Mother, brave_face),
            watching: if story.beat == Beat::Toast || is_alone {
                toast
            } else {
                child_hips - point(0.0, 80.0)
            },
        };
        mother(pose, scene);
        if is_cutting {
            Pen::at(MOTHERS_CHAIR + place(right_hand), scene).shape(&[(0, 0), (46, 44), (26, 38)], GREY);
        }
        let (legs, watching) = match shot {
            _ if walked > 0.0 => (Legs::Walking { seconds: story.seconds() }, point(2000.0, 380.0)),
            LAMP | WINDOW => {
                (Legs::Sitting { facing: -1.0, kick: 0.0 }, shot.centre + (shot.centre - CHILDS_CHAIR))
            }
            _ => (Legs::Sitting { facing: -1.0, kick: ease::wave(story.clock(), 1.4) }, toast),
        };
        child(
            Pose {
                hips: child_hips,
                legs,
                hands: [(-58, -32), (-22, -14)],
                mouth: mouth_of(Child, Mouth::Level),
                watching,
            },
            scene,
        );
    }
}

fn room(pen: &mut Pen) {
    pen.block((-9, -9), (969, 420), CREAM);
    (0..20).for_each(|stripe| pen.brush(&[(20 + 48 * stripe, 40), (20 + 48 * stripe, 330)], 14.0, WALLPAPER));
    pen.block((-9, 330), (969, 420), SKY);
    pen.block((-9, 420), (969, 549), LAVENDER);
    (0..12).for_each(|tile| pen.line(&[(30 + 84 * tile, 421), (-30 + 95 * tile, 500)]));
    pen.line(&[(-9, 452), (969, 452)]);
    // The window, with the swings waiting in it.
    pen.block((440, 130), (610, 270), SKY);
    pen.shape(&[(440, 236), (520, 226), (610, 238), (610, 270), (440, 270)], GREEN);
    pen.brush(&[(492, 246), (499, 200), (553, 200), (560, 246)], 4.0, RED);
    [506, 530].into_iter().for_each(|x| pen.line(&[(x, 203), (x, 232), (x + 15, 232), (x + 15, 203)]));
    pen.shape(&[(428, 120), (486, 120), (456, 200), (452, 278), (428, 278)], ROSE);
    pen.shape(&[(622, 120), (564, 120), (594, 200), (598, 278), (622, 278)], ROSE);
    pen.round((525, 84), (22, 22), WHITE);
    pen.line(&[(525, 68), (525, 84), (536, 91)]);
    // A shelf of three mugs, less one, and a nail where a picture hung.
    for (x, color) in [(238, PURPLE), (276, ORANGE)] {
        pen.line(&[(x + 10, 132), (x + 19, 136), (x + 10, 146)]);
        pen.block((x - 10, 126), (x + 10, 152), color);
    }
    pen.pole(&[(218, 157), (356, 157)], 5.0, BROWN);
    pen.patch(&[(668, 124), (744, 124), (744, 190), (668, 190)], WHITE.mixed(CREAM, 0.4));
    pen.dot((706, 116), 3.0, BLACK);
    // The fridge, with a drawing of three people on it.
    pen.block((50, 150), (200, 440), WHITE);
    pen.line(&[(50, 236), (200, 236)]);
    pen.pole(&[(184, 256), (184, 304)], 4.0, GREY);
    pen.block((70, 262), (164, 342), YELLOW);
    pen.dot((117, 263), 6.0, RED);
    for (x, y) in [(90, 286), (117, 300), (144, 286)] {
        pen.round((x, y), (6, 6), WHITE);
        pen.line(&[(x, y + 6), (x, 320), (x - 6, 332), (x, 320), (x + 6, 332)]);
    }
    pen.line(&[(90, 300), (104, 314), (130, 314), (144, 300)]);
    // The lamp, after the accident, and a box that is already packed.
    pen.pole(&[(770, 424), (770, 290), (790, 250)], 4.0, DARK_GREY);
    pen.block((762, 282), (781, 298), WHITE);
    pen.shape(&[(786, 204), (824, 222), (826, 278), (750, 242)], LIME);
    pen.line(&[(806, 214), (794, 232), (804, 240), (792, 260)]);
    pen.round((770, 428), (24, 7), DARK_GREY);
    pen.block((826, 362), (934, 440), BROWN);
    pen.line(&[(848, 424), (848, 402), (841, 410), (848, 402), (855, 410)]);
    pen.brush(&[(880, 367), (880, 392)], 10.0, GOLD);
    for (seat, back) in [(335, 300), (672, 704)] {
        pen.pole(&[(back, 300), (back, 462)], 6.0, BROWN);
        pen.pole(&[(back, 394), (2 * seat - back, 394), (2 * seat - back, 462)], 6.0, BROWN);
    }
    [430, 592].into_iter().for_each(|x| pen.pole(&[(x, 384), (x, 468)], 9.0, BROWN));
    pen.shape(&[(416, 326), (606, 326), (622, 386), (400, 386)], RED);
    [456, 562].into_iter().for_each(|x| pen.round((x, 356), (40, 18), WHITE));
}
