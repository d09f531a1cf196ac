//! `shot`: one frame, exactly as the window would show it.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{Common, Picture, format_of};
use super::failure::Failure;
use super::outputs::refuse_overwriting;
use super::session::{self, Session, progress_bar};
use crate::cabinet::xray::{Lens, Xray};
use crate::platform::clock;
use crate::raster::{Frame, Scene, point};
use crate::store::picture;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    session: session::Arguments,
    /// Where to save the picture
    #[arg(long, value_name = "F.png")]
    out: PathBuf,
    /// Show the frame after this many ticks, at 60 a second
    #[arg(long, value_name = "N", default_value_t = 0)]
    ticks: u64,
    #[command(flatten)]
    picture: Picture,
    /// Show the x-ray of the frame, at this operation or as a heat map
    #[arg(long, value_name = "N|overdraw", value_parser = parse_xray)]
    xray: Option<(usize, Lens)>,
}

fn parse_xray(text: &str) -> Result<(usize, Lens), &'static str> {
    match text.parse::<usize>() {
        Ok(number @ 1..) => Ok((number - 1, Lens::Picture)),
        _ if text.eq_ignore_ascii_case("overdraw") => Ok((usize::MAX, Lens::Overdraw)),
        _ => Err("give an operation's number from 1 up, or 'overdraw'"),
    }
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    format_of(&arguments.out, &[("png", ())])?;
    refuse_overwriting("--out", &arguments.out, &arguments.session, &arguments.picture, common)?;
    let mut session = Session::start(&arguments.session, &arguments.picture, common)?;
    session.advance_to(arguments.ticks, &progress_bar(arguments.ticks));
    session.finish();
    let (width, height) = arguments.picture.size(&session.cabinet);

    let (mut scene, mut frame) = (Scene::default(), Frame::new(width, height));
    session.cabinet.view(&mut scene);
    let (mut renderer, rotation) =
        (common.renderer(), arguments.picture.rotation(session.cabinet.settings()));
    let upright_size = rotation.turned_size(point(width as f32, height as f32));
    if let Some((operation, lens)) = arguments.xray
        && let Some(mut xray) = Xray::open(scene.clone(), upright_size, &mut renderer, &clock::stopwatch())
    {
        xray.show(operation, lens, &mut renderer);
        xray.view(&mut scene);
    }
    renderer.draw_turned(&scene, rotation, &mut frame);
    Ok(picture::write_png(&arguments.out, &frame)?)
}
