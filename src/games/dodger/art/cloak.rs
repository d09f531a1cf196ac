//! His hooded cloak, on a canvas of 200 by 300. He faces a little to the right,
//! lit by one colour from behind and another from ahead.

use super::Rim;
use super::wardrobe::{Cloak, Pattern};
use engine::drawing::{Dot, Pen, gradient};
use raster::Color;

const DEEP_FOLD: Color = Color::hex(0x07070e);
/// Cloth in the light is this far towards `SHEEN`.
const LIT_FRACTION: f32 = 0.17;
const SHEEN: Color = Color::hex(0xa8a8f8);

/// His hitbox is from (30, 30) to (170, 210). The hood reaches a little past its corners, since no glyph quite fills its own.
#[rustfmt::skip]
const BACK_OUTLINE: [Dot; 14] = [
    (98., 3.), (98., 3.), (56., 9.), (26., 24.), (20., 60.), (21., 110.), (25., 145.), (31., 167.), (31., 167.),
    (20., 184.), (15., 212.), (13., 250.), (11., 286.), (11., 286.),
];
#[rustfmt::skip]
const FRONT_OUTLINE: [Dot; 14] = [
    (98., 3.), (98., 3.), (142., 9.), (174., 24.), (180., 60.), (179., 110.), (175., 145.), (169., 167.), (169., 167.),
    (180., 184.), (185., 212.), (187., 250.), (189., 286.), (189., 286.),
];
#[rustfmt::skip]
const HEM: [Dot; 11] = [
    (189., 286.), (172., 280.), (158., 293.), (140., 283.), (120., 295.), (101., 284.),
    (80., 295.), (61., 283.), (42., 293.), (28., 280.), (11., 286.),
];
#[rustfmt::skip]
const OPENING_BACK: [Dot; 7] = [(103., 31.), (76., 43.), (56., 72.), (50., 110.), (58., 146.), (80., 175.), (105., 194.)];
#[rustfmt::skip]
const OPENING_FRONT: [Dot; 7] = [(103., 31.), (131., 42.), (151., 71.), (157., 110.), (149., 146.), (129., 175.), (105., 194.)];

fn lit(cloak: &Cloak) -> Color {
    cloak.cloth.mixed(SHEEN, LIT_FRACTION)
}

/// Everything behind the face.
#[rustfmt::skip]
pub fn body(cloak: &Cloak, rim: Rim, pen: &mut Pen) {
    let [back, front] = cloak.rims;
    let lit = lit(cloak);
    let hem = HEM.iter().flat_map(|&corner| [corner, corner]);
    let outline: Vec<Dot> = FRONT_OUTLINE.into_iter().chain(hem).chain(BACK_OUTLINE.into_iter().rev()).collect();
    pen.blob(&outline, gradient((100., 170.), cloak.cloth, (100., 330.), DEEP_FOLD));

    // Each fold is a shadow beside a ridge.
    for (top, middle, bottom) in [
        ((50., 186.), (36., 232.), (29., 281.)),
        ((74., 200.), (64., 240.), (61., 284.)),
        ((134., 200.), (140., 240.), (140., 284.)),
        ((155., 186.), (167., 232.), (172., 281.)),
    ] {
        let beside = |(x, y): Dot| (x + 5., y);
        pen.brush([top, middle, bottom], 9., DEEP_FOLD.faded(0.85));
        pen.brush([beside(top), beside(middle), beside(bottom)], 3.5, lit.faded(0.8));
    }
    pen.brush([(105., 196.), (103., 246.), (101., 286.)], 8., DEEP_FOLD);

    // The hood's folds, and the cowl where it lies on his shoulders.
    pen.brush([(92., 12.), (52., 44.), (39., 118.)], 6., lit.faded(0.7));
    pen.brush([(106., 12.), (152., 42.), (166., 112.)], 5., lit.faded(0.8));
    for (corner, middle, end) in [((30., 28.), (29., 80.), (36., 150.)), ((171., 28.), (174., 80.), (166., 150.))] {
        pen.brush([corner, middle, end], 7., DEEP_FOLD.faded(0.6));
    }
    pen.brush([(98., 5.), (101., 18.), (103., 32.)], 2.4, lit);
    pen.airbrush(&[(36., 170.), (68., 199.), (105., 212.), (138., 199.), (165., 170.)], 9., 3., DEEP_FOLD);
    pen.brush([(33., 160.), (64., 189.), (104., 204.)], 7., lit.faded(0.9));
    pen.brush([(168., 160.), (142., 189.), (106., 204.)], 7., lit);

    pen.airbrush(&[(60., 16.), (28., 32.), (25., 110.), (35., 160.)], 7., 4., back.faded(0.3));
    pen.airbrush(&[(30., 182.), (22., 210.), (19., 270.)], 8., 4., back.faded(0.25));
    pen.airbrush(&[(138., 16.), (172., 32.), (175., 110.), (165., 160.)], 7., 4., front.faded(0.26));
    pen.airbrush(&[(170., 182.), (178., 210.), (181., 270.)], 8., 4., front.faded(0.22));
    match cloak.pattern {
        Pattern::Circuits => circuits(cloak.trim, pen),
        Pattern::Flames => flames(cloak, if matches!(rim, Rim::Bright) { cloak.trim } else { cloak.deep_rims[1] }, pen),
        Pattern::Stars => stars(cloak.trim, pen),
        Pattern::Chevrons => chevrons(cloak.trim, pen),
    }

    pen.line(&HEM, 1.2, gradient((11., 0.), back.faded(0.7), (189., 0.), front.faded(0.7)));
    match rim {
        Rim::Bright => {
            pen.tube(&BACK_OUTLINE, 2.2, back);
            pen.tube(&FRONT_OUTLINE, 2.2, front);
        }
        Rim::Deep | Rim::Shaded => {
            for (outline, glow, core) in [(&BACK_OUTLINE, cloak.deep_rims[0], back), (&FRONT_OUTLINE, cloak.deep_rims[1], front)] {
                pen.airbrush(outline, 7., 3.5, glow);
                pen.curve(outline, 3., glow);
                pen.curve(outline, 1.2, glow.mixed(core, 0.6));
            }
        }
    }

    pen.blob(&opening(), Color::hex(0x030308));
}

fn opening() -> Vec<Dot> {
    OPENING_FRONT.into_iter().chain(OPENING_BACK.into_iter().rev()).collect()
}

/// Over all of the face.
pub fn shadow(cloak: &Cloak, pen: &mut Pen) {
    pen.blob(&opening(), DEEP_FOLD.mixed(cloak.deep_rims[0], 0.14).faded(0.62));
}

/// Traces that run down the cloak from its clasp.
#[rustfmt::skip]
fn circuits(trim: Color, pen: &mut Pen) {
    let traces: [&[Dot]; 4] = [
        &[(97., 214.), (86., 225.), (86., 250.), (79., 257.), (79., 270.)],
        &[(91., 211.), (76., 226.), (76., 240.)],
        &[(113., 214.), (121., 222.), (121., 240.), (128., 247.), (128., 262.)],
        &[(110., 220.), (113., 224.), (113., 256.), (118., 261.), (118., 274.)],
    ];
    for trace in traces {
        let end = trace[trace.len() - 1];
        pen.line(trace, 1.1, trim.faded(0.5));
        pen.spot(end, (6., 6.), trim.faded(0.45));
        pen.oval(end, (1.8, 1.8), trim);
    }
}

/// Tongues that rise from the hem.
#[rustfmt::skip]
fn flames(cloak: &Cloak, tips: Color, pen: &mut Pen) {
    for (x, top) in [(30., 226.), (54., 208.), (80., 228.), (104., 218.), (128., 230.), (150., 206.), (172., 224.)] {
        let fire = gradient((0., top), tips.faded(0.8), (0., 290.), cloak.deep_rims[0].faded(0.5));
        pen.blob(&[(x + 3., top), (x + 3., top), (x + 3., top + 22.), (x + 10., 268.), (x, 283.), (x - 10., 268.), (x - 5., top + 20.)], fire);
    }
}

#[rustfmt::skip]
fn stars(trim: Color, pen: &mut Pen) {
    for (x, y, size) in [(44., 214., 8.), (72., 236., 5.), (138., 226., 7.), (164., 208., 4.), (34., 258., 4.), (92., 264., 7.), (156., 260., 6.), (44., 40., 5.), (160., 44., 4.)] {
        pen.spot((x, y), (1.6 * size, 1.6 * size), trim.faded(0.35));
        pen.brush([(x - size, y), (x, y), (x + size, y)], 0.3 * size, trim);
        pen.brush([(x, y - 1.4 * size), (x, y), (x, y + 1.4 * size)], 0.3 * size, trim);
    }
}

/// Braid that follows the cowl.
fn chevrons(trim: Color, pen: &mut Pen) {
    for (drop, opacity) in [(0., 0.8), (16., 0.5), (32., 0.28)] {
        pen.line(&[(24., 190. + drop), (105., 226. + drop), (177., 190. + drop)], 2., trim.faded(opacity));
    }
}

/// Everything in front of the face: the shadow that the hood casts, its lip, and the clasp.
#[rustfmt::skip]
pub fn hood(cloak: &Cloak, pen: &mut Pen) {
    let Cloak { rims: [back, front], trim, .. } = *cloak;
    let lit = lit(cloak);
    pen.airbrush(&[(60., 104.), (64., 72.), (80., 49.), (103., 39.), (129., 48.), (146., 72.)], 11., 4., Color::hex(0x030308).faded(0.9));
    pen.curve(&OPENING_BACK, 4.5, gradient((0., 30.), lit, (0., 190.), lit.mixed(back, 0.2)));
    pen.curve(&OPENING_FRONT, 4.5, gradient((0., 30.), lit, (0., 190.), lit.mixed(front, 0.25)));
    pen.brush([(70., 50.), (50., 106.), (70., 164.)], 1.6, back.faded(0.6));
    pen.brush([(136., 48.), (157., 106.), (139., 163.)], 1.6, front.faded(0.7));

    pen.polygon(&[(94., 193.), (116., 193.), (105., 212.)], DEEP_FOLD);
    pen.tube(&[(94., 193.), (116., 193.), (116., 193.), (105., 212.), (105., 212.), (94., 193.)], 1.8, trim);
    pen.oval((105., 199.5), (1.9, 1.9), Color::WHITE);
}
