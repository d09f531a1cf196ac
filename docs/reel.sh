#!/usr/bin/env bash
# Makes the README's film from bots' runs. Needs gifsicle.
set -euo pipefail
cd "$(dirname "$0")/.."
clips=$(mktemp -d)
trap 'rm -r "$clips"' EXIT

film() {
    cargo run --quiet --release -- film "${@:2}" --bot perfect --size 640x360 --out "$clips/$1.gif"
}

film 1 dodger --mode meltdown --from 11820 --ticks 12120
film 2 neon-wave --players 2 --from 14250 --ticks 14385
film 3 pacman-city --mode rush --from 3660 --ticks 3820
film 4 neon-circuit --players 2 --from 2900 --ticks 3035
film 5 polygon-escape --from 20900 --ticks 21035
gifsicle --no-warnings --optimize=2 --lossy=20 "$clips"/*.gif --output docs/reel.gif
