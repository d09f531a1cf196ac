//! How the screen lays out a pixel. minifb sends ours as they are, whatever the screen expects.

use x11rb::protocol::xproto::{ImageOrder, Screen, Setup, VisualClass};

/// Red, green and blue, as a frame has them.
const FRAME_MASKS: [u32; 3] = [0xff_0000, 0xff00, 0xff];
/// minifb can send no other size.
const BITS_PER_PIXEL: u8 = 32;

pub struct Colors {
    /// For red, green and blue, the screen's bits for each of our 256 levels. `None` if they are the same.
    levels: Option<Box<[[u32; 256]; 3]>>,
    encoded: Vec<u32>,
}

impl Colors {
    /// Refuses a screen that cannot be drawn on rightly.
    pub fn of(setup: &Setup, screen: &Screen) -> Result<Colors, String> {
        let depth = screen.root_depth;
        let format = setup.pixmap_formats.iter().find(|format| format.depth == depth);
        if format.is_none_or(|format| format.bits_per_pixel != BITS_PER_PIXEL) {
            return Err(format!(
                "the screen has {depth}-bit colour, not stored as {BITS_PER_PIXEL} bits a pixel; start the X server with '-depth 24'."
            ));
        }
        let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
        let visual = visuals.find(|visual| visual.visual_id == screen.root_visual);
        let Some(visual) = visual.filter(|visual| visual.class == VisualClass::TRUE_COLOR) else {
            return Err(
                "the screen's colours go through a palette; start the X server with a TrueColor visual."
                    .into(),
            );
        };
        if (setup.image_byte_order == ImageOrder::LSB_FIRST) != cfg!(target_endian = "little") {
            return Err(
                "the X server has another byte order; run the game on the screen's own machine.".into()
            );
        }
        Ok(Colors::with_masks([visual.red_mask, visual.green_mask, visual.blue_mask]))
    }

    fn with_masks(masks: [u32; 3]) -> Colors {
        let levels = (masks != FRAME_MASKS).then(|| Box::new(masks.map(levels_within)));
        Colors { levels, encoded: Vec::new() }
    }

    pub fn are_as_in_a_frame(&self) -> bool {
        self.levels.is_none()
    }

    /// A frame's pixels as the screen wants them.
    pub fn encode<'a>(&'a mut self, pixels: &'a [u32]) -> &'a [u32] {
        let Some([reds, greens, blues]) = self.levels.as_deref() else { return pixels };
        self.encoded.clear();
        self.encoded.extend(pixels.iter().map(|pixel| {
            let [_, red, green, blue] = pixel.to_be_bytes();
            reds[usize::from(red)] | greens[usize::from(green)] | blues[usize::from(blue)]
        }));
        &self.encoded
    }
}

/// Each level from 0 to 255, stretched to the nearest value that the bits of `mask` can hold.
fn levels_within(mask: u32) -> [u32; 256] {
    let shift = mask.trailing_zeros();
    let brightest = u64::from(mask) >> shift;
    std::array::from_fn(|level| (((level as u64 * brightest + 127) / 255) << shift) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pixels_are_reordered_or_widened_to_suit_the_screen() {
        let pixels = [0xff_8000, 0x00_00ff];
        assert_eq!(Colors::with_masks(FRAME_MASKS).encode(&pixels), pixels);
        assert_eq!(Colors::with_masks([0xff, 0xff00, 0xff_0000]).encode(&pixels), [0x00_80ff, 0xff_0000]);
        let ten_bits = [0x3ff << 20, 0x3ff << 10, 0x3ff];
        assert_eq!(Colors::with_masks(ten_bits).encode(&pixels), [1023 << 20 | 514 << 10, 1023]);
    }
}
