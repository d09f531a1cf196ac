//! Sound through cpal, on systems other than Linux.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, ErrorKind, StreamConfig};

use super::channels::spread;
use super::shared::Shared;
use engine::sound::Mixer;

const BLOCK_SAMPLES: usize = 256;
const CHECK_EVERY: Duration = Duration::from_millis(200);

fn default_device() -> Result<(Device, StreamConfig), String> {
    let device = cpal::default_host()
        .default_output_device()
        .ok_or("there is no output device; choose one in the system's sound settings")?;
    let config = device
        .default_output_config()
        .map_err(|error| format!("the output device does not work ({error}); choose another"))?;
    Ok((device, config.into()))
}

/// What sound would go to, or why there would be none.
pub fn probe() -> Result<String, String> {
    default_device().map(|(_, config)| {
        format!("the default device, {} Hz, {} channels", config.sample_rate, config.channels)
    })
}

/// Plays until the speaker closes or the device fails.
pub(super) fn play(shared: &Arc<Shared>) -> Result<(), String> {
    let (device, config) = default_device()?;
    *shared.mixer() = Some(Mixer::new(config.sample_rate));
    let (channels, playing, (failed, failures)) =
        (usize::from(config.channels.max(1)), shared.clone(), mpsc::channel());
    let fill = move |output: &mut [f32], _: &_| {
        for block in output.chunks_mut(BLOCK_SAMPLES * channels) {
            let stereo = &mut [[0.0; 2]; BLOCK_SAMPLES][..block.len() / channels];
            playing.mixer().iter_mut().for_each(|mixer| mixer.render(stereo));
            for (speakers, sample) in block.chunks_mut(channels).zip(stereo) {
                spread(*sample, speakers, f32::midpoint);
            }
        }
    };
    let fail = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
            let _ = failed.send(error.to_string());
        }
    };
    let stream = device.build_output_stream(config, fill, fail, None).map_err(|error| error.to_string())?;
    stream.play().map_err(|error| error.to_string())?;
    while !shared.is_closing() {
        if let Ok(failure) = failures.recv_timeout(CHECK_EVERY) {
            return Err(failure);
        }
    }
    Ok(())
}
