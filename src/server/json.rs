//! Writing our own types, none of which can fail to be written.

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
