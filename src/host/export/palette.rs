//! Chooses the few colours that stand for a picture's many.
//!
//! All colours start in one group. The group that its mean fits worst is cut in
//! two at that mean, along its widest channel, until there are enough groups.
//! A colour counts by the square root of its pixels: by its full number, the
//! dark background would take every place and leave none for the neon.

use std::ops::Range;

use super::picture::red_green_blue;

pub struct Palette {
    pub colors: Vec<[u8; 3]>,
    /// Every colour of the picture, in order, with its place in `colors`.
    places: Vec<(u32, u8)>,
}

#[derive(Clone, Copy)]
struct Shade {
    pixel: u32,
    weight: f64,
}

struct Group {
    shades: Range<usize>,
    mean: [f64; 3],
    widest_channel: usize,
    squared_error: f64,
}

impl Group {
    fn new(all: &[Shade], shades: Range<usize>) -> Group {
        let (mut weight, mut sums, mut squares) = (0.0, [0.0; 3], [0.0; 3]);
        for shade in &all[shades.clone()] {
            weight += shade.weight;
            for (channel, value) in red_green_blue(shade.pixel).map(f64::from).into_iter().enumerate() {
                sums[channel] += shade.weight * value;
                squares[channel] += shade.weight * value * value;
            }
        }
        let errors = [0, 1, 2].map(|channel| squares[channel] - sums[channel] * sums[channel] / weight);
        let widest_channel =
            (1..3).fold(0, |widest, channel| if errors[channel] > errors[widest] { channel } else { widest });
        Group {
            shades,
            mean: sums.map(|sum| sum / weight),
            widest_channel,
            squared_error: errors.iter().sum(),
        }
    }
}

impl Palette {
    pub fn of(pixels: impl Iterator<Item = u32>, most_colors: usize) -> Palette {
        let mut pixels: Vec<u32> = pixels.map(|pixel| pixel & 0x00ff_ffff).collect();
        pixels.sort_unstable();
        let weighed = |same: &[u32]| Shade { pixel: same[0], weight: (same.len() as f64).sqrt() };
        let mut shades: Vec<Shade> = pixels.chunk_by(u32::eq).map(weighed).collect();

        let mut groups = vec![Group::new(&shades, 0..shades.len())];
        while groups.len() < most_colors {
            let divisible = groups.iter_mut().filter(|group| group.shades.len() > 1);
            let Some(worst) =
                divisible.max_by(|first, second| first.squared_error.total_cmp(&second.squared_error))
            else {
                break;
            };
            let (Range { start, end }, channel) = (worst.shades.clone(), worst.widest_channel);
            let value = |shade: &Shade| red_green_blue(shade.pixel)[channel];
            shades[start..end].sort_by_key(value);
            let below =
                shades[start..end].partition_point(|shade| f64::from(value(shade)) <= worst.mean[channel]);
            let cut = (start + below).clamp(start + 1, end - 1);
            *worst = Group::new(&shades, start..cut);
            groups.push(Group::new(&shades, cut..end));
        }

        let members = |(place, group): (usize, &Group)| {
            shades[group.shades.clone()].iter().map(move |shade| (shade.pixel, place as u8))
        };
        let mut places: Vec<_> = groups.iter().enumerate().flat_map(members).collect();
        places.sort_unstable();
        Palette {
            colors: groups.iter().map(|group| group.mean.map(|mean| mean.round() as u8)).collect(),
            places,
        }
    }

    /// `pixel` must be one of those that the palette was made from.
    pub fn index_of(&self, pixel: u32) -> u8 {
        self.places[self.places.partition_point(|&(known, _)| known < pixel & 0x00ff_ffff)].1
    }
}
