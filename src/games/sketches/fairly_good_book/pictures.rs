//! A table in the evening: the board in perspective, and pieces turned on a lathe.

use super::*;

const BEIGE: Color = Color::hex(0xd8bf94);
const DEEP_BROWN: Color = Color::hex(0x5f3a22);
const WALNUT: Color = Color::hex(0x3d2213);
const BRASS: Color = Color::hex(0xe8b04e);
const PAPER: Color = Color::hex(0xfaf0d8);
const NIGHT: Color = Color::hex(0x121a26);
const CLOTH: Color = Color::hex(0x2c4252);
const MARKER: Color = Color::hex(0x2fa898);

/// The near left corner of the squares, and the point that everything shrinks towards.
const NEAR_CORNER: Point = point(128.0, 426.0);
const VANISHING_POINT: Point = point(940.0, -640.0);
const SQUARE_WIDTH: f32 = 75.0;
const SHRINKING_PER_RANK: f32 = 0.04;
const FRAME_SQUARES: f32 = 0.3;
const BOARD_THICKNESS: f32 = 54.0;

/// An outline as radii and heights, from the foot upwards. Every piece stands on the same foot.
type Profile = &'static [(i8, i8)];
const FOOT: Profile = &[(0, -7), (11, -6), (19, -3), (22, 1), (22, 6), (18, 9), (19, 12), (14, 15)];
const PAWN: Profile =
    &[(9, 22), (6, 35), (13, 37), (13, 40), (6, 42), (10, 46), (12, 52), (10, 58), (6, 62), (0, 64)];
const ROOK: Profile =
    &[(13, 22), (11, 50), (17, 55), (18, 74), (11, 74), (11, 67), (4, 67), (4, 74), (0, 74)];
#[rustfmt::skip]
const QUEEN: Profile = &[
    (10, 24), (7, 42), (6, 57), (14, 60), (14, 63), (8, 65), (10, 72), (19, 89), (11, 82), (9, 92), (4, 84),
    (2, 92), (4, 96), (3, 99), (0, 100),
];
/// The knight is carved instead, and goes up the back and down the front.
#[rustfmt::skip]
const KNIGHT: Profile = &[
    (16, 24), (20, 38), (19, 52), (14, 64), (6, 72), (3, 82), (-2, 73), (-7, 79), (-8, 70), (-15, 63), (-27, 48),
    (-26, 42), (-20, 40), (-13, 46), (-4, 48), (-6, 39), (-14, 27),
];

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

fn profile(kind: Kind) -> Profile {
    match kind {
        Kind::Pawn => PAWN,
        Kind::Knight => KNIGHT,
        Kind::Queen => QUEEN,
        Kind::Rook => ROOK,
    }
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
            _ if piece.side == Side::Other && story.beat >= Beat::Thanks && story.is_talking() => {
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
        let is_beige = (self.wood == Wood::Beige) == (piece.side == Side::Player);
        carve(piece.kind, if is_beige { Wood::Beige } else { Wood::Brown }, at, scene);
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
        if story.beat == Beat::Reflections {
            mouse(point(ease::between(-60.0, 1040.0, story.progress(8.0, 6.0)), 531.0), story.clock(), scene);
        }
        self.sentence.draw(self.pointer, scene);
    }

    pub(super) fn draw_speech(&self, story: &Story<Beat>, scene: &mut Scene) {
        if story.beat >= Beat::Thanks {
            Bubble { lettering: Text::new(20.0, WALNUT), paper: PAPER, outline: WALNUT }.draw_resting_on(
                point(560.0, 108.0),
                story,
                self.reader(),
                scene,
            );
        } else {
            story.draw_speech(point(560.0, 64.0), Text::new(21.0, PAPER), scene);
        }
    }
}

/// `at` says where a point of the piece, so far across and so high, is on the stage.
fn carve(kind: Kind, wood: Wood, at: impl Fn(f32, f32) -> Point, scene: &mut Scene) {
    // A rim of the opposite shade keeps a piece clear of a square of its own colour.
    let [lit, shaded, rim] = match wood {
        Wood::Beige => [0xfff6de, 0xbf9f6c, 0x3a2010],
        Wood::Brown => [0x74462a, 0x1c0d06, 0xf0d9ac],
    }
    .map(Color::hex);
    let (right, left) = (
        |&(x, height): &(i8, i8)| at(x.into(), height.into()),
        |&(x, height): &(i8, i8)| at((-x).into(), height.into()),
    );
    let mut outline: Vec<Point> = FOOT.iter().chain(profile(kind)).map(right).collect();
    if kind != Kind::Knight {
        outline.extend(profile(kind).iter().rev().map(left));
    }
    outline.extend(FOOT.iter().rev().map(left));
    scene.fill(Shape::polygon(&outline).stroked(3.0), rim);
    scene.fill(Shape::polygon(&outline), Paint::gradient((at(-10.0, 30.0), lit), (at(17.0, 30.0), shaded)));
    let collars: Profile = match kind {
        Kind::Pawn => &[(12, 37), (6, 43)],
        Kind::Rook => &[(11, 50), (17, 57)],
        Kind::Queen => &[(13, 60), (8, 66)],
        Kind::Knight => &[],
    };
    for &(radius, height) in [(21, 6), (14, 15)].iter().chain(collars) {
        let (radius, height) = (f32::from(radius), f32::from(height));
        let groove = [(-1.0, 0.0), (-0.5, 0.2), (0.5, 0.2), (1.0, 0.0)]
            .map(|(x, sag)| at(x * radius, height - sag * radius));
        scene.fill(Shape::curve(&groove, 1.2), rim.faded(0.45));
    }
    if kind == Kind::Knight {
        disc(at(-9.0, 61.0), 2.0, rim, scene);
        scene.fill(
            Shape::curve(&[at(3.0, 68.0), at(11.0, 56.0), at(14.0, 40.0), at(11.0, 24.0)], 1.5),
            rim.faded(0.5),
        );
    }
}

fn open_book(at: impl Fn(f32, f32) -> Point, seconds: f32, scene: &mut Scene) {
    let turning = 1.0 - 2.0 * ease::progress(seconds % 5.0, 0.8);
    let leaf = |reach: f32, rise: f32| {
        [at(0.0, 18.0), at(reach, 23.0 + rise), at(reach, 44.0 + rise), at(0.0, 39.0)]
    };
    scene.fill(Shape::polygon(&leaf(20.0 * turning, 4.0 + 7.0 * (1.0 - turning.abs()))), Color::WHITE);
    for (reach, cover) in [(-22.0, 0xc04a3c), (22.0, 0x922f28)] {
        scene.fill(Shape::polygon(&leaf(reach * 0.92, 4.0)), PAPER);
        scene.fill(Shape::polygon(&leaf(reach, 0.0)), Color::hex(cover));
    }
}

fn waste_bin(foot: Point, wire: Color, litter: &[(Point, f32)], scene: &mut Scene) {
    let rim = foot - point(0.0, 72.0);
    let around = |centre: Point, radius: f32, turns: f32| {
        let way = Point::towards(TAU * turns);
        centre + point(way.x, 0.3 * way.y) * radius
    };
    scene.haze(foot + point(10.0, 4.0), 60.0, 18.0, Color::BLACK.faded(0.7));
    let body =
        [rim - point(38.0, 0.0), rim + point(38.0, 0.0), foot + point(27.0, 0.0), foot - point(27.0, 0.0)];
    scene.fill(Shape::polygon(&body), NIGHT);
    oval(foot, point(27.0, 8.0), NIGHT, scene);
    oval(rim, point(38.0, 11.4), Color::hex(0x080c12), scene);
    for (index, &(from, seconds)) in litter.iter().enumerate() {
        let rest = foot + point([0.0, -13.0, 13.0][index % 3], -8.0 - 6.5 * index as f32);
        let across = ease::between(from.x, rest.x, ease::out(ease::progress(seconds, 0.25)));
        let centre = point(across, ease::between(from.y, rest.y, ease::bounce(ease::progress(seconds, 0.8))));
        let radius = ease::between(24.0, 12.0, ease::progress(seconds, 0.2));
        let crumpled: Vec<Point> = (0..11)
            .map(|fold| {
                centre
                    + Point::towards(TAU * fold as f32 / 11.0 + index as f32)
                        * (radius - 3.0 * (fold % 2) as f32)
            })
            .collect();
        scene.fill(Shape::polygon(&crumpled), PAPER);
        scene.fill(Shape::line(&[crumpled[1], centre, crumpled[5], crumpled[8]], 1.0), BEIGE);
    }
    for strand in 0..=8 {
        for twist in [-1, 1] {
            let turns = |strand: i32| strand.clamp(0, 8) as f32 / 16.0;
            scene.fill(
                Shape::line(
                    &[around(rim, 38.0, turns(strand)), around(foot, 27.0, turns(strand + twist))],
                    1.3,
                ),
                wire,
            );
        }
    }
    scene.fill(
        Shape::curve(&[0.0, 0.125, 0.25, 0.375, 0.5].map(|turns| around(foot, 27.0, turns)), 3.0),
        wire,
    );
    scene.fill(Shape::ellipse(rim, 38.0, 11.4).stroked(3.5), wire);
}

/// The only one, as it turns out.
fn mouse(feet: Point, seconds: f32, scene: &mut Scene) {
    let (fur, pink, wiggle) = (Color::hex(0xb8b0a8), Color::hex(0xe8a8a0), ease::wave(seconds, 0.25));
    let at = |x: f32, height: f32| feet + point(x, -height - wiggle);
    scene.fill(
        Shape::curve(&[at(-16.0, 5.0), at(-30.0, 7.0 + 3.0 * wiggle), at(-46.0, 9.0 - 3.0 * wiggle)], 2.0),
        pink,
    );
    scene.fill(
        Shape::blob(&[
            at(-18.0, 2.0),
            at(-10.0, 16.0),
            at(8.0, 15.0),
            at(25.0, 4.0),
            at(25.0, 4.0),
            at(4.0, 0.0),
        ]),
        fur,
    );
    disc(at(9.0, 17.0), 5.5, pink, scene);
    disc(at(16.0, 8.0), 1.5, NIGHT, scene);
}

/// Everything that never moves.
pub fn room() -> Image {
    let mut scene = Scene::new(STAGE.width, STAGE.height);
    scene.clear(NIGHT);
    let table = Paint::gradient((point(0.0, 130.0), NIGHT.mixed(CLOTH, 0.45)), (point(0.0, 480.0), CLOTH));
    scene.fill(Shape::rectangle(rect(0.0, 132.0, STAGE.width, 408.0)), table);
    scene.haze(point(200.0, 240.0), 420.0, 220.0, BRASS.faded(0.22));
    lamp_and_books(&mut scene);
    board(&mut scene);
    Image::from_scene(scene)
}

fn lamp_and_books(scene: &mut Scene) {
    scene.haze(point(88.0, 110.0), 150.0, 120.0, BRASS.faded(0.3));
    scene.haze(point(96.0, 214.0), 60.0, 14.0, Color::BLACK.faded(0.5));
    oval(point(88.0, 208.0), point(32.0, 9.0), BRASS.mixed(WALNUT, 0.4), scene);
    scene.fill(Shape::line(&[point(88.0, 204.0), point(88.0, 120.0)], 7.0), BRASS.mixed(WALNUT, 0.25));
    let shade = [point(62.0, 56.0), point(114.0, 56.0), point(142.0, 126.0), point(34.0, 126.0)];
    scene.fill(Shape::polygon(&shade), Paint::gradient((shade[0], BRASS), (point(62.0, 126.0), PAPER)));
    oval(point(88.0, 126.0), point(54.0, 8.0), Color::hex(0xfffbe8), scene);

    scene.haze(point(104.0, 308.0), 100.0, 20.0, Color::BLACK.faded(0.6));
    for (left, top, cover, author) in [(22.0, 286.0, 0x3f6a58, "BURNS"), (30.0, 262.0, 0xa03c32, "STEINBECK")]
    {
        let (spine, cover, back) = (rect(left, top, 116.0, 24.0), Color::hex(cover), point(26.0, -28.0));
        let [top_left, top_right, bottom_right, _] = spine.corners();
        scene.fill(Shape::polygon(&[top_right, top_right + back, bottom_right + back, bottom_right]), BEIGE);
        scene.fill(
            Shape::polygon(&[top_left, top_left + back, top_right + back, top_right]),
            cover.mixed(BRASS, 0.2),
        );
        scene.fill(Shape::rounded(spine, 3.0), cover.mixed(NIGHT, 0.2));
        scene.text(author, Text::new(14.0, BRASS).spaced(0.1), spine.centre());
    }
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
