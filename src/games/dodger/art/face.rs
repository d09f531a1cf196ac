//! His face, on the cloak's canvas: long, gaunt and pale, with eyes that give their own light.

use super::Expression;
use engine::drawing::{Dot, Pen, gradient};
use engine::style::{CYAN, MAGENTA};
use raster::Color;

const SKIN: Color = Color::hex(0xd4c5a9);
const LIT_SKIN: Color = Color::hex(0xf4ecd8);
const SHADED_SKIN: Color = Color::hex(0x6e5a6c);
const CREASE: Color = Color::hex(0x3c2b3e);
const SOCKET: Color = Color::hex(0x140f20);
const HAIR: Color = Color::hex(0x4a4658);
const BROW: Color = Color::hex(0x241d2c);
const LIP: Color = Color::hex(0x8f6670);
const TEETH: Color = Color::hex(0xf2eee2);

/// Each eye's centre, and the way to its outer corner.
const EYES: [(Dot, f32); 2] = [((88.0, 101.0), -1.0), ((125.0, 101.0), 1.0)];

/// How an expression sets the upper face. Heights are measured down from the eye's centre.
struct Pose {
    /// The inner end, the arch and the outer end.
    brow: [f32; 3],
    /// The inner and the outer part of the upper lid.
    upper_lid: [f32; 2],
    lower_lid: f32,
    jaw_drop: f32,
}

fn pose(expression: Expression) -> Pose {
    match expression {
        Expression::Normal => {
            Pose { brow: [-8.5, -13.0, -10.0], upper_lid: [-3.4, -4.0], lower_lid: 3.8, jaw_drop: 0.0 }
        }
        Expression::Happy => {
            Pose { brow: [-13.0, -17.5, -11.0], upper_lid: [-5.2, -5.2], lower_lid: -0.6, jaw_drop: 2.0 }
        }
        Expression::Angry => {
            Pose { brow: [-2.0, -11.0, -17.0], upper_lid: [-0.2, -5.0], lower_lid: 4.0, jaw_drop: 2.0 }
        }
        Expression::Surprised => {
            Pose { brow: [-20.0, -24.0, -16.0], upper_lid: [-7.6, -7.6], lower_lid: 8.0, jaw_drop: 6.0 }
        }
    }
}

pub fn head(expression: Expression, iris: Color, pen: &mut Pen) {
    let pose = pose(expression);
    skull(pose.jaw_drop, pen);
    nose(pen);
    forehead(expression, pen);
    eyes(expression, iris, pen);
    mouth(expression, pen);
}

pub fn eyes(expression: Expression, iris: Color, pen: &mut Pen) {
    for (centre, outward) in EYES {
        eye(centre, outward, &pose(expression), iris, pen);
    }
}

#[rustfmt::skip]
fn skull(jaw_drop: f32, pen: &mut Pen) {
    let chin = 171. + jaw_drop;
    pen.blob(&[(86., 150.), (126., 150.), (124., 176.), (105., 190.), (87., 176.)], Color::hex(0x12101e));
    pen.blob(&[
        (104., 42.), (129., 49.), (143., 70.), (146., 96.), (145., 116.), (138., 138.), (129., chin - 13.), (119., chin - 2.),
        (107., chin), (95., chin - 3.), (81., chin - 17.), (70., 134.), (64., 114.), (63., 94.), (66., 69.), (80., 49.),
    ], gradient((60., 112.), SHADED_SKIN, (98., 106.), SKIN));

    pen.spot((112., 72.), (28., 17.), LIT_SKIN.faded(0.75));
    pen.spot((131., 118.), (12., 8.), LIT_SKIN.faded(0.8));
    pen.spot((83., 118.), (11., 7.), SKIN.faded(0.7));
    pen.spot((110., chin - 8.), (11., 6.), LIT_SKIN.faded(0.7));

    // Temples, hollow cheeks and the shadow along the jaw.
    pen.shade(&[(65., 72.), (74., 70.), (75., 88.), (69., 106.), (63., 100.)], 2.5, CREASE.faded(0.55));
    pen.shade(&[(143., 74.), (137., 74.), (138., 88.), (145., 102.)], 2.2, SHADED_SKIN.faded(0.6));
    pen.shade(&[(65., 118.), (78., 125.), (87., 130.), (86., 146.), (90., chin - 9.), (76., 146.)], 2., CREASE.faded(0.62));
    pen.shade(&[(144., 121.), (135., 126.), (129., 131.), (130., 144.), (128., chin - 15.), (137., 139.)], 1.8, SHADED_SKIN.faded(0.8));
    pen.airbrush(&[(80., chin - 17.), (95., chin - 3.), (108., chin), (120., chin - 3.)], 5., 2., CREASE.faded(0.6));

    pen.brush([(64., 88.), (66., 120.), (84., chin - 14.)], 2.8, MAGENTA.mixed(LIT_SKIN, 0.3).faded(0.7));
    pen.brush([(144., 78.), (144.4, 116.), (126., chin - 9.)], 2.8, CYAN.mixed(LIT_SKIN, 0.4).faded(0.9));

    // Short grey hair, a long way back from the temples.
    pen.blob(&[
        (62., 96.), (62., 96.), (63., 68.), (79., 46.), (104., 39.), (130., 46.), (145., 68.), (147., 94.), (147., 94.),
        (141., 76.), (136., 60.), (126., 54.), (116., 57.), (107., 61.), (107., 61.), (97., 57.), (85., 54.), (74., 61.), (68., 77.),
    ], HAIR);
    for (root, tip) in [((96., 45.), (101., 58.)), ((104., 44.), (107., 60.)), ((113., 45.), (112., 57.)), ((137., 58.), (143., 80.)), ((72., 58.), (66., 80.))] {
        pen.brush([root, ((root.0 + tip.0) / 2., (root.1 + tip.1) / 2.), tip], 1.4, Color::hex(0xa09cb0));
    }
}

#[rustfmt::skip]
fn nose(pen: &mut Pen) {
    pen.shade(&[(102., 96.), (106., 102.), (106., 116.), (106., 125.), (110., 132.), (100., 132.), (96., 127.), (100., 114.)], 1.2, SHADED_SKIN.faded(0.85));
    pen.airbrush(&[(114., 100.), (115.5, 114.), (119., 124.)], 2.5, 1.4, SHADED_SKIN.faded(0.45));
    pen.brush([(109., 96.), (110.5, 114.), (112., 127.)], 3.6, LIT_SKIN);
    pen.shade(&[(99., 129.), (110., 130.), (120., 128.5), (114., 134.), (104., 135.)], 1., CREASE.faded(0.65));
    pen.brush([(99., 128.), (103., 129.4), (107., 131.)], 2.4, SOCKET.faded(0.85));
    pen.brush([(113., 131.), (116.5, 129.2), (120., 127.6)], 2.2, SOCKET.faded(0.8));
}

#[rustfmt::skip]
fn forehead(expression: Expression, pen: &mut Pen) {
    let (arch, depth) = match expression {
        Expression::Surprised => (-6., 0.6),
        Expression::Angry => (4., 0.4),
        Expression::Normal | Expression::Happy => (-2., 0.3),
    };
    pen.brush([(84., 70.), (107., 70. + arch), (131., 70.)], 1.2, CREASE.faded(depth));
    pen.brush([(88., 76.), (107., 76. + arch), (127., 76.)], 1.2, CREASE.faded(depth));
    let frown = if expression == Expression::Angry { 0.9 } else { 0.3 };
    pen.brush([(102., 82.), (104.5, 90.), (104., 98.)], 1.6, CREASE.faded(frown));
    pen.brush([(112., 82.), (109.5, 90.), (110., 98.)], 1.4, CREASE.faded(frown));
}

fn eye((x, y): Dot, outward: f32, pose: &Pose, iris: Color, pen: &mut Pen) {
    let at = |out: f32, down: f32| (x + out * outward, y + down);
    let ([inner, arch, outer], lower) = (pose.brow, pose.lower_lid);
    let socket = [
        at(-14.0, inner + 2.0),
        at(1.0, arch + 3.0),
        at(15.0, outer + 5.0),
        at(14.0, 5.0),
        at(1.0, lower.max(3.0) + 6.0),
        at(-12.0, 6.0),
    ];
    pen.shade(&socket, 2.2, SOCKET.faded(0.9));
    pen.brush([at(-9.0, 10.0), at(2.0, lower.max(3.0) + 10.5), at(13.0, 10.0)], 1.2, CREASE.faded(0.5));
    pen.blob(
        &[
            at(-15.0, inner + 2.2),
            at(-15.0, inner + 2.2),
            at(-14.0, inner - 2.4),
            at(3.0, arch - 2.4),
            at(17.0, outer),
            at(17.0, outer),
            at(3.0, arch + 1.8),
        ],
        BROW,
    );

    let (inner_corner, outer_corner) = (at(-10.0, 1.6), at(10.5, 0.4));
    let lids = [
        inner_corner,
        inner_corner,
        at(-4.5, pose.upper_lid[0]),
        at(4.5, pose.upper_lid[1]),
        outer_corner,
        outer_corner,
        at(4.5, lower),
        at(-4.5, lower),
    ];
    pen.shade(&lids, 2.0, iris);
    pen.blob(&lids, iris);
    let (top, bottom) = ((pose.upper_lid[0] + pose.upper_lid[1]) / 2.0, lower);
    let (pupil, radius) = ((x + 1.0, y + (top + bottom) / 2.0), ((bottom - top) / 2.0).min(4.2));
    pen.spot(pupil, (8.0, 1.6 * radius), Color::WHITE.faded(0.9));
    if lower > 0.0 {
        pen.oval(pupil, (1.5, 0.8 * radius), Color::hex(0x003820));
    }
}

/// The light that his eyes throw, over face and hood alike.
pub fn eye_light(expression: Expression, iris: Color, pen: &mut Pen) {
    let strength = if matches!(expression, Expression::Normal | Expression::Happy) { 0.22 } else { 0.32 };
    for (centre, _) in EYES {
        pen.spot(centre, (24.0, 16.0), iris.faded(strength).additive());
        pen.spot(centre, (34.0, 1.6), iris.faded(strength).additive());
    }
}

#[rustfmt::skip]
fn mouth(expression: Expression, pen: &mut Pen) {
    let spread = if expression == Expression::Happy { 5. } else { 0. };
    pen.brush([(97., 124.), (90. - spread, 135.), (89. - spread, 149.)], 1.8, CREASE.faded(0.6));
    pen.brush([(121., 124.), (126. + spread, 134.), (127. + spread, 147.)], 1.6, CREASE.faded(0.5));
    match expression {
        Expression::Normal => {
            pen.brush([(97., 147.), (109., 149.), (121., 146.)], 4.5, LIP.faded(0.6));
            pen.brush([(94., 147.), (108., 143.6), (123., 145.5)], 3.6, LIP);
            pen.brush([(92., 147.6), (108., 145.4), (125., 145.6)], 2.2, SOCKET);
            pen.airbrush(&[(101., 155.), (109., 154.), (117., 155.)], 2.5, 1.3, CREASE.faded(0.6));
        }
        Expression::Happy => {
            pen.blob(&[(88., 138.), (88., 138.), (108., 142.), (129., 136.), (129., 136.), (121., 151.), (108., 156.), (96., 152.)], SOCKET);
            pen.blob(&[(91., 140.), (91., 140.), (108., 143.2), (126., 138.4), (126., 138.4), (120., 146.6), (108., 149.6), (97., 147.6)], TEETH);
            for x in [97., 102.5, 108.5, 114.5, 120.] {
                pen.line(&[(x, 141.5), (x, 149.)], 0.5, CREASE.faded(0.5));
            }
            pen.brush([(95., 153.), (108., 158.), (122., 152.)], 3., LIP);
        }
        Expression::Angry => {
            pen.blob(&[(90., 155.), (90., 155.), (95., 142.), (108., 140.), (121., 141.), (127., 154.), (127., 154.), (108., 154.)], SOCKET);
            pen.blob(&[(93., 152.6), (93., 152.6), (97., 143.8), (108., 142.), (119.5, 143.), (124., 151.8), (124., 151.8), (108., 152.)], TEETH);
            pen.brush([(93., 149.), (108., 147.), (124., 148.4)], 1.4, SOCKET);
            for x in [98., 103., 108.5, 114., 119.] {
                pen.line(&[(x, 142.), (x, 152.)], 0.6, CREASE.faded(0.7));
            }
            pen.brush([(93., 157.), (108., 156.), (124., 156.)], 3., LIP);
        }
        Expression::Surprised => {
            pen.oval((108.5, 152.), (10., 13.), LIP);
            pen.oval((108.5, 152.), (8., 11.), SOCKET);
            pen.blob(&[(103., 144.6), (108.5, 141.6), (114., 144.6)], TEETH);
            pen.oval((108.5, 159.6), (4.6, 2.8), Color::hex(0x70303f));
        }
    }
}
