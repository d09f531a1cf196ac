//! WAV files: 16-bit stereo.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use crate::files::FileError;
use engine::sound::SAMPLE_RATE;
use hound::{Sample, SampleFormat, WavSpec, WavWriter};

const BYTES_PER_SAMPLE: u32 = 4;
/// The format counts bytes in 32 bits.
pub const MOST_SAMPLES: u32 = (u32::MAX - 44) / BYTES_PER_SAMPLE;

const FORMAT: WavSpec =
    WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };

/// `samples` must yield at most [`MOST_SAMPLES`].
pub fn write(path: &Path, samples: impl Iterator<Item = [i16; 2]>) -> Result<(), FileError> {
    write_channels(path, samples.flatten()).map_err(|error| match error {
        hound::Error::IoError(error) => FileError::writing(path, &error),
        other => FileError::new(path, other),
    })
}

fn write_channels(path: &Path, values: impl Iterator<Item = i16>) -> hound::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    if file.get_ref().metadata()?.is_file() {
        let mut writer = WavWriter::new(file, FORMAT)?;
        for value in values {
            writer.write_sample(value)?;
        }
        writer.finalize()
    } else {
        // A pipe cannot be wound back to put the length in its header.
        file.write_all(&FORMAT.into_header_for_infinite_file())?;
        for value in values {
            value.write(&mut file, FORMAT.bits_per_sample)?;
        }
        Ok(file.flush()?)
    }
}
