//! Tells a record's lines from the title and the message around them. In doubt a line is the record's, since one
//! taken for prose is dropped in silence.

use super::header::{Key, house_rules};
use super::spelling::step_of;
use super::words::Words;
use crate::rules::{Corridor, Dungeon, Team};

/// Whether `text` is not a header line, the rest of a wrapped one, or a step, even with a slip in its first word.
pub(super) fn is_prose(text: &str) -> bool {
    let mut words = Words::new(text);
    if let Some(key) = words.optional(Key::from_name) {
        return key == Key::Rules && !names_house_rules(words);
    }
    if words.optional(colour).is_some() || words.skip_word("bag") {
        return false;
    }
    words.next();
    !words.skip_word("shows") && step_of(Team::Pink, &mut words).is_err()
}

/// Whether a line above the format line is a title, given its first word and the rest.
pub(super) fn is_title(key: Option<Key>, rest: Words<'_>) -> bool {
    let words_in_key = match key {
        None | Some(Key::Format) => return true,
        Some(Key::Rules) => return !names_house_rules(rest),
        Some(Key::Start) => 2,
        Some(Key::Name) => 1,
        Some(Key::Teams | Key::Dungeon) => 0,
    };
    let before_colon = rest.rest().split('#').next().and_then(|text| text.split_once(':'));
    let has_key = before_colon.is_some_and(|(words, _)| Words::new(words).count() <= words_in_key);
    !(has_key || rest.peek().and_then(colour).is_some())
}

/// Whether the `words` after "rules" are house rules. If not, the line is prose: many a title begins with that word, and
/// records that are older than house rules must keep their meaning.
fn names_house_rules(words: Words<'_>) -> bool {
    house_rules(words).is_ok_and(|rules| !rules.is_empty())
}

/// Reads the colour of a team or of a corridor, only to know that `word` is one.
fn colour(word: &str) -> Option<()> {
    (Team::from_name(word).is_some() || Corridor::from_name(word).is_some()).then_some(())
}

/// Whether a title is rather a misspelt `dungeon:` line: a word that begins with D, then nothing but a dungeon.
pub(super) fn is_like_dungeon(mut words: Words<'_>) -> bool {
    words.next().is_some_and(|word| matches!(word.as_bytes(), [b'd' | b'D', ..]))
        && words.rest().parse::<Dungeon>().is_ok()
}
