//! The sketches: jokes and small poems, in playing order. Each is one file that reads from top to
//! bottom, and beside it a walkthrough, which is where the spoilers are.

mod toolkit;
mod wishing_well;

use std::sync::Arc;

use super::Catalogue;
use toolkit::Binding;

pub fn catalogue() -> Catalogue {
    vec![Arc::new(Binding::<wishing_well::WishingWell>::new())]
}
