//! The renderer: prepares a scene's commands, and hands them to the plain or the fast painter.

use std::ops::Range;

use super::canvas::Canvas;
use super::command::Routine;
use super::crew::{Alone, Crew};
use super::damage::Damage;
use super::frame::Frame;
use super::geometry::Area;
use super::instructions::{Instructions, Routines};
use super::plain::texture::Texture;
use super::prepare::{Preparer, Typeface};
use super::scene::{Color, Drawing, Operation, Scene};
use super::viewport::{Rotation, Viewport};
use super::{fast, plain_painter};

/// The caches' budgets, in texels for each pixel of the view.
const MASK_BUDGET: usize = 4;
const GLYPH_BUDGET: usize = 2;
const IMAGE_BUDGET: usize = 2;
/// After this many frames with no new image, the memory in which images are drawn is given back.
const STUDIO_KEPT_FRAMES: u32 = 120;
/// Views outside this range of pixels get the budget of its nearer end.
const BUDGETED_PIXELS: Range<usize> = 480 * 270..3840 * 2160;

/// Draws scenes. It holds the font and bounded caches, so keep one and reuse it.
///
/// ```
/// # use neon_raster::*;
/// # let mut scene = Scene::new(320.0, 180.0);
/// let mut renderer = Renderer::default();
/// let mut frame = Frame::new(640, 360);
/// for count in 0..3 {
///     scene.reset(320.0, 180.0);
///     scene.text(count, Text::new(48.0, Color::WHITE), point(160.0, 90.0));
///     renderer.draw(&scene, &mut frame);
/// }
/// ```
pub struct Renderer {
    pub(super) preparer: Preparer,
    pub(super) painter: fast::Painter,
    /// Draws the images that are scenes, while this one is in mid-frame.
    studio: Option<Box<Renderer>>,
    studio_idle_frames: u32,
}

/// Where a scene is drawn, and by whom.
pub struct Target<'a> {
    /// Its size is the frame's.
    pub canvas: Canvas<'a>,
    /// With it, only what differs from the canvas's last frame is drawn.
    pub damage: Option<&'a mut Damage>,
    /// The threads that paint.
    pub crew: &'a dyn Crew,
}

impl<'a> Target<'a> {
    /// Every pixel, on this thread.
    pub fn whole(canvas: Canvas<'a>) -> Target<'a> {
        Target { canvas, damage: None, crew: &Alone }
    }
}

impl Default for Renderer {
    fn default() -> Renderer {
        Renderer::new(Routines::default())
    }
}

impl Renderer {
    /// A renderer that draws with `routines`.
    ///
    /// ```
    /// # use neon_raster::*;
    /// let for_reading_along = Renderer::new(Routines::Plain);
    /// ```
    pub fn new(routines: Routines) -> Renderer {
        Renderer::sharing(routines.into(), &Typeface::default())
    }

    pub(super) fn sharing(instructions: Instructions, typeface: &Typeface) -> Renderer {
        let mut preparer = Preparer { instructions, ..Preparer::default() };
        preparer.masks.typeface = typeface.clone();
        Renderer { preparer, painter: fast::Painter::default(), studio: None, studio_idle_frames: 0 }
    }

    /// Replaces every pixel of `frame`: the stage as large as fits, between black bars.
    ///
    /// ```
    /// # use neon_raster::*;
    /// let mut scene = Scene::new(1.0, 1.0);
    /// scene.clear(Color::WHITE);
    /// let mut frame = Frame::new(3, 1);
    /// Renderer::default().draw(&scene, &mut frame);
    /// assert_eq!(frame.pixels(), [0xff000000, 0xffffffff, 0xff000000]);
    /// ```
    pub fn draw(&mut self, scene: &Scene, frame: &mut Frame) {
        self.draw_turned(scene, Rotation::None, frame);
    }

    /// Draws on top of what `canvas` holds: the stage as large as fits, in the middle, and no bars.
    /// Start the scene with [`Scene::clear`] or [`Scene::grid`] to hide what was there.
    ///
    /// ```
    /// # use neon_raster::*;
    /// let mut pixels = [0xff0000ff; 2];
    /// let mut scene = Scene::new(2.0, 1.0);
    /// scene.fill(Shape::rectangle(rect(1.0, 0.0, 1.0, 1.0)), Color::rgb(255, 0, 0).additive());
    /// Renderer::default().draw_over(&scene, &mut Canvas::new(&mut pixels, 2, 1, 2)?);
    /// assert_eq!(pixels, [0xff0000ff, 0xffff00ff]);
    /// # Ok::<(), CanvasError>(())
    /// ```
    pub fn draw_over(&mut self, scene: &Scene, canvas: &mut Canvas) {
        let view = Viewport::fit(scene.stage, canvas.width(), canvas.height(), Rotation::None);
        self.forget_commands();
        self.prepare_and_paint(scene, 0..scene.operations.len(), view, Target::whole(canvas.lend()));
    }

    /// Draws some of the scene's operations over what `target` holds.
    pub(super) fn draw_part(
        &mut self,
        scene: &Scene,
        operations: Range<usize>,
        view: Viewport,
        target: &mut Texture<u32>,
    ) {
        self.forget_commands();
        self.prepare_and_paint(scene, operations, view, Target::whole(Canvas::of(target)));
    }

    /// Replaces every pixel that `target` wants with the scene's first `count` operations, between black bars.
    fn draw_on(&mut self, scene: &Scene, count: usize, rotation: Rotation, target: Target) {
        let whole = target.canvas.area();
        let view = Viewport::fit(scene.stage, whole.width(), whole.height(), rotation);
        let stage = if view.area.is_empty() { Area::default() } else { view.area };
        self.forget_commands();
        for bar in [
            Area { bottom: stage.top, ..whole },
            Area { top: stage.bottom, ..whole },
            Area { left: 0, right: stage.left, ..stage },
            Area { left: stage.right, right: whole.right, ..stage },
        ] {
            self.preparer.push(bar, Routine::Clear(Color::BLACK.0));
        }
        let first = scene.operations[..count]
            .first()
            .filter(|first| first.inset.is_none())
            .map(|first| &first.drawing);
        if !matches!(first, Some(Drawing::Clear(_) | Drawing::Grid { .. })) {
            self.preparer.push(stage, Routine::Clear(Color::CLEAR.0));
        }
        self.prepare_and_paint(scene, 0..count, view, target);
    }

    fn prepare_and_paint(
        &mut self,
        scene: &Scene,
        operations: Range<usize>,
        view: Viewport,
        Target { mut canvas, damage, crew }: Target,
    ) {
        self.begin_frame(view);
        let mut is_in_one_piece = true;
        for operation in &scene.operations[operations] {
            self.prepare(scene, operation, view);
            // A scene that needs more textures than the caches hold is painted in instalments.
            if self.preparer.masks.cache.is_overfull() || self.preparer.images.cache.is_overfull() {
                self.paint(&mut canvas, None, crew);
                self.forget_commands();
                self.preparer.masks.cache.empty();
                self.preparer.images.cache.empty();
                is_in_one_piece = false;
            }
        }
        match damage {
            Some(damage) if is_in_one_piece => {
                damage.find(canvas.area(), &self.preparer.commands, &self.preparer.edges);
                self.paint(&mut canvas, Some(damage), crew);
            }
            Some(damage) => {
                damage.spoil(canvas.area());
                self.paint(&mut canvas, None, crew);
            }
            None => self.paint(&mut canvas, None, crew),
        }
    }

    /// Appends the commands for one operation, and plans them.
    pub(super) fn prepare(&mut self, scene: &Scene, operation: &Operation, view: Viewport) {
        let instructions = self.preparer.instructions;
        let typeface = self.preparer.masks.typeface.clone();
        self.preparer.add(scene, operation, view, &mut |scene, view, target| {
            self.studio_idle_frames = 0;
            let studio =
                self.studio.get_or_insert_with(|| Box::new(Renderer::sharing(instructions, &typeface)));
            studio.draw_part(scene, 0..scene.operations.len(), view, target);
            // Each image is drawn once, so the next one may as well use the same memory.
            studio.preparer.masks.cache.empty();
            studio.preparer.masks.glyphs.empty();
            studio.preparer.images.cache.empty();
        });
        self.plan();
    }

    fn plan(&mut self) {
        let Preparer { commands, masks, images, instructions, .. } = &mut self.preparer;
        if let Instructions::Vector(level) = *instructions {
            self.painter.plan(level, commands, &mut masks.cache, &mut images.cache);
        }
    }

    pub(super) fn begin_frame(&mut self, view: Viewport) {
        let pixels =
            (view.area.width() * view.area.height()).clamp(BUDGETED_PIXELS.start, BUDGETED_PIXELS.end);
        self.preparer.masks.cache.tidy(MASK_BUDGET * pixels);
        self.preparer.masks.glyphs.tidy(GLYPH_BUDGET * pixels);
        self.preparer.images.cache.tidy(IMAGE_BUDGET * pixels);
        self.painter.begin_frame(pixels);
        self.studio_idle_frames = self.studio_idle_frames.saturating_add(1);
        if self.studio_idle_frames == STUDIO_KEPT_FRAMES {
            self.studio = None;
            self.preparer.images.free_scratch();
        }
    }

    fn paint(&mut self, canvas: &mut Canvas, damage: Option<&Damage>, crew: &dyn Crew) {
        self.plan();
        let commands = &self.preparer.commands;
        let supplies = self.preparer.supplies();
        match self.preparer.instructions {
            Instructions::Plain => {
                for command in commands {
                    plain_painter::paint(command, supplies, canvas);
                }
            }
            Instructions::Vector(level) => {
                self.painter.paint(fast::Job { level, commands, supplies, damage }, canvas, crew)
            }
        }
    }

    pub(super) fn forget_commands(&mut self) {
        self.preparer.commands.clear();
        self.preparer.traced.end_frame(&mut self.preparer.edges);
        self.painter.forget_plans();
    }
}

#[doc(hidden)]
pub trait RendererExtras {
    /// The name of the instructions that it draws with.
    fn instruction_set(&self) -> String;

    fn draw_turned(&mut self, scene: &Scene, rotation: Rotation, frame: &mut Frame);

    /// Draws the frame as it stands after the scene's first `count` operations.
    fn draw_first(&mut self, scene: &Scene, count: usize, rotation: Rotation, frame: &mut Frame);

    /// Draws on pixels that need not be a frame's.
    fn draw_to(&mut self, scene: &Scene, rotation: Rotation, target: Target);
}

impl RendererExtras for Renderer {
    fn instruction_set(&self) -> String {
        let Instructions::Vector(level) = self.preparer.instructions else { return "none".into() };
        format!("{level:?}")
            .chars()
            .take_while(|&character| character != '(')
            .collect::<String>()
            .to_uppercase()
    }

    fn draw_turned(&mut self, scene: &Scene, rotation: Rotation, frame: &mut Frame) {
        self.draw_first(scene, scene.operations.len(), rotation, frame);
    }

    fn draw_first(&mut self, scene: &Scene, count: usize, rotation: Rotation, frame: &mut Frame) {
        self.draw_on(scene, count, rotation, Target::whole(frame.canvas()));
    }

    fn draw_to(&mut self, scene: &Scene, rotation: Rotation, target: Target) {
        self.draw_on(scene, scene.operations.len(), rotation, target);
    }
}
