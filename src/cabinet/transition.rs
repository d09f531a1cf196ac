//! How a screen says where the player goes next.

use engine::sound::Effect;

use crate::sounds;

#[derive(Clone, Copy, Debug)]
pub struct Transition {
    pub to: Destination,
    pub sound: Option<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Play(Party),
    /// Like the last run: in the same training or practice, or against the same ghost.
    PlayAgain(Party),
    /// With the run that waits at a checkpoint.
    Continue,
    /// Against the ghost of the best run.
    Race,
    Train,
    /// The chosen program's own, with this number.
    Page(usize),
    /// Into the run that a page has just started.
    StartedRun,
    /// The last run's seed, from shortly before its end.
    Practise,
    /// The last seconds of the last run, slowly.
    SlowMotion,
    Pause,
    /// From the pause, before the run is left or thrown away.
    Ask(Leaving),
    /// Counts down, and then resumes.
    GetReady,
    Resume,
    /// For this place on the table, from 0.
    Initials(usize),
    Results,
    /// The chosen program's, or straight into one that has none.
    Title,
    /// One step out from a title.
    Home,
    /// Wherever another game is chosen.
    Games,
    Scores,
    Settings,
    Source,
    /// To the screen that this one was opened over.
    Back,
    Quit,
}

/// A way out of a run that is not over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    Restart,
    Title,
    /// To the title too, but by Esc, so that Esc again is a yes.
    SteppingBack,
    /// A kiosk's, where the score so far may be signed.
    End,
}

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    AsChosen,
    /// Start 2 was pressed.
    Two,
}

impl Transition {
    pub const RETRY: Transition = Transition::forward(Destination::PlayAgain(Party::AsChosen));

    /// For this place on the table, from 0.
    pub const fn to_initials(place: usize) -> Transition {
        let sound = if place == 0 { sounds::FIRST_PLACE } else { sounds::TOP_TEN };
        Transition { to: Destination::Initials(place), sound: Some(sound) }
    }

    pub const fn forward(to: Destination) -> Transition {
        Transition { to, sound: Some(sounds::CONFIRM) }
    }

    pub const fn backward(to: Destination) -> Transition {
        Transition { to, sound: Some(sounds::BACK) }
    }

    pub const fn silent(to: Destination) -> Transition {
        Transition { to, sound: None }
    }
}
