//! A few small pictures that must not change by accident.

use crate::support::Sandbox;

#[test]
fn screens_look_as_they_did() {
    let sandbox = Sandbox::new();
    let screens = [
        ("playing", "dodger --bot perfect --ticks 4040 --size 320x180"),
        ("portrait", "dodger --portrait --bot perfect --ticks 20 --rotate 90 --size 320x180"),
        ("home", "cabinet --ticks 30 --size 320x180"),
        ("pacman-city", "pacman-city --bot perfect --ticks 400 --size 331x240"),
        ("pacman-city-rush", "pacman-city --mode rush --bot perfect --ticks 3800 --size 331x240"),
        ("neon-circuit", "neon-circuit --players 2 --bot perfect --ticks 400 --size 320x180"),
        ("neon-wave", "neon-wave --players 2 --bot perfect --ticks 1225 --size 320x180"),
        ("attract", "cabinet --kiosk --ticks 0 --size 320x180"),
        ("polygon-escape", "polygon-escape --ticks 60 --size 320x180"),
        ("death", "dodger --ticks 300 --size 320x180"),
        ("results", "dodger --ticks 1000 --size 320x180"),
    ];
    let compare = |(name, arguments)| {
        sandbox
            .shot(arguments)
            .compare_with(
                &format!("tests/golden/{name}.png"),
                "UPDATE_PICTURES=1 cargo test --test binary golden",
            )
            .err()
    };
    let in_this_build =
        |(name, _): &(&str, &str)| cfg!(feature = "physics") || !["home", "polygon-escape"].contains(name);
    let changed: Vec<String> = screens.into_iter().filter(in_this_build).filter_map(compare).collect();
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}
