//! A player's own pictures for a game's hero.

use raster::Image;

/// Normal, happy, angry and surprised.
#[derive(Debug)]
pub struct FaceSheet(pub [Image; 4]);

impl FaceSheet {
    /// Whether a picture of this size can be a sheet: four frames side by side, each two wide to three high.
    pub fn fits(width: usize, height: usize) -> bool {
        /// Resizing a sheet rounds its sides, so its proportion may be off by this much.
        const TOLERANCE: f32 = 0.02;
        (width as f32 / height as f32 * 3.0 / 8.0 - 1.0).abs() <= TOLERANCE
    }

    /// Cuts a picture into its four frames.
    pub fn cut(width: usize, height: usize, rgba: &[u8]) -> Option<FaceSheet> {
        let frame_width = width / 4;
        let frame = |index: usize| {
            let rows = rgba
                .chunks_exact(4 * width)
                .flat_map(|row| &row[4 * (index * width / 4)..][..4 * frame_width]);
            Image::from_rgba(frame_width, height, &rows.copied().collect::<Vec<u8>>())
        };
        Some(FaceSheet([frame(0)?, frame(1)?, frame(2)?, frame(3)?]))
    }
}
