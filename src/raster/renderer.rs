//! The renderer: prepares a scene's commands, and hands them to the plain or the fast painter.

use std::ops::Range;

use fearless_simd::Level;

use super::command::Routine;
use super::frame::Frame;
use super::geometry::Area;
use super::plain::texture::Texture;
use super::prepare::{Preparer, Typeface};
use super::scene::{Color, Drawing, Scene};
use super::viewport::{Rotation, Viewport};
use super::{fast, plain};

/// The caches' budgets, in texels for each pixel of the view.
const MASK_BUDGET: usize = 4;
const GLYPH_BUDGET: usize = 2;
const IMAGE_BUDGET: usize = 2;
/// Views outside this range of pixels get the budget of its nearer end.
const BUDGETED_PIXELS: Range<usize> = 960 * 540..3840 * 2160;

/// Which routines a [`Renderer`] draws with. All give exactly the same pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Routines {
    /// The widest vector instructions that this processor has.
    #[default]
    Fastest,
    /// The vector instructions that every processor of its family has: SSE2 or NEON.
    Baseline,
    /// One pixel at a time, with the code that is written to be read. Slow.
    Plain,
}

/// [`Routines`] once the processor has been asked what it can do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Engine {
    #[default]
    Plain,
    Vector(Level),
}

impl From<Routines> for Engine {
    fn from(routines: Routines) -> Engine {
        match routines {
            Routines::Fastest => Engine::Vector(Level::new()),
            Routines::Baseline => Engine::Vector(Level::baseline()),
            Routines::Plain => Engine::Plain,
        }
    }
}

/// Draws scenes. It holds the font and bounded caches, so keep one and reuse it.
pub struct Renderer {
    pub(super) preparer: Preparer,
    pub(super) painter: fast::Painter,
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

    pub(super) fn sharing(engine: Engine, typeface: &Typeface) -> Renderer {
        let mut preparer = Preparer { engine, ..Preparer::default() };
        preparer.masks.typeface = typeface.clone();
        Renderer { preparer, painter: fast::Painter::default() }
    }

    /// Replaces every pixel of `frame`: the stage as large as fits, between black bars.
    pub fn draw(&mut self, scene: &Scene, frame: &mut Frame) {
        self.draw_turned(scene, Rotation::None, frame);
    }

    /// The name of the instructions that it draws with.
    pub(crate) fn instruction_set(&self) -> String {
        let Engine::Vector(level) = self.preparer.engine else { return "none".into() };
        format!("{level:?}")
            .chars()
            .take_while(|&character| character != '(')
            .collect::<String>()
            .to_uppercase()
    }

    pub(crate) fn draw_turned(&mut self, scene: &Scene, rotation: Rotation, frame: &mut Frame) {
        self.draw_first(scene, scene.operations.len(), rotation, frame);
    }

    /// Draws the frame as it stands after the scene's first `count` operations.
    pub(crate) fn draw_first(&mut self, scene: &Scene, count: usize, rotation: Rotation, frame: &mut Frame) {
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
            self.preparer.add(scene, operation, view);
            self.make_room(target);
        }
        self.paint(target);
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
        if let Engine::Vector(level) = self.preparer.engine {
            self.painter.plan(level, &mut self.preparer);
        }
        if self.preparer.masks.cache.is_overfull() || self.preparer.images.cache.is_overfull() {
            self.paint(target);
            self.forget_commands();
            self.preparer.masks.cache.empty();
            self.preparer.images.cache.empty();
        }
    }

    fn paint(&mut self, target: &mut Texture<u32>) {
        match self.preparer.engine {
            Engine::Plain => {
                for command in &self.preparer.commands {
                    plain::paint(command, self.preparer.supplies(), target);
                }
            }
            Engine::Vector(level) => self.painter.paint(level, &mut self.preparer, target),
        }
    }

    pub(super) fn forget_commands(&mut self) {
        self.preparer.commands.clear();
        self.preparer.edges.clear();
        self.painter.forget_plans();
    }
}
