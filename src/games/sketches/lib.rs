//! The sketches: jokes and small poems, in playing order. Each is one file that reads from top to
//! bottom, and beside it a walkthrough, which is where the spoilers are.
//!
//! This crate is a part of `neon-cabinet`, and has no API of its own: any release may change it.

mod card_dealer;
mod escape_the_bees;
mod fairly_good_book;
mod ice_cream_concoction;
mod purple_crayon;
mod source;
mod this_side_up;
mod toolkit;
mod two_swings;
mod wishing_well;

use engine::game::Cartridge;
use toolkit::Visit;

pub fn all() -> Vec<Cartridge> {
    vec![
        Cartridge::of::<Visit<wishing_well::WishingWell>>(),
        Cartridge::of::<Visit<card_dealer::CardDealer>>(),
        Cartridge::of::<Visit<escape_the_bees::EscapeTheBees>>(),
        Cartridge::of::<Visit<this_side_up::ThisSideUp>>(),
        Cartridge::of::<Visit<ice_cream_concoction::IceCreamConcoction>>(),
        Cartridge::of::<Visit<purple_crayon::PurpleCrayon>>(),
        Cartridge::of::<Visit<two_swings::TwoSwings>>(),
        Cartridge::of::<Visit<fairly_good_book::FairlyGoodBook>>(),
    ]
}
