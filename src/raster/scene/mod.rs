//! A frame as data: the list of things to draw.

mod color;
mod data;
mod image;
mod placement;
mod shape;
mod text;

use std::fmt::{Display, Write};
use std::panic::Location;

pub use color::{Color, ColorExtras, Paint};
pub use data::{Camera, Image, Scene};
pub(crate) use data::{Content, Drawing, Operation, Outline, Space};
use data::{Inset, Layer};
pub use image::ImageExtras;
pub use placement::Placement;
pub use shape::Shape;
pub(crate) use shape::{Segment, Style};
pub use text::{Align, Text, TextExtras};

use super::geometry::{Point, Rect, point, rect};

impl Scene {
    /// An empty scene on a stage of `width` by `height` units.
    ///
    /// ```
    /// # use neon_raster::*;
    /// let mut scene = Scene::new(320.0, 180.0);
    /// ```
    pub fn new(width: f32, height: f32) -> Scene {
        Scene { stage: point(width, height), ..Scene::default() }
    }

    /// Empties the scene for the next frame.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// scene.clear(Color::BLACK);
    /// scene.reset(320.0, 180.0);
    /// assert_eq!(scene, Scene::new(320.0, 180.0));
    /// ```
    pub fn reset(&mut self, width: f32, height: f32) {
        self.stage = point(width, height);
        self.camera = None;
        self.snaps_glows = false;
        self.layer = Layer::default();
        self.operations.clear();
        self.insets.clear();
        self.segments.clear();
        self.characters.clear();
    }

    /// The whole stage.
    ///
    /// ```
    /// # use neon_raster::*;
    /// assert_eq!(Scene::new(320.0, 180.0).stage().centre(), point(160.0, 90.0));
    /// ```
    pub fn stage(&self) -> Rect {
        rect(0.0, 0.0, self.stage.x, self.stage.y)
    }

    /// Magnifies all but the fixed layers `zoom` times around `focus`, and moves them by `shake`.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// // Keeps the hero in the middle, at twice the size.
    /// let hero = point(900.0, 40.0);
    /// scene.camera(scene.stage().centre() - hero, 2.0, hero);
    /// ```
    pub fn camera(&mut self, shake: Point, zoom: f32, focus: Point) {
        self.camera = Some(Camera { shake, zoom, focus });
    }

    /// Starts a layer that the camera moves. Its name is for tools that take a frame apart.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// scene.layer("ships");
    /// scene.fill(Shape::circle(point(160.0, 90.0), 8.0), Color::WHITE);
    /// ```
    pub fn layer(&mut self, name: &'static str) {
        self.layer = Layer { name, space: Space::World };
    }

    /// Starts a layer that the camera does not move, such as a score display.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// scene.fixed_layer("score");
    /// scene.text(1200, Text::new(16.0, Color::WHITE), point(160.0, 14.0));
    /// ```
    pub fn fixed_layer(&mut self, name: &'static str) {
        self.layer = Layer { name, space: Space::Screen };
    }

    /// Replaces everything so far with `color`.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// scene.clear(Color::hex(0x0a0a0f));
    /// ```
    #[track_caller]
    pub fn clear(&mut self, color: Color) {
        self.push(Drawing::Clear(color));
    }

    /// Replaces everything so far with an endless square grid of crisp lines.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// scene.grid(Color::hex(0x0a0a0f), Color::hex(0x1a1a2e), 20.0, 1.0);
    /// ```
    #[track_caller]
    pub fn grid(&mut self, background: Color, lines: Color, spacing: f32, line_width: f32) {
        self.push(Drawing::Grid { background, lines, spacing, line_width });
    }

    /// Draws `shape` with anti-aliased edges.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// scene.fill(Shape::rectangle(rect(10.0, 10.0, 60.0, 20.0)), Color::hex(0xff3366));
    /// ```
    #[track_caller]
    pub fn fill(&mut self, shape: Shape, paint: impl Into<Paint>) {
        let outline = self.keep_outline(shape);
        self.push(Drawing::Fill { outline, paint: paint.into() });
    }

    /// Draws `shape` blurred by `sigma` units: a glow, or in a dark colour a shadow.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// let ring = Shape::circle(point(160.0, 90.0), 40.0).stroked(4.0);
    /// scene.glow(ring, 6.0, Color::hex(0x00e5ff).additive());
    /// scene.fill(ring, Color::WHITE);
    /// ```
    #[track_caller]
    pub fn glow(&mut self, shape: Shape, sigma: f32, color: Color) {
        let outline = self.keep_outline(shape);
        self.push(Drawing::Glow { outline, sigma, color });
    }

    /// Until the next reset, lets each [`Scene::glow`] stand on whole pixels, up to half a pixel from its shape.
    /// A shape that moves is then blurred only once, which makes it about ten times cheaper.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// scene.snap_glows();
    /// scene.glow(Shape::circle(point(160.3, 90.2), 40.0), 6.0, Color::WHITE);
    /// ```
    pub fn snap_glows(&mut self) {
        self.snaps_glows = true;
    }

    /// Draws a soft disc: `color` in the middle, fading to nothing at `radius`.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// scene.particle(point(160.0, 90.0), 12.0, Color::hex(0xffd700).additive());
    /// ```
    #[track_caller]
    pub fn particle(&mut self, centre: Point, radius: f32, color: Color) {
        self.haze(centre, radius, radius, color);
    }

    /// Draws a [`Scene::particle`] that is stretched to an upright ellipse.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// scene.haze(point(160.0, 180.0), 200.0, 30.0, Color::hex(0x6c00ff).additive());
    /// ```
    #[track_caller]
    pub fn haze(&mut self, centre: Point, radius_x: f32, radius_y: f32, color: Color) {
        self.push(Drawing::Particle { centre, radii: point(radius_x, radius_y), color });
    }

    /// Draws one line of text. Pass `format_args!` to show numbers without allocating.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// let lives = 3;
    /// scene.text(format_args!("LIVES {lives}"), Text::new(16.0, Color::WHITE), point(160.0, 90.0));
    /// ```
    #[track_caller]
    pub fn text(&mut self, line: impl Display, style: Text, placement: impl Into<Placement>) {
        let start = self.characters.len();
        // Only the caller's own `Display` can fail; what it wrote until then is drawn.
        let _ = write!(self.characters, "{line}");
        let characters = start..self.characters.len();
        self.push(Drawing::Text { characters, style, placement: placement.into() });
    }

    /// Draws `image` `width` units wide, with its centre at the placement.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// let dot = Image::from_rgba(1, 1, &[255; 4]).unwrap();
    /// scene.image(&dot, 32.0, Placement::at(point(160.0, 90.0)).turned(0.5));
    /// ```
    #[track_caller]
    pub fn image(&mut self, image: &Image, width: f32, placement: impl Into<Placement>) {
        self.push(Drawing::Image { image: image.clone(), width, placement: placement.into() });
    }

    /// Lays `color` over the whole stage, wherever the camera is.
    ///
    /// ```
    /// # use neon_raster::*;
    /// # let mut scene = Scene::new(320.0, 180.0);
    /// scene.flash(Color::hex(0xff0032).faded(0.3));
    /// ```
    #[track_caller]
    pub fn flash(&mut self, color: Color) {
        if color != Color::CLEAR {
            self.push(Drawing::Flash(color));
        }
    }

    fn keep_outline(&mut self, shape: Shape) -> Outline {
        let start = self.segments.len();
        shape.trace(&mut self.segments);
        Outline { segments: start..self.segments.len(), style: shape.style }
    }

    #[track_caller]
    fn push(&mut self, drawing: Drawing) {
        self.operations.push(Operation {
            drawing,
            layer: self.layer,
            inset: None,
            caller: Location::caller(),
        });
    }
}

#[doc(hidden)]
pub trait SceneExtras {
    /// Lets `describe` draw on a stage of its own, with its own camera, which is shown in
    /// `bounds` and clipped to them. An inset within it must lie inside that stage, and ignores its camera.
    fn inset(&mut self, bounds: Rect, stage: Point, describe: impl FnOnce(&mut Scene));

    /// Darkens evenly spaced rows of pixels, as a picture tube would.
    fn scanlines(&mut self);

    /// Takes the colour out of everything so far.
    fn grey(&mut self);

    /// Each line of text that has not faded away, in the order drawn.
    fn visible_lines(&self) -> impl Iterator<Item = &str>;

    /// Every character of every line, seen or not.
    fn characters(&self) -> &str;

    /// Each line of text, with its size in stage units and the file that drew it.
    fn lettering(&self) -> impl Iterator<Item = (&str, f32, &'static str)>;

    /// The name of each operation's layer, in the order drawn.
    fn layer_names(&self) -> impl Iterator<Item = &'static str>;

    fn camera_in_force(&self) -> Option<Camera>;

    /// Of each operation, in the order drawn.
    fn glimpses(&self) -> impl DoubleEndedIterator<Item = Glimpse<'_>>;
}

/// Enough of an operation for a test to tell what lies over what.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glimpse<'a> {
    /// Words, and where they are.
    Text(&'a str, Point),
    /// A wash over the whole picture.
    Flash,
    /// Anything else.
    Other,
}

impl SceneExtras for Scene {
    fn inset(&mut self, bounds: Rect, stage: Point, describe: impl FnOnce(&mut Scene)) {
        let (outer, first) = ((self.stage, self.camera, self.layer), self.operations.len());
        let first_inner = self.insets.len();
        (self.stage, self.camera) = (stage, None);
        describe(self);
        let scale = bounds.width / stage.x;
        for Inset { bounds: inner, .. } in &mut self.insets[first_inner..] {
            let corner = bounds.at(0.0, 0.0) + inner.at(0.0, 0.0) * scale;
            *inner = rect(corner.x, corner.y, inner.width * scale, inner.height * scale);
        }
        for operation in &mut self.operations[first..] {
            operation.inset.get_or_insert(self.insets.len());
        }
        self.insets.push(Inset { bounds, stage, camera: self.camera });
        (self.stage, self.camera, self.layer) = outer;
    }

    #[track_caller]
    fn scanlines(&mut self) {
        self.push(Drawing::Scanlines);
    }

    #[track_caller]
    fn grey(&mut self) {
        self.push(Drawing::Grey);
    }

    fn visible_lines(&self) -> impl Iterator<Item = &str> {
        self.operations.iter().filter_map(|operation| match &operation.drawing {
            Drawing::Text { characters, style, placement }
                if style.color.faded(placement.opacity) != Color::CLEAR =>
            {
                Some(&self.characters[characters.clone()]).filter(|line| !line.trim().is_empty())
            }
            _ => None,
        })
    }

    fn glimpses(&self) -> impl DoubleEndedIterator<Item = Glimpse<'_>> {
        self.operations.iter().map(|operation| match &operation.drawing {
            Drawing::Text { characters, placement, .. } => {
                Glimpse::Text(&self.characters[characters.clone()], placement.position)
            }
            Drawing::Flash(_) => Glimpse::Flash,
            _ => Glimpse::Other,
        })
    }

    fn lettering(&self) -> impl Iterator<Item = (&str, f32, &'static str)> {
        self.operations.iter().filter_map(|operation| match &operation.drawing {
            Drawing::Text { characters, style, placement } => {
                let inset = operation.inset.map(|index| self.insets[index]);
                let size = style.size
                    * placement.scale.y
                    * inset.map_or(1.0, |inset| inset.bounds.width / inset.stage.x);
                Some((&self.characters[characters.clone()], size, operation.caller.file()))
            }
            _ => None,
        })
    }

    fn characters(&self) -> &str {
        &self.characters
    }

    fn layer_names(&self) -> impl Iterator<Item = &'static str> {
        self.operations.iter().map(|operation| operation.layer.name)
    }

    fn camera_in_force(&self) -> Option<Camera> {
        self.camera
    }
}
