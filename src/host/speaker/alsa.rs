//! ALSA, loaded at run time so that building needs no `-dev` package. Its
//! default device also reaches PulseAudio and PipeWire.

#![allow(unsafe_code, reason = "ALSA is a C library")]

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use libloading::Library;

use super::channels::spread;
use super::shared::Shared;
use engine::sound::{Mixer, SAMPLE_RATE};

const PLAYBACK: c_int = 0;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 50_000;
const BLOCK_SAMPLES: usize = 512;
/// The numbers of channels to ask for, in turn. A device without ALSA's `plug` takes only its own.
const CHANNEL_COUNTS: [usize; 5] = [2, 1, 4, 6, 8];
/// A real device makes us wait, but ALSA's file and null devices do not. So
/// writing stays near real time, with room for a device whose clock is fast.
const MOST_AHEAD: Duration = Duration::from_millis(150);
const FASTEST_CLOCK: f64 = 1.01;

type Pcm = *mut c_void;

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    describe: unsafe extern "C" fn(c_int) -> *const c_char,
    _library: Library,
}

/// Takes the place of ALSA's handler, which fills the terminal when there is no card.
extern "C" fn stay_quiet() {}

fn alsa() -> Result<&'static Alsa, String> {
    static ALSA: OnceLock<Result<Alsa, libloading::Error>> = OnceLock::new();
    // SAFETY: the types are those of asoundlib.h, and the library is never unloaded. In C's
    // calling convention the caller cleans up, so the handler may ignore its arguments.
    let loaded = ALSA.get_or_init(|| unsafe {
        let library = Library::new("libasound.so.2")?;
        library.get::<unsafe extern "C" fn(extern "C" fn()) -> c_int>("snd_lib_error_set_handler")?(
            stay_quiet,
        );
        Ok(Alsa {
            open: *library.get("snd_pcm_open")?,
            set_params: *library.get("snd_pcm_set_params")?,
            write: *library.get("snd_pcm_writei")?,
            recover: *library.get("snd_pcm_recover")?,
            close: *library.get("snd_pcm_close")?,
            describe: *library.get("snd_strerror")?,
            _library: library,
        })
    });
    loaded.as_ref().map_err(|_| "libasound is missing; install it (on Debian: apt install libasound2)".into())
}

/// `pcm` is open until the drop.
struct Device {
    alsa: &'static Alsa,
    pcm: Pcm,
    channels: usize,
}

impl Device {
    fn open() -> Result<Device, String> {
        let (alsa, mut pcm) = (alsa()?, std::ptr::null_mut());
        // SAFETY: ALSA fills in `pcm` if it succeeds.
        check(alsa, unsafe { (alsa.open)(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) })?;
        let mut device = Device { alsa, pcm, channels: 0 };
        let mut status = 0;
        for channels in CHANNEL_COUNTS {
            device.channels = channels;
            let count = channels as c_uint;
            // SAFETY: see the type. 1 lets ALSA resample.
            status = unsafe {
                (alsa.set_params)(
                    pcm,
                    SIGNED_16_BITS,
                    INTERLEAVED,
                    count,
                    SAMPLE_RATE,
                    1,
                    LATENCY_MICROSECONDS,
                )
            };
            if status >= 0 {
                break;
            }
        }
        check(alsa, status)?;
        Ok(device)
    }

    /// `values` has one for each channel of each sample.
    fn write(&self, mut values: &[i16]) -> Result<(), String> {
        /// A device that only ever needs recovering is dead.
        const MOST_RECOVERIES: u32 = 3;
        let mut recoveries = 0;
        while values.len() >= self.channels {
            let samples = values.len() / self.channels;
            // SAFETY: see the type. ALSA reads no more samples than it is told of.
            let written = unsafe { (self.alsa.write)(self.pcm, values.as_ptr().cast(), samples as c_ulong) };
            if written > 0 {
                values = &values[samples.min(written as usize) * self.channels..];
            } else if recoveries < MOST_RECOVERIES {
                recoveries += 1;
                // SAFETY: see the type.
                check(self.alsa, unsafe { (self.alsa.recover)(self.pcm, written as c_int, 1) })?;
            } else {
                return Err("the device takes no more sound".into());
            }
        }
        Ok(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: it is open, and not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}

fn check(alsa: &Alsa, status: c_int) -> Result<(), String> {
    if status >= 0 {
        return Ok(());
    }
    // SAFETY: ALSA returns a static C string for any number.
    let cause = unsafe { CStr::from_ptr((alsa.describe)(status)) }.to_string_lossy();
    Err(format!(
        "ALSA's default device does not work ({cause}); check that 'aplay -l' lists a card, and that you are in the 'audio' group"
    ))
}

/// What sound would go to, or why there would be none.
pub fn probe() -> Result<String, String> {
    let layout = match Device::open()?.channels {
        1 => "mono".into(),
        2 => "stereo".into(),
        channels => format!("stereo on {channels} channels"),
    };
    Ok(format!("ALSA's default device, {SAMPLE_RATE} Hz {layout}"))
}

/// Plays until the speaker closes or the device fails.
pub(super) fn play(shared: &Shared) -> Result<(), String> {
    let device = Device::open()?;
    *shared.mixer() = Some(Mixer::new(SAMPLE_RATE));
    let block_time = Duration::from_secs_f64(BLOCK_SAMPLES as f64 / f64::from(SAMPLE_RATE) / FASTEST_CLOCK);
    let (mut block, mut written_until) = ([[0; 2]; BLOCK_SAMPLES], Instant::now());
    let mut values = vec![0; BLOCK_SAMPLES * device.channels];
    while !shared.is_closing() {
        shared.mixer().iter_mut().for_each(|mixer| mixer.render_whole_numbers(&mut block));
        for (speakers, sample) in values.chunks_mut(device.channels).zip(block) {
            spread(sample, speakers, i16::midpoint);
        }
        device.write(&values)?;
        written_until = written_until.max(Instant::now()) + block_time;
        std::thread::sleep(written_until.saturating_duration_since(Instant::now() + MOST_AHEAD));
    }
    Ok(())
}
