//! A remark that takes the prompt's place.

#[derive(Clone, PartialEq)]
pub struct Message {
    pub text: String,
    pub is_refusal: bool,
}

impl Message {
    /// Time for a slow reader to read two lines. One that stayed could hide that the player's turn has come.
    pub const MILLISECONDS: u32 = 12_000;

    pub fn remark(text: String) -> Self {
        Self { text, is_refusal: false }
    }

    pub fn refusal(text: String) -> Self {
        Self { text, is_refusal: true }
    }
}
