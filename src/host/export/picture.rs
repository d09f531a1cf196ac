//! PNG files, in and out.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

use png::{ColorType, Transformations};

use crate::files::FileError;
use engine::game::FaceSheet;
use raster::internal::ImageExtras;
use raster::{Frame, Image};

pub fn write_png(path: &Path, frame: &Frame) -> Result<(), FileError> {
    let encode = || {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, frame.width() as u32, frame.height() as u32);
        encoder.set_color(ColorType::Rgb);
        let rgb: Vec<u8> = frame.pixels().iter().flat_map(|&pixel| red_green_blue(pixel)).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb)?;
        writer.finish()?;
        io::Result::Ok(bytes)
    };
    encode().and_then(|bytes| fs::write(path, bytes)).map_err(|error| FileError::writing(path, &error))
}

pub fn red_green_blue(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

pub fn read_faces(path: &Path) -> Result<FaceSheet, FileError> {
    let undecodable = |error| match error {
        png::DecodingError::IoError(error) if error.kind() != io::ErrorKind::UnexpectedEof => {
            FileError::reading(path, &error)
        }
        error => {
            FileError::new(path, format!("is not a whole PNG picture ({error}); save the sheet as PNG again"))
        }
    };
    let file = File::open(path).map_err(|error| FileError::reading(path, &error))?;
    let mut decoder = png::Decoder::new(BufReader::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let header = decoder.read_header_info().map_err(undecodable)?;
    let (width, height) = (header.width as usize, header.height as usize);
    let wrong_size =
        |fix: &str| FileError::new(path, format!("is {width}x{height}; a face sheet must be {fix}"));
    let misshapen = || wrong_size("four frames side by side, 800x300 or in that proportion");
    if width.max(height) > Image::LONGEST_SIDE_PIXELS {
        return Err(wrong_size(&format!("at most {} pixels a side", Image::LONGEST_SIDE_PIXELS)));
    }
    if !FaceSheet::fits(width, height) {
        return Err(misshapen());
    }
    let mut reader = decoder.read_info().map_err(undecodable)?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or_else(misshapen)?];
    if reader.next_frame(&mut bytes).map_err(undecodable)?.color_type == ColorType::GrayscaleAlpha {
        bytes = bytes.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    FaceSheet::cut(width, height, &bytes).ok_or_else(misshapen)
}
