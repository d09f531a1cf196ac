//! Easing: each curve takes progress from 0 to 1, and starts at 0 and ends at 1.

use std::f32::consts::TAU;

/// How far `seconds` is into something that lasts `duration`, held between 0 and 1.
pub fn progress(seconds: f32, duration: f32) -> f32 {
    (seconds / duration).clamp(0.0, 1.0)
}

pub fn between(from: f32, to: f32, progress: f32) -> f32 {
    from + (to - from) * progress
}

/// `value` at its last whole step. What moves in steps is not repainted between them.
pub fn stepped(value: f32, steps_per_unit: f32) -> f32 {
    /// So that a sum of ticks that falls just short of a step counts as on it.
    const ROUNDING_STEPS: f32 = 0.01;
    (value * steps_per_unit + ROUNDING_STEPS).floor() / steps_per_unit
}

/// Starts fast and settles.
pub fn out(progress: f32) -> f32 {
    1.0 - (1.0 - progress) * (1.0 - progress)
}

/// Overshoots and rings like a spring.
pub fn elastic(progress: f32) -> f32 {
    const PERIOD: f32 = 0.3;
    if progress >= 1.0 {
        return 1.0;
    }
    1.0 - libm::exp2f(-10.0 * progress) * libm::cosf(progress * TAU / PERIOD)
}

/// The progress at which [`bounce`] first arrives.
pub const FIRST_BOUNCE: f32 = 1.0 / 2.75;

/// Falls, and bounces three times, each a quarter as high as the last.
pub fn bounce(progress: f32) -> f32 {
    let time = progress / FIRST_BOUNCE;
    let (summit_time, height) = match time {
        ..1.0 => (0.0, 1.0),
        ..2.0 => (1.5, 1.0 / 4.0),
        ..2.5 => (2.25, 1.0 / 16.0),
        _ => (2.625, 1.0 / 64.0),
    };
    (1.0 - height + (time - summit_time) * (time - summit_time)).min(1.0)
}

/// Swings between -1 and 1, once in each `period`.
pub fn wave(seconds: f32, period: f32) -> f32 {
    libm::sinf(seconds / period * TAU)
}

/// Rises from 0 to 1 and falls back.
pub fn there_and_back(progress: f32) -> f32 {
    1.0 - (2.0 * progress - 1.0).abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn curves_run_from_zero_to_one_without_jumps() {
        for curve in [out, elastic, bounce] {
            assert!(curve(0.0).abs() < 1e-5 && (curve(1.0) - 1.0).abs() < 1e-5);
            assert!(
                (0..1000).all(
                    |step| (curve((step + 1) as f32 / 1000.0) - curve(step as f32 / 1000.0)).abs() < 0.02
                )
            );
        }
        assert!(bounce(FIRST_BOUNCE) > 0.999);
    }
}
