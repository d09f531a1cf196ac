//! `config`: the settings in force.

use std::io::{self, Write};

use super::arguments::Common;
use super::failure::Failure;
use crate::cabinet::settings::file;

pub fn run(common: &Common) -> Result<(), Failure> {
    let settings = if common.config.is_some() { common.settings()? } else { common.usual_settings()? };
    Ok(io::stdout().write_all(file::print(&settings).as_bytes())?)
}
