//! A referee's or a gesture's answer to the player.

#[derive(Clone, PartialEq)]
pub struct Remark {
    pub text: String,
    pub is_refusal: bool,
}

impl Remark {
    /// Time for a slow reader to read two lines. Any longer, and it could hide that the player's turn has come.
    pub const MILLISECONDS: u32 = 12_000;

    pub fn plain(text: String) -> Self {
        Self { text, is_refusal: false }
    }

    pub fn refusal(text: String) -> Self {
        Self { text, is_refusal: true }
    }
}
