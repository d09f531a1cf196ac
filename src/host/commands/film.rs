//! `film`: a stretch of a run as a GIF, a y4m video, or the sound alone.

use std::path::PathBuf;

use clap::Args;

use super::outputs::refuse_overwriting;
use crate::arguments::{Common, Picture, format_of};
use crate::export::film::{Film, Format};
use crate::export::wave;
use crate::failure::Failure;
use crate::running::session::{self, Session, progress_bar};
use engine::TICKS_PER_SECOND;
use engine::game::Catalogue;
use engine::sound::{Mixer, SAMPLE_RATE, Soundtrack};
use raster::internal::RendererExtras;
use raster::{Frame, Scene};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    session: session::Arguments,
    /// Where to save the film
    #[arg(long, value_name = "F.gif|F.y4m|F.wav")]
    out: PathBuf,
    /// The first tick to show
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    from: u64,
    /// The last tick to show, at 60 a second
    #[arg(long, value_name = "N", default_value_t = 600)]
    ticks: u64,
    #[command(flatten)]
    picture: Picture,
}

pub fn run(arguments: &Arguments, catalogue: &Catalogue, common: &Common) -> Result<(), Failure> {
    let Arguments { out, from, ticks, picture, .. } = arguments;
    let format = format_of(out, &[("gif", Some(Format::Gif)), ("y4m", Some(Format::Y4m)), ("wav", None)])?;
    if from > ticks {
        return Err(Failure::Usage(format!(
            "--from {from} is after --ticks {ticks}, where the film ends; raise --ticks"
        )));
    }
    refuse_overwriting("--out", out, &arguments.session, picture, common)?;
    let mut session = Session::start(&arguments.session, picture, catalogue, common)?;
    let outcome = match format {
        Some(format) => record_frames(&mut session, format, arguments, common),
        None => record_sound(&mut session, arguments),
    };
    session.finish();
    outcome
}

fn record_frames(
    session: &mut Session,
    format: Format,
    arguments: &Arguments,
    common: &Common,
) -> Result<(), Failure> {
    let Arguments { out, from, ticks, picture, .. } = arguments;
    let (width, height) = picture.size(&session.app);
    let mut film = Film::create(out, format, width, height)?;
    let (mut renderer, mut scene, mut frame) =
        (common.renderer(), Scene::default(), Frame::new(width, height));
    let progress = progress_bar(*ticks);
    for tick in (*from..=*ticks).step_by(format.ticks_per_frame()) {
        session.advance_to(tick, &progress);
        session.app.view(&mut scene);
        renderer.draw_turned(&scene, picture.rotation(session.app.settings()), &mut frame);
        film.add(&frame)?;
        progress.set_position(tick);
        if session.has_quit() {
            break;
        }
    }
    Ok(film.finish()?)
}

fn record_sound(
    session: &mut Session,
    &Arguments { ref out, from, ticks, .. }: &Arguments,
) -> Result<(), Failure> {
    const SAMPLES_PER_TICK: u32 = SAMPLE_RATE / TICKS_PER_SECOND;
    const MOST_TICKS: u32 = wave::MOST_SAMPLES / SAMPLES_PER_TICK;
    if ticks - from > u64::from(MOST_TICKS) {
        return Err(Failure::Usage(format!(
            "a WAV holds at most {MOST_TICKS} ticks; lower --ticks or raise --from"
        )));
    }
    let (mut mixer, mut soundtrack, progress) =
        (Mixer::new(SAMPLE_RATE), Soundtrack::default(), progress_bar(ticks));
    let mut sound_of = |tick| {
        let mut samples = [[0; 2]; SAMPLES_PER_TICK as usize];
        session.advance_to(tick, &progress);
        session.app.listen(&mut soundtrack);
        if session.has_quit() {
            soundtrack = Soundtrack::default();
        }
        mixer.follow(&soundtrack);
        mixer.render_whole_numbers(&mut samples);
        progress.set_position(tick);
        samples
    };
    // The earlier ticks are played too, so that the tune is where it would be.
    (0..from).for_each(|tick| _ = sound_of(tick));
    Ok(wave::write(out, (from..ticks).flat_map(sound_of))?)
}
