//! A user's words: finding what they name, and repeating them safely.

/// The longest piece of a file that a message repeats, in characters.
const LONGEST_QUOTE: usize = 40;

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
    fn a_typo_gets_the_nearest_name_and_nonsense_gets_them_all() {
        let find = |word| look_up("button", word, [("left", 1), ("right", 2)].into_iter());
        assert_eq!(find("LEFT"), Ok(1));
        assert_eq!(find("rihgt"), Err("unknown button 'rihgt'; did you mean 'right'?".into()));
        assert_eq!(find("\u{1b}[2J"), Err("unknown button '?[2J'; choose from left, right".into()));
    }
}
