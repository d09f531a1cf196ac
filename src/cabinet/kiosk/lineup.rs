//! The programs that a kiosk has on offer.

use engine::game::{Cartridge, Catalogue};

use crate::settings::Settings;
use crate::state::State;

#[derive(Clone, Copy)]
pub enum Lineup {
    /// Those that the settings name.
    Enabled,
    /// It was named on the command line.
    Only(Cartridge),
}

impl Lineup {
    /// There is always at least one.
    pub fn programs(self, state: &State) -> Vec<Cartridge> {
        let catalogue = &state.selection.catalogue;
        let programs = match self {
            Lineup::Enabled => enabled(&state.saved.settings, catalogue),
            Lineup::Only(program) => vec![program],
        };
        if programs.is_empty() { catalogue.to_vec() } else { programs }
    }

    /// The program that is `steps` on from the chosen one; or the first, if that is not on offer.
    pub fn neighbour(self, steps: i32, state: &State) -> Cartridge {
        let programs = self.programs(state);
        match programs.iter().position(|&program| program == state.selection.chosen) {
            Some(place) => programs[(place as i32 + steps).rem_euclid(programs.len() as i32) as usize],
            None => programs[0],
        }
    }

    pub fn turn(self, steps: i32, state: &mut State) {
        state.selection.chosen = self.neighbour(steps, state);
    }
}

/// In the order that the settings give, each once.
fn enabled(settings: &Settings, catalogue: &Catalogue) -> Vec<Cartridge> {
    let mut programs = Vec::new();
    for id in &settings.kiosk.programs.0 {
        if let Some(program) = catalogue.iter().find(|program| program.label.id.0 == id)
            && !programs.contains(program)
        {
            programs.push(*program);
        }
    }
    programs
}

/// What is wrong with the settings' list of programs.
pub fn mistakes(settings: &Settings, catalogue: &Catalogue) -> Vec<String> {
    let mut mistakes = Vec::new();
    // The default list names programs that a build may lack.
    let usual = Settings::default().kiosk.programs.0;
    for id in settings.kiosk.programs.0.iter().filter(|id| !usual.contains(id)) {
        if let Err(why) = catalogue.look_up(id) {
            mistakes.push(format!("In [kiosk] programs: {why}"));
        }
    }
    if enabled(settings, catalogue).is_empty() {
        mistakes.push("No program is enabled, so all are offered.".to_owned());
    }
    mistakes
}
