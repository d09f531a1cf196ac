//! Stereo on a device with any number of channels.

/// Gives each of a device's `speakers` its part of one sample. A lone speaker gets the `mean`
/// of both sides, and any after the first two are silent.
pub fn spread<Value: Copy + Default>(
    [left, right]: [Value; 2],
    speakers: &mut [Value],
    mean: impl Fn(Value, Value) -> Value,
) {
    match speakers {
        [] => {}
        [only] => *only = mean(left, right),
        [first, second, others @ ..] => {
            *first = left;
            *second = right;
            others.fill(Value::default());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_speaker_plays_both_sides_and_a_third_plays_nothing() {
        for expected in [&[0.5][..], &[0.25, 0.75], &[0.25, 0.75, 0.0, 0.0]] {
            let mut speakers = vec![1.0; expected.len()];
            spread([0.25, 0.75], &mut speakers, f32::midpoint);
            assert_eq!(speakers, expected);
        }
    }
}
