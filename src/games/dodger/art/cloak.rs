//! His hooded cloak, on a canvas of 200 by 300. He faces a little to the right,
//! lit by magenta from behind and cyan from ahead.

use super::Rim;
use engine::drawing::{Dot, Pen, gradient};
use engine::style::{CYAN, GREEN, MAGENTA};
use raster::Color;

const CLOTH: Color = Color::hex(0x1a1a2e);
const LIT_CLOTH: Color = Color::hex(0x34345c);
const DEEP_FOLD: Color = Color::hex(0x07070e);
/// Vivid to the eye, though their luminance is only about a tenth.
const VIOLET: Color = Color::hex(0x9400f0);
const BLUE: Color = Color::hex(0x0048ff);

#[rustfmt::skip]
const BACK_OUTLINE: [Dot; 12] = [
    (94., 10.), (58., 17.), (35., 40.), (27., 88.), (33., 132.), (48., 162.), (48., 162.),
    (31., 177.), (20., 202.), (15., 244.), (11., 286.), (11., 286.),
];
#[rustfmt::skip]
const FRONT_OUTLINE: [Dot; 12] = [
    (94., 10.), (138., 16.), (165., 39.), (173., 88.), (168., 132.), (154., 162.), (154., 162.),
    (170., 177.), (180., 202.), (185., 244.), (189., 286.), (189., 286.),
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

/// Everything behind the face. The hood is broad at the top so that it fills his hitbox.
#[rustfmt::skip]
pub fn body(rim: Rim, pen: &mut Pen) {
    let hem = HEM.iter().flat_map(|&corner| [corner, corner]);
    let outline: Vec<Dot> = FRONT_OUTLINE.into_iter().chain(hem).chain(BACK_OUTLINE.into_iter().rev()).collect();
    pen.blob(&outline, gradient((100., 170.), CLOTH, (100., 330.), DEEP_FOLD));

    // Each fold is a shadow beside a ridge.
    for (top, middle, bottom) in [
        ((50., 186.), (36., 232.), (29., 281.)),
        ((74., 200.), (64., 240.), (61., 284.)),
        ((134., 200.), (140., 240.), (140., 284.)),
        ((155., 186.), (167., 232.), (172., 281.)),
    ] {
        let beside = |(x, y): Dot| (x + 5., y);
        pen.brush([top, middle, bottom], 9., DEEP_FOLD.faded(0.85));
        pen.brush([beside(top), beside(middle), beside(bottom)], 3.5, LIT_CLOTH.faded(0.8));
    }
    pen.brush([(105., 196.), (103., 246.), (101., 286.)], 8., DEEP_FOLD);

    // The hood's folds, and the cowl where it lies on his shoulders.
    pen.brush([(86., 17.), (48., 46.), (38., 112.)], 6., LIT_CLOTH.faded(0.7));
    pen.brush([(102., 16.), (153., 44.), (165., 104.)], 5., LIT_CLOTH.faded(0.8));
    pen.airbrush(&[(48., 166.), (72., 196.), (105., 212.), (135., 196.), (155., 166.)], 9., 3., DEEP_FOLD);
    pen.brush([(46., 156.), (68., 186.), (104., 204.)], 7., LIT_CLOTH.faded(0.9));
    pen.brush([(157., 156.), (139., 186.), (106., 204.)], 7., LIT_CLOTH);

    pen.airbrush(&[(62., 23.), (36., 56.), (37., 126.), (49., 156.)], 7., 4., MAGENTA.faded(0.3));
    pen.airbrush(&[(40., 178.), (26., 206.), (20., 270.)], 8., 4., MAGENTA.faded(0.25));
    pen.airbrush(&[(134., 22.), (164., 56.), (165., 124.), (153., 156.)], 7., 4., CYAN.faded(0.26));
    pen.airbrush(&[(161., 178.), (174., 206.), (180., 270.)], 8., 4., CYAN.faded(0.22));
    circuits(pen);

    pen.line(&HEM, 1.2, gradient((11., 0.), MAGENTA.faded(0.7), (189., 0.), CYAN.faded(0.7)));
    match rim {
        Rim::Bright => {
            pen.tube(&BACK_OUTLINE, 2.2, MAGENTA);
            pen.tube(&FRONT_OUTLINE, 2.2, CYAN);
        }
        Rim::Deep => {
            for (outline, glow, core) in [(&BACK_OUTLINE, VIOLET, MAGENTA), (&FRONT_OUTLINE, BLUE, CYAN)] {
                pen.airbrush(outline, 7., 3.5, glow);
                pen.curve(outline, 3., glow);
                pen.curve(outline, 1.2, glow.mixed(core, 0.6));
            }
        }
    }

    let opening: Vec<Dot> = OPENING_FRONT.into_iter().chain(OPENING_BACK.into_iter().rev()).collect();
    pen.blob(&opening, Color::hex(0x030308));
}

/// Traces that run down the cloak from its clasp.
#[rustfmt::skip]
fn circuits(pen: &mut Pen) {
    let traces: [&[Dot]; 4] = [
        &[(97., 214.), (86., 225.), (86., 250.), (79., 257.), (79., 270.)],
        &[(91., 211.), (76., 226.), (76., 240.)],
        &[(113., 214.), (121., 222.), (121., 240.), (128., 247.), (128., 262.)],
        &[(110., 220.), (113., 224.), (113., 256.), (118., 261.), (118., 274.)],
    ];
    for trace in traces {
        let end = trace[trace.len() - 1];
        pen.line(trace, 1.1, GREEN.faded(0.5));
        pen.spot(end, (6., 6.), GREEN.faded(0.45));
        pen.oval(end, (1.8, 1.8), GREEN);
    }
}

/// Everything in front of the face: the shadow that the hood casts, its lip, and the clasp.
#[rustfmt::skip]
pub fn hood(pen: &mut Pen) {
    pen.airbrush(&[(60., 104.), (64., 72.), (80., 49.), (103., 39.), (129., 48.), (146., 72.)], 11., 4., Color::hex(0x030308).faded(0.9));
    pen.curve(&OPENING_BACK, 4.5, gradient((0., 30.), LIT_CLOTH, (0., 190.), LIT_CLOTH.mixed(MAGENTA, 0.2)));
    pen.curve(&OPENING_FRONT, 4.5, gradient((0., 30.), LIT_CLOTH, (0., 190.), LIT_CLOTH.mixed(CYAN, 0.25)));
    pen.brush([(70., 50.), (50., 106.), (70., 164.)], 1.6, MAGENTA.faded(0.6));
    pen.brush([(136., 48.), (157., 106.), (139., 163.)], 1.6, CYAN.faded(0.7));

    pen.polygon(&[(94., 193.), (116., 193.), (105., 212.)], DEEP_FOLD);
    pen.tube(&[(94., 193.), (116., 193.), (116., 193.), (105., 212.), (105., 212.), (94., 193.)], 1.8, GREEN);
    pen.oval((105., 199.5), (1.9, 1.9), Color::WHITE);
}
