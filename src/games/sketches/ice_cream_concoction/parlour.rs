//! The distraction: a box that takes your letters and puts them wherever it likes.

use super::furniture::{self, BOARD, SERVER_HEAD};
use super::*;
use raster::Image;

pub const MINT: Color = Color::hex(0xc8f0e0);
pub const WAFER: Color = Color::hex(0xdca460);
pub const STRAWBERRY: Color = Color::hex(0xff9cb8);
/// An order that has one of the words in it gets that colour. Any other gets whichever is left over.
pub const FLAVOURS: [(Color, &[&str]); 7] = [
    (Color::hex(0xb49cf0), &["blue", "grape", "currant", "lavender", "plum", "blackberry"]),
    (STRAWBERRY, &["berry", "cherry", "rose", "gum", "melon"]),
    (Color::hex(0xa8d878), &["mint", "pistachio", "lime", "apple", "matcha", "kiwi"]),
    (Color::hex(0x8a5440), &["choc", "coffee", "fudge", "mocha", "rocky", "worm"]),
    (Color::hex(0xffe468), &["lemon", "banana", "honey", "custard"]),
    (Color::hex(0xffb060), &["orange", "mango", "peach", "caramel", "toffee"]),
    (Color::hex(0xfff0c0), &["vanilla", "coconut", "cream", "milk", "cookie"]),
];
pub const CHERRY: Color = Color::hex(0xe84878);
pub const COCOA: Color = Color::hex(0x54303c);

const CELLS: usize = 16;
const BOX: Rect = rect(68.0, 174.0, 464.0, 52.0);
const CONE_MOUTH: Point = point(886.0, 274.0);
const MOST_SCOOPS: usize = 5;
const SCOOP_RADIUS: f32 = 52.0;
const CONE_SCALE: f32 = 0.76;
const BUBBLE: Bubble = Bubble { lettering: Text::new(18.0, COCOA), paper: Color::WHITE, outline: COCOA };

const KEY: Effect = &[note(0.0, &PLUCK, 84.0, 0.05)];
const PLOP: Effect = &[note(0.2, &BLIP, 55.0, 0.08), note(0.26, &BLIP, 62.0, 0.1)];
const SERVER: Voice = &[note(0.0, &BLIP, 72.0, 0.03)];
const COMPLIMENTS: [&[&str]; 6] = [
    &["An excellent\nchoice."],
    &["My grandmother's\nfavourite."],
    &["That one is\nmostly gravel."],
    &["We were just about\nto discontinue it."],
    &["It's pronounced\nhow it's spelled."],
    &["Mind the floor.\nSomething's been\nat the crumbs."],
];

#[derive(Clone)]
pub struct Parlour {
    /// Each letter in the order typed, and the cell that it landed in.
    typed: Vec<(char, usize)>,
    /// The flavour of each, from the bottom up.
    scoops: Vec<Color>,
    pub orders: usize,
    last_order: String,
    ordered_at: f32,
    room: Image,
}

impl Parlour {
    pub fn new() -> Parlour {
        Parlour {
            typed: Vec::new(),
            scoops: Vec::new(),
            orders: 0,
            last_order: String::new(),
            ordered_at: 0.0,
            room: furniture::room(),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.cells().trim().is_empty()
    }

    fn cells(&self) -> String {
        (0..CELLS)
            .map(|cell| self.typed.iter().find(|typed| typed.1 == cell).map_or(' ', |typed| typed.0))
            .collect()
    }

    pub fn take_order(&mut self, hand: &Hand, story: &mut Story<Beat>) {
        // A space would look just like an empty cell.
        for letter in hand.typed.chars().filter(|&letter| letter != ' ').take(CELLS - self.typed.len()) {
            let free: Vec<usize> =
                (0..CELLS).filter(|&cell| self.typed.iter().all(|typed| typed.1 != cell)).collect();
            self.typed.push((letter, story.random.pick(&free)));
            story.play(KEY);
        }
        if hand.erases {
            self.typed.pop();
        }
        if hand.enters && !self.is_blank() {
            (self.last_order, self.ordered_at) = (self.cells().replace(' ', ""), story.clock());
            if self.scoops.len() == MOST_SCOOPS {
                self.scoops.clear();
            }
            self.scoops.push(flavour_of(&String::from_iter(self.typed.drain(..).map(|typed| typed.0))));
            story.play(PLOP);
            story.mention(Beat::Order);
            story.remark(SERVER, COMPLIMENTS[self.orders % COMPLIMENTS.len()]);
            self.orders += 1;
        }
    }

    pub fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        scene.image(&self.room, STAGE.width, MIDDLE);
        furniture::draw_face(story.beat == Beat::Parlour && story.is_talking(), story.clock(), scene);
        scene.text("Ice Cream Concoction", Text::new(38.0, CHERRY), BOARD.at(0.5, 0.17));
        scene.text("Type a flavour, and press Enter.", Text::new(19.0, COCOA), BOARD.at(0.5, 0.36));
        scene.fill(Shape::rounded(BOX.grown(6.0), 14.0), Color::WHITE);
        scene.fill(Shape::rounded(BOX.grown(6.0), 14.0).stroked(3.0), COCOA);
        let (style, pitch) = (Text::new(32.0, COCOA), BOX.width / CELLS as f32);
        for cell in 0..CELLS {
            scene.fill(
                Shape::rectangle(rect(
                    BOX.left + pitch * cell as f32 + 5.0,
                    BOX.bottom() - 8.0,
                    pitch - 10.0,
                    2.0,
                )),
                COCOA.faded(0.25),
            );
        }
        scene.text(
            self.cells(),
            style.spaced((pitch - style.width("m")) / 32.0),
            BOX.centre() - point(0.0, 3.0),
        );
        if story.beat == Beat::Parlour && self.orders > 0 {
            scene.text(
                format_args!("One scoop of \"{}\".", self.last_order),
                Text::new(22.0, CHERRY),
                BOARD.at(0.5, 0.88),
            );
            BUBBLE.draw(story, SERVER_HEAD - point(0.0, 68.0), scene);
        }
        if story.beat == Beat::Parlour && story.recall("kill") + story.recall("spare") > 0 {
            let balance = format_args!("Balance: {}", dollars(story.recall("dollars")));
            let (style, centre) = (Text::new(16.0, COCOA), point(BOARD.centre().x, 440.0));
            scene.fill(Shape::rounded(Rect::around(centre, 270.0, 30.0), 15.0), Color::WHITE);
            scene.text(balance, style, centre);
        }
        self.draw_cone(story.clock(), scene);
    }

    fn draw_cone(&self, clock: f32, scene: &mut Scene) {
        let at = |x: f32, y: f32| CONE_MOUTH + point(x, y) * CONE_SCALE;
        draw_wafer(at, scene);
        scene.fill(
            Shape::line(&[at(-34.0, 104.0), at(-26.0, 44.0), at(26.0, 44.0), at(34.0, 104.0)], 4.0),
            Color::hex(0x6c8488),
        );
        for (height, &flavour) in self.scoops.iter().enumerate() {
            let landed = if height + 1 == self.scoops.len() {
                ease::bounce(ease::progress(clock - self.ordered_at, 0.7))
            } else {
                1.0
            };
            let sway = 0.6 * (height * height) as f32 * ease::wave(clock, 2.6);
            draw_scoop(
                at(sway, -36.0 - 50.0 * height as f32 - 300.0 * (1.0 - landed)),
                SCOOP_RADIUS * CONE_SCALE,
                flavour,
                scene,
            );
        }
    }
}

fn flavour_of(order: &str) -> Color {
    let order = order.to_lowercase();
    let known = FLAVOURS.iter().find(|(_, words)| words.iter().any(|word| order.contains(word)));
    known.unwrap_or(&FLAVOURS[order.bytes().map(usize::from).sum::<usize>() % FLAVOURS.len()]).0
}

/// `at` says where a point of the cone, so far across and down from its mouth, is on the stage.
pub fn draw_wafer(at: impl Fn(f32, f32) -> Point, scene: &mut Scene) {
    scene.fill(Shape::polygon(&[at(-46.0, -8.0), at(46.0, -8.0), at(0.0, 104.0)]), WAFER);
    for (step, side) in [0.25, 0.5, 0.75].into_iter().flat_map(|step| [(step, 1.0), (step, -1.0)]) {
        let line =
            [at(side * (92.0 * step - 46.0), -8.0), at(side * -46.0 * (1.0 - step), 112.0 * step - 8.0)];
        scene.fill(Shape::line(&line, 1.6), WAFER.mixed(COCOA, 0.35));
    }
    scene.fill(Shape::line(&[at(-44.0, -8.0), at(44.0, -8.0)], 14.0), WAFER.mixed(Color::WHITE, 0.2));
}

pub fn draw_scoop(centre: Point, radius: f32, flavour: Color, scene: &mut Scene) {
    let at = |x: f32, y: f32| centre + point(x, y) * radius;
    [-0.78, -0.4, 0.0, 0.4, 0.78]
        .into_iter()
        .for_each(|x| disc(at(x, 0.36 - 0.12 * x * x), 0.28 * radius, flavour.mixed(COCOA, 0.12), scene));
    let dome =
        [at(-0.96, 0.3), at(-0.86, -0.42), at(0.0, -0.92), at(0.86, -0.42), at(0.96, 0.3), at(0.0, 0.44)];
    scene.fill(Shape::blob(&dome), flavour);
    scene.haze(at(-0.45, -0.08), 0.3 * radius, 0.2 * radius, Color::WHITE.faded(0.6));
}

#[test]
fn a_flavour_that_the_parlour_knows_comes_in_its_own_colour() {
    let expected = [STRAWBERRY, FLAVOURS[0].0, FLAVOURS[2].0];
    assert_eq!(["Strawberry", "blueberry", "mintchocchip"].map(flavour_of), expected);
}
