//! The cabinet's look: its colours and its lettering.

use raster::{Color, Text};

pub const NIGHT: Color = Color::hex(0x0a0a0f);
pub const GREEN: Color = Color::hex(0x00ff88);
pub const CYAN: Color = Color::hex(0x00e5ff);
pub const MAGENTA: Color = Color::hex(0xff00ff);
pub const YELLOW: Color = Color::hex(0xffff00);
pub const PINK: Color = Color::hex(0xff3366);
pub const GOLD: Color = Color::hex(0xffd700);
pub const PURPLE: Color = Color::hex(0x6c00ff);
pub const NEON: [Color; 5] = [GREEN, CYAN, MAGENTA, YELLOW, PINK];
/// For words that are read, and for the labels beside them.
pub const PALE: Color = Color::hex(0xe6e2ff);
pub const MUTED: Color = Color::hex(0x9b93c4);

const GLOW_SIGMA_EM: f32 = 0.11;
/// How far the hot middle of a tube is from its colour towards white.
const FILAMENT_WHITENESS: f32 = 0.8;
const CAPTION_SPACING_EM: f32 = 0.14;

/// Letters like a lit neon tube.
pub fn neon(size: f32, color: Color) -> Text {
    Text::new(size, color)
        .glowing(size * GLOW_SIGMA_EM)
        .filament(color.mixed(Color::WHITE, FILAMENT_WHITENESS))
}

/// Small, widely spaced capitals.
pub const fn caption(size: f32, color: Color) -> Text {
    Text::new(size, color).spaced(CAPTION_SPACING_EM)
}

/// `words` as lines of at most `columns` characters, broken at spaces where there are any.
pub fn wrapped(words: &str, columns: usize) -> impl Iterator<Item = &str> + Clone {
    let mut rest = words.trim();
    std::iter::from_fn(move || {
        let end = rest
            .char_indices()
            .nth(columns.max(1))
            .map_or(rest.len(), |(limit, next)| rest[..limit + next.len_utf8()].rfind(' ').unwrap_or(limit));
        let (line, after) = rest.split_at(end);
        rest = after.trim_start();
        Some(line).filter(|line| !line.is_empty())
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_break_at_spaces_and_inside_only_a_word_that_is_too_long() {
        let lines: Vec<_> = super::wrapped(" a bc déf ghijklmnö ", 4).collect();
        assert_eq!(lines, ["a bc", "déf", "ghij", "klmn", "ö"]);
    }
}
