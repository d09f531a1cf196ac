//! The way outside, which is barred to anyone who cannot see yellow.

use super::paint::*;
use super::*;

/// All equally bright, so that without colour there is no telling them apart.
pub const SWATCHES: [u32; 6] = [YELLOW_SWATCH, 0x4effff, 0x82ff70, 0xffa5ff, 0xbec6ff, 0xffb898];
pub const YELLOW_SWATCH: u32 = 0xf0dc00;
pub const SQUARES: [Target; 6] = [
    Target::new("first square", point(255.0, 275.0), 72.0, 72.0),
    Target::new("second square", point(345.0, 275.0), 72.0, 72.0),
    Target::new("third square", point(435.0, 275.0), 72.0, 72.0),
    Target::new("fourth square", point(525.0, 275.0), 72.0, 72.0),
    Target::new("fifth square", point(615.0, 275.0), 72.0, 72.0),
    Target::new("sixth square", point(705.0, 275.0), 72.0, 72.0),
];
#[derive(Clone, Copy)]
pub struct Swatch {
    pub rgb: u32,
    pub is_crossed_out: bool,
}

#[derive(Clone)]
pub struct Gate {
    pub swatches: [Swatch; 6],
}

impl Gate {
    pub fn new(random: &mut Random) -> Gate {
        let mut swatches = SWATCHES.map(|rgb| Swatch { rgb, is_crossed_out: false });
        (1..swatches.len()).for_each(|last| swatches.swap(last, random.below(last + 1)));
        Gate { swatches }
    }

    pub fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        if story.is_grey() && story.is_at(2.0) {
            story.remark(KIND_VOICE, &["Oh dear. Did somebody upset a frog?"]);
        }
        let Some(index) = SQUARES.iter().position(|&square| hand.clicked(square)) else { return };
        if self.swatches[index].rgb == YELLOW_SWATCH {
            story.play(COLOURING_IN);
            story.go(Beat::Field);
        } else if !self.swatches[index].is_crossed_out {
            self.swatches[index].is_crossed_out = true;
            story.play(NOT_THAT_ONE);
            story.mention(Beat::WrongSquare);
            let reply: &[&str] = if story.is_grey() {
                &["Not yellow. You will have to trust me."]
            } else {
                &["That is not yellow."]
            };
            story.remark(KIND_VOICE, reply);
        }
    }

    pub fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        let window = rect(190.0, 140.0, 580.0, 240.0);
        bevel(window, WHITE, BLACK, scene);
        scene.fill(Shape::rectangle(window), GREY);
        scene.fill(Shape::rectangle(Rect { height: 30.0, ..window.grown(-3.0) }), Color::hex(0x000080));
        scene.text("outside.bmp", Text::new(16.0, WHITE).aligned(Align::Left), point(204.0, 158.0));
        scene.text("Click the yellow square to pass.", Text::new(23.0, BLACK), point(MIDDLE.x, 205.0));
        for (swatch, target) in self.swatches.iter().zip(SQUARES) {
            bevel(target.bounds, BLACK, WHITE, scene);
            scene.fill(Shape::rectangle(target.bounds), Color::hex(swatch.rgb));
            if swatch.is_crossed_out {
                let mut pen = Pen::at(target.centre(), scene);
                pen.brush(&[(-24, -26), (26, 24)], 5.0, BLACK);
                pen.brush(&[(25, -24), (0, 2), (-26, 25)], 5.0, BLACK);
            }
        }
        story.draw_speech(point(MIDDLE.x, 347.0), Text::new(19.0, DARK_RED), scene);
        scene.flash(WHITE.faded(1.0 - story.progress(0.0, 0.6)));
    }
}

/// The two edges that make a grey thing look pressed in, or sticking out.
fn bevel(bounds: Rect, top_left: Color, bottom_right: Color, scene: &mut Scene) {
    scene.fill(Shape::rectangle(bounds.grown(3.0)), bottom_right);
    scene.fill(Shape::rectangle(bounds.grown(1.0).moved(point(-1.0, -1.0))), top_left);
}
