//! A table in the evening: the board in perspective, and what stands on it.

use super::pieces::{carve, open_book, profile};
use super::props::{bookshelf, lamp_and_books, teacup, waste_bin};
use super::*;

pub const BEIGE: Color = Color::hex(0xd8bf94);
pub const DEEP_BROWN: Color = Color::hex(0x5f3a22);
pub const WALNUT: Color = Color::hex(0x3d2213);
pub const BRASS: Color = Color::hex(0xe8b04e);
pub const PAPER: Color = Color::hex(0xfaf0d8);
pub const NIGHT: Color = Color::hex(0x121a26);
pub const CLOTH: Color = Color::hex(0x2c4252);
const MARKER: Color = Color::hex(0x2fa898);

/// The near left corner of the squares, and the point that everything shrinks towards.
const NEAR_CORNER: Point = point(128.0, 426.0);
const VANISHING_POINT: Point = point(940.0, -640.0);
const SQUARE_WIDTH: f32 = 75.0;
const SHRINKING_PER_RANK: f32 = 0.04;
const FRAME_SQUARES: f32 = 0.3;
const BOARD_THICKNESS: f32 = 54.0;

/// How large things look, `ranks` away from the near edge.
fn size_at(ranks: f32) -> f32 {
    1.0 / (1.0 + SHRINKING_PER_RANK * ranks)
}

fn project(files: f32, ranks: f32) -> Point {
    VANISHING_POINT + (NEAR_CORNER + point(files * SQUARE_WIDTH, 0.0) - VANISHING_POINT) * size_at(ranks)
}

/// [`project`], backwards.
pub fn square_at(place: Point) -> Option<Square> {
    let size = (place.y - VANISHING_POINT.y) / (NEAR_CORNER.y - VANISHING_POINT.y);
    let ranks = (1.0 / size - 1.0) / SHRINKING_PER_RANK;
    let files = ((place.x - VANISHING_POINT.x) / size + VANISHING_POINT.x - NEAR_CORNER.x) / SQUARE_WIDTH;
    let is_on_board = (0.0..8.0).contains(&files) && (0.0..8.0).contains(&ranks);
    is_on_board.then_some(Square { file: files as i32, rank: ranks as i32 })
}

pub fn middle_of(square: Square) -> Point {
    project(square.file as f32 + 0.5, square.rank as f32 + 0.5)
}

fn size_on(square: Square) -> f32 {
    size_at(square.rank as f32 + 0.5)
}

/// Near left, near right, far right, far left.
fn corners(file: f32, rank: f32, side: f32) -> [Point; 4] {
    [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)]
        .map(|(files, ranks)| project(file + files, rank + ranks))
}

fn corners_of(square: Square, inset: f32) -> [Point; 4] {
    corners(square.file as f32 + inset, square.rank as f32 + inset, 1.0 - 2.0 * inset)
}

impl FairlyGoodBook {
    /// The one on the square that is pointed at, or else the nearest that stands in front of it.
    pub(super) fn piece_under_pointer(&self) -> Option<Piece> {
        let is_touched = |piece: &Piece| {
            let height = profile(piece.kind).iter().map(|&(_, height)| height).max().map_or(0.0, f32::from);
            let from_foot = (self.pointer - middle_of(piece.square)) * (1.0 / size_on(piece.square));
            from_foot.x.abs() < 20.0 && (-height..0.0).contains(&from_foot.y)
        };
        let in_front =
            self.board.pieces.iter().copied().filter(is_touched).min_by_key(|piece| piece.square.rank);
        square_at(self.pointer).and_then(|square| self.board.piece_on(square)).or(in_front)
    }

    /// Just above the other pawn's head.
    pub(super) fn reader(&self) -> Point {
        self.board
            .opponent()
            .map_or(MIDDLE, |pawn| middle_of(pawn.square) - point(0.0, 72.0 * size_on(pawn.square)))
    }

    pub(super) fn draw_chess(&self, story: &Story<Beat>, scene: &mut Scene) {
        let (legal, pointed_at) = (self.legal_squares(), square_at(self.pointer));
        let hovered =
            self.piece_under_pointer().filter(|_| story.beat < Beat::OtherPawn && story.beat != Beat::Moving);
        if let Some(piece) = self.selected.or(hovered) {
            scene.fill(Shape::polygon(&corners_of(piece.square, 0.05)).stroked(3.0), MARKER);
        }
        for square in legal {
            if pointed_at == Some(square) {
                scene.fill(Shape::polygon(&corners_of(square, 0.0)), MARKER.faded(0.7));
            }
            let radii = point(12.0, 6.5) * size_on(square);
            oval(middle_of(square), radii + point(1.5, 1.5), PAPER.faded(0.8), scene);
            oval(middle_of(square), radii, MARKER, scene);
        }
        let mut pieces: Vec<Piece> = self.board.captured.iter().chain(&self.board.pieces).copied().collect();
        pieces.sort_by_key(|piece| -piece.square.rank);
        pieces.into_iter().for_each(|piece| self.draw_piece(piece, story, scene));
    }

    fn draw_piece(&self, piece: Piece, story: &Story<Beat>, scene: &mut Scene) {
        let (mut ground, mut size) = (middle_of(piece.square), size_on(piece.square));
        let (mut lift, mut stretch, mut lean) = (0.0, point(1.0, 1.0), 0.0);
        let is_new = self.board.pieces.last() == Some(&piece);
        match (story.beat, self.board.last_move) {
            _ if self.board.captured == Some(piece) => size *= 1.0 - story.progress(MOVE_SECONDS - 0.2, 0.2),
            (Beat::Moving | Beat::Reply, Some((from, to))) if to == piece.square => {
                let progress = ease::out(story.progress(0.0, MOVE_SECONDS));
                ground = middle_of(from) + (ground - middle_of(from)) * progress;
                size = ease::between(size_on(from), size, progress);
                lift = progress * (1.0 - progress) * if piece.kind == Kind::Knight { 200.0 } else { 50.0 };
            }
            // Each has their own way of making an entrance.
            (Beat::Knight, _) if is_new => lift = 480.0 * (1.0 - ease::bounce(story.progress(0.0, 1.0))),
            (Beat::Queen, _) if is_new => {
                let progress = ease::out(story.progress(0.0, 1.3));
                (lift, stretch.x) = (40.0 * (1.0 - progress), ease::wave(progress, 0.8).abs());
                scene.haze(
                    ground - point(0.0, 40.0),
                    70.0,
                    110.0,
                    BRASS.faded(0.6 * ease::there_and_back(progress)),
                );
            }
            (Beat::Rook, _) if is_new => stretch.y = story.progress(0.0, 0.9),
            (Beat::OtherPawn, _) if is_new => size *= ease::elastic(story.progress(0.0, 1.4)),
            _ if piece.side == Side::Other && story.beat == Beat::Reply && story.is_talking() => {
                lean = 0.05 * ease::wave(story.clock(), 0.7)
            }
            _ => {}
        }
        if self.selected == Some(piece) {
            let refusal = self.refused_at.map_or(1.0, |clock| ease::progress(story.clock() - clock, 0.5));
            lift += 8.0 + 2.0 * ease::wave(story.clock(), 1.6);
            lean = 0.2 * (1.0 - refusal) * ease::wave(refusal, 0.4);
        }
        if size <= 0.0 {
            return;
        }
        scene.haze(ground + point(9.0, 2.0) * size, 40.0 * size, 15.0 * size, Color::BLACK.faded(0.65));
        let turn = Point::towards(lean) * size;
        let at = |x: f32, height: f32| {
            ground - point(0.0, lift) + point(x * stretch.x, -height * stretch.y).turned(turn)
        };
        carve(piece.kind, if piece.side == Side::Player { self.wood } else { self.wood.other() }, at, scene);
        if piece.side == Side::Other && story.beat < Beat::Reply {
            open_book(at, story.clock(), scene);
        }
    }

    pub(super) fn draw_small_print(&self, story: &Story<Beat>, scene: &mut Scene) {
        let arrival = ease::out(ease::progress(self.sentence.seconds - 1.0, 0.8));
        let rummaging =
            if story.beat == Beat::Restart { 2.0 * ease::wave(story.seconds(), 0.5) } else { 0.0 };
        let foot = point(BIN.centre().x + 170.0 * (1.0 - arrival) + rummaging, 506.0);
        let is_open = story.beat <= Beat::NeededWord && BIN.bounds.contains(self.pointer);
        waste_bin(foot, if is_open { BRASS } else { Color::hex(0x9fb0bc) }, &self.sentence.litter, scene);
        if story.beat == Beat::NeededWord {
            button(RESTART, "Restart", Text::new(20.0, PAPER), NIGHT, self.pointer, scene);
        }
        self.sentence.draw(self.pointer, scene);
    }
}

/// Everything that never moves.
pub fn room() -> Image {
    let mut scene = Scene::new(STAGE.width, STAGE.height);
    scene.clear(NIGHT);
    bookshelf(132.0, 1.0, &mut scene);
    let table = Paint::gradient((point(0.0, 130.0), NIGHT.mixed(CLOTH, 0.45)), (point(0.0, 480.0), CLOTH));
    scene.fill(Shape::rectangle(rect(0.0, 132.0, STAGE.width, 408.0)), table);
    scene.haze(point(200.0, 240.0), 420.0, 220.0, BRASS.faded(0.22));
    lamp_and_books(&mut scene);
    teacup(point(890.0, 236.0), &mut scene);
    board(&mut scene);
    Image::from_scene(scene)
}

fn board(scene: &mut Scene) {
    let top = corners(-FRAME_SQUARES, -FRAME_SQUARES, 8.0 + 2.0 * FRAME_SQUARES);
    let [near_left, near_right, far_right, _] = top;
    let (near_drop, far_drop) = (point(0.0, BOARD_THICKNESS), point(0.0, BOARD_THICKNESS * size_at(8.0)));
    for spread in [4.0, 9.0, 15.0, 22.0] {
        let cast = point(spread, 0.6 * spread);
        let shadow = [
            near_left,
            near_left + near_drop + cast,
            near_right + near_drop + cast,
            far_right + far_drop + cast,
            far_right,
        ];
        scene.fill(Shape::polygon(&shadow), Color::BLACK.faded(0.13));
    }
    scene.fill(
        Shape::polygon(&[near_right, far_right, far_right + far_drop, near_right + near_drop]),
        Color::hex(0x27140a),
    );
    let front =
        Paint::gradient((near_left, Color::hex(0x53301a)), (near_left + near_drop, Color::hex(0x331b0e)));
    scene
        .fill(Shape::polygon(&[near_left, near_right, near_right + near_drop, near_left + near_drop]), front);
    scene.fill(
        Shape::polygon(&top),
        Paint::gradient((near_left, Color::hex(0x8a5832)), (far_right, Color::hex(0x6c4124))),
    );
    scene.fill(Shape::line(&[near_left, near_right, far_right], 1.5), Color::hex(0xb98452));
    scene.fill(Shape::polygon(&corners(-0.07, -0.07, 8.14)), WALNUT);
    let mut grain = Random::new(0, "grain");
    for square in Square::all() {
        let wood = if (square.file + square.rank) % 2 == 0 { DEEP_BROWN } else { BEIGE };
        scene.fill(Shape::polygon(&corners_of(square, 0.0)), wood.mixed(WALNUT, grain.roughly(0.0..0.08)));
        for _ in 0..4 {
            let (file, rank) = (square.file as f32, square.rank as f32 + grain.roughly(0.1..0.9));
            let ends = [file + grain.roughly(0.03..0.4), file + grain.roughly(0.6..0.97)];
            scene.fill(Shape::line(&ends.map(|file| project(file, rank)), 1.0), WALNUT.faded(0.1));
        }
    }
}

pub fn icon(scene: &mut Scene) {
    scene.clear(DEEP_BROWN);
    for corner in [0.0, 20.0] {
        scene.fill(Shape::rectangle(rect(corner, corner, 20.0, 20.0)), BEIGE.mixed(DEEP_BROWN, 0.4));
    }
    carve(Kind::Pawn, Wood::Beige, |x, height| point(20.0, 34.0) + point(x, -height) * 0.47, scene);
}
