//! Lesson 2: blending.
//!
//! A pixel is `0xAARRGGBB`, *premultiplied*: red, green and blue are the light
//! that it gives, and alpha is how much of the light behind it it blocks. Paint
//! does both; a glow only gives, so its alpha is 0. One formula, Porter and
//! Duff's "over", then draws either. It works on the stored bytes, not on
//! linear light, and in integers, so every processor gets the same bits.

/// Applies `operation` to each of the four channels of two pixels.
fn each_channel(first: u32, second: u32, operation: impl Fn(u32, u32) -> u32) -> u32 {
    let channel = |shift: u32| operation(first >> shift & 0xff, second >> shift & 0xff) << shift;
    channel(24) | channel(16) | channel(8) | channel(0)
}

/// `pixel` at `amount` 255ths of its strength. Adding 1 and dividing by 256 is
/// exact for 0 and 255, within one level between them, and needs no division.
pub fn scale(pixel: u32, amount: u8) -> u32 {
    each_channel(pixel, 0, |channel, _| channel * (u32::from(amount) + 1) / 256)
}

/// `source` drawn over `behind`.
pub fn over(source: u32, behind: u32) -> u32 {
    let alpha = (source >> 24) as u8;
    each_channel(source, scale(behind, 255 - alpha), |given, kept| (given + kept).min(255))
}

/// The pixel `weight` 256ths of the way from `from` to `to`.
pub fn mix(from: u32, to: u32, weight: u32) -> u32 {
    each_channel(from, to, |from, to| (from * (256 - weight) + to * weight + 128) / 256)
}

/// A gradient: the weight for [`mix`] is a tilted plane, in 65,536ths.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Gradient {
    pub from: u32,
    pub to: u32,
    pub start: i64,
    pub per_column: i64,
    pub per_row: i64,
}

impl Gradient {
    pub fn weight(&self, x: i32, y: i32) -> i64 {
        self.start + i64::from(x) * self.per_column + i64::from(y) * self.per_row
    }

    pub fn color(&self, x: i32, y: i32) -> u32 {
        mix(self.from, self.to, (self.weight(x, y) >> 16).clamp(0, 256) as u32)
    }
}

/// The grey that looks as bright as `color`. The eye takes most of its brightness from green, and least from blue.
#[inline(always)]
pub fn grey(color: u32) -> u32 {
    let brightness = (77 * (color >> 16 & 0xff) + 150 * (color >> 8 & 0xff) + 29 * (color & 0xff)) >> 8;
    color & 0xff00_0000 | brightness << 16 | brightness << 8 | brightness
}
