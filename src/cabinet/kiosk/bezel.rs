//! What fills a screen that is taller than its game: a marquee above, and scores below.

use engine::drawing::Pose;
use engine::game::{LOGO_SIZE, Label};
use engine::style::{CYAN, MAGENTA, NIGHT, PURPLE};
use raster::{Color, Paint, Point, Rect, Scene, Shape, point, rect};

use crate::board::Board;
use crate::widgets::page::{fitted, logo};

/// With less height to spare than this there is no bezel, and with less than the second the scores are one line.
const LEAST_SPARE_HEIGHT: f32 = 120.0;
const SPARE_HEIGHT_FOR_A_LIST: f32 = 400.0;
/// The marquee's share of the spare height, over a line of scores and over a list.
const MARQUEE_SHARES: (f32, f32) = (0.58, 0.34);
const SCORE_PITCH: f32 = 50.0;
/// Under a list, for the credits or an invitation.
const SKIRT_HEIGHT: f32 = 92.0;
const CHEVRON_PITCH: f32 = 34.0;
const MARQUEE_DIMMING: f32 = 0.4;
const RAIL_WIDTH: f32 = 3.0;
const LIT_PANEL: Color = Color::hex(0x24104a);

pub struct Bezel {
    marquee: Rect,
    pub game: Rect,
    /// All that is below the game.
    pub foot: Rect,
    has_list: bool,
}

impl Bezel {
    /// `None` if a game of this size leaves no room for one on `stage`.
    pub fn around(game: Point, stage: Rect) -> Option<Bezel> {
        let game = fitted(game, stage);
        let spare = stage.height - game.height;
        let has_list = spare >= SPARE_HEIGHT_FOR_A_LIST;
        let top = (spare * if has_list { MARQUEE_SHARES.1 } else { MARQUEE_SHARES.0 }).round();
        (spare >= LEAST_SPARE_HEIGHT).then_some(Bezel {
            marquee: Rect { height: top, ..stage },
            game: Rect { top, ..game },
            foot: Rect { top: top + game.height, height: spare - top, ..stage },
            has_list,
        })
    }

    /// The part of the foot that is free when there is no line of scores.
    pub fn skirt(&self) -> Rect {
        let height = self.foot.height.min(SKIRT_HEIGHT);
        Rect { top: self.foot.bottom() - height, height, ..self.foot }
    }

    /// The marquee, and the scores if they have a list's room.
    pub fn draw(&self, program: &Label, board: &Board, scene: &mut Scene) {
        scene.fixed_layer("bezel");
        scene.clear(NIGHT);
        draw_panel(self.marquee, point(0.0, 1.0), scene);
        draw_panel(self.foot, point(0.0, -1.0), scene);
        draw_chevrons(Pose::at(self.marquee.centre()), self.marquee.at(1.0, 1.0), scene);
        logo(program, self.marquee.grown(-4.0), scene);
        if self.has_list {
            let room =
                Rect { top: self.foot.top + 10.0, height: self.foot.height - SKIRT_HEIGHT, ..self.foot };
            board.draw(room, SCORE_PITCH, f32::INFINITY, scene);
        }
    }

    /// The scores that [`Bezel::draw`] had no room to list. They take the skirt.
    pub fn draw_line_of_scores(&self, board: &Board, scene: &mut Scene) {
        if !self.has_list {
            board.draw_strip(self.foot, scene);
        }
    }

    /// For attract, where the title's logo has been in the same place, and would burn in.
    pub fn dim_marquee(&self, scene: &mut Scene) {
        scene.fill(Shape::rectangle(self.marquee), NIGHT.faded(MARQUEE_DIMMING));
    }

    pub fn has_free_skirt(&self) -> bool {
        self.has_list
    }
}

/// A part of the cabinet beside the game, which lights it from the direction `inward`. A rail runs between them.
pub fn draw_panel(panel: Rect, inward: Point, scene: &mut Scene) {
    let towards = |way: Point| panel.at(0.5 + way.x / 2.0, 0.5 + way.y / 2.0);
    let edge = towards(inward);
    scene.fill(Shape::rectangle(panel), Paint::gradient((edge, LIT_PANEL), (towards(inward * -1.0), NIGHT)));
    let size = if inward.x == 0.0 { point(panel.width, RAIL_WIDTH) } else { point(RAIL_WIDTH, panel.height) };
    let rail = Rect::around(edge - inward * (RAIL_WIDTH / 2.0), size.x, size.y);
    let colors =
        Paint::gradient((rail.at(0.0, 0.0), CYAN.faded(0.55)), (rail.at(1.0, 1.0), MAGENTA.faded(0.55)));
    scene.fill(Shape::rectangle(rail), colors);
}

/// They point at the logo from both its ends, and fade away from it. `marquee` has this pose and size.
pub fn draw_chevrons(marquee: Pose, size: Point, scene: &mut Scene) {
    let half_height = 0.2 * size.y;
    let nearest = fitted(LOGO_SIZE, rect(0.0, 0.0, size.x, size.y)).width / 2.0 + CHEVRON_PITCH;
    let count = ((size.x / 2.0 - nearest) / CHEVRON_PITCH) as usize;
    for (step, side) in (0..count).flat_map(|step| [(step as f32, -1.0), (step as f32, 1.0)]) {
        let tip = nearest + CHEVRON_PITCH * step;
        let arm = |y: f32| marquee.place(side * (tip + 0.7 * y.abs()), y);
        let arms = [-half_height, 0.0, half_height].map(arm);
        scene.fill(Shape::line(&arms, 6.0), PURPLE.faded(0.6 - 0.55 * step / count as f32));
    }
}
