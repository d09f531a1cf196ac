//! What to call keys and buttons on screen: whatever is printed on those that the player is using.

use crate::key::Key;

/// Greek begins here, after all the Latin letters.
const FIRST_OF_OTHER_SCRIPTS: char = '\u{370}';

#[derive(Clone, Copy, Debug)]
pub struct Prompts {
    /// What was last used.
    pub equipment: Equipment,
    pub keycaps: Keycaps,
    pub markings: Markings,
    /// Player 1's main key for each of the four buttons.
    pub button_keys: [Option<Key>; 4],
    /// Player 2's main key for the first button, while two play.
    pub second_players_key: Option<Key>,
}

impl Default for Prompts {
    fn default() -> Prompts {
        Prompts {
            equipment: Equipment::Desk,
            keycaps: Keycaps::default(),
            markings: Markings::Numbers,
            button_keys: [Key::Space, Key::J, Key::K, Key::L].map(Some),
            second_players_key: Some(Key::RightCtrl),
        }
    }
}

/// What a player has at hand, or what a game needs. A desk has all that a panel has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Equipment {
    /// A stick and buttons.
    Panel,
    /// Fingers on the picture, a stick and buttons beside it, and letters on request.
    Touch,
    /// A whole keyboard and a pointer.
    #[default]
    Desk,
}

/// The character on each key, where the keyboard's layout is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keycaps([Option<char>; Key::COUNT]);

impl Default for Keycaps {
    fn default() -> Keycaps {
        Keycaps([None; Key::COUNT])
    }
}

impl Keycaps {
    /// A letter of another script keeps its US name, which such keyboards carry too.
    pub fn print(&mut self, key: Key, character: char) {
        let mut capitals = character.to_uppercase();
        // The capital of ß is two letters, and no key shows those.
        let cap = capitals.next().filter(|_| capitals.len() == 0).unwrap_or(character);
        let is_shown = cap < FIRST_OF_OTHER_SCRIPTS
            && raster::internal::missing_glyph(&cap.to_string()).is_none()
            && !cap.is_whitespace();
        self.0[key as usize] = is_shown.then_some(cap);
    }

    pub fn name(&self, key: Key) -> String {
        self.0[key as usize].map_or_else(|| key.name().into(), String::from)
    }
}

/// What is on a pad's four buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Markings {
    #[default]
    Numbers,
    Xbox,
    PlayStation,
    Nintendo,
}

impl Markings {
    /// The bottom, right, left and top ones, which are buttons 1 to 4.
    pub fn names(self) -> [char; 4] {
        match self {
            Markings::Numbers => ['1', '2', '3', '4'],
            Markings::Xbox => ['A', 'B', 'X', 'Y'],
            Markings::PlayStation => ['×', '○', '□', '∆'],
            Markings::Nintendo => ['B', 'A', 'Y', 'X'],
        }
    }
}

impl Prompts {
    pub fn is_at_desk(&self) -> bool {
        self.equipment == Equipment::Desk
    }

    /// Words a prompt for this equipment. In `text`, `{P}` is the key in that position, `button 2` is
    /// a pad's second, `key 2` is whichever key does the same, and whatever follows a `|` is said only at a desk.
    pub fn say(&self, text: &str) -> String {
        let (anywhere, at_a_desk) = text.split_once('|').unwrap_or((text, ""));
        let mut words = [anywhere, if self.is_at_desk() { at_a_desk } else { "" }].concat();
        for ((number, name), key) in (1..).zip(self.markings.names()).zip(self.button_keys) {
            words = words.replace(
                &format!("key {number}"),
                &key.map_or("no key".into(), |key| self.keycaps.name(key)),
            );
            words = words.replace(&format!("utton {number}"), &format!("utton {name}"));
        }
        let mut pieces = words.split('{');
        let mut said = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((Key::named(name).ok()?, rest))) {
                Some((key, rest)) => said.extend([&self.keycaps.name(key), rest]),
                None => said.extend(["{", piece]),
            }
        }
        said
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_names_what_is_printed_on_the_equipment() {
        const PROMPT: &str = "NEXT GUN: button 4|, {Q} or key 4 {";
        let mut prompts = Prompts::default();
        prompts.keycaps.print(Key::Q, 'a');
        prompts.keycaps.print(Key::L, 'д');
        assert_eq!(prompts.say(PROMPT), "NEXT GUN: button 4, A or L {");
        let on_a_pad = Prompts { equipment: Equipment::Panel, markings: Markings::Xbox, ..prompts };
        assert_eq!(on_a_pad.say(PROMPT), "NEXT GUN: button Y");
        assert_eq!(raster::internal::missing_glyph(&String::from_iter(Markings::PlayStation.names())), None);
    }
}
