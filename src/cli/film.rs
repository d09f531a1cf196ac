//! `film`: a stretch of a run as a GIF or a y4m video.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{Common, Picture, format_of};
use super::failure::Failure;
use super::session::{self, Session, progress_bar};
use crate::raster::{Frame, Scene};
use crate::store::film::{Film, Format};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    session: session::Arguments,
    /// Where to save the film
    #[arg(long, value_name = "F.gif|F.y4m")]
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

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    let Arguments { out, from, ticks, picture, .. } = arguments;
    let format = format_of(out, &[("gif", Format::Gif), ("y4m", Format::Y4m)])?;
    if from > ticks {
        return Err(Failure::Usage(format!(
            "--from {from} is after --ticks {ticks}, where the film ends; raise --ticks"
        )));
    }
    let mut session = Session::start(&arguments.session, common, picture.catalogue()?)?;
    let (width, height) = picture.size(session.cabinet.stage());
    let mut film = Film::create(out, format, width, height)?;
    let (mut renderer, mut scene, mut frame) =
        (common.renderer(), Scene::default(), Frame::new(width, height));
    let progress = progress_bar(*ticks);
    for tick in (*from..=*ticks).step_by(format.ticks_per_frame()) {
        session.advance_to(tick, &progress);
        session.cabinet.view(&mut scene);
        renderer.draw_turned(&scene, picture.rotation(), &mut frame);
        film.add(&frame)?;
        progress.set_position(tick);
        if session.has_quit() {
            break;
        }
    }
    Ok(film.finish()?)
}
