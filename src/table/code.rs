//! The short code by which a game with an open seat is found.

use super::GameId;
use super::id::ALPHABET;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::fmt::{self, Write};

/// With no vowel, a code spells no word.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: u32 = 8;
/// How many characters of an id a code holds whole. It has four bits of the next.
const WHOLE: usize = 6;

/// The first 34 bits of a game's id, as eight letters. The store finds it among the ids, and needs no list of codes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JoinCode(u64);

impl JoinCode {
    /// For how long a code works, from the last change of seats.
    pub const DAYS: u64 = 7;

    pub fn of(id: GameId) -> Self {
        let value = |letter| ALPHABET.iter().position(|&known| known == letter).unwrap_or(0) as u64;
        Self(id.as_str().bytes().take(WHOLE + 1).fold(0, |bits, letter| bits << 5 | value(letter)) >> 1)
    }

    /// In any case, with any spaces or punctuation.
    pub fn parse(text: &str) -> Option<Self> {
        let letters = || text.chars().filter(|letter| letter.is_alphanumeric());
        let value = |letter: char| LETTERS.iter().position(|&known| char::from(known) == letter.to_ascii_uppercase());
        let add = |number: u64, letter| Some(number * LETTERS.len() as u64 + value(letter)? as u64);
        letters().take(LENGTH as usize).try_fold(0, add).filter(|_| letters().count() == LENGTH as usize).map(Self)
    }

    /// How the ids that can have this code begin.
    pub fn id_prefix(self) -> String {
        (0..WHOLE).rev().map(|place| char::from(ALPHABET[(self.0 >> (4 + 5 * place)) as usize % 32])).collect()
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let base = LETTERS.len() as u64;
        let letter = |place| char::from(LETTERS[(self.0 / base.pow(place) % base) as usize]);
        (0..LENGTH).rev().try_for_each(|place| f.write_char(letter(place)))
    }
}

impl Serialize for JoinCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for JoinCode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a code"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{SeedableRng, rngs::SmallRng};

    #[test]
    fn a_code_leads_back_to_its_id_however_it_is_typed() {
        let rng = &mut SmallRng::seed_from_u64(1);
        for id in (0..1000).map(|_| GameId::random(rng)) {
            let (code, text) = (JoinCode::of(id), JoinCode::of(id).to_string());
            let typed = format!(" {}-{}. ", text[..4].to_lowercase(), &text[4..]);
            assert_eq!([JoinCode::parse(&text), JoinCode::parse(&typed)], [Some(code); 2]);
            assert!(id.as_str().starts_with(&code.id_prefix()) && !text.contains(['A', 'E', 'I', 'O', 'U', 'Y']));
        }
    }

    #[test]
    fn a_code_has_34_bits_and_eight_letters() {
        let last = JoinCode::of(GameId::parse(&"z".repeat(20)).unwrap());
        assert_eq!((last.0, JoinCode::parse(&last.to_string())), ((1 << 34) - 1, Some(last)));
        assert_eq!(["", "BCDFGHJ", "BCDFGHJKL", "BCDFGHJA", "BCDFGHJé"].map(JoinCode::parse), [None; 5]);
    }
}
