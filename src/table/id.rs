//! The words that name games, players and browsers.

use rand::{Rng, RngExt};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use sha2::{Digest as _, Sha256};
use std::fmt;

/// Lower-case letters and digits, without those that are mistaken for one another. Each carries five bits.
pub(super) const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// `LENGTH` characters that cannot be guessed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token<const LENGTH: usize>([u8; LENGTH]);

/// The name of a game, in its link.
pub type GameId = Token<20>;

/// Someone at a table, through its rematches and on any device. A name and a score are a player's.
pub type PlayerId = Token<16>;

/// A hash of a secret, which can be stored and compared without giving the secret away.
pub type Digest = Token<26>;

impl<const LENGTH: usize> Token<LENGTH> {
    pub const LENGTH: usize = LENGTH;

    pub fn random(rng: &mut impl Rng) -> Self {
        Self::from_entropy(&rng.random::<[u8; LENGTH]>())
    }

    /// A hash of `parts`. Each `purpose` gives different tokens for the same parts.
    pub fn derive(purpose: &str, parts: &[&str]) -> Self {
        let start = Sha256::new_with_prefix(purpose);
        let hasher = parts.iter().fold(start, |hasher, part| hasher.chain_update([0]).chain_update(part));
        Self::from_entropy(&hasher.finalize())
    }

    /// Takes one character from each of the first `LENGTH` bytes.
    pub fn from_entropy(bytes: &[u8]) -> Self {
        Self(std::array::from_fn(|index| ALPHABET[usize::from(bytes[index]) % ALPHABET.len()]))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let bytes: [u8; LENGTH] = text.as_bytes().try_into().ok()?;
        bytes.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase()).then_some(Self(bytes))
    }

    pub fn as_str(&self) -> &str {
        let Self(bytes) = self;
        str::from_utf8(bytes).unwrap_or_default()
    }
}

impl GameId {
    /// Everyone who asks for a rematch works out the same id, so it is made once.
    pub fn rematch(self) -> Self {
        Self::derive("rematch", &[self.as_str()])
    }
}

impl<const LENGTH: usize> fmt::Display for Token<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// Some tokens are secrets, so a stray `{:?}` shows only the beginning.
impl<const LENGTH: usize> fmt::Debug for Token<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.4}…", self.as_str())
    }
}

impl<const LENGTH: usize> Serialize for Token<LENGTH> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, const LENGTH: usize> Deserialize<'de> for Token<LENGTH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a token"))
    }
}
