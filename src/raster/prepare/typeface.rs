//! The font, with the outlines of only those letters that have been drawn, and their neighbours.
//!
//! fontdue flattens every glyph that a font's character map names, and keeps them all: over 10 MiB
//! for this one. So it is shown a copy of the font whose map names only the pages that are in use.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fontdue::{Font, FontSettings};
use ttf_parser::Face;

/// The size for which fontdue cuts curves into lines; larger text shows the corners.
const DETAIL_PIXELS: f32 = 160.0;
/// Characters are loaded in pages of this many code points.
const PAGE_LENGTH: u32 = 32;
/// The pages that hold ASCII, which any text needs.
const FIRST_PAGES: [u32; 3] = [1, 2, 3];

/// It is read when the first letter is drawn. Clones share it.
#[derive(Clone, Default)]
pub struct Typeface(Arc<Mutex<Loaded>>);

#[derive(Default)]
struct Loaded {
    /// In order.
    pages: Vec<u32>,
    font: Option<Arc<Font>>,
}

impl Typeface {
    /// A font that draws `character` just as the whole one would.
    pub fn font_with(&self, character: char) -> Arc<Font> {
        let Loaded { pages, font } = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if pages.is_empty() {
            pages.extend(FIRST_PAGES);
        }
        let page = u32::from(character) / PAGE_LENGTH;
        if let Err(place) = pages.binary_search(&page)
            && has_glyph(character)
        {
            pages.insert(place, page);
            *font = None;
        }
        font.get_or_insert_with(|| Arc::new(load(&with_character_map(&character_map(pages))))).clone()
    }
}

pub fn has_glyph(character: char) -> bool {
    glyph_of(character.into()).is_some()
}

fn load(bytes: &[u8]) -> Font {
    let settings =
        FontSettings { scale: DETAIL_PIXELS, load_substitutions: false, ..FontSettings::default() };
    Font::from_bytes(bytes, settings).expect("the embedded font is valid")
}

/// As in fontdue, the last of the font's maps that has a character wins.
fn glyph_of(code: u32) -> Option<u32> {
    static FACE: LazyLock<Face> =
        LazyLock::new(|| Face::parse(font::LIBERATION_MONO_BOLD, 0).expect("the embedded font is valid"));
    let maps = FACE.tables().cmap?.subtables.into_iter();
    maps.filter_map(|map| map.glyph_index(code))
        .map(|glyph| u32::from(glyph.0))
        .filter(|&glyph| glyph != 0)
        .last()
}

/// An OpenType `cmap` table with one subtable, of format 12: a list of first code, last code and glyph.
fn character_map(pages: &[u32]) -> Vec<u8> {
    const ONE_SUBTABLE: u32 = 1;
    const UNICODE_PLATFORM: u32 = 4;
    const SUBTABLE_OFFSET: u32 = 12;
    const FORMAT: u32 = 12 << 16;
    const ANY_LANGUAGE: u32 = 0;
    let codes = pages.iter().flat_map(|page| page * PAGE_LENGTH..(page + 1) * PAGE_LENGTH);
    let groups: Vec<[u32; 3]> = codes.filter_map(|code| Some([code, code, glyph_of(code)?])).collect();
    let count = groups.len() as u32;
    let header =
        [ONE_SUBTABLE, UNICODE_PLATFORM, SUBTABLE_OFFSET, FORMAT, 16 + 12 * count, ANY_LANGUAGE, count];
    header.iter().chain(groups.as_flattened()).flat_map(|word| word.to_be_bytes()).collect()
}

/// The font with `map` at its end, and its directory pointing there. An entry is a tag, a checksum, an offset and a length.
fn with_character_map(map: &[u8]) -> Vec<u8> {
    let whole = font::LIBERATION_MONO_BOLD;
    let entry = whole.windows(4).position(|tag| tag == b"cmap").expect("the embedded font is valid");
    let place = [whole.len(), map.len()].map(|number| (number as u32).to_be_bytes());
    [&whole[..entry + 8], place.as_flattened(), &whole[entry + 16..], map].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_is_drawn_as_by_the_whole_font_and_few_are_loaded_unasked() {
        let whole = load(font::LIBERATION_MONO_BOLD);
        let typeface = Typeface::default();
        assert!(typeface.font_with('Ω').chars().len() <= 4 * PAGE_LENGTH as usize);
        for character in ('\0'..'\u{2700}').chain(['ﬁ', '😀']) {
            assert_eq!(has_glyph(character), whole.has_glyph(character), "{character:?}");
            let drawn = typeface.font_with(character).rasterize(character, 12.0);
            assert!(drawn == whole.rasterize(character, 12.0), "{character:?}");
        }
    }
}
