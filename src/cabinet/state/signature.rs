//! Whose initials go on a score, and when the player is asked for them.

use crate::scores::{Entry, NO_INITIALS};

/// What is known of a regular player in this sitting. Among strangers it stays empty.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    given: Option<String>,
    /// Runs that were left before any initials were given. The first that are given go on these too.
    pub unsigned: Vec<Entry>,
}

impl Signature {
    pub fn is_given(&self) -> bool {
        self.given.is_some()
    }

    pub fn initials(&self) -> &str {
        self.given.as_deref().unwrap_or(NO_INITIALS)
    }

    pub fn give(&mut self, initials: String) {
        self.given = Some(initials);
    }
}
