//! WAV files: 16-bit stereo.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use super::files::FileError;
use crate::engine::sound::SAMPLE_RATE;

const BYTES_PER_SAMPLE: u32 = 4;
/// The format counts bytes in 32 bits.
pub const MOST_SAMPLES: u32 = (u32::MAX - 44) / BYTES_PER_SAMPLE;

/// `samples` must yield `count` of them, which is at most [`MOST_SAMPLES`].
pub fn write(path: &Path, count: u32, samples: impl Iterator<Item = [i16; 2]>) -> Result<(), FileError> {
    let write = || {
        let (mut file, length) = (BufWriter::new(File::create(path)?), count * BYTES_PER_SAMPLE);
        file.write_all(
            &[b"RIFF", &(length + 36).to_le_bytes(), b"WAVE", b"fmt "].map(|word| *word).concat(),
        )?;
        // The chunk's length; whole numbers in 2 channels; the rates; 4 bytes a sample of 16 bits a channel.
        file.write_all(
            &[16, 1 | 2 << 16, SAMPLE_RATE, SAMPLE_RATE * BYTES_PER_SAMPLE, BYTES_PER_SAMPLE | 16 << 16]
                .map(u32::to_le_bytes)
                .concat(),
        )?;
        file.write_all(&[*b"data", length.to_le_bytes()].concat())?;
        for sample in samples {
            file.write_all(sample.map(i16::to_le_bytes).as_flattened())?;
        }
        file.flush()
    };
    write().map_err(|error| FileError::writing(path, &error))
}
