//! `shot`: one frame, exactly as the window would show it.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{Common, Picture, format_of};
use super::failure::Failure;
use super::session::{self, Session, progress_bar};
use crate::raster::{Frame, Scene};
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
}

pub fn run(arguments: &Arguments, common: &Common) -> Result<(), Failure> {
    format_of(&arguments.out, &[("png", ())])?;
    let mut session = Session::start(&arguments.session, common, arguments.picture.catalogue()?)?;
    let (width, height) = arguments.picture.size(session.cabinet.stage());
    session.advance_to(arguments.ticks, &progress_bar(arguments.ticks));

    let (mut scene, mut frame) = (Scene::default(), Frame::new(width, height));
    session.cabinet.view(&mut scene);
    common.renderer().draw_turned(&scene, arguments.picture.rotation(), &mut frame);
    Ok(picture::write_png(&arguments.out, &frame)?)
}
