//! Moving pictures: GIF to share, and y4m to hand to a video encoder.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use color_quant::NeuQuant;

use super::picture::red_green_blue;
use crate::files::FileError;
use engine::TICKS_PER_SECOND;
use raster::Frame;

/// A GIF's delays are whole hundredths of a second, and three ticks are exactly five.
const GIF_TICKS_PER_FRAME: usize = 3;
const GIF_DELAY_HUNDREDTHS: u16 = 5;
/// A GIF pixel is left as it is while no channel is further than this from the frame's.
const GIF_TOLERANCE: u8 = 3;
const GIF_TRANSPARENT: u8 = 255;
/// A palette learns from this many, however few or many pixels there are. It does not settle on much fewer.
const GIF_PALETTE_SAMPLES: usize = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Gif,
    Y4m,
}

impl Format {
    pub fn ticks_per_frame(self) -> usize {
        match self {
            Format::Gif => GIF_TICKS_PER_FRAME,
            Format::Y4m => 1,
        }
    }
}

enum Encoder {
    /// With the colours that the frames so far were meant to leave on screen.
    Gif(gif::Encoder<BufWriter<File>>, Vec<u32>),
    Y4m(BufWriter<File>),
}

pub struct Film {
    path: PathBuf,
    encoder: Encoder,
}

fn as_io(error: gif::EncodingError) -> io::Error {
    if let gif::EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}

impl Film {
    pub fn create(path: &Path, format: Format, width: usize, height: usize) -> Result<Film, FileError> {
        let create = || {
            let mut file = BufWriter::new(File::create(path)?);
            match format {
                Format::Gif => {
                    let mut encoder =
                        gif::Encoder::new(file, width as u16, height as u16, &[]).map_err(as_io)?;
                    encoder.set_repeat(gif::Repeat::Infinite).map_err(as_io)?;
                    Ok(Encoder::Gif(encoder, Vec::new()))
                }
                Format::Y4m => {
                    writeln!(
                        file,
                        "YUV4MPEG2 W{width} H{height} F{TICKS_PER_SECOND}:1 Ip A1:1 C444 XCOLORRANGE=FULL"
                    )?;
                    Ok(Encoder::Y4m(file))
                }
            }
        };
        create()
            .map(|encoder| Film { path: path.to_owned(), encoder })
            .map_err(|error| FileError::writing(path, &error))
    }

    pub fn add(&mut self, frame: &Frame) -> Result<(), FileError> {
        let written = match &mut self.encoder {
            Encoder::Gif(encoder, shown) => encoder.write_frame(&gif_frame(frame, shown)).map_err(as_io),
            Encoder::Y4m(file) => {
                file.write_all(b"FRAME\n").and_then(|()| file.write_all(&y4m_planes(frame)))
            }
        };
        written.map_err(|error| FileError::writing(&self.path, &error))
    }

    pub fn finish(self) -> Result<(), FileError> {
        let file = match self.encoder {
            Encoder::Gif(encoder, _) => encoder.into_inner().map_err(as_io),
            Encoder::Y4m(file) => Ok(file),
        };
        file.and_then(|mut file| file.flush()).map_err(|error| FileError::writing(&self.path, &error))
    }
}

/// Only the pixels that have changed, in a palette of their own; the rest are transparent.
fn gif_frame(frame: &Frame, shown: &mut Vec<u32>) -> gif::Frame<'static> {
    let differs = |index: usize, pixel: u32| {
        let is_far = |old: &u32| {
            red_green_blue(*old)
                .into_iter()
                .zip(red_green_blue(pixel))
                .any(|(old, new)| old.abs_diff(new) > GIF_TOLERANCE)
        };
        shown.get(index).is_none_or(is_far)
    };
    let changed: Vec<(usize, u32)> =
        frame.pixels().iter().copied().enumerate().filter(|&(index, pixel)| differs(index, pixel)).collect();
    let palette = palette_of(&changed);
    let mut indices = vec![GIF_TRANSPARENT; frame.pixels().len()];
    shown.resize(indices.len(), 0);
    for (index, pixel) in changed {
        (indices[index], shown[index]) = (palette.index_of(&opaque(pixel)) as u8, pixel);
    }
    let mut colors = palette.color_map_rgb();
    colors.resize(3 * 256, 0);
    gif::Frame {
        delay: GIF_DELAY_HUNDREDTHS,
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::from_palette_pixels(
            frame.width() as u16,
            frame.height() as u16,
            indices,
            colors,
            Some(GIF_TRANSPARENT),
        )
    }
}

fn opaque(pixel: u32) -> [u8; 4] {
    let [red, green, blue] = red_green_blue(pixel);
    [red, green, blue, u8::MAX]
}

fn palette_of(pixels: &[(usize, u32)]) -> NeuQuant {
    let samples =
        (0..GIF_PALETTE_SAMPLES).filter_map(|count| pixels.get(count * pixels.len() / GIF_PALETTE_SAMPLES));
    let bytes: Vec<u8> = samples.flat_map(|&(_, pixel)| opaque(pixel)).collect();
    NeuQuant::new(1, GIF_TRANSPARENT.into(), &bytes)
}

/// Y, Cb and Cr at full size and full range, by BT.601.
fn y4m_planes(frame: &Frame) -> Vec<u8> {
    /// For each plane, the weights of red, green and blue in 65,536ths, and its zero.
    const PLANES: [([i32; 3], i32); 3] =
        [([19_595, 38_470, 7_471], 0), ([-11_059, -21_709, 32_768], 128), ([32_768, -27_439, -5_329], 128)];
    let mut planes = Vec::with_capacity(3 * frame.pixels().len());
    for (weights, zero) in PLANES {
        planes.extend(frame.pixels().iter().map(|&pixel| {
            let sum: i32 = red_green_blue(pixel)
                .into_iter()
                .zip(weights)
                .map(|(channel, weight)| i32::from(channel) * weight)
                .sum();
            (zero + ((sum + 32_768) >> 16)).clamp(0, 255) as u8
        }));
    }
    planes
}
