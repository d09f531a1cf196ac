//! Reading text as people really save it, and saying what is wrong with it.

use std::ops::Range;

/// The longest piece of a file that a message repeats, in characters.
const LONGEST_QUOTE: usize = 40;

/// What is wrong, and on which line, counting from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct LineError {
    pub line: usize,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
    Windows1252,
}

impl Encoding {
    fn of(bytes: &[u8]) -> Encoding {
        match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Encoding::Utf16LittleEndian,
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Encoding::Utf16BigEndian,
            _ if str::from_utf8(bytes).is_ok() => Encoding::Utf8,
            _ => Encoding::Windows1252,
        }
    }

    fn decode(self, bytes: &[u8]) -> String {
        match self {
            Encoding::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Encoding::Utf16LittleEndian => from_utf16(bytes, u16::from_le_bytes),
            Encoding::Utf16BigEndian => from_utf16(bytes, u16::from_be_bytes),
            Encoding::Windows1252 => from_windows_1252(bytes),
        }
    }

    /// In Windows-1252, a character past Latin-1 comes out as `?`, which is at least the right length.
    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::Utf16LittleEndian => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16BigEndian => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Encoding::Windows1252 => {
                text.chars().map(|character| character.try_into().unwrap_or(b'?')).collect()
            }
        }
    }
}

/// The text of a UTF-8, UTF-16 or Windows-1252 file, without a byte-order mark and with `\n` ending each line.
pub fn decode(bytes: &[u8]) -> Result<String, LineError> {
    let text = Encoding::of(bytes).decode(bytes);
    let text = text.replace('\u{feff}', "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    for (index, line) in text.lines().enumerate() {
        // A comment in some old code page does no harm.
        let meant = line.split('#').next().unwrap_or(line);
        if meant.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            return Err(LineError {
                line: index + 1,
                message: "this is not text; save the file as UTF-8".into(),
            });
        }
    }
    Ok(text.to_owned())
}

/// The file with `new` in place of `range` of its [decoded](decode) text. Every other byte stays as it
/// is, and `new` takes the file's encoding and line ends.
pub fn splice(bytes: &[u8], range: Range<usize>, new: &str) -> Vec<u8> {
    let encoding = Encoding::of(bytes);
    let raw = encoding.decode(bytes);
    let line_end = ["\r\n", "\n", "\r"].into_iter().find(|end| raw.contains(end)).unwrap_or("\n");
    let byte_at = |offset| bytes.len().saturating_sub(encoding.encode(raw_text_from(&raw, offset)).len());
    let new = encoding.encode(&new.replace('\n', line_end));
    [&bytes[..byte_at(range.start)], &new, &bytes[byte_at(range.end)..]].concat()
}

/// What is left of `raw` after the part that becomes the first `offset` bytes of the decoded text.
fn raw_text_from(raw: &str, offset: usize) -> &str {
    let mut rest = raw.trim_start_matches('\u{feff}');
    let mut passed = 0;
    while let Some(next) = rest.chars().next().filter(|_| passed < offset) {
        let line_end = ["\r\r\n", "\r\n"].into_iter().find(|end| rest.starts_with(end));
        rest = rest[line_end.map_or(next.len_utf8(), str::len)..].trim_start_matches('\u{feff}');
        passed += next.len_utf8();
    }
    rest
}

/// What old Notepad calls ANSI: Latin-1, with punctuation in place of 32 control codes.
fn from_windows_1252(bytes: &[u8]) -> String {
    const FROM_128: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";
    let character = |&byte: &u8| {
        byte.checked_sub(128).and_then(|index| FROM_128.chars().nth(index.into())).unwrap_or(byte.into())
    };
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).iter().map(character).collect()
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    let cut_off = odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER);
    characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).chain(cut_off).collect()
}

/// Whether a terminal would obey it, or turn the text after it round, instead of showing it.
fn is_control_code(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `line` with each control code spelled out, as in `\u001b`. In a JSON string that means the same.
pub fn printable(line: &str) -> String {
    let mut safe = String::with_capacity(line.len());
    for character in line.chars() {
        if is_control_code(character) {
            safe += &format!("\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}

/// `word` in quotes, made short and safe to print on a terminal.
pub fn quoted(word: &str) -> String {
    let safe = |character: char| if is_control_code(character) { '?' } else { character };
    let shown: String = word.chars().take(LONGEST_QUOTE).map(safe).collect();
    format!("'{shown}{}'", if word.chars().nth(LONGEST_QUOTE).is_some() { "..." } else { "" })
}

/// The value among `choices` that is called `word` in any letter case. Otherwise a message
/// that `word` is no known `kind`, with the nearest name or else all of them.
pub fn look_up<T, N: AsRef<str>>(
    kind: &str,
    word: &str,
    choices: impl Iterator<Item = (N, T)> + Clone,
) -> Result<T, String> {
    const MOST_LISTED: usize = 26;
    if let Some((_, value)) = choices.clone().find(|(name, _)| name.as_ref().eq_ignore_ascii_case(word)) {
        return Ok(value);
    }
    let names: Vec<String> = choices.map(|(name, _)| name.as_ref().to_owned()).collect();
    let typed: String = word.chars().take(LONGEST_QUOTE).flat_map(char::to_lowercase).collect();
    let distance = |name: &String| strsim::damerau_levenshtein(&typed, &name.to_lowercase());
    let hint = match names.iter().min_by_key(|name| distance(name)) {
        Some(nearest)
            if distance(nearest) <= nearest.len().div_ceil(3) && nearest.len() > 1
                || names.len() > MOST_LISTED =>
        {
            format!("did you mean '{nearest}'?")
        }
        _ => format!("choose from {}", names.join(", ")),
    };
    Err(format!("unknown {kind} {}; {hint}", quoted(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_and_line_end_reads_the_same() {
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for file in [
            "\u{feff}aé\r\nb\r\n".as_bytes().to_vec(),
            "aé\rb\r\u{1a}".as_bytes().to_vec(),
            utf16("\u{feff}aé\r\nb\r\n", u16::to_le_bytes),
            utf16("\u{feff}aé\nb\n", u16::to_be_bytes),
            utf16("aé\nb\n", u16::to_le_bytes),
        ] {
            assert_eq!(decode(&file).as_deref(), Ok("aé\nb\n"));
        }
    }

    #[test]
    fn old_notepad_is_understood_and_what_is_not_text_is_refused_by_line() {
        assert_eq!(decode(b"\x93caf\xe9\x94 \x9f").as_deref(), Ok("“café” Ÿ"));
        assert_eq!(decode(b"# caf\x81\ncaf\0").map_err(|error| error.line), Err(2));
    }

    #[test]
    fn a_typo_gets_the_nearest_name_and_nonsense_gets_them_all() {
        let find = |word| look_up("button", word, [("left", 1), ("right", 2)].into_iter());
        assert_eq!(find("LEFT"), Ok(1));
        assert_eq!(find("rihgt"), Err("unknown button 'rihgt'; did you mean 'right'?".into()));
        assert_eq!(find("\u{1b}[2J"), Err("unknown button '?[2J'; choose from left, right".into()));
    }
}
