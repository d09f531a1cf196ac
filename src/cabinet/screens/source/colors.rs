//! Colours a line of Rust. It knows just enough of the language to help a reader.

use raster::Color;

const PLAIN: Color = Color::hex(0xd6d2ee);
const COMMENT: Color = Color::hex(0x62b08a);
const KEYWORD: Color = Color::hex(0xf078ff);
const LITERAL: Color = Color::hex(0xffd75e);
const TYPE: Color = Color::hex(0x52dcf5);
const CONSTANT: Color = Color::hex(0xff8fa8);

const KEYWORDS: &str = "as break const continue crate else enum false fn for if impl in let loop match mod move mut pub return self static struct super trait true type use while";

/// Remembers whether a string runs on from the line before.
#[derive(Default)]
pub struct Colorist {
    is_in_string: bool,
}

impl Colorist {
    /// Each character of `line` with its colour.
    pub fn color(&mut self, line: &str) -> Vec<(char, Color)> {
        let (mut colored, mut rest) = (Vec::new(), line);
        while let Some(first) = rest.chars().next() {
            let is_word = |character: char| character.is_alphanumeric() || character == '_';
            let (length, color) = match first {
                _ if self.is_in_string => (self.string_length(rest), LITERAL),
                '"' => (1 + self.string_length(&rest[1..]), LITERAL),
                '/' if rest.starts_with("//") => (rest.len(), COMMENT),
                _ if is_word(first) => {
                    let length = rest.find(|character| !is_word(character)).unwrap_or(rest.len());
                    (length, word_color(&rest[..length]))
                }
                _ => (first.len_utf8(), PLAIN),
            };
            colored.extend(rest[..length].chars().map(|character| (character, color)));
            rest = &rest[length..];
        }
        colored
    }

    /// Up to and including the closing quote, or all of `text` if there is none.
    fn string_length(&mut self, text: &str) -> usize {
        let mut is_escaped = false;
        let end = text.find(|character| {
            let is_end = character == '"' && !is_escaped;
            is_escaped = character == '\\' && !is_escaped;
            is_end
        });
        self.is_in_string = end.is_none();
        end.map_or(text.len(), |end| end + 1)
    }
}

fn word_color(word: &str) -> Color {
    match word.chars().next() {
        Some('0'..='9') => LITERAL,
        Some('A'..='Z') if word.len() > 1 && !word.contains(char::is_lowercase) => CONSTANT,
        Some('A'..='Z') => TYPE,
        _ if KEYWORDS.split(' ').any(|keyword| keyword == word) => KEYWORD,
        _ => PLAIN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slashes_in_a_string_are_no_comment_and_a_string_may_span_lines() {
        let mut colorist = Colorist::default();
        let mut sketch = |line| -> String {
            let letter = |color| {
                [PLAIN, COMMENT, KEYWORD, LITERAL, TYPE, CONSTANT]
                    .iter()
                    .position(|known| *known == color)
                    .unwrap()
            };
            colorist.color(line).into_iter().map(|(_, color)| char::from(b".ckltC"[letter(color)])).collect()
        };
        assert_eq!(sketch(r#"let Ab=AB+"//\"∞";//x"#), "kkk.tt.CC.lllllll.ccc");
        assert_eq!([sketch("f(\"if"), sketch("if\")")], ["..lll", "lll."]);
    }
}
