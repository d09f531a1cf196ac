//! The renderer: prepares a scene's commands, and hands them to the plain or the fast painter.

use std::ops::Range;

use super::command::Routine;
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
/// Views outside this range of pixels get the budget of its nearer end.
const BUDGETED_PIXELS: Range<usize> = 960 * 540..3840 * 2160;

/// Draws scenes. It holds the font and bounded caches, so keep one and reuse it.
pub struct Renderer {
    pub(super) preparer: Preparer,
    pub(super) painter: fast::Painter,
    /// Draws the images that are scenes, while this one is in mid-frame.
    studio: Option<Box<Renderer>>,
}

impl Default for Renderer {
    fn default() -> Renderer {
        Renderer::new(Routines::default())
    }
}

impl Renderer {
    /// A renderer that draws with `routines`.
    pub fn new(routines: Routines) -> Renderer {
        Renderer::sharing(routines.into(), &Typeface::default())
    }

    pub(super) fn sharing(instructions: Instructions, typeface: &Typeface) -> Renderer {
        let mut preparer = Preparer { instructions, ..Preparer::default() };
        preparer.masks.typeface = typeface.clone();
        Renderer { preparer, painter: fast::Painter::default(), studio: None }
    }

    /// Replaces every pixel of `frame`: the stage as large as fits, between black bars.
    pub fn draw(&mut self, scene: &Scene, frame: &mut Frame) {
        self.draw_turned(scene, Rotation::None, frame);
    }

    /// Draws some of the scene's operations over what `target` holds.
    pub(super) fn draw_over(
        &mut self,
        scene: &Scene,
        operations: Range<usize>,
        view: Viewport,
        target: &mut Texture<u32>,
    ) {
        self.forget_commands();
        self.prepare_and_paint(scene, operations, view, target);
    }

    fn prepare_and_paint(
        &mut self,
        scene: &Scene,
        operations: Range<usize>,
        view: Viewport,
        target: &mut Texture<u32>,
    ) {
        self.begin_frame(view);
        for operation in &scene.operations[operations] {
            self.prepare(scene, operation, view);
            self.make_room(target);
        }
        self.paint(target);
    }

    /// Appends the commands for one operation, and plans them.
    pub(super) fn prepare(&mut self, scene: &Scene, operation: &Operation, view: Viewport) {
        let instructions = self.preparer.instructions;
        let typeface = self.preparer.masks.typeface.clone();
        self.preparer.add(scene, operation, view, &mut |scene, view, target| {
            let studio =
                self.studio.get_or_insert_with(|| Box::new(Renderer::sharing(instructions, &typeface)));
            studio.draw_over(scene, 0..scene.operations.len(), view, target);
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
    }

    /// A scene that needs more textures than the caches hold is painted in instalments.
    fn make_room(&mut self, target: &mut Texture<u32>) {
        if self.preparer.masks.cache.is_overfull() || self.preparer.images.cache.is_overfull() {
            self.paint(target);
            self.forget_commands();
            self.preparer.masks.cache.empty();
            self.preparer.images.cache.empty();
        }
    }

    fn paint(&mut self, target: &mut Texture<u32>) {
        self.plan();
        match self.preparer.instructions {
            Instructions::Plain => {
                for command in &self.preparer.commands {
                    plain_painter::paint(command, self.preparer.supplies(), target);
                }
            }
            Instructions::Vector(level) => {
                self.painter.paint(level, &self.preparer.commands, self.preparer.supplies(), target)
            }
        }
    }

    pub(super) fn forget_commands(&mut self) {
        self.preparer.commands.clear();
        self.preparer.edges.clear();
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
        let view = Viewport::fit(scene.stage, frame.width(), frame.height(), rotation);
        let whole = Area::sized(frame.width(), frame.height());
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
        self.prepare_and_paint(scene, 0..count, view, &mut frame.texture);
    }
}
