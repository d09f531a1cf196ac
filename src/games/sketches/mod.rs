//! The sketches: jokes and small poems, in playing order. Each is one file that reads from top to
//! bottom, and beside it a walkthrough, which is where the spoilers are.

mod card_dealer;
mod escape_the_bees;
mod fairly_good_book;
mod ice_cream_concoction;
mod purple_crayon;
mod this_side_up;
mod toolkit;
mod two_swings;
mod wishing_well;

use std::sync::Arc;

use super::Catalogue;
use toolkit::Binding;

pub fn catalogue() -> Catalogue {
    vec![
        Arc::new(Binding::<wishing_well::WishingWell>::new()),
        Arc::new(Binding::<card_dealer::CardDealer>::new()),
        Arc::new(Binding::<escape_the_bees::EscapeTheBees>::new()),
        Arc::new(Binding::<this_side_up::ThisSideUp>::new()),
        Arc::new(Binding::<ice_cream_concoction::IceCreamConcoction>::new()),
        Arc::new(Binding::<purple_crayon::PurpleCrayon>::new()),
        Arc::new(Binding::<two_swings::TwoSwings>::new()),
        Arc::new(Binding::<fairly_good_book::FairlyGoodBook>::new()),
    ]
}
