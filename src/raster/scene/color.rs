//! Colours, and gradients between them.

use crate::geometry::Point;
use crate::plain::blend;

/// A colour, how solid it is, and so how it blends with what lies beneath.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub(crate) u32);

impl Color {
    /// Changes nothing where it is drawn.
    pub const CLEAR: Color = Color(0);
    /// Solid black.
    pub const BLACK: Color = Color::hex(0x000000);
    /// Solid white.
    pub const WHITE: Color = Color::hex(0xffffff);

    /// The solid colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Color {
        Color(0xff00_0000 | rgb)
    }

    /// The same colour at `opacity` times its strength, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Color {
        Color::CLEAR.mixed(self, opacity)
    }

    /// The same colour as light: it adds to what lies beneath and hides none of it.
    pub const fn additive(self) -> Color {
        Color(self.0 & 0x00ff_ffff)
    }

    /// The colour `fraction` of the way to `other`, from 0 to 1.
    pub fn mixed(self, other: Color, fraction: f32) -> Color {
        let weight = (fraction.clamp(0.0, 1.0) * 256.0 + 0.5) as u32;
        Color(blend::mix(self.0, other.0, weight))
    }
}

/// What fills a shape: one [`Color`], or a gradient.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub(crate) from: (Point, Color),
    pub(crate) to: (Point, Color),
}

impl Paint {
    /// A colour that changes evenly between two points, and stays the same beyond them.
    pub fn gradient(from: (Point, Color), to: (Point, Color)) -> Paint {
        Paint { from, to }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Paint {
        let everywhere = (Point::default(), color);
        Paint { from: everywhere, to: everywhere }
    }
}

#[doc(hidden)]
pub trait ColorExtras {
    /// What drawing this colour over `behind` gives.
    fn over(self, behind: Color) -> Color;
}

impl ColorExtras for Color {
    fn over(self, behind: Color) -> Color {
        Color(blend::over(self.0, behind.0))
    }
}
